/* What both model formats need to know about classes, their pairs and their probabilities. */
#ifndef WOLFE_IO_CLASSES_H
#define WOLFE_IO_CLASSES_H

#include "base/status.h"
#include "model/model.h"

static inline int64_t pair_count(int64_t class_count) {
    return class_count * (class_count - 1) / 2;
}

/* For up to MAX_CLASSES labels. */
static inline wolfe_status check_labels_differ(const double *labels, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        for (int64_t j = 0; j < i; j++)
            if (labels[i] == labels[j])
                return FAIL(WOLFE_ERROR_FORMAT, "label %.17g occurs twice", labels[i]);
    return WOLFE_OK;
}

static inline wolfe_status check_laplace_scale(double scale) {
    return scale >= 0 ? WOLFE_OK
                      : FAIL(WOLFE_ERROR_FORMAT, "the Laplace scale, %.15g, is below 0", scale);
}

static inline wolfe_status check_density_marks(const double *marks) {
    for (int k = 1; k < DENSITY_MARKS; k++)
        if (marks[k] < marks[k - 1])
            return FAIL(WOLFE_ERROR_FORMAT, "density mark %d is below the one before it", k);
    return WOLFE_OK;
}

#endif
