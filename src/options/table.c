/* The table of options. */
#include "options/options.h"

#include <float.h>
#include <math.h>

#define INTEGER(field) .type = OPTION_INTEGER, .offset = offsetof(wolfe_options, field)
#define REAL(field) .type = OPTION_REAL, .offset = offsetof(wolfe_options, field)
#define BETWEEN(least, most) .low = (least), .high = (most), .range = "from " #least " to " #most
#define ONE_OF(last, names) .high = (last), .choices = (names), .range = "one of " names
#define POSITIVE .low = DBL_MIN, .high = DBL_MAX, .range = "a finite number above 0"
#define NOT_NEGATIVE .high = DBL_MAX, .range = "a finite number, 0 or more"
#define FINITE .low = -DBL_MAX, .high = DBL_MAX, .range = "a finite number"

static const option_entry TABLE[] = {
    [WOLFE_OPTION_FORMULATION] = {"formulation", INTEGER(formulation),
                                  ONE_OF(WOLFE_NU_SVR, "c-svc|nu-svc|one-class|epsilon-svr|nu-svr"),
                                  .initial = "c-svc", .flag = 's', .defines_model = true,
                                  .help = "the problem to solve"},
    [WOLFE_OPTION_KERNEL] = {"kernel", INTEGER(kernel),
                             ONE_OF(WOLFE_CALLBACK,
                                    "linear|polynomial|rbf|sigmoid|precomputed|callback"),
                             .initial = "rbf", .flag = 't', .defines_model = true,
                             .help = "the kernel function"},
    [WOLFE_OPTION_DEGREE] = {"degree", INTEGER(degree), BETWEEN(0, 1000000), .initial = "3",
                             .flag = 'd', .defines_model = true,
                             .help = "the polynomial kernel's degree"},
    [WOLFE_OPTION_GAMMA] = {"gamma", REAL(gamma), NOT_NEGATIVE, .initial = "0", .flag = 'g',
                            .defines_model = true,
                            .help = "the kernel's scale; 0 takes it from the data's spread"},
    [WOLFE_OPTION_COEF0] = {"coef0", REAL(coef0), FINITE, .initial = "0", .flag = 'r',
                            .defines_model = true,
                            .help = "the constant in the polynomial and sigmoid kernels"},
    [WOLFE_OPTION_COST] = {"cost", REAL(cost), .low = DBL_MIN, .high = INFINITY,
                           .range = "above 0, or inf", .initial = "1", .flag = 'c',
                           .defines_model = true,
                           .help = "C, the penalty on slack; inf means a hard margin"},
    [WOLFE_OPTION_TOLERANCE] = {"tolerance", REAL(tolerance), POSITIVE, .initial = "0.001",
                                .flag = 'e', .defines_model = true,
                                .help = "the largest KKT gap that counts as converged"},
    [WOLFE_OPTION_CACHE_MB] = {"cache-mb", REAL(cache_mb), BETWEEN(0, 1e9), .initial = "1024",
                               .flag = 'm', .help = "the most MiB of kernel values to keep"},
    [WOLFE_OPTION_SHRINKING] = {"shrinking", INTEGER(shrinking), ONE_OF(1, "off|on"),
                                .initial = "on", .flag = 'h',
                                .help = "set settled rows aside while solving"},
    [WOLFE_OPTION_THREADS] = {"threads", INTEGER(threads), BETWEEN(0, 1024), .initial = "0",
                              .help = "threads to use; 0 means all available cores"},
    [WOLFE_OPTION_MAX_ITERATIONS] = {"max-iterations", INTEGER(max_iterations), BETWEEN(0, 1e18),
                                     .initial = "0",
                                     .help = "steps for each machine; 0 means 1e8 + 1000 per row"},
    [WOLFE_OPTION_TIME_LIMIT] = {"time-limit", REAL(time_limit), NOT_NEGATIVE, .initial = "0",
                                 .help = "seconds for the whole run; 0 means no limit"},
    [WOLFE_OPTION_SLACK] = {"slack", INTEGER(slack), ONE_OF(WOLFE_SLACK_MEAN, "sum|mean"),
                            .initial = "sum", .defines_model = true,
                            .help = "whether C multiplies the sum of the slacks or their mean"},
    [WOLFE_OPTION_NU] =
        {"nu", REAL(nu), .low = DBL_MIN, .high = 1, .range = "above 0 and at most 1",
         .initial = "0.5", .flag = 'n', .defines_model = true,
         .help = "the most rows with slack, as a share, for the nu forms and one-class"},
    [WOLFE_OPTION_EPSILON] = {"epsilon", REAL(epsilon), NOT_NEGATIVE, .initial = "0.1", .flag = 'p',
                              .defines_model = true, .help = "the error that epsilon-svr ignores"},
    [WOLFE_OPTION_PROBABILITY] = {"probability", INTEGER(probability), ONE_OF(1, "off|on"),
                                  .initial = "off", .flag = 'b', .defines_model = true,
                                  .help = "probability estimates"},
    [WOLFE_OPTION_MULTICLASS] = {"multiclass", INTEGER(multiclass),
                                 ONE_OF(WOLFE_ONE_VS_REST, "ovo|ovr"), .initial = "ovo",
                                 .defines_model = true,
                                 .help = "a machine for each pair of classes, or for each class"},
    [WOLFE_OPTION_BALANCED] = {"balanced", INTEGER(balanced), ONE_OF(1, "off|on"), .initial = "off",
                               .defines_model = true,
                               .help = "give every class the same total weight"},
    [WOLFE_OPTION_SEED] = {"seed", INTEGER(seed), BETWEEN(0, 9e15), .initial = "0",
                           .defines_model = true, .help = "the seed that shuffles rows into folds"},
    [WOLFE_OPTION_FOLDS] = {"folds", INTEGER(folds), BETWEEN(2, 2147483647), .initial = "5",
                            .help = "folds for cross-validation and search"},
    [WOLFE_OPTION_METRIC] =
        {"metric", INTEGER(metric),
         ONE_OF(WOLFE_R2, "auto|accuracy|balanced-accuracy|f1|roc-auc|log-loss|mse|mae|r2"),
         .initial = "auto",
         .help = "what a search optimises; auto is accuracy, or mse for regression"},
    [WOLFE_OPTION_SCALE] =
        {"scale", INTEGER(scale), ONE_OF(WOLFE_SCALE_AUTO, "none|standard|minmax|maxabs|auto"),
         .initial = "none",
         .defines_model = true,
         .help = "how to scale the features; auto is maxabs if sparse, else standard"},
};

int wolfe_option_count(void) {
    return (int)(sizeof TABLE / sizeof *TABLE) - 1;
}

const option_entry *wolfe_option_entry(int64_t key) {
    return key >= 1 && key <= wolfe_option_count() ? &TABLE[key] : NULL;
}
