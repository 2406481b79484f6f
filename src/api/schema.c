/* The public functions that describe a schema. */
#include "data/problem.h"
#include "model/model.h"

#include <math.h>

const wolfe_schema *wolfe_problem_schema(const wolfe_problem *problem) {
    return problem ? problem->schema : NULL;
}

const wolfe_schema *wolfe_model_schema(const wolfe_model *model) {
    return model ? model->schema : NULL;
}

const char *wolfe_schema_target(const wolfe_schema *schema) {
    return schema && schema->target ? schema->target->name : NULL;
}

double wolfe_schema_class_label(const wolfe_schema *schema, const char *name) {
    const int64_t number =
        has_class_names(schema) && name ? wolfe_find_category(schema->target, name) : -1;
    return number >= 0 ? (double)number : NAN;
}

int64_t wolfe_schema_feature_count(const wolfe_schema *schema) {
    return schema ? schema->feature_count : 0;
}

const char *wolfe_schema_feature_column(const wolfe_schema *schema, int64_t feature) {
    const schema_column *column = wolfe_column_of_feature(schema, feature);
    return column ? column->name : NULL;
}

const char *wolfe_schema_feature_category(const wolfe_schema *schema, int64_t feature) {
    const schema_column *column = wolfe_column_of_feature(schema, feature);
    return column && column->category_count > 0
               ? column->categories[feature - column->first_feature]
               : NULL;
}

double wolfe_schema_feature_fill(const wolfe_schema *schema, int64_t feature) {
    const schema_column *column = wolfe_column_of_feature(schema, feature);
    if (!column || isnan(column->fill))
        return NAN;
    return column->category_count > 0 ? column->fill == (double)(feature - column->first_feature)
                                      : column->fill;
}
