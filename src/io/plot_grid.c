/* The model's decisions at the nodes of a grid over the plot, and where they change in between. */
#include "base/status.h"
#include "io/plot_scene.h"
#include "model/predict.h"

#include <float.h>
#include <math.h>

/* These place a border to within a twentieth of a pixel. */
enum { BISECTIONS = 6 };

/* Points of the plane, and the model's answer at each. */
typedef struct probe {
    const scene *plot;
    slice cut;
    double *rows, *answers;
} probe;

/* Puts a point of the probe this far along an edge from a node. */
static void place(const probe *points, int64_t point, int node, int direction, double share) {
    const svg_point at = grid_position(node, direction, share);
    double *row = points->rows + SLICE_COLUMNS * point;
    row[X] = axis_value(&points->plot->axes[X], at.x);
    row[Y] = has_y_feature(points->plot) ? axis_value(&points->plot->axes[Y], at.y) : 0;
    row[THIRD] = points->cut.third;
}

static wolfe_status ask(const probe *points, int64_t count, prediction kind, double *answers) {
    const wolfe_matrix rows = slice_rows(points->rows, count);
    return wolfe_model_predict(points->cut.model, &rows, kind, points->plot->threads, answers);
}

static wolfe_status ask_nodes(const probe *points, prediction kind, double *answers) {
    for (int node = 0; node < GRID_NODES; node++)
        place(points, node, node, RIGHT, 0);
    return ask(points, GRID_NODES, kind, answers);
}

static wolfe_status find_values(scene *plot, probe *points) {
    plot->values = NEW(&plot->memory, double, GRID_NODES);
    if (!plot->values)
        return WOLFE_ERROR_MEMORY;
    TRY(wolfe_plot_slice(plot, plot->pair - plot->model->machines, 1, &points->cut));
    TRY(ask_nodes(points, PREDICT_DECISION_VALUES, plot->values));
    /* f = 0 votes for the later class, or is outside the one class, and so is shaded as that. */
    const bool positive = plot->pair->positive > plot->pair->negative && !is_one_class(plot);
    const double tie = positive ? DBL_MIN : -DBL_MIN;
    for (int node = 0; node < GRID_NODES; node++)
        plot->values[node] = plot->values[node] == 0 ? tie : plot->values[node];
    return WOLFE_OK;
}

/* A vote has no value to interpolate, so each edge between two winners is bisected. */
static wolfe_status find_borders(scene *plot, const probe *points, int direction) {
    int *nodes = NEW(&plot->memory, int, GRID_NODES);
    if (!nodes)
        return WOLFE_ERROR_MEMORY;
    int count = 0;
    for (int node = 0; node < GRID_NODES; node++) {
        const int next = grid_neighbour(node, direction);
        plot->borders[node].along[direction] = 0.5;
        if (next != OFF_GRID && plot->winners[next] != plot->winners[node])
            nodes[count++] = node;
    }
    for (int step = 0; step < BISECTIONS; step++) {
        for (int k = 0; k < count; k++)
            place(points, k, nodes[k], direction, plot->borders[nodes[k]].along[direction]);
        TRY(ask(points, count, PREDICT_LABELS, points->answers));
        for (int k = 0; k < count; k++) {
            const bool short_of_it = points->answers[k] == plot->labels[plot->winners[nodes[k]]];
            plot->borders[nodes[k]].along[direction] += ldexp(short_of_it ? 0.25 : -0.25, -step);
        }
    }
    return WOLFE_OK;
}

static wolfe_status find_winners(scene *plot, probe *points) {
    plot->winners = NEW(&plot->memory, int32_t, GRID_NODES);
    plot->borders = NEW(&plot->memory, crossing, GRID_NODES);
    if (plot->memory.failed)
        return WOLFE_ERROR_MEMORY;
    TRY(wolfe_plot_slice(plot, 0, plot->model->machine_count, &points->cut));
    TRY(ask_nodes(points, PREDICT_LABELS, points->answers));
    for (int node = 0; node < GRID_NODES; node++)
        plot->winners[node] = wolfe_plot_rank(plot, points->answers[node]);
    TRY(find_borders(plot, points, RIGHT));
    return find_borders(plot, points, UP);
}

static wolfe_status with_probe(scene *plot, wolfe_status (*find)(scene *, probe *)) {
    probe points = {.plot = plot,
                    .rows = NEW(&plot->memory, double, GRID_NODES *(int64_t)SLICE_COLUMNS),
                    .answers = NEW(&plot->memory, double, GRID_NODES)};
    const wolfe_status status = plot->memory.failed ? WOLFE_ERROR_MEMORY : find(plot, &points);
    wolfe_model_free(points.cut.model);
    if (status == WOLFE_ERROR_OVERFLOW)
        return FAIL(status, "kernel overflow: the decision values in the plotted plane are beyond "
                            "double precision");
    return status;
}

wolfe_status wolfe_plot_fill_grid(scene *plot) {
    if (plot->pair)
        TRY(with_probe(plot, find_values));
    if (plot->model->machine_count != 1 && plot->model->class_count <= MOST_REGIONS)
        TRY(with_probe(plot, find_winners));
    return WOLFE_OK;
}
