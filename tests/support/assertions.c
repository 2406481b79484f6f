/* Assertions that print the values behind a failure. */
#include "support/assertions.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void *allocate_zeros(int64_t count, size_t size) {
    void *memory = calloc(count > 0 ? (size_t)count : 1, size);
    if (!memory)
        abort();
    return memory;
}

void expect_status(wolfe_status actual, wolfe_status expected, const char *words, const char *file,
                   int line) {
    const char *message = actual == WOLFE_OK ? "" : wolfe_last_error();
    if (actual == expected && (actual == WOLFE_OK || (*message && strstr(message, words))))
        return;
    print_error("got status %d \"%s\"; expected %d \"...%s...\"\n", actual, message, expected,
                words);
    _fail(file, line);
}

void expect_near(double actual, double expected, double tolerance, const char *name,
                 const char *file, int line) {
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%s is %.17g, not %.17g within %g\n", name, actual, expected, tolerance);
    _fail(file, line);
}

void expect_all_near(const double *actual, const double *expected, int64_t count, double tolerance,
                     const char *name, const char *file, int line) {
    for (int64_t i = 0; i < count; i++)
        expect_near(actual[i], expected[i], tolerance, name, file, line);
}

void expect_at_most(double actual, double limit, const char *name, const char *file, int line) {
    if (actual <= limit)
        return;
    print_error("%s is %.17g, above %.17g\n", name, actual, limit);
    _fail(file, line);
}
