/* A search's scores as a heat map. The fastest axis runs across and the slowest down; an axis
 * between them has a panel for each of its values. */
#include "io/heat_map.h"

#include "base/arithmetic.h"
#include "base/number.h"
#include "base/status.h"
#include "io/atomic_file.h"
#include "io/svg.h"
#include "search/search.h"

#include <math.h>
#include <stdlib.h>

enum { CELL_WIDTH = 68, CELL_HEIGHT = 32, LEFT = 96, TOP = 72, RIGHT = 24, LEAST_WIDTH = 520 };
enum { PANEL_TITLE = 24, KEY_WIDTH = 200, KEY_STEPS = 40, KEY_HEIGHT = 72 };

typedef struct heat_map {
    const wolfe_search *search;
    int across, between, down; /* axes of the grid, or -1 */
    double sign;               /* turns a score into a merit, which is higher if better */
    double *merits;            /* of the cells that have a score, rising */
    int64_t scored;
} heat_map;

static int64_t count_along(const heat_map *map, int axis) {
    return axis < 0 ? 1 : map->search->cells.axes[axis].count;
}

static int compare_merits(const void *a, const void *b) {
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

/* The share of the other cells that score no better. Colour follows this rank, so that a few
 * hopeless cells leave the whole range of colours to the good ones. */
static double rank_of(const heat_map *map, double score) {
    int64_t low = 0, high = map->scored - 1;
    while (low < high) {
        const int64_t middle = (low + high + 1) / 2;
        if (map->merits[middle] <= map->sign * score)
            low = middle;
        else
            high = middle - 1;
    }
    return map->scored > 1 ? (double)low / (double)(map->scored - 1) : 1;
}

/* Dark blue through grey to yellow. Lightness rises throughout, and red is never set against green,
 * so the order survives colour blindness and print. */
static unsigned colour_of(double rank) {
    static const double STOPS[][3] = {{16, 42, 96}, {112, 122, 134}, {255, 232, 92}};
    const int stop = rank > 0.5;
    const double share = 2 * rank - stop;
    unsigned colour = 0;
    for (int k = 0; k < 3; k++)
        colour = colour << 8 |
                 (unsigned)lround(STOPS[stop][k] + share * (STOPS[stop + 1][k] - STOPS[stop][k]));
    return colour;
}

static void draw_box(output *sink, svg_point corner, double width, double height, unsigned colour) {
    wolfe_output_print(sink, "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" fill=\"#%06x\"/>",
                       corner.x, corner.y, width, height, colour);
}

__attribute__((format(printf, 4, 5))) static void
draw_text(output *sink, svg_point at, svg_style style, const char *form, ...) {
    char text[256];
    va_list values;
    va_start(values, form);
    wolfe_format_list(text, sizeof text, form, values);
    va_end(values);
    wolfe_svg_text(sink, at, style, text);
}

static void draw_cell(output *sink, const heat_map *map, int64_t cell, svg_point corner) {
    const double score = map->search->scores[cell], rank = isnan(score) ? 1 : rank_of(map, score);
    const svg_point middle = {corner.x + CELL_WIDTH / 2.0, corner.y + CELL_HEIGHT / 2.0 + 4};
    const svg_style style = {"score", "middle", 12, .room = CELL_WIDTH - 8};
    wolfe_output_print(sink, "<g class=\"cell\" fill=\"%s\">", rank < 0.53 ? "#fff" : "#000");
    draw_box(sink, (svg_point){corner.x + 1, corner.y + 1}, CELL_WIDTH - 2, CELL_HEIGHT - 2,
             isnan(score) ? 0xF2F2F2 : colour_of(rank));
    if (isnan(score))
        wolfe_svg_text(sink, middle, style, "none");
    else
        draw_text(sink, middle, style, "%#.4g%s", score, map->search->converged[cell] ? "" : "?");
    if (cell == map->search->best)
        wolfe_output_print(sink,
                           "<path class=\"best\" d=\"M%g %gh%dv%dh-%dz\" fill=\"none\" "
                           "stroke=\"#000\" stroke-width=\"3\"/>",
                           corner.x + 2, corner.y + 2, CELL_WIDTH - 4, CELL_HEIGHT - 4,
                           CELL_WIDTH - 4);
    wolfe_svg_markup(sink, "</g>\n");
}

static void draw_axes(output *sink, const heat_map *map, double top) {
    const grid_axis *axes = map->search->cells.axes;
    const double columns = (double)count_along(map, map->across);
    const double rows = (double)count_along(map, map->down), bottom = top + rows * CELL_HEIGHT;
    for (int64_t k = 0; k < axes[map->across].count; k++)
        draw_text(sink, (svg_point){LEFT + ((double)k + 0.5) * CELL_WIDTH, bottom + 17},
                  (svg_style){"tick", "middle", 12, .room = CELL_WIDTH - 8}, "%.4g",
                  axes[map->across].values[k]);
    wolfe_svg_text(sink, (svg_point){LEFT + columns * CELL_WIDTH / 2, bottom + 38},
                   (svg_style){"name", "middle", .size = 14},
                   wolfe_option_name(axis_key(map->across)));
    if (map->down < 0)
        return;
    for (int64_t k = 0; k < axes[map->down].count; k++)
        draw_text(sink, (svg_point){LEFT - 8, top + ((double)k + 0.5) * CELL_HEIGHT + 4},
                  (svg_style){"tick", "end", 12, .room = 60}, "%.4g", axes[map->down].values[k]);
    wolfe_svg_text(sink, (svg_point){24, (top + bottom) / 2},
                   (svg_style){"name", "middle", 14, .upwards = true},
                   wolfe_option_name(axis_key(map->down)));
}

static double panel_height(const heat_map *map) {
    return (map->between < 0 ? 0 : PANEL_TITLE) +
           (double)count_along(map, map->down) * CELL_HEIGHT + SVG_AXIS_HEIGHT;
}

static void draw_panel(output *sink, const heat_map *map, int64_t panel) {
    double top = TOP + (double)panel * panel_height(map);
    if (map->between >= 0) {
        top += PANEL_TITLE;
        draw_text(sink, (svg_point){LEFT, top - 8}, (svg_style){"panel", "start", .size = 14},
                  "%s %.4g", wolfe_option_name(axis_key(map->between)),
                  map->search->cells.axes[map->between].values[panel]);
    }
    const int64_t columns = count_along(map, map->across), panels = count_along(map, map->between);
    for (int64_t row = 0; row < count_along(map, map->down); row++)
        for (int64_t column = 0; column < columns; column++)
            draw_cell(
                sink, map, (row * panels + panel) * columns + column,
                (svg_point){LEFT + (double)column * CELL_WIDTH, top + (double)row * CELL_HEIGHT});
    draw_axes(sink, map, top);
}

static void draw_key(output *sink, const heat_map *map, double top) {
    static const char *const ANCHORS[] = {"start", "middle", "end"};
    const double step = (double)KEY_WIDTH / KEY_STEPS;
    for (int k = 0; k < KEY_STEPS; k++)
        draw_box(sink, (svg_point){LEFT + k * step, top}, step, 12,
                 colour_of(k / (KEY_STEPS - 1.0)));
    for (int k = 0; k < 3; k++)
        draw_text(sink, (svg_point){LEFT + k * KEY_WIDTH / 2.0, top + 27},
                  (svg_style){"key", ANCHORS[k], .size = 12}, "%#.4g",
                  map->sign * map->merits[k * (map->scored - 1) / 2]);
    const svg_style note = {"note", "start", .size = 12};
    wolfe_svg_text(sink, (svg_point){LEFT + KEY_WIDTH + 10, top + 11}, note,
                   "worst to best, by rank");
    bool doubtful = false;
    for (int64_t cell = 0; cell < map->search->cells.cell_count; cell++)
        doubtful |= !map->search->converged[cell] && !isnan(map->search->scores[cell]);
    if (doubtful)
        wolfe_svg_text(sink, (svg_point){LEFT, top + 50}, note, "? a fold did not converge");
}

static void draw_best(output *sink, const wolfe_search *search) {
    char text[256] = "";
    int length = 0;
    for (int axis = GRID_AXES - 1; axis >= 0; axis--)
        if (search->cells.axes[axis].count > 0)
            length += wolfe_format_text(text + length, sizeof text - (size_t)length, "%s%s %.4g",
                                        length ? ", " : "", wolfe_option_name(axis_key(axis)),
                                        wolfe_search_value(search, search->best, axis_key(axis)));
    draw_text(sink, (svg_point){LEFT, 54},
              (svg_style){"subtitle", "start", 13, .room = LEAST_WIDTH - LEFT}, "Best: %#.4g at %s",
              search->scores[search->best], text);
}

static wolfe_status draw(const void *subject, output *sink) {
    static const char *const TITLES[] = {
        [WOLFE_ACCURACY] = "Cross-validated accuracy",
        [WOLFE_BALANCED_ACCURACY] = "Cross-validated balanced accuracy",
        [WOLFE_F1] = "Cross-validated F1",
        [WOLFE_ROC_AUC] = "Cross-validated ROC AUC",
        [WOLFE_LOG_LOSS] = "Cross-validated log loss",
        [WOLFE_MSE] = "Cross-validated mean squared error",
        [WOLFE_MAE] = "Cross-validated mean absolute error",
        [WOLFE_R2] = "Cross-validated R\xC2\xB2",
    };
    const heat_map *map = subject;
    const char *title = TITLES[map->search->metric];
    const int64_t panels = count_along(map, map->between);
    const double width = LEFT + (double)count_along(map, map->across) * CELL_WIDTH + RIGHT;
    const double bottom = TOP + (double)panels * panel_height(map);
    wolfe_svg_begin(sink, maximum(width, LEAST_WIDTH), bottom + KEY_HEIGHT, title);
    wolfe_svg_text(sink, (svg_point){LEFT, 32}, (svg_style){"title", "start", .size = 18}, title);
    draw_best(sink, map->search);
    for (int64_t panel = 0; panel < panels; panel++)
        draw_panel(sink, map, panel);
    draw_key(sink, map, bottom + 6);
    wolfe_svg_end(sink);
    return WOLFE_OK;
}

/* A grid has from one to three axes. */
static void choose_axes(heat_map *map) {
    map->across = map->between = map->down = -1;
    for (int axis = 0; axis < GRID_AXES; axis++) {
        if (map->search->cells.axes[axis].count == 0)
            continue;
        map->between = map->down;
        *(map->across < 0 ? &map->across : &map->down) = axis;
    }
}

wolfe_status wolfe_write_heat_map(const wolfe_search *search, const char *path) {
    const int64_t cells = search->cells.cell_count;
    if (search->best < 0)
        return FAIL(WOLFE_ERROR_DATA, "the search has no score to draw");
    arena memory = {0};
    heat_map map = {search, .sign = is_a_loss(search->metric) ? -1 : 1,
                    .merits = NEW(&memory, double, cells)};
    if (!map.merits)
        return WOLFE_ERROR_MEMORY;
    for (int64_t cell = 0; cell < cells; cell++)
        if (!isnan(search->scores[cell]))
            map.merits[map.scored++] = map.sign * search->scores[cell];
    qsort(map.merits, (size_t)map.scored, sizeof *map.merits, compare_merits);
    choose_axes(&map);
    const wolfe_status status = wolfe_write_atomically(path, draw, &map);
    wolfe_arena_release(&memory);
    return status;
}
