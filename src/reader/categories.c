/* Counting the different texts of a column. */
#include "reader/categories.h"

#include "base/arithmetic.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

struct tallied {
    const char *text; /* NULL in a free slot */
    int64_t count;
};

static struct tallied *slot_for(const category_tally *tally, const char *text) {
    uint64_t hash = 0;
    for (const char *next = text; *next; next++)
        hash = (hash ^ (unsigned char)*next) * UINT64_C(0x100000001B3);
    for (uint64_t at = next_random(&hash);; at++) {
        struct tallied *slot = &tally->slots[at & (uint64_t)(tally->capacity - 1)];
        if (!slot->text || strcmp(slot->text, text) == 0)
            return slot;
    }
}

static wolfe_status grow(category_tally *tally, arena *owner) {
    const category_tally old = *tally;
    tally->capacity = larger(2 * old.capacity, 8);
    tally->slots = NEW_ZEROS(owner, struct tallied, tally->capacity);
    if (!tally->slots)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < old.capacity; k++)
        if (old.slots[k].text)
            *slot_for(tally, old.slots[k].text) = old.slots[k];
    wolfe_deallocate(owner, old.slots);
    return WOLFE_OK;
}

wolfe_status wolfe_tally_category(category_tally *tally, const char *text, arena *owner,
                                  bool *is_new) {
    if (2 * tally->count >= tally->capacity && grow(tally, owner) != WOLFE_OK)
        return WOLFE_ERROR_MEMORY;
    struct tallied *slot = slot_for(tally, text);
    *is_new = !slot->text;
    tally->count += *is_new;
    *slot = (struct tallied){*is_new ? text : slot->text, slot->count + 1};
    return WOLFE_OK;
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

wolfe_status wolfe_list_categories(const category_tally *tally, arena *owner, schema_column *column,
                                   int64_t *commonest) {
    const char **texts = column->categories = NEW(owner, const char *, tally->count);
    if (!texts)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < tally->capacity; k++)
        if (tally->slots[k].text)
            texts[column->category_count++] = tally->slots[k].text;
    qsort(texts, (size_t)tally->count, sizeof *texts, compare_texts);
    for (int64_t k = 0, most = 0; k < tally->count; k++) {
        const int64_t count = slot_for(tally, texts[k])->count;
        *commonest = count > most ? k : *commonest;
        most = larger(most, count);
    }
    return WOLFE_OK;
}
