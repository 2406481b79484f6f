/* The public functions that measure a model, its rows, or any hyperplane. */
#include "theory/geometry.h"
#include "api/arguments.h"
#include "base/parallel.h"
#include "theory/hyperplane.h"
#include "theory/view.h"

#include <math.h>

wolfe_status wolfe_model_margin(const wolfe_model *model, int64_t machine_index,
                                const wolfe_options *options, double *norm, double *margin) {
    REQUIRE(model);
    TRY(check_index("machine", machine_index, model->machine_count));
    expander worker = {.model = model,
                       .threads = wolfe_thread_count(options ? options->threads : 0)};
    double length = NAN;
    const wolfe_status status = wolfe_norm(&worker, machine_index, &length);
    wolfe_expander_close(&worker);
    if (norm)
        *norm = length;
    if (margin)
        *margin = model->class_count > 0 ? 2 / length : NAN;
    return status;
}

wolfe_status wolfe_model_sparse_weights(const wolfe_model *model, int64_t machine_index,
                                        int32_t *columns, double *weights, int64_t capacity,
                                        int64_t *count) {
    REQUIRE(count);
    *count = 0;
    REQUIRE(model);
    TRY(check_index("machine", machine_index, model->machine_count));
    if (model->options.kernel != WOLFE_LINEAR)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "only a model with the linear kernel has a vector w");
    if (!columns && !weights)
        return wolfe_nonzero_weights(model, machine_index, NULL, NULL, 0, count);
    REQUIRE(columns);
    REQUIRE(weights);
    TRY(wolfe_nonzero_weights(model, machine_index, columns, weights, capacity, count));
    return check_buffer(weights, capacity, *count);
}

wolfe_status wolfe_geometry_create(const wolfe_model *model, const wolfe_problem *problem,
                                   const wolfe_options *options, wolfe_geometry **geometry) {
    REQUIRE_RESULT(geometry);
    REQUIRE(model);
    REQUIRE(problem);
    study rows;
    const wolfe_status status = wolfe_geometry_open(model, problem, options, &rows);
    *geometry = status == WOLFE_OK ? NEW(&rows.memory, wolfe_geometry, 1) : NULL;
    if (!*geometry) {
        wolfe_arena_release(&rows.memory);
        return status == WOLFE_OK ? WOLFE_ERROR_MEMORY : status;
    }
    (*geometry)->rows = rows;
    return WOLFE_OK;
}

void wolfe_geometry_free(wolfe_geometry *geometry) {
    if (geometry)
        wolfe_arena_release(&geometry->rows.memory);
}

int64_t wolfe_geometry_count(const wolfe_geometry *geometry, int64_t machine_index) {
    return geometry && machine_index >= 0 && machine_index < geometry->rows.model->machine_count
               ? wolfe_machine_size(&geometry->rows, machine_index)
               : 0;
}

wolfe_status wolfe_geometry_measure(const wolfe_geometry *geometry, int64_t machine_index,
                                    int64_t *rows, double *distances, double *slacks,
                                    double *alphas, double *slack_multipliers, wolfe_role *roles,
                                    int64_t capacity) {
    REQUIRE(geometry);
    TRY(check_index("machine", machine_index, geometry->rows.model->machine_count));
    const row_table table = {rows, distances, slacks, alphas, slack_multipliers, roles};
    TRY(check_buffer(&table, capacity, wolfe_geometry_count(geometry, machine_index)));
    return wolfe_measure_rows(&geometry->rows, machine_index, table);
}

wolfe_status wolfe_hyperplane_measure(const wolfe_problem *problem, const wolfe_options *options,
                                      const double *weights, int64_t count, double bias,
                                      int *separates, double *margin, double *objective) {
    REQUIRE(problem);
    TRY(check_numbers("weight", weights, count, "column", problem->matrix.columns));
    if (!isfinite(bias))
        return FAIL(WOLFE_ERROR_ARGUMENT, "b is %g; it must be finite", bias);
    const wolfe_options chosen = options ? *options : wolfe_default_options();
    plane_merits merits;
    TRY(wolfe_judge_plane(problem, &chosen, weights, bias, &merits));
    if (separates)
        *separates = merits.separates;
    if (margin)
        *margin = merits.margin;
    if (objective)
        *objective = merits.objective;
    return WOLFE_OK;
}
