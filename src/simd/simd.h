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
    MAX_BLOCK = 8192,
    /* Sparse points with more features than this go through an inverted index, not a panel. */
    MOST_PACKED_DIMENSION = 512,
    /* The most that an inverted index spends on dense panels, for each entry of its columns. */
    PANEL_BYTES_PER_ENTRY = 48,
    /* Its lists are read this many entries at a time. */
    POSTING_STRIDE = 16,
#ifdef __x86_64__
    HAS_PAIR_PRODUCTS = 1 /* one instruction multiplies 16-bit integers and adds them in pairs */
#else
    HAS_PAIR_PRODUCTS = 0
#endif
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

    /* If not 0, dense values are `multiples` of this, in rows of whole pairs; or sparse values are
     * of this size, with one sign for each feature. */
    double step;
    int16_t *multiples;
} point_set;

static inline int64_t pair_count(const point_set *set) {
    return (set->dimension + 1) / 2;
}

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
    /* In double, if set: also row_sums[i] += sum over j of K[i][j] column_weights[j]. */
    const double *column_weights;
    double *row_sums;
    bool lower_only; /* row 0 is the first column asked for; values right of the diagonal may be
                        left */
} gram_job;

static inline bool on_lattice(const gram_job *job) {
    return job->rows.points->step != 0 && job->columns.points->step != 0;
}

/* A feature of some columns: its row in their panels or, if that is 0, its listed entries. */
typedef struct posting_list {
    int32_t feature, panel_row, start, end;
} posting_list;

/* Room to index some sparse columns, which have E entries and are padded to a width W. */
typedef struct inverted_index {
    int32_t *slot_of;     /* one zero per feature, on entry and on return */
    posting_list *lists;  /* by slot: one per feature in use, and two more */
    uint16_t *columns;    /* E + POSTING_STRIDE + 1 */
    void *values;         /* as many */
    void *panels;         /* PANEL_BYTES_PER_ENTRY E bytes, and W values */
    void *products;       /* TILE_ROWS W */
    int32_t *common_rows; /* one more than the entries of TILE_ROWS rows */
    void *common_values;  /* as many */
    int32_t used, common; /* slots, and panel rows; each counts an idle one at 0 */
} inverted_index;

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
     * panel_width values per feature. */
    void (*gram_panel)(const gram_job *job, int64_t first, void *panel);

    /* The same for wide sparse columns [first, first + count), at most 2^16 of them. */
    void (*gram_indexed)(const gram_job *job, int64_t first, int64_t count, inverted_index *index);

    /* The same for columns [first, first + count) and rows [first_row, first_row + row_count),
     * given their products in aligned and padded rows `stride` apart. */
    void (*gram_from_products)(const gram_job *job, int64_t first_row, int64_t row_count,
                               int64_t first, int64_t count, const void *products, int64_t stride);

    /* The products of one point with every point of a set, without packing. Sparse points need
     * a direct map. */
    void (*products_with_point)(const kernel_map *map, const point_set *from, int64_t point,
                                const point_set *set, void *products);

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
