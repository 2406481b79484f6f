/* What a command is, and what it is given. Each has its own file and a place in alone.c. */
#ifndef WOLFE_CLI_COMMAND_H
#define WOLFE_CLI_COMMAND_H

#include "messages.h"

#include <stdbool.h>
#include <wolfe/svm.h>

enum { MAX_OPERANDS = 3 };

#define DEFAULT_THRESHOLD 1e-5
#define DEFAULT_CHECKPOINT_SECONDS 60

/* A command takes whole groups of options. */
typedef enum option_group {
    GROUP_GENERAL = 1 << 0, /* taken by every command */
    GROUP_TRAINING = 1 << 1,
    GROUP_COMPUTING = 1 << 2, /* what training and prediction share */
    GROUP_MODEL_FORMAT = 1 << 3,
    GROUP_REPORT = 1 << 4,
    GROUP_OBJECTIVE = 1 << 5, /* the training options that a model is judged by */
    GROUP_ALPHAS = 1 << 6,
    GROUP_HYPERPLANE = 1 << 7,
    GROUP_PLOT = 1 << 8,
    GROUP_WEIGHTS = 1 << 9, /* and --ranges: for commands that read data by load_problem */
    GROUP_PROBABILITY = 1 << 10,
    GROUP_FOLDS = 1 << 11,
    GROUP_SAVE_RANGES = 1 << 12,
    GROUP_WARM_START = 1 << 13,
    GROUP_SEARCH = 1 << 14,
    GROUP_SCORES = 1 << 15,
    GROUP_VALUES = 1 << 16,
    GROUP_DATA = 1 << 17,   /* how any DATA is read */
    GROUP_SCHEMA = 1 << 18, /* how a training table's columns become features */
    GROUP_CHECKPOINT = 1 << 19,

    /* Those of every command that reads DATA with no model. */
    GROUPS_OF_TRAINING_DATA = GROUP_DATA | GROUP_SCHEMA | GROUP_WEIGHTS,

    /* Those of every command that runs the solver. */
    GROUPS_OF_FITTING = GROUP_TRAINING | GROUP_COMPUTING | GROUPS_OF_TRAINING_DATA |
                        GROUP_PROBABILITY | GROUP_FOLDS | GROUP_CHECKPOINT | GROUP_REPORT
} option_group;

typedef struct arguments {
    const struct command *command;
    const char *operands[MAX_OPERANDS]; /* NULL where an optional one is absent */
    wolfe_options *options;
    wolfe_view *view;
    uint64_t keys_given; /* a bit for each wolfe_option on the command line */
    wolfe_format format;
    const char *alphas, *save, *hyperplane;
    const char *weights, *fold_file, *ranges, *save_ranges, *warm_start, *plot, *checkpoint;
    double threshold, checkpoint_seconds;
    bool threshold_given, checkpoint_seconds_given;
    bool values, scores, json, quiet, help, version;
} arguments;

static inline bool was_given(const arguments *given, wolfe_option key) {
    return given->keys_given >> key & 1;
}

static inline int64_t row_count(const wolfe_problem *problem) {
    return wolfe_matrix_rows(wolfe_problem_matrix(problem));
}

typedef struct command {
    const char *name;
    const char *operands; /* as the usage line shows them */
    int least_operands, most_operands;
    unsigned option_groups;
    const char *summary, *details, *example;
    exit_code (*run)(const arguments *given);
} command;

extern const command TRAIN_COMMAND, PREDICT_COMMAND, VALIDATE_COMMAND, TUNE_COMMAND, CHECK_COMMAND,
    INSPECT_COMMAND, QP_COMMAND, PLOT_COMMAND, CONVERT_COMMAND;

#endif
