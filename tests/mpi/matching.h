/* Holding training on shards to the optimum of one process. */
#ifndef WOLFE_TESTS_MATCHING_H
#define WOLFE_TESTS_MATCHING_H

#include "mpi/ranks.h"

/* Every rank gets one model, which is certified and matches that of a process alone. */
void check_data(int formulation, const dataset *data, division cut, storage form,
                const char *settings);
void check_recipe(int formulation, recipe plan, division cut, storage form, const char *settings);

#endif
