/* Tests that every rank runs. */
#include "mpi/ranks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int this_rank(void) {
    int rank = 0;
    MPI_Comm_rank(WORLD, &rank);
    return rank;
}

int rank_count(void) {
    int size = 0;
    MPI_Comm_size(WORLD, &size);
    return size;
}

static int64_t first_row(int64_t rows, division cut, int rank) {
    const int size = rank_count();
    if (rank == 0 || rank == size)
        return rank == 0 ? 0 : rows;
    if (cut == NONE_FIRST)
        return rows * (rank - 1) / (size - 1);
    return cut == LOPSIDED ? rows - 1 - rows / 8 * (size - 1 - rank) : rows * rank / size;
}

own_part part_of(const dataset *data, division cut, storage form) {
    own_part part = {.first = first_row(data->rows, cut, this_rank())};
    const int64_t count = first_row(data->rows, cut, this_rank() + 1) - part.first;
    int64_t *rows = ALLOCATE(int64_t, count);
    for (int64_t k = 0; k < count; k++)
        rows[k] = part.first + k;
    part.rows = dataset_select(data, rows, count);
    part.handles = view_create(&part.rows, form);
    free(rows);
    return part;
}

void part_free(own_part *part) {
    view_free(&part->handles);
    dataset_free(&part->rows);
}

wolfe_status try_together(const dataset *data, division cut, storage form,
                          const wolfe_options *options, wolfe_model **model) {
    own_part part = part_of(data, cut, form);
    const wolfe_status status = wolfe_mpi_train(WORLD, part.handles.problem, options, model);
    part_free(&part);
    return status;
}

wolfe_model *train_together(const dataset *data, division cut, storage form,
                            const wolfe_options *options) {
    wolfe_model *model = NULL;
    assert_ok(try_together(data, cut, form, options, &model));
    return model;
}

void assert_same_on_all(const void *bytes, int64_t size) {
    int64_t leaders_size = size;
    MPI_Bcast(&leaders_size, 1, MPI_INT64_T, 0, WORLD);
    assert_int_equal(size, leaders_size);
    char *leaders = memcpy(ALLOCATE(char, size), bytes, (size_t)size);
    MPI_Bcast(leaders, (int)size, MPI_BYTE, 0, WORLD);
    assert_int_equal(memcmp(leaders, bytes, (size_t)size), 0);
    free(leaders);
}

void assert_same_model_on_all(const wolfe_model *model) {
    int64_t size = 0;
    assert_ok(wolfe_model_to_bytes(model, WOLFE_FORMAT_NATIVE, NULL, 0, &size));
    char *bytes = ALLOCATE(char, size);
    assert_ok(wolfe_model_to_bytes(model, WOLFE_FORMAT_NATIVE, bytes, size, &size));
    assert_same_on_all(bytes, size);
    free(bytes);
}

void assert_all_fail(wolfe_status actual, wolfe_status expected, const char *words) {
    assert_error(actual, expected, words);
    assert_same_on_all(wolfe_last_error(), (int64_t)strlen(wolfe_last_error()));
}

int run_on_ranks(const struct CMUnitTest *tests, int64_t count) {
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &(int){0});
    if (this_rank() != 0 && !freopen("/dev/null", "w", stdout))
        return 1;
    const int failures = _cmocka_run_group_tests("tests", tests, (size_t)count, NULL, NULL);
    if (failures > 0)
        MPI_Abort(WORLD, 1);
    MPI_Finalize();
    return 0;
}
