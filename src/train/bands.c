/* Cutting the classes into bands of about equal rows. */
#include "train/bands.h"

#include "base/arithmetic.h"
#include "train/crew.h"

wolfe_status wolfe_cut_bands(const class_table *classes, int64_t rows, int ranks, arena *owner,
                             bands *cut) {
    const int64_t count = smaller(classes->count, 2 * (int64_t)ranks);
    *cut = (bands){count, NEW(owner, int32_t, classes->count), NEW_ZEROS(owner, int64_t, count + 2),
                   NEW(owner, int64_t, rows)};
    double *sizes = NEW_ZEROS(owner, double, classes->count);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t row = 0; row < rows; row++)
        sizes[classes->class_of[row]]++;
    TRY(wolfe_spread_jobs(classes->count, sizes, (int)count, cut->of_class));
    int64_t *fill = cut->starts + 1; /* each band's start, until it has been filled */
    for (int64_t k = 0; k < classes->count; k++)
        fill[cut->of_class[k] + 1] += (int64_t)sizes[k];
    for (int64_t band = 0; band < count; band++)
        fill[band + 1] += fill[band];
    for (int64_t row = 0; row < rows; row++)
        cut->rows[fill[cut->of_class[classes->class_of[row]]]++] = row;
    return WOLFE_OK;
}

int64_t wolfe_tile_of(const bands *cut, const machine *sides) {
    const int64_t a = cut->of_class[sides->negative], other = cut->of_class[sides->positive];
    const int64_t b = other != a ? other : (a + 1) % cut->count;
    return smaller(a, b) * cut->count + larger(a, b);
}

int64_t wolfe_tile_rows(const bands *cut, int64_t tile, int64_t *rows) {
    const int64_t *first = cut->starts + tile / cut->count,
                  *second = cut->starts + tile % cut->count;
    int64_t a = first[0], b = second[0], count = 0;
    while (a < first[1] || b < second[1]) {
        const bool from_first = b == second[1] || (a < first[1] && cut->rows[a] < cut->rows[b]);
        rows[count++] = cut->rows[from_first ? a++ : b++];
    }
    return count;
}
