/* Shrinking, threads and the cache change the speed, and never the answer. */
#include "library/instruction_set.h"
#include "support/support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* A model's decision values on fresh rows, and its objective. */
typedef struct {
    double objective;
    double *values;
    int64_t count;
} answer;

typedef struct {
    dataset training, test;
    storage form;
} workload;

static answer solve(const workload *work, const char *resources, bool check) {
    char settings[128];
    snprintf(settings, sizeof settings, "gamma=0.8 cost=5 tolerance=1e-7 %s", resources);
    print_message("%s\n", settings);
    wolfe_model *model = train_on(&work->training, work->form, settings);
    if (check)
        assert_certified(model, &work->training);
    const answer found = {wolfe_model_dual_objective(model),
                          decision_values(model, &work->test, work->form),
                          work->test.rows * wolfe_model_machine_count(model)};
    wolfe_model_free(model);
    return found;
}

static void assert_same_answer(const workload *work, const char *resources, const answer *known) {
    const answer found = solve(work, resources, false);
    assert_near(found.objective, known->objective, 1e-9 * known->objective);
    for (int64_t k = 0; k < known->count; k++)
        assert_near(found.values[k], known->values[k], 1e-5);
    free(found.values);
}

static void assert_resources_do_not_matter(recipe plan, storage form) {
    plan.full_precision = true;
    recipe test_plan = plan;
    test_plan.rows = 20, test_plan.seed = 1;
    workload work = {dataset_random(plan), dataset_random(test_plan), form};
    const answer known = solve(&work, "threads=1", true);

    const char *const resources[] = {"threads=2",     "threads=5",
                                     "shrinking=off", "cache-mb=0",
                                     "cache-mb=1",    "cache-mb=1 threads=5 shrinking=off"};
    for (int64_t r = 0; r < LENGTH(resources); r++)
        assert_same_answer(&work, resources[r], &known);

    const double gram_mb = (double)(plan.rows * plan.rows) * sizeof(float) / (1 << 20);
    const double shares[] = {0.1, 0.99, 1.01};
    for (int64_t s = 0; s < LENGTH(shares); s++) {
        char cache[64];
        snprintf(cache, sizeof cache, "cache-mb=%g", shares[s] * gram_mb);
        assert_same_answer(&work, cache, &known);
    }
    free(known.values);
    dataset_free(&work.training);
    dataset_free(&work.test);
}

static void narrow_rows(void **state) {
    (void)state;
    assert_resources_do_not_matter((recipe){.rows = 4000, .columns = 4, .separation = 4},
                                   DENSE_DOUBLE);
}

static void wide_rows(void **state) {
    (void)state;
    assert_resources_do_not_matter((recipe){.rows = 700, .columns = 300, .separation = 6},
                                   DENSE_DOUBLE);
}

static void wide_rows_of_several_classes(void **state) {
    (void)state;
    assert_resources_do_not_matter(
        (recipe){.rows = 400, .columns = 300, .classes = 4, .separation = 6}, DENSE_DOUBLE);
}

static void sparse_rows(void **state) {
    (void)state;
    assert_resources_do_not_matter((recipe){.rows = 1000, .columns = 9000, .per_row = 8},
                                   CSR_DOUBLE);
}

static void sparse_rows_of_unequal_classes(void **state) {
    (void)state;
    assert_resources_do_not_matter(
        (recipe){.rows = 800, .columns = 9000, .per_row = 8, .classes = 5, .majority = 0.6},
        CSR_DOUBLE);
}

int main(void) {
    require_instruction_set();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(narrow_rows),
        cmocka_unit_test(wide_rows),
        cmocka_unit_test(wide_rows_of_several_classes),
        cmocka_unit_test(sparse_rows),
        cmocka_unit_test(sparse_rows_of_unequal_classes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
