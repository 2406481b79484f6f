/* Fitting a scaler, in passes over the stored entries. The absent ones are counted in afterwards.
 */
#include "kernel/scaling.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "kernel/frame.h"

#include <float.h>
#include <math.h>

/* Below this share of non-zeros, automatic scaling keeps the zeros at zero. */
static const double MAXABS_DENSITY = 0.35;

/* One feature, over the rows that have weight. */
typedef struct feature_tally {
    double nonzeros;
    double weight; /* of the rows in which it is not 0 */
    double least, greatest;
    double moment[2]; /* the mean and the variance of position() */
} feature_tally;

typedef struct census {
    const wolfe_problem *problem;
    frame layout;
    feature_tally *features;
    double rows, nonzeros, weight;
} census;

static bool varies(const feature_tally *feature) {
    return feature->least < feature->greatest;
}

/* From 0 to 1, so that no sum cancels at a large offset, and no square overflows. */
static double position(const feature_tally *feature, double x) {
    return (x - feature->least) / (feature->greatest - feature->least);
}

static void widen(feature_tally *feature, double x) {
    feature->least = minimum(feature->least, x);
    feature->greatest = maximum(feature->greatest, x);
}

/* Reduces one member of every tally over the ranks, given the first tally's. */
static void reduce_tallies(const census *counted, reduction how, double *first) {
    wolfe_team_reduce(ranks_of(&counted->problem->matrix), how, first, counted->layout.dimension,
                      STRIDE_OF(feature_tally));
}

static void pool_extremes(census *counted) {
    feature_tally *features = counted->features;
    counted->rows = team_sum(ranks_of(&counted->problem->matrix), counted->rows);
    counted->weight = team_sum(ranks_of(&counted->problem->matrix), counted->weight);
    reduce_tallies(counted, REDUCE_SUM, &features->nonzeros);
    reduce_tallies(counted, REDUCE_SUM, &features->weight);
    reduce_tallies(counted, REDUCE_LEAST, &features->least);
    reduce_tallies(counted, REDUCE_GREATEST, &features->greatest);
}

static wolfe_status find_extremes(census *counted) {
    const wolfe_matrix *rows = &counted->problem->matrix;
    for (int64_t f = 0; f < counted->layout.dimension; f++)
        counted->features[f] = (feature_tally){.least = INFINITY, .greatest = -INFINITY};
    for (int64_t i = 0; i < rows->rows; i++) {
        const matrix_row row = row_of(rows, i);
        const double weight = sample_weight(counted->problem, i);
        TRY(wolfe_matrix_check_row(rows, i));
        counted->rows += weight > 0;
        counted->weight += weight;
        for (int64_t k = 0; weight > 0 && k < row.count; k++) {
            if (entry_value(row, k) == 0)
                continue;
            feature_tally *feature =
                &counted->features[feature_of(&counted->layout, entry_column(row, k))];
            widen(feature, entry_value(row, k));
            feature->nonzeros++;
            feature->weight += weight;
        }
    }
    pool_extremes(counted);
    for (int64_t f = 0; f < counted->layout.dimension; f++) {
        counted->nonzeros += counted->features[f].nonzeros;
        if (counted->features[f].nonzeros < counted->rows)
            widen(&counted->features[f], 0);
    }
    return WOLFE_OK;
}

static void add_to_moment(feature_tally *feature, int order, double share, double x) {
    if (varies(feature))
        feature->moment[order] +=
            share *
            (order == 0 ? position(feature, x) : square(position(feature, x) - feature->moment[0]));
}

static void find_moment(const census *counted, int order) {
    const wolfe_matrix *rows = &counted->problem->matrix;
    for (int64_t i = 0; i < rows->rows; i++) {
        const matrix_row row = row_of(rows, i);
        const double share = sample_weight(counted->problem, i) / counted->weight;
        for (int64_t k = 0; share > 0 && k < row.count; k++)
            if (entry_value(row, k) != 0)
                add_to_moment(
                    &counted->features[feature_of(&counted->layout, entry_column(row, k))], order,
                    share, entry_value(row, k));
    }
    reduce_tallies(counted, REDUCE_SUM, &counted->features->moment[order]);
    for (int64_t f = 0; f < counted->layout.dimension; f++) {
        feature_tally *feature = &counted->features[f];
        add_to_moment(feature, order, (counted->weight - feature->weight) / counted->weight, 0);
    }
}

/* The values that go to -1 and 1. */
static void find_range(const feature_tally *feature, int64_t kind, double *low, double *high) {
    *low = feature->least;
    *high = feature->greatest;
    if (kind == WOLFE_SCALE_MAXABS) {
        *high = maximum(-feature->least, feature->greatest);
        *low = -*high;
    } else if (kind == WOLFE_SCALE_STANDARD) {
        const double width = *high - *low, mean = *low + width * feature->moment[0];
        const double deviation =
            maximum(width * sqrt(feature->moment[1]), DBL_EPSILON * fabs(mean));
        *low = mean - deviation;
        *high = mean + deviation;
    }
}

static wolfe_status list_ranges(const census *counted, arena *owner, wolfe_options *options) {
    int64_t count = 0;
    for (int64_t f = 0; f < counted->layout.dimension; f++)
        count += varies(&counted->features[f]);
    scaler *fitted = wolfe_scaler_new(owner, count);
    if (!fitted)
        return WOLFE_ERROR_MEMORY;
    for (int64_t f = 0, k = 0; f < counted->layout.dimension; f++) {
        if (!varies(&counted->features[f]))
            continue;
        fitted->indices[k] =
            (int32_t)(column_of(&counted->layout, f) + first_index(&counted->problem->matrix));
        /* Standardising would stretch a rare category far beyond every other feature. */
        const schema_column *column =
            wolfe_column_of_feature(counted->problem->schema, column_of(&counted->layout, f));
        const bool stays =
            options->scale == WOLFE_SCALE_STANDARD && column && column->category_count > 0;
        find_range(&counted->features[f], stays ? WOLFE_SCALE_MAXABS : options->scale,
                   &fitted->low[k], &fitted->high[k]);
        TRY(wolfe_scaler_check(fitted, k++));
    }
    options->scaling = fitted;
    return WOLFE_OK;
}

static wolfe_status fit(const wolfe_problem *problem, arena *working, arena *owner,
                        wolfe_options *options) {
    census counted = {.problem = problem};
    TRY(wolfe_frame_fit(&problem->matrix, NULL, false, working, &counted.layout));
    counted.features = NEW(working, feature_tally, counted.layout.dimension);
    if (!counted.features)
        return WOLFE_ERROR_MEMORY;
    TRY(find_extremes(&counted));
    const double values = counted.rows * (double)problem->matrix.columns;
    const bool sparse =
        counted.nonzeros < MAXABS_DENSITY * values && !wolfe_has_text_features(problem->schema);
    if (options->scale == WOLFE_SCALE_AUTO)
        options->scale = sparse ? WOLFE_SCALE_MAXABS : WOLFE_SCALE_STANDARD;
    for (int order = 0; order < 2 && options->scale == WOLFE_SCALE_STANDARD; order++)
        find_moment(&counted, order);
    return list_ranges(&counted, owner, options);
}

static wolfe_status take_ranges(const wolfe_matrix *rows, wolfe_options *options) {
    options->scaling = options->ranges;
    if (rows->numbering == NUMBERED_BY_POSITION && options->ranges->count > 0 &&
        options->ranges->indices[0] == 0)
        return FAIL(
            WOLFE_ERROR_DATA,
            "the range file lists a feature 0, but column 0 of rows in memory is feature 1");
    return WOLFE_OK;
}

wolfe_status wolfe_choose_scaling(const wolfe_problem *problem, arena *owner,
                                  wolfe_options *options) {
    const bool external = is_external((wolfe_kernel)options->kernel);
    options->scaling = NULL;
    if (external && options->scale == WOLFE_SCALE_AUTO)
        options->scale = WOLFE_SCALE_NONE;
    if (options->scale == WOLFE_SCALE_NONE)
        return WOLFE_OK;
    if (external)
        return FAIL(WOLFE_ERROR_ARGUMENT, "a precomputed or callback kernel cannot be scaled: "
                                          "scale the features before computing it");
    if (options->scale == WOLFE_SCALE_MINMAX && options->ranges)
        return take_ranges(&problem->matrix, options);
    arena working = {0};
    const wolfe_status status = fit(problem, &working, owner, options);
    wolfe_arena_release(&working);
    return status;
}
