/* A stream of bytes to a file descriptor or to memory. */
#ifndef WOLFE_IO_OUTPUT_H
#define WOLFE_IO_OUTPUT_H

#include <stdbool.h>
#include <stdint.h>

/* Failure is sticky, so a writer needs no checks of its own. */
typedef struct output {
    int descriptor; /* -1 for memory */
    char *buffer;
    int64_t capacity, used;
    int64_t size; /* all the bytes given so far, whether or not they fitted */
    int error;    /* the errno of the first write that failed, or 0 */
} output;

/* Keeps the bytes that fit, and counts them all. A NULL buffer only counts. */
static inline output output_to_memory(void *buffer, int64_t capacity) {
    return (output){.descriptor = -1, .buffer = buffer, .capacity = buffer ? capacity : 0};
}

static inline bool only_counts(const output *sink) {
    return !sink->buffer;
}

void wolfe_output_write(output *sink, const void *bytes, int64_t count);

/* As fprintf in the C locale, for a word or a few numbers: up to 127 bytes. */
void wolfe_output_print(output *sink, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Hands the buffered bytes to the descriptor. */
void wolfe_output_flush(output *sink);

#endif
