/* One-line ways to set options, train and predict. Each fails the test on an unexpected error. */
#ifndef WOLFE_TESTS_TRAINING_H
#define WOLFE_TESTS_TRAINING_H

#include "support/view.h"

/* Settings made as by printf, and returned by value: `.text` lasts to the end of its statement. */
typedef struct {
    char text[256];
} settings_text;

__attribute__((format(printf, 1, 2))) settings_text settings_of(const char *format, ...);

/* Options from settings such as "kernel=rbf cost=10". */
wolfe_options *options_from(const char *settings);

int64_t option_int(const wolfe_options *options, wolfe_option key);
double option_real(const wolfe_options *options, wolfe_option key);

/* The view that training reads is freed before these return. */
wolfe_status try_training(const dataset *data, storage form, const char *settings,
                          wolfe_model **model);
wolfe_status try_training_with(const dataset *data, storage form, const wolfe_options *options,
                               wolfe_model **model);
wolfe_model *train_with(const dataset *data, storage form, const wolfe_options *options);
wolfe_model *train_on(const dataset *data, storage form, const char *settings);

/* Results for free(). */
double *predicted_labels(const wolfe_model *model, const dataset *data, storage form);
double *decision_values(const wolfe_model *model, const dataset *data, storage form);
double *probabilities_of(const wolfe_model *model, const dataset *data, storage form);
double *class_scores_of(const wolfe_model *model, const dataset *data, storage form);
double *machine_coefficients(const wolfe_model *model, int64_t machine);

double machine_bias(const wolfe_model *model, int64_t machine);

/* Both models have the same machines, whose values on these rows differ by at most `error`. */
void assert_same_decisions(const wolfe_model *model, const wolfe_model *expected,
                           const dataset *data, double error);

/* The number of rows whose label is predicted. */
int64_t count_correct(const wolfe_model *model, const dataset *data, storage form);

#endif
