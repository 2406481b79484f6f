/* Wolfe on many machines: training and search over MPI, in libwolfe_mpi. The manual's page on MPI
 * says how the work is shared.
 *
 * A function that takes a communicator is COLLECTIVE. All its ranks call it, in the same order, on
 * a thread that may call MPI; no other thread of Wolfe's ever does. All get the same status and,
 * for an error, the same wolfe_last_error(), which names the rank unless all failed alike. That
 * holds for a failure or a cancellation on any one rank. There may be up to 1024 ranks.
 *
 * Each rank passes a problem with ITS OWN ROWS, which may be none. They are numbered as in the file
 * if wolfe_mpi_read gave them, and otherwise through the ranks in order. The ranks' rows must be
 * all dense, with equal columns, or all sparse.
 *
 * The options must be equal too, but for the threads, the cache, the time limit and the callbacks.
 * The ranks on one machine divide "cache-mb" among them and, if "threads" is 0, its cores. Only
 * rank 0 reads and writes the checkpoint, and a run may resume on any number of ranks.
 *
 * A rank that does not want a result passes NULL for it. Otherwise each function does as the one in
 * svm.h that it is named after.
 */
#ifndef WOLFE_MPI_H
#define WOLFE_MPI_H

#include <mpi.h>
#include <wolfe/svm.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Makes one status of each rank's own: an error if any has one, or else the highest. An error's
 * message is `message` or, if that is NULL, wolfe_last_error().
 *
 * A rank that has failed may call this with its error IN PLACE OF the function of this header that
 * the others call next. That then gives them the error, so nobody is left waiting. */
WOLFE_API wolfe_status wolfe_mpi_agree(MPI_Comm ranks, wolfe_status status, const char *message);

/* Gives each rank about an equal share of a file's rows. Each has just opened it with a reader of
 * the same settings and no model, so it cannot be a pipe. A table's schema fits all its rows. */
WOLFE_API wolfe_status wolfe_mpi_read(MPI_Comm ranks, wolfe_reader *reader, wolfe_problem **own);

/* The rows of that file, and the number there of one of this rank's; -1 if it has no such row. */
WOLFE_API int64_t wolfe_mpi_file_rows(const wolfe_problem *own);
WOLFE_API int64_t wolfe_mpi_file_row(const wolfe_problem *own, int64_t row);

/* A model holds every rank's support vectors, so asking for it on rank 0 alone saves memory. */
WOLFE_API wolfe_status wolfe_mpi_train(MPI_Comm ranks, const wolfe_problem *own,
                                       const wolfe_options *options, wolfe_model **model);
WOLFE_API wolfe_status wolfe_mpi_train_or_witness(MPI_Comm ranks, const wolfe_problem *own,
                                                  const wolfe_options *options,
                                                  wolfe_witness **witness, wolfe_model **model);
WOLFE_API wolfe_status wolfe_mpi_training_hint(MPI_Comm ranks, const wolfe_problem *own,
                                               const wolfe_options *options, const char **hint);

/* A validation's arrays cover the rows of all ranks. */
WOLFE_API wolfe_status wolfe_mpi_cross_validate(MPI_Comm ranks, const wolfe_problem *own,
                                                const wolfe_options *options,
                                                wolfe_validation **validation);
WOLFE_API wolfe_status wolfe_mpi_search_grid(MPI_Comm ranks, const wolfe_problem *own,
                                             const wolfe_options *options, wolfe_search **search);

#ifdef __cplusplus
}
#endif

#endif
