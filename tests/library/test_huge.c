/* Matrices whose entries lie, or number, beyond 2^31. Strides and untouched pages keep them cheap.
 */
#include "library/refusals.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { ROWS = 4, COLUMNS = 2 };

static const int64_t FAR = (1LL << 32) + 3;
static const float VALUES[ROWS * COLUMNS] = {1, 2, 2, 1, -1, -3, -2, 0.5F};
static const double LABELS[ROWS] = {1, 1, -1, -1};

static void *reserve(int64_t bytes) {
    void *memory = mmap(NULL, (size_t)bytes, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        skip();
    return memory;
}

static void train_and_predict(const wolfe_matrix *matrix, const char *settings, double *values) {
    wolfe_problem *problem = NULL;
    wolfe_model *model = NULL;
    wolfe_certificate *issued = NULL;
    wolfe_options *options = options_from(settings);
    assert_ok(wolfe_problem_create(matrix, LABELS, &problem));
    assert_ok(wolfe_train(problem, options, &model));
    assert_ok(wolfe_decision_values(model, matrix, NULL, values, ROWS));
    assert_ok(wolfe_certify(model, problem, NULL, &issued));
    assert_int_equal(wolfe_certificate_verdict(issued), WOLFE_OPTIMAL);
    wolfe_certificate_free(issued);
    wolfe_options_free(options);
    wolfe_model_free(model);
    wolfe_problem_free(problem);
}

/* Frees the matrix. */
static void assert_same_as_compact(wolfe_matrix *matrix) {
    const char *const settings[] = {"tolerance=1e-9", "tolerance=1e-9 kernel=linear",
                                    "tolerance=1e-9 scale=standard"};
    wolfe_matrix *compact = NULL;
    assert_ok(wolfe_matrix_strided(VALUES, WOLFE_FLOAT, ROWS, COLUMNS, COLUMNS, 1, &compact));
    for (int64_t k = 0; k < LENGTH(settings); k++) {
        double found[ROWS], expected[ROWS];
        train_and_predict(matrix, settings[k], found);
        train_and_predict(compact, settings[k], expected);
        assert_all_near(found, expected, ROWS, 1e-7);
    }
    wolfe_matrix_free(compact);
    wolfe_matrix_free(matrix);
}

static void far_strides(void **state) {
    (void)state;
    const int64_t strides[][2] = {{FAR / 2, 1}, {1, FAR}, {-FAR / 2, 1}};
    const int64_t bytes = 2 * FAR * (int64_t)sizeof(float);
    for (int64_t s = 0; s < LENGTH(strides); s++) {
        float *memory = reserve(bytes);
        float *first = memory + (strides[s][0] < 0 ? (1 - ROWS) * strides[s][0] : 0);
        for (int k = 0; k < ROWS * COLUMNS; k++)
            first[k / COLUMNS * strides[s][0] + k % COLUMNS * strides[s][1]] = VALUES[k];
        wolfe_matrix *matrix = NULL;
        assert_ok(wolfe_matrix_strided(first, WOLFE_FLOAT, ROWS, COLUMNS, strides[s][0],
                                       strides[s][1], &matrix));
        assert_same_as_compact(matrix);
        munmap(memory, (size_t)bytes);
    }
}

static void far_offsets(void **state) {
    (void)state;
    const int64_t bytes = (FAR + LENGTH(VALUES)) * (int64_t)sizeof(float);
    float *values = reserve(bytes);
    int32_t *indices = reserve(bytes);
    memcpy(values + FAR, VALUES, sizeof VALUES);
    for (int k = 0; k < ROWS * COLUMNS; k++)
        indices[FAR + k] = k % COLUMNS;
    const int64_t offsets[] = {FAR, FAR + 2, FAR + 4, FAR + 6, FAR + 8};
    wolfe_matrix *matrix = NULL;
    assert_ok(wolfe_matrix_csr(values, WOLFE_FLOAT, indices, offsets, ROWS, COLUMNS, &matrix));
    assert_same_as_compact(matrix);
    munmap(values, (size_t)bytes);
    munmap(indices, (size_t)bytes);
}

/* Three machines for each of the most rows that there can be. */
static void outputs_are_counted_in_full(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 30, .columns = COLUMNS, .classes = 3});
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "");
    wolfe_matrix *matrix = NULL;
    double out = 0;
    assert_ok(wolfe_matrix_strided(VALUES, WOLFE_FLOAT, INT32_MAX, COLUMNS, 0, 1, &matrix));
    assert_error(wolfe_decision_values(model, matrix, NULL, &out, INT32_MAX), WOLFE_ERROR_ARGUMENT,
                 "6442450941");
    wolfe_matrix_free(matrix);
    wolfe_model_free(model);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(far_strides),
        cmocka_unit_test(far_offsets),
        cmocka_unit_test(outputs_are_counted_in_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
