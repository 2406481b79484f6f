/* The public functions that give the dual in standard form. */
#include "api/arguments.h"
#include "options/options.h"
#include "theory/standard_form.h"

wolfe_status wolfe_qp_create(const wolfe_problem *problem, const wolfe_options *options,
                             wolfe_qp **qp) {
    REQUIRE_RESULT(qp);
    REQUIRE(problem);
    const wolfe_options chosen = options ? *options : wolfe_default_options();
    arena memory = {0};
    wolfe_qp *made = NEW(&memory, wolfe_qp, 1);
    if (!made)
        return WOLFE_ERROR_MEMORY;
    *made = (wolfe_qp){.memory = memory};
    const wolfe_status status = wolfe_write_out_dual(problem, &chosen, made);
    if (status == WOLFE_OK)
        *qp = made;
    else
        wolfe_qp_free(made);
    return status;
}

void wolfe_qp_free(wolfe_qp *qp) {
    if (qp)
        wolfe_arena_release(&qp->memory);
}

const wolfe_matrix *wolfe_qp_matrix(const wolfe_qp *qp, wolfe_qp_part part) {
    return qp && (unsigned)part < QP_PART_COUNT ? &qp->parts[part] : NULL;
}
