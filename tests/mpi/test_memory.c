/* What the library allocates on a rank falls with the number of ranks. */
#include "mpi/counted.h"
#include "mpi/ranks.h"

#include <stdio.h>

static allocation_counts counts;

static double peak_of_training(MPI_Comm ranks, const wolfe_problem *own,
                               const wolfe_options *options) {
    const int64_t before = counts.bytes;
    counts.peak_bytes = before;
    assert_ok(wolfe_mpi_train(ranks, own, options, NULL));
    return (double)(counts.peak_bytes - before);
}

/* Beside its share, a rank has room for guests and messages, and for any block that it solves. */
static void check(recipe plan, const char *settings, double share, double block_bytes) {
    dataset data = dataset_random(plan);
    wolfe_options *options = options_from(settings);
    own_part part = part_of(&data, EVENLY, DENSE_FLOAT);
    double alone = 0;
    if (this_rank() == 0) {
        view whole = view_create(&data, DENSE_FLOAT);
        alone = peak_of_training(MPI_COMM_SELF, whole.problem, options);
        view_free(&whole);
    }
    MPI_Bcast(&alone, 1, MPI_DOUBLE, 0, WORLD);
    const double peak = peak_of_training(WORLD, part.handles.problem, options);
    printf("%.1f MB on rank 0 of %d, and %.1f MB alone\n", peak / 1e6, rank_count(), alone / 1e6);
    assert_at_most(peak, share * alone / rank_count() + 8e6 + block_bytes);
    part_free(&part);
    wolfe_options_free(options);
    dataset_free(&data);
}

static void the_rows(void **state) {
    (void)state;
    check((recipe){100000, 64, 1, .separation = 12}, "threads=1 cache-mb=0.01", 1, 0);
}

static void the_cache(void **state) {
    (void)state;
    check((recipe){16000, 70, 1, .separation = 2.5}, "threads=1 cache-mb=256", 1,
          this_rank() == 0 ? 3000.0 * 3000 * sizeof(float) : 0);
}

/* A tile's entries take 8 bytes as they arrive, beside the 12 that any process needs for them. */
static void the_rows_of_dealt_pairs(void **state) {
    (void)state;
    check((recipe){96000, 100, 1, .classes = 16, .separation = 300}, "threads=1 kernel=linear",
          20.0 / 12, 0);
}

int main(void) {
    count_allocations(&counts);
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_rows), cmocka_unit_test(the_cache),
                                       cmocka_unit_test(the_rows_of_dealt_pairs)};
    return run_on_ranks(tests, LENGTH(tests));
}
