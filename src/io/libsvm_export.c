/* Writing a model in LIBSVM's format, with all 17 digits of every number. */
#include "base/arithmetic.h"
#include "io/classes.h"
#include "io/libsvm_model.h"

#include <inttypes.h>
#include <math.h>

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

static void write_kernel(const wolfe_options *options, output *sink) {
    wolfe_output_print(sink, "kernel_type %s\n", libsvm_kernel_name(options->kernel));
    if (libsvm_needs(options->kernel, WOLFE_OPTION_DEGREE))
        wolfe_output_print(sink, "degree %" PRId64 "\n", options->degree);
    if (libsvm_needs(options->kernel, WOLFE_OPTION_GAMMA))
        wolfe_output_print(sink, "gamma %.17g\n", options->gamma);
    if (libsvm_needs(options->kernel, WOLFE_OPTION_COEF0))
        wolfe_output_print(sink, "coef0 %.17g\n", options->coef0);
}

static int64_t class_size(const wolfe_model *model, int64_t class_number) {
    int64_t count = 0;
    for (int64_t row = 0; row < model->support.rows; row++)
        count += model->support_class[row] == class_number;
    return count;
}

static void write_probabilities(const wolfe_model *model, output *sink) {
    if (is_regression(&model->options)) {
        wolfe_output_print(sink, "\nprobA %.17g", model->laplace_scale);
    } else if (model->options.formulation == WOLFE_ONE_CLASS) {
        wolfe_output_print(sink, "\nprob_density_marks");
        for (int k = 0; k < DENSITY_MARKS; k++)
            wolfe_output_print(sink, " %.17g", model->density_marks[k]);
    } else {
        wolfe_output_print(sink, "\nprobA");
        for (int64_t m = 0; m < model->machine_count; m++)
            wolfe_output_print(sink, " %.17g", -model->machines[m].slope);
        wolfe_output_print(sink, "\nprobB");
        for (int64_t m = 0; m < model->machine_count; m++)
            wolfe_output_print(sink, " %.17g",
                               -libsvm_sign(&model->machines[m]) * model->machines[m].intercept);
    }
}

static void write_header(const wolfe_model *model, output *sink) {
    wolfe_output_print(sink, "svm_type %s\n", libsvm_formulation_name(model->options.formulation));
    write_kernel(&model->options, sink);
    wolfe_output_print(sink, "nr_class %" PRId64 "\ntotal_sv %" PRId64 "\nrho",
                       model->class_count > 0 ? model->class_count : 2, model->support.rows);
    for (int64_t m = 0; m < model->machine_count; m++)
        wolfe_output_print(sink, " %.17g",
                           -libsvm_sign(&model->machines[m]) * model->machines[m].bias);
    if (model->class_count > 0)
        wolfe_output_print(sink, "\nlabel");
    for (int64_t c = 0; c < model->class_count; c++)
        wolfe_output_print(sink, " %d", (int)model->classes[c]);
    if (model->options.probability)
        write_probabilities(model, sink);
    if (model->class_count > 0)
        wolfe_output_print(sink, "\nnr_sv");
    for (int64_t c = 0; c < model->class_count; c++)
        wolfe_output_print(sink, " %" PRId64, class_size(model, c));
    wolfe_output_print(sink, "\nSV\n");
}

/* The coefficient of a support vector in a machine, by binary search; 0 if it has no term. */
static double coefficient_of(const machine *function, int64_t row) {
    int64_t low = 0, high = function->term_count;
    while (low < high) {
        const int64_t middle = (low + high) / 2;
        if (function->support[middle] == row)
            return libsvm_sign(function) * function->coefficient[middle];
        if (function->support[middle] < row)
            low = middle + 1;
        else
            high = middle;
    }
    return 0;
}

/* One coefficient for each other class, in order; without classes, just one. */
static void write_coefficients(const wolfe_model *model, int64_t row, output *sink) {
    if (model->class_count == 0)
        wolfe_output_print(sink, "%.17g ", coefficient_of(model->machines, row));
    const int64_t own = model->support_class[row];
    for (int64_t other = 0; other < model->class_count; other++)
        if (other != own)
            wolfe_output_print(sink, "%.17g ",
                               coefficient_of(machine_between(model, own, other), row));
}

/* Row 0 of a model numbered from 0 shows that index even at zero, so a reader learns of it. */
static void write_pairs(const wolfe_matrix *support, int64_t row, output *sink) {
    const matrix_row entries = row_of(support, row);
    if (row == 0 && first_index(support) == 0 &&
        (entries.count == 0 || entry_column(entries, 0) > 0 || entry_value(entries, 0) == 0))
        wolfe_output_print(sink, "0:0 ");
    for (int64_t k = 0; k < entries.count; k++)
        if (entry_value(entries, k) != 0)
            wolfe_output_print(sink, "%" PRId64 ":%.17g ",
                               entry_column(entries, k) + first_index(support),
                               entry_value(entries, k));
}

wolfe_status wolfe_write_libsvm_model(const wolfe_model *model, output *sink) {
    TRY(check_expressible(model));
    write_header(model, sink);
    for (int64_t c = 0; c < larger(model->class_count, 1); c++)
        for (int64_t row = 0; row < model->support.rows; row++)
            if (model->support_class[row] == c) {
                write_coefficients(model, row, sink);
                write_pairs(&model->support, row, sink);
                wolfe_output_print(sink, "\n");
            }
    return WOLFE_OK;
}
