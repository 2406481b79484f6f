/* A stream of bytes from memory, or from a file or pipe that may be gzipped. */
#include "io/input.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "io/transcoder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum { GZIP_BUFFER = 32 << 10, LARGEST_READ = 1 << 30 };

input wolfe_input_from_memory(const void *bytes, int64_t size) {
    return (input){.name = "<memory>", .size_hint = size, .held = bytes, .held_count = size};
}

static wolfe_status fail_for_memory(const input *source) {
    return FAIL(WOLFE_ERROR_MEMORY, "%s: out of memory", source->name);
}

wolfe_status wolfe_input_open(const char *path, input *source) {
    *source = (input){.name = path ? path : "<stdin>"};
    const int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY)
                                : fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
    if (descriptor < 0)
        return FAIL(WOLFE_ERROR_IO, "%s: cannot open: %s", source->name, strerror(errno));
    struct stat about;
    if (fstat(descriptor, &about) == 0 && S_ISREG(about.st_mode))
        source->size_hint = about.st_size;
    source->file = gzdopen(descriptor, "rb");
    if (!source->file) {
        close(descriptor);
        return fail_for_memory(source);
    }
    gzbuffer(source->file, GZIP_BUFFER);
    return WOLFE_OK;
}

void wolfe_input_close(input *source) {
    gzclose(source->file);
    wolfe_transcoder_close(source->coder);
    source->file = NULL;
    source->coder = NULL;
}

static wolfe_status check_file(const input *source) {
    int code = Z_OK;
    gzerror(source->file, &code);
    switch (code) {
    case Z_OK:
        return WOLFE_OK;
    case Z_ERRNO:
        return FAIL(WOLFE_ERROR_IO, "%s: cannot read: %s", source->name, strerror(errno));
    case Z_MEM_ERROR:
        return fail_for_memory(source);
    case Z_BUF_ERROR:
        return FAIL(WOLFE_ERROR_FORMAT, "%s: the gzip stream is cut short", source->name);
    default:
        return FAIL(WOLFE_ERROR_FORMAT, "%s: the gzip stream is corrupt", source->name);
    }
}

wolfe_status wolfe_input_read_file(input *source, char *buffer, int64_t wanted, int64_t *count) {
    for (*count = 0; source->file && *count < wanted && !gzeof(source->file);) {
        const int got =
            gzread(source->file, buffer + *count, (unsigned)smaller(wanted - *count, LARGEST_READ));
        TRY(check_file(source));
        *count += got;
    }
    return WOLFE_OK;
}

wolfe_status wolfe_input_read(input *source, void *buffer, int64_t wanted, int64_t *count) {
    const int64_t held = smaller(wanted, source->held_count);
    if (held > 0) {
        memcpy(buffer, source->held, (size_t)held);
        source->held += held;
        source->held_count -= held;
    }
    TRY((source->coder ? wolfe_transcoder_read : wolfe_input_read_file)(
        source, (char *)buffer + held, wanted - held, count));
    *count += held;
    return WOLFE_OK;
}

wolfe_status wolfe_input_peek(input *source, int *byte) {
    if (source->held_count == 0) {
        int64_t count = 0;
        TRY(wolfe_input_read(source, &source->peeked, 1, &count));
        source->held = &source->peeked;
        source->held_count = count;
    }
    *byte = source->held_count > 0 ? (unsigned char)*source->held : -1;
    return WOLFE_OK;
}
