/* The values of the native model format: little-endian arrays, each padded to whole words. */
#include "io/binary.h"

#include "base/arithmetic.h"
#include "base/status.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <zlib.h>

enum { PIECE = 8 << 10 };

static const char ZEROS[WORD];

/* From the host's byte order to little-endian, or back. */
static void reorder_bytes(char *items, int64_t size, size_t width) {
    if (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
        return;
    for (char *item = items; item < items + size; item += width)
        for (char *low = item, *high = item + width - 1; low < high; low++, high--) {
            const char byte = *low;
            *low = *high;
            *high = byte;
        }
}

void wolfe_put(encoder *to, const void *items, int64_t count, size_t width) {
    const int64_t size = count * (int64_t)width;
    if (only_counts(to->sink)) {
        wolfe_output_write(to->sink, items, size);
        return;
    }
    for (int64_t done = 0; done < size; done += PIECE) {
        char piece[PIECE];
        const int64_t part = smaller(size - done, PIECE);
        memcpy(piece, (const char *)items + done, (size_t)part);
        reorder_bytes(piece, part, width);
        to->checksum = (uint32_t)crc32_z(to->checksum, (const Bytef *)piece, (size_t)part);
        wolfe_output_write(to->sink, piece, part);
    }
}

void wolfe_put_padding(encoder *to) {
    PUT(to, ZEROS, round_up(to->sink->size, WORD) - to->sink->size);
}

wolfe_status wolfe_take(decoder *from, const char *what, int64_t count, size_t width,
                        void **items) {
    if (count > from->left / (int64_t)width)
        return FAIL(WOLFE_ERROR_FORMAT, "too few bytes for %s", what);
    const int64_t size = count * (int64_t)width, padded = round_up(size, WORD);
    if (memcmp(from->next + size, ZEROS, (size_t)(padded - size)) != 0)
        return FAIL(WOLFE_ERROR_FORMAT, "the padding after %s is not zero", what);
    reorder_bytes(from->next, size, width);
    *items = from->next;
    from->next += padded;
    from->left -= padded;
    return WOLFE_OK;
}

wolfe_status wolfe_take_integer(decoder *from, const char *what, int64_t low, int64_t high,
                                int64_t *value) {
    void *item = NULL;
    TRY(wolfe_take(from, what, 1, sizeof *value, &item));
    memcpy(value, item, sizeof *value);
    if (*value < low || *value > high)
        return FAIL(WOLFE_ERROR_FORMAT, "%s is %" PRId64 ", outside %" PRId64 " to %" PRId64, what,
                    *value, low, high);
    return WOLFE_OK;
}

wolfe_status wolfe_take_reals(decoder *from, const char *what, int64_t count, double **values) {
    void *items = NULL;
    TRY(wolfe_take(from, what, count, sizeof **values, &items));
    *values = items;
    for (int64_t i = 0; i < count; i++)
        if (!isfinite((*values)[i]))
            return FAIL(WOLFE_ERROR_FORMAT, "item %" PRId64 " of %s is not finite", i, what);
    return WOLFE_OK;
}
