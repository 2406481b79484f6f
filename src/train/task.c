/* Between a machine's rows and the variables of its dual problem. */
#include "train/task.h"

#include "base/arithmetic.h"
#include "base/status.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct term {
    int64_t row;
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
    if (two_sided && 2 * wolfe_members_in_all(set, sides) > INT32_MAX)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "regression takes at most 2^30 - 1 distinct rows");
    *task = (machine_task){.set = set, .kernel = kernel, .radius = NAN, .scale = 1};
    arena *memory = &task->memory;
    task->point = NEW(memory, int32_t, members);
    task->weight = NEW(memory, double, members);
    task->known =
        (known_product){NEW_ZEROS(memory, double, count), NEW_ZEROS(memory, double, count),
                        NEW_ZEROS(memory, double, count), 0};
    TRY(wolfe_qp_allocate(memory, count, kernel->ranks, &task->qp));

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
    return team_sum(task->qp.ranks, sum);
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
                terms[count] = (term){row_number(rows_of_set(task->set), row),
                                      copysign(part, beta) / task->scale};
        }
    }
    return count;
}

static int compare_terms(const void *a, const void *b) {
    return (int)(((const term *)a)->row - ((const term *)b)->row);
}

wolfe_status wolfe_task_terms(machine_task *task, arena *owner, machine *trained) {
    term *own = NEW(&task->memory, term, list_terms(task, NULL));
    if (!own)
        return WOLFE_ERROR_MEMORY;
    gathered all;
    TRY(wolfe_team_gather(task->qp.ranks, own, list_terms(task, own), sizeof *own, EVERY_RANK,
                          &task->memory, NULL, &all));
    term *terms = all.items;
    trained->term_count = all.count;
    trained->support = NEW(owner, int32_t, all.count);
    trained->coefficient = NEW(owner, double, all.count);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    qsort(terms, (size_t)all.count, sizeof *terms, compare_terms);
    for (int64_t t = 0; t < all.count; t++) {
        trained->support[t] = (int32_t)terms[t].row;
        trained->coefficient[t] = terms[t].coefficient;
    }
    wolfe_deallocate(&task->memory, terms != own ? terms : NULL);
    wolfe_deallocate(&task->memory, own);
    return WOLFE_OK;
}

/* Adds the terms' value at the first of them to the bias. */
static wolfe_status move_bias_to_first_term(machine_task *task, arena *memory, machine *trained) {
    const training_set *set = task->set;
    int32_t *rows = NEW(memory, int32_t, trained->term_count);
    double *weights = NEW(memory, double, trained->term_count);
    if (memory->failed)
        return WOLFE_ERROR_MEMORY;
    selection own = {&set->placed.in[WOLFE_DOUBLE], rows, 0}, first;
    for (int64_t t = 0; t < trained->term_count; t++) {
        rows[own.count] = (int32_t)wolfe_own_row(rows_of_set(set), trained->support[t]);
        weights[own.count] = trained->coefficient[t];
        own.count += rows[own.count] >= 0;
    }
    TRY(wolfe_invite_row(&set->coordinates, &set->placed, trained->support[0], &task->kernel->room,
                         &first));
    double value = is_leader(task->qp.ranks) ? trained->bias : 0;
    TRY(wolfe_gram_accumulate(&task->kernel->engine, WOLFE_DOUBLE, own, weights, first, &value));
    trained->bias = team_sum(task->qp.ranks, value);
    return WOLFE_OK;
}

wolfe_status wolfe_task_keep(machine_task *task, arena *owner, machine *trained) {
    TRY(wolfe_task_terms(task, owner, trained));
    trained->bias = task->bias;
    if (task->set->options.kernel == WOLFE_LINEAR && trained->term_count > 0) {
        arena memory = {0};
        const wolfe_status status = move_bias_to_first_term(task, &memory, trained);
        wolfe_arena_release(&memory);
        TRY(status);
    }
    if (!isfinite(trained->bias))
        return FAIL(WOLFE_ERROR_OVERFLOW,
                    "overflow: b is beyond double precision; lower C, or scale the features");
    return WOLFE_OK;
}
