/* Random problems with extreme C, repeated rows, and constant or wildly scaled columns. */
#ifndef WOLFE_TESTS_EXTREME_H
#define WOLFE_TESTS_EXTREME_H

#include "library/forms.h"

typedef wolfe_status (*extreme_trainer)(const dataset *data, uint64_t seed,
                                        const wolfe_options *options, wolfe_model **model);

/* Fails the test unless the seed's problem is certified, or its status and message say why not. */
wolfe_status try_extreme_problem(uint64_t seed, extreme_trainer train);

#endif
