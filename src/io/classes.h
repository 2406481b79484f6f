/* What both model formats need to know about classes and their pairs. */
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

#endif
