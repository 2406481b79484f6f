/* The rows that a plot draws, and which of them are support vectors. */
#include "base/status.h"
#include "io/plot_scene.h"
#include "theory/match.h"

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

/* Rings one mark for each support vector, that has its class and features. Row numbers would prove
 * nothing, as the problem need not be the one that the model was trained on. */
static wolfe_status ring_marks(scene *plot) {
    const wolfe_model *model = plot->model;
    int64_t *rows = NEW(&plot->memory, int64_t, plot->mark_count);
    int32_t *class_of = NEW(&plot->memory, int32_t, plot->mark_count);
    int32_t *class_of_rank = NEW(&plot->memory, int32_t, model->class_count + 1);
    if (plot->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int32_t k = 0; k <= model->class_count; k++)
        class_of_rank[k < model->class_count ? wolfe_plot_rank(plot, model->classes[k]) : k] = k;
    for (int64_t k = 0; k < plot->mark_count; k++) {
        rows[k] = plot->marks[k].row;
        class_of[k] = class_of_rank[plot->marks[k].group];
    }
    wolfe_matrix shown;
    matches found;
    TRY(wolfe_matrix_copy_rows(&plot->problem->matrix, rows, plot->mark_count, &plot->memory,
                               &shown));
    TRY(wolfe_search_support(model, &shown, plot->problem->labels ? class_of : NULL, &plot->memory,
                             &found));
    for (int64_t k = 0; k < ringable_count(plot); k++) {
        const int32_t at = found.row[plot->pair ? plot->pair->support[k] : k];
        if (at >= 0) {
            plot->marks[at].ringed = true;
            plot->ring_count++;
        }
    }
    return WOLFE_OK;
}

wolfe_status wolfe_plot_choose_marks(scene *plot) {
    const int64_t groups = plot->model->class_count + 1;
    quota *quotas = NEW_ZEROS(&plot->memory, quota, groups);
    plot->marks = quotas ? NEW(&plot->memory, mark, share_out(plot, quotas, groups)) : NULL;
    if (!plot->marks)
        return WOLFE_ERROR_MEMORY;
    plot->group_count = (int32_t)groups - (quotas[groups - 1].left == 0);
    sample_rows(plot, quotas);
    return ring_marks(plot);
}
