/* Laying a model out as LIBSVM does: vectors grouped by class, and scores with its signs. */
#include "io/classes.h"
#include "io/libsvm_model.h"

#include <math.h>
#include <string.h>

static bool imputes(const wolfe_schema *schema) {
    for (int64_t c = 0; schema && c < schema->column_count; c++)
        if (!isnan(schema->columns[c].fill))
            return true;
    return false;
}

static wolfe_status check_expressible(const wolfe_model *model) {
    if (model->options.scaling)
        return FAIL(WOLFE_ERROR_UNSUPPORTED,
                    "LIBSVM's format cannot hold scaling, so svm-predict would use unscaled rows; "
                    "use the native format, or save the range file, scale the data with `svm-scale "
                    "-r` and train on that with scale none");
    if (model->options.kernel == WOLFE_CALLBACK)
        return FAIL(WOLFE_ERROR_UNSUPPORTED,
                    "LIBSVM's format has no callback kernel; use the native format");
    if (has_class_names(model->schema) || wolfe_has_text_features(model->schema) ||
        imputes(model->schema))
        return FAIL(WOLFE_ERROR_UNSUPPORTED,
                    "LIBSVM's format cannot hold a table's class names, categories or imputed "
                    "values; use the native format");
    if (is_one_vs_rest(model))
        return FAIL(WOLFE_ERROR_UNSUPPORTED,
                    "LIBSVM's format has a machine for each pair of classes, and cannot hold a "
                    "one-vs-rest model; use the native format, or train with multiclass ovo");
    for (int64_t c = 0; c < model->class_count; c++)
        if (!is_whole_within(model->classes[c], INT32_MIN, INT32_MAX))
            return FAIL(WOLFE_ERROR_UNSUPPORTED,
                        "LIBSVM's format needs labels that are 32-bit integers, and %.15g is not "
                        "one; use the native format",
                        model->classes[c]);
    return WOLFE_OK;
}

/* Sets the labels and class sizes, and gives each support vector its place. */
static wolfe_status group_by_class(const wolfe_model *model, arena *owner, int32_t *place,
                                   wolfe_arrays *arrays) {
    int32_t *labels = NEW(owner, int32_t, model->class_count);
    int32_t *sizes = NEW_ZEROS(owner, int32_t, arrays->class_count);
    int32_t *next = NEW_ZEROS(owner, int32_t, arrays->class_count);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t row = 0; row < model->support.rows; row++)
        sizes[model->support_class[row]]++;
    for (int64_t c = 0; c < model->class_count; c++) {
        labels[c] = (int32_t)model->classes[c];
        next[c] = c > 0 ? next[c - 1] + sizes[c - 1] : 0;
    }
    for (int64_t row = 0; row < model->support.rows; row++)
        place[row] = next[model->support_class[row]]++;
    if (model->class_count > 0) {
        arrays->labels = labels;
        arrays->class_sizes = sizes;
    }
    return WOLFE_OK;
}

/* Row 0 of a model numbered from 0 shows that index even at zero, so a reader learns of it. */
static wolfe_node *copy_vector(const wolfe_matrix *support, int64_t row, wolfe_node *next) {
    const matrix_row entries = row_of(support, row);
    if (row == 0 && first_index(support) == 0 &&
        (entries.count == 0 || entry_column(entries, 0) > 0 || entry_value(entries, 0) == 0))
        *next++ = (wolfe_node){0, 0};
    for (int64_t k = 0; k < entries.count; k++)
        if (entry_value(entries, k) != 0)
            *next++ = (wolfe_node){(int32_t)(entry_column(entries, k) + first_index(support)),
                                   entry_value(entries, k)};
    *next++ = (wolfe_node){-1, 0};
    return next;
}

static wolfe_status copy_vectors(const wolfe_model *model, const int32_t *place, arena *owner,
                                 wolfe_arrays *arrays) {
    const int64_t count = model->support.rows;
    wolfe_node *next = NEW(owner, wolfe_node, stored_entries(&model->support) + count + 1);
    const wolfe_node **vectors = NEW(owner, const wolfe_node *, count);
    int64_t *rows = model->support_rows ? NEW(owner, int64_t, count) : NULL;
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t row = 0; row < count; row++) {
        vectors[place[row]] = next;
        next = copy_vector(&model->support, row, next);
        if (rows)
            rows[place[row]] = model->support_rows[row];
    }
    arrays->vectors = vectors;
    arrays->support_rows = rows;
    return WOLFE_OK;
}

/* A vector has one coefficient for each other class, in order; without classes, just one. */
static wolfe_status copy_machines(const wolfe_model *model, const int32_t *place, arena *owner,
                                  wolfe_arrays *arrays) {
    const int64_t count = model->support.rows, width = arrays->class_count - 1;
    double *table = NEW_ZEROS(owner, double, (width * count));
    const double **coefficients = NEW(owner, const double *, width);
    double *rho = NEW(owner, double, model->machine_count);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < width; k++)
        coefficients[k] = table + k * count;
    for (int64_t m = 0; m < model->machine_count; m++) {
        const machine *function = &model->machines[m];
        const int64_t both =
            function->negative == THE_REST ? 1 : function->negative + function->positive;
        rho[m] = -libsvm_sign(function) * function->bias;
        for (int64_t t = 0; t < function->term_count; t++) {
            const int64_t row = function->support[t], own = model->support_class[row];
            const int64_t other = both - own;
            table[(other - (other > own)) * count + place[row]] =
                libsvm_sign(function) * function->coefficient[t];
        }
    }
    arrays->coefficients = coefficients;
    arrays->rho = rho;
    return WOLFE_OK;
}

static wolfe_status copy_probabilities(const wolfe_model *model, arena *owner,
                                       wolfe_arrays *arrays) {
    const int64_t count = model->machine_count;
    double *values = NEW(owner, double, larger(2 * count, DENSITY_MARKS));
    if (!values)
        return WOLFE_ERROR_MEMORY;
    if (is_regression(&model->options)) {
        *values = model->laplace_scale;
        arrays->prob_a = values;
    } else if (model->options.formulation == WOLFE_ONE_CLASS) {
        arrays->density_marks = memcpy(values, model->density_marks, sizeof model->density_marks);
    } else {
        for (int64_t m = 0; m < count; m++) {
            values[m] = -model->machines[m].slope;
            values[count + m] = -libsvm_sign(&model->machines[m]) * model->machines[m].intercept;
        }
        arrays->prob_a = values;
        arrays->prob_b = values + count;
    }
    return WOLFE_OK;
}

wolfe_status wolfe_make_libsvm_arrays(const wolfe_model *model, arena *owner,
                                      wolfe_arrays *arrays) {
    TRY(check_expressible(model));
    const wolfe_options *options = &model->options;
    *arrays = (wolfe_arrays){.formulation = (int32_t)options->formulation,
                             .kernel = (int32_t)options->kernel,
                             .degree = (int32_t)options->degree,
                             .gamma = options->gamma,
                             .coef0 = options->coef0,
                             .class_count = model->class_count ? (int32_t)model->class_count : 2,
                             .support_count = (int32_t)model->support.rows};
    int32_t *place = NEW(owner, int32_t, model->support.rows);
    if (!place)
        return WOLFE_ERROR_MEMORY;
    TRY(group_by_class(model, owner, place, arrays));
    TRY(copy_vectors(model, place, owner, arrays));
    TRY(copy_machines(model, place, owner, arrays));
    return options->probability ? copy_probabilities(model, owner, arrays) : WOLFE_OK;
}
