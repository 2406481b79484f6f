/* Writing SVG: the page, text that stays text, and axes with round ticks. */
#include "io/svg.h"

#include "base/arithmetic.h"
#include "base/number.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"
#define MINUS_SIGN "\xE2\x88\x92"

void wolfe_svg_markup(output *sink, const char *markup) {
    wolfe_output_write(sink, markup, (int64_t)strlen(markup));
}

static void write_escaped(output *sink, const char *text) {
    while (*text) {
        const int length = wolfe_printable_length(text);
        if (length == 0)
            wolfe_svg_markup(sink, REPLACEMENT_CHARACTER);
        else if (strchr("<>&\"'", *text))
            wolfe_output_print(sink, "&#%d;", *text);
        else
            wolfe_output_write(sink, text, length);
        text += larger(length, 1);
    }
}

/* In font sizes. From U+3000 on, most characters are East Asian, and square. */
static double width_of(const char *text) {
    double width = 0;
    for (; *text; text += larger(wolfe_printable_length(text), 1))
        width += (unsigned char)*text >= 0xE3 ? 1 : SVG_CHARACTER_WIDTH;
    return width;
}

void wolfe_svg_begin(output *sink, double width, double height, const char *title) {
    wolfe_output_print(sink,
                       "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
                       "viewBox=\"0 0 %.0f %.0f\"",
                       width, height, width, height);
    wolfe_svg_markup(sink, " role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" "
                           "fill=\"" SVG_INK "\" stroke-linejoin=\"round\">\n<title>");
    write_escaped(sink, title);
    wolfe_svg_markup(sink, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
}

void wolfe_svg_end(output *sink) {
    wolfe_svg_markup(sink, "</svg>\n");
}

/* The suffix follows the text in the same element. */
static void write_text(output *sink, svg_point at, svg_style style, const char *text,
                       const char *suffix) {
    const double width = width_of(text) + width_of(suffix);
    if (style.room > 0 && width > 0)
        style.size = minimum(style.size, style.room / width);
    wolfe_output_print(sink, "<text class=\"%s\" x=\"%.1f\" y=\"%.1f\"", style.name, at.x, at.y);
    wolfe_output_print(sink, " text-anchor=\"%s\" font-size=\"%.3g\"", style.anchor, style.size);
    if (style.upwards)
        wolfe_output_print(sink, " transform=\"rotate(-90 %.1f %.1f)\"", at.x, at.y);
    wolfe_svg_markup(sink, ">");
    write_escaped(sink, text);
    write_escaped(sink, suffix);
    wolfe_svg_markup(sink, "</text>\n");
}

void wolfe_svg_text(output *sink, svg_point at, svg_style style, const char *text) {
    write_text(sink, at, style, text, "");
}

svg_number wolfe_svg_number(double value) {
    svg_number number;
    const char *end = NULL;
    wolfe_format_text(number.text, sizeof number.text, "%.15g", value);
    if (wolfe_parse_real(number.text, &end) != value)
        wolfe_format_text(number.text, sizeof number.text, "%.17g", value);
    return number;
}

/* Tick k is at origin + k step, for first <= k <= last. */
typedef struct ticks {
    double origin, step;
    int first, last;
} ticks;

/* The step is 1, 2 or 5 times a power of ten. */
static ticks choose_ticks(const svg_axis *axis) {
    const double least_pixels = 48, farthest_in_spans = 1000;
    const double span = axis->high - axis->low, middle = axis_value(axis, 0.5);
    const double least = span / fabs(axis->end - axis->start) * least_pixels;
    const double power = pow(10, floor(log10(least))), ratio = least / power;
    ticks chosen = {.step = power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10)};
    if (fabs(middle) > farthest_in_spans * span) {
        const double unit = pow(10, ceil(log10(span)) + 1);
        chosen.origin = round(middle / unit) * unit;
    }
    chosen.first = (int)ceil((axis->low - chosen.origin) / chosen.step);
    chosen.last = (int)floor((axis->high - chosen.origin) / chosen.step);
    return chosen;
}

/* `edge` is the frame's bottom for the x axis, and its left side for the y axis. */
static void write_axis(output *sink, const svg_axis *axis, double edge, bool vertical) {
    if (!axis->name)
        return;
    const ticks marks = choose_ticks(axis);
    const svg_axis shifted = {axis->low - marks.origin, axis->high - marks.origin, axis->start,
                              axis->end, NULL};
    const double font_size = 12, tick_room = 48;
    double widest = 0;
    char text[48];
    wolfe_output_print(sink, "<g class=\"%c-axis\">\n", vertical ? 'y' : 'x');
    for (int k = marks.first; k <= marks.last; k++) {
        const double pixel = pixel_of_value(&shifted, k * marks.step);
        const svg_point at = vertical ? (svg_point){edge, pixel} : (svg_point){pixel, edge};
        wolfe_output_print(sink, "<path d=\"M%.1f %.1f%s\" stroke=\"" SVG_FAINT_INK "\"/>", at.x,
                           at.y, vertical ? "h-5" : "v5");
        wolfe_format_text(text, sizeof text, "%.6g", k * marks.step);
        wolfe_svg_text(
            sink, vertical ? (svg_point){at.x - 8, at.y + 4} : (svg_point){at.x, at.y + 19},
            (svg_style){"tick", vertical ? "end" : "middle", font_size, .room = tick_room}, text);
        widest = maximum(widest, SVG_CHARACTER_WIDTH * font_size * (double)strlen(text));
    }
    *text = '\0';
    if (marks.origin != 0)
        wolfe_format_text(text, sizeof text, " %s %.15g", marks.origin > 0 ? MINUS_SIGN : "+",
                          fabs(marks.origin));
    const double middle = axis_pixel(axis, 0.5), left = edge - 20 - minimum(widest, tick_room);
    write_text(sink, vertical ? (svg_point){left, middle} : (svg_point){middle, edge + 41},
               (svg_style){"name", "middle", 14, fabs(axis->end - axis->start), vertical},
               axis->name, text);
    wolfe_svg_markup(sink, "</g>\n");
}

void wolfe_svg_axes(output *sink, const svg_axis *x, const svg_axis *y) {
    wolfe_output_print(sink,
                       "<rect class=\"frame\" x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" "
                       "fill=\"none\" stroke=\"" SVG_FAINT_INK "\"/>\n",
                       x->start, y->end, x->end - x->start, y->start - y->end);
    write_axis(sink, x, y->start, false);
    write_axis(sink, y, x->start, true);
}
