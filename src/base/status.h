/* Failing with a status and this thread's message. */
#ifndef WOLFE_BASE_STATUS_H
#define WOLFE_BASE_STATUS_H

#include <stdbool.h>
#include <wolfe/svm.h>

enum { MESSAGE_CAPACITY = 1024 };

static inline bool is_interruption(wolfe_status status) {
    return status == WOLFE_TIME_LIMIT || status == WOLFE_CANCELLED;
}

/* The arguments may include wolfe_last_error(), to add context to it. */
void wolfe_set_message(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Sets the message and evaluates to the status. */
#define FAIL(status, ...) (wolfe_set_message(__VA_ARGS__), (status))

/* Returns from the enclosing function unless the call gives WOLFE_OK. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const wolfe_status tried = (call);                                                         \
        if (tried != WOLFE_OK)                                                                     \
            return tried;                                                                          \
    } while (0)

#endif
