/* A failure or a stop on one rank gives every rank the same status, and leaves none waiting. */
#include "mpi/counted.h"
#include "mpi/ranks.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static allocation_counts counts;

typedef enum { TRAIN, VALIDATE, SEARCH, HINT } call_kind;

static wolfe_status call(call_kind kind, const wolfe_problem *own, const wolfe_options *options) {
    wolfe_model *model = NULL;
    wolfe_witness *witness = NULL;
    wolfe_validation *validation = NULL;
    wolfe_search *search = NULL;
    const wolfe_status status =
        kind == TRAIN      ? wolfe_mpi_train_or_witness(WORLD, own, options, &witness, &model)
        : kind == VALIDATE ? wolfe_mpi_cross_validate(WORLD, own, options, &validation)
        : kind == SEARCH   ? wolfe_mpi_search_grid(WORLD, own, options, &search)
                           : wolfe_mpi_training_hint(WORLD, own, options, NULL);
    assert_true(kind == HINT || (status >= 0) == (model || validation || search));
    assert_int_equal(status == WOLFE_ERROR_NOT_SEPARABLE, witness != NULL);
    wolfe_search_free(search);
    wolfe_validation_free(validation);
    wolfe_witness_free(witness);
    wolfe_model_free(model);
    return status;
}

typedef struct {
    call_kind kind;
    const wolfe_problem *own;
    const wolfe_options *options;
    const char *path; /* if set, the call is to read this */
} attempt;

static wolfe_status read_shard(const char *path) {
    wolfe_reader *reader = NULL;
    wolfe_problem *own = NULL;
    wolfe_status status = wolfe_reader_create(&reader);
    if (status == WOLFE_OK)
        status = wolfe_reader_set(reader, "impute", "on");
    if (status == WOLFE_OK)
        status = wolfe_reader_open(reader, path, NULL);
    status = status == WOLFE_OK ? wolfe_mpi_read(WORLD, reader, &own)
                                : wolfe_mpi_agree(WORLD, status, NULL);
    wolfe_problem_free(own);
    wolfe_reader_free(reader);
    return status;
}

static wolfe_status make(const attempt *one) {
    return one->path ? read_shard(one->path) : call(one->kind, one->own, one->options);
}

/* Refuses each of a rank's allocations in turn, or some 150 of them spread over the run. */
static void refuse_allocations(attempt one, wolfe_status usual) {
    const int64_t held = counts.bytes;
    for (int victim = 0; victim < rank_count(); victim += rank_count() - 1) {
        counts.requests = 0;
        assert_status(make(&one), usual);
        int64_t total = counts.requests;
        MPI_Bcast(&total, 1, MPI_INT64_T, victim, WORLD);
        const int64_t stride = getenv("WOLFE_REFUSE_ALL") ? 1 : 1 + total / 150;
        for (int64_t refused = 1; refused <= total; refused += stride) {
            counts.requests = 0;
            counts.refused = this_rank() == victim ? refused : 0;
            const wolfe_status status = make(&one);
            counts.refused = 0;
            assert_all_fail(status, WOLFE_ERROR_MEMORY,
                            settings_of("rank %d: out of memory", victim).text);
            assert_int_equal(counts.bytes, held);
        }
    }
}

static void no_memory_on_one_rank(void **state) {
    (void)state;
    const struct {
        recipe plan;
        const char *settings;
        call_kind kind;
        wolfe_status usual;
    } cases[] = {
        {{300, 70, .seed = 1}, "scale=standard balanced=1", TRAIN, WOLFE_OK},
        {{60, 3, .seed = 2}, "probability=1 cost=1e4", TRAIN, WOLFE_OK},
        {{60, 5000, 3, .per_row = 5}, "formulation=nu-svr", TRAIN, WOLFE_OK},
        {{900, 4, .seed = 4}, "kernel=linear", TRAIN, WOLFE_OK},
        {{400, 900, 5, .per_row = 8}, "kernel=linear", TRAIN, WOLFE_OK},
        {{60, 2, 6, .separation = 0.5}, "kernel=linear cost=inf", TRAIN, WOLFE_ERROR_NOT_SEPARABLE},
        {{90, 3, 7, .classes = 6}, "", TRAIN, WOLFE_OK},
        {{40, 3, .seed = 8}, "folds=3", VALIDATE, WOLFE_OK},
        {{40, 3, .seed = 9}, "folds=2 kernel=linear", SEARCH, WOLFE_OK},
        {{40, 3, .seed = 10}, "", HINT, WOLFE_OK}};
    for (int k = 0; k < LENGTH(cases); k++) {
        dataset data = dataset_random(cases[k].plan);
        own_part part = part_of(&data, EVENLY, cases[k].plan.per_row ? CSR_DOUBLE : DENSE_DOUBLE);
        wolfe_options *options = options_from(settings_of("threads=1 %s", cases[k].settings).text);
        refuse_allocations((attempt){cases[k].kind, part.handles.problem, options, NULL},
                           cases[k].usual);
        wolfe_options_free(options);
        part_free(&part);
        dataset_free(&data);
    }
}

static void no_memory_to_read(void **folder) {
    const file_path path = path_in(*folder, "rows");
    write_text(path.text, "1 1:1\n2 2:1\n1 1:3\n2 2:4\n1 0:2\n");
    refuse_allocations((attempt){.path = path.text}, WOLFE_OK);
    refuse_allocations((attempt){.path = WOLFE_IRIS_PATH}, WOLFE_OK);
}

static void files_that_differ(void **folder) {
    const file_path path = path_in(*folder, "rows");
    write_text(path.text, is_last_rank() ? "1 1:1\n2 1:3\n" : "1 1:1\n2 1:2\n");
    assert_all_fail(read_shard(path.text), WOLFE_ERROR_DATA, "the ranks read different rows");
    assert_all_fail(read_shard(is_last_rank() ? "absent" : path.text), WOLFE_ERROR_IO, "absent");
}

/* A file of each rank's own, where only one uses index 0 and only another the last column. */
static void a_file_for_each_rank(void **folder) {
    const file_path path = path_in(*folder, "rows");
    wolfe_problem *own = NULL;
    wolfe_model *model = NULL;
    wolfe_options *options = options_from("kernel=linear cost=inf tolerance=1e-9");
    write_text(path.text, this_rank() == 0 ? "1 0:0 1:1\n"
                          : is_last_rank() ? "-1 1:-1 5:0\n"
                                           : "1 1:7\n");
    assert_ok(wolfe_problem_read(path.text, &own));
    assert_ok(wolfe_mpi_train(WORLD, own, options, &model));
    double w[6];
    assert_ok(wolfe_model_weights(model, 0, w, 6));
    assert_all_near(w, ((double[]){0, 1, 0, 0, 0, 0}), 6, 1e-8);
    wolfe_model_free(model);
    wolfe_problem_free(own);

    write_text(path.text, is_last_rank() ? "x,y\n1,a\n2,c\n" : "x,y\n1,a\n2,b\n");
    assert_ok(wolfe_problem_read(path.text, &own));
    assert_all_fail(call(TRAIN, own, NULL), WOLFE_ERROR_DATA, "tables differ");
    wolfe_problem_free(own);
    wolfe_options_free(options);
}

static void bad_values_are_placed_in_the_whole(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){100, 3, 1, .classes = 7});
    data.values[3 * 98 + 1] = NAN;
    own_part part = part_of(&data, EVENLY, DENSE_DOUBLE);
    const char *settings[] = {"", "gamma=1", "scale=standard", "kernel=linear", "multiclass=ovr"};
    for (int k = 0; k < LENGTH(settings); k++) {
        wolfe_options *options = options_from(settings[k]);
        for (call_kind kind = TRAIN; kind <= HINT; kind++)
            assert_all_fail(call(kind, part.handles.problem, options), WOLFE_ERROR_DATA,
                            "row 98, column 1 is");
        wolfe_options_free(options);
    }
    part_free(&part);
    dataset_free(&data);
}

static void ranks_that_disagree(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){40, 3, .seed = 1}),
            wide = dataset_random((recipe){40, 4, .seed = 1});
    own_part dense = part_of(&data, EVENLY, DENSE_DOUBLE),
             sparse = part_of(&data, EVENLY, CSR_DOUBLE);
    own_part wider = part_of(&wide, EVENLY, DENSE_DOUBLE);
    const wolfe_problem *own = dense.handles.problem;
    wolfe_problem *unlabelled = NULL;
    assert_ok(wolfe_problem_create(dense.handles.matrix, NULL, &unlabelled));
    wolfe_options *other = options_from("cost=2");
    const bool odd = is_last_rank();
    const wolfe_status refused = WOLFE_ERROR_ARGUMENT;

    assert_all_fail(call(TRAIN, own, odd ? other : NULL), refused, "same options");
    assert_all_fail(call(odd ? SEARCH : TRAIN, own, NULL), refused, "same call");
    assert_all_fail(call(TRAIN, odd ? NULL : own, NULL), refused, "problem is NULL");
    assert_all_fail(call(TRAIN, odd ? sparse.handles.problem : own, NULL), refused, "sparse rows");
    assert_all_fail(call(TRAIN, odd ? wider.handles.problem : own, NULL), refused,
                    "3 columns, and another rank's 4");
    assert_all_fail(call(TRAIN, odd ? unlabelled : own, NULL), refused, "labels");
    assert_all_fail(odd ? wolfe_mpi_agree(WORLD, WOLFE_OK, NULL) : call(TRAIN, own, NULL), refused,
                    "out of step");
    assert_all_fail(
        odd ? wolfe_mpi_agree(WORLD, WOLFE_ERROR_IO, "the disk is away") : call(SEARCH, own, NULL),
        WOLFE_ERROR_IO, settings_of("rank %d: the disk is away", rank_count() - 1).text);
    assert_status(wolfe_mpi_agree(WORLD, odd ? WOLFE_STALLED : WOLFE_OK, NULL), WOLFE_STALLED);
    assert_error(wolfe_mpi_train(MPI_COMM_NULL, own, NULL, NULL), refused, "MPI_COMM_NULL");
    assert_ok(call(TRAIN, own, NULL));

    wolfe_options_free(other);
    wolfe_problem_free(unlabelled);
    part_free(&wider);
    part_free(&sparse);
    part_free(&dense);
    dataset_free(&wide);
    dataset_free(&data);
}

static void faults_of_the_whole_name_no_rank(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){40, 3, 1, .majority = 0.8});
    wolfe_options *options = options_from("formulation=nu-svc nu=0.9");
    assert_all_fail(try_together(&data, EVENLY, CSR_DOUBLE, options, NULL), WOLFE_ERROR_DATA,
                    "infeasible");
    assert_null(strstr(wolfe_last_error(), "rank"));
    memset(data.labels, 0, 40 * sizeof *data.labels);
    assert_all_fail(try_together(&data, EVENLY, CSR_DOUBLE, NULL, NULL), WOLFE_ERROR_DATA,
                    "only one class");
    data.rows = 0;
    assert_all_fail(try_together(&data, EVENLY, CSR_DOUBLE, NULL, NULL), WOLFE_ERROR_DATA,
                    "has no rows");
    wolfe_options_free(options);
    dataset_free(&data);
}

static int stop_at_second_call(double done, void *calls) {
    (void)done;
    return ++*(int *)calls >= 2;
}

/* Each would take minutes. */
static void a_stop_on_one_rank(void **state) {
    (void)state;
    const struct {
        int classes;
        call_kind kind;
        const char *settings;
    } cases[] = {{2, TRAIN, "gamma=30"},
                 {7, TRAIN, "gamma=30 threads=2"},
                 {2, TRAIN, "kernel=linear"},
                 {2, VALIDATE, "gamma=30"},
                 {2, SEARCH, ""}};
    for (int k = 0; k < 2 * LENGTH(cases); k++) {
        const bool linear = strstr(cases[k / 2].settings, "linear");
        dataset data = dataset_random((recipe){linear ? 6000 : 40000, linear ? 500 : 3, 1,
                                               cases[k / 2].classes, .separation = 0.1});
        own_part part = part_of(&data, EVENLY, DENSE_DOUBLE);
        wolfe_options *options =
            options_from(settings_of("cost=1e6 %s", cases[k / 2].settings).text);
        int calls = 0;
        if (k % 2 == 0 && is_last_rank())
            assert_ok(wolfe_options_set_progress(options, stop_at_second_call, &calls));
        if (k % 2 == 1 && this_rank() == 0)
            assert_ok(wolfe_options_set_real(options, WOLFE_OPTION_TIME_LIMIT, 0.05));
        assert_all_fail(call(cases[k / 2].kind, part.handles.problem, options),
                        k % 2 ? WOLFE_TIME_LIMIT : WOLFE_CANCELLED, "not ");
        wolfe_options_free(options);
        part_free(&part);
        dataset_free(&data);
    }
}

static int fail_on_last_rank(const wolfe_matrix *left, const int32_t *left_rows, int64_t left_count,
                             const wolfe_matrix *right, const int32_t *right_rows,
                             int64_t right_count, double *block, void *calls) {
    (void)left, (void)left_rows, (void)right, (void)right_rows;
    memset(block, 0, (size_t)(left_count * right_count) * sizeof *block);
    return is_last_rank() && left_count > 4 && ++*(int *)calls > 0 ? 7 : 0;
}

static void a_callback_fails_on_one_rank(void **state) {
    (void)state;
    wolfe_options *options = options_from("threads=1");
    int calls = 0;
    assert_ok(wolfe_options_set_kernel_callback(options, fail_on_last_rank, &calls));
    for (int classes = 2; classes <= 7; classes += 5) {
        dataset data = dataset_random((recipe){200, 3, 1, .classes = classes});
        assert_all_fail(try_together(&data, EVENLY, DENSE_DOUBLE, options, NULL),
                        WOLFE_ERROR_CALLBACK, "returning 7");
        dataset_free(&data);
    }
    wolfe_options_free(options);
}

int main(void) {
    if (wolfe_mpi_train(WORLD, NULL, NULL, NULL) != WOLFE_ERROR_ARGUMENT ||
        !strstr(wolfe_last_error(), "MPI is not running"))
        return 1;
    count_allocations(&counts);
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_memory_on_one_rank),
                                       TEST_IN_FOLDER(no_memory_to_read),
                                       TEST_IN_FOLDER(files_that_differ),
                                       TEST_IN_FOLDER(a_file_for_each_rank),
                                       cmocka_unit_test(bad_values_are_placed_in_the_whole),
                                       cmocka_unit_test(ranks_that_disagree),
                                       cmocka_unit_test(faults_of_the_whole_name_no_rank),
                                       cmocka_unit_test(a_stop_on_one_rank),
                                       cmocka_unit_test(a_callback_fails_on_one_rank)};
    return run_on_ranks(tests, LENGTH(tests));
}
