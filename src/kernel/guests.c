/* Points that the ranks lend each other. */
#include "kernel/guests.h"

#include "base/arithmetic.h"
#include "kernel/external.h"

#include <string.h>

/* What comes ahead of a guest. */
typedef struct guest_card {
    double bias;
    int32_t place, entries;
} guest_card;

typedef struct invitation {
    team *ranks;
    const point_set *set;
    wolfe_scalar scalar;
    contribution part;
    int to;
    guest_room *room;
} invitation;

static int64_t entries_of(const point_set *set, int64_t point) {
    if (set->offsets)
        return set->offsets[point + 1] - set->offsets[point];
    return set->step != 0 ? 2 * pair_count(set) : set->dimension;
}

static wolfe_status gather_cards(const invitation *job, gathered *cards) {
    guest_room *room = job->room;
    guest_card *own = SCRATCH(&room->memory, &room->packed, guest_card, job->part.count);
    if (!own)
        return WOLFE_ERROR_MEMORY;
    const matrix_row biases = {job->set->count, job->set->bias, job->scalar, 1, NULL};
    for (int64_t k = 0; k < job->part.count; k++)
        own[k] = (guest_card){entry_value(biases, job->part.rows[k]), (int32_t)job->part.places[k],
                              (int32_t)entries_of(job->set, job->part.rows[k])};
    return wolfe_team_gather(job->ranks, own, job->part.count, sizeof *own, job->to, &room->memory,
                             &room->cards, cards);
}

/* Gathers each guest's stretch of an array that has `size` bytes for an entry. */
static wolfe_status gather_entries(const invitation *job, const void *array, size_t size,
                                   scratch *space, void **entries) {
    const point_set *set = job->set;
    int64_t count = 0;
    for (int64_t k = 0; k < job->part.count; k++)
        count += entries_of(set, job->part.rows[k]);
    char *own = wolfe_scratch(&job->room->memory, &job->room->packed, count, size), *next = own;
    if (!own)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < job->part.count; k++) {
        const int64_t point = job->part.rows[k], length = entries_of(set, point);
        const int64_t start = set->offsets ? set->offsets[point] : point * length;
        next = mempcpy(next, (const char *)array + (size_t)start * size, (size_t)length * size);
    }
    gathered all;
    TRY(wolfe_team_gather(job->ranks, own, count, size, job->to, &job->room->memory, space, &all));
    *entries = all.items;
    return WOLFE_OK;
}

/* The guests stay in order of rank, and the selection puts them in the list's. */
static wolfe_status seat_guests(const invitation *job, gathered cards, point_set *guests,
                                selection *found) {
    const int64_t count = guests->count = cards.items ? cards.count : 0;
    arena *visit = &job->room->visit;
    int32_t *index = NEW(visit, int32_t, count);
    guests->bias = NEW(visit, double, count);
    guests->offsets = job->set->offsets ? NEW_ZEROS(visit, int64_t, count + 1) : NULL;
    if (visit->failed)
        return WOLFE_ERROR_MEMORY;
    for (int32_t k = 0; k < count; k++) {
        const guest_card card = ((const guest_card *)cards.items)[k];
        index[card.place] = k;
        if (job->scalar == WOLFE_FLOAT)
            ((float *)guests->bias)[k] = (float)card.bias;
        else
            ((double *)guests->bias)[k] = card.bias;
        if (guests->offsets)
            guests->offsets[k + 1] = guests->offsets[k] + card.entries;
        guests->longest = larger(guests->longest, card.entries);
    }
    *found = (selection){guests, index, count};
    return WOLFE_OK;
}

static wolfe_status invite_points(const invitation *job, selection *found) {
    const point_set *set = job->set;
    guest_room *room = job->room;
    gathered cards;
    void *values = NULL, *indices = NULL, *multiples = NULL;
    TRY(gather_cards(job, &cards));
    if (set->step == 0)
        TRY(gather_entries(job, set->values, scalar_size(job->scalar), &room->values, &values));
    if (set->offsets)
        TRY(gather_entries(job, set->indices, sizeof *set->indices, &room->indices, &indices));
    else if (set->step != 0)
        TRY(gather_entries(job, set->multiples, sizeof *set->multiples, &room->values, &multiples));
    point_set *guests = &room->guests.in[job->scalar];
    *guests = (point_set){.dimension = set->dimension,
                          .values = values,
                          .indices = indices,
                          .step = set->step,
                          .multiples = multiples};
    return seat_guests(job, cards, guests, found);
}

/* A callback is given the rows themselves. Of a precomputed row, the host needs only the serial. */
static wolfe_status invite_external(const invitation *job, const frame *coordinates,
                                    selection *found) {
    guest_room *room = job->room;
    const wolfe_matrix *source = &coordinates->source;
    frame visited = *coordinates;
    TRY(coordinates->map.kind == WOLFE_PRECOMPUTED
            ? wolfe_gather_serials(source, job->part, job->to, &room->visit, &visited.source)
            : wolfe_gather_rows(job->ranks, source, job->part, job->to, &room->visit,
                                &visited.source));
    TRY(wolfe_external_source(&visited, true, &room->visit, &room->guests));
    int32_t *counting = NEW(&room->visit, int32_t, visited.source.rows);
    for (int32_t k = 0; counting && k < visited.source.rows; k++)
        counting[k] = k;
    *found = (selection){&room->guests.in[job->scalar], counting, visited.source.rows};
    return counting ? WOLFE_OK : WOLFE_ERROR_MEMORY;
}

wolfe_status wolfe_invite_guests(const frame *coordinates, const points *placed,
                                 wolfe_scalar scalar, contribution part, int to, guest_room *room,
                                 selection *found) {
    const invitation job = {
        ranks_of(&coordinates->source), &placed->in[scalar], scalar, part, to, room};
    wolfe_arena_release(&room->visit);
    return job.set->external ? invite_external(&job, coordinates, found)
                             : invite_points(&job, found);
}

wolfe_status wolfe_invite_row(const frame *coordinates, const points *placed, int64_t number,
                              guest_room *room, selection *found) {
    const int64_t row = wolfe_own_row(&coordinates->source, number);
    if (coordinates->source.shard)
        return wolfe_invite_guests(coordinates, placed, WOLFE_DOUBLE,
                                   (contribution){row >= 0, &row, &(int64_t){0}}, EVERY_RANK, room,
                                   found);
    int32_t *index = SCRATCH(&room->memory, &room->cards, int32_t, 1);
    if (!index)
        return WOLFE_ERROR_MEMORY;
    *index = (int32_t)row;
    *found = (selection){&placed->in[WOLFE_DOUBLE], index, 1};
    return WOLFE_OK;
}

void wolfe_guest_room_close(guest_room *room) {
    wolfe_arena_release(&room->visit);
    wolfe_arena_release(&room->memory);
}
