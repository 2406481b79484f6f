/* What surrounds a call that trains. */
#include "api/context.h"

#include "base/arithmetic.h"
#include "base/hash.h"
#include "base/parallel.h"
#include "base/platform.h"
#include "data/joining.h"
#include "kernel/probe.h"

/* The ranks on one machine share its cache and memory; those with one affinity share its cores. */
static void share_machine(run_context *run, double *memory_bytes) {
    enum { HOST, AFFINITY, TRAITS };
    const double own[TRAITS] = {wolfe_host_hash(), wolfe_affinity_hash()};
    wolfe_team_swap(run->ranks, own, TRAITS);
    int neighbours = 0, rivals = 0;
    for (int rank = 0; rank < team_size(run->ranks); rank++) {
        const double *other = heard_from(run->ranks, rank, own);
        neighbours += other[HOST] == own[HOST];
        rivals += other[HOST] == own[HOST] && other[AFFINITY] == own[AFFINITY];
    }
    const process_limits limits = wolfe_process_limits();
    const double cores = minimum((double)wolfe_allowed_cores() / rivals, limits.cores / neighbours);
    if (run->options.threads == 0)
        run->options.threads = clamp((int64_t)cores, 1, wolfe_thread_count(0));
    run->options.cache_mb /= neighbours;
    *memory_bytes = limits.bytes / neighbours;
}

static wolfe_status join_ranks(run_context *run, const wolfe_problem *problem, uint64_t hash,
                               double *memory_bytes) {
    const wolfe_options *options = &run->options;
    hash = hash_word(hash_word(hash, (uint64_t)options->shrinking),
                     2 * !options->warm_start + !options->checkpoint);
    if (!wolfe_team_agrees(run->ranks, hash))
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "the ranks must make the same call with the same options, but for the threads, "
                    "the cache, the time limit and the callbacks");
    share_machine(run, memory_bytes);
    return wolfe_join_problems(run->ranks, problem, &run->memory, &run->problem);
}

static void save_if_due(void *context) {
    run_context *run = context;
    if (run->book.has_news && wolfe_ledger_is_due(&run->book))
        wolfe_monitor_check(&run->watch, wolfe_ledger_save(&run->book));
}

static wolfe_status resume(run_context *run) {
    run->file = (checkpoint){run->options.checkpoint, wolfe_problem_fingerprint(&run->problem)};
    run->book.interval = run->options.checkpoint_seconds;
    if (run->options.kernel == WOLFE_CALLBACK)
        TRY(wolfe_hash_callback(&run->problem.matrix, &run->options, &run->memory, &run->book.run));
    run->watch.duty = (errand){save_if_due, run};
    if (is_leader(run->ranks))
        TRY(wolfe_checkpoint_open(&run->file, &run->book));
    return wolfe_ledger_pool(&run->book, run->ranks);
}

wolfe_status wolfe_context_open(run_context *run, run_kind kind, const wolfe_problem *problem,
                                const wolfe_options *options) {
    if (!problem)
        return FAIL(WOLFE_ERROR_ARGUMENT, "problem is NULL");
    run->problem = *problem;
    run->options = options ? *options : wolfe_default_options();
    const bool resumes = run->options.checkpoint && kind != RUN_HINT;
    const uint64_t hash =
        resumes || run->ranks ? hash_word(wolfe_options_fingerprint(&run->options), kind) : 0;
    double memory_bytes = 0;
    if (run->ranks)
        TRY(join_ranks(run, problem, hash, &memory_bytes));
    run->book = (ledger){.lock = PTHREAD_MUTEX_INITIALIZER, .run = hash, .interval = INFINITY};
    run->workers = wolfe_crew_start(&run->watch, &run->options);
    run->workers.ranks = run->ranks;
    run->workers.memory_bytes = memory_bytes;
    run->workers.book = resumes || run->ranks ? &run->book : NULL;
    return resumes ? resume(run) : wolfe_team_settle(run->ranks, WOLFE_OK);
}

wolfe_status wolfe_context_close(run_context *run, wolfe_status status) {
    if (status >= WOLFE_OK)
        wolfe_monitor_check(&run->watch, wolfe_ledger_save(&run->book));
    /* A result that is complete has no more need of the checkpoint. */
    if (run->watch.failure != WOLFE_OK && is_interruption(status))
        status = wolfe_monitor_failure(&run->watch);
    wolfe_arena_release(&run->book.memory);
    wolfe_arena_release(&run->memory);
    return wolfe_team_settle(run->ranks, status);
}
