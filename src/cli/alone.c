/* wolfe: every command, in one process. */
#include "cluster.h"
#include "commands.h"

const char PROGRAM_NAME[] = "wolfe", PROGRAM_LAUNCH[] = "wolfe";

const command *const COMMANDS[] = {
    &TRAIN_COMMAND,   &PREDICT_COMMAND, &VALIDATE_COMMAND, &TUNE_COMMAND,    &CHECK_COMMAND,
    &INSPECT_COMMAND, &QP_COMMAND,      &PLOT_COMMAND,     &CONVERT_COMMAND, NULL};

void join_cluster(void) {}

exit_code leave_cluster(exit_code code) {
    return code;
}

bool leads(void) {
    return true;
}

void hold_complaint(const char *message) {
    (void)message;
}

exit_code check_shared_input(const char *path) {
    (void)path;
    return EXIT_OK;
}

int64_t file_rows(const wolfe_problem *own) {
    return row_count(own);
}

int64_t file_row(const wolfe_problem *own, int64_t row) {
    (void)own;
    return row;
}

wolfe_status cluster_read(wolfe_reader *reader, wolfe_problem **own) {
    return wolfe_reader_next(reader, 0, own);
}

wolfe_status cluster_train(const wolfe_problem *own, const wolfe_options *options,
                           wolfe_witness **witness, wolfe_model **model) {
    return wolfe_train_or_witness(own, options, witness, model);
}

wolfe_status cluster_hint(const wolfe_problem *own, const wolfe_options *options,
                          const char **hint) {
    return wolfe_training_hint(own, options, hint);
}

wolfe_status cluster_validate(const wolfe_problem *own, const wolfe_options *options,
                              wolfe_validation **validation) {
    return wolfe_cross_validate(own, options, validation);
}

wolfe_status cluster_search(const wolfe_problem *own, const wolfe_options *options,
                            wolfe_search **search) {
    return wolfe_search_grid(own, options, search);
}
