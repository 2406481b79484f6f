/* The life of a problem. */
#include "data/problem.h"

wolfe_problem *wolfe_problem_new(void) {
    arena memory = {0};
    wolfe_problem *problem = NEW_ZEROS(&memory, wolfe_problem, 1);
    if (problem)
        problem->memory = memory;
    return problem;
}

void wolfe_problem_free(wolfe_problem *problem) {
    if (problem)
        wolfe_arena_release(&problem->memory);
}
