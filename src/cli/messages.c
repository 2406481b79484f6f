/* Messages on standard error. */
#include "messages.h"

#include "text.h"

#include <limits.h>
#include <stdarg.h>

void complain(const char *format, ...) {
    char message[4 * PATH_MAX];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    fputs("wolfe: ", stderr);
    print_text(stderr, message);
    fputc('\n', stderr);
}
