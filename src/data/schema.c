/* Copying a schema, and looking things up in it. */
#include "data/schema.h"

#include "base/arithmetic.h"
#include "base/number.h"
#include "base/status.h"
#include "data/matrix.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

wolfe_status wolfe_schema_finish(wolfe_schema *schema) {
    schema->feature_count = 0;
    schema->target = NULL;
    for (int64_t c = 0; c < schema->column_count; c++) {
        schema_column *column = &schema->columns[c];
        column->first_feature = schema->feature_count;
        schema->feature_count += features_in(column);
        schema->target = column->role == ROLE_TARGET ? column : schema->target;
    }
    if (schema->feature_count > MAX_COLUMNS)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "more than the limit of %d features", MAX_COLUMNS);
    return WOLFE_OK;
}

static const char *append_text(char **next, const char *text) {
    char *copy = *next;
    *next = stpcpy(copy, text) + 1;
    return copy;
}

wolfe_schema *wolfe_schema_copy(const wolfe_schema *source, arena *owner) {
    if (!source)
        return NULL;
    int64_t categories = 0;
    size_t bytes = strlen(source->missing) + 1;
    for (int64_t c = 0; c < source->column_count; c++) {
        categories += source->columns[c].category_count;
        bytes += strlen(source->columns[c].name) + 1;
        for (int64_t k = 0; k < source->columns[c].category_count; k++)
            bytes += strlen(source->columns[c].categories[k]) + 1;
    }
    wolfe_schema *copy = NEW(owner, wolfe_schema, 1);
    schema_column *columns = NEW(owner, schema_column, source->column_count);
    const char **names = NEW(owner, const char *, categories);
    char *text = NEW(owner, char, (int64_t)bytes);
    if (!copy || !columns || !names || !text)
        return NULL;
    *copy = *source;
    copy->columns = columns;
    copy->target = source->target ? columns + (source->target - source->columns) : NULL;
    copy->missing = append_text(&text, source->missing);
    for (int64_t c = 0; c < source->column_count; c++) {
        columns[c] = source->columns[c];
        columns[c].name = append_text(&text, source->columns[c].name);
        columns[c].categories = names;
        for (int64_t k = 0; k < columns[c].category_count; k++)
            *names++ = append_text(&text, source->columns[c].categories[k]);
    }
    return copy;
}

static int compare_with_category(const void *text, const void *category) {
    return strcmp(text, *(const char *const *)category);
}

int64_t wolfe_find_category(const schema_column *column, const char *text) {
    if (column->category_count == 0)
        return -1;
    const char **found = bsearch(text, column->categories, (size_t)column->category_count,
                                 sizeof *column->categories, compare_with_category);
    return found ? found - column->categories : -1;
}

static int compare_with_features(const void *feature, const void *column) {
    const int64_t place =
        *(const int64_t *)feature - ((const schema_column *)column)->first_feature;
    return place < 0 ? -1 : place >= features_in(column);
}

const schema_column *wolfe_column_of_feature(const wolfe_schema *schema, int64_t feature) {
    if (!schema || feature < 0)
        return NULL;
    return bsearch(&feature, schema->columns, (size_t)schema->column_count, sizeof *schema->columns,
                   compare_with_features);
}

bool wolfe_has_text_features(const wolfe_schema *schema) {
    for (int64_t c = 0; schema && c < schema->column_count; c++)
        if (schema->columns[c].role == ROLE_FEATURE && schema->columns[c].category_count > 0)
            return true;
    return false;
}

const char *wolfe_schema_class_name(const wolfe_schema *schema, double label) {
    const bool known = has_class_names(schema) &&
                       is_whole_within(label, 0, (double)schema->target->category_count - 1);
    return known ? schema->target->categories[(int64_t)label] : NULL;
}

quoted_text wolfe_label_text(const wolfe_schema *schema, double label) {
    const char *name = wolfe_schema_class_name(schema, label);
    if (name)
        return wolfe_quote_text(name);
    quoted_text number;
    wolfe_format_text(number.text, sizeof number.text, "%.15g", label);
    return number;
}
