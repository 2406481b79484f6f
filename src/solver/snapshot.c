/* The variables as they stand in mid-descent. */
#include "solver/snapshot.h"

#include <math.h>

static int64_t outermost_place(const tier *part, int64_t i) {
    for (; part->outer; part = part->outer)
        i = part->origin[i];
    return i;
}

wolfe_status wolfe_offer_snapshot(solver_run *run) {
    const solver_settings *settings = run->settings;
    if (!settings->wants_snapshot ||
        leaders_value(run->kernel->ranks, settings->wants_snapshot(settings->snapshot_context)) ==
            0)
        return WOLFE_OK;
    const tier *whole = run->innermost;
    while (whole->outer)
        whole = whole->outer;
    double *beta = SCRATCH(&run->memory, &run->gathered, double, whole->qp->count);
    if (!beta)
        return WOLFE_ERROR_MEMORY;
    for (int64_t i = 0; i < whole->qp->count; i++)
        beta[i] = NAN;
    for (const tier *part = run->innermost; part; part = part->outer) {
        for (int64_t k = 0; k < part->qp->count; k++) {
            double *latest = &beta[outermost_place(part, k)];
            *latest = isnan(*latest) ? part->qp->beta[k] : *latest;
        }
    }
    return settings->take_snapshot(settings->snapshot_context, beta);
}
