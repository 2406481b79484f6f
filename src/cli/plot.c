/* wolfe plot: a picture of a data file and a model. */
#include "plot.h"

#include "interrupt.h"
#include "number.h"
#include "paths.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { DATA, MODEL, OUTPUT };

/* As take_real. */
static bool take_index(const char **cursor, int64_t *index) {
    if (!isdigit((unsigned char)**cursor))
        return false;
    char *end = NULL;
    errno = 0;
    *index = strtoll(*cursor, &end, 10);
    *cursor = end;
    return errno == 0;
}

static exit_code accepted(const option *self, wolfe_status status) {
    return status == WOLFE_OK ? EXIT_OK
                              : FAIL(EXIT_USAGE, "--%s: %s", self->name, wolfe_last_error());
}

exit_code set_features(const option *self, const char *value, arguments *given) {
    const char *cursor = value;
    int64_t x = 0, y = WOLFE_NO_FEATURE;
    if (!take_index(&cursor, &x) || (take(&cursor, ',') && !take_index(&cursor, &y)) || *cursor)
        return malformed(self, value);
    return accepted(self, wolfe_view_set_features(given->view, x, y));
}

exit_code set_held(const option *self, const char *value, arguments *given) {
    const char *cursor = value;
    do {
        int64_t feature = 0;
        double held = 0;
        if (!take_index(&cursor, &feature) || !take(&cursor, '=') || !take_real(&cursor, &held))
            return malformed(self, value);
        TRY(accepted(self, wolfe_view_hold(given->view, feature, held)));
    } while (take(&cursor, ','));
    return *cursor ? malformed(self, value) : EXIT_OK;
}

exit_code set_plotted_pair(const option *self, const char *value, arguments *given) {
    const char *cursor = value;
    double label = 0, other = 0;
    if (!take_real(&cursor, &label) || !take(&cursor, ',') || !take_real(&cursor, &other) ||
        *cursor)
        return malformed(self, value);
    return accepted(self, wolfe_view_set_pair(given->view, label, other));
}

exit_code set_view_text(const option *self, const char *value, arguments *given) {
    const wolfe_view_text which = strcmp(self->name, "x-name") == 0   ? WOLFE_VIEW_X_NAME
                                  : strcmp(self->name, "y-name") == 0 ? WOLFE_VIEW_Y_NAME
                                                                      : WOLFE_VIEW_TITLE;
    return accepted(self, wolfe_view_set_text(given->view, which, value));
}

static exit_code plot(const arguments *given, wolfe_model **model, wolfe_problem **problem) {
    TRY(check_output(given, OUTPUT));
    TRY_LIBRARY(wolfe_model_load(given->operands[MODEL], model));
    TRY_LIBRARY(wolfe_problem_read(given->operands[DATA], problem));
    defer_interrupts();
    TRY_LIBRARY(wolfe_plot(*model, *problem, given->view, given->options, given->operands[OUTPUT]));
    return EXIT_OK;
}

static exit_code run(const arguments *given) {
    wolfe_model *model = NULL;
    wolfe_problem *problem = NULL;
    const exit_code code = plot(given, &model, &problem);
    wolfe_problem_free(problem);
    wolfe_model_free(model);
    return code;
}

const command PLOT_COMMAND = {
    .name = "plot",
    .operands = "DATA MODEL OUT.svg",
    .least_operands = 3,
    .most_operands = 3,
    .option_groups = GROUP_COMPUTING | GROUP_PLOT,
    .summary = "draw the rows, the boundary and the margins as SVG",
    .details =
        "Draws the rows of DATA over MODEL's regions, boundary and margins, and rings those that\n"
        "are support vectors. It shows the plane of two features, with the others held at their\n"
        "means or at given values. Features are named by their indices in DATA.",
    .example = "wolfe plot --features 3,4 --hold 1=6 train.txt my.model plot.svg",
    .run = run,
};
