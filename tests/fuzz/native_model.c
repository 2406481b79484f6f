/* Fuzzes native models: as they come, then with a right size and checksum, and then with right
 * sizes of sections too, as a forger would make them. */
#include "fuzz/common.h"
#include "io/native_sections.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { SIZE_WORD = 2, HEADER_WORDS = 3 };

static bool loads(const void *bytes, size_t size) {
    wolfe_model *model = NULL;
    if (!succeeds(wolfe_model_from_bytes(bytes, (int64_t)size, &model)))
        return false;
    use_model(model);
    return true;
}

static bool loads_when_sealed(uint64_t *words, size_t count) {
    words[SIZE_WORD] = htole64(count * WORD);
    words[count - 1] = htole64(crc32_z(0, (const Bytef *)words, (count - 1) * WORD));
    return loads(words, count * WORD);
}

/* Makes each section reach to the next word that is a tag. Tells whether that changed anything. */
static bool mend_sections(uint64_t *words, size_t count) {
    bool changed = false;
    for (size_t end = count - 1, at = end - 2; at >= HEADER_WORDS; at--) {
        for (const section *kind = wolfe_native_sections(); kind->read && at + 2 <= end; kind++) {
            if (memcmp(&words[at], kind->tag, WORD) == 0) {
                const uint64_t size = htole64((end - at - 2) * WORD);
                changed |= words[at + 1] != size;
                words[at + 1] = size;
                end = at;
            }
        }
    }
    return changed;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const size_t count = size / WORD;
    if (loads(bytes, size) || count <= HEADER_WORDS)
        return 0;
    uint64_t *words = malloc(count * WORD);
    CHECK(words);
    memcpy(words, bytes, count * WORD);
    if (!loads_when_sealed(words, count) && mend_sections(words, count))
        loads_when_sealed(words, count);
    free(words);
    return 0;
}
