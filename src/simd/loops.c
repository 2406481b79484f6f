/* One table of hot loops. The build compiles this file for each instruction set and precision. */
#include "simd/linear.h"
#include "simd/row.h"
#include "simd/smo.h"
#include "simd/tile.h"

_Static_assert(ROW_PADDING % PANEL_WIDTH == 0 && MAX_LANES % LANES == 0,
               "padding fits the vectors");
_Static_assert(TILE_ROWS % PRODUCT_ROWS == 0, "a tile is whole products");

static double dot(const void *x, const void *y, int64_t count) {
    return dense_product(x, y, count, false);
}

static void add_multiple(double factor, const void *x, void *y, int64_t count) {
    const real *restrict from = x;
    real *restrict to = y;
    for (int64_t k = 0; k < count; k++)
        to[k] += (real)factor * from[k];
}

const simd_loops LOOPS_NAME = {
    .scalar = BY_PRECISION(WOLFE_FLOAT, WOLFE_DOUBLE),
    .panel_width = PANEL_WIDTH,
    .gram_panel = gram_panel,
    .gram_indexed = gram_indexed,
    .gram_from_products = gram_from_products,
    .products_with_point = products_with_point,
    .kernel_row = kernel_row,
    .combine_rows = combine_rows,
    .dot = dot,
    .add_multiple = add_multiple,
    .solve_block = solve_block,
    .linear = BY_PRECISION(NULL, &LINEAR_LOOPS),
};
