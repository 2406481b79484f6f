/* How the columns of a table become features, labels and weights. */
#ifndef WOLFE_DATA_SCHEMA_H
#define WOLFE_DATA_SCHEMA_H

#include "base/memory.h"
#include "base/text.h"

typedef enum column_role {
    ROLE_FEATURE = 0,
    ROLE_TARGET = 1,
    ROLE_WEIGHT = 2,
    ROLE_IGNORED = 3
} column_role;

typedef struct schema_column {
    const char *name;
    column_role role;
    int64_t category_count;  /* 0 for a column of numbers */
    const char **categories; /* rising, as strcmp has it */
    double fill;             /* for a missing cell: a value or a category's number; NaN for none */
    int64_t first_feature;   /* the number of features before it */
} schema_column;

struct wolfe_schema {
    int64_t column_count;
    schema_column *columns;  /* all those of the training file, in its order */
    bool named;              /* that file had a header */
    char separator, decimal; /* as it had them; the mark is 0 if no number showed it */
    const char *missing;     /* the words for a missing cell, joined by commas */

    int64_t feature_count;
    const schema_column *target; /* or NULL */
};

static inline int64_t features_in(const schema_column *column) {
    return column->role != ROLE_FEATURE ? 0 : column->category_count ? column->category_count : 1;
}

/* Derives the features' numbers and the target from the columns. */
wolfe_status wolfe_schema_finish(wolfe_schema *schema);

/* A copy that owns all it points to. NULL for NULL, or if memory runs out. */
wolfe_schema *wolfe_schema_copy(const wolfe_schema *source, arena *owner);

/* The category's number, or -1. */
int64_t wolfe_find_category(const schema_column *column, const char *text);

/* The column that gives a feature; NULL if there is no such feature, or no schema. */
const schema_column *wolfe_column_of_feature(const wolfe_schema *schema, int64_t feature);

/* Whether any feature stands for a category, and whether the labels do. The schema may be NULL. */
bool wolfe_has_text_features(const wolfe_schema *schema);

static inline bool has_class_names(const wolfe_schema *schema) {
    return schema && schema->target && schema->target->category_count > 0;
}

/* A label for a message: its name in quotes, or else its number. The schema may be NULL. */
quoted_text wolfe_label_text(const wolfe_schema *schema, double label);

#endif
