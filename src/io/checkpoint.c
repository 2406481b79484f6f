/* A checkpoint is a header and a ledger's packed records, in the byte order of the machine. */
#include "io/checkpoint.h"

#include "base/hash.h"
#include "io/atomic_file.h"
#include "io/input.h"

#include <errno.h>
#include <sys/stat.h>
#include <zlib.h>

#define MAGIC "WOLFE CHECKPOINT"

typedef struct checkpoint_header {
    char magic[sizeof MAGIC - 1];
    uint64_t version, data, size, checksum;
} checkpoint_header;

typedef struct contents {
    checkpoint_header header;
    const void *records;
} contents;

static checkpoint_header header_for(const checkpoint *file, const void *records, int64_t size) {
    checkpoint_header header = {.version = hash_text(0, wolfe_version_string()),
                                .data = file->data,
                                .size = (uint64_t)size,
                                .checksum = crc32_z(0, records, (size_t)size)};
    memcpy(header.magic, MAGIC, sizeof header.magic);
    return header;
}

static wolfe_status write_contents(const void *subject, output *sink) {
    const contents *all = subject;
    wolfe_output_write(sink, &all->header, sizeof all->header);
    wolfe_output_write(sink, all->records, (int64_t)all->header.size);
    return WOLFE_OK;
}

static wolfe_status save(const void *context, const void *records, int64_t size) {
    const checkpoint *file = context;
    return wolfe_write_atomically(file->path, write_contents,
                                  &(contents){header_for(file, records, size), records});
}

static wolfe_status refuse(const checkpoint *file, wolfe_status status, const char *fault) {
    return FAIL(status, "%s %s; delete it to start afresh, or name another file", file->path,
                fault);
}

static wolfe_status restore(const checkpoint *file, input *source, arena *memory, ledger *book) {
    checkpoint_header found = {0};
    int64_t count = 0;
    TRY(wolfe_input_read(source, &found, sizeof found, &count));
    if (source->size_hint == 0)
        return WOLFE_OK;
    if (memcmp(found.magic, MAGIC, sizeof found.magic) != 0)
        return FAIL(WOLFE_ERROR_FORMAT, "%s is not a checkpoint; name another file", file->path);
    const int64_t size = source->size_hint - count;
    if (count < (int64_t)sizeof found || found.size != (uint64_t)size)
        return refuse(file, WOLFE_ERROR_FORMAT, "is damaged: its size is wrong");
    char *records = NEW(memory, char, size);
    if (!records)
        return WOLFE_ERROR_MEMORY;
    TRY(wolfe_input_read(source, records, size, &count));
    const checkpoint_header expected = header_for(file, records, count);
    if (found.checksum != expected.checksum)
        return refuse(file, WOLFE_ERROR_FORMAT, "is damaged: its checksum is wrong");
    if (size == 0) /* nothing to lose */
        return WOLFE_OK;
    if (found.version != expected.version)
        return refuse(file, WOLFE_ERROR_UNSUPPORTED, "is a checkpoint of another version of Wolfe");
    if (found.data != expected.data)
        return refuse(file, WOLFE_ERROR_DATA, "is a checkpoint of other data");
    return wolfe_ledger_restore(book, records, count);
}

static wolfe_status load(const checkpoint *file, ledger *book) {
    struct stat existing;
    const bool exists = stat(file->path, &existing) == 0;
    if (!exists && errno == ENOENT)
        return WOLFE_OK;
    if (exists && !S_ISREG(existing.st_mode))
        return FAIL(WOLFE_ERROR_IO, "%s is not a regular file, as a checkpoint must be",
                    file->path);
    input source;
    arena memory = {0};
    TRY(wolfe_input_open(file->path, &source));
    const wolfe_status status = restore(file, &source, &memory, book);
    wolfe_input_close(&source);
    wolfe_arena_release(&memory);
    return status;
}

wolfe_status wolfe_checkpoint_open(const checkpoint *file, ledger *book) {
    TRY(load(file, book));
    book->save = save;
    book->save_context = file;
    book->has_news = true; /* so that a path that cannot be written shows now */
    return wolfe_ledger_save(book);
}
