/* The sections of the native model format, as docs/formats.md specifies them. */
#include "io/native_sections.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "io/classes.h"
#include "io/native_schema.h"
#include "io/ranges.h"

#include <inttypes.h>
#include <string.h>

/* ---- options --------------------------------------------------------------------------------- */

static void write_options(const wolfe_model *model, encoder *to) {
    for (int key = 1; key <= wolfe_option_count(); key++) {
        const option_entry *entry = wolfe_option_entry(key);
        if (entry->defines_model) {
            put_integer(to, key);
            wolfe_put(to, (const char *)&model->options + entry->offset, 1, WORD);
        }
    }
}

static wolfe_status read_option(decoder *from, int64_t key, wolfe_options *options) {
    const option_entry *entry = wolfe_option_entry(key);
    if (!entry)
        return FAIL(WOLFE_ERROR_UNSUPPORTED,
                    "option %" PRId64 " is unknown: the model needs a newer Wolfe", key);
    if (!entry->defines_model)
        return FAIL(WOLFE_ERROR_FORMAT, "%s is not an option of a model", entry->name);
    void *value = NULL;
    TRY(wolfe_take(from, entry->name, 1, WORD, &value));
    if (entry->choices && (double)*(const int64_t *)value > entry->high)
        return FAIL(WOLFE_ERROR_UNSUPPORTED,
                    "%s %" PRId64 " is unknown: the model needs a newer Wolfe", entry->name,
                    *(const int64_t *)value);
    const wolfe_status status =
        entry->type == OPTION_REAL
            ? wolfe_options_set_real(options, (wolfe_option)key, *(const double *)value)
            : wolfe_options_set_int(options, (wolfe_option)key, *(const int64_t *)value);
    return status == WOLFE_OK ? WOLFE_OK : WOLFE_ERROR_FORMAT;
}

static wolfe_status read_options(decoder *from, wolfe_model *model) {
    for (int64_t key = 0; from->left > 0;) {
        TRY(wolfe_take_integer(from, "an option's key", key + 1, INT32_MAX, &key));
        TRY(read_option(from, key, &model->options));
    }
    return WOLFE_OK;
}

/* ---- vectors --------------------------------------------------------------------------------- */

static void write_vectors(const wolfe_model *model, encoder *to) {
    const wolfe_matrix *support = &model->support;
    put_integer(to, support->rows);
    put_integer(to, support->columns);
    put_integer(to, support->numbering);
    put_integer(to, is_sparse(support));
    if (is_sparse(support)) {
        PUT(to, support->offsets, support->rows + 1);
        PUT(to, support->indices, stored_entries(support));
        wolfe_put_padding(to);
    }
    PUT(to, (const double *)support->values, stored_entries(support));
}

static wolfe_status read_structure(decoder *from, wolfe_matrix *support) {
    void *offsets = NULL, *indices = NULL;
    TRY(wolfe_take(from, "the offsets", support->rows + 1, sizeof(int64_t), &offsets));
    support->offsets = offsets;
    if (support->offsets[0] != 0 || support->offsets[support->rows] < 0)
        return FAIL(WOLFE_ERROR_FORMAT, "the offsets do not rise from 0");
    TRY(wolfe_take(from, "the indices", stored_entries(support), sizeof(int32_t), &indices));
    support->indices = indices;
    return WOLFE_OK;
}

static wolfe_status read_vectors(decoder *from, wolfe_model *model) {
    wolfe_matrix *support = &model->support;
    int64_t numbered = 0, sparse = 0;
    TRY(wolfe_take_integer(from, "the row count", 0, MAX_ROWS, &support->rows));
    TRY(wolfe_take_integer(from, "the column count", 0, MAX_COLUMNS, &support->columns));
    TRY(wolfe_take_integer(from, "the numbering", 0, NUMBERED_FROM_1, &numbered));
    TRY(wolfe_take_integer(from, "the layout", 0, 1, &sparse));
    if (sparse)
        TRY(read_structure(from, support));
    double *values = NULL;
    TRY(wolfe_take_reals(from, "the values", stored_entries(support), &values));
    support->values = values;
    support->scalar = WOLFE_DOUBLE;
    support->row_stride = support->columns;
    support->column_stride = 1;
    support->numbering = (numbering)numbered;
    return !sparse || wolfe_matrix_check_structure(support) == WOLFE_OK ? WOLFE_OK
                                                                        : WOLFE_ERROR_FORMAT;
}

/* ---- classes --------------------------------------------------------------------------------- */

static void write_classes(const wolfe_model *model, encoder *to) {
    put_integer(to, model->class_count);
    PUT(to, model->classes, model->class_count);
    PUT(to, model->support_class, model->support.rows);
    wolfe_put_padding(to);
}

static wolfe_status read_classes(decoder *from, wolfe_model *model) {
    const bool has_classes = is_classification(&model->options);
    TRY(wolfe_take_integer(from, "the class count", has_classes, has_classes ? MAX_CLASSES : 0,
                           &model->class_count));
    TRY(wolfe_take_reals(from, "the labels", model->class_count, &model->classes));
    TRY(check_labels_differ(model->classes, model->class_count));
    model->classes = has_classes ? model->classes : NULL;
    void *members = NULL;
    TRY(wolfe_take(from, "the vectors' classes", model->support.rows, sizeof(int32_t), &members));
    model->support_class = members;
    for (int64_t row = 0; row < model->support.rows; row++)
        if (model->support_class[row] < 0 ||
            model->support_class[row] >= larger(model->class_count, 1))
            return FAIL(WOLFE_ERROR_FORMAT, "support vector %" PRId64 " is in no class", row);
    return WOLFE_OK;
}

/* ---- weights --------------------------------------------------------------------------------- */

static bool has_class_weights(const wolfe_model *model) {
    return model->options.weighted_classes.count > 0;
}

static void write_weights(const wolfe_model *model, encoder *to) {
    const class_weights *given = &model->options.weighted_classes;
    put_integer(to, given->count);
    PUT(to, given->labels, given->count);
    PUT(to, given->weights, given->count);
}

static wolfe_status read_weights(decoder *from, wolfe_model *model) {
    if (!is_classification(&model->options))
        return FAIL(WOLFE_ERROR_FORMAT, "only a classifier has class weights");
    class_weights *given = &model->options.weighted_classes;
    TRY(wolfe_take_integer(from, "the weight count", 1, MAX_CLASSES, &given->count));
    TRY(wolfe_take_reals(from, "the labels", given->count, &given->labels));
    TRY(wolfe_take_reals(from, "the weights", given->count, &given->weights));
    for (int64_t k = 0; k < given->count; k++)
        if (given->weights[k] < 0)
            return FAIL(WOLFE_ERROR_FORMAT, "weight %" PRId64 " is below 0", k);
    return check_labels_differ(given->labels, given->count);
}

/* ---- machines -------------------------------------------------------------------------------- */

static void write_machines(const wolfe_model *model, encoder *to) {
    for (int64_t m = 0; m < model->machine_count; m++) {
        const machine *function = &model->machines[m];
        put_integer(to, function->term_count);
        PUT(to, &function->bias, 1);
        PUT(to, function->coefficient, function->term_count);
        PUT(to, function->support, function->term_count);
        wolfe_put_padding(to);
    }
}

static wolfe_status check_term(const wolfe_model *model, const machine *function, int64_t term) {
    const int32_t row = function->support[term];
    if (row <= (term > 0 ? function->support[term - 1] : -1) || row >= model->support.rows)
        return FAIL(WOLFE_ERROR_FORMAT, "support vector %d is out of order or absent", row);
    if (function->negative != THE_REST && model->support_class[row] != function->negative &&
        model->support_class[row] != function->positive)
        return FAIL(WOLFE_ERROR_FORMAT, "support vector %d is in neither of its classes", row);
    if (function->coefficient[term] == 0)
        return FAIL(WOLFE_ERROR_FORMAT, "support vector %d has a coefficient of 0", row);
    return WOLFE_OK;
}

static wolfe_status read_machine(decoder *from, const wolfe_model *model, machine *function) {
    double *bias = NULL;
    void *support = NULL;
    TRY(wolfe_take_integer(from, "the term count", 0, model->support.rows, &function->term_count));
    TRY(wolfe_take_reals(from, "the bias", 1, &bias));
    TRY(wolfe_take_reals(from, "the coefficients", function->term_count, &function->coefficient));
    TRY(wolfe_take(from, "the support vectors", function->term_count, sizeof(int32_t), &support));
    function->bias = *bias;
    function->support = support;
    for (int64_t term = 0; term < function->term_count; term++)
        TRY(check_term(model, function, term));
    return WOLFE_OK;
}

static wolfe_status read_machines(decoder *from, wolfe_model *model) {
    /* Each machine takes two words or more, so the file's size bounds their allocation. */
    if (!is_one_vs_rest(model) && pair_count(model->class_count) > from->left / WORD / 2)
        return FAIL(WOLFE_ERROR_FORMAT, "too few bytes for the pairs of %" PRId64 " classes",
                    model->class_count);
    TRY(wolfe_model_make_machines(model));
    for (int64_t m = 0; m < model->machine_count; m++)
        if (read_machine(from, model, &model->machines[m]) != WOLFE_OK)
            return FAIL(WOLFE_ERROR_FORMAT, "machine %" PRId64 ": %s", m, wolfe_last_error());
    return WOLFE_OK;
}

/* ---- odds ------------------------------------------------------------------------------------ */

static bool has_probabilities(const wolfe_model *model) {
    return model->options.probability;
}

static void write_odds(const wolfe_model *model, encoder *to) {
    if (is_regression(&model->options))
        PUT(to, &model->laplace_scale, 1);
    else if (model->options.formulation == WOLFE_ONE_CLASS)
        PUT(to, model->density_marks, DENSITY_MARKS);
    else
        for (const machine *m = model->machines; m < model->machines + model->machine_count; m++) {
            PUT(to, &m->slope, 1);
            PUT(to, &m->intercept, 1);
        }
}

static wolfe_status read_odds(decoder *from, wolfe_model *model) {
    if (!has_probabilities(model))
        return FAIL(WOLFE_ERROR_FORMAT, "the model's option probability is off");
    double *values = NULL;
    if (is_regression(&model->options)) {
        TRY(wolfe_take_reals(from, "the Laplace scale", 1, &values));
        model->laplace_scale = *values;
        return check_laplace_scale(*values);
    }
    if (model->options.formulation == WOLFE_ONE_CLASS) {
        TRY(wolfe_take_reals(from, "the density marks", DENSITY_MARKS, &values));
        memcpy(model->density_marks, values, sizeof model->density_marks);
        return check_density_marks(values);
    }
    TRY(wolfe_take_reals(from, "the sigmoids", 2 * model->machine_count, &values));
    for (int64_t m = 0; m < model->machine_count; m++) {
        model->machines[m].slope = values[2 * m];
        model->machines[m].intercept = values[2 * m + 1];
    }
    return WOLFE_OK;
}

/* ---- training -------------------------------------------------------------------------------- */

static bool has_record(const wolfe_model *model) {
    return model->support_rows != NULL;
}

static void write_training(const wolfe_model *model, encoder *to) {
    put_integer(to, model->record.converged);
    put_integer(to, model->record.iterations);
    PUT(to, &model->record.kkt_violation, 1);
    PUT(to, &model->record.dual_objective, 1);
    PUT(to, model->support_rows, model->support.rows);
}

static wolfe_status read_training(decoder *from, wolfe_model *model) {
    int64_t converged = 0, iterations = 0;
    void *gap = NULL, *objective = NULL, *rows = NULL;
    TRY(wolfe_take_integer(from, "the convergence flag", 0, 1, &converged));
    TRY(wolfe_take_integer(from, "the iteration count", 0, INT64_MAX, &iterations));
    /* These two are only reported, and are NaN after a run that had no time to find them. */
    TRY(wolfe_take(from, "the KKT gap", 1, sizeof(double), &gap));
    TRY(wolfe_take(from, "the dual objective", 1, sizeof(double), &objective));
    TRY(wolfe_take(from, "the training rows", model->support.rows, sizeof(int64_t), &rows));
    model->record = (training_record){.converged = converged,
                                      .kkt_violation = *(const double *)gap,
                                      .dual_objective = *(const double *)objective,
                                      .iterations = iterations};
    model->support_rows = rows;
    for (int64_t i = 0, previous = -1; i < model->support.rows; i++) {
        if (model->support_rows[i] <= previous || model->support_rows[i] >= MAX_ROWS)
            return FAIL(WOLFE_ERROR_FORMAT, "training row %" PRId64 " is out of order or range",
                        model->support_rows[i]);
        previous = model->support_rows[i];
    }
    return WOLFE_OK;
}

static bool has_schema(const wolfe_model *model) {
    return model->schema != NULL;
}

const section *wolfe_native_sections(void) {
    static const section SECTIONS[] = {
        {"options", write_options, read_options, NULL},
        {"scaling", wolfe_write_scaling, wolfe_read_scaling, is_scaled},
        {"vectors", write_vectors, read_vectors, NULL},
        {"classes", write_classes, read_classes, NULL},
        {"weights", write_weights, read_weights, has_class_weights},
        {"machines", write_machines, read_machines, NULL},
        {"odds", write_odds, read_odds, has_probabilities},
        {"training", write_training, read_training, has_record},
        {"schema", wolfe_write_schema, wolfe_read_schema, has_schema},
        {"", NULL, NULL, NULL},
    };
    return SECTIONS;
}
