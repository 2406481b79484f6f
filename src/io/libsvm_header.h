/* Reading and checking the header of a LIBSVM model: all that comes before its support vectors. */
#ifndef WOLFE_IO_LIBSVM_HEADER_H
#define WOLFE_IO_LIBSVM_HEADER_H

#include "io/lines.h"

/* The counts agree with each other, and the arrays are in the line reader's arena. */
typedef struct libsvm_header {
    int64_t class_count, support_count;
    const double *rho;         /* one for each pair of classes */
    const double *labels;      /* distinct; NULL for regression and one-class, whose count is 2 */
    const double *class_sizes; /* with labels: whole numbers that add up to support_count */
    const double *prob_a, *prob_b; /* a classifier with probabilities: one for each pair */
} libsvm_header;

/* Reads through the line `SV`, and sets the model's options, Laplace scale and density marks. */
wolfe_status wolfe_read_libsvm_header(line_reader *lines, libsvm_header *header,
                                      wolfe_model *model);

/* As wolfe_next_worded_line. A line without its end is an error: nothing else would show that its
 * last number was cut. */
wolfe_status wolfe_next_model_line(line_reader *lines, const char **word);

#endif
