/* Stratified folds: shuffle, order by class, and deal in turn. */
#include "train/folds.h"

#include "base/random.h"
#include "data/shard.h"

static wolfe_status deal(const class_table *classes, const double *weights, int64_t rows,
                         int64_t count, int64_t seed, arena *owner, int32_t **folds) {
    *folds = NEW(owner, int32_t, rows);
    int32_t *shuffled = NEW_ZEROS(owner, int32_t, rows);
    int64_t *turn = NEW_ZEROS(owner, int64_t, classes->count + 1);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    uint64_t state = (uint64_t)seed;
    int64_t dealt = 0;
    for (int32_t row = 0; row < rows; row++) {
        (*folds)[row] = -1;
        if (weights && weights[row] == 0)
            continue;
        const uint64_t place = next_random(&state) % (uint64_t)(dealt + 1);
        shuffled[dealt++] = shuffled[place];
        shuffled[place] = row;
        turn[classes->class_of[row] + 1]++;
    }
    for (int64_t k = 0; k < classes->count; k++)
        turn[k + 1] += turn[k];
    for (int64_t i = 0; i < dealt; i++)
        (*folds)[shuffled[i]] = (int32_t)(turn[classes->class_of[shuffled[i]]]++ % count);
    wolfe_deallocate(owner, shuffled);
    wolfe_deallocate(owner, turn);
    return WOLFE_OK;
}

static wolfe_status deal_to_shard(class_table classes, const double *weights,
                                  const wolfe_matrix *rows, int64_t count, int64_t seed,
                                  arena *memory, int32_t *own_folds) {
    void *all_classes = NULL, *all_weights = NULL;
    TRY(wolfe_gather_by_row(rows, classes.class_of, sizeof *classes.class_of, memory,
                            &all_classes));
    TRY(wolfe_gather_by_row(rows, weights, sizeof *weights, memory, &all_weights));
    classes.class_of = all_classes;
    int32_t *folds = NULL;
    TRY(deal(&classes, all_weights, rows_in_all(rows), count, seed, memory, &folds));
    for (int64_t row = 0; row < rows->rows; row++)
        own_folds[row] = folds[row_number(rows, row)];
    return WOLFE_OK;
}

wolfe_status wolfe_deal_folds(const class_table *classes, const double *weights,
                              const wolfe_matrix *rows, int64_t count, int64_t seed, arena *owner,
                              int32_t **folds) {
    if (!rows->shard)
        return deal(classes, weights, rows->rows, count, seed, owner, folds);
    arena memory = {0};
    *folds = NEW(owner, int32_t, rows->rows);
    const wolfe_status status =
        *folds ? deal_to_shard(*classes, weights, rows, count, seed, &memory, *folds)
               : WOLFE_ERROR_MEMORY;
    wolfe_arena_release(&memory);
    return status;
}
