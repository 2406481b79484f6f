/* The values of the native model format: little-endian arrays, each padded to whole words. */
#ifndef WOLFE_IO_BINARY_H
#define WOLFE_IO_BINARY_H

#include "io/output.h"

#include <stddef.h>
#include <wolfe/svm.h>

enum { WORD = 8 };

typedef struct encoder {
    output *sink;
    uint32_t checksum; /* the CRC-32 of all that was put, unless the sink only counts */
} encoder;

/* Puts `count` items of `width` bytes. Items narrower than a word need wolfe_put_padding after the
 * last of their array. */
void wolfe_put(encoder *to, const void *items, int64_t count, size_t width);
void wolfe_put_padding(encoder *to);

#define PUT(to, items, count) wolfe_put(to, items, count, sizeof *(items))

static inline void put_integer(encoder *to, int64_t value) {
    PUT(to, &value, 1);
}

/* Bytes that start on a word boundary. Arrays are taken where they lie, with no copy, and so no
 * count in a file can cause an allocation. Each `what` names the value in an error. */
typedef struct decoder {
    char *next;
    int64_t left; /* a whole number of words */
} decoder;

/* Takes an array and its padding, and turns it to the host's byte order. */
wolfe_status wolfe_take(decoder *from, const char *what, int64_t count, size_t width, void **items);

/* Takes one integer that must lie from `low` to `high`. */
wolfe_status wolfe_take_integer(decoder *from, const char *what, int64_t low, int64_t high,
                                int64_t *value);

/* Takes an array of doubles that must all be finite. */
wolfe_status wolfe_take_reals(decoder *from, const char *what, int64_t count, double **values);

#endif
