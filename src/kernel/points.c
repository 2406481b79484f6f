/* Placing rows in a frame. */
#include "kernel/points.h"

#include "base/arithmetic.h"
#include "base/parallel.h"
#include "base/status.h"
#include "kernel/bounds.h"
#include "kernel/external.h"
#include "kernel/lattice.h"

#include <inttypes.h>
#include <math.h>
#include <stdatomic.h>

enum { ENTRIES_PER_TASK = 1 << 15 };

/* The most error that expanding |x - y|^2 in double may put in a kernel value. */
static const double EXPANSION_ERROR = 2e-11;
static const double LARGEST_MAGNITUDE = 1e290;

typedef struct placement {
    const frame *coordinates;
    const wolfe_matrix *rows;
    int64_t first, rows_per_task;
    int shift;
    points *placed;
    atomic_bool off_lattice;
} placement;

/* A scaler ignores the features that it lacks. The product with 0 still shows up a NaN. */
static double outside_square(const frame *coordinates, double value) {
    return square(value * (coordinates->factor ? 0 : coordinates->scale));
}

/* Whether the row's entries are the frame's features, in order, as doubles. */
static bool is_plain(const placement *job, matrix_row row) {
    return !row.indices && row.scalar == WOLFE_DOUBLE && row.stride == 1 && job->shift == 0 &&
           !job->coordinates->columns && row.count == job->coordinates->dimension;
}

static row_size place_dense(const placement *job, matrix_row row, double *restrict point) {
    const frame *coordinates = job->coordinates;
    const double *centre = coordinates->centre, scale = coordinates->scale;
    row_size size = {0};
    if (is_plain(job, row)) {
        for (int64_t k = 0; k < row.count; k++)
            point[k] = (((const double *)row.values)[k] - centre[k]) * scale;
        return size;
    }
    for (int64_t k = 0; k < coordinates->dimension; k++)
        point[k] = -centre[k] * scale;
    for (int64_t k = 0; k < row.count; k++) {
        const int64_t feature = feature_of(coordinates, entry_column(row, k) + job->shift);
        if (feature >= 0)
            point[feature] = (entry_value(row, k) - centre[feature]) * scale;
        else
            size.outside += outside_square(coordinates, entry_value(row, k));
    }
    return size;
}

static void apply_factors(const frame *coordinates, double *restrict point) {
    for (int64_t k = 0; k < coordinates->dimension; k++)
        point[k] *= coordinates->factor[k];
}

/* Where a sparse point's entries go. With no arrays it only counts them. */
typedef struct entry_sink {
    const double *factor;
    double *values;
    int32_t *indices;
    int64_t count;
} entry_sink;

static inline void emit(entry_sink *sink, int64_t feature, double difference, double scale) {
    if (sink->factor)
        difference *= sink->factor[feature];
    if (difference == 0)
        return;
    if (sink->values) {
        sink->values[sink->count] = difference * scale;
        sink->indices[sink->count] = (int32_t)feature;
    }
    sink->count++;
}

/* Merges the row's entries with those of the centre. */
static inline row_size place_sparse(const placement *job, matrix_row row, entry_sink sink) {
    const frame *coordinates = job->coordinates;
    const double *centre = coordinates->centre, scale = coordinates->scale;
    if (is_plain(job, row)) {
        for (int64_t k = 0; k < row.count; k++)
            emit(&sink, k, ((const double *)row.values)[k] - centre[k], scale);
        return (row_size){.nonzeros = sink.count};
    }
    const int32_t *centred = coordinates->centred, *end = centred + coordinates->centred_count;
    double outside = 0;
    for (int64_t k = 0; k < row.count; k++) {
        const int64_t feature = feature_of(coordinates, entry_column(row, k) + job->shift);
        if (feature < 0) {
            outside += outside_square(coordinates, entry_value(row, k));
            continue;
        }
        for (; centred < end && *centred <= feature; centred++)
            if (*centred < feature)
                emit(&sink, *centred, -centre[*centred], scale);
        emit(&sink, feature, entry_value(row, k) - centre[feature], scale);
    }
    for (; centred < end; centred++)
        emit(&sink, *centred, -centre[*centred], scale);
    return (row_size){.outside = outside, .nonzeros = sink.count};
}

/* Copies a point to float and measures it. Separate sums let the compiler use vectors. */
static void round_and_measure(const double *point, int64_t count, float *rounded, row_size *size) {
    enum { SUMS = 8 };
    double squares[SUMS] = {0}, nonzeros[SUMS] = {0};
    for (int64_t k = 0; k < count; k++)
        rounded[k] = (float)point[k];
    int64_t k = 0;
    for (; k + SUMS <= count; k += SUMS) {
        for (int s = 0; s < SUMS; s++) {
            squares[s] += square(point[k + s]);
            nonzeros[s] += point[k + s] != 0 ? 1 : 0;
        }
    }
    size->nonzeros = count - k;
    for (; k < count; k++)
        size->inside += square(point[k]);
    for (int s = 0; s < SUMS; s++) {
        size->inside += squares[s];
        size->nonzeros += (int64_t)nonzeros[s];
    }
}

static wolfe_status count_entries(void *context, int64_t task, int worker) {
    (void)worker;
    const placement *job = context;
    const point_set *set = &job->placed->in[WOLFE_DOUBLE];
    const int64_t end = smaller((task + 1) * job->rows_per_task, set->count);
    for (int64_t i = task * job->rows_per_task; i < end; i++)
        set->offsets[i + 1] = place_sparse(job, row_of(job->rows, job->first + i),
                                           (entry_sink){.factor = job->coordinates->factor})
                                  .nonzeros;
    return WOLFE_OK;
}

static wolfe_status place_rows(void *context, int64_t task, int worker) {
    (void)worker;
    placement *job = context;
    const point_set *set = &job->placed->in[WOLFE_DOUBLE];
    const int64_t end = smaller((task + 1) * job->rows_per_task, set->count);
    for (int64_t i = task * job->rows_per_task; i < end; i++) {
        const matrix_row row = row_of(job->rows, job->first + i);
        const int64_t start = set->offsets ? set->offsets[i] : i * set->dimension;
        double *point = (double *)set->values + start;
        row_size size = set->offsets ? place_sparse(job, row,
                                                    (entry_sink){job->coordinates->factor, point,
                                                                 set->indices + start, 0})
                                     : place_dense(job, row, point);
        if (job->coordinates->factor && !set->offsets)
            apply_factors(job->coordinates, point);
        const int64_t count = set->offsets ? size.nonzeros : set->dimension;
        round_and_measure(point, count, (float *)job->placed->in[WOLFE_FLOAT].values + start,
                          &size);
        if (!isfinite(size.inside + size.outside))
            TRY(wolfe_matrix_check_row(job->rows, job->first + i));
        const int32_t *features = set->offsets ? set->indices + start : NULL;
        const matrix_row entries = {count, point, WOLFE_DOUBLE, 1, features};
        wolfe_describe_point(job->coordinates, entries, size, job->placed, i);
        if (!job->off_lattice &&
            !wolfe_lattice_admits(job->coordinates, entries, size.inside, set, i))
            job->off_lattice = true;
    }
    return WOLFE_OK;
}

wolfe_status wolfe_points_of_rows(const frame *coordinates, const wolfe_matrix *rows, int64_t first,
                                  int64_t count, int threads, arena *owner, points *placed) {
    if (is_external(coordinates->map.kind))
        return wolfe_external_rows(coordinates, rows, first, count, owner, placed);
    placed->offset = coordinates->keeps_origin ? coordinates->offset : NULL;
    const int64_t row_entries = 16 + stored_entries(rows) / larger(rows->rows, 1);
    placement job = {coordinates,
                     rows,
                     first,
                     divide_up(ENTRIES_PER_TASK, row_entries),
                     column_shift(rows, &coordinates->source),
                     placed,
                     coordinates->step == 0};
    const int64_t tasks = divide_up(count, job.rows_per_task);
    point_set *exact = &placed->in[WOLFE_DOUBLE], *rounded = &placed->in[WOLFE_FLOAT];
    *exact =
        (point_set){.count = count, .dimension = coordinates->dimension, .step = coordinates->step};
    int64_t entries = count * coordinates->dimension;
    if (coordinates->sparse) {
        exact->offsets = NEW_ZEROS(owner, int64_t, count + 1);
        if (!exact->offsets)
            return WOLFE_ERROR_MEMORY;
        TRY(wolfe_parallel_for(tasks, threads, count_entries, &job));
        for (int64_t i = 0; i < count; i++) {
            exact->longest = larger(exact->longest, exact->offsets[i + 1]);
            exact->offsets[i + 1] += exact->offsets[i];
        }
        entries = exact->offsets[count];
        exact->indices = NEW(owner, int32_t, entries);
    } else if (exact->step != 0) {
        exact->multiples = NEW(owner, int16_t, count * 2 * pair_count(exact));
    }
    *rounded = *exact;
    exact->values = NEW(owner, double, entries);
    exact->bias = NEW(owner, double, count);
    rounded->values = NEW(owner, float, entries);
    rounded->bias = NEW(owner, float, count);
    placed->magnitude = NEW(owner, double, count);
    placed->sensitivity = NEW(owner, double, count);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    TRY(wolfe_parallel_for(tasks, threads, place_rows, &job));
    if (team_any(ranks_of(rows), job.off_lattice)) {
        wolfe_deallocate(owner, exact->multiples);
        exact->multiples = rounded->multiples = NULL;
        exact->step = rounded->step = 0;
    }
    placed->float_is_safe = wolfe_float_is_safe(&coordinates->map, placed, ranks_of(rows));
    return WOLFE_OK;
}

static void discard(arena *owner, const points *placed) {
    for (int scalar = 0; scalar < 2; scalar++) {
        wolfe_deallocate(owner, placed->in[scalar].values);
        wolfe_deallocate(owner, placed->in[scalar].bias);
    }
    wolfe_deallocate(owner, placed->in[WOLFE_DOUBLE].offsets);
    wolfe_deallocate(owner, placed->in[WOLFE_DOUBLE].indices);
    wolfe_deallocate(owner, placed->in[WOLFE_DOUBLE].multiples);
    wolfe_deallocate(owner, placed->magnitude);
    wolfe_deallocate(owner, placed->sensitivity);
}

wolfe_status wolfe_points_of_source(frame *coordinates, int threads, arena *owner, points *placed) {
    const wolfe_matrix *rows = &coordinates->source;
    coordinates->step =
        team_minimum(ranks_of(rows), rows->rows > 0 ? wolfe_lattice_step(coordinates) : INFINITY);
    coordinates->step = isfinite(coordinates->step) ? coordinates->step : 0;
    TRY(wolfe_points_of_rows(coordinates, rows, 0, rows->rows, threads, owner, placed));
    coordinates->step = placed->in[WOLFE_DOUBLE].step;
    bool cancels = false;
    for (int64_t i = 0; i < rows->rows; i++) {
        const double sensitivity = placed->sensitivity[i];
        if (coordinates->map.kind != WOLFE_RBF && !(sensitivity <= LARGEST_MAGNITUDE))
            return FAIL(WOLFE_ERROR_OVERFLOW,
                        "kernel overflow: K(x, x) for row %" PRId64 " is beyond double precision; "
                        "scale the features, or lower gamma or the degree",
                        row_number(rows, i));
        cancels |= !(unit_roundoff(WOLFE_DOUBLE) * sensitivity <= EXPANSION_ERROR);
    }
    if (coordinates->map.kind != WOLFE_RBF || !team_any(ranks_of(rows), cancels))
        return WOLFE_OK;
    wolfe_frame_go_direct(coordinates,
                          team_maximum(ranks_of(rows), mean_entries(&placed->in[WOLFE_DOUBLE])));
    discard(owner, placed);
    return wolfe_points_of_rows(coordinates, rows, 0, rows->rows, threads, owner, placed);
}
