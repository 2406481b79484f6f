/* Making beta satisfy a dual problem's equality constraints. */
#include "solver/feasible.h"

#include "base/arithmetic.h"
#include "solver/survey.h"

#include <math.h>

typedef struct shortfall {
    double missing;
    double speck; /* what rounding alone may account for */
} shortfall;

static bool is_missing(shortfall sum) {
    return fabs(sum.missing) > sum.speck;
}

static void take_up(const dual_qp *qp, int64_t i, shortfall *sum) {
    const double bound = sum->missing > 0 ? qp->upper[i] : qp->lower[i];
    const bool fills = fabs(sum->missing) + sum->speck >= fabs(bound - qp->beta[i]);
    const double beta = fills ? bound : qp->beta[i] + sum->missing;
    sum->missing -= beta - qp->beta[i];
    qp->beta[i] = beta;
}

/* Moves the variable whose gradient is most in favour of it. */
static void take_up_by_gradient(const dual_qp *qp, int group, shortfall *sum) {
    int64_t best = -1;
    for (int64_t i = group_start(qp, group); i < group_end(qp, group); i++)
        if ((sum->missing > 0 ? can_rise(qp, i) : can_fall(qp, i)) &&
            (best < 0 || (qp->gradient[i] < qp->gradient[best]) == (sum->missing > 0)))
            best = i;
    const double cost = best < 0 ? INFINITY : copysign(1, sum->missing) * qp->gradient[best];
    wolfe_team_swap(qp->ranks, &cost, 1);
    int mover = LEADER;
    for (int rank = 1; rank < team_size(qp->ranks); rank++)
        if (*heard_from(qp->ranks, rank, &cost) < *heard_from(qp->ranks, mover, &cost))
            mover = rank;
    if (best >= 0 && mover == own_rank(qp->ranks))
        take_up(qp, best, sum);
    sum->missing = value_on_rank(qp->ranks, mover, sum->missing);
}

/* The ranks take turns. */
static void take_up_in_order(const dual_qp *qp, int group, int pass, shortfall *sum) {
    for (int rank = 0; rank < team_size(qp->ranks) && is_missing(*sum); rank++) {
        const int64_t end = rank == own_rank(qp->ranks) ? group_end(qp, group) : 0;
        for (int64_t i = group_start(qp, group); i < end && is_missing(*sum); i++)
            if (pass == 2 || (pass == 1 ? qp->beta[i] != 0 : is_free(qp, i)))
                take_up(qp, i, sum);
        sum->missing = value_on_rank(qp->ranks, rank, sum->missing);
    }
}

bool wolfe_restore_sum(const dual_qp *qp, int group, double total, bool has_gradient) {
    careful_sum missing = {is_leader(qp->ranks) ? total : 0, 0};
    double mass = fabs(missing.value);
    for (int64_t i = group_start(qp, group); i < group_end(qp, group); i++) {
        if (qp->beta[i] != 0)
            add_carefully(&missing, -qp->beta[i]);
        mass += fabs(qp->beta[i]);
    }
    mass = team_sum(qp->ranks, mass);
    shortfall sum = {team_sum(qp->ranks, missing.value), 1e-14 * mass};
    if (!is_missing(sum))
        return false;
    for (int pass = 0; pass < 3; pass++) {
        if (pass == 1 && has_gradient && is_missing(sum))
            take_up_by_gradient(qp, group, &sum);
        take_up_in_order(qp, group, pass, &sum);
    }
    return true;
}

bool wolfe_drop_specks(const dual_qp *qp, double share) {
    double largest = 0;
    for (int64_t i = 0; i < qp->count; i++)
        largest = maximum(fabs(qp->beta[i]), largest);
    largest = team_maximum(qp->ranks, largest);
    bool changed = false;
    for (int64_t i = 0; i < qp->count; i++) {
        const double before = qp->beta[i];
        const double speck = share * minimum(qp->upper[i] - qp->lower[i], largest);
        qp->beta[i] = before - qp->lower[i] <= speck   ? qp->lower[i]
                      : qp->upper[i] - before <= speck ? qp->upper[i]
                                                       : before;
        changed |= qp->beta[i] != before;
    }
    return team_any(qp->ranks, changed);
}
