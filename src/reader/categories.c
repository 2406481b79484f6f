/* Counting the different texts of a column. */
#include "reader/categories.h"

#include "base/arithmetic.h"
#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

static tallied *slot_for(const category_tally *tally, const char *text) {
    for (uint64_t at = hash_text(0, text);; at++) {
        tallied *slot = &tally->slots[at & (uint64_t)(tally->capacity - 1)];
        if (!slot->text || strcmp(slot->text, text) == 0)
            return slot;
    }
}

static wolfe_status grow(category_tally *tally, arena *owner) {
    const category_tally old = *tally;
    tally->capacity = larger(2 * old.capacity, 8);
    tally->slots = NEW_ZEROS(owner, tallied, tally->capacity);
    if (!tally->slots)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < old.capacity; k++)
        if (old.slots[k].text)
            *slot_for(tally, old.slots[k].text) = old.slots[k];
    wolfe_deallocate(owner, old.slots);
    return WOLFE_OK;
}

static wolfe_status add(category_tally *tally, tallied more, arena *owner, bool *is_new) {
    if (2 * tally->count >= tally->capacity && grow(tally, owner) != WOLFE_OK)
        return WOLFE_ERROR_MEMORY;
    tallied *slot = slot_for(tally, more.text);
    *is_new = !slot->text;
    tally->count += *is_new;
    *slot = *is_new ? more
                    : (tallied){slot->text, slot->count + more.count,
                                smaller(slot->first_line, more.first_line)};
    return WOLFE_OK;
}

wolfe_status wolfe_tally_category(category_tally *tally, const char *text, int64_t line,
                                  arena *owner, bool *is_new) {
    return add(tally, (tallied){text, 1, line}, owner, is_new);
}

/* Each travels as its count, its first line and its text. */
wolfe_status wolfe_pool_categories(category_tally *tally, team *ranks, arena *owner,
                                   arena *text_owner) {
    int64_t figures[2], bytes = 0;
    for (const tallied *slot = tally->slots; tally->slots && slot < tally->slots + tally->capacity;
         slot++)
        bytes += slot->text ? (int64_t)(sizeof figures + strlen(slot->text) + 1) : 0;
    char *own = NEW(owner, char, bytes), *next = own;
    if (!own)
        return WOLFE_ERROR_MEMORY;
    for (const tallied *slot = tally->slots; next < own + bytes; slot++)
        if (slot->text)
            next = stpcpy(mempcpy(next, (int64_t[]){slot->count, slot->first_line}, sizeof figures),
                          slot->text) +
                   1;
    gathered all;
    TRY(wolfe_team_gather(ranks, own, bytes, 1, EVERY_RANK, text_owner, NULL, &all));
    *tally = (category_tally){0};
    for (next = all.items; next < (char *)all.items + all.count; next += strlen(next) + 1) {
        memcpy(figures, next, sizeof figures);
        next += sizeof figures;
        TRY(add(tally, (tallied){next, figures[0], figures[1]}, owner, &(bool){false}));
    }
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

const tallied *wolfe_tally_of(const category_tally *tally, const char *text) {
    return slot_for(tally, text);
}

typedef struct spelling {
    const char *key; /* without a final full stop */
    const tallied *counted;
} spelling;

static int compare_spellings(const void *a, const void *b) {
    const spelling *x = a, *y = b;
    const int order = wolfe_compare_folded(x->key, y->key);
    return order ? order : strcmp(x->counted->text, y->counted->text);
}

wolfe_status wolfe_find_respelling(const category_tally *tally, const schema_column *column,
                                   arena *working, const tallied *pair[2]) {
    int64_t bytes = 0;
    for (int64_t k = 0; k < tally->count; k++)
        bytes += (int64_t)strlen(column->categories[k]) + 1;
    spelling *spellings = NEW(working, spelling, tally->count);
    char *key = NEW(working, char, bytes);
    if (!spellings || !key)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < tally->count; k++) {
        spellings[k] = (spelling){key, slot_for(tally, column->categories[k])};
        key = stpcpy(key, column->categories[k]) + 1;
        key[-2] = (char)(key[-2] == '.' ? '\0' : key[-2]); /* no category is empty */
    }
    qsort(spellings, (size_t)tally->count, sizeof *spellings, compare_spellings);
    pair[0] = pair[1] = NULL;
    for (const spelling *next = spellings + 1; next < spellings + tally->count && !pair[0];
         next++) {
        if (strlen(next->key) > 1 && wolfe_compare_folded(next[-1].key, next->key) == 0) {
            const bool rarer = next->counted->count <= next[-1].counted->count;
            pair[!rarer] = next->counted;
            pair[rarer] = next[-1].counted;
        }
    }
    return WOLFE_OK;
}
