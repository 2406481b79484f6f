/* Spotting data and options that will train, but not well. */
#include "train/hint.h"

#include "base/arithmetic.h"
#include "base/parallel.h"
#include "base/status.h"
#include "kernel/gram.h"
#include "kernel/guests.h"
#include "train/training_set.h"

#include <string.h>

enum { SAMPLE_ROWS = 16 };

/* Features are uneven if a tenth of those that vary have under a thousandth of the widest range. */
static const double NARROW_RANGE = 1e-3, NARROW_SHARE = 0.1;

/* Kernel values this near 0 or 1 are lost in the default tolerance. */
static const double NEGLIGIBLE = 1e-4;

typedef struct extent {
    double least, greatest, stored;
} extent;

static void widen(extent *seen, double value) {
    *seen = (extent){minimum(seen->least, value), maximum(seen->greatest, value), seen->stored + 1};
}

/* The points are the rows, scaled as the options ask and then all by one factor. */
static wolfe_status check_ranges(training_set *set, const char **hint) {
    const int64_t dimension = set->coordinates.dimension;
    const int64_t count = set->distinct.class_start[set->classes.count];
    extent *features = NEW(&set->memory, extent, dimension);
    if (!features)
        return WOLFE_ERROR_MEMORY;
    for (int64_t feature = 0; feature < dimension; feature++)
        features[feature] = (extent){INFINITY, -INFINITY, 0};
    for (int64_t i = 0; i < count; i++) {
        const matrix_row point = point_of(&set->placed, set->distinct.first[i]);
        for (int64_t k = 0; k < point.count; k++)
            widen(&features[entry_column(point, k)], entry_value(point, k));
    }
    for (int64_t feature = 0; feature < dimension; feature++)
        if (features[feature].stored < (double)count)
            widen(&features[feature], 0);
    team *ranks = ranks_of(rows_of_set(set));
    wolfe_team_reduce(ranks, REDUCE_LEAST, &features->least, dimension, STRIDE_OF(extent));
    wolfe_team_reduce(ranks, REDUCE_GREATEST, &features->greatest, dimension, STRIDE_OF(extent));
    double widest = 0, varying = 0, narrow = 0;
    for (int64_t feature = 0; feature < dimension; feature++)
        widest = maximum(widest, features[feature].greatest - features[feature].least);
    for (int64_t feature = 0; feature < dimension; feature++) {
        const double range = features[feature].greatest - features[feature].least;
        varying += range > 0;
        narrow += range > 0 && range < NARROW_RANGE * widest;
    }
    if (narrow > 0 && narrow >= NARROW_SHARE * varying)
        *hint = "some features are over 1000 times as wide as others, which then count for almost "
                "nothing: scale them";
    return WOLFE_OK;
}

/* Reads sample rows of the RBF kernel until one shows that gamma is reasonable. */
static wolfe_status check_gamma(training_set *set, gram *engine, guest_room *room,
                                const char **hint) {
    const int64_t count = set->distinct.class_start[set->classes.count];
    const int64_t total = (int64_t)set->class_members[set->classes.count];
    if (total < 2)
        return WOLFE_OK;
    team *ranks = ranks_of(rows_of_set(set));
    const int64_t samples = smaller(total, SAMPLE_ROWS),
                  before = wolfe_team_count_before(ranks, count);
    const selection all = {&set->placed.in[WOLFE_DOUBLE], set->distinct.first, count};
    double *values = NEW(&set->memory, double, count);
    if (!values)
        return WOLFE_ERROR_MEMORY;
    double least = 1, greatest = 0; /* the greatest is between different points */
    for (int64_t s = 0; s < samples && (greatest < NEGLIGIBLE || least > 1 - NEGLIGIBLE); s++) {
        const int64_t own = s * total / samples - before;
        const bool is_own = own >= 0 && own < count;
        const int64_t number =
            team_count(ranks, is_own ? row_number(rows_of_set(set), all.index[own]) : 0);
        selection row;
        TRY(wolfe_invite_row(&set->coordinates, &set->placed, number, room, &row));
        memset(values, 0, (size_t)count * sizeof *values);
        TRY(wolfe_gram_accumulate(engine, WOLFE_DOUBLE, row, &(double){1}, all, values));
        const double with_itself = team_sum(ranks, is_own ? values[own] : 0);
        for (int64_t j = 0; j < count; j++) {
            least = minimum(least, values[j]);
            if (values[j] != with_itself)
                greatest = maximum(greatest, values[j]);
        }
        least = team_minimum(ranks, least);
        greatest = team_maximum(ranks, greatest);
    }
    if (least > 1 - NEGLIGIBLE)
        *hint = "the kernel is nearly constant, so all rows look alike: raise gamma, or scale the "
                "features";
    else if (greatest < NEGLIGIBLE)
        *hint = "the kernel is nearly the identity, so the model only memorises its rows: lower "
                "gamma, or scale the features";
    return WOLFE_OK;
}

static wolfe_status examine(const wolfe_problem *problem, const wolfe_options *options,
                            arena *memory, training_set *set, gram *engine, const char **hint) {
    const int threads = wolfe_thread_count(options->threads);
    class_table classes;
    TRY(wolfe_find_classes(problem, options, memory, &classes));
    TRY(wolfe_training_set_prepare(problem, options, &classes, threads, set));
    if (options->scale == WOLFE_SCALE_NONE)
        TRY(check_ranges(set, hint));
    if (*hint || options->kernel != WOLFE_RBF)
        return WOLFE_OK;
    TRY(wolfe_gram_open(engine, &set->coordinates.map, threads));
    guest_room room = {0};
    const wolfe_status status = check_gamma(set, engine, &room, hint);
    wolfe_guest_room_close(&room);
    return status;
}

wolfe_status wolfe_find_hint(const wolfe_problem *problem, const wolfe_options *options,
                             const char **hint) {
    if (is_external((wolfe_kernel)options->kernel))
        return WOLFE_OK;
    arena memory = {0};
    training_set set = {0};
    gram engine = {0};
    const wolfe_status status = examine(problem, options, &memory, &set, &engine, hint);
    wolfe_gram_close(&engine);
    wolfe_arena_release(&set.memory);
    wolfe_arena_release(&memory);
    return status;
}
