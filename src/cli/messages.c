/* Messages on standard error. */
#include "messages.h"

#include "cluster.h"
#include "text.h"

#include <limits.h>
#include <stdarg.h>

void complain(const char *format, ...) {
    char message[4 * PATH_MAX];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    if (!leads()) {
        hold_complaint(message);
        return;
    }
    fprintf(stderr, "%s: ", PROGRAM_NAME);
    print_text(stderr, message);
    fputc('\n', stderr);
}
