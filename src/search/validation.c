/* Cross-validation: gather every fold's outputs in row order, then score them together. */
#include "search/validation.h"

#include "base/status.h"

#include <math.h>
#include <string.h>

typedef struct gathering {
    fold_plan plan;
    outputs *all;
    wolfe_status *statuses; /* by fold */
} gathering;

typedef struct fold_context {
    const gathering *shared;
    int64_t fold;
} fold_context;

static double *blank(arena *owner, bool wanted, int64_t count) {
    double *values = wanted ? NEW(owner, double, count) : NULL;
    for (int64_t k = 0; values && k < count; k++)
        values[k] = NAN;
    return values;
}

static void scatter(const outputs *made, const double *from, int64_t width, double *to) {
    for (int64_t i = 0; from && i < made->count; i++)
        memcpy(to + made->rows[i] * width, from + i * width, (size_t)width * sizeof *to);
}

static wolfe_status receive(void *context, int64_t step, wolfe_status status, const outputs *made) {
    (void)step;
    const fold_context *own = context;
    const int64_t width = own->shared->plan.known.classes->count;
    own->shared->statuses[own->fold] = status;
    if (made) {
        scatter(made, made->predictions, 1, own->shared->all->predictions);
        scatter(made, made->scores, width, own->shared->all->scores);
        scatter(made, made->probabilities, width, own->shared->all->probabilities);
    }
    return WOLFE_OK;
}

static wolfe_status run_fold(void *context, int64_t fold, int lane, const crew *workers) {
    (void)lane;
    fold_context own = {context, fold};
    const fold_request request = {
        fold,           own.shared->plan.known.options, 1, .wants_scores = true, .receive = receive,
        .context = &own};
    return wolfe_run_fold(&own.shared->plan, &request, workers);
}

wolfe_status wolfe_validate(const wolfe_problem *problem, const wolfe_options *options,
                            wolfe_validation *result) {
    arena *memory = &result->memory;
    monitor watch;
    const crew workers = wolfe_crew_start(&watch, options);
    gathering shared = {.all = &result->made};
    TRY(wolfe_plan_folds(problem, options, memory, &shared.plan));
    const truth *known = &shared.plan.known;
    const int64_t rows = problem->matrix.rows, by_class = rows * known->classes->count;
    result->class_count = is_classification(options) ? known->classes->count : 0;
    result->classes = is_classification(options) ? known->classes->labels : NULL;
    result->folds = shared.plan.fold_of;
    result->made = (outputs){
        rows, NULL, blank(memory, true, rows), blank(memory, !is_regression(options), by_class),
        blank(memory, !is_regression(options) && options->probability, by_class)};
    shared.statuses = NEW_ZEROS(memory, wolfe_status, shared.plan.count);
    double *tally = NEW_ZEROS(memory, double, wolfe_tally_length(known));
    if (memory->failed)
        return WOLFE_ERROR_MEMORY;

    TRY(wolfe_crew_run(&workers, shared.plan.count, NULL, run_fold, &shared));
    TRY(wolfe_tally_rows(known, &result->made, tally));
    wolfe_status worst = WOLFE_OK;
    for (int64_t fold = 0; fold < shared.plan.count; fold++)
        worst = shared.statuses[fold] > worst ? shared.statuses[fold] : worst;
    for (int metric = 0; metric <= WOLFE_R2; metric++)
        result->scores[metric] =
            worst < WOLFE_TIME_LIMIT ? wolfe_tally_score(known, tally, (wolfe_metric)metric) : NAN;
    return wolfe_folds_outcome(worst);
}
