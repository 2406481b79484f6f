/* Training every machine of a series of models. */
#include "train/machines.h"

#include "base/arithmetic.h"
#include "base/platform.h"
#include "base/status.h"
#include "train/calibration.h"
#include "train/dealer.h"
#include "train/formulation.h"
#include "train/records.h"
#include "train/warm_start.h"

#include <math.h>

/* What one thread keeps from machine to machine. */
typedef struct lane {
    kernel_cache kernel; /* open if it has threads */
    arena *terms;        /* by draft */
    wolfe_witness *witness;
    int64_t failed_machine;
} lane;

typedef struct workshop {
    series *models;
    ledger *book; /* only for a series of one */
    lane *lanes;
    double *efforts;   /* by machine */
    solution *results; /* by machine, then by draft */
} workshop;

/* Reports a solver's progress as part of a machine's. */
typedef struct reporter {
    const crew *workers;
    double start, span, reported; /* shares of the machine's work */
} reporter;

/* An excerpt's terms first get the numbers that their rows have in the whole. */
static wolfe_status record(const workshop *shop, int64_t m, const machine *trained,
                           const solution *result) {
    TRY(wolfe_team_settle(ranks_of(rows_of_set(shop->models->set)),
                          WOLFE_OK)); /* its sums are whole */
    const int64_t *numbers = shop->models->set->numbers;
    for (int64_t t = 0; numbers && t < trained->term_count; t++)
        trained->support[t] = (int32_t)numbers[trained->support[t]];
    return wolfe_record_machine(shop->book, shop->models->drafts->model, m, trained, result);
}

/* Records a machine in mid-training, at the ledger's intervals. */
typedef struct recorder {
    const workshop *shop;
    machine_task *task;
    int64_t machine;
    double next_time;
} recorder;

static bool wants_snapshot(void *context) {
    return wolfe_seconds() >= ((const recorder *)context)->next_time;
}

static wolfe_status take_snapshot(void *context, double *beta) {
    recorder *keeper = context;
    ledger *book = keeper->shop->book;
    double *const own_beta = keeper->task->qp.beta;
    arena memory = {0};
    machine so_far = {0};
    keeper->task->qp.beta = beta;
    wolfe_status status = wolfe_task_terms(keeper->task, &memory, &so_far);
    keeper->task->qp.beta = own_beta;
    if (status == WOLFE_OK)
        status =
            record(keeper->shop, keeper->machine, &so_far, &(solution){.outcome = WOLFE_CANCELLED});
    wolfe_arena_release(&memory);
    book->next_save = 0;
    keeper->next_time = wolfe_seconds() + book->interval;
    return status;
}

static wolfe_status report(void *context, double done) {
    reporter *progress = context;
    const double reached = maximum(progress->start + progress->span * done, progress->reported);
    wolfe_monitor_advance(progress->workers->watch,
                          progress->workers->share * (reached - progress->reported));
    progress->reported = reached;
    return wolfe_monitor_poll(progress->workers->watch, progress->workers->on_caller);
}

static void next_stage(reporter *progress) {
    progress->start += progress->span;
    report(progress, 0);
}

static wolfe_status ready_cache(const training_set *set, const crew *workers,
                                kernel_cache *kernel) {
    if (kernel->engine.threads == workers->threads)
        return WOLFE_OK;
    wolfe_cache_close(kernel);
    return wolfe_cache_open(kernel, &set->coordinates, &set->placed,
                            (int64_t)(workers->cache_mb * (1 << 20)), workers->threads);
}

static wolfe_status fit_draft(workshop *shop, machine_task *task, int64_t m, int64_t d, lane *own,
                              reporter *progress) {
    const wolfe_options *resources = &task->set->options;
    wolfe_model *model = shop->models->drafts[d].model;
    machine *trained = &model->machines[m];
    solution *result = &shop->results[m * shop->models->count + d];
    const double interval = shop->book ? shop->book->interval : INFINITY;
    recorder keeper = {shop, task, m, isfinite(interval) ? wolfe_seconds() + interval : 0};
    const solver_settings settings = {
        .tolerance = resources->tolerance,
        .max_iterations = resources->max_iterations > 0
                              ? resources->max_iterations
                              : 100000000 + 1000 * task->kernel->row_count,
        .shrinking = resources->shrinking != 0,
        .trusts_float = shop->models->for_scoring,
        .poll = report,
        .poll_context = progress,
        .wants_snapshot = isfinite(interval) ? wants_snapshot : NULL,
        .take_snapshot = take_snapshot,
        .snapshot_context = &keeper,
        .other_solves = model->machine_count * shop->models->count - 1};

    wolfe_status status = wolfe_fit(task, &model->options, settings, result);
    next_stage(progress);
    if (status == WOLFE_ERROR_NOT_SEPARABLE || status == WOLFE_ERROR_DATA) {
        own->failed_machine = m;
        wolfe_witness_free(own->witness);
        own->witness = NULL;
        status =
            wolfe_explain_no_margin(task, trained, &model->options, status, result, &own->witness);
    } else if (status == WOLFE_OK) {
        TRY(wolfe_task_keep(task, &own->terms[d], trained));
        if (model->options.probability)
            status =
                wolfe_calibrate(task, &model->options, settings, trained, model, &result->outcome);
    }
    if (model->options.probability)
        next_stage(progress);
    if (!shop->models->for_scoring ||
        (status != WOLFE_ERROR_NOT_SEPARABLE && status != WOLFE_ERROR_DATA))
        return status;
    result->outcome = status;
    return WOLFE_OK;
}

static wolfe_status fit_series(workshop *shop, machine_task *task, int64_t m, lane *own,
                               const crew *workers) {
    const training_set *set = shop->models->set;
    const machine *sides = &shop->models->drafts[0].model->machines[m];
    TRY(ready_cache(set, workers, &own->kernel));
    TRY(wolfe_task_open(task, set, &own->kernel, sides));
    TRY(wolfe_cache_select(&own->kernel, (row_list){task->point, task->member_count}));
    wolfe_model *first = shop->models->drafts->model;
    if (wolfe_ledger_get(shop->book, m).bytes) {
        machine so_far = {0};
        TRY(wolfe_recall_machine(shop->book, first, m, set->row_count, &task->memory, &so_far,
                                 &(solution){0}));
        wolfe_resume_task(task, &so_far);
    } else if (set->options.warm_start) {
        TRY(wolfe_warm_start(task, sides, set->options.warm_start));
    }
    const double stages = (double)shop->models->count * (set->options.probability ? 2 : 1);
    reporter progress = {workers, 0, 1 / stages, 0};
    for (int64_t d = 0; d < shop->models->count; d++)
        TRY(fit_draft(shop, task, m, d, own, &progress));
    return shop->book ? record(shop, m, sides, &shop->results[m]) : WOLFE_OK;
}

static wolfe_status train_machine(void *context, int64_t m, int lane_number, const crew *workers) {
    workshop *shop = context;
    machine_task task = {0};
    const wolfe_status status = fit_series(shop, &task, m, &shop->lanes[lane_number], workers);
    wolfe_arena_release(&task.memory);
    return status;
}

/* An error outranks every other outcome; otherwise the highest does, so an interruption shows. */
static void record_results(const solution *results, int64_t stride, draft *done) {
    training_record record = {0};
    done->status = WOLFE_OK;
    for (int64_t m = 0; m < done->model->machine_count; m++) {
        const solution *result = &results[m * stride];
        if (done->status >= 0 && (result->outcome < 0 || result->outcome > done->status))
            done->status = result->outcome;
        if (!isnan(record.kkt_violation))
            record.kkt_violation = maximum(record.kkt_violation, result->gap);
        record.dual_objective += result->objective;
        record.iterations += result->iterations;
    }
    record.converged = done->status == WOLFE_OK;
    done->model->record = record;
}

/* Hands the lanes' terms to their models, and keeps the witness of the machine that started first,
 * whose message it is that the crew passed on. */
static void close_lanes(workshop *shop, int count) {
    series *models = shop->models;
    int64_t kept = -1;
    for (lane *own = shop->lanes; own < shop->lanes + count; own++) {
        wolfe_cache_close(&own->kernel);
        for (int64_t d = 0; d < models->count; d++)
            wolfe_arena_absorb(&models->drafts[d].model->memory, &own->terms[d]);
        const int64_t m = own->failed_machine;
        if (own->witness && (kept < 0 || shop->efforts[m] > shop->efforts[kept] ||
                             (shop->efforts[m] == shop->efforts[kept] && m < kept))) {
            wolfe_witness_free(models->witness);
            models->witness = own->witness;
            kept = m;
        } else {
            wolfe_witness_free(own->witness);
        }
    }
}

/* `chosen` may be NULL, for all. Those that the ledger has finished are left out. */
static wolfe_status run_workshop(workshop *shop, const bool *chosen, const crew *workers,
                                 arena *memory) {
    const series *models = shop->models;
    const wolfe_model *first = models->drafts[0].model;
    const int64_t count = first->machine_count;
    shop->lanes = NEW_ZEROS(memory, lane, workers->threads);
    shop->efforts = NEW_ZEROS(memory, double, count);
    shop->results = NEW_ZEROS(memory, solution, count * models->count);
    arena *terms = NEW_ZEROS(memory, arena, workers->threads * models->count);
    if (memory->failed)
        return WOLFE_ERROR_MEMORY;
    for (int k = 0; k < workers->threads; k++)
        shop->lanes[k].terms = terms + k * models->count;
    for (int64_t m = 0; m < count; m++)
        if ((!chosen || chosen[m]) && !wolfe_ledger_get(shop->book, m).finished)
            shop->efforts[m] = machine_effort(models->set, &first->machines[m]);
    const wolfe_status status = wolfe_play_hand(workers, count, shop->efforts, train_machine, shop);
    close_lanes(shop, workers->threads);
    return status;
}

wolfe_status wolfe_train_chosen(series *only, const bool *chosen, const crew *workers) {
    arena memory = {0};
    const wolfe_status status =
        run_workshop(&(workshop){only, .book = workers->book}, chosen, workers, &memory);
    wolfe_arena_release(&memory);
    return status;
}

wolfe_status wolfe_recall_series(series *only, ledger *book) {
    wolfe_model *model = only->drafts->model;
    solution *results = NEW(&model->memory, solution, model->machine_count);
    if (!results)
        return WOLFE_ERROR_MEMORY;
    for (int64_t m = 0; m < model->machine_count; m++) {
        machine *trained = &model->machines[m];
        wolfe_deallocate(&model->memory, trained->support);
        wolfe_deallocate(&model->memory, trained->coefficient);
        TRY(wolfe_recall_machine(book, model, m, only->set->row_count, &model->memory, trained,
                                 &results[m]));
    }
    record_results(results, 1, only->drafts);
    wolfe_deallocate(&model->memory, results);
    return WOLFE_OK;
}

wolfe_status wolfe_train_machines(series *models, const crew *workers) {
    arena memory = {0};
    workshop shop = {models, .book = workers->book};
    const wolfe_status status = run_workshop(&shop, NULL, workers, &memory);
    for (int64_t d = 0; status == WOLFE_OK && !shop.book && d < models->count; d++)
        record_results(shop.results + d, models->count, &models->drafts[d]);
    wolfe_arena_release(&memory);
    return status == WOLFE_OK && shop.book ? wolfe_recall_series(models, shop.book) : status;
}
