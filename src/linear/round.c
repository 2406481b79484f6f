/* Bringing a round of coordinate descent to the leader, and its results back. */
#include "linear/round.h"

#include "base/random.h"

static double travelling_bytes(const linear_run *run, double entries) {
    const bool sparse = run->placed->in[WOLFE_DOUBLE].offsets;
    return entries * (double)(sizeof(double) + sparse * sizeof(int32_t)) + 2 * sizeof(coordinate);
}

/* Keeps a random part that fits in the cache's budget, or in a rank's share of all the rows if that
 * is more. Returns how many. */
static int64_t thin_out(hosted_round *round, const linear_run *run, coordinate *own,
                        int64_t count) {
    const double room =
        maximum((double)run->kernel->budget,
                travelling_bytes(run, run->entries) * run->count / team_size(run->qp.ranks));
    double bytes = 0;
    for (int64_t k = 0; k < count; k++)
        bytes += travelling_bytes(run, (double)point_of(run->placed, own[k].point).count);
    const double share = room / team_sum(run->qp.ranks, bytes);
    round->random += (uint64_t)own_rank(run->qp.ranks);
    int64_t kept = 0;
    for (int64_t k = 0; k < count; k++) {
        own[kept] = own[k];
        kept += (double)next_random(&round->random) * 0x1p-64 < share;
    }
    return kept;
}

/* Numbers the variables through the ranks, a group at a time. Returns the first of the second. */
static int64_t renumber(const dual_qp *qp, coordinate *own, int64_t count) {
    const int64_t split = team_count(qp->ranks, qp->split);
    int64_t shift[2] = {0, split - qp->split};
    for (int group = 0; group < 2; group++)
        shift[group] +=
            wolfe_team_count_before(qp->ranks, group_end(qp, group) - group_start(qp, group));
    for (int64_t k = 0; k < count; k++)
        own[k].variable += (int32_t)shift[group_of(qp, own[k].variable)];
    return split;
}

static wolfe_status seat_on_leader(hosted_round *round, const linear_run *run, int64_t split) {
    arena *memory = &round->room.memory;
    coordinate *active = round->active.items;
    const int64_t count = round->active.count, all = (int64_t)run->count;
    double *values = SCRATCH(memory, &round->variables, double, 2 * all + count);
    if (!values)
        return WOLFE_ERROR_MEMORY;
    round->alone = *run;
    round->alone.placed = &round->room.guests;
    round->alone.qp = (dual_qp){all, split, .beta = values, .gradient = values + all};
    int64_t *order = (int64_t *)(values + 2 * all); /* which the sweeps will shuffle */
    for (int32_t k = 0; k < count; k++) {
        active[k].point = k;
        order[k] = active[k].variable;
        values[order[k]] = active[k].beta;
        values[all + order[k]] = NAN;
    }
    return WOLFE_OK;
}

wolfe_status wolfe_host_round(hosted_round *round, const linear_run *run, coordinate *own,
                              int64_t count) {
    team *ranks = run->qp.ranks;
    arena *memory = &round->room.memory;
    count = round->own_count = thin_out(round, run, own, count);
    int64_t *variables = SCRATCH(memory, &round->own, int64_t, 3 * count);
    if (!variables)
        return WOLFE_ERROR_MEMORY;
    int64_t *rows = variables + count, *places = rows + count;
    const int64_t first = wolfe_team_count_before(ranks, count);
    for (int64_t k = 0; k < count; k++) {
        variables[k] = own[k].variable;
        rows[k] = own[k].point;
        places[k] = first + k;
    }
    const int64_t split = renumber(&run->qp, own, count);
    TRY(wolfe_team_gather(ranks, own, count, sizeof *own, LEADER, memory, &round->arrivals,
                          &round->active));
    points in_double = *run->placed;
    in_double.in[WOLFE_DOUBLE].step = 0;
    TRY(wolfe_invite_guests(run->kernel->coordinates, &in_double, WOLFE_DOUBLE,
                            (contribution){count, rows, places}, LEADER, &round->room,
                            &(selection){0}));
    if (!SCRATCH(memory, &round->results, double, 2 * round->active.count))
        return WOLFE_ERROR_MEMORY;
    return is_leader(ranks) ? seat_on_leader(round, run, split) : WOLFE_OK;
}

void wolfe_end_hosted_round(hosted_round *round, linear_run *run) {
    team *ranks = run->qp.ranks;
    const dual_qp *all = &round->alone.qp;
    const int64_t count = round->active.count;
    double *beta = round->results.memory, *gradient = beta + count;
    if (is_leader(ranks)) {
        const int64_t *order = (const int64_t *)(all->gradient + all->count);
        for (int64_t k = 0; k < count; k++) {
            beta[k] = all->beta[order[k]];
            gradient[k] = all->gradient[order[k]];
        }
        run->outcome = round->alone.outcome;
    }
    run->iterations = (int64_t)leaders_value(ranks, (double)round->alone.iterations);
    wolfe_team_broadcast(ranks, beta, 2 * count * (int64_t)sizeof *beta, LEADER);
    const int64_t *variables = round->own.memory;
    for (int64_t k = 0; k < round->own_count && !team_has_failed(ranks); k++) {
        const int64_t place = round->active.first_own + k;
        run->qp.beta[variables[k]] = beta[place];
        if (!isnan(gradient[place]))
            run->qp.gradient[variables[k]] = gradient[place];
    }
    wolfe_linear_poll(run);
    wolfe_linear_agree(run);
}
