/* Every option of the program, and what each does. */
#include "option.h"

#include "axis.h"
#include "class_weights.h"
#include "deferred.h"
#include "plot.h"
#include "reading.h"
#include "settings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define TEXT(number) #number
#define TEXT_OF(macro) TEXT(macro)

static exit_code set_in_library(const option *self, const char *value, arguments *given) {
    if (wolfe_options_set(given->options, self->name, value) != WOLFE_OK)
        return FAIL(EXIT_USAGE, "%s", wolfe_last_error());
    if (integer_setting(given->options, WOLFE_OPTION_KERNEL) == WOLFE_CALLBACK)
        return FAIL(EXIT_USAGE, "a callback kernel is only for programs that call the library");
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

DEFINE_SWITCH(values)
DEFINE_SWITCH(scores)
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
DEFINE_TEXT(weights)
DEFINE_TEXT(fold_file)
DEFINE_TEXT(ranges)
DEFINE_TEXT(save_ranges)
DEFINE_TEXT(warm_start)
DEFINE_TEXT(plot)
DEFINE_TEXT(checkpoint)

/* Whether the text is a number from 0 up to, but not including, `limit`. */
static bool read_below(const char *text, double limit, double *number) {
    char *end = NULL;
    *number = strtod(text, &end);
    return *number >= 0 && *number < limit && end != text && *end == '\0';
}

static exit_code set_threshold(const option *self, const char *value, arguments *given) {
    given->threshold_given = true;
    if (!read_below(value, 0.5, &given->threshold))
        return FAIL(EXIT_USAGE, "%s must be at least 0 and below 0.5, not \"%s\"", self->name,
                    value);
    return EXIT_OK;
}

static exit_code set_checkpoint_seconds(const option *self, const char *value, arguments *given) {
    given->checkpoint_seconds_given = true;
    if (!read_below(value, INFINITY, &given->checkpoint_seconds))
        return FAIL(EXIT_USAGE, "%s must be finite and 0 or more, not \"%s\"", self->name, value);
    return EXIT_OK;
}

static const option OWN_OPTIONS[] = {
    {"class-weight", "LABEL=W,...|balanced", .flag = 'w', .group = GROUP_WEIGHTS,
     .apply = set_class_weights,
     .help = "weights for classes, by name; the short form is -wLABEL W"},
    {"weights", "FILE", .group = GROUP_WEIGHTS, .apply = set_weights,
     .help = "a weight for each row, one a line"},
    {"fold-file", "FILE", .group = GROUP_FOLDS, .apply = set_fold_file,
     .help = "each row's fold, one a line; -1 is never held out"},
    {"ranges", "FILE", .group = GROUP_WEIGHTS, .apply = set_ranges,
     .help = "scale by a range file of svm-scale"},
    {"save-ranges", "FILE", .group = GROUP_SAVE_RANGES, .apply = set_save_ranges,
     .help = "also write the scaling as a range file"},
    {"warm-start", "MODEL", .group = GROUP_WARM_START, .apply = set_warm_start,
     .help = "start from this model, which may also be the output"},
    {"checkpoint", "FILE", .group = GROUP_CHECKPOINT, .apply = set_checkpoint,
     .help = "keep the progress here, so that the same command can go on after a kill"},
    {"checkpoint-seconds", "NUMBER", .initial = TEXT_OF(DEFAULT_CHECKPOINT_SECONDS),
     .group = GROUP_CHECKPOINT, .apply = set_checkpoint_seconds,
     .help = "how often to write the checkpoint"},
    {"plot", "OUT.svg", .group = GROUP_SEARCH, .apply = set_plot,
     .help = "draw the scores as a heat map"},
    {"values", .group = GROUP_VALUES, .apply = set_values,
     .help = "follow each prediction with its decision values"},
    {"scores", .group = GROUP_SCORES, .apply = set_scores,
     .help = "follow each prediction with a score for each class"},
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
    {"features", "I[,J]", .group = GROUP_PLOT, .apply = defer_option,
     .help = "the features on the axes; by default, the first two that vary"},
    {"hold", "K=V,...", .group = GROUP_PLOT, .apply = defer_option,
     .help = "values for other features, in place of their means"},
    {"margins", "LABEL,LABEL", .group = GROUP_PLOT, .apply = defer_option,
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
    return reader_option_count() + wolfe_option_count() +
           (int)(sizeof OWN_OPTIONS / sizeof *OWN_OPTIONS);
}

static unsigned group_of(wolfe_option key) {
    switch (key) {
    case WOLFE_OPTION_COST:
    case WOLFE_OPTION_SLACK:
    case WOLFE_OPTION_NU:
    case WOLFE_OPTION_EPSILON:
    case WOLFE_OPTION_TOLERANCE:
        return GROUP_TRAINING | GROUP_OBJECTIVE;
    case WOLFE_OPTION_THREADS:
        return GROUP_COMPUTING;
    case WOLFE_OPTION_BALANCED:
        return GROUP_WEIGHTS;
    case WOLFE_OPTION_PROBABILITY:
        return GROUP_PROBABILITY;
    case WOLFE_OPTION_SEED:
    case WOLFE_OPTION_FOLDS:
        return GROUP_FOLDS;
    case WOLFE_OPTION_METRIC:
        return GROUP_SEARCH;
    default:
        return GROUP_TRAINING;
    }
}

static option library_option(wolfe_option key) {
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

option option_at(const command *taker, int index) {
    if (index < reader_option_count())
        return reader_option(index);
    index -= reader_option_count();
    if (index >= wolfe_option_count())
        return OWN_OPTIONS[index - wolfe_option_count()];
    option found = library_option((wolfe_option)(index + 1));
    const bool searches = taker && taker->option_groups & GROUP_SEARCH;
    if (found.key == WOLFE_OPTION_KERNEL)
        found.value = "linear|polynomial|rbf|sigmoid|precomputed";
    if (found.key == WOLFE_OPTION_FOLDS)
        found.flag = 'v';
    if (searches && found.key == WOLFE_OPTION_SCALE)
        found.initial = "auto";
    if (searches && is_axis(found.key)) {
        found.value = "X,FIRST:LAST,...";
        found.initial = "to suit the data";
        found.help = "the values to try";
        found.apply = set_axis;
    }
    return found;
}

bool is_on_or_off(const option *candidate) {
    return candidate->value && strcmp(candidate->value, "off|on") == 0;
}

bool takes_option(const command *taker, const option *candidate) {
    return candidate->group & (GROUP_GENERAL | (taker ? taker->option_groups : 0));
}

exit_code malformed(const option *self, const char *value) {
    return FAIL(EXIT_USAGE, "%s must be %s, not \"%s\"", self->name, self->value, value);
}
