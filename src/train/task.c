/* Between a machine's rows and the variables of its dual problem. */
#include "train/task.h"

#include "base/arithmetic.h"
#include "base/status.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct term {
    int32_t row;
    double coefficient;
} term;

static void add_class(machine_task *task, int64_t k) {
    const distinct_rows *distinct = &task->set->distinct;
    for (int64_t at = distinct->class_start[k]; at < distinct->class_start[k + 1]; at++) {
        task->point[task->member_count] = distinct->first[at];
        task->weight[task->member_count++] = distinct->weight[distinct->first[at]];
    }
}

wolfe_status wolfe_task_open(machine_task *task, const training_set *set, kernel_cache *kernel,
                             const machine *sides) {
    const int64_t members = wolfe_member_count(set, sides);
    const bool two_sided = is_regression(&set->options);
    const int64_t count = two_sided ? 2 * members : members;
    if (count > INT32_MAX)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "regression takes at most 2^30 - 1 distinct rows");
    *task = (machine_task){.set = set, .kernel = kernel, .radius = NAN, .scale = 1};
    arena *memory = &task->memory;
    task->point = NEW(memory, int32_t, members);
    task->weight = NEW(memory, double, members);
    task->known =
        (known_product){NEW_ZEROS(memory, double, count), NEW_ZEROS(memory, double, count),
                        NEW_ZEROS(memory, double, count), 0};
    TRY(wolfe_qp_allocate(memory, count, &task->qp));

    if (sides->negative != THE_REST)
        add_class(task, sides->negative);
    for (int64_t k = 0; sides->negative == THE_REST && k < set->classes.count; k++)
        if (k != sides->positive)
            add_class(task, k);
    task->first_positive = two_sided ? members : task->member_count;
    add_class(task, sides->positive);
    for (int64_t i = 0; i < count; i++) {
        task->qp.row[i] = (int32_t)(i < members ? i : i - members);
        task->qp.beta[i] = 0;
    }
    return WOLFE_OK;
}

double wolfe_side_weight(const machine_task *task, int side) {
    const int64_t end = side < 0 ? task->first_positive : task->qp.count;
    double sum = 0;
    for (int64_t i = side < 0 ? 0 : task->first_positive; i < end; i++)
        sum += task->weight[task->qp.row[i]];
    return sum;
}

void wolfe_task_rescale(machine_task *task, double factor) {
    for (int64_t i = 0; i < task->qp.count; i++) {
        task->qp.beta[i] *= factor;
        task->known.beta[i] *= factor;
        task->known.product[i] *= factor;
        /* The product is no longer one that an audit computed. */
        task->known.error[i] =
            factor * task->known.error[i] + DBL_EPSILON * fabs(task->known.product[i]);
    }
    task->known.noise *= square(factor);
}

/* Deals |beta| out to a member's equal rows, filling each to its bound in turn: returns this row's
 * part of what is `left`. */
static double deal(const machine_task *task, int32_t row, double total, double *left) {
    const double bound = task->cost * row_weight(task->set, row), speck = 1e-13 * total;
    const double part = *left >= bound - speck ? bound : *left;
    *left = *left - part > speck ? *left - part : 0;
    return part;
}

bool wolfe_has_free_row(const machine_task *task, int64_t variable) {
    const double total = fabs(task->qp.beta[variable]);
    double left = total;
    for (int32_t row = task->point[task->qp.row[variable]]; row >= 0 && left > 0;
         row = task->set->distinct.next[row])
        if (deal(task, row, total, &left) < task->cost * row_weight(task->set, row))
            return true;
    return false;
}

/* Returns the number of terms, and lists them unless `terms` is NULL. */
static int64_t list_terms(const machine_task *task, term *terms) {
    const int64_t members = task->member_count;
    int64_t count = 0;
    for (int64_t i = 0; i < members; i++) {
        const double beta =
            task->qp.beta[i] + (task->qp.count > members ? task->qp.beta[members + i] : 0);
        /* A member at its bound fills every row, however light. */
        double left =
            fabs(beta) >= task->cost * task->weight[i] && beta != 0 ? INFINITY : fabs(beta);
        for (int32_t row = task->point[i]; row >= 0 && left > 0;
             row = task->set->distinct.next[row], count++) {
            const double part = deal(task, row, fabs(beta), &left);
            if (terms)
                terms[count] = (term){row, copysign(part, beta) / task->scale};
        }
    }
    return count;
}

static int compare_terms(const void *a, const void *b) {
    return ((const term *)a)->row - ((const term *)b)->row;
}

wolfe_status wolfe_task_keep(machine_task *task, arena *owner, machine *trained) {
    const int64_t count = trained->term_count = list_terms(task, NULL);
    term *terms = NEW(&task->memory, term, count);
    trained->support = NEW(owner, int32_t, count);
    trained->coefficient = NEW(owner, double, count);
    if (!terms || owner->failed)
        return WOLFE_ERROR_MEMORY;
    list_terms(task, terms);
    qsort(terms, (size_t)count, sizeof *terms, compare_terms);
    for (int64_t t = 0; t < count; t++) {
        trained->support[t] = terms[t].row;
        trained->coefficient[t] = terms[t].coefficient;
    }
    wolfe_deallocate(&task->memory, terms);

    const training_set *set = task->set;
    trained->bias = task->bias;
    if (set->options.kernel == WOLFE_LINEAR && count > 0) {
        const selection support = {&set->placed.in[WOLFE_DOUBLE], trained->support, count};
        TRY(wolfe_gram_accumulate(&task->kernel->engine, WOLFE_DOUBLE, support,
                                  trained->coefficient,
                                  (selection){support.points, support.index, 1}, &trained->bias));
    }
    if (!isfinite(trained->bias))
        return FAIL(WOLFE_ERROR_OVERFLOW,
                    "overflow: b is beyond double precision; lower C, or scale the features");
    return WOLFE_OK;
}
