/* Writing SVG: the page, text that stays text, and axes with round ticks. Lengths are in pixels,
 * from the top left corner. */
#ifndef WOLFE_IO_SVG_H
#define WOLFE_IO_SVG_H

#include "io/output.h"

#define SVG_INK "#222"
#define SVG_FAINT_INK "#555"

/* Wide enough for a character of any common sans-serif font, on average, in font sizes. */
#define SVG_CHARACTER_WIDTH 0.6

typedef struct svg_point {
    double x, y;
} svg_point;

/* Opens a white page. The title is for screen readers and tooltips, and is not drawn. */
void wolfe_svg_begin(output *sink, double width, double height, const char *title);
void wolfe_svg_end(output *sink);

/* Markup of any length, as it is. */
void wolfe_svg_markup(output *sink, const char *markup);

typedef struct svg_style {
    const char *name;   /* the element's class */
    const char *anchor; /* "start", "middle" or "end" */
    double size;
    double room;  /* a text that would be longer is set smaller; 0 means no limit */
    bool upwards; /* reads from the bottom of the page to the top */
} svg_style;

/* Takes any bytes. Control characters, and whatever is not UTF-8, become U+FFFD. */
void wolfe_svg_text(output *sink, svg_point at, svg_style style, const char *text);

typedef struct svg_number {
    char text[32];
} svg_number;

/* Text that reads back as the same number: 15 digits if they do, or else 17. */
svg_number wolfe_svg_number(double value);

/* Values from `low` to `high`, a finite and normal distance above, drawn from `start` to `end`. */
typedef struct svg_axis {
    double low, high;
    double start, end;
    const char *name; /* NULL for an axis with no name and no ticks */
} svg_axis;

static inline double axis_pixel(const svg_axis *axis, double share) {
    return axis->start + share * (axis->end - axis->start);
}

static inline double axis_value(const svg_axis *axis, double share) {
    return axis->low + share * (axis->high - axis->low);
}

static inline double pixel_of_value(const svg_axis *axis, double value) {
    return axis_pixel(axis, (value - axis->low) / (axis->high - axis->low));
}

/* The room that axes need to the left of their frame, and below it. */
enum { SVG_AXIS_WIDTH = 84, SVG_AXIS_HEIGHT = 52 };

/* The frame, ticks and names. A narrow range far from 0 has ticks counted from a round number,
 * which the axis's name then shows. */
void wolfe_svg_axes(output *sink, const svg_axis *x, const svg_axis *y);

#endif
