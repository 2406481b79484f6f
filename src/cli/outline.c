/* What --help and the man page both say, apart from the tables of commands and options. */
#include "outline.h"

#include <stddef.h>

const char INTRODUCTION[] =
    "Trains and applies support vector machines. Results go to standard output, and everything "
    "else to standard error. Options may stand anywhere before a \"--\".";

const exit_meaning EXIT_MEANINGS[] = {
    {EXIT_OK, "success"},
    {EXIT_ERROR, "an error in a file, in the data or from the system"},
    {EXIT_USAGE, "an error on the command line"},
    {EXIT_NOT_CONVERGED, "training stopped short of its tolerance; the result is usable"},
    {EXIT_NOT_CERTIFIED, "the certificate failed"},
    {EXIT_NOT_SEPARABLE, "a hard margin was asked for, and the data is not separable"},
    {EXIT_INTERRUPTED, "interrupted by Ctrl-C"},
    {EXIT_OK, NULL}};

typedef enum section {
    DATA,
    MODEL,
    WEIGHTS,
    FOLDS,
    JUDGING,
    PLOT,
    SOLVER,
    OUTPUT,
    GENERAL
} section;

static const char *const HEADINGS[] = {[DATA] = "Data",
                                       [MODEL] = "Model",
                                       [WEIGHTS] = "Weights and ranges",
                                       [FOLDS] = "Cross-validation",
                                       [JUDGING] = "What to judge",
                                       [PLOT] = "Plot",
                                       [SOLVER] = "Computation",
                                       [OUTPUT] = "Output",
                                       [GENERAL] = "General"};

static section section_of(const option *shown) {
    switch (shown->key) {
    case WOLFE_OPTION_TOLERANCE:
    case WOLFE_OPTION_CACHE_MB:
    case WOLFE_OPTION_SHRINKING:
    case WOLFE_OPTION_MAX_ITERATIONS:
    case WOLFE_OPTION_TIME_LIMIT:
        return SOLVER;
    default:
        break;
    }
    static const unsigned GROUPS[] = {
        [MODEL] = GROUP_TRAINING,
        [WEIGHTS] = GROUP_WEIGHTS,
        [FOLDS] = GROUP_FOLDS | GROUP_SEARCH,
        [JUDGING] = GROUP_ALPHAS | GROUP_HYPERPLANE,
        [PLOT] = GROUP_PLOT,
        [SOLVER] = GROUP_COMPUTING | GROUP_WARM_START | GROUP_CHECKPOINT,
        [OUTPUT] = GROUP_PROBABILITY | GROUP_SCORES | GROUP_VALUES | GROUP_MODEL_FORMAT |
                   GROUP_SAVE_RANGES | GROUP_REPORT,
        [GENERAL] = GROUP_GENERAL};
    for (section candidate = DATA; candidate <= GENERAL; candidate++)
        if (shown->group & GROUPS[candidate])
            return candidate;
    return DATA;
}

void list_options(const command *taker, void (*show_heading)(const char *heading),
                  void (*show_option)(const option *shown)) {
    for (section current = DATA; current <= GENERAL; current++) {
        int count = 0;
        for (int index = 0; index < option_count(); index++) {
            const option next = option_at(taker, index);
            if (!next.help || !takes_option(taker, &next) || section_of(&next) != current)
                continue;
            if (count++ == 0)
                show_heading(HEADINGS[current]);
            show_option(&next);
        }
    }
}
