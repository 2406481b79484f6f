/* The grid of hyperparameters that a search covers. */
#ifndef WOLFE_SEARCH_GRID_H
#define WOLFE_SEARCH_GRID_H

#include "search/metrics.h"

typedef struct grid {
    grid_axis axes[GRID_AXES]; /* empty where the formulation or the kernel has no use for one */
    int64_t cell_count;
} grid;

/* The options' grid, with defaults that suit the data for the axes that they leave out. */
wolfe_status wolfe_grid_make(const truth *known, int threads, arena *owner, grid *made);

/* A cell's position along an axis that is not empty. */
int64_t wolfe_grid_position(const grid *cells, int64_t cell, int axis);

/* Gives the options a cell's values. */
void wolfe_grid_apply(const grid *cells, int64_t cell, wolfe_options *options);

#endif
