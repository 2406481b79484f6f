/* The coordinates in which a kernel is evaluated: point = scale factor (row - centre).
 *
 * Centring keeps |x|^2 + |y|^2 - 2 x.y from cancelling, the scale folds gamma in, and the layout
 * follows the density of the data and not how the caller stored it.
 *
 * The factor is a scaler's slope, so sparse rows stay sparse. The scaled row is then z = u + t,
 * with u = factor (row - centre) and t the centre's own scaled value. A kernel that a shift would
 * change gets z_i.z_j as u_i.u_j + h_i + h_j, where each point's bias is h = t.u + t.t / 2. */
#ifndef WOLFE_KERNEL_FRAME_H
#define WOLFE_KERNEL_FRAME_H

#include "data/matrix.h"
#include "options/options.h"
#include "simd/simd.h"

typedef struct frame {
    kernel_map map;
    double gamma, scale;
    wolfe_matrix source; /* the rows that it was fitted to */
    bool sparse;
    double step; /* of a lattice that its points lie on, or 0 */

    /* Feature k is column k or, for rows far wider than their entries, column columns[k]. */
    int64_t dimension;
    int32_t *columns;

    double *centre;   /* one per feature */
    int32_t *centred; /* the features whose centre is not 0, rising */
    int64_t centred_count;

    /* NULL without a scaler; otherwise one per feature, and 0 for those that it leaves out. */
    double *factor, *offset; /* the offset is t */
    double offset_squared;
    bool keeps_origin; /* the kernel must see t */
} frame;

/* Fits the features, the layout and the centre, for rows that may have a scaler. `may_shift` says
 * that the kernel, which comes next, can do without the origin. */
wolfe_status wolfe_frame_fit(const wolfe_matrix *rows, const scaler *scaling, bool may_shift,
                             arena *owner, frame *fitted);

/* The gamma that svm.h promises for the source rows when none is given. `weights` may be NULL. */
wolfe_status wolfe_frame_default_gamma(const frame *coordinates, wolfe_kernel kernel,
                                       const double *weights, double *gamma);

void wolfe_frame_set_kernel(frame *coordinates, const wolfe_options *options);

/* Makes an RBF frame subtract before it squares, and use unscaled rows as they are. Its points
 * have had this many entries on average. */
void wolfe_frame_go_direct(frame *coordinates, double entries);

/* A range file may list features that lie outside the source's columns. */
static inline int64_t column_of(const frame *coordinates, int64_t feature) {
    return coordinates->columns ? coordinates->columns[feature] : feature;
}

static inline double factor_of(const frame *coordinates, int64_t feature) {
    return feature < 0 ? 0 : coordinates->factor ? coordinates->factor[feature] : 1;
}

/* The feature that a column of the source is, or -1. */
static inline int64_t feature_of(const frame *coordinates, int64_t column) {
    if (!coordinates->columns)
        return column < coordinates->dimension ? column : -1;
    int64_t low = 0, high = coordinates->dimension;
    while (low < high) {
        const int64_t middle = (low + high) / 2;
        if (coordinates->columns[middle] < column)
            low = middle + 1;
        else
            high = middle;
    }
    return low < coordinates->dimension && coordinates->columns[low] == column ? low : -1;
}

#endif
