/* Reading the library's options. */
#ifndef WOLFE_CLI_SETTINGS_H
#define WOLFE_CLI_SETTINGS_H

#include <stdbool.h>
#include <wolfe/svm.h>

int64_t integer_setting(const wolfe_options *options, wolfe_option key);
double real_setting(const wolfe_options *options, wolfe_option key);

bool is_regression(const wolfe_options *options);
bool is_one_class(const wolfe_options *options);
bool is_scaled(const wolfe_options *options);

/* Whether the formulation and the kernel depend on the cost, gamma, nu or epsilon. */
bool depends_on(const wolfe_options *options, wolfe_option key);

typedef struct choice_text {
    char text[32];
} choice_text;

/* The name of an enumerated option's value. */
choice_text choice_name(wolfe_option key, int64_t value);

#endif
