/* Which layouts make a matrix, and which make an error. */
#include "library/refusals.h"

static const double VALUES[] = {1, 2, 3, 4, 5, 7};

static void dense_matrices(void **state) {
    (void)state;
    wolfe_matrix *made = NULL;
    assert_refused(wolfe_matrix_dense(VALUES, 3, 2, NULL));
    assert_unmade(made, wolfe_matrix_dense(NULL, 3, 2, &made));
    assert_unmade(made, wolfe_matrix_dense(VALUES, -1, 2, &made));
    assert_unmade(made, wolfe_matrix_dense(VALUES, 3, -1, &made));
    assert_true(wolfe_matrix_dense(VALUES, INT32_MAX + 1LL, 1, &made) < 0);
    assert_true(wolfe_matrix_dense(VALUES, 1, INT32_MAX + 1LL, &made) < 0);
    assert_refused(wolfe_matrix_strided(VALUES, WOLFE_DOUBLE, 3, 2, 2, 1, NULL));
    assert_unmade(made, wolfe_matrix_strided(NULL, WOLFE_DOUBLE, 3, 2, 2, 1, &made));
    assert_unmade(made, wolfe_matrix_strided(VALUES, (wolfe_scalar)2, 3, 2, 2, 1, &made));
    assert_true(wolfe_matrix_strided(VALUES, WOLFE_DOUBLE, 3, 2, INT64_MAX, 1, &made) < 0);
    assert_unmade(made, wolfe_matrix_strided(VALUES, WOLFE_DOUBLE, 3, 2, 1, INT64_MIN, &made));
    assert_unmade(made, wolfe_matrix_dense(VALUES, INT32_MAX, INT32_MAX, &made));
    assert_makes_nothing(
        made, wolfe_matrix_strided((const char *)VALUES + 4, WOLFE_DOUBLE, 1, 2, 2, 1, &made),
        WOLFE_ERROR_ARGUMENT, "aligned");

    double row[2];
    assert_ok(wolfe_matrix_dense(VALUES, 3, 2, &made));
    assert_refused(wolfe_matrix_get_row(NULL, 0, row, 2));
    assert_refused(wolfe_matrix_get_row(made, -1, row, 2));
    assert_refused(wolfe_matrix_get_row(made, 3, row, 2));
    assert_refused(wolfe_matrix_get_row(made, 0, NULL, 2));
    assert_refused(wolfe_matrix_get_row(made, 0, row, 1));
    wolfe_matrix_free(made);
}

static void strides_may_be_negative_or_zero(void **state) {
    (void)state;
    wolfe_matrix *matrix = NULL;
    double row[2];
    assert_ok(wolfe_matrix_strided(VALUES + 5, WOLFE_DOUBLE, 3, 2, -2, 0, &matrix));
    assert_ok(wolfe_matrix_get_row(matrix, 2, row, 2));
    assert_memory_equal(row, ((double[]){2, 2}), sizeof row);
    wolfe_matrix_free(matrix);
}

static void assert_bad_structure(const int32_t *indices, const int64_t *offsets,
                                 const char *words) {
    wolfe_matrix *made = NULL;
    assert_makes_nothing(made,
                         wolfe_matrix_csr(VALUES, WOLFE_DOUBLE, indices, offsets, 2, 4, &made),
                         WOLFE_ERROR_ARGUMENT, words);
}

static void sparse_matrices(void **state) {
    (void)state;
    const int32_t indices[] = {0, 1, 3};
    const int64_t offsets[] = {0, 1, 3};
    wolfe_matrix *made = NULL;
    assert_refused(wolfe_matrix_csr(VALUES, WOLFE_DOUBLE, indices, offsets, 2, 4, NULL));
    assert_unmade(made, wolfe_matrix_csr(NULL, WOLFE_DOUBLE, indices, offsets, 2, 4, &made));
    assert_unmade(made, wolfe_matrix_csr(VALUES, (wolfe_scalar)2, indices, offsets, 2, 4, &made));
    assert_unmade(made, wolfe_matrix_csr(VALUES, WOLFE_DOUBLE, indices, offsets, -1, 4, &made));
    assert_bad_structure(NULL, offsets, "indices");
    assert_bad_structure(indices, NULL, "offsets");
    assert_bad_structure(indices, (int64_t[]){-1, 1, 3}, "offsets");
    assert_bad_structure(indices, (int64_t[]){INT64_MAX, INT64_MAX, INT64_MAX},
                         "beyond any memory");
    assert_bad_structure(indices, (int64_t[]){0, INT64_MIN, 3}, "row 0");
    assert_bad_structure(indices, (int64_t[]){0, 1, 1LL << 40}, "row 1");
    assert_bad_structure(indices, (int64_t[]){0, 2, 1}, "row 1");
    assert_bad_structure((int32_t[]){-1, 1, 3}, offsets, "row 0");
    assert_bad_structure((int32_t[]){0, 1, 4}, offsets, "row 1");
    assert_bad_structure((int32_t[]){0, 1, 1}, offsets, "row 1");
    assert_bad_structure((int32_t[]){0, 3, 1}, offsets, "row 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dense_matrices),
        cmocka_unit_test(strides_may_be_negative_or_zero),
        cmocka_unit_test(sparse_matrices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
