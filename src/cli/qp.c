/* wolfe qp: the dual of a two-class problem, as files for any QP solver. */
#include "interrupt.h"
#include "judging.h"

#include <inttypes.h>
#include <string.h>

enum { DATA, FOLDER };

static exit_code write_dual(const arguments *given, wolfe_problem **problem, wolfe_qp **qp) {
    const char *folder = given->operands[FOLDER];
    TRY(load_problem(given, given->operands[DATA], NULL, NULL, problem));
    TRY_ON_DATA(given->operands[DATA], wolfe_qp_create(*problem, given->options, qp));
    defer_interrupts();
    TRY_LIBRARY(wolfe_qp_save(*qp, folder));

    const wolfe_matrix *g = wolfe_qp_matrix(*qp, WOLFE_QP_G);
    if (given->json) {
        json_writer json = {.stream = stdout};
        json_begin_object(&json, NULL);
        json_string(&json, "folder", folder);
        json_target(&json, *problem);
        json_integer(&json, "variables", wolfe_matrix_columns(g));
        json_integer(&json, "inequalities", wolfe_matrix_rows(g));
        json_end_object(&json);
    } else if (!given->quiet) {
        print_target(stdout, (int)strlen("inequalities  "), *problem);
        printf("variables     %" PRId64 "\ninequalities  %" PRId64 "\n", wolfe_matrix_columns(g),
               wolfe_matrix_rows(g));
    }
    return EXIT_OK;
}

static exit_code run(const arguments *given) {
    wolfe_problem *problem = NULL;
    wolfe_qp *qp = NULL;
    const exit_code code = write_dual(given, &problem, &qp);
    wolfe_qp_free(qp);
    wolfe_problem_free(problem);
    return code;
}

const command QP_COMMAND = {
    .name = "qp",
    .operands = "DATA DIR",
    .least_operands = 2,
    .most_operands = 2,
    .option_groups = GROUP_TRAINING | GROUP_COMPUTING | GROUPS_OF_TRAINING_DATA | GROUP_REPORT,
    .summary = "write the dual as a quadratic program, for another solver",
    .details =
        "Writes C-SVC's dual for two-class DATA as: minimise x'Px / 2 + q'x with\n"
        "Gx <= h and Ax = b, where x is the alphas in row order. DIR gets the Matrix Market\n"
        "files P.mtx, q.mtx, G.mtx, h.mtx, A.mtx and b.mtx.",
    .example = "wolfe qp --kernel linear --cost 10 two-classes.txt dual",
    .run = run,
};
