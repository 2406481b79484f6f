/* Data and options for tests that run over every formulation. */
#ifndef WOLFE_TESTS_FORMS_H
#define WOLFE_TESTS_FORMS_H

#include "support/support.h"

enum { FORMULATION_COUNT = WOLFE_NU_SVR + 1 };

static inline bool classifies(int formulation) {
    return formulation <= WOLFE_NU_SVC;
}

static inline bool regresses(int formulation) {
    return formulation >= WOLFE_EPSILON_SVR;
}

/* dataset_random, with targets for regression. */
dataset data_for(int formulation, recipe plan);

/* options_from, for this formulation. */
wolfe_options *options_for(int formulation, const char *settings);

wolfe_model *train_as(int formulation, const dataset *data, const char *settings);

/* The rows whose mark differs from `unwanted`. */
dataset rows_without(const dataset *data, const int32_t *marks, int32_t unwanted);

/* NULL folds mean seeded ones. Both fail the test unless the status is WOLFE_OK. */
wolfe_validation *validate(const dataset *data, const int32_t *folds, const wolfe_options *options);
wolfe_search *search_on(const dataset *data, const wolfe_options *options);

#endif
