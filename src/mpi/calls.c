/* The functions of mpi.h: each makes a team of its communicator, and calls the library. */
#include "api/team_calls.h"
#include "base/version.h"
#include "data/problem.h"
#include "mpi/messages.h"

#include <string.h>
#include <wolfe/mpi.h>

typedef struct mpi_call {
    const team_calls *library;
    mpi_link link;
    team all;
    team *ranks; /* NULL for a communicator of one, which works as a process alone does */
} mpi_call;

static wolfe_status begin(mpi_call *call, MPI_Comm ranks) {
    call->library = wolfe_private_team_calls();
    const char *fault = strcmp(wolfe_version_string(), VERSION_TEXT) == 0
                            ? wolfe_mpi_link_open(&call->link, ranks)
                            : "libwolfe_mpi needs libwolfe of its own version, " VERSION_TEXT;
    if (fault) {
        call->library->set_message("%s", fault);
        return WOLFE_ERROR_ARGUMENT;
    }
    call->all = (team){.wire = &call->link.wire};
    call->ranks = call->link.wire.size > 1 ? &call->all : NULL;
    return WOLFE_OK;
}

/* So that an error in begin() leaves NULL there. */
#define CLEAR(result) ((result) ? (void)(*(result) = NULL) : (void)0)

wolfe_status wolfe_mpi_agree(MPI_Comm ranks, wolfe_status status, const char *message) {
    mpi_call call;
    TRY(begin(&call, ranks));
    if (message && status < WOLFE_OK)
        call.library->set_message("%s", message);
    return call.library->settle(call.ranks, status);
}

wolfe_status wolfe_mpi_read(MPI_Comm ranks, wolfe_reader *reader, wolfe_problem **own) {
    mpi_call call;
    CLEAR(own);
    TRY(begin(&call, ranks));
    return call.library->read(call.ranks, reader, own);
}

int64_t wolfe_mpi_file_rows(const wolfe_problem *own) {
    return own ? rows_in_file(own) : 0;
}

int64_t wolfe_mpi_file_row(const wolfe_problem *own, int64_t row) {
    return own && row >= 0 && row < own->matrix.rows ? number_in_file(own, row) : -1;
}

wolfe_status wolfe_mpi_train(MPI_Comm ranks, const wolfe_problem *own, const wolfe_options *options,
                             wolfe_model **model) {
    return wolfe_mpi_train_or_witness(ranks, own, options, NULL, model);
}

wolfe_status wolfe_mpi_train_or_witness(MPI_Comm ranks, const wolfe_problem *own,
                                        const wolfe_options *options, wolfe_witness **witness,
                                        wolfe_model **model) {
    mpi_call call;
    CLEAR(witness);
    CLEAR(model);
    TRY(begin(&call, ranks));
    return call.library->train(call.ranks, own, options, witness, model);
}

wolfe_status wolfe_mpi_training_hint(MPI_Comm ranks, const wolfe_problem *own,
                                     const wolfe_options *options, const char **hint) {
    mpi_call call;
    CLEAR(hint);
    TRY(begin(&call, ranks));
    return call.library->hint(call.ranks, own, options, hint);
}

wolfe_status wolfe_mpi_cross_validate(MPI_Comm ranks, const wolfe_problem *own,
                                      const wolfe_options *options, wolfe_validation **validation) {
    mpi_call call;
    CLEAR(validation);
    TRY(begin(&call, ranks));
    return call.library->validate(call.ranks, own, options, validation);
}

wolfe_status wolfe_mpi_search_grid(MPI_Comm ranks, const wolfe_problem *own,
                                   const wolfe_options *options, wolfe_search **search) {
    mpi_call call;
    CLEAR(search);
    TRY(begin(&call, ranks));
    return call.library->search(call.ranks, own, options, search);
}
