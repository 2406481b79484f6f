/* Collective steps that no failure can leave waiting. */
#include "base/team.h"

#include "base/arithmetic.h"
#include "base/hash.h"

#include <stdio.h>

enum { REDUCED_AT_ONCE = 4096 };

typedef enum step_kind { SETTLE, SWAP, REDUCE, GATHER, GROW, BROADCAST, STEP_KINDS } step_kind;

static void fail(team *ranks, wolfe_status status, const char *message) {
    ranks->failure = status;
    (void)snprintf(ranks->message, sizeof ranks->message, "%s", message);
}

static bool check(team *ranks, bool worked) {
    if (!worked)
        fail(ranks, WOLFE_ERROR_IO, "a message between the ranks could not be sent");
    return worked;
}

static wolfe_status standing(const team *ranks) {
    return ranks->failure == WOLFE_OK ? WOLFE_OK : FAIL(ranks->failure, "%s", ranks->message);
}

/* A failed rank's note holds a hash of its message. One that all have names no rank. */
static void adopt_failure(team *ranks, int culprit) {
    const transport *wire = ranks->wire;
    const rank_note *first = &ranks->notes[culprit];
    bool unanimous = true;
    for (const rank_note *note = ranks->notes; note < ranks->notes + wire->size; note++)
        unanimous &= note->status == first->status && note->values[0] == first->values[0];
    char message[MESSAGE_CAPACITY] = "";
    (void)snprintf(message, sizeof message, "%s", wolfe_last_error());
    if (!check(ranks, wire->broadcast(wire->context, message, sizeof message, culprit)))
        return;
    if (!unanimous)
        wolfe_set_message("rank %d: %s", culprit, message);
    fail(ranks, (wolfe_status)first->status, unanimous ? message : wolfe_last_error());
}

/* Want of memory comes first: it may have cost a rank the witness that another error promises. */
static void judge_notes(team *ranks) {
    for (int rank = 0; rank < team_size(ranks) && ranks->failure == WOLFE_OK; rank++)
        if (ranks->notes[rank].status == WOLFE_ERROR_MEMORY)
            adopt_failure(ranks, rank);
    for (int rank = 0; rank < team_size(ranks) && ranks->failure == WOLFE_OK; rank++)
        if (ranks->notes[rank].status < 0)
            adopt_failure(ranks, rank);
    for (int rank = 0; rank < team_size(ranks) && ranks->failure == WOLFE_OK; rank++)
        if (ranks->notes[rank].step != ranks->notes[LEADER].step)
            fail(ranks, WOLFE_ERROR_ARGUMENT,
                 "the ranks are out of step: all must make the same calls, in the same order");
}

static void write_note(team *ranks, step_kind kind, int64_t extent, const double *values,
                       int count) {
    ranks->posted = (rank_note){.step = (int32_t)(extent % (1 << 24) * STEP_KINDS + kind)};
    for (int k = 0; k < count; k++)
        ranks->posted.values[k] = values[k];
}

static bool echo_if_failed(team *ranks) {
    for (int rank = 0; ranks->failure != WOLFE_OK && rank < team_size(ranks); rank++)
        ranks->notes[rank] = ranks->posted;
    return ranks->failure != WOLFE_OK;
}

/* Returns whether all are well, and at this step. */
static bool send_note(team *ranks) {
    const transport *wire = ranks->wire;
    if (ranks->failure == WOLFE_OK &&
        check(ranks, wire->swap(wire->context, &ranks->posted, ranks->notes, sizeof(rank_note))))
        judge_notes(ranks);
    return !echo_if_failed(ranks);
}

static bool meet(team *ranks, step_kind kind, int64_t extent, const double *values, int count) {
    write_note(ranks, kind, extent, values, count);
    return send_note(ranks);
}

wolfe_status wolfe_team_settle(team *ranks, wolfe_status status) {
    if (!ranks)
        return status;
    write_note(ranks, SETTLE, 0, &(double){(uint32_t)hash_text(0, wolfe_last_error())}, 1);
    ranks->posted.status = status;
    if (!send_note(ranks))
        return standing(ranks);
    for (int rank = 0; rank < team_size(ranks); rank++)
        status = (wolfe_status)larger(status, ranks->notes[rank].status);
    return status;
}

void wolfe_team_swap(team *ranks, const double *values, int count) {
    if (ranks)
        meet(ranks, SWAP, count, values, count);
}

void wolfe_team_start_swap(team *ranks, const double *values, int count) {
    const transport *wire = ranks->wire;
    write_note(ranks, SWAP, count, values, count);
    if (ranks->failure == WOLFE_OK)
        check(ranks,
              wire->start_swap(wire->context, &ranks->posted, ranks->notes, sizeof(rank_note)));
}

bool wolfe_team_swapped(team *ranks) {
    bool ended = false;
    if (ranks->failure == WOLFE_OK)
        check(ranks, ranks->wire->test(ranks->wire->context, &ended));
    return echo_if_failed(ranks) || ended;
}

static void reduce_notes(const team *ranks, reduction how, double *values, int64_t count) {
    for (int64_t k = 0; k < count; k++) {
        values[k] = ranks->notes[LEADER].values[k];
        for (const rank_note *note = ranks->notes + 1; note < ranks->notes + team_size(ranks);
             note++)
            values[k] = how == REDUCE_SUM     ? values[k] + note->values[k]
                        : how == REDUCE_LEAST ? minimum(note->values[k], values[k])
                                              : maximum(note->values[k], values[k]);
    }
}

void wolfe_team_reduce(team *ranks, reduction how, double *values, int64_t count, int64_t stride) {
    const bool in_note = count <= NOTE_VALUES;
    if (!ranks || (!in_note && !meet(ranks, REDUCE, count, NULL, 0)))
        return;
    double part[REDUCED_AT_ONCE];
    for (int64_t first = 0; first < count && ranks->failure == WOLFE_OK; first += REDUCED_AT_ONCE) {
        const int length = (int)smaller(count - first, REDUCED_AT_ONCE);
        for (int k = 0; k < length; k++)
            part[k] = values[(first + k) * stride];
        if (!in_note)
            check(ranks, ranks->wire->reduce(ranks->wire->context, how, part, length));
        else if (meet(ranks, REDUCE, 3 * count + how, part, length))
            reduce_notes(ranks, how, part, length);
        for (int k = 0; k < length; k++)
            values[(first + k) * stride] = part[k];
    }
}

int64_t wolfe_team_count_before(team *ranks, int64_t count) {
    wolfe_team_swap(ranks, &(double){(double)count}, 1);
    int64_t before = 0;
    for (int rank = 0; rank < own_rank(ranks); rank++)
        before += (int64_t)ranks->notes[rank].values[0];
    return before;
}

uint64_t wolfe_team_add_bits(team *ranks, uint64_t bits) {
    double halves[2] = {(double)(bits >> 32), (uint32_t)bits};
    wolfe_team_reduce(ranks, REDUCE_SUM, halves, 2, 1);
    return ((uint64_t)halves[0] << 32) + (uint64_t)halves[1];
}

bool wolfe_team_agrees(team *ranks, uint64_t bits) {
    const double halves[2] = {(double)(bits >> 32), (uint32_t)bits};
    wolfe_team_swap(ranks, halves, 2);
    bool same = true;
    for (int rank = 0; rank < team_size(ranks); rank++) {
        const double *other = heard_from(ranks, rank, halves);
        same &= other[0] == halves[0] && other[1] == halves[1];
    }
    return same;
}

/* Each rank tells its bytes and its room. Only if one must allocate do they meet again. */
wolfe_status wolfe_team_gather(team *ranks, const void *items, int64_t count, size_t size, int to,
                               arena *owner, scratch *space, gathered *all) {
    *all = (gathered){(void *)items, count, 0};
    if (!ranks)
        return WOLFE_OK;
    scratch fresh = {0};
    space = space ? space : &fresh;
    const bool receives = to == EVERY_RANK || to == own_rank(ranks);
    const double room = !receives ? INFINITY : space->memory ? (double)space->bytes : -1;
    if (!meet(ranks, GATHER, (int64_t)size, (double[]){(double)count, room}, 2))
        return standing(ranks);
    double least_room = INFINITY;
    for (int rank = 0; rank < team_size(ranks); rank++) {
        const double *told = ranks->notes[rank].values;
        ranks->starts[rank + 1] = ranks->starts[rank] + (int64_t)told[0] * (int64_t)size;
        least_room = minimum(told[1], least_room);
    }
    const int64_t bytes = ranks->starts[team_size(ranks)];
    *all = (gathered){receives ? wolfe_scratch(owner, space, bytes, 1) : NULL,
                      bytes / (int64_t)size, ranks->starts[own_rank(ranks)] / (int64_t)size};
    if (receives && !all->items)
        return WOLFE_ERROR_MEMORY;
    if ((least_room >= (double)bytes || meet(ranks, GROW, 0, NULL, 0)) && bytes > 0)
        check(ranks,
              ranks->wire->gather(ranks->wire->context, items, ranks->starts, all->items, to));
    return standing(ranks);
}

void wolfe_team_broadcast(team *ranks, void *bytes, int64_t count, int from) {
    if (ranks && meet(ranks, BROADCAST, count, NULL, 0))
        check(ranks, ranks->wire->broadcast(ranks->wire->context, bytes, count, from));
}
