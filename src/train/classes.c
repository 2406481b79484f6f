/* Finding the classes of a problem, and their weights. */
#include "train/classes.h"

#include "base/arithmetic.h"
#include "base/sorted.h"
#include "base/status.h"
#include "model/model.h"

#include <inttypes.h>
#include <math.h>

enum { LABELS_LISTED = 20 };

/* Measurements, not names: many fractions, or hardly a label that repeats. */
static bool looks_continuous(const class_table *classes, int64_t rows) {
    bool fractions = false;
    for (int64_t k = 0; k < classes->count; k++)
        fractions |= classes->labels[k] != floor(classes->labels[k]);
    const bool seldom_repeated = 2 * classes->count > rows;
    return fractions ? classes->count > (seldom_repeated ? 10 : 100)
                     : classes->count > 100 && seldom_repeated;
}

int64_t wolfe_class_number(const class_table *classes, double label) {
    const int64_t at = sorted_position(classes->labels, classes->count, label);
    return at < classes->count && classes->labels[at] == label ? at : -1;
}

static double given_weight(const wolfe_options *options, double label) {
    const class_weights *given = &options->weighted_classes;
    for (int64_t k = 0; k < given->count; k++)
        if (given->labels[k] == label)
            return given->weights[k];
    return 1;
}

static wolfe_status collect_labels(const wolfe_problem *problem, const wolfe_options *options,
                                   arena *owner, class_table *classes) {
    for (int64_t i = 0; i < problem->matrix.rows && classes->count <= MAX_CLASSES; i++) {
        const double label = problem->labels[i] + 0.0; /* -0 becomes 0 */
        if (wolfe_class_number(classes, label) < 0 && sample_weight(problem, i) > 0 &&
            given_weight(options, label) > 0)
            insert_sorted(classes->labels, &classes->count, label);
    }
    gathered all;
    TRY(wolfe_team_gather(ranks_of(&problem->matrix), classes->labels, classes->count,
                          sizeof(double), EVERY_RANK, owner, NULL, &all));
    for (int64_t k = 0; k < all.count && classes->count <= MAX_CLASSES; k++)
        insert_sorted(classes->labels, &classes->count, ((const double *)all.items)[k]);
    return WOLFE_OK;
}

static wolfe_status check_weighted_labels(const wolfe_problem *problem,
                                          const wolfe_options *options,
                                          const class_table *classes) {
    for (int64_t k = 0; k < options->weighted_classes.count; k++) {
        const double label = options->weighted_classes.labels[k];
        bool present = wolfe_class_number(classes, label) >= 0;
        for (int64_t i = 0; !present && i < problem->matrix.rows; i++)
            present = problem->labels[i] == label;
        if (team_any(ranks_of(&problem->matrix), present))
            continue;
        wolfe_set_message("there is a class weight for %s, but the labels are ",
                          wolfe_label_text(classes->schema, label).text);
        for (int64_t c = 0; c < smaller(classes->count, LABELS_LISTED); c++)
            wolfe_set_message("%s%s%s", wolfe_last_error(), c > 0 ? ", " : "",
                              wolfe_label_text(classes->schema, classes->labels[c]).text);
        return FAIL(WOLFE_ERROR_DATA, "%s%s", wolfe_last_error(),
                    classes->count > LABELS_LISTED ? " ..." : "");
    }
    return WOLFE_OK;
}

static wolfe_status check_classes(const class_table *classes, int64_t rows) {
    if (classes->count == 0)
        return FAIL(WOLFE_ERROR_DATA, "every class has a weight of 0");
    if (classes->count == 1)
        return FAIL(WOLFE_ERROR_DATA,
                    "there is only one class, %s; a classifier needs at least two",
                    wolfe_label_text(classes->schema, classes->labels[0]).text);
    if (has_class_names(classes->schema) &&
        (classes->count > MAX_CLASSES || looks_continuous(classes, rows)))
        return FAIL(WOLFE_ERROR_DATA,
                    "the target %s has %" PRId64 " different texts in %" PRId64
                    " rows, too many to be classes; choose another with --target",
                    wolfe_quote_text(classes->schema->target->name).text,
                    classes->schema->target->category_count, rows);
    if (classes->count > MAX_CLASSES)
        return FAIL(WOLFE_ERROR_DATA,
                    "there are more than %d different labels, the limit on classes; a continuous "
                    "target calls for regression (formulation epsilon-svr)",
                    MAX_CLASSES);
    if (looks_continuous(classes, rows))
        return FAIL(WOLFE_ERROR_DATA,
                    "%" PRId64 " different labels in %" PRId64 " rows look like a continuous "
                    "target, which calls for regression (formulation epsilon-svr)",
                    classes->count, rows);
    return WOLFE_OK;
}

wolfe_status wolfe_check_labels(const wolfe_problem *problem, const wolfe_options *options) {
    if (!is_classification(options) && (options->balanced || options->weighted_classes.count > 0))
        return FAIL(WOLFE_ERROR_ARGUMENT, "class weights need a classifier: c-svc or nu-svc");
    if (options->formulation == WOLFE_ONE_CLASS)
        return WOLFE_OK;
    if (!problem->labels)
        return FAIL(WOLFE_ERROR_DATA, "the data has no labels");
    if (is_regression(options) && has_class_names(problem->schema))
        return FAIL(WOLFE_ERROR_DATA, "regression needs numbers, and the target %s holds text",
                    wolfe_quote_text(problem->schema->target->name).text);
    for (int64_t i = 0; problem->schema && i < problem->matrix.rows; i++)
        if (isnan(problem->labels[i]))
            return FAIL(WOLFE_ERROR_DATA, "row %" PRId64 " has no label",
                        row_number(&problem->matrix, i));
    return WOLFE_OK;
}

static wolfe_status check_problem(const wolfe_problem *problem, const wolfe_options *options) {
    if (rows_in_all(&problem->matrix) == 0)
        return FAIL(WOLFE_ERROR_DATA, "the training data is empty: it has no rows");
    TRY(wolfe_check_labels(problem, options));
    bool has_weight = false;
    for (int64_t i = 0; i < problem->matrix.rows && !has_weight; i++)
        has_weight = sample_weight(problem, i) > 0;
    return team_any(ranks_of(&problem->matrix), has_weight)
               ? WOLFE_OK
               : FAIL(WOLFE_ERROR_DATA, "every row has a weight of 0");
}

wolfe_status wolfe_find_classes(const wolfe_problem *problem, const wolfe_options *options,
                                arena *owner, class_table *classes) {
    TRY(check_problem(problem, options));
    const int64_t rows = problem->matrix.rows, all_rows = rows_in_all(&problem->matrix);
    *classes = (class_table){!is_classification(options),
                             NEW_ZEROS(owner, double, smaller(all_rows, MAX_CLASSES) + 1),
                             NEW_ZEROS(owner, int32_t, rows), problem->schema};
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    if (!is_classification(options))
        return WOLFE_OK;
    TRY(collect_labels(problem, options, owner, classes));
    TRY(check_classes(classes, all_rows));
    TRY(check_weighted_labels(problem, options, classes));
    for (int64_t i = 0; i < rows; i++)
        classes->class_of[i] = (int32_t)larger(wolfe_class_number(classes, problem->labels[i]), 0);
    return WOLFE_OK;
}

wolfe_status wolfe_weigh_rows(const wolfe_problem *problem, const wolfe_options *options,
                              const class_table *classes, arena *owner, const double **weights) {
    *weights = problem->weights;
    if (!options->balanced && options->weighted_classes.count == 0)
        return WOLFE_OK;
    const int64_t rows = problem->matrix.rows;
    double *product = NEW(owner, double, rows), *factor = NEW_ZEROS(owner, double, classes->count);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    double total = 0, present = 0;
    for (int64_t i = 0; i < rows; i++) {
        const int32_t k = classes->class_of[i];
        product[i] = problem->labels[i] == classes->labels[k] ? sample_weight(problem, i) : 0;
        factor[k] += product[i];
        total += product[i];
    }
    team *ranks = ranks_of(&problem->matrix);
    total = team_sum(ranks, total);
    wolfe_team_reduce(ranks, REDUCE_SUM, factor, classes->count, 1);
    for (int64_t k = 0; k < classes->count; k++)
        present += factor[k] > 0;
    /* Balanced classes have equal totals, and the whole keeps its own. */
    for (int64_t k = 0; k < classes->count; k++)
        factor[k] = given_weight(options, classes->labels[k]) *
                    (options->balanced && factor[k] > 0 ? total / (present * factor[k]) : 1);
    total = 0;
    for (int64_t i = 0; i < rows; i++) {
        product[i] *= factor[classes->class_of[i]];
        total += product[i];
    }
    if (!isfinite(team_sum(ranks, total)))
        return FAIL(WOLFE_ERROR_OVERFLOW, "overflow: with the class weights, the rows' weights "
                                          "sum beyond double precision; scale them down");
    *weights = product;
    return WOLFE_OK;
}
