/* Stratified folds: shuffle, order by class, and deal in turn. */
#include "train/folds.h"

#include "base/random.h"

wolfe_status wolfe_deal_folds(const class_table *classes, const double *weights, int64_t rows,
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
