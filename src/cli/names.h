/* Classes and features in the user's own words. Any schema may be NULL, and then they are numbers.
 */
#ifndef WOLFE_CLI_NAMES_H
#define WOLFE_CLI_NAMES_H

#include "json.h"
#include "number.h"
#include "span.h"

#include <wolfe/svm.h>

/* Stands for every class that training did not see. */
#define UNSEEN_CLASS "(unseen)"

static inline bool has_class_names(const wolfe_schema *schema) {
    return wolfe_schema_class_name(schema, 0) != NULL;
}

/* The class's name, or else its number. It lasts until the enclosing block ends. */
#define LABEL_TEXT(schema, label) label_text(schema, label, &(number_text){{0}})
const char *label_text(const wolfe_schema *schema, double label, number_text *room);

/* The text_width of the widest of these, or `least`. */
int widest_label(const wolfe_schema *schema, const double *labels, int64_t count, int least);

/* A string for a named class, and otherwise a number; null for NaN or an unseen name. */
void json_label(json_writer *json, const char *key, const wolfe_schema *schema, double label);
void json_classes(json_writer *json, const wolfe_model *model);

/* A feature is called by its column or, if it stands for a category, "column=category". */
int feature_width(const wolfe_schema *schema, int64_t feature);
void print_feature(const wolfe_schema *schema, int64_t feature);
void json_features(json_writer *json, const wolfe_schema *schema);

/* Both are false if the text names none. A feature's index is its place in the schema plus 1, as in
 * a view; that number names it too. */
bool find_label(const wolfe_schema *schema, span text, double *label);
bool find_feature(const wolfe_schema *schema, span text, int64_t *index);

/* Steps over NAME=NUMBER, which a comma or the end must follow. So a name may hold = and commas. */
bool take_assignment(const char **cursor, span *name, double *value);

/* Whether the text is a list of those. */
bool is_assignment_list(const char *text);

#endif
