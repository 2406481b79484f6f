/* Training every machine of one or more models, on threads. */
#ifndef WOLFE_TRAIN_MACHINES_H
#define WOLFE_TRAIN_MACHINES_H

#include "train/crew.h"
#include "train/witness.h"

/* A model in the making. Its terms name training rows until wolfe_model_adopt_rows. */
typedef struct draft {
    wolfe_model *model;  /* with options, classes and empty machines */
    wolfe_status status; /* on return: how its training ended */
} draft;

/* A series of models on one set, whose options differ at most in cost, nu and epsilon. Each machine
 * goes along the series with one kernel cache, starting each fit from the one before. */
typedef struct series {
    const training_set *set;
    draft *drafts;
    int64_t count;
    /* The models will only be scored. Their solutions are not audited in double, and one with no
     * margin gets that error as its status, instead of failing the series. */
    bool for_scoring;
    wolfe_witness *witness; /* on WOLFE_ERROR_NOT_SEPARABLE; the caller frees it */
} series;

wolfe_status wolfe_train_machines(series *models, const crew *workers);

/* The two halves of that for a series of one, whose machines are dealt out. The first trains this
 * rank's, on an excerpt, into the ledger; the second completes the draft from there. */
wolfe_status wolfe_train_chosen(series *only, const bool *chosen, const crew *workers);
wolfe_status wolfe_recall_series(series *only, ledger *book);

#endif
