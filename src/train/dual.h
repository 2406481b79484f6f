/* The family of dual problems that all the formulations belong to. */
#ifndef WOLFE_TRAIN_DUAL_H
#define WOLFE_TRAIN_DUAL_H

#include "train/task.h"

/* A variable on side y = -1 or +1 has 0 <= y beta <= cost weight, and the linear term
 * y toll - target, where only regression has targets. */
typedef struct dual_form {
    double cost, toll;
    bool two_groups;
    double total; /* the sum of beta or, with two groups, of y beta on each side */
} dual_form;

/* Solves from the task's beta, made feasible. Each of the result's levels is the mean gradient of
 * that group's free rows, if it has any. */
wolfe_status wolfe_solve_dual(machine_task *task, dual_form form, const solver_settings *settings,
                              solution *result);

/* Sets a level, and restates the gap in the unit that then holds. */
void wolfe_move_level(const solver_settings *settings, int group, double level, solution *result);

#endif
