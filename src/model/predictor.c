/* Readying a model for prediction. */
#include "model/predictor.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "kernel/external.h"
#include "model/linear.h"

#include <math.h>

/* Float holds coefficients whose sum is within this factor of 1. */
static const double FLOAT_MASS_RANGE = 1e15;

/* Whether every machine has sum(coefficient) = 0 but for rounding, so that w ignores a shift. */
static bool is_balanced(const wolfe_model *model) {
    for (int64_t m = 0; m < model->machine_count; m++) {
        double sum = 0, mass = 0;
        for (int64_t t = 0; t < model->machines[m].term_count; t++) {
            sum += model->machines[m].coefficient[t];
            mass += fabs(model->machines[m].coefficient[t]);
        }
        if (fabs(sum) > 1e-10 * mass)
            return false;
    }
    return true;
}

static void place_machines(const wolfe_model *model, predictor *ready) {
    ready->float_is_safe = ready->support.float_is_safe;
    for (int64_t m = 0; m < model->machine_count; m++) {
        const machine *source = &model->machines[m];
        placed_machine placed = {.bias = source->bias};
        for (int64_t t = 0; t < source->term_count; t++) {
            const double size = fabs(source->coefficient[t]);
            placed.mass += size;
            placed.sensitive_mass += size * ready->support.sensitivity[source->support[t]];
        }
        ready->float_is_safe &=
            placed.mass <= FLOAT_MASS_RANGE && placed.mass >= 1 / FLOAT_MASS_RANGE;
        ready->longest_machine = larger(ready->longest_machine, source->term_count);
        ready->machines[m] = placed;
    }
}

/* w.x + b = w.(x - centre) + (b + w.centre). Far from the origin, the rounding in w.centre can
 * exceed the margin; so a new model's b is derived here, from the very sum that will undo it. With
 * a scaler, the centre's place is taken by its scaled value. */
static wolfe_status centre_biases(wolfe_model *model, predictor *ready, bias_kind given) {
    const frame *coordinates = &ready->coordinates;
    double *weights = NEW_ZEROS(&model->memory, double, coordinates->dimension);
    double *values = NEW(&model->memory, double, coordinates->centred_count);
    if (model->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < coordinates->centred_count; k++)
        values[k] = coordinates->centre[coordinates->centred[k]];
    const matrix_row centre = {coordinates->centred_count, values, WOLFE_DOUBLE, 1,
                               coordinates->centred};
    for (int64_t m = 0; m < model->machine_count; m++) {
        machine *terms = &model->machines[m];
        const double shift = coordinates->offset
                                 ? wolfe_weights_dot_offset(coordinates, &ready->support, terms)
                                 : wolfe_weights_dot(&ready->support, terms, centre, weights);
        if (given == BIAS_AT_FIRST_TERM && terms->term_count > 0) {
            const matrix_row first = point_of(&ready->support, terms->support[0]);
            terms->bias =
                terms->bias - wolfe_weights_dot(&ready->support, terms, first, weights) - shift;
        }
        ready->machines[m].bias = terms->bias + shift;
        if (!isfinite(ready->machines[m].bias))
            return FAIL(WOLFE_ERROR_OVERFLOW, "overflow: b is beyond double precision");
    }
    wolfe_deallocate(&model->memory, weights);
    wolfe_deallocate(&model->memory, values);
    return WOLFE_OK;
}

/* A table of w, unless many classes and features would make it dwarf the support vectors. The
 * biases above do not suit kernel values that include an offset, so those always have one. */
static wolfe_status tabulate_weights(wolfe_model *model, predictor *ready) {
    const int64_t size = ready->coordinates.dimension * model->machine_count;
    if (size > (1 << 22) + 4 * stored_entries(&model->support) && !ready->support.offset)
        return WOLFE_OK;
    ready->weights = NEW_ZEROS(&model->memory, double, size);
    if (!ready->weights)
        return WOLFE_ERROR_MEMORY;
    for (int64_t m = 0; m < model->machine_count; m++)
        wolfe_add_weights(&ready->support, &model->machines[m], model->machine_count,
                          ready->weights + m);
    return WOLFE_OK;
}

static wolfe_status place_support(wolfe_model *model, int threads, predictor *ready) {
    const wolfe_options *options = &model->options;
    if (is_external((wolfe_kernel)options->kernel)) {
        ready->coordinates = (frame){.source = model->support};
        wolfe_frame_set_kernel(&ready->coordinates, options);
        return wolfe_external_source(&ready->coordinates, true, &model->memory, &ready->support);
    }
    /* Several machines are classifiers, and balanced; only a lone one needs the offset. */
    const bool may_shift =
        options->kernel == WOLFE_LINEAR
            ? is_balanced(model) || (options->scaling && model->machine_count > 1)
            : options->kernel == WOLFE_RBF;
    TRY(wolfe_frame_fit(&model->support, options->scaling, may_shift, &model->memory,
                        &ready->coordinates));
    wolfe_frame_set_kernel(&ready->coordinates, options);
    return wolfe_points_of_source(&ready->coordinates, threads, &model->memory, &ready->support);
}

static wolfe_status split_by_sign(const machine *terms, arena *memory, predictor *ready) {
    for (int sign = 0; sign < 2; sign++) {
        machine *part = &ready->by_sign[sign];
        part->support = NEW(memory, int32_t, terms->term_count);
        part->coefficient = NEW(memory, double, terms->term_count);
    }
    if (memory->failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t t = 0; t < terms->term_count; t++) {
        machine *part = &ready->by_sign[terms->coefficient[t] > 0];
        part->support[part->term_count] = terms->support[t];
        part->coefficient[part->term_count++] = terms->coefficient[t];
        ready->most_sensitivity =
            maximum(ready->most_sensitivity, ready->support.sensitivity[terms->support[t]]);
    }
    ready->has_signs = true;
    return WOLFE_OK;
}

/* A row's point has, for each feature, a double, a float and an index. */
static wolfe_status prepare_for_rows(wolfe_model *model, predictor *ready) {
    const frame *coordinates = &ready->coordinates;
    if (!ready->weights && !is_external(coordinates->map.kind))
        TRY(wolfe_index_points(&coordinates->map, &ready->support, &model->memory,
                               &ready->indexed));
    const int64_t doubles =
        2 * coordinates->dimension + row_space(ready) + model->machine_count + output_space(model);
    return wolfe_rooms_create(doubles * (int64_t)sizeof(double), &model->memory,
                              &ready->workspaces);
}

wolfe_status wolfe_model_finish(wolfe_model *model, bias_kind given, int threads) {
    arena *memory = &model->memory;
    const int64_t counted = larger(model->support.rows, MOST_BATCH_ROWS);
    predictor *ready = model->predictor = NEW_ZEROS(memory, predictor, 1);
    int32_t *counting = NEW(memory, int32_t, counted);
    placed_machine *machines = NEW(memory, placed_machine, model->machine_count);
    if (memory->failed)
        return WOLFE_ERROR_MEMORY;
    *ready = (predictor){.simd = wolfe_simd_table(), .counting = counting, .machines = machines};
    for (int32_t i = 0; i < counted; i++)
        counting[i] = i;

    TRY(place_support(model, threads, ready));
    place_machines(model, ready);
    if (model->options.kernel == WOLFE_LINEAR) {
        TRY(centre_biases(model, ready, given));
        TRY(tabulate_weights(model, ready));
    }
    if (model->options.kernel == WOLFE_RBF && model->machine_count == 1 &&
        !is_regression(&model->options))
        TRY(split_by_sign(model->machines, memory, ready));
    return prepare_for_rows(model, ready);
}
