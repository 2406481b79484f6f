/* The public functions on grid search. */
#include "search/search.h"
#include "api/arguments.h"
#include "api/context.h"
#include "api/team_calls.h"
#include "io/heat_map.h"

#include <math.h>

static wolfe_status make_search(run_context *run, const wolfe_problem *problem,
                                const wolfe_options *options, wolfe_search **search) {
    TRY(wolfe_context_open(run, RUN_SEARCH, problem, options));
    arena memory = {0};
    *search = NEW_ZEROS(&memory, wolfe_search, 1);
    if (!*search)
        return WOLFE_ERROR_MEMORY;
    (*search)->memory = memory;
    return wolfe_run_search(&run->problem, &run->options, &run->workers, *search);
}

wolfe_status wolfe_team_search(team *ranks, const wolfe_problem *problem,
                               const wolfe_options *options, wolfe_search **search) {
    run_context run = {.ranks = ranks};
    wolfe_search *made = NULL;
    const wolfe_status status =
        wolfe_context_close(&run, make_search(&run, problem, options, &made));
    HAND_OVER(made, search, status >= WOLFE_OK, wolfe_search_free);
    return status;
}

wolfe_status wolfe_search_grid(const wolfe_problem *problem, const wolfe_options *options,
                               wolfe_search **search) {
    REQUIRE_RESULT(search);
    return wolfe_team_search(NULL, problem, options, search);
}

void wolfe_search_free(wolfe_search *search) {
    if (search)
        wolfe_arena_release(&search->memory);
}

static grid_axis axis_for(const wolfe_search *search, wolfe_option key) {
    return search && axis_of(key) >= 0 ? search->cells.axes[axis_of(key)] : (grid_axis){0};
}

static bool has_cell(const wolfe_search *search, int64_t cell) {
    return cell >= 0 && cell < wolfe_search_cell_count(search);
}

int64_t wolfe_search_axis_count(const wolfe_search *search, wolfe_option key) {
    return axis_for(search, key).count;
}

const double *wolfe_search_axis(const wolfe_search *search, wolfe_option key) {
    return axis_for(search, key).values;
}

int64_t wolfe_search_cell_count(const wolfe_search *search) {
    return search ? search->cells.cell_count : 0;
}

double wolfe_search_value(const wolfe_search *search, int64_t cell, wolfe_option key) {
    const grid_axis axis = axis_for(search, key);
    return has_cell(search, cell) && axis.count > 0
               ? axis.values[wolfe_grid_position(&search->cells, cell, axis_of(key))]
               : NAN;
}

double wolfe_search_score(const wolfe_search *search, int64_t cell) {
    return has_cell(search, cell) ? search->scores[cell] : NAN;
}

int wolfe_search_converged(const wolfe_search *search, int64_t cell) {
    return has_cell(search, cell) && search->converged[cell];
}

wolfe_metric wolfe_search_metric(const wolfe_search *search) {
    return search ? search->metric : WOLFE_METRIC_AUTO;
}

int64_t wolfe_search_best(const wolfe_search *search) {
    return search ? search->best : -1;
}

int wolfe_search_edge(const wolfe_search *search, wolfe_option key) {
    const int64_t count = axis_for(search, key).count;
    if (count < 2 || search->best < 0)
        return 0;
    const int64_t position = wolfe_grid_position(&search->cells, search->best, axis_of(key));
    return (position == count - 1) - (position == 0);
}

wolfe_status wolfe_search_apply(const wolfe_search *search, wolfe_options *options) {
    REQUIRE(search);
    REQUIRE(options);
    if (search->best < 0)
        return FAIL(WOLFE_ERROR_DATA, "the search stopped before any cell had a score");
    wolfe_grid_apply(&search->cells, search->best, options);
    return WOLFE_OK;
}

wolfe_status wolfe_search_plot(const wolfe_search *search, const char *path) {
    REQUIRE(search);
    TRY(check_path(path));
    return wolfe_write_heat_map(search, path);
}
