/* Trains or searches on the ranks of an MPI job, and prints its time, memory and messages as JSON.
 *
 * Usage: ranks DATA MODEL|search [NAME VALUE]...
 * Messages are counted through MPI's profiling names, and rounds by linking with
 * --wrap=wolfe_solve_block. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <wolfe/mpi.h>

/* A call's bytes are those of its whole result. */
enum { NOTES, TO_ALL, TO_LEADER, KINDS };

static struct counts { double calls[KINDS], bytes[KINDS], rounds, waiting; } counted;

static int rank_count(void) {
    int size = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    return size;
}

static double total_of(const int *counts) {
    double total = 0;
    for (int rank = 0; rank < rank_count(); rank++)
        total += counts[rank];
    return total;
}

#define COUNT(kind, size, call)                                                                    \
    const double start = MPI_Wtime();                                                              \
    const int code = call;                                                                         \
    counted.waiting += MPI_Wtime() - start;                                                        \
    counted.calls[kind]++;                                                                         \
    counted.bytes[kind] += (size);                                                                 \
    return code

/* NOLINTBEGIN: the names are MPI's and the linker's. */
int MPI_Allgather(const void *own, int count, MPI_Datatype type, void *all, int each,
                  MPI_Datatype all_type, MPI_Comm ranks) {
    COUNT(NOTES, each * rank_count(), PMPI_Allgather(own, count, type, all, each, all_type, ranks));
}

int MPI_Allgatherv(const void *own, int count, MPI_Datatype type, void *all, const int *counts,
                   const int *places, MPI_Datatype all_type, MPI_Comm ranks) {
    COUNT(TO_ALL, total_of(counts),
          PMPI_Allgatherv(own, count, type, all, counts, places, all_type, ranks));
}

int MPI_Gatherv(const void *own, int count, MPI_Datatype type, void *all, const int *counts,
                const int *places, MPI_Datatype all_type, int to, MPI_Comm ranks) {
    COUNT(TO_LEADER, total_of(counts),
          PMPI_Gatherv(own, count, type, all, counts, places, all_type, to, ranks));
}

int MPI_Bcast(void *bytes, int count, MPI_Datatype type, int from, MPI_Comm ranks) {
    COUNT(TO_ALL, count, PMPI_Bcast(bytes, count, type, from, ranks));
}

int MPI_Reduce(const void *own, void *all, int count, MPI_Datatype type, MPI_Op how, int to,
               MPI_Comm ranks) {
    COUNT(TO_ALL, count * 8.0, PMPI_Reduce(own, all, count, type, how, to, ranks));
}

int __real_wolfe_solve_block(void *run, void *set, void *kkt, double target, void *bounded);

int __wrap_wolfe_solve_block(void *run, void *set, void *kkt, double target, void *bounded) {
    counted.rounds++;
    return __real_wolfe_solve_block(run, set, kkt, target, bounded);
}
/* NOLINTEND */

static void require_ok(wolfe_status status) {
    if (status != WOLFE_OK) {
        fprintf(stderr, "%s\n", wolfe_last_error());
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
}

static double peak_mb(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static wolfe_problem *read_own_rows(const char *path) {
    wolfe_reader *reader = NULL;
    wolfe_problem *own = NULL;
    require_ok(wolfe_reader_create(&reader));
    require_ok(wolfe_reader_open(reader, path, NULL));
    require_ok(wolfe_mpi_read(MPI_COMM_WORLD, reader, &own));
    wolfe_reader_free(reader);
    return own;
}

int main(int count, char **arguments) {
    int rank = 0;
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    const double idle_mb = peak_mb();
    wolfe_options *options = NULL;
    wolfe_model *model = NULL;
    wolfe_problem *own = read_own_rows(arguments[1]);
    require_ok(wolfe_options_create(&options));
    for (int k = 3; k + 1 < count; k += 2)
        require_ok(wolfe_options_set(options, arguments[k], arguments[k + 1]));

    counted = (struct counts){0};
    const double start = MPI_Wtime();
    require_ok(strcmp(arguments[2], "search") == 0
                   ? wolfe_mpi_search_grid(MPI_COMM_WORLD, own, options, NULL)
                   : wolfe_mpi_train(MPI_COMM_WORLD, own, options, rank == 0 ? &model : NULL));
    const double seconds = MPI_Wtime() - start, grown_mb = peak_mb() - idle_mb;
    if (model)
        require_ok(wolfe_model_save(model, arguments[2], WOLFE_FORMAT_NATIVE));
    double leader_mb = grown_mb;
    PMPI_Bcast(&leader_mb, 1, MPI_DOUBLE, 0, MPI_COMM_WORLD);
    if (rank == rank_count() - 1)
        printf("{\"seconds\": %g, \"waiting\": %g, \"rounds\": %g, \"leader_mb\": %g, \"last_mb\": "
               "%g, "
               "\"calls\": [%g, %g, %g], \"bytes\": [%g, %g, %g]}\n",
               seconds, counted.waiting, counted.rounds, leader_mb, grown_mb, counted.calls[NOTES],
               counted.calls[TO_ALL], counted.calls[TO_LEADER], counted.bytes[NOTES],
               counted.bytes[TO_ALL], counted.bytes[TO_LEADER]);
    wolfe_model_free(model);
    wolfe_options_free(options);
    wolfe_problem_free(own);
    MPI_Finalize();
    return 0;
}
