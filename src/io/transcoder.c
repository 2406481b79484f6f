/* Turning text in a named encoding into UTF-8, by iconv. */
#include "io/transcoder.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "base/text.h"

#include <errno.h>
#include <iconv.h>
#include <inttypes.h>
#include <string.h>

enum { PIECE = 32 << 10 };

struct transcoder {
    iconv_t conversion;
    quoted_text encoding;
    int64_t offset; /* of `raw` in the file */
    char raw[PIECE], text[PIECE];
    size_t raw_count, start, end; /* the unread text is [start, end) */
};

wolfe_status wolfe_input_set_encoding(input *source, const char *encoding, arena *owner) {
    struct transcoder *coder = NEW_ZEROS(owner, struct transcoder, 1);
    if (!coder)
        return WOLFE_ERROR_MEMORY;
    coder->encoding = wolfe_quote_text(encoding);
    /* A suffix such as //IGNORE would drop text in silence. */
    if (strchr(encoding, '/') ||
        (intptr_t)(coder->conversion = iconv_open("UTF-8", encoding)) == -1)
        return FAIL(WOLFE_ERROR_ARGUMENT, "iconv has no encoding %s; `iconv -l` lists those it has",
                    coder->encoding.text);
    source->coder = coder;
    return WOLFE_OK;
}

void wolfe_transcoder_close(struct transcoder *coder) {
    if (coder)
        iconv_close(coder->conversion);
}

/* Converts some more. It gives no text only at the end. */
static wolfe_status convert_piece(input *source, struct transcoder *coder) {
    char *out = coder->text;
    for (bool ended = false; out == coder->text && !ended;) {
        int64_t count = 0;
        TRY(wolfe_input_read_file(source, coder->raw + coder->raw_count,
                                  (int64_t)(PIECE - coder->raw_count), &count));
        coder->raw_count += (size_t)count;
        ended = coder->raw_count == 0;
        char *in = coder->raw;
        size_t room = PIECE;
        const bool failed = iconv(coder->conversion, ended ? NULL : &in, &coder->raw_count, &out,
                                  &room) == (size_t)-1;
        coder->offset += in - coder->raw;
        if (failed && (errno == EILSEQ || in == coder->raw))
            return FAIL(WOLFE_ERROR_FORMAT, "%s: byte %" PRId64 " starts no character of %s",
                        source->name, coder->offset + 1, coder->encoding.text);
        memmove(coder->raw, in, coder->raw_count);
    }
    coder->start = 0;
    coder->end = (size_t)(out - coder->text);
    return WOLFE_OK;
}

wolfe_status wolfe_transcoder_read(input *source, char *buffer, int64_t wanted, int64_t *count) {
    struct transcoder *coder = source->coder;
    *count = 0;
    for (int64_t part = 1; *count < wanted && part > 0; *count += part) {
        if (coder->start == coder->end)
            TRY(convert_piece(source, coder));
        part = smaller(wanted - *count, (int64_t)(coder->end - coder->start));
        memcpy(buffer + *count, coder->text + coder->start, (size_t)part);
        coder->start += (size_t)part;
    }
    return WOLFE_OK;
}
