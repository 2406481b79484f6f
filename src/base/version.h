/* The version of these sources, as text. */
#ifndef WOLFE_BASE_VERSION_H
#define WOLFE_BASE_VERSION_H

#include <wolfe/svm.h>

#define DIGITS_OF(number) #number
#define DOTTED(major, minor, patch) DIGITS_OF(major) "." DIGITS_OF(minor) "." DIGITS_OF(patch)
#define VERSION_TEXT DOTTED(WOLFE_VERSION_MAJOR, WOLFE_VERSION_MINOR, WOLFE_VERSION_PATCH)

#endif
