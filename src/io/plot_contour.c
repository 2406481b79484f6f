/* The outline of a set of grid nodes, by marching squares, as the data of an SVG path. */
#include "io/plot_contour.h"

#include "base/arithmetic.h"

#include <string.h>

/* A vertex is left out if the line passes this near it anyway, in pixels. */
static const double FLATNESS = 0.08;

void wolfe_contour_above(contour *set, const double *f, double sign, double level) {
    for (int node = 0; node < GRID_NODES; node++)
        set->inside[node] = sign * f[node] > level;
    for (int node = 0; node < GRID_NODES; node++)
        for (int direction = RIGHT; direction <= UP; direction++) {
            const int next = grid_neighbour(node, direction);
            if (next != OFF_GRID && set->inside[next] != set->inside[node])
                set->crossings[node].along[direction] =
                    (sign * level - f[node]) / (f[next] - f[node]);
        }
}

void wolfe_contour_of_rank(contour *set, const int32_t *ranks, const crossing *borders,
                           int32_t rank) {
    for (int node = 0; node < GRID_NODES; node++)
        set->inside[node] = ranks[node] == rank;
    memcpy(set->crossings, borders, sizeof set->crossings);
}

bool wolfe_contour_is_empty(const contour *set) {
    return !memchr(set->inside, true, sizeof set->inside);
}

/* An edge that the outline crosses: from a node inside the set, to one that is not. */
typedef struct edge {
    int node, direction;
} edge;

static bool is_inside(const contour *set, int node) {
    return node != OFF_GRID && set->inside[node];
}

static int turned(int direction, int left_turns) {
    return (direction + left_turns) % DIRECTIONS;
}

/* Whether the outline goes on from this edge through a square of the grid, not along the frame. */
static bool enters_square(edge from) {
    return grid_neighbour(from.node, from.direction) != OFF_GRID &&
           grid_neighbour(from.node, turned(from.direction, 1)) != OFF_GRID;
}

/* The outline runs with the set on its left. It turns left, goes straight on, or turns right. */
static edge next_edge(const contour *set, edge from) {
    const int ahead = grid_neighbour(from.node, turned(from.direction, 1));
    if (!is_inside(set, ahead))
        return (edge){from.node, turned(from.direction, 1)};
    const int across = grid_neighbour(ahead, from.direction);
    return is_inside(set, across) ? (edge){across, turned(from.direction, 3)}
                                  : (edge){ahead, from.direction};
}

static svg_point vertex_on(const contour *set, edge crossed) {
    const int outer = grid_neighbour(crossed.node, crossed.direction);
    const int node = outer == OFF_GRID || crossed.direction <= UP ? crossed.node : outer;
    const int direction = crossed.direction % 2;
    const svg_point at = grid_position(
        node, direction, outer == OFF_GRID ? 0 : set->crossings[node].along[direction]);
    return (svg_point){axis_pixel(set->x, at.x), axis_pixel(set->y, at.y)};
}

/* Whether the vertices between `first` and `last` are all near the segment that joins them. */
static bool is_straight(const svg_point *first, const svg_point *last) {
    const double dx = last->x - first->x, dy = last->y - first->y, length = dx * dx + dy * dy;
    for (const svg_point *vertex = first + 1; vertex < last; vertex++) {
        const double x = vertex->x - first->x, y = vertex->y - first->y;
        const double share = length > 0 ? minimum(maximum((x * dx + y * dy) / length, 0), 1) : 0;
        if (square(x - share * dx) + square(y - share * dy) > square(FLATNESS))
            return false;
    }
    return true;
}

static void write_line(const svg_point *line, int count, output *sink) {
    if (count < 2)
        return;
    wolfe_output_print(sink, "M%.1f %.1f", line->x, line->y);
    for (int start = 0, end = 1; end < count; end++)
        if (end == count - 1 || !is_straight(line + start, line + end + 1)) {
            wolfe_output_print(sink, "L%.1f %.1f", line[end].x, line[end].y);
            start = end;
        }
}

static void write_loop(contour *set, edge start, contour_form form, output *sink) {
    int count = 0;
    edge at = start;
    do {
        set->traced[at.node] |= (uint8_t)(1 << at.direction);
        set->line[count++] = vertex_on(set, at);
        if (form == CONTOUR_LINE && !enters_square(at)) {
            write_line(set->line, count, sink);
            count = 0;
        }
        at = next_edge(set, at);
    } while (at.node != start.node || at.direction != start.direction);
    set->line[count++] = vertex_on(set, start);
    write_line(set->line, count, sink);
}

void wolfe_contour_write(contour *set, contour_form form, output *sink) {
    memset(set->traced, 0, sizeof set->traced);
    /* Loops that meet the frame go first and start on it, so that no line is cut in two. */
    for (int on_frame = 1; on_frame >= 0; on_frame--)
        for (int node = 0; node < GRID_NODES; node++)
            for (int direction = RIGHT; set->inside[node] && direction < DIRECTIONS; direction++) {
                const int outer = grid_neighbour(node, direction);
                if ((outer == OFF_GRID) == on_frame && !is_inside(set, outer) &&
                    !(set->traced[node] >> direction & 1))
                    write_loop(set, (edge){node, direction}, form, sink);
            }
}
