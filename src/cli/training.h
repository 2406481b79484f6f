/* Training a model, saving it and reporting on it, as train and tune both do. */
#ifndef WOLFE_CLI_TRAINING_H
#define WOLFE_CLI_TRAINING_H

#include "command.h"
#include "json.h"

/* The operands of both commands. */
enum { DATA, MODEL };

/* Starts as {0}. */
typedef struct training {
    wolfe_problem *problem;
    wolfe_model *start, *model;
    wolfe_witness *witness;
    wolfe_status status;
    double seconds;
    const char *hint;
    char shortfall[1024]; /* why it did not converge */
} training;

/* Reads the inputs, and refuses a model that could not be saved as asked. */
exit_code prepare_training(const arguments *given, training *job);

/* Only the leader gets the model, and so can report on it. */
exit_code train_and_save(const arguments *given, training *job);

/* As members of the open object or, if `json` is NULL, as text. */
void report_training(json_writer *json, const arguments *given, const training *job);

/* Fails if the saved model did not converge. */
exit_code training_outcome(const training *job);

void release_training(training *job);

#endif
