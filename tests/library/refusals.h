/* Assertions about calls that the library must refuse. */
#ifndef WOLFE_TESTS_REFUSALS_H
#define WOLFE_TESTS_REFUSALS_H

#include "support/assertions.h"

#define assert_refused(call) assert_status(call, WOLFE_ERROR_ARGUMENT)

/* The handle starts out as rubbish, and must end as NULL. */
#define assert_makes_nothing(handle, call, status, words)                                          \
    do {                                                                                           \
        (handle) = (void *)&(handle);                                                              \
        assert_error(call, status, words);                                                         \
        assert_null(handle);                                                                       \
    } while (0)
#define assert_unmade(handle, call) assert_makes_nothing(handle, call, WOLFE_ERROR_ARGUMENT, "")

#endif
