/* CMocka, and assertions about statuses and real numbers. */
#ifndef WOLFE_TESTS_ASSERTIONS_H
#define WOLFE_TESTS_ASSERTIONS_H

#include <wolfe/svm.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define LENGTH(array) ((int64_t)(sizeof(array) / sizeof *(array)))

/* Zeroed memory for free(). Aborts if there is none. */
#define ALLOCATE(type, count) ((type *)allocate_zeros((count), sizeof(type)))
void *allocate_zeros(int64_t count, size_t size);

#define assert_ok(call) assert_status(call, WOLFE_OK)
#define assert_status(call, status) expect_status((call), (status), "", __FILE__, __LINE__)

/* The call gives this status, and wolfe_last_error() contains these words. */
#define assert_error(call, status, words)                                                          \
    expect_status((call), (status), (words), __FILE__, __LINE__)

/* These fail on NaN. */
#define assert_near(actual, expected, tolerance)                                                   \
    expect_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)
#define assert_all_near(actual, expected, count, tolerance)                                        \
    expect_all_near((actual), (expected), (count), (tolerance), #actual, __FILE__, __LINE__)
#define assert_at_most(actual, limit) expect_at_most((actual), (limit), #actual, __FILE__, __LINE__)

void expect_status(wolfe_status actual, wolfe_status expected, const char *words, const char *file,
                   int line);
void expect_near(double actual, double expected, double tolerance, const char *name,
                 const char *file, int line);
void expect_all_near(const double *actual, const double *expected, int64_t count, double tolerance,
                     const char *name, const char *file, int line);
void expect_at_most(double actual, double limit, const char *name, const char *file, int line);

#endif
