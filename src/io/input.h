/* A stream of bytes from memory, or from a file or pipe that may be gzipped. */
#ifndef WOLFE_IO_INPUT_H
#define WOLFE_IO_INPUT_H

#include <wolfe/svm.h>

typedef struct input {
    const char *name;  /* for messages */
    int64_t size_hint; /* the bytes on disk or in memory; 0 for a pipe */
    const char *held;  /* bytes in memory, which come before the file's */
    int64_t held_count;
    struct gzFile_s *file;
    struct transcoder *coder; /* NULL unless the file has a named encoding */
    char peeked;
} input;

input wolfe_input_from_memory(const void *bytes, int64_t size);

/* A NULL path means standard input. On success, wolfe_input_close must follow. */
wolfe_status wolfe_input_open(const char *path, input *source);
void wolfe_input_close(input *source);

/* Reads `wanted` bytes, or fewer at the end. A gzip stream that is cut or corrupt is an error. */
wolfe_status wolfe_input_read(input *source, void *buffer, int64_t wanted, int64_t *count);

/* The same for the file's own bytes, whatever is held and whatever their encoding. */
wolfe_status wolfe_input_read_file(input *source, char *buffer, int64_t wanted, int64_t *count);

/* The next byte, or -1 at the end. It is left to be read. */
wolfe_status wolfe_input_peek(input *source, int *byte);

#endif
