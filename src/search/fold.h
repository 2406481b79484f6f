/* Training without one fold, and predicting it. */
#ifndef WOLFE_SEARCH_FOLD_H
#define WOLFE_SEARCH_FOLD_H

#include "search/metrics.h"
#include "train/machines.h"

typedef struct fold_plan {
    truth known;         /* of all the rows */
    truth own;           /* of this rank's shard; otherwise the same */
    wolfe_problem whole; /* gathered from shards; it has features only while jobs are dealt */
    int64_t count;       /* the folds that have rows */
    int32_t *numbers;    /* of those folds */
    int32_t *fold_of;    /* by row; -1 if it is never held out */
} fold_plan;

/* Finds the classes and the folds. The plan borrows the problem and options, and stays put. */
wolfe_status wolfe_plan_folds(const wolfe_problem *problem, const wolfe_options *options,
                              arena *owner, fold_plan *plan);

typedef struct fold_request {
    int64_t fold;               /* counted among the plan's */
    const wolfe_options *steps; /* as for a series */
    int64_t step_count;
    bool for_scoring;
    bool wants_scores; /* probabilities are made whenever the options have them */
    /* Gets each step's outputs; or NULL, if its status is an error or an interruption. */
    wolfe_status (*receive)(void *context, int64_t step, wolfe_status status, const outputs *made);
    void *context;
} fold_request;

/* A crew that has ranks works on their shards, and each receives all the outputs. */
wolfe_status wolfe_run_fold(const fold_plan *plan, const fold_request *request,
                            const crew *workers);

/* The status of a whole run, given that of its worst training; it sets the message. */
wolfe_status wolfe_folds_outcome(wolfe_status worst);

#endif
