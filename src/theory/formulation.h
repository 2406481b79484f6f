/* Each formulation in the terms of kkt.h, which the rest of this folder works on. */
#ifndef WOLFE_THEORY_FORMULATION_H
#define WOLFE_THEORY_FORMULATION_H

#include "theory/study.h"

/* Gives a view, whose rows and bias are set, its cost, total and budget. */
void wolfe_state_constraints(const wolfe_options *options, machine_view *view);

/* After that, its toll and unit: they may depend on which alphas are at their bounds. */
void wolfe_state_levels(const study *rows, machine_view *view);

#endif
