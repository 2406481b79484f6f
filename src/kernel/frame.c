/* Fitting a frame to a matrix. */
#include "kernel/frame.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "data/shard.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLE_ROWS = 31 };

/* Below this share of non-zeros, skipping the zeros beats dense products. */
static const double SPARSE_DENSITY = 0.35;
/* Sparse differences take a merge, which is so slow that only the saving in memory repays it. */
static const double DIRECT_SPARSE_DENSITY = 0.06;

static int compare_columns(const void *a, const void *b) {
    const int32_t x = *(const int32_t *)a, y = *(const int32_t *)b;
    return (x > y) - (x < y);
}

/* The scaler's features: among all the columns, if those are not many more. */
static wolfe_status choose_scaled_features(frame *fitted, const scaler *scaling, arena *owner) {
    const wolfe_matrix *rows = &fitted->source;
    const int64_t count = scaling->count;
    const int32_t base = first_index(rows);
    fitted->dimension =
        larger(rows->columns, count > 0 ? scaling->indices[count - 1] + INT64_C(1) - base : 0);
    if ((count > 0 && scaling->indices[0] < base) ||
        fitted->dimension > entries_in_all(rows) + 2 * count + 1024) {
        fitted->dimension = count;
        fitted->columns = NEW(owner, int32_t, count);
    }
    fitted->factor = NEW_ZEROS(owner, double, fitted->dimension);
    fitted->offset = NEW_ZEROS(owner, double, fitted->dimension);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < count; k++) {
        if (fitted->columns)
            fitted->columns[k] = scaling->indices[k] - base;
        fitted->factor[fitted->columns ? k : scaling->indices[k] - base] = scaled_slope(scaling, k);
    }
    return WOLFE_OK;
}

static void find_offset(frame *fitted, const scaler *scaling) {
    careful_sum squares = {0};
    for (int64_t k = 0; k < scaling->count; k++) {
        const int64_t feature =
            fitted->columns ? k : scaling->indices[k] - first_index(&fitted->source);
        fitted->offset[feature] = scaled_value(scaling, k, fitted->centre[feature]);
        add_carefully(&squares, square(fitted->offset[feature]));
    }
    fitted->offset_squared = squares.value;
}

/* Returns how many are left. */
static int64_t sort_distinct(int32_t *columns, int64_t count) {
    qsort(columns, (size_t)count, sizeof *columns, compare_columns);
    int64_t kept = 0;
    for (int64_t k = 0; k < count; k++)
        if (k == 0 || columns[k] != columns[kept - 1])
            columns[kept++] = columns[k];
    return kept;
}

/* Keeps every array indexed by feature in proportion to the stored entries. */
static wolfe_status choose_features(frame *fitted, arena *owner) {
    const wolfe_matrix *rows = &fitted->source;
    fitted->dimension = rows_in_all(rows) > 0 ? rows->columns : 0;
    if (!is_sparse(rows) || rows->columns <= entries_in_all(rows) + 1024)
        return WOLFE_OK;
    const int64_t entries = stored_entries(rows);
    int32_t *columns = NEW(owner, int32_t, entries);
    if (!columns)
        return WOLFE_ERROR_MEMORY;
    memcpy(columns, rows->indices + rows->offsets[0], (size_t)entries * sizeof *columns);
    gathered all;
    TRY(wolfe_team_gather(ranks_of(rows), columns, sort_distinct(columns, entries), sizeof *columns,
                          EVERY_RANK, owner, NULL, &all));
    fitted->columns = all.items;
    fitted->dimension = rows->shard ? sort_distinct(all.items, all.count) : all.count;
    return WOLFE_OK;
}

/* Rows spread over the matrix by the golden ratio, which falls in step with no ordering. */
static wolfe_status take_sample(const wolfe_matrix *rows, int samples, arena *owner,
                                matrix_row *sample) {
    int64_t numbers[SAMPLE_ROWS];
    for (int s = 0; s < samples; s++) {
        const double position = fmod((s + 1) * 0.6180339887498949, 1);
        numbers[s] =
            rows_in_all(rows) <= SAMPLE_ROWS ? s : (int64_t)(position * (double)rows_in_all(rows));
    }
    wolfe_matrix list;
    if (rows->shard) {
        contribution part;
        TRY(wolfe_find_own_rows(rows, numbers, samples, owner, &part));
        TRY(wolfe_gather_rows(ranks_of(rows), rows, part, EVERY_RANK, owner, &list));
    }
    for (int s = 0; s < samples; s++)
        sample[s] = rows->shard ? row_of(&list, s) : row_of(rows, numbers[s]);
    return WOLFE_OK;
}

static double median(double *values, int count) {
    for (int i = 1; i < count; i++) {
        const double value = values[i];
        int j = i;
        for (; j > 0 && values[j - 1] > value; j--)
            values[j] = values[j - 1];
        values[j] = value;
    }
    return values[count / 2];
}

/* The centre is each feature's median over a sample. Unlike the mean it is 0 for a sparse feature,
 * exact for integers, and unmoved by an outlier. Only features set in most rows can have one. */
static void find_centre(frame *fitted, const matrix_row *rows, int samples,
                        const uint8_t *times_set) {
    int64_t next[SAMPLE_ROWS] = {0};
    for (int32_t feature = 0; feature < fitted->dimension; feature++) {
        if (2 * times_set[feature] <= samples)
            continue;
        const int64_t column = column_of(fitted, feature);
        double values[SAMPLE_ROWS] = {0};
        for (int s = 0; s < samples; s++) {
            while (next[s] < rows[s].count && entry_column(rows[s], next[s]) < column)
                next[s]++;
            const bool stored = next[s] < rows[s].count && entry_column(rows[s], next[s]) == column;
            values[s] = stored ? entry_value(rows[s], next[s]) : 0;
        }
        fitted->centre[feature] = median(values, samples);
        if (fitted->centre[feature] != 0)
            fitted->centred[fitted->centred_count++] = feature;
    }
}

wolfe_status wolfe_frame_fit(const wolfe_matrix *rows, const scaler *scaling, bool may_shift,
                             arena *owner, frame *fitted) {
    *fitted = (frame){.source = *rows};
    TRY(scaling ? choose_scaled_features(fitted, scaling, owner) : choose_features(fitted, owner));
    uint8_t *times_set = NEW_ZEROS(owner, uint8_t, fitted->dimension);
    fitted->centre = NEW_ZEROS(owner, double, fitted->dimension);
    fitted->centred = NEW(owner, int32_t, fitted->dimension);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;

    const int samples = (int)smaller(rows_in_all(rows), SAMPLE_ROWS);
    matrix_row sample[SAMPLE_ROWS];
    TRY(take_sample(rows, samples, owner, sample));
    int64_t set = 0;
    for (int s = 0; s < samples; s++) {
        const matrix_row row = sample[s];
        for (int64_t k = 0; k < row.count; k++) {
            const int64_t feature = feature_of(fitted, entry_column(row, k));
            if (entry_value(row, k) != 0 && factor_of(fitted, feature) != 0) {
                times_set[feature]++;
                set++;
            }
        }
    }
    const double per_row = is_sparse(rows)
                               ? (double)entries_in_all(rows) / (double)rows_in_all(rows)
                               : (double)set / samples;
    fitted->sparse = samples == 0 || per_row < SPARSE_DENSITY * (double)fitted->dimension;
    if (may_shift || scaling)
        find_centre(fitted, sample, samples, times_set);
    if (scaling)
        find_offset(fitted, scaling);
    fitted->keeps_origin = !may_shift && fitted->offset_squared > 0;
    wolfe_deallocate(owner, times_set);
    return WOLFE_OK;
}

/* Weighted sums over the rows of one feature: of u for RBF, and otherwise of z. */
typedef struct moments {
    double stored, sum, sum_of_squares;
} moments;

static double spread_term(const frame *coordinates, int64_t feature, double x) {
    const double u = (x - coordinates->centre[feature]) * factor_of(coordinates, feature);
    return coordinates->keeps_origin ? u + coordinates->offset[feature] : u;
}

wolfe_status wolfe_frame_default_gamma(const frame *coordinates, wolfe_kernel kernel,
                                       const double *weights, double *gamma) {
    const wolfe_matrix *rows = &coordinates->source;
    arena memory = {0};
    moments *features = NEW_ZEROS(&memory, moments, coordinates->dimension);
    if (!features)
        return WOLFE_ERROR_MEMORY;
    double count = 0;
    for (int64_t i = 0; i < rows->rows; i++) {
        const matrix_row row = row_of(rows, i);
        const double weight = weights ? weights[i] : 1;
        count += weight;
        for (int64_t k = 0; weight > 0 && k < row.count; k++) {
            const int64_t feature = feature_of(coordinates, entry_column(row, k));
            if (feature < 0)
                continue;
            const double u = spread_term(coordinates, feature, entry_value(row, k));
            features[feature].stored += weight;
            features[feature].sum += weight * u;
            features[feature].sum_of_squares += weight * u * u;
        }
    }
    count = team_sum(ranks_of(rows), count);
    wolfe_team_reduce(ranks_of(rows), REDUCE_SUM, &features->stored,
                      coordinates->dimension * STRIDE_OF(moments), 1);
    double spread = 0;
    for (int64_t feature = 0; feature < coordinates->dimension; feature++) {
        const double zeros = maximum(count - features[feature].stored, 0),
                     u = spread_term(coordinates, feature, 0);
        spread += (features[feature].sum_of_squares + zeros * u * u) / count;
        if (kernel == WOLFE_RBF)
            spread -= square((features[feature].sum + zeros * u) / count);
    }
    wolfe_arena_release(&memory);

    *gamma = spread > 0 ? 1 / spread : 1;
    if (isfinite(spread) && *gamma <= DBL_MAX)
        return WOLFE_OK;
    for (int64_t i = 0; i < rows->rows; i++)
        TRY(wolfe_matrix_check_row(rows, i));
    TRY(wolfe_team_settle(ranks_of(rows), WOLFE_OK)); /* another rank's NaN is the better message */
    return FAIL(WOLFE_ERROR_OVERFLOW,
                "kernel overflow: the features' squares are beyond double precision; scale them");
}

void wolfe_frame_set_kernel(frame *coordinates, const wolfe_options *options) {
    const wolfe_kernel kind = (wolfe_kernel)options->kernel;
    coordinates->map = (kernel_map){.kind = kind,
                                    .degree = (int)options->degree,
                                    .coef0 = options->coef0,
                                    .biased = kind == WOLFE_RBF || coordinates->keeps_origin,
                                    .callback = options->kernel_callback,
                                    .user = options->kernel_user};
    coordinates->gamma = options->gamma;
    coordinates->scale = kind == WOLFE_LINEAR ? 1 : sqrt(options->gamma);
    if (kind == WOLFE_RBF) /* exp(-gamma |x - y|^2) = 2^(-|point x - point y|^2 / 2) */
        coordinates->scale *= sqrt(2 * M_LOG2E);
}

void wolfe_frame_go_direct(frame *coordinates, double entries) {
    coordinates->sparse &= entries < DIRECT_SPARSE_DENSITY * (double)coordinates->dimension;
    coordinates->map.direct = true;
    coordinates->map.distance_factor = maximum(-coordinates->gamma * M_LOG2E, -DBL_MAX);
    coordinates->scale = 1;
    coordinates->step = 0;
    if (coordinates->factor) /* the product with a large offset would lose digits */
        return;
    memset(coordinates->centre, 0, (size_t)coordinates->dimension * sizeof(double));
    coordinates->centred_count = 0;
}
