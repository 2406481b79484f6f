/* The public functions on views, and the plot. */
#include "io/plot.h"
#include "api/arguments.h"
#include "base/parallel.h"
#include "options/options.h"

#include <math.h>
#include <string.h>

wolfe_status wolfe_view_create(wolfe_view **view) {
    REQUIRE_RESULT(view);
    arena memory = {0};
    *view = NEW_ZEROS(&memory, wolfe_view, 1);
    if (!*view)
        return WOLFE_ERROR_MEMORY;
    (*view)->memory = memory;
    return WOLFE_OK;
}

void wolfe_view_free(wolfe_view *view) {
    if (view) {
        arena memory = view->memory;
        wolfe_arena_release(&memory);
    }
}

static wolfe_status check_feature(int64_t index) {
    if (index < 0 || index > INT32_MAX)
        return FAIL(WOLFE_ERROR_ARGUMENT, "a feature's index is from 0 to %d, not %" PRId64,
                    INT32_MAX, index);
    return WOLFE_OK;
}

wolfe_status wolfe_view_set_features(wolfe_view *view, int64_t x, int64_t y) {
    REQUIRE(view);
    TRY(check_feature(x));
    if (y != WOLFE_NO_FEATURE)
        TRY(check_feature(y));
    if (x == y)
        return FAIL(WOLFE_ERROR_ARGUMENT, "feature %" PRId64 " cannot be on both axes", x);
    view->has_features = true;
    view->features[0] = x;
    view->features[1] = y;
    return WOLFE_OK;
}

wolfe_status wolfe_view_hold(wolfe_view *view, int64_t feature, double value) {
    REQUIRE(view);
    TRY(check_feature(feature));
    if (!isfinite(value))
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "feature %" PRId64 " must be held at a finite value, not %g", feature, value);
    held_feature *slot = find_held(&view->held, feature);
    if (!slot) {
        slot = EXTEND(&view->memory, &view->held, held_feature, 1);
        if (!slot)
            return WOLFE_ERROR_MEMORY;
        for (; slot != view->held.items && slot[-1].index > feature; slot--)
            *slot = slot[-1];
    }
    *slot = (held_feature){.index = feature, .value = value};
    return WOLFE_OK;
}

wolfe_status wolfe_view_set_pair(wolfe_view *view, double label, double other_label) {
    REQUIRE(view);
    if (!isfinite(label) || !isfinite(other_label) || label == other_label)
        return FAIL(WOLFE_ERROR_ARGUMENT, "a pair is two different finite labels, not %g and %g",
                    label, other_label);
    view->has_pair = true;
    view->pair[0] = label;
    view->pair[1] = other_label;
    return WOLFE_OK;
}

wolfe_status wolfe_view_set_text(wolfe_view *view, wolfe_view_text which, const char *text) {
    REQUIRE(view);
    REQUIRE(text);
    TRY(check_index("view text", (int)which, VIEW_TEXTS));
    const size_t size = strlen(text) + 1;
    char *copy = wolfe_reallocate(&view->memory, view->texts[which], 1, size);
    if (!copy)
        return WOLFE_ERROR_MEMORY;
    view->texts[which] = memcpy(copy, text, size);
    return WOLFE_OK;
}

wolfe_status wolfe_plot(const wolfe_model *model, const wolfe_problem *problem,
                        const wolfe_view *view, const wolfe_options *options, const char *path) {
    static const wolfe_view DEFAULT_VIEW = {0};
    REQUIRE(model);
    REQUIRE(problem);
    TRY(check_path(path));
    return wolfe_write_plot(model, problem, view ? view : &DEFAULT_VIEW,
                            wolfe_thread_count(options ? options->threads : 0), path);
}
