/* All that a plot shows, and the steps that work it out. Each step fills in its part of the scene,
 * from the parts above it. */
#ifndef WOLFE_IO_PLOT_SCENE_H
#define WOLFE_IO_PLOT_SCENE_H

#include "data/problem.h"
#include "io/plot.h"
#include "io/plot_contour.h"
#include "model/model.h"

enum { X, Y, THIRD, SLICE_COLUMNS };

/* More rows than this are sampled, and more classes than this get no regions. */
enum { MOST_MARKS = 4000, MOST_REGIONS = 128 };

/* One row, as it is drawn. */
typedef struct mark {
    int64_t row;
    double at[2];  /* its values of the two features */
    int32_t group; /* its label's rank, or the model's class count if it has no known label */
    bool ringed;
} mark;

typedef struct scene {
    arena memory;
    const wolfe_model *model;
    const wolfe_problem *problem;
    const wolfe_view *view;
    int threads;
    double *labels;      /* the model's, sorted; a class's place here is its rank */
    const machine *pair; /* the machine whose margins are drawn, or NULL */

    /* wolfe_plot_choose_plane */
    int64_t features[2]; /* features[Y] is WOLFE_NO_FEATURE in a plot of one */
    list held;           /* of held_feature, by rising index; any other feature is 0 */
    svg_axis axes[2];

    /* wolfe_plot_choose_marks */
    mark *marks;
    int64_t mark_count, ring_count;
    int32_t group_count; /* the classes, and one more if a row is of none of them */

    /* wolfe_plot_fill_grid: one of each for each node */
    double *values;   /* the pair's f; NULL without a pair */
    int32_t *winners; /* the predicted rank; NULL with one machine, or too many classes */
    crossing *borders;
} scene;

wolfe_status wolfe_plot_choose_plane(scene *plot);
wolfe_status wolfe_plot_choose_marks(scene *plot);
wolfe_status wolfe_plot_fill_grid(scene *plot);
wolfe_status wolfe_plot_draw(const scene *plot, output *sink);

/* Some machines of the model, restricted to the plane, as a model of three columns. It borrows from
 * the scene, and is to be freed even after an error. */
typedef struct slice {
    wolfe_model *model;
    double third; /* the plane's point (x, y) is the row (x, y, third) */
} slice;

wolfe_status wolfe_plot_slice(const scene *plot, int64_t first, int64_t count, slice *made);

static inline wolfe_matrix slice_rows(const double *values, int64_t count) {
    return (wolfe_matrix){count,
                          SLICE_COLUMNS,
                          values,
                          WOLFE_DOUBLE,
                          .row_stride = SLICE_COLUMNS,
                          .column_stride = 1};
}

/* A long name is cut short. A class without one is its label, after `before_number`. */
typedef struct plot_name {
    char text[72];
} plot_name;

plot_name wolfe_plot_class_name(const scene *plot, const char *before_number, double label);
plot_name wolfe_plot_feature_name(const scene *plot, int64_t index);

/* What the picture alone would not tell, in lines to go under it. */
enum { MOST_NOTE_LINES = 16, NOTE_LINE_LENGTH = 108 };

typedef struct notes {
    int count;
    char lines[MOST_NOTE_LINES][NOTE_LINE_LENGTH + 1];
} notes;

void wolfe_plot_notes(const scene *plot, notes *text);

/* Its one machine is the scene's `pair`, and its rows are one group, whatever their labels. */
static inline bool is_one_class(const scene *plot) {
    return plot->model->options.formulation == WOLFE_ONE_CLASS;
}

static inline bool has_y_feature(const scene *plot) {
    return plot->features[Y] != WOLFE_NO_FEATURE;
}

/* The index of column 0 in the problem's rows or the model's support vectors. */
static inline int index_of_column_0(const scene *plot, const wolfe_matrix *rows) {
    return column_shift(rows, &plot->model->support) + first_index(&plot->model->support);
}

/* Stores a row's values of the two features. */
void wolfe_plot_project(const scene *plot, const wolfe_matrix *rows, int64_t row, double at[2]);

/* The label's rank, or the model's class count if it has no such class. */
int32_t wolfe_plot_rank(const scene *plot, double label);

/* The support vectors that earn a ring: the pair's, or else all. */
static inline int64_t ringable_count(const scene *plot) {
    return plot->pair ? plot->pair->term_count : plot->model->support.rows;
}

#endif
