/* The notes under a plot: what is held, and what is left out. */
#include "base/number.h"
#include "io/plot_scene.h"

#include <inttypes.h>
#include <string.h>

/* Of the given values, and of the means. */
enum { MOST_LISTED = 8 };

static void begin_note(notes *text) {
    if (text->count < MOST_NOTE_LINES)
        text->lines[text->count++][0] = '\0';
}

/* Adds a phrase to the note, on a new line if need be. */
__attribute__((format(printf, 2, 3))) static void add(notes *text, const char *format, ...) {
    char phrase[NOTE_LINE_LENGTH];
    va_list arguments;
    va_start(arguments, format);
    wolfe_format_list(phrase, sizeof phrase, format, arguments);
    va_end(arguments);
    if (strlen(text->lines[text->count - 1]) + 1 + strlen(phrase) > NOTE_LINE_LENGTH)
        begin_note(text);
    char *line = text->lines[text->count - 1];
    const size_t used = strlen(line);
    wolfe_format_text(line + used, sizeof *text->lines - used, "%s%s", used ? " " : "", phrase);
}

static void list_held(const scene *plot, bool means, notes *text) {
    const held_feature *held = plot->held.items;
    const int64_t given = plot->view->held.count;
    const int64_t count = means ? plot->held.count - given : given;
    if (count == 0)
        return;
    begin_note(text);
    add(text, !means ? "Held:" : count == 1 ? "Held at its mean:" : "Held at their means:");
    for (int64_t k = 0, listed = 0; listed < smaller(count, MOST_LISTED); k++) {
        if ((held[k].digits > 0) != means)
            continue;
        svg_number value = wolfe_svg_number(held[k].value);
        if (means)
            wolfe_format_text(value.text, sizeof value.text, "%.*g", held[k].digits, held[k].value);
        listed++;
        add(text, "%s = %s%c", wolfe_plot_feature_name(plot, held[k].index).text, value.text,
            listed < count ? ',' : '.');
    }
    if (count > MOST_LISTED)
        add(text, "and %" PRId64 " more.", count - MOST_LISTED);
}

/* Whether a feature is off the axes, and so 0 in the plane, without being stored in any row. */
static bool has_unstored_features(const scene *plot) {
    const int64_t columns = larger(plot->problem->matrix.columns, plot->model->support.columns);
    return columns > plot->held.count + 1 + has_y_feature(plot);
}

void wolfe_plot_notes(const scene *plot, notes *text) {
    const int64_t rows = plot->problem->matrix.rows;
    text->count = 0;
    if (is_one_class(plot)) {
        begin_note(text);
        add(text, "The shaded region, where f > 0, is inside.");
    }
    list_held(plot, false, text);
    list_held(plot, true, text);
    if (has_unstored_features(plot)) {
        begin_note(text);
        add(text, "Features that are 0 in every row are held at 0.");
    }
    if (plot->held.count > 0) {
        begin_note(text);
        add(text, "Rows are projected onto this slice, so one may seem to be on the wrong side.");
    }
    if (plot->mark_count < rows) {
        begin_note(text);
        add(text, "A sample is shown: %" PRId64 " of the %" PRId64 " rows.", plot->mark_count,
            rows);
    }
    if (plot->ring_count < ringable_count(plot)) {
        begin_note(text);
        add(text, "The rows shown hold %" PRId64 " of the %" PRId64 " support vectors.",
            plot->ring_count, ringable_count(plot));
    }
    if (plot->model->class_count > MOST_REGIONS) {
        begin_note(text);
        add(text, "Regions are not drawn for more than %d classes.", MOST_REGIONS);
    }
}
