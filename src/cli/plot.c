/* wolfe plot: a picture of a data file and a model. */
#include "plot.h"

#include "deferred.h"
#include "interrupt.h"
#include "names.h"
#include "paths.h"
#include "reading.h"

#include <string.h>

enum { DATA, MODEL, OUTPUT };

static exit_code accepted(const option *self, wolfe_status status) {
    return status == WOLFE_OK ? EXIT_OK
                              : FAIL(EXIT_USAGE, "--%s: %s", self->name, wolfe_last_error());
}

static exit_code not_understood(const deferred_option *kept, const wolfe_schema *schema,
                                const char *names) {
    if (!schema)
        return malformed(&kept->option, kept->value);
    return FAIL(EXIT_USAGE, "%s must be %s, with %s, not \"%s\"", kept->option.name,
                kept->option.value, names, kept->value);
}

static const char FEATURE_NAMES[] = "the model's numeric columns or COLUMN=CATEGORY";

static span between(const char *start, const char *end) {
    return (span){(int)(end - start), start};
}

/* A name may hold commas, so each comma is tried as the one between the two. */
static exit_code set_features(const deferred_option *kept, const wolfe_schema *schema,
                              wolfe_view *view) {
    const char *text = kept->value, *end = text + strlen(text);
    int64_t x = 0, y = 0;
    if (find_feature(schema, between(text, end), &x))
        return accepted(&kept->option, wolfe_view_set_features(view, x, WOLFE_NO_FEATURE));
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ','))
        if (find_feature(schema, between(text, comma), &x) &&
            find_feature(schema, between(comma + 1, end), &y))
            return accepted(&kept->option, wolfe_view_set_features(view, x, y));
    return not_understood(kept, schema, FEATURE_NAMES);
}

static exit_code set_pair(const deferred_option *kept, const wolfe_schema *schema,
                          wolfe_view *view) {
    const char *text = kept->value, *end = text + strlen(text);
    double label = 0, other = 0;
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ','))
        if (find_label(schema, between(text, comma), &label) &&
            find_label(schema, between(comma + 1, end), &other))
            return accepted(&kept->option, wolfe_view_set_pair(view, label, other));
    return not_understood(kept, schema, "the model's classes");
}

static exit_code set_held(const deferred_option *kept, const wolfe_schema *schema,
                          wolfe_view *view) {
    const char *cursor = kept->value;
    do {
        span name;
        int64_t feature = 0;
        double held = 0;
        if (!take_assignment(&cursor, &name, &held) || !find_feature(schema, name, &feature))
            return not_understood(kept, schema, FEATURE_NAMES);
        TRY(accepted(&kept->option, wolfe_view_hold(view, feature, held)));
    } while (take(&cursor, ','));
    return EXIT_OK;
}

/* The options that may use the model's names. */
static exit_code complete_view(const wolfe_schema *schema, wolfe_view *view) {
    for (int index = 0; deferred_at(index); index++) {
        const deferred_option *kept = deferred_at(index);
        if (strcmp(kept->option.name, "features") == 0)
            TRY(set_features(kept, schema, view));
        if (strcmp(kept->option.name, "margins") == 0)
            TRY(set_pair(kept, schema, view));
        if (strcmp(kept->option.name, "hold") == 0)
            TRY(set_held(kept, schema, view));
    }
    return EXIT_OK;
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
    TRY(complete_view(wolfe_model_schema(*model), given->view));
    TRY(read_data(given, given->operands[DATA], *model, NULL, problem));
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
    .option_groups = GROUP_DATA | GROUP_COMPUTING | GROUP_PLOT,
    .summary = "draw the rows, the boundary and the margins as SVG",
    .details =
        "Draws the rows of DATA over MODEL's regions, boundary and margins, and rings those that\n"
        "are support vectors. It shows the plane of two features, with the others held at their\n"
        "means or at given values. Features go by their columns' names, or by their indices.",
    .example = "wolfe plot --features 3,4 --hold 1=6 train.txt my.model plot.svg",
    .run = run,
};
