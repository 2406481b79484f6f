/* Where the commands run: alone.c for wolfe, and ranks.c for wolfe-mpi. There every rank runs the
 * command on its own rows, and the first writes the files and the reports. */
#ifndef WOLFE_CLI_CLUSTER_H
#define WOLFE_CLI_CLUSTER_H

#include "command.h"

/* The program, and how the help says to start it. */
extern const char PROGRAM_NAME[], PROGRAM_LAUNCH[];

void join_cluster(void);

/* Gives the exit code of all. A rank that has failed may come here from anywhere. */
exit_code leave_cluster(exit_code code);

bool leads(void);

/* On a rank that does not lead: keeps its first complaint, for the leader to print. */
void hold_complaint(const char *message);

/* Fails unless every rank can read all of this input. */
exit_code check_shared_input(const char *path);

/* The rows of a problem's file, and the number there of one of this rank's. */
int64_t file_rows(const wolfe_problem *own);
int64_t file_row(const wolfe_problem *own, int64_t row);

/* The library's calls, made by all ranks. Only the leader gets the model. */
wolfe_status cluster_read(wolfe_reader *reader, wolfe_problem **own);
wolfe_status cluster_train(const wolfe_problem *own, const wolfe_options *options,
                           wolfe_witness **witness, wolfe_model **model);
wolfe_status cluster_hint(const wolfe_problem *own, const wolfe_options *options,
                          const char **hint);
wolfe_status cluster_validate(const wolfe_problem *own, const wolfe_options *options,
                              wolfe_validation **validation);
wolfe_status cluster_search(const wolfe_problem *own, const wolfe_options *options,
                            wolfe_search **search);

#endif
