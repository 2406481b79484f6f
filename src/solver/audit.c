/* Replacing gradients that float may have spoiled with ones computed afresh in double. */
#include "solver/audit.h"

#include "base/arithmetic.h"
#include "base/status.h"

#include <math.h>
#include <string.h>

void wolfe_charge_travel(solver_run *run, const dual_qp *qp, double *error) {
    const double roundoff = unit_roundoff(run->precision);
    for (int64_t i = 0; i < qp->count; i++)
        error[i] += roundoff * (row_sensitivity(run->kernel, qp->row[i]) * run->travel +
                                run->sensitive_travel);
    run->travel = run->sensitive_travel = 0;
}

static int64_t find_doubtful(const dual_qp *qp, const double *error, bool fixed_too,
                             int32_t *doubtful) {
    const double *gradient = qp->gradient;
    int64_t count = 0;
    for (int group = 0; group < 2; group++) {
        double top = -INFINITY, bottom = INFINITY; /* the true ones are at least this extreme */
        for (int64_t i = group_start(qp, group); i < group_end(qp, group); i++) {
            top = maximum(can_fall(qp, i) ? gradient[i] - error[i] : -INFINITY, top);
            bottom = minimum(can_rise(qp, i) ? gradient[i] + error[i] : INFINITY, bottom);
        }
        top = team_maximum(qp->ranks, top);
        bottom = team_minimum(qp->ranks, bottom);
        for (int64_t i = group_start(qp, group); i < group_end(qp, group); i++) {
            const bool may_be_top = can_fall(qp, i) && !(gradient[i] + error[i] < top);
            const bool may_be_bottom = can_rise(qp, i) && !(gradient[i] - error[i] > bottom);
            const bool wanted = qp->beta[i] != 0 || (fixed_too && qp->lower[i] == qp->upper[i]);
            if (error[i] != 0 && (wanted || may_be_top || may_be_bottom))
                doubtful[count++] = (int32_t)i;
        }
    }
    return count;
}

/* What an audit is to find: K beta at the rows of the doubtful variables. */
typedef struct inquiry {
    solver_run *run;
    const dual_qp *qp;
    int32_t *doubtful;
    int64_t count;
    int32_t *rows; /* room for one per variable */
    double *sums;  /* and for two */
} inquiry;

static void forget_products(solver_run *run) {
    for (int64_t row = 0; row < run->kernel->point_of.count; row++)
        run->audited_product[row] = NAN;
}

/* Adds the changes to the doubtful rows' products: to those known, and then forgets the rest; or to
 * those unknown, from 0. */
static wolfe_status add_to_products(const inquiry *audit, change_list changes, bool known) {
    double *product = audit->run->audited_product;
    int64_t count = 0;
    for (int64_t k = 0; k < audit->count; k++) {
        const int32_t row = audit->qp->row[audit->doubtful[k]];
        if (known != (bool)isnan(product[row])) {
            audit->rows[count] = row;
            audit->sums[count++] = known ? product[row] : 0;
            product[row] = known ? NAN : 0; /* so that it is listed once */
        }
    }
    TRY(wolfe_apply_changes(audit->run, WOLFE_DOUBLE, changes, (row_list){audit->rows, count},
                            audit->sums));
    if (known)
        forget_products(audit->run);
    for (int64_t k = 0; k < count; k++)
        product[audit->rows[k]] = audit->sums[k];
    return WOLFE_OK;
}

/* The last audit's products serve again if few variables have moved since, and so little that no
 * digits cancel. */
static wolfe_status update_products(const inquiry *audit) {
    solver_run *run = audit->run;
    const dual_qp *qp = audit->qp;
    change_list moves;
    TRY(wolfe_changes_start(run, qp->count, &moves));
    double travel = 0, mass = 0;
    int64_t support = 0;
    for (int64_t i = 0; i < qp->count; i++) {
        note_change(&moves, qp->row[i], qp->beta[i] - run->audited_beta[i]);
        travel += fabs(qp->beta[i] - run->audited_beta[i]);
        mass += fabs(qp->beta[i]);
        support += qp->beta[i] != 0;
    }
    if (team_count(qp->ranks, support - 2 * moves.count) > 0 &&
        team_sum(qp->ranks, mass - 8 * travel) > 0)
        return add_to_products(audit, moves, true);
    forget_products(run);
    return WOLFE_OK;
}

static wolfe_status list_support(solver_run *run, const dual_qp *qp, change_list *support) {
    TRY(wolfe_changes_start(run, qp->count, support));
    for (int64_t i = 0; i < qp->count; i++)
        note_change(support, qp->row[i], qp->beta[i]);
    return WOLFE_OK;
}

/* The bound that travel gives is loose. Where float rows are at hand, and values in double are
 * dear, summing those rows afresh clears most variables at 0 of doubt. An RBF value's error is
 * relative (points.h), and for any s, s_i + s_j <= max(s_i, s) (1 + s_j / s). */
static wolfe_status tighten_bounds(inquiry *audit, const double *linear, double *error) {
    solver_run *run = audit->run;
    const dual_qp *qp = audit->qp;
    const kernel_cache *kernel = run->kernel;
    if (!kernel->keeps_rows || kernel->kept != WOLFE_FLOAT || run->precision != WOLFE_FLOAT ||
        kernel->engine.map.kind != WOLFE_RBF)
        return WOLFE_OK;
    change_list support;
    TRY(list_support(run, qp, &support));
    row_list rows = {audit->rows, 0};
    for (int64_t k = 0; k < audit->count; k++)
        if (qp->beta[audit->doubtful[k]] == 0)
            audit->rows[rows.count++] = qp->row[audit->doubtful[k]];
    const int64_t support_count = team_count(qp->ranks, support.count);
    const double in_doubt = (double)team_count(qp->ranks, rows.count);
    if (support_count == 0 || support_count > kernel->store.capacity ||
        in_doubt * value_cost(kernel, WOLFE_DOUBLE) < (double)kernel->row_count)
        return WOLFE_OK;
    double *values = audit->sums, *sizes = values + qp->count, mass = 0, typical = 0;
    memset(values, 0, 2 * (size_t)qp->count * sizeof *values);
    TRY(wolfe_apply_changes(run, WOLFE_FLOAT, support, rows, values));
    for (int64_t k = 0; k < support.count; k++) {
        mass += fabs(support.weight[k]);
        typical += row_sensitivity(kernel, support.row[k]) / (double)support_count;
    }
    mass = team_sum(qp->ranks, mass);
    typical = team_sum(qp->ranks, typical);
    for (int64_t k = 0; k < support.count; k++)
        support.weight[k] =
            fabs(support.weight[k]) * maximum(row_sensitivity(kernel, support.row[k]), typical);
    TRY(wolfe_apply_changes(run, WOLFE_FLOAT, support, rows, sizes));
    for (int64_t k = 0, j = 0; k < audit->count && !run->abandoned; k++) {
        const int32_t i = audit->doubtful[k];
        if (qp->beta[i] != 0)
            continue;
        qp->gradient[i] = linear[i] + values[j];
        error[i] = RBF_SIZE_MARGIN * unit_roundoff(WOLFE_FLOAT) * sizes[j++] *
                       (1 + row_sensitivity(kernel, qp->row[i]) / typical) +
                   LEAST_FLOAT_RBF * mass;
    }
    audit->count = find_doubtful(qp, error, false, audit->doubtful);
    return WOLFE_OK;
}

static wolfe_status complete_products(const inquiry *audit) {
    solver_run *run = audit->run;
    const dual_qp *qp = audit->qp;
    change_list support;
    TRY(list_support(run, qp, &support));
    int64_t unknown = 0;
    for (int64_t k = 0; k < audit->count; k++) {
        const int32_t i = audit->doubtful[k];
        unknown += qp->beta[i] != 0 && isnan(run->audited_product[qp->row[i]]);
    }
    if (team_count(qp->ranks, 2 * unknown - support.count) > 0 && may_mirror(run->kernel)) {
        memset(audit->sums, 0, (size_t)support.count * sizeof *audit->sums);
        TRY(wolfe_apply_to_own_rows(run, support, audit->sums));
        for (int64_t k = 0; k < support.count; k++)
            run->audited_product[support.row[k]] = audit->sums[k];
    }
    return add_to_products(audit, support, false);
}

wolfe_status wolfe_audit(solver_run *run, const dual_qp *qp, const double *linear, bool fixed_too,
                         double *error, double *drift) {
    const bool first = !run->audited_beta;
    if (first) {
        run->audited_beta = NEW(&run->memory, double, qp->count);
        run->audited_product = NEW(&run->memory, double, run->kernel->point_of.count);
    }
    double *sums = SCRATCH(&run->memory, &run->gathered, double, 3 * qp->count);
    if (run->memory.failed)
        return WOLFE_ERROR_MEMORY;
    int32_t *doubtful = (int32_t *)(sums + 2 * qp->count);
    inquiry audit = {
        run, qp, doubtful, find_doubtful(qp, error, fixed_too, doubtful), doubtful + qp->count,
        sums};
    if (!fixed_too)
        TRY(tighten_bounds(&audit, linear, error));
    if (first)
        forget_products(run);
    else
        TRY(update_products(&audit));
    TRY(complete_products(&audit));
    memcpy(run->audited_beta, qp->beta, (size_t)qp->count * sizeof *qp->beta);

    *drift = run->squared_travel = 0;
    for (int64_t k = 0; k < audit.count && !run->abandoned; k++) {
        const int32_t i = doubtful[k];
        const double exact = linear[i] + run->audited_product[qp->row[i]];
        if (!isfinite(exact))
            return FAIL(WOLFE_ERROR_OVERFLOW, "overflow: the decision function is beyond double "
                                              "precision; lower C, or scale the features");
        *drift = maximum(*drift, fabs(exact - qp->gradient[i]));
        qp->gradient[i] = exact;
        error[i] = 0;
    }
    *drift = team_maximum(qp->ranks, *drift);
    return WOLFE_OK;
}
