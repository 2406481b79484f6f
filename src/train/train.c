/* From a problem to a model: prepare the rows, train the machines, keep their support vectors. */
#include "train/train.h"

#include "base/status.h"
#include "train/draft.h"
#include "train/pairs.h"

static wolfe_status fit(const wolfe_problem *problem, const wolfe_options *options, crew workers,
                        bool wanted, arena *memory, training_set *set, series *only) {
    class_table classes;
    TRY(wolfe_find_classes(problem, options, memory, &classes));
    TRY(wolfe_training_set_prepare(problem, options, &classes, workers.threads, set));
    TRY(wolfe_model_draft(&set->options, &classes, &only->drafts->model));
    if (wolfe_should_deal_pairs(set)) {
        TRY(wolfe_deal_pairs(set, only, &workers));
    } else {
        workers.book = options->checkpoint ? workers.book : NULL;
        TRY(wolfe_train_machines(only, &workers));
    }
    wolfe_arena_release(&set->memory); /* before the model makes its own copies */
    if (!team_any(workers.ranks, wanted))
        return WOLFE_OK;
    const bool wanted_beyond_leader = team_any(workers.ranks, wanted && !is_leader(workers.ranks));
    return wolfe_model_adopt_rows(only->drafts->model, &problem->matrix, &classes,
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
    wolfe_status status = fit(problem, options, *workers, model, &memory, &set, &only);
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
