/* A plot from start to finish: its classes, then the steps of plot_scene.h, then the file. */
#include "base/status.h"
#include "io/atomic_file.h"
#include "io/plot_scene.h"
#include "model/predict.h"

#include <math.h>
#include <stdlib.h>

static int compare_labels(const void *a, const void *b) {
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

int32_t wolfe_plot_rank(const scene *plot, double label) {
    const int64_t count = plot->model->class_count;
    const double *found = bsearch(&label, plot->labels, count, sizeof label, compare_labels);
    return (int32_t)(found && !isnan(label) ? found - plot->labels : count);
}

static wolfe_status rank_classes(scene *plot) {
    const size_t count = (size_t)plot->model->class_count;
    plot->labels = NEW(&plot->memory, double, count);
    if (!plot->labels)
        return WOLFE_ERROR_MEMORY;
    for (size_t k = 0; k < count; k++)
        plot->labels[k] = plot->model->classes[k];
    qsort(plot->labels, count, sizeof *plot->labels, compare_labels);
    return WOLFE_OK;
}

static wolfe_status choose_pair(scene *plot) {
    const wolfe_model *model = plot->model;
    if (!plot->view->has_pair) {
        plot->pair = model->machine_count == 1 ? model->machines : NULL;
        return WOLFE_OK;
    }
    if (is_one_vs_rest(model) || is_one_class(plot))
        return FAIL(WOLFE_ERROR_ARGUMENT, "a %s model has no margins between two classes",
                    is_one_class(plot) ? "one-class" : "one-vs-rest");
    const double *labels = plot->view->pair;
    const double negative = minimum(labels[0], labels[1]), positive = maximum(labels[0], labels[1]);
    for (int64_t m = 0; m < model->machine_count; m++) {
        plot->pair = &model->machines[m];
        if (model->classes[plot->pair->negative] == negative &&
            model->classes[plot->pair->positive] == positive)
            return WOLFE_OK;
    }
    const bool has_negative = wolfe_plot_rank(plot, negative) < model->class_count;
    return FAIL(WOLFE_ERROR_ARGUMENT, "the model has no class %s",
                wolfe_plot_class_name(plot, "", has_negative ? positive : negative).text);
}

static wolfe_status check_rows(const scene *plot) {
    const wolfe_matrix *rows = &plot->problem->matrix;
    if (rows->rows == 0 || (rows->columns == 0 && plot->model->support.columns == 0))
        return FAIL(WOLFE_ERROR_DATA, "there are no %s to plot", rows->rows ? "features" : "rows");
    wolfe_matrix shape = *rows; /* predicting none of the rows checks only their width */
    shape.rows = 0;
    TRY(wolfe_model_predict(plot->model, &shape, PREDICT_LABELS, 1, NULL));
    for (int64_t row = 0; row < rows->rows; row++)
        TRY(wolfe_matrix_check_row(rows, row));
    return WOLFE_OK;
}

static wolfe_status draw(const void *plot, output *sink) {
    return wolfe_plot_draw(plot, sink);
}

static wolfe_status compose_and_write(scene *plot, const char *path) {
    if (is_regression(&plot->model->options))
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "a regression model has no boundary to plot");
    if (is_external((wolfe_kernel)plot->model->options.kernel))
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "a precomputed or callback kernel cannot be plotted");
    TRY(check_rows(plot));
    TRY(rank_classes(plot));
    TRY(choose_pair(plot));
    TRY(wolfe_plot_choose_plane(plot));
    TRY(wolfe_plot_choose_marks(plot));
    TRY(wolfe_plot_fill_grid(plot));
    return wolfe_write_atomically(path, draw, plot);
}

wolfe_status wolfe_write_plot(const wolfe_model *model, const wolfe_problem *problem,
                              const wolfe_view *view, int threads, const char *path) {
    scene plot = {.model = model, .problem = problem, .view = view, .threads = threads};
    const wolfe_status status = compose_and_write(&plot, path);
    wolfe_arena_release(&plot.memory);
    return status;
}
