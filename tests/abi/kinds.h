/* The kinds of model that are stored, the rows that each is given, and what it makes of them. */
#ifndef WOLFE_TESTS_KINDS_H
#define WOLFE_TESTS_KINDS_H

#include "support/support.h"

typedef enum {
    SPARSE_ROWS,    /* LIBSVM text, as it is read */
    DENSE_ROWS,     /* the same rows, from memory */
    TWO_CLASS_ROWS, /* dense, with the positive labels merged */
    KERNEL_ROWS,    /* their precomputed kernel */
    CALLBACK_ROWS,  /* dense, for the same kernel as a callback */
    TABLE_ROWS      /* CSV with categories, missing cells and class names */
} row_source;

typedef struct {
    const char *name;
    row_source source;
    wolfe_format format;
    const char *settings;
    double weight_of_class_2; /* 0 means none */
} model_kind;

/* The last has no name. */
extern const model_kind KINDS[];

file_path stored_file(const model_kind *kind, const char *extension);
wolfe_options *kind_options(const model_kind *kind);
wolfe_model *kind_load(const model_kind *kind);

/* The rows of "training" or "new", made for the model unless that is NULL. Free with view_free. */
view kind_rows(const model_kind *kind, const char *name, const wolfe_model *model);

/* One row's label and decision values, then its probabilities or the Laplace scale. */
typedef struct {
    int64_t count;
    double values[8];
} answer;

answer answer_for(const wolfe_model *model, const wolfe_matrix *rows, int64_t row);

#endif
