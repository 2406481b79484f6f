/* The library's calls for a team of ranks. The public functions are these with no team.
 *
 * libwolfe_mpi reaches them through one exported function, which is no part of the interface. It
 * first checks that the two libraries are of one version. */
#ifndef WOLFE_API_TEAM_CALLS_H
#define WOLFE_API_TEAM_CALLS_H

#include "base/team.h"

/* A result is NULL on a rank that does not want it. */
wolfe_status wolfe_team_train(team *ranks, const wolfe_problem *problem,
                              const wolfe_options *options, wolfe_witness **witness,
                              wolfe_model **model);
wolfe_status wolfe_team_hint(team *ranks, const wolfe_problem *problem,
                             const wolfe_options *options, const char **hint);
wolfe_status wolfe_team_validate(team *ranks, const wolfe_problem *problem,
                                 const wolfe_options *options, wolfe_validation **validation);
wolfe_status wolfe_team_search(team *ranks, const wolfe_problem *problem,
                               const wolfe_options *options, wolfe_search **search);
wolfe_status wolfe_team_read(team *ranks, wolfe_reader *reader, wolfe_problem **problem);

typedef struct team_calls {
    __typeof__(wolfe_team_train) *train;
    __typeof__(wolfe_team_hint) *hint;
    __typeof__(wolfe_team_validate) *validate;
    __typeof__(wolfe_team_search) *search;
    __typeof__(wolfe_team_read) *read;
    __typeof__(wolfe_team_settle) *settle;
    __typeof__(wolfe_set_message) *set_message;
} team_calls;

WOLFE_API const team_calls *wolfe_private_team_calls(void);

#endif
