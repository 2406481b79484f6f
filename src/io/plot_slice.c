/* A model restricted to the plot's plane, so that a grid costs the same in any dimension.
 *
 * Let h be the held values, and split a support vector into (s_x, s_y) and the rest, r. For the
 * point p = (x, y, h), both of what a kernel depends on need just one more coordinate:
 *
 *     s.p       = (s_x, s_y, r.h) . (x, y, 1)
 *     |s - p|^2 = |(s_x, s_y, |r - h|) - (x, y, 0)|^2
 *
 * With the linear kernel that coordinate only adds a constant to f, which goes into b instead.
 * With a scaler it is found from the scaled features, and the slice scales only x and y. */
#include "base/status.h"
#include "io/plot_scene.h"
#include "model/predict.h"
#include "model/predictor.h"

#include <math.h>

/* Leaf count + k is h_k^2, and node k is the sum of nodes 2k and 2k + 1. A sum over a range then
 * needs no subtraction, which an offset in one feature would ruin. */
static double *tree_of_squares(const list *held, arena *owner) {
    const held_feature *features = held->items;
    double *tree = NEW(owner, double, 2 * held->count);
    for (int64_t k = 2 * held->count - 1; tree && k > 0; k--)
        tree[k] = k >= held->count ? square(features[k - held->count].value)
                                   : tree[2 * k] + tree[2 * k + 1];
    return tree;
}

static double sum_of_squares(const double *tree, int64_t count, int64_t from, int64_t to) {
    double sum = 0;
    for (from += count, to += count; from < to; from /= 2, to /= 2) {
        sum += from % 2 ? tree[from++] : 0;
        sum += to % 2 ? tree[--to] : 0;
    }
    return sum;
}

static double third_coordinate(const scene *plot, const double *tree, int64_t vector) {
    const wolfe_matrix *support = &plot->model->support;
    const matrix_row entries = row_of(support, vector);
    const held_feature *held = plot->held.items;
    double product = 0, squared_distance = 0;
    int64_t next = 0; /* the first held feature that is not yet in the distance */
    for (int64_t k = 0; k < entries.count; k++) {
        const int64_t index = entry_column(entries, k) + first_index(support);
        if (index == plot->features[X] || index == plot->features[Y])
            continue;
        const held_feature *match = find_held(&plot->held, index);
        const double h = match ? match->value : 0;
        product += entry_value(entries, k) * h;
        squared_distance += square(entry_value(entries, k) - h);
        if (match) {
            squared_distance += sum_of_squares(tree, plot->held.count, next, match - held);
            next = match - held + 1;
        }
    }
    squared_distance += sum_of_squares(tree, plot->held.count, next, plot->held.count);
    return plot->model->options.kernel == WOLFE_RBF ? sqrt(squared_distance) : product;
}

/* A scaler moves zeros, so this visits every feature that it lists. `held` has their scaled values.
 */
static double scaled_third_coordinate(const scene *plot, const double *held, int64_t vector) {
    const scaler *map = plot->model->options.scaling;
    const matrix_row entries = row_of(&plot->model->support, vector);
    const bool rbf = plot->model->options.kernel == WOLFE_RBF;
    double sum = 0;
    for (int64_t k = 0, next = 0; k < map->count; k++) {
        if (map->indices[k] == plot->features[X] || map->indices[k] == plot->features[Y])
            continue;
        const int64_t column = map->indices[k] - first_index(&plot->model->support);
        while (next < entries.count && entry_column(entries, next) < column)
            next++;
        const bool stored = next < entries.count && entry_column(entries, next) == column;
        const double z = scaled_value(map, k, stored ? entry_value(entries, next) : 0);
        sum += rbf ? square(z - held[k]) : z * held[k];
    }
    return rbf ? sqrt(sum) : sum;
}

static void list_feature(scaler *map, int column, double low, double high) {
    map->indices[map->count] = column + 1;
    map->low[map->count] = low;
    map->high[map->count++] = high;
}

/* Gives the slice its own scaler, and returns the held values under the model's. */
static const double *reduce_scaler(const scene *plot, wolfe_model *reduced) {
    const scaler *whole = plot->model->options.scaling;
    double *held = NEW(&reduced->memory, double, whole->count);
    scaler *map = wolfe_scaler_new(&reduced->memory, SLICE_COLUMNS);
    if (!held || !map)
        return NULL;
    *map = (scaler){whole->lower, whole->upper, 0, map->indices, map->low, map->high};
    for (int axis = X; axis <= Y; axis++)
        for (int64_t k = 0; k < whole->count; k++)
            if (whole->indices[k] == plot->features[axis])
                list_feature(map, axis, whole->low[k], whole->high[k]);
    list_feature(map, THIRD, whole->lower, whole->upper);
    reduced->options.scaling = map;
    for (int64_t k = 0; k < whole->count; k++) {
        const held_feature *match = find_held(&plot->held, whole->indices[k]);
        held[k] = scaled_value(whole, k, match ? match->value : 0);
    }
    return held;
}

static wolfe_status reduce_support(const scene *plot, wolfe_model *reduced) {
    const wolfe_matrix *support = &plot->model->support;
    double *values = NEW_ZEROS(&reduced->memory, double, SLICE_COLUMNS * support->rows);
    const double *tree = tree_of_squares(&plot->held, &reduced->memory);
    const double *scaled = plot->model->options.scaling ? reduce_scaler(plot, reduced) : NULL;
    if (reduced->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t s = 0; s < support->rows; s++) {
        double *vector = values + SLICE_COLUMNS * s;
        wolfe_plot_project(plot, support, s, vector);
        if (plot->model->options.kernel != WOLFE_LINEAR)
            vector[THIRD] =
                scaled ? scaled_third_coordinate(plot, scaled, s) : third_coordinate(plot, tree, s);
        if (!isfinite(vector[THIRD]))
            return WOLFE_ERROR_OVERFLOW;
    }
    reduced->support = slice_rows(values, support->rows);
    return WOLFE_OK;
}

/* The whole model's decision values at a point of the plane. */
static wolfe_status evaluate_whole(const scene *plot, const double at[2], arena *owner,
                                   double *decisions) {
    const held_feature *held = plot->held.items;
    double *values = NEW(owner, double, plot->held.count + 2);
    int32_t *indices = NEW(owner, int32_t, plot->held.count + 2);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    int64_t count = 0;
    for (; count < plot->held.count; count++)
        indices[count] = (int32_t)held[count].index, values[count] = held[count].value;
    for (int axis = X; axis <= has_y_feature(plot); axis++) {
        int64_t k = count++;
        for (; k > 0 && indices[k - 1] > plot->features[axis]; k--)
            indices[k] = indices[k - 1], values[k] = values[k - 1];
        indices[k] = (int32_t)plot->features[axis], values[k] = at[axis];
    }
    const int64_t offsets[] = {0, count};
    const wolfe_matrix row = {.rows = 1,
                              .columns = (int64_t)MAX_COLUMNS + 1,
                              .values = values,
                              .offsets = offsets,
                              .indices = indices,
                              .numbering = NUMBERED_FROM_0};
    return wolfe_model_predict(plot->model, &row, PREDICT_DECISION_VALUES, 1, decisions);
}

/* Moves each b so that the slice agrees with the whole model in the middle of the plot. */
static wolfe_status match_biases(const scene *plot, int64_t first, wolfe_model *reduced) {
    const double middle[SLICE_COLUMNS] = {axis_value(&plot->axes[X], 0.5),
                                          axis_value(&plot->axes[Y], 0.5)};
    const wolfe_matrix row = slice_rows(middle, 1);
    double *wanted = NEW(&reduced->memory, double, plot->model->machine_count);
    double *found = NEW(&reduced->memory, double, reduced->machine_count);
    TRY(evaluate_whole(plot, middle, &reduced->memory, wanted));
    TRY(wolfe_model_predict(reduced, &row, PREDICT_DECISION_VALUES, 1, found));
    for (int64_t m = 0; m < reduced->machine_count; m++)
        reduced->predictor->machines[m].bias += wanted[first + m] - found[m];
    return WOLFE_OK;
}

wolfe_status wolfe_plot_slice(const scene *plot, int64_t first, int64_t count, slice *made) {
    const wolfe_model *whole = plot->model;
    wolfe_model *reduced = wolfe_model_new();
    const bool linear = whole->options.kernel == WOLFE_LINEAR;
    *made = (slice){reduced, linear || whole->options.kernel == WOLFE_RBF ? 0 : 1};
    if (!reduced)
        return WOLFE_ERROR_MEMORY;
    reduced->options = whole->options;
    reduced->class_count = whole->class_count;
    reduced->classes = whole->classes;
    reduced->support_class = whole->support_class;
    reduced->machines = whole->machines + first;
    reduced->machine_count = count;
    TRY(reduce_support(plot, reduced));
    TRY(wolfe_model_finish(reduced, BIAS_PLAIN, plot->threads));
    return linear ? match_biases(plot, first, reduced) : WOLFE_OK;
}
