/* What surrounds a call that trains: its shard, its resources, its watch and its checkpoint. */
#ifndef WOLFE_API_CONTEXT_H
#define WOLFE_API_CONTEXT_H

#include "data/problem.h"
#include "io/checkpoint.h"
#include "train/crew.h"

typedef enum run_kind { RUN_TRAINING, RUN_VALIDATION, RUN_SEARCH, RUN_HINT } run_kind;

/* Starts as {.ranks = ...}, and is not moved. */
typedef struct run_context {
    team *ranks;
    arena memory;
    wolfe_problem problem;
    wolfe_options options;
    monitor watch;
    ledger book;
    checkpoint file;
    crew workers;
} run_context;

/* Checks the problem. NULL options mean the defaults. It must be closed even if this fails. */
wolfe_status wolfe_context_open(run_context *run, run_kind kind, const wolfe_problem *problem,
                                const wolfe_options *options);

/* Saves the checkpoint, and turns this rank's status into that of the call on all. */
wolfe_status wolfe_context_close(run_context *run, wolfe_status status);

#endif
