/* Calling a function again and again, with each bad value of each marked argument in turn, and last
 * with good ones. The last call must work, which shows that the bad value was the cause. */
#ifndef WOLFE_TESTS_SWEEP_H
#define WOLFE_TESTS_SWEEP_H

#include "support/assertions.h"

#include <math.h>
#include <stdbool.h>

/* A bad value gives an error, a new message that tells of it, and no handle. */
#define SWEEP(call)                                                                                \
    for (start_sweep(#call); status_is_judged(call);)                                              \
    continue

/* A bad value gives `nothing`, and good ones give something else. Write !! before a pointer. */
#define SWEEP_GETTER(call, nothing)                                                                \
    for (start_sweep(#call); result_is_judged((double)(call), nothing);)                           \
    continue

#define SWEEP_FREE(function, handle) (start_sweep(#function), function(NULL), function(handle))

/* The marks. */
#define NEEDED(pointer) (is_spoiled(#pointer, "NULL") ? NULL : (pointer))
#define MADE(handle) NEEDED(((handle) = expect_handle(&(handle)), &(handle)))
#define PATH(path) (is_spoiled(#path, "empty") ? "" : WORD(path, "/dev/null/absent"))
#define WORD(text, bad) (is_spoiled(#text, bad) ? (bad) : NEEDED(text))
#define INTEGER(value, ...)                                                                        \
    spoiled_integer(#value, value, (int64_t[]){__VA_ARGS__}, LENGTH(((int64_t[]){__VA_ARGS__})))
#define SIZE(value) INTEGER(value, -2, INT64_MIN)
#define INDEX(value) INTEGER(value, -2, INT64_MIN, 1LL << 32, INT64_MAX)
#define CAPACITY(value) INTEGER(value, -2, INT64_MIN, (value)-1)
#define CHOICE(value) ((int)INTEGER(value, -2, 1000, INT32_MAX))
#define REAL(value)                                                                                \
    (is_spoiled(#value, "nan") ? NAN : is_spoiled(#value, "-inf") ? -INFINITY : (value))

/* Whether a sweep's call began with the function of this name. */
bool was_swept(const char *name);

void start_sweep(const char *call);
bool status_is_judged(wolfe_status status);
bool result_is_judged(double result, double nothing);
bool is_spoiled(const char *argument, const char *words);
int64_t spoiled_integer(const char *argument, int64_t good, const int64_t *bad, int64_t count);
void *expect_handle(void *place);

#endif
