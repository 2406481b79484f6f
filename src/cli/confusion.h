/* The confusion matrix: how often each class was predicted as each. */
#ifndef WOLFE_CLI_CONFUSION_H
#define WOLFE_CLI_CONFUSION_H

#include "json.h"
#include "messages.h"

#include <wolfe/svm.h>

typedef struct confusion {
    const wolfe_schema *schema;
    bool one_class; /* its classes are -1 and 1, and any label above 0 is 1 */
    int64_t class_count;
    double *labels; /* sorted */
    /* A row for each actual class and a last one for all unseen; a column for each predicted. */
    int64_t *counts;
    int64_t *row_totals, correct;
} confusion;

/* Release it even if this fails. */
exit_code begin_confusion(const wolfe_model *model, confusion *table);
void release_confusion(confusion *table);

void add_to_confusion(confusion *table, double label, double predicted);

/* The mean recall of the actual classes that occur, with all unseen ones as one. */
double balanced_accuracy(const confusion *table);

/* The cells that are not zero. */
void json_confusion(json_writer *json, const confusion *table);

/* The matrix or, if that is too wide to read, the commonest mistakes. */
void print_confusion(FILE *stream, const confusion *table);

#endif
