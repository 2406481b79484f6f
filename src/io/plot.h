/* Drawing a model and a problem as SVG. */
#ifndef WOLFE_IO_PLOT_H
#define WOLFE_IO_PLOT_H

#include "io/list.h"

#include <wolfe/svm.h>

/* A feature that is on neither axis. Here and throughout the plot, a feature is named by its index
 * in LIBSVM text, so that the model and the problem agree on it. */
typedef struct held_feature {
    int64_t index;
    double value;
    int digits; /* how many of a mean's digits to show; 0 for a value that the caller gave */
} held_feature;

/* How many of a list of held features, by rising index, come before this index. */
static inline int64_t held_place(const list *held, int64_t index) {
    const held_feature *features = held->items;
    int64_t low = 0, high = held->count;
    while (low < high) {
        const int64_t middle = (low + high) / 2;
        if (features[middle].index < index)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* That feature of the list, or NULL. */
static inline held_feature *find_held(const list *held, int64_t index) {
    held_feature *features = held->items;
    const int64_t place = held_place(held, index);
    return place < held->count && features[place].index == index ? &features[place] : NULL;
}

enum { VIEW_TEXTS = WOLFE_VIEW_Y_NAME + 1 };

/* {0} is the default. */
struct wolfe_view {
    arena memory; /* owns this struct and all that it points to */
    bool has_features, has_pair;
    int64_t features[2];
    double pair[2];
    list held; /* of held_feature, by rising index */
    char *texts[VIEW_TEXTS];
};

wolfe_status wolfe_write_plot(const wolfe_model *model, const wolfe_problem *problem,
                              const wolfe_view *view, int threads, const char *path);

#endif
