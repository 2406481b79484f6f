/* Making and checking scalers. */
#include "data/scaler.h"

#include "base/status.h"

#include <math.h>

scaler *wolfe_scaler_new(arena *owner, int64_t count) {
    scaler *made = NEW(owner, scaler, 1);
    if (made)
        *made = (scaler){-1,
                         1,
                         count,
                         NEW(owner, int32_t, count),
                         NEW(owner, double, count),
                         NEW(owner, double, count)};
    return owner->failed ? NULL : made;
}

scaler *wolfe_scaler_copy(const scaler *source, arena *owner) {
    scaler *copy = wolfe_scaler_new(owner, source->count);
    if (!copy)
        return NULL;
    copy->lower = source->lower;
    copy->upper = source->upper;
    for (int64_t k = 0; k < source->count; k++) {
        copy->indices[k] = source->indices[k];
        copy->low[k] = source->low[k];
        copy->high[k] = source->high[k];
    }
    return copy;
}

wolfe_status wolfe_scaler_check(const scaler *map, int64_t k) {
    const double slope = scaled_slope(map, k);
    if (slope > 0 && isfinite(slope))
        return WOLFE_OK;
    return FAIL(WOLFE_ERROR_OVERFLOW,
                "feature %d cannot be scaled from [%g, %g] to [%g, %g] in double precision",
                map->indices[k], map->low[k], map->high[k], map->lower, map->upper);
}
