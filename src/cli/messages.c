/* Messages on standard error. */
#include "messages.h"

#include <stdarg.h>
#include <stdio.h>

void complain(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fputs("wolfe: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
}
