/* The one door from libwolfe_mpi into the library. */
#include "api/team_calls.h"

const team_calls *wolfe_private_team_calls(void) {
    static const team_calls CALLS = {wolfe_team_train,  wolfe_team_hint, wolfe_team_validate,
                                     wolfe_team_search, wolfe_team_read, wolfe_team_settle,
                                     wolfe_set_message};
    return &CALLS;
}
