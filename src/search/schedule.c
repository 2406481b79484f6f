/* Sharing the jobs of a search or a validation among threads and ranks. */
#include "search/schedule.h"

#include "base/arithmetic.h"
#include "data/shard.h"
#include "train/dealer.h"

enum { BYTES_PER_ROW = 200 };

bool wolfe_can_deal_folds(const fold_plan *plan, const crew *workers) {
    /* The rows in double, and what each thread places of them and keeps by row. */
    const wolfe_matrix *rows = &plan->own.problem->matrix;
    const double entry = sizeof(double) + (is_sparse(rows) ? sizeof(int32_t) : 0);
    const double bytes =
        (double)entries_in_all(rows) * (entry + (entry + sizeof(float)) * workers->threads) +
        BYTES_PER_ROW * (double)rows_in_all(rows) * workers->threads;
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

static wolfe_status play_own_hand(fold_plan *plan, const crew *workers, int64_t count,
                                  double *efforts, crew_job job, void *context, arena *memory) {
    const wolfe_matrix *own = &plan->own.problem->matrix;
    int32_t *hand_of = NEW(memory, int32_t, count);
    if (!hand_of)
        return WOLFE_ERROR_MEMORY;
    TRY(wolfe_spread_jobs(count, efforts, team_size(workers->ranks), hand_of));
    for (int64_t k = 0; k < count; k++)
        efforts[k] *= hand_of[k] == own_rank(workers->ranks);
    TRY(wolfe_gather_rows(workers->ranks, own, all_own_rows(own), EVERY_RANK, memory,
                          &plan->whole.matrix));
    const crew apart = crew_apart(workers);
    return wolfe_play_hand(&apart, count, efforts, job, context);
}

static wolfe_status deal(fold_plan *plan, const crew *workers, int64_t count, double *efforts,
                         crew_job job, void *context) {
    arena memory = {0};
    const wolfe_matrix featureless = plan->whole.matrix;
    const wolfe_status status = play_own_hand(plan, workers, count, efforts, job, context, &memory);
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
