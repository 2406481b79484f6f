/* The names of the statuses, and the thread-local message. */
#include "base/status.h"

#include "base/number.h"

#include <stdarg.h>
#include <string.h>

static _Thread_local char message[MESSAGE_CAPACITY];

void wolfe_set_message(const char *format, ...) {
    char text[MESSAGE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    wolfe_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    memcpy(message, text, strlen(text) + 1);
}

const char *wolfe_last_error(void) {
    return message;
}

const char *wolfe_status_string(wolfe_status status) {
    switch (status) {
    case WOLFE_OK:
        return "ok";
    case WOLFE_STALLED:
        return "stalled";
    case WOLFE_ITERATION_LIMIT:
        return "iteration limit reached";
    case WOLFE_TIME_LIMIT:
        return "time limit reached";
    case WOLFE_CANCELLED:
        return "cancelled";
    case WOLFE_ERROR_ARGUMENT:
        return "invalid argument";
    case WOLFE_ERROR_MEMORY:
        return "out of memory";
    case WOLFE_ERROR_IO:
        return "input or output failed";
    case WOLFE_ERROR_FORMAT:
        return "malformed file";
    case WOLFE_ERROR_DATA:
        return "unusable data";
    case WOLFE_ERROR_OVERFLOW:
        return "overflow";
    case WOLFE_ERROR_UNSUPPORTED:
        return "unsupported";
    case WOLFE_ERROR_NOT_SEPARABLE:
        return "not separable";
    case WOLFE_ERROR_CALLBACK:
        return "the kernel callback failed";
    }
    return "unknown status";
}
