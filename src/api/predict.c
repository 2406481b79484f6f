/* The public functions that predict. */
#include "model/predict.h"
#include "api/arguments.h"
#include "base/parallel.h"

static wolfe_status check_kind(const wolfe_options *options, prediction kind) {
    if (kind == PREDICT_CLASS_SCORES && !is_classification(options))
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "only a classifier has class scores");
    if (kind == PREDICT_PROBABILITIES && !options->probability)
        return FAIL(WOLFE_ERROR_UNSUPPORTED,
                    "the model has no probabilities: train it with probability on (-b 1)");
    if (kind == PREDICT_PROBABILITIES && is_regression(options))
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "a regression model has the Laplace scale of its "
                                             "errors, and no probabilities for each row");
    return WOLFE_OK;
}

static wolfe_status predict(const wolfe_model *model, const wolfe_matrix *matrix, prediction kind,
                            int64_t threads, double *outputs, int64_t capacity) {
    REQUIRE(model);
    TRY(check_kind(&model->options, kind));
    REQUIRE(matrix);
    TRY(check_buffer(outputs, capacity, matrix->rows * outputs_per_row(model, kind)));
    return wolfe_model_predict(model, matrix, kind, wolfe_thread_count(threads), outputs);
}

static wolfe_status predict_row(const wolfe_model *model, const double *row, const int32_t *indices,
                                int64_t count, prediction kind, double *outputs, int64_t capacity) {
    if (count < 0 || count > MAX_COLUMNS)
        return FAIL(WOLFE_ERROR_ARGUMENT, "a row has from 0 to %d values, not %" PRId64,
                    MAX_COLUMNS, count);
    if (count > 0)
        REQUIRE(row);
    const double nothing = 0;
    const int64_t offsets[] = {0, count};
    wolfe_matrix matrix = {1, count, row ? row : &nothing, WOLFE_DOUBLE, .column_stride = 1};
    if (indices) {
        matrix.columns = MAX_COLUMNS;
        matrix.offsets = offsets;
        matrix.indices = indices;
        TRY(wolfe_matrix_check_structure(&matrix));
        if (model && model->options.kernel == WOLFE_CALLBACK) /* which may copy the whole row */
            matrix.columns = count > 0 ? indices[count - 1] + 1 : 0;
    }
    return predict(model, &matrix, kind, 1, outputs, capacity);
}

wolfe_status wolfe_predict(const wolfe_model *model, const wolfe_matrix *matrix,
                           const wolfe_options *options, double *labels, int64_t capacity) {
    return predict(model, matrix, PREDICT_LABELS, options ? options->threads : 0, labels, capacity);
}

wolfe_status wolfe_decision_values(const wolfe_model *model, const wolfe_matrix *matrix,
                                   const wolfe_options *options, double *values, int64_t capacity) {
    return predict(model, matrix, PREDICT_DECISION_VALUES, options ? options->threads : 0, values,
                   capacity);
}

wolfe_status wolfe_class_scores(const wolfe_model *model, const wolfe_matrix *matrix,
                                const wolfe_options *options, double *scores, int64_t capacity) {
    return predict(model, matrix, PREDICT_CLASS_SCORES, options ? options->threads : 0, scores,
                   capacity);
}

wolfe_status wolfe_probabilities(const wolfe_model *model, const wolfe_matrix *matrix,
                                 const wolfe_options *options, double *probabilities,
                                 int64_t capacity) {
    return predict(model, matrix, PREDICT_PROBABILITIES, options ? options->threads : 0,
                   probabilities, capacity);
}

wolfe_status wolfe_predict_row(const wolfe_model *model, const double *row, const int32_t *indices,
                               int64_t count, double *label) {
    return predict_row(model, row, indices, count, PREDICT_LABELS, label, 1);
}

wolfe_status wolfe_decision_row(const wolfe_model *model, const double *row, const int32_t *indices,
                                int64_t count, double *values, int64_t capacity) {
    return predict_row(model, row, indices, count, PREDICT_DECISION_VALUES, values, capacity);
}

wolfe_status wolfe_probabilities_row(const wolfe_model *model, const double *row,
                                     const int32_t *indices, int64_t count, double *probabilities,
                                     int64_t capacity) {
    return predict_row(model, row, indices, count, PREDICT_PROBABILITIES, probabilities, capacity);
}
