/* Every option of the program, and what each does. */
#include "option.h"

#include "plot.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define TEXT(number) #number
#define TEXT_OF(macro) TEXT(macro)

static exit_code set_in_library(const option *self, const char *value, arguments *given) {
    if (wolfe_options_set(given->options, self->name, value) != WOLFE_OK)
        return FAIL(EXIT_USAGE, "%s", wolfe_last_error());
    given->keys_given |= UINT64_C(1) << self->key;
    return EXIT_OK;
}

static exit_code set_format(const option *self, const char *value, arguments *given) {
    if (strcmp(value, "native") == 0)
        given->format = WOLFE_FORMAT_NATIVE;
    else if (strcmp(value, "libsvm") == 0)
        given->format = WOLFE_FORMAT_LIBSVM;
    else
        return FAIL(EXIT_USAGE, "format must be one of %s, not \"%s\"", self->value, value);
    return EXIT_OK;
}

/* Defines set_FIELD, for an option that takes no value. */
#define DEFINE_SWITCH(field)                                                                       \
    static exit_code set_##field(const option *self, const char *value, arguments *given) {        \
        (void)self, (void)value;                                                                   \
        given->field = true;                                                                       \
        return EXIT_OK;                                                                            \
    }

DEFINE_SWITCH(json)
DEFINE_SWITCH(quiet)
DEFINE_SWITCH(help)
DEFINE_SWITCH(version)

/* Defines set_FIELD, for an option whose value the command reads. */
#define DEFINE_TEXT(field)                                                                         \
    static exit_code set_##field(const option *self, const char *value, arguments *given) {        \
        (void)self;                                                                                \
        given->field = value;                                                                      \
        return EXIT_OK;                                                                            \
    }

DEFINE_TEXT(alphas)
DEFINE_TEXT(save)
DEFINE_TEXT(hyperplane)

static exit_code set_threshold(const option *self, const char *value, arguments *given) {
    char *end = NULL;
    given->threshold = strtod(value, &end);
    given->threshold_given = true;
    if (!(given->threshold >= 0 && given->threshold < 0.5) || end == value || *end != '\0')
        return FAIL(EXIT_USAGE, "%s must be at least 0 and below 0.5, not \"%s\"", self->name,
                    value);
    return EXIT_OK;
}

static exit_code refuse(const option *self, const char *value, arguments *given) {
    (void)value, (void)given;
    return FAIL(EXIT_USAGE, "-%c (%s) is not supported", self->flag, self->name);
}

static const option OWN_OPTIONS[] = {
    {"class-weight", "WEIGHT", .flag = 'w', .group = GROUP_TRAINING, .apply = refuse},
    {"cross-validation", "FOLDS", .flag = 'v', .group = GROUP_TRAINING, .apply = refuse},
    {"alphas", "FILE", .group = GROUP_ALPHAS, .apply = set_alphas,
     .help = "one alpha for each row: one a line, or a Matrix Market array"},
    {"threshold", "NUMBER", .initial = TEXT_OF(DEFAULT_THRESHOLD), .group = GROUP_ALPHAS,
     .apply = set_threshold,
     .help = "how near 0 or C counts as there, as a share of the largest alpha"},
    {"save", "MODEL", .group = GROUP_ALPHAS, .apply = set_save,
     .help = "save the model that the alphas define, if it passes"},
    {"hyperplane", "W1,W2,...;B", .group = GROUP_HYPERPLANE, .apply = set_hyperplane,
     .help = "a plane w.x + b to judge in place of a model"},
    {"format", "native|libsvm", .initial = "native", .group = GROUP_MODEL_FORMAT,
     .apply = set_format, .help = "the format of the model file"},
    {"features", "I[,J]", .group = GROUP_PLOT, .apply = set_features,
     .help = "the features on the axes; by default, the first two that vary"},
    {"hold", "K=V,...", .group = GROUP_PLOT, .apply = set_held,
     .help = "values for other features, in place of their means"},
    {"margins", "LABEL,LABEL", .group = GROUP_PLOT, .apply = set_plotted_pair,
     .help = "of many classes, the pair whose margins are drawn"},
    {"title", "TEXT", .group = GROUP_PLOT, .apply = set_view_text, .help = "the plot's title"},
    {"x-name", "TEXT", .group = GROUP_PLOT, .apply = set_view_text, .help = "the x axis's name"},
    {"y-name", "TEXT", .group = GROUP_PLOT, .apply = set_view_text, .help = "the y axis's name"},
    {"json", .group = GROUP_REPORT, .apply = set_json,
     .help = "print the report as one JSON object"},
    {"quiet", .flag = 'q', .group = GROUP_REPORT, .apply = set_quiet,
     .help = "print no report, unless --json asks for it"},
    {"help", .group = GROUP_GENERAL, .apply = set_help, .help = "print this help"},
    {"version", .group = GROUP_GENERAL, .apply = set_version,
     .help = "print the version, the instruction set and the BLAS in use"},
};

int option_count(void) {
    return wolfe_option_count() + (int)(sizeof OWN_OPTIONS / sizeof *OWN_OPTIONS);
}

static unsigned group_of(wolfe_option key) {
    if (key == WOLFE_OPTION_COST || key == WOLFE_OPTION_SLACK || key == WOLFE_OPTION_TOLERANCE)
        return GROUP_TRAINING | GROUP_OBJECTIVE;
    return key == WOLFE_OPTION_THREADS ? GROUP_COMPUTING : GROUP_TRAINING;
}

option option_at(int index) {
    if (index >= wolfe_option_count())
        return OWN_OPTIONS[index - wolfe_option_count()];
    const wolfe_option key = (wolfe_option)(index + 1);
    const char *choices = wolfe_option_choices(key);
    return (option){.name = wolfe_option_name(key),
                    .value = choices ? choices : "NUMBER",
                    .initial = wolfe_option_default(key),
                    .help = wolfe_option_help(key),
                    .apply = set_in_library,
                    .group = group_of(key),
                    .key = key,
                    .flag = wolfe_option_flag(key)};
}

bool takes_option(const command *taker, const option *candidate) {
    return candidate->group & (GROUP_GENERAL | (taker ? taker->option_groups : 0));
}
