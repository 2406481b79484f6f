/* Drawing a scene, from the back to the front: regions, rows, lines, axes, legend and notes. */
#include "base/number.h"
#include "io/plot_scene.h"

#include <math.h>
#include <string.h>

enum { LEGEND_GAP = 18, LEGEND_WIDTH = 158, LEGEND_STEP = 21, MOST_LEGEND_CLASSES = 16 };
enum { NOTE_STEP = 17, PAGE_MARGIN = 12 };

/* Six of Okabe and Ito's colours and Tol's indigo, all made for colour-blind readers. The counts of
 * colours and of shapes are coprime, so 42 classes differ in one or the other. */
static const char *const COLOURS[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                      "#e69f00", "#56b4e9", "#332288"};

/* A regular polygon, or a star if every other corner is dented; with no corners, a circle. */
typedef struct shape {
    int corners;
    double radius, turn, dent;
} shape;

static const shape SHAPES[] = {{0, 3.8, 0, 0}, {3, 5.4, 0, 0},   {4, 4.9, 0.5, 0},
                               {4, 5, 0, 0},   {3, 5.4, 0.5, 0}, {10, 6, 0, 0.52}};
static const shape UNKNOWN_SHAPE = {8, 5.5, 1, 0.65};

#define CYCLE(array, k) ((array)[(size_t)(k) % (sizeof(array) / sizeof *(array))])

#define PLUS_MINUS "\xC2\xB1"

#define BOUNDARY "fill=\"none\" stroke=\"" SVG_INK "\" stroke-width=\"1.8\""
#define THIN_LINE "fill=\"none\" stroke=\"" SVG_INK "\" stroke-width=\"1\""
#define MARGIN THIN_LINE " stroke-dasharray=\"5 4\""

static const double RING_RADIUS = 7.5;

typedef struct painter {
    const scene *plot;
    output *sink;
    contour *set;
} painter;

static bool is_class(const scene *plot, int32_t group) {
    return group < (is_one_class(plot) ? 1 : plot->model->class_count);
}

static const char *colour_of(const scene *plot, int32_t group) {
    return is_class(plot, group) ? CYCLE(COLOURS, group) : "#777";
}

/* ---- Regions and lines ---- */

static void shade(const painter *pen, int32_t rank, const char *name, double opacity) {
    if (wolfe_contour_is_empty(pen->set))
        return;
    wolfe_output_print(pen->sink, "<path class=\"%s\" fill=\"%s\" fill-opacity=\"%g\" d=\"", name,
                       colour_of(pen->plot, rank), opacity);
    wolfe_contour_write(pen->set, CONTOUR_AREA, pen->sink);
    wolfe_svg_markup(pen->sink, "\"/>\n");
}

static void stroke(const painter *pen, const char *name, const char *style) {
    if (wolfe_contour_is_empty(pen->set))
        return;
    wolfe_output_print(pen->sink, "<path class=\"%s\" %s d=\"", name, style);
    wolfe_contour_write(pen->set, CONTOUR_LINE, pen->sink);
    wolfe_svg_markup(pen->sink, "\"/>\n");
}

/* With two classes, the shade deepens beyond the margins. */
static void draw_regions(const painter *pen) {
    const scene *plot = pen->plot;
    for (int32_t rank = 0; is_class(plot, rank); rank++)
        if (plot->winners) {
            wolfe_contour_of_rank(pen->set, plot->winners, plot->borders, rank);
            shade(pen, rank, "region", 0.14);
        } else if (is_one_class(plot)) {
            wolfe_contour_above(pen->set, plot->values, 1, 0);
            shade(pen, rank, "region", 0.14);
        } else if (plot->model->class_count == 2) {
            wolfe_contour_above(pen->set, plot->values, rank ? 1 : -1, 0);
            shade(pen, rank, "region", 0.07);
            wolfe_contour_above(pen->set, plot->values, rank ? 1 : -1, 1);
            shade(pen, rank, "beyond-margin", 0.09);
        }
}

static void draw_lines(const painter *pen) {
    const scene *plot = pen->plot;
    for (int32_t rank = 0; plot->winners && is_class(plot, rank); rank++) {
        wolfe_contour_of_rank(pen->set, plot->winners, plot->borders, rank);
        stroke(pen, "border", THIN_LINE);
    }
    if (!plot->pair)
        return;
    for (int sign = -1; sign <= 1 && !is_one_class(plot); sign += 2) {
        wolfe_contour_above(pen->set, plot->values, sign, 1);
        stroke(pen, sign < 0 ? "negative-margin" : "positive-margin", MARGIN);
    }
    wolfe_contour_above(pen->set, plot->values, 1, 0);
    stroke(pen, "boundary", BOUNDARY);
}

/* ---- Marks ---- */

/* With one feature, each group has a level of its own. */
static svg_point position_of(const scene *plot, const mark *shown) {
    const double level = (shown->group + 1.0) / (plot->group_count + 1.0);
    return (svg_point){pixel_of_value(&plot->axes[X], shown->at[X]),
                       has_y_feature(plot) ? pixel_of_value(&plot->axes[Y], shown->at[Y])
                                           : axis_pixel(&plot->axes[Y], 1 - level)};
}

static void draw_circle(const painter *pen, svg_point at, double radius) {
    wolfe_output_print(pen->sink, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"/>\n", at.x, at.y,
                       radius);
}

static void draw_shape(const painter *pen, int32_t group, svg_point at, double scale) {
    const shape form = is_class(pen->plot, group) ? CYCLE(SHAPES, group) : UNKNOWN_SHAPE;
    if (form.corners == 0) {
        draw_circle(pen, at, scale * form.radius);
        return;
    }
    wolfe_svg_markup(pen->sink, "<polygon points=\"");
    for (int corner = 0; corner < form.corners; corner++) {
        const double angle = 2 * M_PI * (corner + form.turn) / form.corners;
        const double radius = scale * form.radius * (corner % 2 ? 1 - form.dent : 1);
        wolfe_output_print(pen->sink, "%s%.1f,%.1f", corner ? " " : "", at.x + radius * sin(angle),
                           at.y - radius * cos(angle));
    }
    wolfe_svg_markup(pen->sink, "\"/>\n");
}

/* 1 for a few hundred things, and less for a crowd of them. */
static double thinning(int64_t count) {
    return pow(300.0 / (double)larger(count, 300), 0.3);
}

static void draw_rings(const painter *pen) {
    const scene *plot = pen->plot;
    const double scale = thinning(plot->mark_count);
    wolfe_output_print(pen->sink,
                       "<g class=\"support-vectors\" fill=\"none\" stroke=\"" SVG_INK
                       "\" stroke-width=\"%.1f\" opacity=\"%.1f\">\n",
                       sqrt(scale), square(thinning(plot->ring_count)));
    for (const mark *next = plot->marks; next < plot->marks + plot->mark_count; next++)
        if (next->ringed)
            draw_circle(pen, position_of(plot, next), scale * RING_RADIUS);
    wolfe_svg_markup(pen->sink, "</g>\n");
}

static void draw_marks(const painter *pen) {
    const scene *plot = pen->plot;
    const double scale = thinning(plot->mark_count);
    for (int32_t group = 0; group < plot->group_count; group++) {
        wolfe_output_print(pen->sink,
                           "<g class=\"rows\" fill=\"%s\" fill-opacity=\"0.85\" stroke=\"#fff\" "
                           "stroke-width=\"%.1f\">\n",
                           colour_of(plot, group), 0.6 * scale);
        for (const mark *next = plot->marks; next < plot->marks + plot->mark_count; next++)
            if (next->group == group)
                draw_shape(pen, group, position_of(plot, next), scale);
        wolfe_svg_markup(pen->sink, "</g>\n");
    }
}

/* ---- The legend ---- */

/* Writes an entry's words beside its symbol, and moves on to the next line. */
static void caption(const painter *pen, svg_point *at, const char *text) {
    wolfe_svg_text(pen->sink, (svg_point){at->x + 18, at->y + 4.5},
                   (svg_style){"entry", "start", 13, .room = LEGEND_WIDTH - 38}, text);
    at->y += LEGEND_STEP;
}

static void list_group(const painter *pen, svg_point *at, int32_t group, const char *text) {
    wolfe_output_print(pen->sink, "<g fill=\"%s\">", colour_of(pen->plot, group));
    draw_shape(pen, group, *at, 1.1);
    wolfe_svg_markup(pen->sink, "</g>");
    caption(pen, at, text);
}

static void list_line(const painter *pen, svg_point *at, const char *style, const char *text) {
    wolfe_output_print(pen->sink, "<path d=\"M%.1f %.1fh23\" %s/>", at->x - 11.5, at->y, style);
    caption(pen, at, text);
}

/* On two lines, if one would crowd the names. */
static void name_pair(const painter *pen, svg_point *at) {
    const scene *plot = pen->plot;
    const double *labels = plot->model->classes;
    const plot_name negative = wolfe_plot_class_name(plot, "", labels[plot->pair->negative]);
    const plot_name positive = wolfe_plot_class_name(plot, "", labels[plot->pair->positive]);
    const bool crowded = strlen(negative.text) + strlen(positive.text) > 8;
    char text[3 * sizeof(plot_name)];
    at->y += LEGEND_STEP / 2.0;
    if (crowded)
        caption(pen, at, negative.text);
    wolfe_format_text(text, sizeof text, "%s%sagainst %s:", crowded ? "" : negative.text,
                      crowded ? "" : " ", positive.text);
    caption(pen, at, text);
}

/* Gives the height at which it ends. */
static double draw_legend(const painter *pen) {
    const scene *plot = pen->plot;
    const int32_t classes = (int32_t)plot->model->class_count;
    svg_point at = {plot->axes[X].end + LEGEND_GAP + 12, plot->axes[Y].end + 10};
    char text[96];
    wolfe_svg_markup(pen->sink, "<g class=\"legend\">\n");
    for (int32_t rank = 0; rank < smaller(classes, MOST_LEGEND_CLASSES); rank++)
        list_group(pen, &at, rank, wolfe_plot_class_name(plot, "class ", plot->labels[rank]).text);
    wolfe_format_text(text, sizeof text, "and %d more", classes - MOST_LEGEND_CLASSES);
    if (classes > MOST_LEGEND_CLASSES)
        caption(pen, &at, text);
    if (is_one_class(plot))
        list_group(pen, &at, 0, "row");
    else if (plot->group_count > classes)
        list_group(pen, &at, classes, plot->problem->labels ? "other label" : "no label");
    at.y += LEGEND_STEP / 2.0;
    if (plot->winners)
        list_line(pen, &at, THIN_LINE, "class border");
    if (plot->pair && classes > 2)
        name_pair(pen, &at);
    if (plot->pair)
        list_line(pen, &at, BOUNDARY, "boundary, f = 0");
    if (plot->pair && !is_one_class(plot))
        list_line(pen, &at, MARGIN, "margins, f = " PLUS_MINUS "1");
    if (plot->ring_count > 0) {
        wolfe_svg_markup(pen->sink, "<g " THIN_LINE ">");
        draw_circle(pen, at, RING_RADIUS);
        wolfe_svg_markup(pen->sink, "</g>");
        caption(pen, &at, "support vector");
    }
    wolfe_svg_markup(pen->sink, "</g>\n");
    return at.y;
}

/* ---- The page ---- */

static void draw_axes(const painter *pen) {
    const scene *plot = pen->plot;
    svg_axis axes[] = {plot->axes[X], plot->axes[Y]};
    plot_name names[2];
    for (int axis = X; axis <= has_y_feature(plot); axis++) {
        const char *given = plot->view->texts[WOLFE_VIEW_X_NAME + axis];
        names[axis] = wolfe_plot_feature_name(plot, plot->features[axis]);
        axes[axis].name = given ? given : names[axis].text;
    }
    wolfe_svg_axes(pen->sink, &axes[X], &axes[Y]);
}

static void draw_page(const painter *pen) {
    const scene *plot = pen->plot;
    const svg_axis *x = &plot->axes[X], *y = &plot->axes[Y];
    const char *title = plot->view->texts[WOLFE_VIEW_TITLE];
    notes text;
    wolfe_plot_notes(plot, &text);
    output nowhere = output_to_memory(NULL, 0);
    const double legend_end = draw_legend(&(painter){plot, &nowhere, NULL});
    const double notes_start = maximum(y->start + SVG_AXIS_HEIGHT, legend_end);
    const double width = x->end + LEGEND_GAP + LEGEND_WIDTH, room = width - x->start - PAGE_MARGIN;

    wolfe_svg_begin(pen->sink, width, notes_start + text.count * NOTE_STEP + PAGE_MARGIN,
                    title ? title : "The decisions of a support vector machine");
    if (title)
        wolfe_svg_text(pen->sink, (svg_point){x->start, y->end - 14},
                       (svg_style){"title", "start", 17, .room = room}, title);
    draw_regions(pen);
    draw_rings(pen);
    draw_marks(pen);
    draw_lines(pen);
    draw_axes(pen);
    draw_legend(pen);
    for (int line = 0; line < text.count; line++)
        wolfe_svg_text(pen->sink, (svg_point){x->start, notes_start + (line + 1) * NOTE_STEP},
                       (svg_style){"note", "start", .size = 12}, text.lines[line]);
    wolfe_svg_end(pen->sink);
}

wolfe_status wolfe_plot_draw(const scene *plot, output *sink) {
    arena memory = {0};
    contour *set = NEW(&memory, contour, 1);
    if (!set)
        return WOLFE_ERROR_MEMORY;
    set->x = &plot->axes[X];
    set->y = &plot->axes[Y];
    draw_page(&(painter){plot, sink, set});
    wolfe_arena_release(&memory);
    return WOLFE_OK;
}
