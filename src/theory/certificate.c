/* Examining every machine of a model, and reaching a verdict. */
#include "theory/certificate.h"

#include "base/number.h"
#include "base/parallel.h"
#include "base/status.h"
#include "theory/view.h"
#include "train/classes.h"

#include <math.h>

#define GIVE_VERDICT(certificate, outcome, ...)                                                    \
    ((certificate)->verdict = (outcome),                                                           \
     wolfe_format_text((certificate)->reason, sizeof(certificate)->reason, __VA_ARGS__))

typedef struct examination {
    const study *rows;
    expander *workers;
    findings *results;
} examination;

static wolfe_status examine_machine(void *context, int64_t index, int worker) {
    const examination *job = context;
    arena memory = {0};
    machine_view view;
    const wolfe_status status =
        wolfe_view_machine(job->rows, &job->workers[worker], index, &memory, &view);
    if (status == WOLFE_OK) {
        job->results[index] = wolfe_examine(&view);
        job->results[index].figure[WOLFE_TUBE_EPSILON] = job->rows->targets ? view.toll : NAN;
    }
    wolfe_arena_release(&memory);
    return status;
}

/* Many machines take a thread each; a few share the threads in turn. */
static wolfe_status examine_machines(study *rows, findings *results) {
    const int64_t machines = rows->model->machine_count;
    const int side_by_side = machines >= 4 * (int64_t)rows->threads ? rows->threads : 1;
    examination job = {rows, NEW(&rows->memory, expander, side_by_side), results};
    if (!job.workers)
        return WOLFE_ERROR_MEMORY;
    for (int k = 0; k < side_by_side; k++)
        job.workers[k] = (expander){.model = rows->model, .threads = rows->threads / side_by_side};
    const wolfe_status status = wolfe_parallel_for(machines, side_by_side, examine_machine, &job);
    for (int k = 0; k < side_by_side; k++)
        wolfe_expander_close(&job.workers[k]);
    return status;
}

static int largest_residual(const findings *found) {
    int largest = 0;
    for (int k = 1; k < RESIDUAL_COUNT; k++)
        largest = found->figure[k] > found->figure[largest] ? k : largest;
    return largest;
}

/* The largest residual, less what rounding may account for. */
static double breach(const findings *found) {
    return found->figure[largest_residual(found)] - found->figure[WOLFE_ROUNDING];
}

bool wolfe_machine_passes(const wolfe_certificate *certificate, int64_t machine_index) {
    return breach(&certificate->machines[machine_index]) <= certificate->tolerance;
}

static void explain_failure(const machine *sides, const wolfe_model *model, const findings *found,
                            wolfe_certificate *certificate) {
    static const char *const NAMES[RESIDUAL_COUNT] = {
        "stationarity", "primal feasibility", "dual feasibility", "complementary slackness"};
    const int residual = largest_residual(found);
    char which[256] = "", place[32] = "";
    if (sides->negative != THE_REST)
        wolfe_format_text(which, sizeof which, "for the labels %s and %s, ",
                          wolfe_label_text(model->schema, model->classes[sides->negative]).text,
                          wolfe_label_text(model->schema, model->classes[sides->positive]).text);
    else if (model->class_count > 0)
        wolfe_format_text(which, sizeof which, "for the label %s against the rest, ",
                          wolfe_label_text(model->schema, model->classes[sides->positive]).text);
    if (found->row[residual] >= 0)
        wolfe_format_text(place, sizeof place, " at row %d", found->row[residual]);
    GIVE_VERDICT(certificate, WOLFE_NOT_OPTIMAL,
                 "not optimal: %s%s is off by %.3g%s, above the tolerance of %g", which,
                 NAMES[residual], found->figure[residual], place, certificate->tolerance);
}

static void conclude(const wolfe_model *model, wolfe_certificate *certificate) {
    const findings *found = certificate->machines;
    int64_t worst = 0;
    for (int64_t m = 1; m < model->machine_count; m++)
        worst = breach(&found[m]) > breach(&found[worst]) ? m : worst;
    if (!wolfe_machine_passes(certificate, worst))
        explain_failure(&model->machines[worst], model, &found[worst], certificate);
    else if (is_semidefinite(&model->options))
        GIVE_VERDICT(certificate, WOLFE_OPTIMAL, "optimal: the KKT conditions hold within %g",
                     certificate->tolerance);
    else
        GIVE_VERDICT(certificate, WOLFE_KKT_POINT,
                     "a KKT point only: the conditions hold within %g, but the kernel may be "
                     "indefinite, and then they do not prove an optimum",
                     certificate->tolerance);
}

static wolfe_status judge(study *rows, const wolfe_problem *problem,
                          wolfe_certificate *certificate) {
    const wolfe_model *model = rows->model;
    if (model->machine_count == 0)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "the model has one class, and so nothing to certify");
    if (!is_training_data(rows)) {
        GIVE_VERDICT(certificate, WOLFE_OTHER_DATA, "not the model's training data: %s",
                     rows->difference);
        return WOLFE_OK;
    }
    class_table classes; /* for training's check that the weighted labels exist */
    if (rows->options.weighted_classes.count > 0)
        TRY(wolfe_find_classes(problem, &rows->options, &rows->memory, &classes));
    certificate->tolerance = rows->options.tolerance;
    certificate->machine_count = model->machine_count;
    certificate->machines = NEW(&certificate->memory, findings, model->machine_count);
    if (!certificate->machines)
        return WOLFE_ERROR_MEMORY;
    TRY(examine_machines(rows, certificate->machines));
    conclude(model, certificate);
    return WOLFE_OK;
}

wolfe_status wolfe_issue_certificate(const wolfe_model *model, const wolfe_problem *problem,
                                     const wolfe_options *options, wolfe_certificate *certificate) {
    study rows;
    wolfe_status status = wolfe_study_open(model, problem, options, &rows);
    if (status == WOLFE_OK)
        status = judge(&rows, problem, certificate);
    wolfe_arena_release(&rows.memory);
    return status;
}
