/* The outline of a set of grid nodes, by marching squares, as the data of an SVG path. */
#ifndef WOLFE_IO_PLOT_CONTOUR_H
#define WOLFE_IO_PLOT_CONTOUR_H

#include "io/svg.h"

/* The grid spans the frame. Nodes are numbered row after row, from its bottom left corner. */
enum { GRID_SIDE = 181, GRID_NODES = GRID_SIDE * GRID_SIDE, OFF_GRID = -1 };

enum { RIGHT, UP, LEFT, DOWN, DIRECTIONS };

static inline int grid_neighbour(int node, int direction) {
    const int column = node % GRID_SIDE + (direction == RIGHT) - (direction == LEFT);
    const int row = node / GRID_SIDE + (direction == UP) - (direction == DOWN);
    const bool on_grid = column >= 0 && column < GRID_SIDE && row >= 0 && row < GRID_SIDE;
    return on_grid ? row * GRID_SIDE + column : OFF_GRID;
}

/* A point part of the way from a node to the next one RIGHT or UP, as shares of the two axes. */
static inline svg_point grid_position(int node, int direction, double share) {
    const int column = node % GRID_SIDE, row = node / GRID_SIDE;
    return (svg_point){(column + (direction == RIGHT ? share : 0)) / (GRID_SIDE - 1),
                       (row + (direction == UP ? share : 0)) / (GRID_SIDE - 1)};
}

/* How far along a node's edges RIGHT and UP an outline crosses, where it does. */
typedef struct crossing {
    double along[2];
} crossing;

/* A set of nodes, and the room to trace it. */
typedef struct contour {
    const svg_axis *x, *y;
    bool inside[GRID_NODES];
    crossing crossings[GRID_NODES];
    uint8_t traced[GRID_NODES]; /* a bit for each direction */
    svg_point line[2 * GRID_NODES + 4 * GRID_SIDE];
} contour;

/* Makes it the set where sign f > level, with f linear between nodes. */
void wolfe_contour_above(contour *set, const double *f, double sign, double level);

/* Makes it the set of nodes that have this rank. */
void wolfe_contour_of_rank(contour *set, const int32_t *ranks, const crossing *borders,
                           int32_t rank);

bool wolfe_contour_is_empty(const contour *set);

/* An area is closed along the frame, to be filled. A line leaves the frame out, to be stroked. */
typedef enum contour_form { CONTOUR_AREA, CONTOUR_LINE } contour_form;

void wolfe_contour_write(contour *set, contour_form form, output *sink);

#endif
