/* The public functions that judge a model, or another solver's alphas. */
#include "theory/certificate.h"
#include "api/arguments.h"
#include "theory/recover.h"

#include <math.h>

wolfe_status wolfe_certify(const wolfe_model *model, const wolfe_problem *problem,
                           const wolfe_options *options, wolfe_certificate **certificate) {
    REQUIRE_RESULT(certificate);
    REQUIRE(model);
    REQUIRE(problem);
    arena memory = {0};
    wolfe_certificate *issued = NEW(&memory, wolfe_certificate, 1);
    if (!issued)
        return WOLFE_ERROR_MEMORY;
    *issued = (wolfe_certificate){.memory = memory};
    const wolfe_status status = wolfe_issue_certificate(model, problem, options, issued);
    if (status == WOLFE_OK)
        *certificate = issued;
    else
        wolfe_certificate_free(issued);
    return status;
}

void wolfe_certificate_free(wolfe_certificate *certificate) {
    if (certificate)
        wolfe_arena_release(&certificate->memory);
}

wolfe_verdict wolfe_certificate_verdict(const wolfe_certificate *certificate) {
    return certificate ? certificate->verdict : WOLFE_NOT_OPTIMAL;
}

const char *wolfe_certificate_reason(const wolfe_certificate *certificate) {
    return certificate ? certificate->reason : NULL;
}

static bool has_machine(const wolfe_certificate *certificate, int64_t machine_index) {
    return certificate && machine_index >= 0 && machine_index < certificate->machine_count;
}

int wolfe_certificate_machine_passes(const wolfe_certificate *certificate, int64_t machine_index) {
    return has_machine(certificate, machine_index) &&
           wolfe_machine_passes(certificate, machine_index);
}

double wolfe_certificate_figure(const wolfe_certificate *certificate, int64_t machine_index,
                                wolfe_figure figure) {
    return has_machine(certificate, machine_index) && (unsigned)figure < FIGURE_COUNT
               ? certificate->machines[machine_index].figure[figure]
               : NAN;
}

int64_t wolfe_certificate_row(const wolfe_certificate *certificate, int64_t machine_index,
                              wolfe_figure figure) {
    return has_machine(certificate, machine_index) && (unsigned)figure < RESIDUAL_COUNT
               ? certificate->machines[machine_index].row[figure]
               : -1;
}

wolfe_status wolfe_model_from_alphas(const wolfe_problem *problem, const wolfe_options *options,
                                     const double *alphas, int64_t count, double threshold,
                                     wolfe_model **model) {
    REQUIRE_RESULT(model);
    REQUIRE(problem);
    TRY(check_numbers("alpha", alphas, count, "row", problem->matrix.rows));
    if (!(threshold >= 0 && threshold < 0.5))
        return FAIL(WOLFE_ERROR_ARGUMENT, "the threshold must be at least 0 and below 0.5, not %g",
                    threshold);
    const wolfe_options chosen = options ? *options : wolfe_default_options();
    return wolfe_recover_model(problem, &chosen, alphas, threshold, model);
}
