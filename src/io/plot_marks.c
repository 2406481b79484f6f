/* The rows that a plot draws, and which of them are support vectors. */
#include "base/number.h"
#include "io/plot_scene.h"

#include <math.h>

/* The rows of one group that are still to be met, and how many of them are still to be taken. */
typedef struct quota {
    int64_t left, wanted;
} quota;

static int32_t group_of(const scene *plot, int64_t row) {
    const double *labels = plot->problem->labels;
    return labels ? wolfe_plot_rank(plot, labels[row]) : (int32_t)plot->model->class_count;
}

/* Each group gets its share of the marks, and a rare one enough to be seen. Gives their sum. */
static int64_t share_out(const scene *plot, quota *quotas, int64_t groups) {
    const int64_t rows = plot->problem->matrix.rows, least = larger(MOST_MARKS / 10 / groups, 1);
    for (int64_t row = 0; row < rows; row++)
        quotas[group_of(plot, row)].left++;
    int64_t total = 0;
    for (quota *group = quotas; group < quotas + groups; group++) {
        group->wanted = smaller(larger(group->left * MOST_MARKS / rows, least), group->left);
        total += group->wanted;
    }
    return total;
}

/* Selection sampling. Multiples of the golden ratio serve as its uniform numbers, so the sample is
 * repeatable, and falls in step with no ordering of the rows. */
static void sample_rows(scene *plot, quota *quotas) {
    const wolfe_matrix *rows = &plot->problem->matrix;
    for (int64_t row = 0; row < rows->rows; row++) {
        const int32_t group = group_of(plot, row);
        const double left = (double)quotas[group].left--;
        if (fmod(left * 0.6180339887498949, 1) * left >= (double)quotas[group].wanted)
            continue;
        quotas[group].wanted--;
        mark *taken = &plot->marks[plot->mark_count++];
        *taken = (mark){.row = row, .group = group};
        wolfe_plot_project(plot, rows, row, taken->at);
    }
}

/* LIBSVM saves a support vector's values to 8 digits. */
static bool same_value(const scene *plot, double in_row, double in_model) {
    if (in_row == in_model)
        return true;
    if (plot->model->support_rows || fabs(in_row - in_model) > 1e-7 * fabs(in_model))
        return false;
    char text[32];
    const char *end = NULL;
    wolfe_format_text(text, sizeof text, "%.8g", in_row);
    return wolfe_parse_real(text, &end) == in_model;
}

static bool same_features(const scene *plot, int64_t row, int64_t vector) {
    const wolfe_matrix *rows = &plot->problem->matrix, *support = &plot->model->support;
    const matrix_row a = row_of(rows, row), b = row_of(support, vector);
    const int shift = column_shift(rows, support);
    for (int64_t i = 0, j = 0; i < a.count || j < b.count;) {
        const int64_t in_a = i < a.count ? entry_column(a, i) + shift : INT64_MAX;
        const int64_t in_b = j < b.count ? entry_column(b, j) : INT64_MAX;
        if (!same_value(plot, in_a <= in_b ? entry_value(a, i++) : 0,
                        in_b <= in_a ? entry_value(b, j++) : 0))
            return false;
    }
    return true;
}

/* Rings one mark that has the support vector's label and features. Row numbers would prove nothing,
 * as the problem need not be the one that the model was trained on. */
static void ring(scene *plot, int64_t vector) {
    const wolfe_model *model = plot->model;
    const int32_t group = wolfe_plot_rank(plot, model->classes[model->support_class[vector]]);
    double at[2];
    wolfe_plot_project(plot, &model->support, vector, at);
    for (mark *next = plot->marks; next < plot->marks + plot->mark_count; next++)
        if (same_value(plot, next->at[X], at[X]) && same_value(plot, next->at[Y], at[Y]) &&
            !next->ringed && (next->group == group || !plot->problem->labels) &&
            same_features(plot, next->row, vector)) {
            next->ringed = true;
            plot->ring_count++;
            return;
        }
}

wolfe_status wolfe_plot_choose_marks(scene *plot) {
    const int64_t groups = plot->model->class_count + 1;
    quota *quotas = NEW_ZEROS(&plot->memory, quota, groups);
    plot->marks = quotas ? NEW(&plot->memory, mark, share_out(plot, quotas, groups)) : NULL;
    if (!plot->marks)
        return WOLFE_ERROR_MEMORY;
    plot->group_count = (int32_t)groups - (quotas[groups - 1].left == 0);
    sample_rows(plot, quotas);
    for (int64_t k = 0; k < ringable_count(plot); k++)
        ring(plot, plot->pair ? plot->pair->support[k] : k);
    return WOLFE_OK;
}
