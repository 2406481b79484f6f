/* Reading the KKT conditions off a gradient. */
#include "solver/survey.h"

#include "base/arithmetic.h"

#include <math.h>

/* Makes a survey of a rank's own variables one of all, and finds its gap. */
static void pool(team *ranks, survey *kkt) {
    enum { TOP, BOTTOM = 2, FREE = 4, COUNT, FIGURES };
    const double own[FIGURES] = {
        kkt->top[0],       kkt->top[1], kkt->bottom[0], kkt->bottom[1], (double)kkt->free_count,
        (double)kkt->count};
    wolfe_team_swap(ranks, own, FIGURES);
    *kkt = (survey){.top = {-INFINITY, -INFINITY}, .bottom = {INFINITY, INFINITY}};
    for (int rank = 0; rank < team_size(ranks); rank++) {
        const double *figures = heard_from(ranks, rank, own);
        for (int group = 0; group < 2; group++) {
            kkt->top[group] = maximum(figures[TOP + group], kkt->top[group]);
            kkt->bottom[group] = minimum(figures[BOTTOM + group], kkt->bottom[group]);
        }
        kkt->free_count += (int64_t)figures[FREE];
        kkt->count += (int64_t)figures[COUNT];
    }
    for (int group = 0; group < 2; group++)
        kkt->gap = maximum(kkt->top[group] - kkt->bottom[group], kkt->gap);
}

survey wolfe_survey(const dual_qp *qp) {
    static const double BARRIER[2] = {INFINITY, 0}; /* a branch here would be a coin toss */
    survey kkt = {.count = qp->count};
    for (int group = 0; group < 2; group++) {
        double top = -INFINITY, bottom = INFINITY;
        for (int64_t i = group_start(qp, group); i < group_end(qp, group); i++) {
            top = maximum(qp->gradient[i] - BARRIER[can_fall(qp, i)], top);
            bottom = minimum(qp->gradient[i] + BARRIER[can_rise(qp, i)], bottom);
            kkt.free_count += is_free(qp, i);
        }
        kkt.top[group] = top;
        kkt.bottom[group] = bottom;
    }
    pool(qp->ranks, &kkt);
    return kkt;
}

double wolfe_middle_level(const survey *kkt, int group) {
    const double top = kkt->top[group], bottom = kkt->bottom[group];
    if (isfinite(top) && isfinite(bottom))
        return (top + bottom) / 2;
    return isfinite(top) ? top : isfinite(bottom) ? bottom : 0;
}

void wolfe_note_gap(gap_progress *progress, double gap, double target) {
    progress->widest = maximum(progress->widest, gap);
    const double share = log(progress->widest / gap) / log(progress->widest / target);
    progress->done = minimum(maximum(share, progress->done), 1);
}
