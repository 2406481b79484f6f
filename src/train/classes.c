/* Finding the classes of a problem. */
#include "train/classes.h"

#include "base/status.h"
#include "model/model.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* The first position whose label is not below this one. */
static int64_t position_of(const class_table *classes, double label) {
    int64_t low = 0;
    for (int64_t span = classes->count; span > 0; span /= 2)
        low += classes->labels[low + span / 2] < label ? span - span / 2 : 0;
    return low;
}

/* Measurements, not names: many fractions, or hardly a label that repeats. */
static bool looks_continuous(const class_table *classes, int64_t rows) {
    bool fractions = false;
    for (int64_t k = 0; k < classes->count; k++)
        fractions |= classes->labels[k] != floor(classes->labels[k]);
    const bool seldom_repeated = 2 * classes->count > rows;
    return fractions ? classes->count > (seldom_repeated ? 10 : 100)
                     : classes->count > 100 && seldom_repeated;
}

wolfe_status wolfe_find_classes(const wolfe_problem *problem, arena *owner, class_table *classes) {
    const int64_t rows = problem->matrix.rows;
    *classes = (class_table){0, NEW(owner, double, MAX_CLASSES + 1), NEW(owner, int32_t, rows)};
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t i = 0; i < rows && classes->count <= MAX_CLASSES; i++) {
        const double label = problem->labels[i] + 0.0; /* -0 becomes 0 */
        const int64_t at = position_of(classes, label);
        if (at < classes->count && classes->labels[at] == label)
            continue;
        memmove(classes->labels + at + 1, classes->labels + at,
                (size_t)(classes->count++ - at) * sizeof label);
        classes->labels[at] = label;
    }
    if (classes->count == 1)
        return FAIL(WOLFE_ERROR_DATA,
                    "there is only one class, %.15g; a classifier needs at least two",
                    classes->labels[0]);
    if (classes->count > MAX_CLASSES)
        return FAIL(WOLFE_ERROR_DATA,
                    "there are more than %d different labels, the limit on classes; a continuous "
                    "target calls for regression",
                    MAX_CLASSES);
    if (looks_continuous(classes, rows))
        return FAIL(WOLFE_ERROR_DATA,
                    "%" PRId64 " different labels in %" PRId64 " rows look like a continuous "
                    "target, which calls for regression and not for a classifier",
                    classes->count, rows);
    for (int64_t i = 0; i < rows; i++)
        classes->class_of[i] = (int32_t)position_of(classes, problem->labels[i]);
    return WOLFE_OK;
}
