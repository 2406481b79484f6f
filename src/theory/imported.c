/* Two things are uncertain in a model from LIBSVM's format.
 *
 * svm-train may have rounded C, nu and the class weights to floats, so a bound or a sum that is
 * that close to the model's is taken to be the model's.
 *
 * Rows with the same features and class may differ in target or weight, and the file does not say
 * which had which coefficient. Any way of sharing those out is the same f, so the best is taken. */
#include "theory/imported.h"

#include "base/arithmetic.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* Of a product of two floats. */
static bool within_rounding(double found, double stated) {
    return fabs(found - stated) < 2 * FLT_EPSILON * stated;
}

static void settle_sums(machine_view *view) {
    const double spent = total_alpha(view);
    if (within_rounding(spent, view->total))
        view->total = spent;
    if (within_rounding(spent, view->budget))
        view->budget = spent;
}

/* A row that some support vector could equally well have come from. */
typedef struct twin {
    int32_t set;
    viewed_row *row;
} twin;

static int compare_twins(const void *first, const void *second) {
    const twin *a = first, *b = second;
    if (a->set != b->set)
        return a->set - b->set;
    if (a->row->target != b->row->target)
        return a->row->target > b->row->target ? 1 : -1;
    return a->row->number - b->row->number;
}

/* Fills the rows' alphas on one side in turn, from the row whose target is farthest that way. */
static void deal(const twin *set, int64_t count, int y, double total, double cost) {
    double left = total;
    for (int64_t k = 0; k < count && left > 0; k++) {
        viewed_row *row = set[y > 0 ? count - 1 - k : k].row;
        const double bound = weighted_bound(cost, row->weight);
        const bool takes_all = k == count - 1 || left <= bound + BOUND_PRECISION * total;
        row->beta += y * (takes_all ? left : bound);
        left = takes_all ? 0 : left - bound;
    }
}

static void share_out(const twin *set, int64_t count, double cost) {
    double negative = 0, positive = 0, correction = 1;
    for (const twin *next = set; next < set + count; next++) {
        const double beta = next->row->beta, bound = weighted_bound(cost, next->row->weight);
        negative -= minimum(beta, 0);
        positive += maximum(beta, 0);
        correction = within_rounding(fabs(beta), bound) ? fabs(beta) / bound : correction;
    }
    for (const twin *next = set; next < set + count; next++) {
        next->row->beta = 0;
        next->row->weight *= correction;
    }
    deal(set, count, -1, negative, cost);
    deal(set, count, 1, positive, cost);
}

wolfe_status wolfe_read_as_imported(const int32_t *twin_of, arena *owner, machine_view *view) {
    twin *twins = NEW(owner, twin, view->count);
    if (!twins)
        return WOLFE_ERROR_MEMORY;
    settle_sums(view);
    int64_t count = 0;
    for (viewed_row *row = view->rows; row < view->rows + view->count; row++)
        if (twin_of[row->number] >= 0)
            twins[count++] = (twin){twin_of[row->number], row};
    qsort(twins, (size_t)count, sizeof *twins, compare_twins);
    for (int64_t first = 0, end = 0; first < count; first = end) {
        while (end < count && twins[end].set == twins[first].set)
            end++;
        share_out(twins + first, end - first, view->cost);
    }
    return WOLFE_OK;
}
