/* The argument checks that the public functions share. */
#ifndef WOLFE_API_ARGUMENTS_H
#define WOLFE_API_ARGUMENTS_H

#include "base/status.h"

#include <inttypes.h>
#include <math.h>

/* Returns an error that names the argument, if it is NULL. */
#define REQUIRE(pointer)                                                                           \
    do {                                                                                           \
        if (!(pointer))                                                                            \
            return FAIL(WOLFE_ERROR_ARGUMENT, "%s: %s is NULL", __func__, #pointer);               \
    } while (0)

/* Requires the place for a new handle, and clears it so that an error leaves NULL there. */
#define REQUIRE_RESULT(handle)                                                                     \
    do {                                                                                           \
        REQUIRE(handle);                                                                           \
        *(handle) = NULL;                                                                          \
    } while (0)

/* Stores a new handle at `place` if it is good and the caller wants it, and otherwise frees it. */
#define HAND_OVER(handle, place, is_good, release)                                                 \
    do {                                                                                           \
        if (place)                                                                                 \
            *(place) = (is_good) ? (handle) : NULL;                                                \
        if (!(place) || !(is_good))                                                                \
            release(handle);                                                                       \
    } while (0)

static inline wolfe_status check_buffer(const void *buffer, int64_t capacity, int64_t needed) {
    if (!buffer && needed > 0)
        return FAIL(WOLFE_ERROR_ARGUMENT, "the output buffer is NULL");
    if (capacity < needed)
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "the output buffer holds %" PRId64 " elements, and %" PRId64 " are needed",
                    capacity, needed);
    return WOLFE_OK;
}

/* Checks the buffer, and zeroes the part that is needed. */
static inline wolfe_status clear_buffer(double *buffer, int64_t capacity, int64_t needed) {
    TRY(check_buffer(buffer, capacity, needed));
    for (int64_t k = 0; k < needed; k++)
        buffer[k] = 0;
    return WOLFE_OK;
}

static inline wolfe_status check_index(const char *what, int64_t index, int64_t count) {
    if (index < 0 || index >= count)
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "there is no %s %" PRId64 ": there are %" PRId64 ", counted from 0", what,
                    index, count);
    return WOLFE_OK;
}

static inline wolfe_status check_path(const char *path) {
    if (!path || !*path)
        return FAIL(WOLFE_ERROR_ARGUMENT, "the path is %s", path ? "empty" : "NULL");
    return WOLFE_OK;
}

/* Checks that there is one finite `what` for each of the data's rows or columns. */
static inline wolfe_status check_numbers(const char *what, const double *values, int64_t count,
                                         const char *unit, int64_t needed) {
    if (count != needed)
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "expected one %s for each %s, %" PRId64 " in all, and got %" PRId64, what, unit,
                    needed, count);
    if (!values && count > 0)
        return FAIL(WOLFE_ERROR_ARGUMENT, "the %ss are NULL", what);
    for (int64_t k = 0; k < count; k++)
        if (!isfinite(values[k]))
            return FAIL(WOLFE_ERROR_ARGUMENT, "%s %" PRId64 " is %g; it must be finite", what, k,
                        values[k]);
    return WOLFE_OK;
}

#endif
