/* wolfe check: the optimality certificate of a model, or of another solver's alphas. */
#include "interrupt.h"
#include "judging.h"
#include "settings.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DATA, MODEL };

typedef struct checking {
    wolfe_problem *problem;
    double *alphas;
    wolfe_model *model;
    wolfe_certificate *certificate;
} checking;

static const struct {
    const char *key, *title;
} FIGURES[] = {
    [WOLFE_STATIONARITY] = {"stationarity", "stationarity"},
    [WOLFE_PRIMAL_FEASIBILITY] = {"primal_feasibility", "primal feasibility"},
    [WOLFE_DUAL_FEASIBILITY] = {"dual_feasibility", "dual feasibility"},
    [WOLFE_COMPLEMENTARY_SLACKNESS] = {"complementary_slackness", "complementary slackness"},
    [WOLFE_KKT_GAP] = {"kkt_gap", "KKT gap"},
    [WOLFE_PRIMAL_OBJECTIVE] = {"primal_objective", "primal objective"},
    [WOLFE_DUAL_OBJECTIVE] = {"dual_objective", "dual objective"},
    [WOLFE_DUALITY_GAP] = {"duality_gap", "duality gap"},
    [WOLFE_ROUNDING] = {"rounding", "allowed for rounding"},
    [WOLFE_ALPHA_BOUND] = {"alpha_bound", "bound on alpha"},
    [WOLFE_TUBE_EPSILON] = {"epsilon", "epsilon"},
};

static exit_code check_usage(const arguments *given) {
    if (!given->alphas == !given->operands[MODEL])
        return FAIL(EXIT_USAGE, "check takes either a MODEL or --alphas");
    if (!given->alphas && (given->save || given->threshold_given))
        return FAIL(EXIT_USAGE, "--%s needs --alphas", given->save ? "save" : "threshold");
    if (!given->save)
        return EXIT_OK;
    const arguments files = {.operands = {given->operands[DATA], given->alphas, given->save},
                             .weights = given->weights,
                             .ranges = given->ranges};
    return check_output(&files, 2);
}

static exit_code recover_model(const arguments *given, checking *job) {
    const int64_t rows = wolfe_matrix_rows(wolfe_problem_matrix(job->problem));
    job->alphas = calloc((size_t)rows, sizeof *job->alphas);
    if (!job->alphas)
        return FAIL(EXIT_ERROR, "out of memory");
    TRY_LIBRARY(wolfe_numbers_read(given->alphas, job->alphas, rows));
    TRY_ON_DATA(given->operands[DATA],
                wolfe_model_from_alphas(job->problem, given->options, job->alphas, rows,
                                        given->threshold, &job->model));
    return EXIT_OK;
}

static void report_figure(json_writer *json, const wolfe_certificate *certificate, int64_t machine,
                          wolfe_figure figure) {
    const double value = wolfe_certificate_figure(certificate, machine, figure);
    const int64_t row = wolfe_certificate_row(certificate, machine, figure);
    if (json && figure <= WOLFE_COMPLEMENTARY_SLACKNESS) {
        json_begin_object(json, FIGURES[figure].key);
        json_real(json, "residual", value);
        json_real(json, "row", row < 0 ? NAN : (double)row);
        json_end_object(json);
    } else if (json) {
        json_real(json, FIGURES[figure].key, value);
    } else if (row >= 0) {
        printf("  %-25s%.9g at row %" PRId64 "\n", FIGURES[figure].title, value, row);
    } else {
        print_figure(FIGURES[figure].title, value);
    }
}

static exit_code report_machines(json_writer *json, const arguments *given, const checking *job) {
    if (wolfe_certificate_verdict(job->certificate) == WOLFE_OTHER_DATA)
        return EXIT_OK;
    for (int64_t m = 0; m < wolfe_model_machine_count(job->model); m++) {
        const bool passed = wolfe_certificate_machine_passes(job->certificate, m);
        if (json)
            json_begin_object(json, NULL);
        TRY(report_sides(json, job->model, m));
        if (given->alphas)
            TRY(report_plane(json, job->model, m, given->options));
        for (int figure = 0; figure <= WOLFE_TUBE_EPSILON; figure++)
            report_figure(json, job->certificate, m, (wolfe_figure)figure);
        if (json) {
            json_boolean(json, "passed", passed);
            json_end_object(json);
        } else {
            printf("  %-25s%s\n", "passes", passed ? "yes" : "no");
        }
    }
    return EXIT_OK;
}

static exit_code print_json(const arguments *given, const checking *job) {
    static const char *const VERDICTS[] = {"other data", "not optimal", "KKT point", "optimal"};
    const wolfe_verdict verdict = wolfe_certificate_verdict(job->certificate);
    double tolerance = 0;
    TRY_LIBRARY(wolfe_options_get_real(given->options, WOLFE_OPTION_TOLERANCE, &tolerance));
    json_writer json = {.stream = stdout};
    json_begin_object(&json, NULL);
    json_boolean(&json, "passed", verdict > 0);
    json_string(&json, "verdict", VERDICTS[verdict - WOLFE_OTHER_DATA]);
    json_string(&json, "reason", wolfe_certificate_reason(job->certificate));
    json_real(&json, "tolerance", tolerance);
    if (given->alphas)
        json_target(&json, job->problem);
    json_begin_array(&json, "machines");
    TRY(report_machines(&json, given, job));
    json_end_array(&json);
    json_end_object(&json);
    return EXIT_OK;
}

/* What the model's file leaves out, and so may be why it is not optimal. */
static const char *advice(const arguments *given, const wolfe_model *model) {
    const wolfe_options *own = wolfe_model_options(model);
    if (wolfe_model_support_rows(model))
        return given->weights ? "" : "; if training had --weights, give them here too";
    if (depends_on(own, WOLFE_OPTION_COST) && !was_given(given, WOLFE_OPTION_COST))
        return "; LIBSVM's format does not hold C, so give -c unless it was 1";
    if (integer_setting(own, WOLFE_OPTION_FORMULATION) == WOLFE_C_SVC)
        return "; give any class weights that trained it";
    return "; give the -n or -p that trained it, and note that svm-train's -e can be in a coarser "
           "unit than this tolerance";
}

static exit_code fail(const arguments *given, const checking *job) {
    const char *note = given->save ? "; the model was not saved" : "";
    if (!given->alphas && wolfe_certificate_verdict(job->certificate) == WOLFE_NOT_OPTIMAL)
        note = advice(given, job->model);
    return FAIL(EXIT_NOT_CERTIFIED, "%s%s", wolfe_certificate_reason(job->certificate), note);
}

static exit_code check(const arguments *given, checking *job) {
    TRY(check_usage(given));
    if (!given->alphas) {
        TRY_LIBRARY(wolfe_model_load(given->operands[MODEL], &job->model));
        TRY(adopt_model_options(given, job->model));
    }
    TRY(load_problem(given, given->operands[DATA], job->model, NULL, &job->problem));
    if (given->alphas)
        TRY(recover_model(given, job));
    TRY_ON_DATA(given->operands[DATA],
                wolfe_certify(job->model, job->problem, given->options, &job->certificate));

    const bool passed = wolfe_certificate_verdict(job->certificate) > 0;
    if (passed && given->save) {
        defer_interrupts();
        TRY_LIBRARY(wolfe_model_save(job->model, given->save, given->format));
    }
    if (given->json) {
        TRY(print_json(given, job));
    } else if (!given->quiet) {
        if (given->alphas)
            print_target(stdout, (int)strlen("target "), job->problem);
        TRY(report_machines(NULL, given, job));
        if (passed)
            printf("\n%s\n", wolfe_certificate_reason(job->certificate));
    }
    fflush(stdout); /* so that a failure is the last line on a shared stream */
    return passed ? EXIT_OK : fail(given, job);
}

static exit_code run(const arguments *given) {
    checking job = {0};
    const exit_code code = check(given, &job);
    wolfe_certificate_free(job.certificate);
    wolfe_model_free(job.model);
    free(job.alphas);
    wolfe_problem_free(job.problem);
    return code;
}

const command CHECK_COMMAND = {
    .name = "check",
    .operands = "DATA [MODEL]",
    .least_operands = 1,
    .most_operands = 2,
    .option_groups = GROUP_TRAINING | GROUP_COMPUTING | GROUPS_OF_TRAINING_DATA | GROUP_ALPHAS |
                     GROUP_MODEL_FORMAT | GROUP_REPORT,
    .summary = "certify that a model, or a list of alphas, is optimal",
    .details = "Checks MODEL against the KKT conditions on DATA, its training data. The cost,\n"
               "slack, nu, epsilon, class weights and tolerance are the model's unless given.\n"
               "With --alphas in place of MODEL, checks those for the training options given.",
    .example = "wolfe check train.txt my.model",
    .run = run,
};
