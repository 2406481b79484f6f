/* Random problems with extreme C, repeated rows, and constant or wildly scaled columns. Each ends
 * by itself, and is either certified or says that it is not.
 *
 * Usage: library_ill_conditioned [COUNT [FIRST_SEED]], which also lists those that are slow. */
#include "library/extreme.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static uint64_t first_seed = 0, trials = 150;
static bool verbose = false;

static wolfe_status train(const dataset *data, uint64_t seed, const wolfe_options *options,
                          wolfe_model **model) {
    const clock_t start = clock();
    const wolfe_status status = try_training_with(data, DENSE_DOUBLE, options, model);
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    if (verbose && seconds > 0.5)
        printf("seed %d: %s after %.1f s\n", (int)seed, wolfe_status_string(status), seconds);
    return status;
}

/* Rare problems, on which a solver is apt to loop for ever or to lose digits. */
static void known_traps(void **state) {
    (void)state;
    const uint64_t seeds[] = {165, 383, 759, 2093, 4122};
    for (int k = 0; k < LENGTH(seeds); k++)
        try_extreme_problem(seeds[k], train);
}

static void each_is_certified_or_says_not(void **state) {
    (void)state;
    int certified = 0, unconverged = 0, refused = 0;
    for (uint64_t seed = first_seed; seed < first_seed + trials; seed++) {
        const wolfe_status status = try_extreme_problem(seed, train);
        ++*(status == WOLFE_OK ? &certified : status > 0 ? &unconverged : &refused);
    }
    printf("%d certified, %d not converged, %d refused\n", certified, unconverged, refused);
    assert_true(trials == 1 || certified > 2 * (unconverged + refused));
}

int main(int count, char **arguments) {
    verbose = count > 1;
    trials = count > 1 ? strtoull(arguments[1], NULL, 10) : trials;
    first_seed = count > 2 ? strtoull(arguments[2], NULL, 10) : first_seed;
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_is_certified_or_says_not),
                                       cmocka_unit_test(known_traps)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
