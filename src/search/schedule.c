/* Sharing the jobs of a search or a validation among threads and ranks. */
#include "search/schedule.h"

#include "base/arithmetic.h"
#include "data/shard.h"
#include "train/dealer.h"

/* A rank speeds up a machine's training if it has about this many of its rows. */
enum { ROWS_WORTH_A_RANK = 2000 };

bool wolfe_can_deal_folds(const fold_plan *plan, const crew *workers) {
    /* Each thread places the rows for itself. */
    const double bytes = bytes_to_train_whole(&plan->own.problem->matrix) * workers->threads;
    return workers->ranks && !team_any(workers->ranks, bytes > workers->memory_bytes / 2);
}

/* The jobs left over from a round for every rank, if doing them together is the faster way. */
static int64_t count_leftovers(const fold_plan *plan, int64_t pending, int ranks) {
    const truth *known = &plan->known;
    const bool in_pairs =
        is_classification(known->options) && known->options->multiclass == WOLFE_ONE_VS_ONE;
    const int64_t rows = known->problem->matrix.rows * 2 / (in_pairs ? known->classes->count : 2);
    const int64_t left = pending % ranks;
    return 2 * left <= smaller(ranks, rows / ROWS_WORTH_A_RANK) ? left : 0;
}

static wolfe_status deal(fold_plan *plan, const crew *workers, int64_t count, const double *efforts,
                         crew_job job, void *context) {
    const wolfe_matrix *own = &plan->own.problem->matrix;
    arena memory = {0};
    crew apart = *workers;
    apart.dealers = workers->ranks;
    apart.ranks = NULL;
    const wolfe_matrix featureless = plan->whole.matrix;
    wolfe_status status = wolfe_gather_rows(workers->ranks, own, all_own_rows(own), EVERY_RANK,
                                            &memory, &plan->whole.matrix);
    if (status == WOLFE_OK)
        status = wolfe_deal_jobs(&apart, count, efforts, job, context);
    plan->whole.matrix = featureless;
    wolfe_arena_release(&memory);
    return status;
}

wolfe_status wolfe_schedule_folds(fold_plan *plan, const crew *workers, int64_t count,
                                  double *efforts, crew_job job, void *context) {
    if (!wolfe_can_deal_folds(plan, workers))
        return wolfe_crew_run(workers, count, efforts, job, context);
    int64_t pending = 0, dealt_end = count;
    for (int64_t k = 0; k < count; k++)
        pending += efforts[k] > 0;
    const int64_t leftovers = count_leftovers(plan, pending, team_size(workers->ranks));
    for (int64_t found = 0; found < leftovers;)
        found += efforts[--dealt_end] > 0;
    crew part = *workers;
    part.share *= (double)(pending - leftovers) / (double)larger(pending, 1);
    if (pending > leftovers)
        TRY(deal(plan, &part, dealt_end, efforts, job, context));
    for (int64_t k = 0; k < dealt_end; k++)
        efforts[k] = 0;
    part.share = workers->share - part.share;
    return wolfe_crew_run(&part, count, efforts, job, context);
}
