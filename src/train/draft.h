/* The two ends of making a model: before its machines are trained, and after. */
#ifndef WOLFE_TRAIN_DRAFT_H
#define WOLFE_TRAIN_DRAFT_H

#include "model/model.h"
#include "train/classes.h"

/* A new model with these options, these classes and empty machines. It must be freed even if this
 * fails. */
wolfe_status wolfe_model_draft(const wolfe_options *options, const class_table *classes,
                               wolfe_model **model);

/* Copies the rows that the machines' terms name as the support vectors, renumbers the terms to
 * match, and finishes the model. From shards they go to rank `to` or EVERY_RANK, and any other
 * rank's model stays a draft. */
wolfe_status wolfe_model_adopt_rows(wolfe_model *model, const wolfe_matrix *rows,
                                    const class_table *classes, bias_kind given, int to,
                                    int threads);

#endif
