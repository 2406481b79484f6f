/* --class-weight, and svm-train's -wLABEL WEIGHT. */
#ifndef WOLFE_CLI_CLASS_WEIGHTS_H
#define WOLFE_CLI_CLASS_WEIGHTS_H

#include "option.h"

/* Checks the form, and keeps the weights until the classes' names are known. */
exit_code set_class_weights(const option *self, const char *value, arguments *given);

/* Gives them to the options. The schema is NULL unless the data is a table. */
exit_code apply_class_weights(const arguments *given, const wolfe_schema *schema);

#endif
