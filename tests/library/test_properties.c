/* Changes that must not change the answer, each tried on seeded problems of every formulation. */
#include "library/forms.h"

#include <math.h>
#include <stdlib.h>

enum { TRIALS = 20, TEST_ROWS = 30 };

/* Near the optimum f moves as the root of the gap, so a gap of 1e-8 pins it to about 1e-4. */
#define TOLERANCE "tolerance=1e-8"
static const double VALUE_ERROR = 1e-4, OBJECTIVE_ERROR = 1e-7;

/* One way to pose a problem. */
typedef struct {
    dataset training, test;
    storage form;
    const char *settings, *instruction_set;
    double sign; /* of f, against the first way */
} posing;

typedef void (*change)(posing *first, posing *second, uint64_t *state);

static posing pose(int formulation, uint64_t seed) {
    static const recipe SHAPES[] = {{.rows = 500, .columns = 3, .duplicates = 0.1},
                                    {.rows = 300, .columns = 90},
                                    {.rows = 200, .columns = 260},
                                    {.rows = 300, .columns = 1500, .per_row = 40}};
    recipe plan = SHAPES[seed % LENGTH(SHAPES)];
    plan.seed = seed;
    const dataset training = data_for(formulation, plan);
    plan.rows = TEST_ROWS;
    plan.seed += TRIALS;
    return (posing){training, data_for(formulation, plan), DENSE_DOUBLE, "threads=1", NULL, 1};
}

static double *solve(posing *problem, int formulation, const char *kernel, double *objective) {
    if (problem->instruction_set)
        setenv("WOLFE_ISA", problem->instruction_set, 1);
    wolfe_options *options = options_for(
        formulation,
        settings_of(TOLERANCE " cost=3 nu=0.613 %s %s", kernel, problem->settings).text);
    wolfe_model *model = train_with(&problem->training, problem->form, options);
    double *values = decision_values(model, &problem->test, problem->form);
    for (int row = 0; row < TEST_ROWS; row++)
        values[row] *= problem->sign;
    *objective = wolfe_model_dual_objective(model);
    unsetenv("WOLFE_ISA");
    wolfe_model_free(model);
    wolfe_options_free(options);
    dataset_free(&problem->training);
    dataset_free(&problem->test);
    return values;
}

static void assert_invariant(change apply, bool rbf_only, int formulations) {
    static const char *const KERNELS[] = {"kernel=rbf", "kernel=polynomial coef0=1",
                                          "kernel=linear"};
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        const int formulation = (int)(seed % (uint64_t)formulations);
        /* Linear one-class has w = 0 on rows around the origin. */
        const char *kernel =
            KERNELS[rbf_only ? 0 : seed % (formulation == WOLFE_ONE_CLASS ? 2 : 3)];
        posing first = pose(formulation, seed), second = pose(formulation, seed);
        uint64_t state = seed;
        apply(&first, &second, &state);
        double expected_objective = 0, objective = 0;
        double *expected = solve(&first, formulation, kernel, &expected_objective);
        double *values = solve(&second, formulation, kernel, &objective);
        assert_near(objective, expected_objective, OBJECTIVE_ERROR * fabs(expected_objective));
        assert_all_near(values, expected, TEST_ROWS, VALUE_ERROR);
        free(values);
        free(expected);
    }
}

static void select_rows(dataset *data, int64_t *rows, int64_t count) {
    dataset chosen = dataset_select(data, rows, count);
    dataset_free(data);
    *data = chosen;
    free(rows);
}

static void shuffle(posing *first, posing *second, uint64_t *state) {
    int64_t *rows = ALLOCATE(int64_t, first->training.rows);
    for (int64_t i = 0; i < first->training.rows; i++) {
        const int64_t j = random_below(state, i + 1);
        rows[i] = rows[j];
        rows[j] = i;
    }
    select_rows(&second->training, rows, first->training.rows);
}

static void translate_rows(dataset *data, uint64_t state) {
    double *values = dataset_to_dense(data);
    for (int64_t k = 0; k < data->columns; k++) {
        const double shift = 1000 * random_normal(&state);
        for (int64_t i = 0; i < data->rows; i++)
            values[i * data->columns + k] += shift;
    }
    const dataset moved = dataset_from_dense(values, data->labels, data->rows, data->columns);
    dataset_free(data);
    *data = moved;
    free(values);
}

static void translate(posing *first, posing *second, uint64_t *state) {
    (void)first;
    translate_rows(&second->training, random_bits(&(uint64_t){*state}));
    translate_rows(&second->test, random_bits(state));
}

static void swap_labels(posing *first, posing *second, uint64_t *state) {
    second->sign = -1;
    const double sum = (double)random_below(state, 100);
    for (int64_t i = 0; i < first->training.rows; i++)
        second->training.labels[i] = sum - first->training.labels[i];
}

static void weigh_or_repeat(posing *first, posing *second, uint64_t *state) {
    int64_t *rows = ALLOCATE(int64_t, 3 * first->training.rows), count = 0;
    dataset_make_weights(&first->training, 0);
    for (int64_t i = 0; i < first->training.rows; i++) {
        const int64_t copies = random_below(state, 4);
        first->training.weights[i] = (double)copies;
        for (int64_t copy = 0; copy < copies; copy++)
            rows[count++] = i;
    }
    select_rows(&second->training, rows, count);
}

static void store_otherwise(posing *first, posing *second, uint64_t *state) {
    first->form = random_below(state, 2) ? DENSE_FLOAT : DENSE_STRIDED;
    second->form = random_below(state, 2) ? CSR_FLOAT : CSR_DOUBLE;
}

static void shrink_cache(posing *first, posing *second, uint64_t *state) {
    first->settings = "cache-mb=1000";
    second->settings = random_below(state, 2) ? "cache-mb=0.01" : "cache-mb=0.1 shrinking=off";
}

static void add_threads(posing *first, posing *second, uint64_t *state) {
    first->settings = "threads=1";
    second->settings = random_below(state, 2) ? "threads=2" : "threads=5";
}

static void narrow_vectors(posing *first, posing *second, uint64_t *state) {
    first->instruction_set = random_below(state, 2) ? "avx2" : "avx512";
    second->instruction_set = "baseline";
}

#define PROPERTY(name, apply, rbf_only, formulations)                                              \
    static void name(void **state) {                                                               \
        (void)state;                                                                               \
        assert_invariant(apply, rbf_only, formulations);                                           \
    }

PROPERTY(row_order, shuffle, false, FORMULATION_COUNT)
PROPERTY(dense_or_sparse, store_otherwise, false, FORMULATION_COUNT)
PROPERTY(translation_under_rbf, translate, true, FORMULATION_COUNT)
PROPERTY(swapped_labels, swap_labels, false, WOLFE_NU_SVC + 1)
PROPERTY(weights_or_repeats, weigh_or_repeat, false, FORMULATION_COUNT)
PROPERTY(cache_size, shrink_cache, false, FORMULATION_COUNT)
PROPERTY(thread_count, add_threads, false, FORMULATION_COUNT)
PROPERTY(instruction_set, narrow_vectors, false, FORMULATION_COUNT)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(row_order),
        cmocka_unit_test(dense_or_sparse),
        cmocka_unit_test(translation_under_rbf),
        cmocka_unit_test(swapped_labels),
        cmocka_unit_test(weights_or_repeats),
        cmocka_unit_test(cache_size),
        cmocka_unit_test(thread_count),
        cmocka_unit_test(instruction_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
