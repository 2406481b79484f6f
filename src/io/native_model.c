/* The frame of the native model format: a header, tagged sections and a checksum. */
#include "io/native_model.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "io/native_sections.h"

#include <inttypes.h>
#include <string.h>
#include <zlib.h>

enum { VERSION = 1, HEADER_BYTES = 3 * WORD, FRAME_BYTES = HEADER_BYTES + WORD };
enum { FIRST_READ = 64 << 10 };

/* ---- Writing --------------------------------------------------------------------------------- */

static void write_sections(const wolfe_model *model, encoder *to) {
    for (const section *kind = wolfe_native_sections(); kind->write; kind++) {
        if (kind->applies && !kind->applies(model))
            continue;
        output counter = output_to_memory(NULL, 0);
        kind->write(model, &(encoder){.sink = &counter});
        PUT(to, kind->tag, WORD);
        put_integer(to, counter.size);
        kind->write(model, to);
    }
}

wolfe_status wolfe_write_native_model(const wolfe_model *model, output *sink) {
    output counter = output_to_memory(NULL, 0);
    write_sections(model, &(encoder){.sink = &counter});
    encoder to = {.sink = sink};
    PUT(&to, NATIVE_MAGIC, WORD);
    put_integer(&to, VERSION);
    put_integer(&to, FRAME_BYTES + counter.size);
    write_sections(model, &to);
    put_integer(&to, to.checksum);
    return WOLFE_OK;
}

/* ---- Reading --------------------------------------------------------------------------------- */

static wolfe_status in_file(const input *source, wolfe_status status) {
    return status == WOLFE_OK ? status : FAIL(status, "%s: %s", source->name, wolfe_last_error());
}

/* Gives the size that the header declares for the whole file. */
static wolfe_status check_header(char *header, int64_t count, int64_t *size) {
    if (memcmp(header, NATIVE_MAGIC, (size_t)smaller(count, WORD)) != 0)
        return FAIL(WOLFE_ERROR_FORMAT, "this is neither a Wolfe model nor a LIBSVM model");
    if (count < HEADER_BYTES)
        return FAIL(WOLFE_ERROR_FORMAT, "the model is cut short, inside its header");
    decoder from = {header + WORD, HEADER_BYTES - WORD};
    int64_t version = 0;
    TRY(wolfe_take_integer(&from, "the format version", 1, INT64_MAX, &version));
    if (version > VERSION)
        return FAIL(WOLFE_ERROR_UNSUPPORTED,
                    "the model has format version %" PRId64 " and needs a newer Wolfe; this one "
                    "reads up to version %d",
                    version, VERSION);
    TRY(wolfe_take_integer(&from, "the model's size", FRAME_BYTES, INT64_MAX, size));
    if (*size % WORD != 0)
        return FAIL(WOLFE_ERROR_FORMAT, "the model's size is not a multiple of %d", WORD);
    return WOLFE_OK;
}

/* Reads all that follows the header. The room grows with the bytes that really come. */
static wolfe_status read_body(input *source, int64_t size, arena *owner, decoder *body) {
    while (body->left < size) {
        const int64_t room = smaller(size, larger(source->size_hint, 2 * body->left + FIRST_READ));
        char *bytes = wolfe_reallocate(owner, body->next, room, 1);
        if (!bytes)
            return WOLFE_ERROR_MEMORY;
        int64_t count = 0;
        TRY(wolfe_input_read(source, bytes + body->left, room - body->left, &count));
        *body = (decoder){bytes, body->left + count};
        if (body->left < room)
            return FAIL(WOLFE_ERROR_FORMAT,
                        "%s: the model is cut short: it has %" PRId64 " of its %" PRId64 " bytes",
                        source->name, HEADER_BYTES + body->left, HEADER_BYTES + size);
    }
    int next = -1;
    TRY(wolfe_input_peek(source, &next));
    if (next >= 0)
        return FAIL(WOLFE_ERROR_FORMAT, "%s: more bytes follow the end of the model", source->name);
    return WOLFE_OK;
}

/* Takes the checksum from the end of the body. */
static wolfe_status check_sum(uLong header_checksum, decoder *body) {
    body->left -= WORD;
    const int64_t sum =
        (int64_t)crc32_z(header_checksum, (const Bytef *)body->next, (size_t)body->left);
    decoder trailer = {body->next + body->left, WORD};
    int64_t stored = 0;
    if (wolfe_take_integer(&trailer, "the checksum", sum, sum, &stored) != WOLFE_OK)
        return FAIL(WOLFE_ERROR_FORMAT, "the model is damaged: its checksum does not match");
    return WOLFE_OK;
}

static wolfe_status read_section(const section *kind, decoder *body, wolfe_model *model) {
    void *tag = NULL, *bytes = NULL;
    int64_t size = 0;
    TRY(wolfe_take(body, "its tag", WORD, 1, &tag));
    TRY(wolfe_take_integer(body, "its size", 0, body->left - WORD, &size));
    if (size % WORD != 0)
        return FAIL(WOLFE_ERROR_FORMAT, "its size is not a multiple of %d", WORD);
    TRY(wolfe_take(body, "its contents", size, 1, &bytes));
    decoder contents = {bytes, size};
    TRY(kind->read(&contents, model));
    if (contents.left > 0)
        return FAIL(WOLFE_ERROR_FORMAT, "%" PRId64 " bytes are left over", contents.left);
    return WOLFE_OK;
}

static bool comes_next(const section *kind, const decoder *body) {
    return body->left > 0 && memcmp(body->next, kind->tag, WORD) == 0;
}

/* For a body whose next section is not one that can come here. */
static wolfe_status refuse_section(const decoder *body) {
    for (const section *kind = wolfe_native_sections(); kind->read; kind++)
        if (comes_next(kind, body))
            return FAIL(WOLFE_ERROR_FORMAT,
                        "section \"%s\" is out of order, or one before it is missing", kind->tag);
    char tag[WORD + 1] = {0};
    for (int i = 0; i < WORD && body->next[i]; i++)
        tag[i] = (char)(body->next[i] >= ' ' && body->next[i] <= '~' ? body->next[i] : '?');
    return FAIL(WOLFE_ERROR_UNSUPPORTED, "section \"%s\" is unknown: the model needs a newer Wolfe",
                tag);
}

static wolfe_status read_sections(decoder *body, wolfe_model *model) {
    for (const section *kind = wolfe_native_sections(); kind->read; kind++) {
        if (comes_next(kind, body)) {
            const wolfe_status status = read_section(kind, body, model);
            if (status != WOLFE_OK)
                return FAIL(status, "section \"%s\": %s", kind->tag, wolfe_last_error());
        } else if (!kind->applies || kind->applies(model)) {
            return body->left > 0
                       ? refuse_section(body)
                       : FAIL(WOLFE_ERROR_FORMAT, "section \"%s\" is missing", kind->tag);
        }
    }
    return body->left > 0 ? refuse_section(body) : WOLFE_OK;
}

wolfe_status wolfe_read_native_model(input *source, wolfe_model *model) {
    char header[HEADER_BYTES] = {0};
    int64_t count = 0, size = 0;
    TRY(wolfe_input_read(source, header, HEADER_BYTES, &count));
    const uLong header_checksum = crc32_z(0, (const Bytef *)header, HEADER_BYTES);
    TRY(in_file(source, check_header(header, count, &size)));
    decoder body = {0};
    TRY(read_body(source, size - HEADER_BYTES, &model->memory, &body));
    TRY(in_file(source, check_sum(header_checksum, &body)));
    return in_file(source, read_sections(&body, model));
}
