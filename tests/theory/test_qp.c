/* The QP in memory. The program's tests read its files and have CVXOPT solve them. */
#include "library/refusals.h"
#include "support/support.h"

#include <math.h>

enum { ROWS = 131 };

static void assert_hessian(const dataset *data, storage form, const char *settings) {
    wolfe_model *model = train_on(data, form, settings);
    const reference_kernel kernel = kernel_of(model); /* with the gamma that training chooses */
    view handles = view_create(data, form);
    wolfe_options *options = options_from(settings);
    wolfe_qp *qp = NULL;
    assert_ok(wolfe_qp_create(handles.problem, options, &qp));
    view_free(&handles);
    for (int64_t i = 0; i < ROWS; i++) {
        double row[ROWS];
        assert_ok(wolfe_matrix_get_row(wolfe_qp_matrix(qp, WOLFE_QP_P), i, row, ROWS));
        for (int64_t j = 0; j < ROWS; j++)
            assert_near(data->labels[i] == data->labels[j] ? row[j] : -row[j],
                        kernel_value(&kernel, dataset_row(data, i), dataset_row(data, j)), 1e-11);
    }
    assert_null(wolfe_qp_matrix(qp, (wolfe_qp_part)6));
    wolfe_qp_free(qp);
    wolfe_options_free(options);
    wolfe_model_free(model);
}

static void p_is_the_signed_gram_matrix_of_every_kernel(void **state) {
    (void)state;
    const recipe plans[] = {
        {ROWS, 3, .seed = 1}, {ROWS, 300, .seed = 2}, {ROWS, 900, 3, .per_row = 4}};
    const char *kernels[] = {"kernel=linear", "kernel=rbf", "kernel=polynomial degree=2 coef0=1",
                             "kernel=sigmoid"};
    for (int p = 0; p < LENGTH(plans); p++) {
        dataset data = dataset_random(plans[p]);
        for (int k = 0; k < LENGTH(kernels); k++)
            assert_hessian(&data, (storage)((p + k) % STORAGE_COUNT), kernels[k]);
        dataset_free(&data);
    }
}

static void too_many_rows_are_refused_before_they_are_read(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){WOLFE_QP_MAX_ROWS + 1, 1, .seed = 4});
    data.values[0] = NAN;
    view handles = view_create(&data, CSR_DOUBLE);
    wolfe_qp *qp = NULL;
    assert_makes_nothing(qp, wolfe_qp_create(handles.problem, NULL, &qp), WOLFE_ERROR_UNSUPPORTED,
                         "the limit is 5000 rows");
    assert_unmade(qp, wolfe_qp_create(NULL, NULL, &qp));
    assert_refused(wolfe_qp_save(NULL, "folder"));
    view_free(&handles);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(p_is_the_signed_gram_matrix_of_every_kernel),
        cmocka_unit_test(too_many_rows_are_refused_before_they_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
