/* The public function that writes a file from a callback's pieces. */
#include "api/arguments.h"
#include "io/atomic_file.h"

#include <stddef.h>

typedef struct piece_source {
    wolfe_piece_callback callback;
    void *user;
} piece_source;

static wolfe_status write_all(const void *subject, output *sink) {
    const piece_source *source = subject;
    while (!sink->error) {
        const void *bytes = NULL;
        int64_t size = 0;
        if (source->callback(&bytes, &size, source->user) != 0)
            return FAIL(WOLFE_ERROR_CALLBACK, "the callback stopped the write");
        if (size == 0)
            break;
        if (size < 0 || !bytes)
            return FAIL(WOLFE_ERROR_CALLBACK, "the callback gave a negative size, or no bytes");
        wolfe_output_write(sink, bytes, size);
    }
    return WOLFE_OK;
}

wolfe_status wolfe_write_pieces(const char *path, wolfe_piece_callback callback, void *user) {
    TRY(check_path(path));
    if (!callback)
        return FAIL(WOLFE_ERROR_ARGUMENT, "callback is NULL");
    return wolfe_write_atomically(path, write_all, &(piece_source){callback, user});
}
