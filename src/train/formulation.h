/* The five formulations, and the hard margin, each as a dual problem. */
#ifndef WOLFE_TRAIN_FORMULATION_H
#define WOLFE_TRAIN_FORMULATION_H

#include "train/task.h"

/* Fits the task, from its last fit, under options that differ from the set's at most in cost, nu
 * and epsilon. The result's objective is the maximised dual's. See hulls.h for
 * WOLFE_ERROR_NOT_SEPARABLE; an infeasible nu gives WOLFE_ERROR_DATA, also with no message. */
wolfe_status wolfe_fit(machine_task *task, const wolfe_options *options, solver_settings settings,
                       solution *result);

/* The largest nu that a classifier's two sides allow. */
double wolfe_largest_nu(const machine_task *task);

#endif
