/* Comparing each square of an external kernel with its mirror image. */
#include "kernel/symmetry.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "kernel/bounds.h"
#include "kernel/external.h"

#include <math.h>

enum { MATRIX_SIDE = 64, CALLBACK_SIDE = 4 };

/* Ten times what writing 6 digits can do. */
static const double MOST_ASYMMETRY = 1e-4;

typedef struct inspection {
    const kernel_map *map;
    const wolfe_matrix *source;
    points *placed;
    int64_t side;
    int32_t *counting, *numbers;
    double *diagonal; /* |K(i, i)| */
    double *square, *mirror;
    bool exact;
} inspection;

static selection strip(const inspection *job, int64_t first) {
    const point_set *set = &job->placed->in[WOLFE_DOUBLE];
    return (selection){set, job->counting + first, smaller(job->side, set->count - first)};
}

/* With m[i] >= |K(i, j)| - |K(j, j)| / 2 for every j, |K(i, j)| <= m[i] + m[j]; and the least such
 * m[i] is K(i, i) / 2 if the kernel is semidefinite. */
static wolfe_status compare(inspection *job, int32_t i, int32_t j, double value, double mirrored) {
    const double size = maximum(fabs(value), fabs(mirrored));
    double *magnitude = job->placed->magnitude;
    magnitude[i] = maximum(magnitude[i], size - job->diagonal[j] / 2);
    magnitude[j] = maximum(magnitude[j], size - job->diagonal[i] / 2);
    if (value == mirrored)
        return WOLFE_OK;
    job->exact = false;
    if (fabs(value - mirrored) <=
        MOST_ASYMMETRY * maximum(size, sqrt(job->diagonal[i]) * sqrt(job->diagonal[j])))
        return WOLFE_OK;
    const int a = (int)row_number(job->source, i), b = (int)row_number(job->source, j);
    return FAIL(
        WOLFE_ERROR_DATA,
        "the kernel is not symmetric: K(row %d, row %d) is %.9g, and K(row %d, row %d) is %.9g", b,
        a, value, a, b, mirrored);
}

static wolfe_status compare_squares(inspection *job, selection rows, selection columns) {
    const bool on_diagonal = rows.index == columns.index;
    TRY(wolfe_external_values(job->map, rows, columns, job->numbers, job->square));
    if (!on_diagonal)
        TRY(wolfe_external_values(job->map, columns, rows, job->numbers, job->mirror));
    const double *mirror = on_diagonal ? job->square : job->mirror;
    for (int64_t i = 0; on_diagonal && i < rows.count; i++)
        job->diagonal[rows.index[i]] = fabs(job->square[i * rows.count + i]);
    for (int64_t i = 0; i < rows.count; i++)
        for (int64_t j = 0; j < columns.count; j++)
            TRY(compare(job, rows.index[i], columns.index[j], job->square[i * columns.count + j],
                        mirror[j * rows.count + i]));
    return WOLFE_OK;
}

static wolfe_status inspect(inspection *job) {
    points *placed = job->placed;
    const int64_t count = placed->in[WOLFE_DOUBLE].count;
    for (int32_t i = 0; i < count; i++)
        job->counting[i] = i;
    for (int64_t i = 0; i < count; i += job->side) {
        TRY(compare_squares(job, strip(job, i), strip(job, i)));
        for (int64_t j = 0; j < i && job->map->kind == WOLFE_PRECOMPUTED; j += job->side)
            TRY(compare_squares(job, strip(job, i), strip(job, j)));
    }
    for (int64_t i = 0; i < count; i++)
        placed->sensitivity[i] = SUMMING_ROUNDOFFS * placed->magnitude[i];
    placed->in[WOLFE_DOUBLE].external->layout = job->exact ? SYMMETRIC : BY_SERIAL;
    return WOLFE_OK;
}

wolfe_status wolfe_survey_external(const kernel_map *map, points *placed) {
    const int64_t count = placed->in[WOLFE_DOUBLE].count;
    const int64_t side = map->kind == WOLFE_CALLBACK ? CALLBACK_SIDE : MATRIX_SIDE;
    const wolfe_matrix *source = &placed->in[WOLFE_DOUBLE].external->matrix;
    for (int64_t i = 0; source->shard && i < count; i++)
        TRY(wolfe_matrix_check_row(source, i));
    arena memory = {0};
    inspection job = {map,
                      source,
                      placed,
                      side,
                      NEW(&memory, int32_t, count),
                      NEW(&memory, int32_t, 2 * side),
                      NEW(&memory, double, count),
                      NEW(&memory, double, side *side),
                      NEW(&memory, double, side *side),
                      !source->shard /* which sees only its own rows against each other */};
    const wolfe_status status = memory.failed ? WOLFE_ERROR_MEMORY : inspect(&job);
    wolfe_arena_release(&memory);
    return status;
}
