/* CMocka, the public header and every test helper, in one include. */
#ifndef WOLFE_TESTS_SUPPORT_H
#define WOLFE_TESTS_SUPPORT_H

#include "support/assertions.h"
#include "support/checker.h"
#include "support/dataset.h"
#include "support/files.h"
#include "support/random.h"
#include "support/reference.h"
#include "support/training.h"
#include "support/view.h"

#endif
