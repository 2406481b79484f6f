/* Memory for kernel rows under a byte budget.
 *
 * The solver sweeps its free variables round after round. If they outnumber the slots, evicting the
 * least recently used row would miss every time; so a row keeps its slot until it has gone unused
 * for several sweeps of the store, and the hit rate falls only in step with the budget. */
#include "cache/row_store.h"

#include "base/arithmetic.h"

#include <string.h>

enum { SLAB_BYTES = 8 << 20, STALE_SWEEPS = 8, SLOTS_TRIED = 4 };

struct slot {
    int32_t row;
    int64_t last_use;
};

wolfe_status wolfe_row_store_reset(row_store *store, int64_t budget, int64_t count,
                                   int64_t row_bytes) {
    const int64_t rows_per_slab = clamp(smaller(SLAB_BYTES, budget / 8) / row_bytes, 1, count);
    if (rows_per_slab * row_bytes > store->slab_bytes || budget != store->budget) {
        wolfe_arena_release(&store->memory);
        *store = (row_store){.budget = budget, .slab_bytes = rows_per_slab * row_bytes};
    }
    store->row_bytes = row_bytes;
    store->capacity = smaller(count, budget / store->slab_bytes * (store->slab_bytes / row_bytes));
    store->used = store->clock = store->hand = 0;

    wolfe_deallocate(&store->memory, store->slot_of);
    wolfe_deallocate(&store->memory, store->slots);
    store->slot_of = NEW(&store->memory, int32_t, count);
    store->slots = NEW(&store->memory, struct slot, store->capacity);
    if (store->memory.failed)
        return WOLFE_ERROR_MEMORY;
    memset(store->slot_of, -1, (size_t)count * sizeof *store->slot_of);
    return WOLFE_OK;
}

static void *use(row_store *store, int64_t slot) {
    const int64_t rows_per_slab = store->slab_bytes / store->row_bytes;
    store->slots[slot].last_use = store->clock;
    return store->slabs[slot / rows_per_slab] + slot % rows_per_slab * store->row_bytes;
}

void *wolfe_row_store_find(row_store *store, int32_t row) {
    store->clock++;
    return store->slot_of[row] < 0 ? NULL : use(store, store->slot_of[row]);
}

static wolfe_status add_slab(row_store *store) {
    char **slabs =
        wolfe_reallocate(&store->memory, store->slabs, store->slab_count + 1, sizeof *slabs);
    if (!slabs)
        return WOLFE_ERROR_MEMORY;
    store->slabs = slabs;
    slabs[store->slab_count] = NEW(&store->memory, char, store->slab_bytes);
    if (!slabs[store->slab_count])
        return WOLFE_ERROR_MEMORY;
    store->slab_count++;
    return WOLFE_OK;
}

/* Frees a stale slot, or gives -1. */
static int64_t evict(row_store *store, int64_t protected) {
    const int64_t stale_age = larger(STALE_SWEEPS * store->capacity, protected);
    for (int tried = 0; tried < SLOTS_TRIED && store->capacity > 0; tried++) {
        const int64_t slot = store->hand++ % store->capacity;
        if (store->clock - store->slots[slot].last_use > stale_age) {
            store->slot_of[store->slots[slot].row] = -1;
            return slot;
        }
    }
    return -1;
}

wolfe_status wolfe_row_store_admit(row_store *store, int32_t row, int64_t protected,
                                   void **memory) {
    *memory = NULL;
    const int64_t slot = store->used < store->capacity ? store->used : evict(store, protected);
    if (slot < 0)
        return WOLFE_OK;
    if (slot == store->slab_count * (store->slab_bytes / store->row_bytes) &&
        add_slab(store) != WOLFE_OK)
        return WOLFE_ERROR_MEMORY;
    store->used = larger(store->used, slot + 1);
    store->slot_of[row] = (int32_t)slot;
    store->slots[slot].row = row;
    *memory = use(store, slot);
    return WOLFE_OK;
}
