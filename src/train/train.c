/* From a problem to a model: prepare the rows, train the machines, keep their support vectors. */
#include "train/train.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "data/shard.h"
#include "train/draft.h"

/* The most of a rank's cache that a copy of all the rows may take the place of. */
static const double COPY_SHARE = 0.25;

/* Many small machines train faster dealt out than on shards, but each rank then needs every row. */
static wolfe_status should_deal(const wolfe_problem *problem, const wolfe_options *options,
                                const class_table *classes, const crew *workers, arena *memory,
                                bool *deals) {
    const wolfe_matrix *rows = &problem->matrix;
    const bool fits = bytes_to_train_whole(rows) <= COPY_SHARE * workers->cache_mb * (1 << 20);
    *deals = false;
    if (!workers->ranks || team_any(workers->ranks, !fits) || classes->count < 3 ||
        options->multiclass != WOLFE_ONE_VS_ONE || isinf(options->cost))
        return WOLFE_OK;
    double *sizes = NEW_ZEROS(memory, double, classes->count), largest = 0, total = 0;
    if (!sizes)
        return WOLFE_ERROR_MEMORY;
    for (int64_t i = 0; i < rows->rows; i++)
        sizes[classes->class_of[i]]++;
    wolfe_team_reduce(workers->ranks, REDUCE_SUM, sizes, classes->count, 1);
    for (int64_t a = 0; a < classes->count; a++) {
        for (int64_t b = 0; b < a; b++) {
            largest = maximum(square(sizes[a] + sizes[b]), largest);
            total += square(sizes[a] + sizes[b]);
        }
    }
    *deals = 2 * largest * team_size(workers->ranks) <= total;
    return WOLFE_OK;
}

static wolfe_status copy_whole(const wolfe_options *options, arena *memory, wolfe_problem *problem,
                               class_table *classes, crew *workers) {
    const wolfe_problem own = *problem;
    TRY(wolfe_gather_problem(&own, memory, problem));
    TRY(wolfe_gather_rows(workers->ranks, &own.matrix, all_own_rows(&own.matrix), EVERY_RANK,
                          memory, &problem->matrix));
    workers->dealers = workers->ranks;
    workers->ranks = NULL;
    workers->cache_mb -= bytes_to_train_whole(&own.matrix) / (1 << 20);
    return wolfe_find_classes(problem, options, memory, classes);
}

static wolfe_status fit(wolfe_problem problem, const wolfe_options *options, crew workers,
                        bool wanted, arena *memory, training_set *set, series *only) {
    const bool wanted_beyond_leader = team_any(workers.ranks, wanted && !is_leader(workers.ranks));
    class_table classes;
    bool deals = false;
    TRY(wolfe_find_classes(&problem, options, memory, &classes));
    TRY(should_deal(&problem, options, &classes, &workers, memory, &deals));
    if (deals)
        TRY(copy_whole(options, memory, &problem, &classes, &workers));
    else if (!options->checkpoint)
        workers.book = NULL;
    TRY(wolfe_training_set_prepare(&problem, options, &classes, workers.threads, set));
    TRY(wolfe_model_draft(&set->options, &classes, &only->drafts->model));
    TRY(wolfe_train_machines(only, &workers));
    wolfe_arena_release(&set->memory); /* before the model makes its own copies */
    if (deals && !wanted)
        return WOLFE_OK;
    return wolfe_model_adopt_rows(only->drafts->model, &problem.matrix, &classes,
                                  BIAS_AT_FIRST_TERM, wanted_beyond_leader ? EVERY_RANK : LEADER,
                                  workers.threads);
}

static wolfe_status explain(wolfe_status outcome, const wolfe_model *model) {
    const char *advice =
        outcome == WOLFE_STALLED || outcome == WOLFE_ITERATION_LIMIT
            ? "; scaling the data, lowering C or raising the tolerance makes the problem easier"
            : "";
    if (!(model->record.kkt_violation > model->options.tolerance))
        return FAIL(outcome, "not converged: %s%s%s", wolfe_status_string(outcome),
                    outcome == WOLFE_STALLED
                        ? ", as rounding in double precision exceeds the tolerance"
                        : "",
                    advice);
    return FAIL(outcome, "not converged: %s with a KKT gap of %.3g, above the tolerance of %g%s",
                wolfe_status_string(outcome), model->record.kkt_violation, model->options.tolerance,
                advice);
}

wolfe_status wolfe_train_model(const wolfe_problem *problem, const wolfe_options *options,
                               const crew *workers, wolfe_witness **witness, wolfe_model **model) {
    arena memory = {0};
    training_set set = {0};
    draft made = {0};
    series only = {.set = &set, .drafts = &made, .count = 1};
    wolfe_status status = fit(*problem, options, *workers, model, &memory, &set, &only);
    wolfe_arena_release(&set.memory);
    wolfe_arena_release(&memory);
    if (status == WOLFE_ERROR_NOT_SEPARABLE)
        *witness = only.witness;
    else
        wolfe_witness_free(only.witness);
    if (status == WOLFE_OK && made.status != WOLFE_OK)
        status = explain(made.status, made.model);
    if (model && status >= WOLFE_OK)
        *model = made.model;
    else
        wolfe_model_free(made.model);
    return status;
}
