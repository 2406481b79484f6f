/* wolfe-mpi: the commands that train, on every rank of an MPI job. */
#include "cluster.h"
#include "commands.h"
#include "interrupt.h"
#include "paths.h"

#include <string.h>
#include <sys/stat.h>
#include <wolfe/mpi.h>

const char PROGRAM_NAME[] = "wolfe-mpi", PROGRAM_LAUNCH[] = "mpirun -n 4 wolfe-mpi";

const command *const COMMANDS[] = {&TRAIN_COMMAND, &VALIDATE_COMMAND, &TUNE_COMMAND, NULL};

static struct {
    int rank, size;
    bool all_failed; /* in one of the library's calls, so that none is waiting in another */
    char complaint[1024];
} job;

void join_cluster(void) {
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &(int){0});
    disown_open_files();
    MPI_Comm_rank(MPI_COMM_WORLD, &job.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &job.size);
}

exit_code leave_cluster(exit_code code) {
    if (!job.all_failed &&
        wolfe_mpi_agree(MPI_COMM_WORLD, code == EXIT_OK ? WOLFE_OK : WOLFE_ERROR_IO,
                        job.complaint) != WOLFE_OK &&
        code == EXIT_OK)
        code = FAIL(EXIT_ERROR, "%s", wolfe_last_error());
    int highest = (int)code;
    MPI_Allreduce(MPI_IN_PLACE, &highest, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
    MPI_Finalize();
    return (exit_code)highest;
}

bool leads(void) {
    return job.rank == 0;
}

void hold_complaint(const char *message) {
    if (!*job.complaint)
        snprintf(job.complaint, sizeof job.complaint, "%s", message);
}

exit_code check_shared_input(const char *path) {
    struct stat file;
    if (job.size > 1 && path &&
        (strcmp(path, "-") == 0 ||
         (stat(path, &file) == 0 && !S_ISREG(file.st_mode) && !S_ISDIR(file.st_mode))))
        return FAIL(EXIT_ERROR, "%s: every rank reads this, so it must be a file, not a stream",
                    input_name(path));
    return EXIT_OK;
}

int64_t file_rows(const wolfe_problem *own) {
    return wolfe_mpi_file_rows(own);
}

int64_t file_row(const wolfe_problem *own, int64_t row) {
    return wolfe_mpi_file_row(own, row);
}

static wolfe_status noted(wolfe_status status) {
    job.all_failed |= status < WOLFE_OK;
    return status;
}

wolfe_status cluster_read(wolfe_reader *reader, wolfe_problem **own) {
    return noted(wolfe_mpi_read(MPI_COMM_WORLD, reader, own));
}

wolfe_status cluster_train(const wolfe_problem *own, const wolfe_options *options,
                           wolfe_witness **witness, wolfe_model **model) {
    return noted(
        wolfe_mpi_train_or_witness(MPI_COMM_WORLD, own, options, witness, leads() ? model : NULL));
}

wolfe_status cluster_hint(const wolfe_problem *own, const wolfe_options *options,
                          const char **hint) {
    return noted(wolfe_mpi_training_hint(MPI_COMM_WORLD, own, options, hint));
}

wolfe_status cluster_validate(const wolfe_problem *own, const wolfe_options *options,
                              wolfe_validation **validation) {
    return noted(wolfe_mpi_cross_validate(MPI_COMM_WORLD, own, options, validation));
}

wolfe_status cluster_search(const wolfe_problem *own, const wolfe_options *options,
                            wolfe_search **search) {
    return noted(wolfe_mpi_search_grid(MPI_COMM_WORLD, own, options, search));
}
