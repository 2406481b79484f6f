/* Ranks at work on different jobs.
 *
 * The ranks work apart, and keep in touch by a beat: a swap that nobody waits for, and that each
 * looks in on when it polls. Every rank sees every beat, so all act on the same one. */
#include "train/dealer.h"

#include "base/arithmetic.h"
#include "base/platform.h"

static const double BEAT_SECONDS = 0.005;

/* What a beat tells. Each is judged by its greatest. */
enum { VERDICT, BUSY, WANTS_RECORDS, TIDINGS };

typedef struct dealer {
    const crew *workers;
    bool busy, beating, ended;
    double next_beat;
} dealer;

static void hear_beat(dealer *table) {
    team *ranks = table->workers->dealers;
    double told[TIDINGS] = {0};
    for (int rank = 0; rank < team_size(ranks); rank++)
        for (int k = 0; k < TIDINGS; k++)
            told[k] = maximum(heard_from(ranks, rank, NULL)[k], told[k]);
    monitor *watch = table->workers->watch;
    if (told[WANTS_RECORDS] != 0 && wolfe_ledger_pool(table->workers->book, ranks) == WOLFE_OK)
        wolfe_monitor_check(watch, wolfe_ledger_save(table->workers->book));
    wolfe_monitor_stop(watch,
                       team_has_failed(ranks) ? WOLFE_CANCELLED : (wolfe_status)told[VERDICT]);
    table->ended = told[BUSY] == 0 || team_has_failed(ranks);
}

static void keep_in_touch(void *context) {
    dealer *table = context;
    const crew *workers = table->workers;
    if (table->beating && wolfe_team_swapped(workers->dealers)) {
        table->beating = false;
        hear_beat(table);
    }
    if (table->beating || table->ended || (table->busy && wolfe_seconds() < table->next_beat))
        return;
    const double own[TIDINGS] = {workers->watch->verdict, table->busy,
                                 wolfe_ledger_is_due(workers->book)};
    wolfe_team_start_swap(workers->dealers, own, TIDINGS);
    table->beating = true;
    table->next_beat = wolfe_seconds() + BEAT_SECONDS;
}

wolfe_status wolfe_play_hand(const crew *workers, int64_t count, const double *efforts,
                             crew_job job, void *context) {
    team *ranks = workers->dealers;
    if (!ranks)
        return wolfe_crew_run(workers, count, efforts, job, context);
    TRY(wolfe_team_settle(ranks, WOLFE_OK)); /* a beat would not meet a rank that has failed */
    monitor *watch = workers->watch;
    dealer table = {workers, .busy = true};
    const errand usual = watch->duty;
    watch->duty = (errand){keep_in_touch, &table};
    wolfe_monitor_check(watch, wolfe_crew_run(workers, count, efforts, job, context));
    for (table.busy = false; !table.ended; wolfe_nap())
        wolfe_monitor_poll(watch, true);
    watch->duty = usual;
    TRY(wolfe_team_settle(ranks, wolfe_monitor_failure(watch)));
    return wolfe_ledger_pool(workers->book, ranks);
}
