/* The plane that a plot shows: its two features, their ranges, and the values of all the others. */
#include "base/status.h"
#include "io/plot_scene.h"
#include "kernel/frame.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>

enum { FRAME_TOP = 44, FRAME_WIDTH = 560, FRAME_HEIGHT = 440, STRIP_HEIGHT = 200 };

/* Past this, a range and its ticks could overflow. */
static const double LARGEST_VALUE = 1e300;

/* Ranges within this ratio are drawn to one scale, so that right angles look right. */
static const double COMPARABLE_RANGES = 4;

/* One feature that the problem stores. */
typedef struct feature_summary {
    int64_t index, stored;
    double mean;
    double spread; /* the farthest that a value is from a typical one: 0 if it is constant */
} feature_summary;

typedef struct summaries {
    feature_summary *features; /* by rising index */
    int64_t count;
} summaries;

/* Sums run from the frame's centre, so that a large offset costs no digits. */
static wolfe_status summarise(scene *plot, summaries *all) {
    const wolfe_matrix *rows = &plot->problem->matrix;
    const double count = (double)rows->rows;
    frame fitted;
    TRY(wolfe_frame_fit(rows, NULL, true, &plot->memory, &fitted));
    *all =
        (summaries){NEW_ZEROS(&plot->memory, feature_summary, fitted.dimension), fitted.dimension};
    if (!all->features)
        return WOLFE_ERROR_MEMORY;
    for (int64_t i = 0; i < rows->rows; i++) {
        const matrix_row row = row_of(rows, i);
        for (int64_t k = 0; k < row.count; k++) {
            const int64_t place = feature_of(&fitted, entry_column(row, k));
            const double deviation = entry_value(row, k) - fitted.centre[place];
            feature_summary *feature = &all->features[place];
            feature->stored++;
            feature->mean += deviation / count;
            feature->spread = maximum(feature->spread, fabs(deviation));
        }
    }
    for (int64_t k = 0; k < all->count; k++) {
        feature_summary *feature = &all->features[k];
        feature->index = (fitted.columns ? fitted.columns[k] : k) + index_of_column_0(plot, rows);
        feature->mean += fitted.centre[k] * ((double)feature->stored / count);
        if (feature->stored < rows->rows)
            feature->spread = maximum(feature->spread, fabs(fitted.centre[k]));
    }
    return WOLFE_OK;
}

static bool is_given(const wolfe_view *view, int64_t index) {
    return find_held(&view->held, index) != NULL;
}

/* The first two that vary and are not held, or as many as there are, or else the very first. */
static void choose_default_features(scene *plot, summaries all) {
    plot->features[X] = index_of_column_0(plot, &plot->problem->matrix);
    plot->features[Y] = WOLFE_NO_FEATURE;
    for (int64_t k = 0, axis = X; k < all.count && axis <= Y; k++)
        if (all.features[k].spread > 0 && !is_given(plot->view, all.features[k].index))
            plot->features[axis++] = all.features[k].index;
}

static wolfe_status check_feature(const scene *plot, int64_t index) {
    const wolfe_matrix *rows = &plot->problem->matrix, *support = &plot->model->support;
    const int in_rows = index_of_column_0(plot, rows), in_model = first_index(support);
    const int64_t first = smaller(in_rows, in_model);
    const int64_t last = larger(in_rows + rows->columns, in_model + support->columns) - 1;
    if (index < first || index > last)
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "there is no feature %" PRId64 ": they run from %" PRId64 " to %" PRId64, index,
                    first, last);
    return WOLFE_OK;
}

static wolfe_status check_features(const scene *plot) {
    const held_feature *given = plot->view->held.items;
    for (int64_t k = 0; k < plot->view->held.count; k++)
        TRY(check_feature(plot, given[k].index));
    for (int axis = X; axis <= has_y_feature(plot); axis++) {
        TRY(check_feature(plot, plot->features[axis]));
        if (is_given(plot->view, plot->features[axis]))
            return FAIL(WOLFE_ERROR_ARGUMENT, "%s is on an axis, so it cannot also be held",
                        wolfe_plot_feature_name(plot, plot->features[axis]).text);
    }
    return WOLFE_OK;
}

/* Four digits, and more to get past an offset. */
static int digits_of_mean(const feature_summary *feature) {
    if (feature->spread == 0)
        return DBL_DIG;
    const double offset_digits = ceil(log10(maximum(fabs(feature->mean) / feature->spread, 1)));
    return (int)minimum(4 + offset_digits, DBL_DIG);
}

/* Merges the caller's values with the means of the rest. */
static wolfe_status hold_features(scene *plot, summaries all) {
    const held_feature *given = plot->view->held.items;
    const int64_t given_count = plot->view->held.count;
    held_feature *held = NEW(&plot->memory, held_feature, all.count + given_count);
    if (!held)
        return WOLFE_ERROR_MEMORY;
    int64_t count = 0, next = 0;
    for (int64_t k = 0; k < all.count; k++) {
        const feature_summary *feature = &all.features[k];
        while (next < given_count && given[next].index < feature->index)
            held[count++] = given[next++];
        if (feature->stored > 0 && feature->index != plot->features[X] &&
            feature->index != plot->features[Y] && !is_given(plot->view, feature->index))
            held[count++] = (held_feature){feature->index, feature->mean, digits_of_mean(feature)};
    }
    while (next < given_count)
        held[count++] = given[next++];
    plot->held = (list){held, count, count};
    return WOLFE_OK;
}

void wolfe_plot_project(const scene *plot, const wolfe_matrix *rows, int64_t row, double at[2]) {
    const matrix_row entries = row_of(rows, row);
    const int first = index_of_column_0(plot, rows);
    at[X] = at[Y] = 0;
    for (int64_t k = 0; k < entries.count; k++)
        for (int axis = X; axis <= Y; axis++)
            if (entry_column(entries, k) + first == plot->features[axis])
                at[axis] = entry_value(entries, k);
}

/* The axis keeps its middle, and stays wide enough for doubles to tell its pixels apart. */
static void set_span(svg_axis *axis, double span) {
    const double middle = axis_value(axis, 0.5);
    span = maximum(span, maximum(fabs(middle) * 1e-12, 1 / LARGEST_VALUE));
    axis->low = middle - span / 2;
    axis->high = middle + span / 2;
}

static void widen_axes(svg_axis axes[2], bool has_y) {
    const double padding = 1.14;
    double span[2], pixels[2];
    for (int axis = X; axis <= Y; axis++) {
        span[axis] = padding * (axes[axis].high - axes[axis].low);
        pixels[axis] = fabs(axes[axis].end - axes[axis].start);
    }
    const double widest = maximum(span[X], span[Y]);
    for (int axis = X; axis <= Y; axis++)
        if (span[axis] == 0)
            span[axis] = widest > 0 ? widest : 2;
    if (has_y && widest <= COMPARABLE_RANGES * minimum(span[X], span[Y])) {
        const double per_pixel = maximum(span[X] / pixels[X], span[Y] / pixels[Y]);
        span[X] = per_pixel * pixels[X];
        span[Y] = per_pixel * pixels[Y];
    }
    for (int axis = X; axis <= Y; axis++)
        set_span(&axes[axis], span[axis]);
}

static wolfe_status fit_axes(scene *plot) {
    const wolfe_matrix *rows = &plot->problem->matrix;
    const double bottom = FRAME_TOP + (has_y_feature(plot) ? FRAME_HEIGHT : STRIP_HEIGHT);
    svg_axis *axes = plot->axes;
    axes[X] = (svg_axis){INFINITY, -INFINITY, SVG_AXIS_WIDTH, SVG_AXIS_WIDTH + FRAME_WIDTH, NULL};
    axes[Y] = (svg_axis){INFINITY, -INFINITY, bottom, FRAME_TOP, NULL};
    for (int64_t row = 0; row < rows->rows; row++) {
        double at[2];
        wolfe_plot_project(plot, rows, row, at);
        for (int axis = X; axis <= Y; axis++) {
            if (fabs(at[axis]) > LARGEST_VALUE)
                return FAIL(WOLFE_ERROR_OVERFLOW,
                            "row %" PRId64 ": %s is %g, and a plot reaches %g", row,
                            wolfe_plot_feature_name(plot, plot->features[axis]).text, at[axis],
                            LARGEST_VALUE);
            axes[axis].low = minimum(axes[axis].low, at[axis]);
            axes[axis].high = maximum(axes[axis].high, at[axis]);
        }
    }
    widen_axes(axes, has_y_feature(plot));
    return WOLFE_OK;
}

wolfe_status wolfe_plot_choose_plane(scene *plot) {
    summaries all;
    TRY(summarise(plot, &all));
    plot->features[X] = plot->view->features[X];
    plot->features[Y] = plot->view->features[Y];
    if (!plot->view->has_features)
        choose_default_features(plot, all);
    TRY(check_features(plot));
    TRY(hold_features(plot, all));
    return fit_axes(plot);
}
