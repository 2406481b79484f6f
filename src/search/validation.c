/* Cross-validation: gather every fold's outputs in row order, then score them together. */
#include "search/validation.h"

#include "base/status.h"
#include "search/schedule.h"

#include <math.h>
#include <string.h>

typedef struct gathering {
    fold_plan plan;
    ledger *book;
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

/* A fold's record is its status, then the outputs of each of its rows. This copies those to a
 * record, or from one, or neither; it returns the record's length. */
static int64_t transcribe(const gathering *shared, int64_t fold, const double *from, double *to) {
    const outputs *all = shared->all;
    double *const arrays[] = {all->predictions, all->scores, all->probabilities};
    int64_t length = 1;
    for (int64_t row = 0; row < all->count; row++) {
        for (int a = 0; a < 3 && shared->plan.fold_of[row] == shared->plan.numbers[fold]; a++) {
            const int64_t width = !arrays[a] ? 0 : a == 0 ? 1 : shared->plan.known.classes->count;
            for (int64_t k = 0; k < width; k++, length++) {
                if (from)
                    arrays[a][row * width + k] = from[length];
                if (to)
                    to[length] = arrays[a][row * width + k];
            }
        }
    }
    return length;
}

static wolfe_status record_fold(const gathering *shared, int64_t fold) {
    const int64_t length = transcribe(shared, fold, NULL, NULL);
    arena memory = {0};
    double *values = NEW(&memory, double, length);
    if (!values)
        return WOLFE_ERROR_MEMORY;
    values[0] = shared->statuses[fold];
    transcribe(shared, fold, NULL, values);
    const wolfe_status status =
        wolfe_ledger_put(shared->book, fold,
                         (job_record){values, length * (int64_t)sizeof *values,
                                      !is_interruption(shared->statuses[fold])});
    wolfe_arena_release(&memory);
    return status;
}

static wolfe_status recall_fold(const gathering *shared, int64_t fold) {
    const job_record found = wolfe_ledger_get(shared->book, fold);
    if (found.size != transcribe(shared, fold, NULL, NULL) * (int64_t)sizeof(double))
        return wolfe_refuse_record(fold);
    shared->statuses[fold] = (wolfe_status)((const double *)found.bytes)[0];
    transcribe(shared, fold, found.bytes, NULL);
    return WOLFE_OK;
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
    return own->shared->book ? record_fold(own->shared, own->fold) : WOLFE_OK;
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
                            const crew *workers, wolfe_validation *result) {
    arena *memory = &result->memory;
    gathering shared = {.book = workers->book, .all = &result->made};
    TRY(wolfe_plan_folds(problem, options, memory, &shared.plan));
    const truth *known = &shared.plan.known;
    const int64_t rows = rows_in_all(&problem->matrix), by_class = rows * known->classes->count;
    result->class_count = is_classification(options) ? known->classes->count : 0;
    result->classes = is_classification(options) ? known->classes->labels : NULL;
    result->folds = shared.plan.fold_of;
    result->made = (outputs){
        rows, NULL, blank(memory, true, rows), blank(memory, !is_regression(options), by_class),
        blank(memory, !is_regression(options) && options->probability, by_class)};
    shared.statuses = NEW_ZEROS(memory, wolfe_status, shared.plan.count);
    double *tally = NEW_ZEROS(memory, double, wolfe_tally_length(known));
    double *efforts = NEW(memory, double, shared.plan.count);
    if (memory->failed)
        return WOLFE_ERROR_MEMORY;

    for (int64_t fold = 0; fold < shared.plan.count; fold++)
        efforts[fold] = !wolfe_ledger_get(shared.book, fold).finished;
    TRY(wolfe_schedule_folds(&shared.plan, workers, shared.plan.count, efforts, run_fold, &shared));
    for (int64_t fold = 0; shared.book && fold < shared.plan.count; fold++)
        TRY(recall_fold(&shared, fold));
    TRY(wolfe_tally_rows(known, &result->made, tally));
    wolfe_status worst = WOLFE_OK;
    for (int64_t fold = 0; fold < shared.plan.count; fold++)
        worst = shared.statuses[fold] > worst ? shared.statuses[fold] : worst;
    for (int metric = 0; metric <= WOLFE_R2; metric++)
        result->scores[metric] =
            worst < WOLFE_TIME_LIMIT ? wolfe_tally_score(known, tally, (wolfe_metric)metric) : NAN;
    return wolfe_folds_outcome(worst);
}
