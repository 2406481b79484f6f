/* A stream of bytes to a file descriptor or to memory. */
#include "io/output.h"

#include "base/arithmetic.h"
#include "base/number.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

void wolfe_output_flush(output *sink) {
    for (int64_t done = 0; done < sink->used && !sink->error;) {
        const ssize_t count =
            write(sink->descriptor, sink->buffer + done, (size_t)(sink->used - done));
        if (count > 0)
            done += count;
        else if (count == 0 || errno != EINTR)
            sink->error = count == 0 ? ENOSPC : errno;
    }
    sink->used = 0;
}

void wolfe_output_write(output *sink, const void *bytes, int64_t count) {
    sink->size += count;
    for (int64_t done = 0; done < count && !sink->error;) {
        if (sink->used == sink->capacity) {
            if (sink->descriptor < 0)
                return;
            wolfe_output_flush(sink);
        }
        const int64_t part = smaller(count - done, sink->capacity - sink->used);
        memcpy(sink->buffer + sink->used, (const char *)bytes + done, (size_t)part);
        sink->used += part;
        done += part;
    }
}

void wolfe_output_print(output *sink, const char *format, ...) {
    if (sink->error)
        return;
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    wolfe_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    wolfe_output_write(sink, text, (int64_t)strlen(text));
}
