/* The section of the native model format that holds a schema. */
#include "io/native_schema.h"

#include "base/arithmetic.h"
#include "base/status.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { LEAST_TEXT_BYTES = 2 * WORD, LEAST_COLUMN_BYTES = LEAST_TEXT_BYTES + 3 * WORD };

static void put_text(encoder *to, const char *text) {
    const int64_t size = (int64_t)strlen(text) + 1;
    put_integer(to, size);
    PUT(to, text, size);
    wolfe_put_padding(to);
}

void wolfe_write_schema(const wolfe_model *model, encoder *to) {
    const wolfe_schema *schema = model->schema;
    put_integer(to, schema->named);
    put_integer(to, schema->separator);
    put_integer(to, schema->decimal);
    put_text(to, schema->missing);
    put_integer(to, schema->column_count);
    for (int64_t c = 0; c < schema->column_count; c++) {
        const schema_column *column = &schema->columns[c];
        put_text(to, column->name);
        put_integer(to, column->role);
        PUT(to, &column->fill, 1);
        put_integer(to, column->category_count);
        for (int64_t k = 0; k < column->category_count; k++)
            put_text(to, column->categories[k]);
    }
}

static wolfe_status take_text(decoder *from, const char *what, const char **text) {
    int64_t size = 0;
    void *bytes = NULL;
    TRY(wolfe_take_integer(from, what, 1, from->left, &size));
    TRY(wolfe_take(from, what, size, 1, &bytes));
    *text = bytes;
    if (memchr(bytes, '\0', (size_t)size) != *text + size - 1 || !wolfe_is_utf8(*text))
        return FAIL(WOLFE_ERROR_FORMAT, "%s is not UTF-8 text with one NUL at its end", what);
    return WOLFE_OK;
}

static wolfe_status take_character(decoder *from, const char *what, const char *choices,
                                   char *character) {
    int64_t code = 0;
    TRY(wolfe_take_integer(from, what, 0, '~', &code));
    *character = (char)code;
    return strchr(choices, *character) ? WOLFE_OK : FAIL(WOLFE_ERROR_FORMAT, "%s is unknown", what);
}

/* `names` has room for every text that the section can hold, and is moved past those taken. */
static wolfe_status take_column(decoder *from, const char ***names, schema_column *column) {
    int64_t role = 0;
    void *fill = NULL;
    TRY(take_text(from, "its name", &column->name));
    TRY(wolfe_take_integer(from, "its role", 0, ROLE_IGNORED, &role));
    TRY(wolfe_take(from, "its fill", 1, sizeof(double), &fill));
    TRY(wolfe_take_integer(from, "its category count", 0,
                           role <= ROLE_TARGET ? from->left / LEAST_TEXT_BYTES : 0,
                           &column->category_count));
    column->role = (column_role)role;
    column->fill = *(const double *)fill;
    column->categories = *names;
    for (int64_t k = 0; k < column->category_count; k++) {
        TRY(take_text(from, "a category", (*names)++));
        if (k > 0 && strcmp(column->categories[k - 1], column->categories[k]) >= 0)
            return FAIL(WOLFE_ERROR_FORMAT, "its categories are out of order");
    }
    const bool fits = column->category_count > 0
                          ? is_whole_within(column->fill, 0, (double)column->category_count - 1)
                          : isfinite(column->fill);
    if (!isnan(column->fill) && (!fits || role != ROLE_FEATURE))
        return FAIL(WOLFE_ERROR_FORMAT, "its fill is not one of its values");
    return WOLFE_OK;
}

static wolfe_status check_against_model(const wolfe_schema *schema, const wolfe_model *model) {
    int64_t in_role[ROLE_IGNORED + 1] = {0};
    for (int64_t c = 0; c < schema->column_count; c++)
        in_role[schema->columns[c].role]++;
    if (in_role[ROLE_TARGET] > 1 || in_role[ROLE_WEIGHT] > 1)
        return FAIL(WOLFE_ERROR_FORMAT, "two columns are the target, or the weights");
    if (model->options.kernel != WOLFE_PRECOMPUTED &&
        schema->feature_count != model->support.columns)
        return FAIL(WOLFE_ERROR_FORMAT, "its features are not those of the support vectors");
    for (int64_t k = 0; has_class_names(schema) && k < model->class_count; k++)
        if (!wolfe_schema_class_name(schema, model->classes[k]))
            return FAIL(WOLFE_ERROR_FORMAT, "class %" PRId64 " has no name", k);
    return WOLFE_OK;
}

wolfe_status wolfe_read_schema(decoder *from, wolfe_model *model) {
    wolfe_schema *schema = NEW_ZEROS(&model->memory, wolfe_schema, 1);
    const char **names = NEW(&model->memory, const char *, from->left / LEAST_TEXT_BYTES + 1);
    if (!schema || !names)
        return WOLFE_ERROR_MEMORY;
    int64_t named = 0;
    TRY(wolfe_take_integer(from, "the header flag", 0, 1, &named));
    TRY(take_character(from, "the separator", ",;\t", &schema->separator));
    TRY(take_character(from, "the decimal mark", ".,", &schema->decimal));
    TRY(take_text(from, "the missing words", &schema->missing));
    TRY(wolfe_take_integer(from, "the column count", 1, from->left / LEAST_COLUMN_BYTES,
                           &schema->column_count));
    schema->named = named;
    schema->columns = NEW(&model->memory, schema_column, schema->column_count);
    if (!schema->columns)
        return WOLFE_ERROR_MEMORY;
    for (int64_t c = 0; c < schema->column_count; c++)
        if (take_column(from, &names, &schema->columns[c]) != WOLFE_OK)
            return FAIL(WOLFE_ERROR_FORMAT, "column %" PRId64 ": %s", c + 1, wolfe_last_error());
    TRY(wolfe_schema_finish(schema));
    model->schema = schema;
    return check_against_model(schema, model);
}
