/* The grid of hyperparameters that a search covers. */
#include "search/grid.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "train/training_set.h"

#include <inttypes.h>
#include <math.h>

enum { MAX_CELLS = 1000000 };

typedef struct axis_recipe {
    int64_t count;
    const double *factors;
    double unit;
} axis_recipe;

static bool is_used(const wolfe_options *options, int axis) {
    switch (axis) {
    case AXIS_GAMMA:
        return options->kernel == WOLFE_RBF || options->kernel == WOLFE_POLYNOMIAL ||
               options->kernel == WOLFE_SIGMOID;
    case AXIS_NU:
        return options->formulation != WOLFE_C_SVC && options->formulation != WOLFE_EPSILON_SVR;
    case AXIS_EPSILON:
        return options->formulation == WOLFE_EPSILON_SVR;
    default:
        return options->formulation == WOLFE_C_SVC || is_regression(options);
    }
}

/* Twice the lightest class's share of the machine that it has least of. */
static double largest_nu(const training_set *set) {
    const distinct_rows *distinct = &set->distinct;
    double lightest = INFINITY, heaviest = 0, total = 0;
    for (int64_t k = 0; k < set->classes.count; k++) {
        double weight = 0;
        for (int64_t at = distinct->class_start[k]; at < distinct->class_start[k + 1]; at++)
            weight += distinct->weight[distinct->first[at]];
        weight = team_sum(ranks_of(rows_of_set(set)), weight);
        lightest = minimum(weight, lightest);
        heaviest = maximum(weight, heaviest);
        total += weight;
    }
    return 2 * lightest /
           (set->options.multiclass == WOLFE_ONE_VS_REST ? total : lightest + heaviest);
}

/* The defaults that svm.h lists. */
static axis_recipe default_axis(const training_set *set, int axis) {
    static const double POWERS_OF_4[] = {1, 4, 16, 64, 256, 1024, 4096};
    static const double NU[] = {0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 0.95},
                        TUBE_NU[] = {0.2, 0.5, 0.8};
    static const double EPSILON[] = {0.02, 0.1, 0.3};
    const wolfe_options *options = &set->options;
    const double spread = set->target_spread > 0 ? set->target_spread : 1;
    switch (axis) {
    case AXIS_GAMMA:
        return (axis_recipe){options->kernel == WOLFE_RBF ? 7 : 4, POWERS_OF_4,
                             options->gamma / 64};
    case AXIS_NU:
        return is_regression(options)
                   ? (axis_recipe){3, TUBE_NU, 1}
                   : (axis_recipe){8, NU, is_classification(options) ? largest_nu(set) : 1};
    case AXIS_EPSILON:
        return (axis_recipe){3, EPSILON, spread};
    default:
        return (axis_recipe){is_regression(options) ? 5 : 7, POWERS_OF_4, spread / 8};
    }
}

static wolfe_status make_axes(const training_set *set, arena *owner, grid *made) {
    *made = (grid){.cell_count = 1};
    for (int axis = 0; axis < GRID_AXES; axis++) {
        const grid_axis *given = &set->options.grid[axis];
        if (!is_used(&set->options, axis))
            continue;
        const axis_recipe recipe = given->count > 0 ? (axis_recipe){given->count, given->values, 1}
                                                    : default_axis(set, axis);
        double *values = NEW(owner, double, recipe.count);
        if (!values)
            return WOLFE_ERROR_MEMORY;
        for (int64_t k = 0; k < recipe.count; k++)
            values[k] = recipe.unit * recipe.factors[k];
        made->axes[axis] = (grid_axis){recipe.count, values};
        made->cell_count *= recipe.count;
    }
    if (made->cell_count > MAX_CELLS)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "the grid has %" PRId64 " cells, and the limit is %d",
                    made->cell_count, MAX_CELLS);
    return WOLFE_OK;
}

wolfe_status wolfe_grid_make(const truth *known, int threads, arena *owner, grid *made) {
    wolfe_options options = *known->options;
    options.gamma = 0;
    training_set set;
    wolfe_status status =
        wolfe_training_set_prepare(known->problem, &options, known->classes, threads, &set);
    if (status == WOLFE_OK)
        status = make_axes(&set, owner, made);
    wolfe_arena_release(&set.memory);
    return status;
}

int64_t wolfe_grid_position(const grid *cells, int64_t cell, int axis) {
    for (int faster = 0; faster < axis; faster++)
        cell /= larger(cells->axes[faster].count, 1);
    return cell % cells->axes[axis].count;
}

void wolfe_grid_apply(const grid *cells, int64_t cell, wolfe_options *options) {
    for (int axis = 0; axis < GRID_AXES; axis++)
        if (cells->axes[axis].count > 0)
            wolfe_options_set_real(
                options, axis_key(axis),
                cells->axes[axis].values[wolfe_grid_position(cells, cell, axis)]);
}
