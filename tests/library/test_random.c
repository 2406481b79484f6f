/* Seeded random problems of every shape, kernel and storage, judged by the KKT checker. */
#include "library/instruction_set.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const KERNELS[] = {
    "kernel=linear cost=2",
    "kernel=polynomial degree=3 gamma=0.7 coef0=1 cost=1.5",
    "kernel=rbf gamma=0.9 cost=10",
    "kernel=sigmoid gamma=0.3 coef0=-0.2 cost=3",
};

#define EVERY_STORAGE DENSE_DOUBLE, STORAGE_COUNT
#define SPARSE_STORAGE CSR_DOUBLE, STORAGE_COUNT

typedef struct {
    const char *name;
    storage first, end;
    recipe plan;
} shape;

static const shape SHAPES[] = {
    {"narrow", EVERY_STORAGE, {.rows = 301, .columns = 7}},
    {"one column", EVERY_STORAGE, {.rows = 130, .columns = 1}},
    {"middling", EVERY_STORAGE, {.rows = 203, .columns = 53}},
    {"wide", EVERY_STORAGE, {.rows = 150, .columns = 333}},
    {"sparse", EVERY_STORAGE, {.rows = 250, .columns = 400, .per_row = 8}},
    {"very wide", SPARSE_STORAGE, {.rows = 250, .columns = 3000000, .per_row = 15}},
    {"duplicate rows", EVERY_STORAGE, {.rows = 260, .columns = 5, .duplicates = 0.7}},
    {"sparse duplicates",
     SPARSE_STORAGE,
     {.rows = 260, .columns = 900, .per_row = 4, .duplicates = 0.5, .classes = 3}},
    {"five classes", EVERY_STORAGE, {.rows = 240, .columns = 9, .classes = 5}},
    {"wide classes", EVERY_STORAGE, {.rows = 100, .columns = 310, .classes = 4}},
    {"sparse classes", SPARSE_STORAGE, {.rows = 240, .columns = 5000, .per_row = 9, .classes = 4}},
    {"unequal pair", EVERY_STORAGE, {.rows = 500, .columns = 6, .majority = 0.95}},
    {"unequal classes", EVERY_STORAGE, {.rows = 400, .columns = 6, .classes = 6, .majority = 0.93}},
    {"thousands of rows",
     DENSE_DOUBLE,
     DENSE_STRIDED,
     {.rows = 6000, .columns = 3, .separation = 4}},
    {"thousands of sparse rows",
     CSR_DOUBLE,
     CSR_FLOAT,
     {.rows = 3000, .columns = 2000, .per_row = 3, .majority = 0.9}},
};

/* The values are not floats, so a solver that finishes on rounded data is caught. */
static dataset data_for(recipe plan, storage form, uint64_t seed) {
    plan.seed = seed;
    plan.full_precision = form != DENSE_FLOAT && form != CSR_FLOAT;
    return dataset_random(plan);
}

static void certify(const dataset *data, storage form, const char *settings) {
    print_message("%d x %d, %s, %s\n", (int)data->rows, (int)data->columns, storage_name(form),
                  settings);
    wolfe_model *model = train_on(data, form, settings);
    assert_certified(model, data);
    wolfe_model_free(model);
}

static void every_kernel_converges(void **state) {
    const shape *tested = *state;
    for (storage form = tested->first; form < tested->end; form++) {
        dataset data = data_for(tested->plan, form, 100 * (tested - SHAPES) + form);
        for (int64_t kernel = 0; kernel < LENGTH(KERNELS); kernel++)
            certify(&data, form, KERNELS[kernel]);
        dataset_free(&data);
    }
}

/* Sizes on both sides of every small multiple of a vector's length. */
static void ragged_sizes_converge(void **state) {
    (void)state;
    uint64_t random = 1;
    for (int64_t rows = 2; rows <= 132; rows++) {
        const storage form = (storage)random_below(&random, STORAGE_COUNT);
        const recipe plan = {.rows = rows, .columns = 1 + random_below(&random, 35)};
        dataset data = data_for(plan, form, rows);
        certify(&data, form, KERNELS[random_below(&random, LENGTH(KERNELS))]);
        dataset_free(&data);
    }
}

static void extreme_settings_converge(void **state) {
    (void)state;
    const char *const settings[] = {
        "tolerance=1e-9 cost=10",
        "tolerance=1e-9 kernel=linear",
        "tolerance=0.5",
        "cost=1e-6",
        "cost=1e5 gamma=2",
        "gamma=1e-6 cost=1000",
        "gamma=1000",
        "kernel=polynomial degree=1",
        "kernel=polynomial degree=0",
        "kernel=polynomial degree=6 gamma=0.3 coef0=-0.5",
    };
    const recipe plans[] = {{.rows = 150, .columns = 6},
                            {.rows = 80, .columns = 320},
                            {.rows = 150, .columns = 1000, .per_row = 6}};
    for (int64_t p = 0; p < LENGTH(plans); p++) {
        const storage form = plans[p].per_row ? CSR_DOUBLE : DENSE_DOUBLE;
        dataset data = data_for(plans[p], form, p);
        for (int64_t s = 0; s < LENGTH(settings); s++)
            certify(&data, form, settings[s]);
        dataset_free(&data);
    }
}

/* Most rows are free support vectors, which strains the working set. */
static void thousands_of_free_vectors_converge(void **state) {
    (void)state;
    dataset data = data_for((recipe){.rows = 4500, .columns = 4}, DENSE_DOUBLE, 1);
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "gamma=60 cost=10");
    assert_certified(model, &data);
    assert_true(wolfe_model_support_count(model) > 3000);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void support_vectors_are_the_training_rows_each_once(void **state) {
    (void)state;
    enum { ROWS = 120, COLUMNS = 12 };
    dataset data = dataset_random(
        (recipe){.rows = ROWS, .columns = COLUMNS, .per_row = 6, .classes = 3, .duplicates = 0.2});
    double *dense = dataset_to_dense(&data);
    for (storage form = 0; form < STORAGE_COUNT; form++) {
        wolfe_model *model = train_on(&data, form, "cost=20");
        const wolfe_matrix *vectors = wolfe_model_support_vectors(model);
        const int64_t *rows = wolfe_model_support_rows(model);
        assert_int_equal(wolfe_matrix_rows(vectors), wolfe_model_support_count(model));
        assert_int_equal(wolfe_model_columns(model), COLUMNS);

        int uses[ROWS] = {0};
        for (int64_t index = 0; index < wolfe_model_machine_count(model); index++) {
            reference_machine machine = machine_of(model, &data, index);
            for (int64_t row = 0; row < ROWS; row++)
                uses[row] |= machine.coefficients[row] != 0;
            machine_free(&machine);
        }
        for (int64_t s = 0; s < wolfe_model_support_count(model); s++) {
            double vector[COLUMNS];
            assert_ok(wolfe_matrix_get_row(vectors, s, vector, COLUMNS));
            assert_memory_equal(vector, dense + rows[s] * COLUMNS, sizeof vector);
            assert_int_equal(uses[rows[s]]--, 1);
        }
        wolfe_model_free(model);
    }
    free(dense);
    dataset_free(&data);
}

int main(void) {
    require_instruction_set();
    struct CMUnitTest by_shape[LENGTH(SHAPES)];
    for (int64_t s = 0; s < LENGTH(SHAPES); s++)
        by_shape[s] = (struct CMUnitTest){.name = SHAPES[s].name,
                                          .test_func = every_kernel_converges,
                                          .initial_state = (void *)&SHAPES[s]};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ragged_sizes_converge),
        cmocka_unit_test(extreme_settings_converge),
        cmocka_unit_test(thousands_of_free_vectors_converge),
        cmocka_unit_test(support_vectors_are_the_training_rows_each_once),
    };
    return cmocka_run_group_tests(by_shape, NULL, NULL) + cmocka_run_group_tests(tests, NULL, NULL);
}
