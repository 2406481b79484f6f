/* Copying LIBSVM's problem into one of Wolfe's. */
#include "bridge.h"

#include <stdlib.h>

static int64_t length_of(const struct svm_node *row) {
    int64_t length = 0;
    while (row[length].index != -1)
        length++;
    return length;
}

/* Padding repeats the caller's rows. */
static const struct svm_node *row_at(const struct svm_problem *prob, int64_t i) {
    return prob->x[i % prob->l];
}

/* A feature's column is its index. */
static bool copy_features(const struct svm_problem *prob, job *work, wolfe_matrix **matrix) {
    int64_t *offsets = work->offsets = wolfe_libsvm_allocate(work->rows + 1, sizeof *offsets);
    if (!offsets)
        return false;
    for (int64_t i = 0; i < work->rows; i++)
        offsets[i + 1] = offsets[i] + length_of(row_at(prob, i));
    work->values = wolfe_libsvm_allocate(offsets[work->rows], sizeof *work->values);
    work->indices = wolfe_libsvm_allocate(offsets[work->rows], sizeof *work->indices);
    if (!work->values || !work->indices)
        return false;
    int64_t columns = 1;
    for (int64_t i = 0; i < work->rows; i++) {
        const struct svm_node *node = row_at(prob, i);
        for (int64_t k = offsets[i]; k < offsets[i + 1]; k++, node++) {
            work->values[k] = node->value;
            work->indices[k] = node->index;
            columns = node->index < columns ? columns : node->index + INT64_C(1);
        }
    }
    return wolfe_libsvm_succeeded(wolfe_matrix_csr(work->values, WOLFE_DOUBLE, work->indices,
                                                   offsets, work->rows, columns, matrix));
}

/* K(i, j) is the node of row i whose place is the serial that starts row j. */
static bool copy_kernel(const struct svm_problem *prob, job *work, wolfe_matrix **matrix) {
    const int64_t rows = work->rows;
    int64_t *serials = work->offsets = wolfe_libsvm_allocate(rows, sizeof *serials);
    work->values = wolfe_libsvm_allocate(rows * rows, sizeof *work->values);
    if (!serials || !work->values)
        return false;
    int64_t shortest = INT64_MAX;
    for (int64_t i = 0; i < rows; i++) {
        const int64_t length = length_of(row_at(prob, i));
        shortest = length < shortest ? length : shortest;
    }
    for (int64_t i = 0; i < rows; i++) {
        const double serial = shortest > 0 ? row_at(prob, i)->value : 0;
        if (!(serial >= 1 && serial < (double)shortest))
            return wolfe_libsvm_complain("ERROR: row %d has the serial %g, for which some row of "
                                         "the precomputed kernel has no value",
                                         (int)i, serial);
        serials[i] = (int64_t)serial;
    }
    for (int64_t i = 0; i < rows; i++) {
        const struct svm_node *row = row_at(prob, i);
        for (int64_t j = 0; j < rows; j++)
            work->values[i * rows + j] = row[serials[j]].value;
    }
    return wolfe_libsvm_succeeded(wolfe_matrix_dense(work->values, rows, rows, matrix));
}

static bool label_rows(const struct svm_problem *prob, const struct svm_parameter *param,
                       const wolfe_matrix *matrix, job *work) {
    double *labels = wolfe_libsvm_allocate(2 * work->rows, sizeof *labels);
    if (!labels)
        return false;
    double *weights = labels + work->rows;
    for (int i = 0; i < prob->l; i++) {
        labels[i] = is_regressor(param) ? prob->y[i] : work->classes.class_of[i];
        weights[i] = 1;
    }
    const bool made =
        wolfe_libsvm_succeeded(wolfe_problem_create(matrix, labels, &work->problem)) &&
        (work->rows == prob->l ||
         wolfe_libsvm_succeeded(wolfe_problem_set_weights(work->problem, weights)));
    free(labels);
    return made;
}

bool wolfe_libsvm_open_job(const struct svm_problem *prob, const struct svm_parameter *param,
                           job *work) {
    *work = (job){0};
    if (prob->l < 1)
        return wolfe_libsvm_complain("ERROR: the training data has no rows");
    if (!wolfe_libsvm_find_classes(prob, param, &work->classes))
        return false;
    /* With under two rows a class, Wolfe may take the labels for measurements and refuse them. */
    const int64_t enough = is_classifier(param) ? 2 * (int64_t)work->classes.count : 0;
    work->rows = prob->l < enough ? enough : prob->l;
    wolfe_matrix *matrix = NULL;
    const bool opened =
        wolfe_libsvm_succeeded(wolfe_options_create(&work->options)) &&
        wolfe_libsvm_set_options(param, &work->classes, work->options) &&
        (param->kernel_type == PRECOMPUTED ? copy_kernel : copy_features)(prob, work, &matrix) &&
        label_rows(prob, param, matrix, work);
    wolfe_matrix_free(matrix);
    return opened;
}

void wolfe_libsvm_close_job(job *work) {
    wolfe_options_free(work->options);
    wolfe_problem_free(work->problem);
    wolfe_libsvm_free_classes(&work->classes);
    free(work->values);
    free(work->indices);
    free(work->offsets);
}
