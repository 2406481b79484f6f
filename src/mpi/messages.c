/* The library's transport, over an MPI communicator. It uses only collectives, which cannot be
 * mistaken for the caller's own messages. */
#include "mpi/messages.h"

#include "base/arithmetic.h"

#include <stddef.h>

/* MPI counts in int, so long messages go in pieces. */
enum { PIECE_BYTES = 64 << 20 };

static bool swap(void *context, const void *own, void *all, int bytes) {
    const mpi_link *link = context;
    return MPI_Allgather(own, bytes, MPI_BYTE, all, bytes, MPI_BYTE, link->ranks) == MPI_SUCCESS;
}

static bool start_swap(void *context, const void *own, void *all, int bytes) {
    mpi_link *link = context;
    /* NOLINTNEXTLINE(clang-analyzer-optin.mpi.MPI-Checker): test() ends it */
    return MPI_Iallgather(own, bytes, MPI_BYTE, all, bytes, MPI_BYTE, link->ranks, &link->swap) ==
           MPI_SUCCESS;
}

static bool test(void *context, bool *ended) {
    mpi_link *link = context;
    int flag = 0;
    const int code = MPI_Test(&link->swap, &flag, MPI_STATUS_IGNORE);
    *ended = flag;
    return code == MPI_SUCCESS;
}

/* Gathers the part of the whole that starts at byte `first`. */
static bool gather_piece(const mpi_link *link, const char *own, const int64_t *starts,
                         int64_t first, char *all, int to) {
    const int own_rank = link->wire.rank;
    int counts[MOST_RANKS], places[MOST_RANKS];
    for (int rank = 0; rank < link->wire.size; rank++) {
        places[rank] = (int)clamp(starts[rank] - first, 0, PIECE_BYTES);
        counts[rank] = (int)clamp(starts[rank + 1] - first, 0, PIECE_BYTES) - places[rank];
    }
    const int count = (int)(clamp(starts[own_rank + 1] - first, 0, PIECE_BYTES) -
                            clamp(starts[own_rank] - first, 0, PIECE_BYTES));
    const char *piece = count > 0 ? own + larger(first - starts[own_rank], 0) : own;
    char *target = all ? all + first : NULL;
    if (to == EVERY_RANK)
        return MPI_Allgatherv(piece, count, MPI_BYTE, target, counts, places, MPI_BYTE,
                              link->ranks) == MPI_SUCCESS;
    return MPI_Gatherv(piece, count, MPI_BYTE, target, counts, places, MPI_BYTE, to, link->ranks) ==
           MPI_SUCCESS;
}

static bool gather(void *context, const void *own, const int64_t *starts, void *all, int to) {
    const mpi_link *link = context;
    bool worked = true;
    for (int64_t first = 0; worked && first < starts[link->wire.size]; first += PIECE_BYTES)
        worked = gather_piece(link, own, starts, first, all, to);
    return worked;
}

static bool broadcast(void *context, void *bytes, int64_t count, int from) {
    const mpi_link *link = context;
    bool worked = true;
    for (int64_t first = 0; worked && first < count; first += PIECE_BYTES)
        worked = MPI_Bcast((char *)bytes + first, (int)smaller(count - first, PIECE_BYTES),
                           MPI_BYTE, from, link->ranks) == MPI_SUCCESS;
    return worked;
}

/* MPI_Allreduce need not round alike on every rank. */
static bool reduce(void *context, reduction how, double *values, int count) {
    const mpi_link *link = context;
    const bool leads = link->wire.rank == LEADER;
    MPI_Op operation = how == REDUCE_SUM ? MPI_SUM : how == REDUCE_LEAST ? MPI_MIN : MPI_MAX;
    return MPI_Reduce(leads ? MPI_IN_PLACE : values, leads ? values : NULL, count, MPI_DOUBLE,
                      operation, LEADER, link->ranks) == MPI_SUCCESS &&
           broadcast(context, values, count * (int64_t)sizeof *values, LEADER);
}

const char *wolfe_mpi_link_open(mpi_link *link, MPI_Comm ranks) {
    *link = (mpi_link){
        {0, 0, link, swap, start_swap, test, gather, broadcast, reduce}, ranks, MPI_REQUEST_NULL};
    int started = 0, ended = 0, joins_two_groups = 0;
    MPI_Initialized(&started);
    MPI_Finalized(&ended);
    if (!started || ended)
        return "MPI is not running: call this between MPI_Init and MPI_Finalize";
    if (ranks == MPI_COMM_NULL)
        return "the communicator is MPI_COMM_NULL";
    MPI_Comm_test_inter(ranks, &joins_two_groups);
    if (joins_two_groups)
        return "the communicator must be of one group, and not an intercommunicator";
    MPI_Comm_rank(ranks, &link->wire.rank);
    MPI_Comm_size(ranks, &link->wire.size);
    return link->wire.size <= MOST_RANKS
               ? NULL
               : "there are more than the limit of 1024 ranks; start one for each machine";
}
