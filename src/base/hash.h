/* Hashes that tell data apart. None is proof against a forger. */
#ifndef WOLFE_BASE_HASH_H
#define WOLFE_BASE_HASH_H

#include "base/random.h"

#include <stddef.h>
#include <string.h>

static inline uint64_t bits_of(double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Each of these extends a hash, which may start at 0. */

static inline uint64_t hash_word(uint64_t hash, uint64_t word) {
    hash ^= word;
    return next_random(&hash);
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count) {
    uint64_t word = 0;
    size_t done = 0;
    for (; done + sizeof word <= count; done += sizeof word) {
        memcpy(&word, (const char *)bytes + done, sizeof word);
        hash = hash_word(hash, word);
    }
    for (word = count; done < count; done++)
        word = word << 8 | ((const unsigned char *)bytes)[done];
    return hash_word(hash, word);
}

static inline uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text));
}

#endif
