/* Reading the KKT conditions off a gradient. */
#include "solver/survey.h"

#include "base/arithmetic.h"

#include <math.h>

survey wolfe_survey(const dual_qp *qp) {
    static const double BARRIER[2] = {INFINITY, 0}; /* a branch here would be a coin toss */
    survey kkt = {0};
    for (int group = 0; group < 2; group++) {
        double top = -INFINITY, bottom = INFINITY;
        for (int64_t i = group_start(qp, group); i < group_end(qp, group); i++) {
            top = maximum(qp->gradient[i] - BARRIER[can_fall(qp, i)], top);
            bottom = minimum(qp->gradient[i] + BARRIER[can_rise(qp, i)], bottom);
            kkt.free_count += is_free(qp, i);
        }
        kkt.top[group] = top;
        kkt.bottom[group] = bottom;
        kkt.gap = maximum(top - bottom, kkt.gap);
    }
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
