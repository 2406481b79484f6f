/* Writing a file so that a failure or a crash leaves the earlier one intact. */
#ifndef WOLFE_IO_ATOMIC_FILE_H
#define WOLFE_IO_ATOMIC_FILE_H

#include "io/output.h"

#include <wolfe/svm.h>

/* Gives a file's bytes to the sink. It fails only for reasons of its own, not the sink's. */
typedef wolfe_status (*content_writer)(const void *subject, output *sink);

/* Replaces a regular file, or the one that a symbolic link names, by a rename. Anything else is
 * written through. */
wolfe_status wolfe_write_atomically(const char *path, content_writer writer, const void *subject);

/* The same, for bytes in memory. */
wolfe_status wolfe_write_bytes_atomically(const char *path, const void *bytes, int64_t size);

#endif
