/* LIBSVM's classes: labels cut to integers, in order of first appearance, but +1 before -1. */
#include "bridge.h"

#include <limits.h>
#include <stdlib.h>

static void swap_first_two(int *values) {
    const int first = values[0];
    values[0] = values[1];
    values[1] = first;
}

bool wolfe_libsvm_find_classes(const struct svm_problem *prob, const struct svm_parameter *param,
                               class_list *classes) {
    *classes = (class_list){.labels = wolfe_libsvm_allocate(prob->l, sizeof(int)),
                            .sizes = wolfe_libsvm_allocate(prob->l, sizeof(int)),
                            .class_of = wolfe_libsvm_allocate(prob->l, sizeof(int))};
    if (!classes->labels || !classes->sizes || !classes->class_of)
        return false;
    for (int i = 0; i < prob->l; i++) {
        const double y = is_classifier(param) ? prob->y[i] : 0;
        if (!(y > INT_MIN - 1.0 && y < INT_MAX + 1.0))
            return wolfe_libsvm_complain("ERROR: the label of row %d, %g, does not fit an int", i,
                                         y);
        int c = 0;
        while (c < classes->count && classes->labels[c] != (int)y)
            c++;
        if (c == classes->count)
            classes->labels[classes->count++] = (int)y;
        classes->sizes[c]++;
        classes->class_of[i] = c;
    }
    if (classes->count == 2 && classes->labels[0] == -1 && classes->labels[1] == 1) {
        swap_first_two(classes->labels);
        swap_first_two(classes->sizes);
        for (int i = 0; i < prob->l; i++)
            classes->class_of[i] = !classes->class_of[i];
    }
    return true;
}

void wolfe_libsvm_free_classes(class_list *classes) {
    free(classes->labels);
    free(classes->sizes);
    free(classes->class_of);
}
