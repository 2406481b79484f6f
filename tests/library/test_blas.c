/* Right results and no oversubscription under the OpenBLAS build that the argument names. The
 * linker sends the library's products through this file. */
#include "support/support.h"

#include <cblas.h>
#ifdef _OPENMP
#include <omp.h>
#endif

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { HOST_THREADS = 3, ROWS = 600 };

static _Atomic int products, inside, most_inside, could_spread;

/* Each build's own rule for giving a product more threads. */
static bool blas_may_start_threads(void) {
#ifdef _OPENMP
    if (openblas_get_parallel() == OPENBLAS_OPENMP)
        return !omp_in_parallel();
#endif
    return openblas_get_num_threads() > 1;
}

static void note_product(void) {
    products++;
    could_spread += blas_may_start_threads();
    const int now = ++inside;
    for (int most = most_inside; most < now;)
        atomic_compare_exchange_weak(&most_inside, &most, now);
}

#define WATCH(name, real)                                                                          \
    __typeof__(name) __real_##name;                                                                \
    void __wrap_##name(CBLAS_ORDER order, CBLAS_TRANSPOSE a_form, CBLAS_TRANSPOSE b_form, int m,   \
                       int n, int k, real alpha, const real *a, int a_stride, const real *b,       \
                       int b_stride, real beta, real c[], int c_stride) {                          \
        note_product();                                                                            \
        __real_##name(order, a_form, b_form, m, n, k, alpha, a, a_stride, b, b_stride, beta, c,    \
                      c_stride);                                                                   \
        inside--;                                                                                  \
    }

WATCH(cblas_sgemm, float)
WATCH(cblas_dgemm, double)

static void assert_no_oversubscription(int threads) {
    assert_int_equal(could_spread, 0);
    assert_in_range(atomic_exchange(&most_inside, 0), 0, threads);
    if (openblas_get_parallel() != OPENBLAS_SEQUENTIAL)
        assert_int_equal(openblas_get_num_threads(), HOST_THREADS);
}

static dataset wide_rows(int classes) {
    return dataset_random((recipe){.rows = ROWS, .columns = 260, .classes = classes});
}

/* The limit is far off, so that nothing but its presence can matter. */
static void never_under_a_limit_on_the_address_space(void **state) {
    (void)state;
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_AS, &before), 0);
    assert_int_equal(setrlimit(RLIMIT_AS, &(struct rlimit){(rlim_t)1 << 60, before.rlim_max}), 0);
    dataset data = wide_rows(2);
    products = 0;
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "threads=2");
    assert_int_equal(setrlimit(RLIMIT_AS, &before), 0);
    assert_int_equal(products, 0);
    assert_certified(model, &data);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void on_wolfes_own_threads(void **state) {
    (void)state;
    for (int classes = 2; classes <= 4; classes += 2) {
        dataset data = wide_rows(classes);
        for (int threads = 1; threads <= 2; threads++) {
            wolfe_model *model =
                train_on(&data, DENSE_DOUBLE, settings_of("threads=%d", threads).text);
            assert_no_oversubscription(threads);
            assert_certified(model, &data);
            wolfe_model_free(model);
        }
        dataset_free(&data);
    }
#ifdef _OPENMP /* The serial build is not safe to share, so Wolfe uses its own loops. */
    assert_int_equal(products > 0, openblas_get_parallel() != OPENBLAS_SEQUENTIAL);
#endif
}

#ifdef _OPENMP
/* Nesting is allowed, so only Wolfe's own default keeps it from starting teams. */
static void inside_the_hosts_parallel_region(void **state) {
    (void)state;
    dataset data = wide_rows(3);
    view handles = view_create(&data, DENSE_DOUBLE);
    wolfe_options *choices[] = {NULL, options_from("threads=2")};
    omp_set_max_active_levels(2);
    for (int c = 0; c < 2; c++) {
        wolfe_model *models[HOST_THREADS] = {0};
        static double labels[HOST_THREADS][ROWS];
        int failures = 0;
#pragma omp parallel for num_threads(HOST_THREADS) reduction(+ : failures)
        for (int t = 0; t < HOST_THREADS; t++)
            failures += wolfe_train(handles.problem, choices[c], &models[t]) != WOLFE_OK ||
                        wolfe_predict(models[t], handles.matrix, choices[c], labels[t], ROWS) != 0;
        assert_int_equal(failures, 0);
        assert_no_oversubscription(HOST_THREADS * (c + 1));
        assert_certified(models[0], &data);
        double *expected = predicted_labels(models[0], &data, CSR_DOUBLE);
        for (int t = 0; t < HOST_THREADS; t++) {
            assert_all_near(labels[t], expected, ROWS, 0);
            wolfe_model_free(models[t]);
        }
        free(expected);
    }
    wolfe_options_free(choices[1]);
    view_free(&handles);
    dataset_free(&data);
}
#endif

int main(int count, char **arguments) {
    static const char *const BUILDS[] = {[OPENBLAS_SEQUENTIAL] = "serial",
                                         [OPENBLAS_THREAD] = "pthread",
                                         [OPENBLAS_OPENMP] = "openmp"};
    if (count != 2 || strcmp(arguments[1], BUILDS[openblas_get_parallel()]) != 0) {
        print_error("the loaded OpenBLAS is the %s build\n", BUILDS[openblas_get_parallel()]);
        return EXIT_FAILURE;
    }
    openblas_set_num_threads(HOST_THREADS);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(never_under_a_limit_on_the_address_space),
        cmocka_unit_test(on_wolfes_own_threads),
#ifdef _OPENMP
        cmocka_unit_test(inside_the_hosts_parallel_region),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
