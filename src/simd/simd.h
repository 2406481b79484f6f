/* The hot loops: one const table for each instruction set and precision, chosen at run time. */
#ifndef WOLFE_SIMD_SIMD_H
#define WOLFE_SIMD_SIMD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <wolfe/svm.h>

enum {
    /* A tile is this many rows by one panel of columns. Sums run over at most this many terms in
     * the working precision before they are added in double. */
    TILE_ROWS = 24,
    /* A multiple of every table's panel_width. Each row of kernel values is padded to it. */
    ROW_PADDING = 128,
    /* A multiple of every table's vector length. */
    MAX_LANES = 16,
    /* The most variables, padding included, that solve_block can tell apart. */
    MAX_BLOCK = 8192
};

/* Rows in the form that the loops read. Values and biases are of the table's precision. */
typedef struct point_set {
    int64_t count, dimension;
    void *values;     /* row after row */
    void *bias;       /* one per point: see kernel_map */
    int64_t *offsets; /* NULL if dense */
    int32_t *indices;
    int64_t longest;                /* the most entries that any sparse point has */
    struct external_rows *external; /* NULL unless the caller supplies the kernel */
} point_set;

/* Some points of a set, in any order. */
typedef struct selection {
    const point_set *points;
    const int32_t *index;
    int64_t count;
} selection;

/* How the product p of two points becomes a kernel value. With gamma folded into the points:
 *
 *     linear q    polynomial q^degree    sigmoid tanh(q)    RBF 2^q
 *
 * q is p plus both points' biases if `biased` is set, as it always is for RBF. Otherwise it is
 * p + coef0 or, for linear, just p. p is x.y or, if `direct` is set, distance_factor |x - y|^2. */
typedef struct kernel_map {
    wolfe_kernel kind;
    int degree;
    double coef0;
    bool biased, direct;
    double distance_factor;
    wolfe_kernel_callback callback;
    void *user;
} kernel_map;

/* What to do with K[rows, columns]: store it, or add up its rows. */
typedef struct gram_job {
    kernel_map map;
    selection rows, columns;
    void *const *block;    /* block[i][j] = K[i][j], in aligned and padded rows; or NULL, and */
    const double *weights; /* sums[j] += sum over i of weights[i] K[i][j] */
    double *sums;
} gram_job;

/* A small dense QP in the form of solver/solver.h, whose variables all have their kernel row at
 * hand. Group g is [group_start[g], group_start[g + 1]), padded to MAX_LANES with fixed variables.
 */
typedef struct block_qp {
    int group_start[3];
    void *const *kernel;
    const double *gradient, *lower, *upper;
    double *beta;
    double level[2], gap; /* on entry: each group's least gradient that can rise; the KKT gap */
    double stop_ratio;    /* stop when the gap has fallen by this factor */
    int64_t max_steps;
    void *workspace; /* four aligned values per variable */
} block_qp;

struct row_job;

typedef struct simd_loops {
    wolfe_scalar scalar;
    int panel_width;

    /* The job's columns [first, first + panel_width), or as many as there are. `panel` has room for
     * panel_width values per feature. Wide sparse points come with `slots`, one zero per feature on
     * entry and on return; the room is then for the features that one panel uses, plus one. */
    void (*gram_panel)(const gram_job *job, int64_t first, void *panel, int32_t *slots);

    /* The same for columns [first, first + count) and rows [first_row, first_row + row_count),
     * given their products in aligned and padded rows `stride` apart. */
    void (*gram_from_products)(const gram_job *job, int64_t first_row, int64_t row_count,
                               int64_t first, int64_t count, const void *products, int64_t stride);

    /* The products of one point with every point of a set, without packing. For sparse points,
     * `spread` is one zero per feature, on entry and on return. */
    void (*products_with_point)(const kernel_map *map, const point_set *from, int64_t point,
                                const point_set *set, void *spread, void *products);

    /* See simd/row_job.h. */
    void (*kernel_row)(const struct row_job *job);

    /* sums[j] += sum over i of weights[i] rows[i][first + j], for 0 <= j < count. `first` is a
     * multiple of ROW_PADDING. */
    void (*combine_rows)(void *const *rows, const double *weights, int64_t row_count, int64_t first,
                         int64_t count, double *sums);

    /* x.y, and y += factor x, at any alignment. */
    double (*dot)(const void *x, const void *y, int64_t count);
    void (*add_multiple)(double factor, const void *x, void *y, int64_t count);

    /* Second-order SMO. Returns the number of steps, and whether they reached the stop ratio. */
    int64_t (*solve_block)(const block_qp *qp, bool *solved);

    const struct linear_loops *linear; /* in double only: see linear_loops.h */
} simd_loops;

typedef struct simd_table {
    const char *name;
    const simd_loops *loops[2]; /* by wolfe_scalar */
} simd_table;

/* The widest table that both the processor and WOLFE_ISA allow. */
const simd_table *wolfe_simd_table(void);

#endif
