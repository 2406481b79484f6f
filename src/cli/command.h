/* What a command is, and what it is given. Each has its own file and a line in main.c's table. */
#ifndef WOLFE_CLI_COMMAND_H
#define WOLFE_CLI_COMMAND_H

#include "messages.h"

#include <stdbool.h>
#include <wolfe/svm.h>

enum { MAX_OPERANDS = 3 };

#define DEFAULT_THRESHOLD 1e-5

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
    GROUP_PLOT = 1 << 8
} option_group;

typedef struct arguments {
    const struct command *command;
    const char *operands[MAX_OPERANDS]; /* NULL where an optional one is absent */
    wolfe_options *options;
    wolfe_view *view;
    uint64_t keys_given; /* a bit for each wolfe_option on the command line */
    wolfe_format format;
    const char *alphas, *save, *hyperplane;
    double threshold;
    bool threshold_given;
    bool json, quiet, help, version;
} arguments;

static inline bool was_given(const arguments *given, wolfe_option key) {
    return given->keys_given >> key & 1;
}

typedef struct command {
    const char *name;
    const char *operands; /* as the usage line shows them */
    int least_operands, most_operands;
    unsigned option_groups;
    const char *summary, *details, *example;
    exit_code (*run)(const arguments *given);
} command;

extern const command TRAIN_COMMAND, PREDICT_COMMAND, CHECK_COMMAND, INSPECT_COMMAND, QP_COMMAND,
    PLOT_COMMAND;

#endif
