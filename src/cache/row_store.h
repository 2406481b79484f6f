/* Memory for kernel rows under a byte budget, allocated as it is used. */
#ifndef WOLFE_CACHE_ROW_STORE_H
#define WOLFE_CACHE_ROW_STORE_H

#include "base/memory.h"

/* Starts as {0}. Its slabs are kept from one problem to the next, since fresh pages are slow. */
typedef struct row_store {
    arena memory;
    int64_t budget, slab_bytes, slab_count;
    char **slabs;

    int64_t row_bytes, capacity, used;
    int32_t *slot_of; /* by row; -1 if absent */
    struct slot *slots;
    int64_t clock; /* counts lookups */
    int64_t hand;  /* the next slot to consider for eviction */
} row_store;

/* Empties the store, for rows 0 to count - 1 of `row_bytes` each. */
wolfe_status wolfe_row_store_reset(row_store *store, int64_t budget, int64_t count,
                                   int64_t row_bytes);

/* The row's memory, or NULL. */
void *wolfe_row_store_find(row_store *store, int32_t row);

/* Memory for an absent row, which the caller must fill; or NULL if no place is worth giving up.
 * It never evicts a row that was among the last `protected` to be looked up or admitted. */
wolfe_status wolfe_row_store_admit(row_store *store, int32_t row, int64_t protected, void **memory);

#endif
