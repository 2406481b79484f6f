/* Starting a machine from an earlier model's. */
#include "train/warm_start.h"

#include "base/status.h"

#include <math.h>

static int64_t class_in(const wolfe_model *model, double label) {
    for (int64_t k = 0; k < model->class_count; k++)
        if (model->classes[k] == label)
            return k;
    return -1;
}

static const machine *same_machine(const wolfe_model *earlier, const class_table *classes,
                                   const machine *sides) {
    if (earlier->class_count == 0)
        return earlier->machines;
    const int64_t positive = class_in(earlier, classes->labels[sides->positive]);
    if (positive < 0 || is_one_vs_rest(earlier) != (sides->negative == THE_REST))
        return NULL;
    if (sides->negative == THE_REST)
        return &earlier->machines[positive];
    const int64_t negative = class_in(earlier, classes->labels[sides->negative]);
    return negative < 0 ? NULL : machine_between(earlier, negative, positive);
}

/* The machine's coefficient for a training row. With no `support_rows`, its terms name those. */
static double coefficient_of(const int64_t *support_rows, const machine *terms, int64_t row) {
    int64_t low = 0, high = terms->term_count;
    while (low < high) {
        const int64_t middle = (low + high) / 2, found = support_rows
                                                             ? support_rows[terms->support[middle]]
                                                             : terms->support[middle];
        if (found == row)
            return terms->coefficient[middle];
        if (found < row)
            low = middle + 1;
        else
            high = middle;
    }
    return 0;
}

/* Returns the largest |beta| per unit of weight. */
static double take_terms(machine_task *task, const int64_t *support_rows, const machine *terms) {
    const training_set *set = task->set;
    double cost = 0;
    for (int64_t i = 0; terms && i < task->qp.count; i++) {
        const int32_t member = task->qp.row[i];
        double beta = 0;
        for (int32_t row = task->point[member]; row >= 0; row = set->distinct.next[row])
            beta += coefficient_of(support_rows, terms,
                                   set->numbers ? set->numbers[row]
                                                : row_number(rows_of_set(set), row));
        task->qp.beta[i] = beta * side_of(task, i) > 0 ? beta : 0;
        cost = fmax(cost, fabs(task->qp.beta[i]) / task->weight[member]);
    }
    return team_maximum(task->qp.ranks, cost);
}

void wolfe_resume_task(machine_task *task, const machine *terms) {
    take_terms(task, NULL, terms);
}

wolfe_status wolfe_warm_start(machine_task *task, const machine *sides,
                              const wolfe_model *earlier) {
    const training_set *set = task->set;
    if (!earlier->support_rows)
        return FAIL(WOLFE_ERROR_ARGUMENT, "a warm start needs a native model: one in LIBSVM's "
                                          "format does not say which rows its vectors were");
    if (earlier->options.formulation != set->options.formulation)
        return FAIL(WOLFE_ERROR_ARGUMENT, "a warm start needs a model of the same formulation");
    const double cost =
        take_terms(task, earlier->support_rows, same_machine(earlier, &set->classes, sides));
    /* With the mean of the slacks, the earlier bound shows only in the alphas that reached it. */
    task->cost = leaders_value(
        task->qp.ranks, earlier->options.slack == WOLFE_SLACK_SUM ? earlier->options.cost : cost);
    return WOLFE_OK;
}
