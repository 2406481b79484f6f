/* One table of hot loops. The build compiles this file for each instruction set and precision. */
#include "simd/smo.h"
#include "simd/tile.h"

_Static_assert(ROW_PADDING % PANEL_WIDTH == 0 && MAX_LANES % LANES == 0,
               "padding fits the vectors");
_Static_assert(TILE_ROWS % PRODUCT_ROWS == 0, "a tile is whole products");

const simd_loops LOOPS_NAME = {
    .scalar = BY_PRECISION(WOLFE_FLOAT, WOLFE_DOUBLE),
    .panel_width = PANEL_WIDTH,
    .gram_panel = gram_panel,
    .gram_from_products = gram_from_products,
    .products_with_point = products_with_point,
    .combine_rows = combine_rows,
    .solve_block = solve_block,
};
