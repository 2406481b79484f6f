/* Finding a table's columns by name: those that settings name, and those that a model needs. */
#include "reader/match.h"

#include "base/number.h"
#include "model/model.h"

#include <inttypes.h>
#include <stdlib.h>

enum { NAMES_LISTED = 8 };

/* Names that differ only in case are neighbours. */
static int compare_exactly(const char *a, const char *b) {
    const int order = wolfe_compare_folded(a, b);
    return order ? order : strcmp(a, b);
}

static int compare_names(const void *a, const void *b) {
    return compare_exactly((*(const schema_column *const *)a)->name,
                           (*(const schema_column *const *)b)->name);
}

wolfe_status wolfe_index_names(const schema_column *columns, int64_t count, arena *owner,
                               name_index *names) {
    *names = (name_index){columns, NEW(owner, const schema_column *, count), 0};
    if (!names->sorted)
        return WOLFE_ERROR_MEMORY;
    for (int64_t c = 0; c < count; c++)
        if (columns[c].role != ROLE_IGNORED)
            names->sorted[names->count++] = &columns[c];
    qsort(names->sorted, (size_t)names->count, sizeof(void *), compare_names);
    return WOLFE_OK;
}

static int64_t find_equal(const name_index *names, const char *name,
                          int (*compare)(const char *, const char *)) {
    int64_t low = 0;
    for (int64_t span = names->count; span > 0; span /= 2)
        if (compare(names->sorted[low + span / 2]->name, name) < 0)
            low += span - span / 2;
    if (low == names->count || compare(names->sorted[low]->name, name) != 0)
        return NO_SUCH_NAME;
    const bool shared = low + 1 < names->count && compare(names->sorted[low + 1]->name, name) == 0;
    return shared ? NAME_IS_SHARED : names->sorted[low] - names->columns;
}

int64_t wolfe_find_name(const name_index *names, const char *name) {
    const int64_t same = find_equal(names, name, compare_exactly);
    return same != NO_SUCH_NAME ? same : find_equal(names, name, wolfe_compare_folded);
}

/* Adds the `listed`-th name of a list to the message. */
static void list_name(const char *name, int64_t listed) {
    if (listed <= NAMES_LISTED)
        wolfe_set_message("%s%s %s", wolfe_last_error(), listed > 0 ? "," : "",
                          listed < NAMES_LISTED ? wolfe_quote_text(name).text : "...");
}

static wolfe_status refuse_shared_name(const table *file, const char *name) {
    return FAIL_IN_TABLE(file, WOLFE_ERROR_FORMAT,
                         "two columns are named %s; rename one, or leave it out by giving its "
                         "number to --ignore",
                         wolfe_quote_text(name).text);
}

wolfe_status wolfe_check_names_differ(const table *file) {
    name_index names;
    TRY(wolfe_index_names(file->file_columns, file->width, file->memory, &names));
    for (int64_t k = 1; k < names.count; k++)
        if (compare_names(&names.sorted[k - 1], &names.sorted[k]) == 0)
            return refuse_shared_name(file, names.sorted[k]->name);
    return WOLFE_OK;
}

static wolfe_status find_column(const table *file, const name_index *names, setting key,
                                const char *given, int64_t *column) {
    double number = 0;
    *column = wolfe_find_name(names, given);
    if (*column == NAME_IS_SHARED)
        return refuse_shared_name(file, given);
    if (*column < 0 && !given[strspn(given, "0123456789")] &&
        wolfe_cell_value(given, '.', &number) && number <= (double)file->width)
        *column = (int64_t)number - 1;
    if (*column >= 0)
        return WOLFE_OK;
    const wolfe_status status =
        FAIL_IN_TABLE(file, WOLFE_ERROR_ARGUMENT,
                      "there is no column %s for --%s; the columns are 1 to %" PRId64 "%s",
                      wolfe_quote_text(given).text, wolfe_reader_setting_name((int)key),
                      file->width, file->shape.has_header ? ":" : ", and have no header");
    for (int64_t c = 0; file->shape.has_header && c < file->width; c++)
        list_name(file->file_columns[c].name, c);
    return status;
}

static wolfe_status give_role(table *file, int64_t column, column_role role) {
    schema_column *named = &file->file_columns[column];
    if (named->role != ROLE_FEATURE && named->role != role)
        return FAIL_IN_TABLE(file, WOLFE_ERROR_ARGUMENT,
                             "%s can be only one of the target, the weights, or ignored",
                             wolfe_quote_text(named->name).text);
    named->role = role;
    return WOLFE_OK;
}

/* A value is one name, if there is a column with it, and otherwise a list. */
static wolfe_status apply_list(table *file, const name_index *names, setting key, bool *as_text) {
    const list *given = &file->settings->values[key];
    for (int64_t k = 0; k < given->count; k++) {
        const char *whole = ((const char **)given->items)[k], *cursor = whole;
        char *item = NEW(file->memory, char, (int64_t)strlen(whole) + 1);
        if (!item)
            return WOLFE_ERROR_MEMORY;
        for (const bool one = wolfe_find_name(names, whole) >= 0; cursor;) {
            int64_t column = 0;
            wolfe_take_item(&cursor, item);
            cursor = one ? NULL : cursor;
            TRY(find_column(file, names, key, one ? whole : item, &column));
            if (key == SETTING_IGNORE)
                TRY(give_role(file, column, ROLE_IGNORED));
            else if (as_text)
                as_text[column] = true;
        }
    }
    return WOLFE_OK;
}

wolfe_status wolfe_apply_roles(table *file, bool *as_text) {
    name_index names;
    TRY(wolfe_index_names(file->file_columns, file->width, file->memory, &names));
    TRY(apply_list(file, &names, SETTING_IGNORE, NULL));
    TRY(apply_list(file, &names, SETTING_CATEGORICAL, as_text));
    for (setting key = SETTING_TARGET; key <= SETTING_WEIGHT_COLUMN; key++) {
        const char *given = setting_text(file->settings, key);
        int64_t column = 0;
        if (!given || (strcmp(given, "none") == 0 && wolfe_find_name(&names, given) < 0))
            continue;
        TRY(find_column(file, &names, key, given, &column));
        TRY(give_role(file, column, key == SETTING_TARGET ? ROLE_TARGET : ROLE_WEIGHT));
    }
    return WOLFE_OK;
}

static int64_t count_in_role(const schema_column *columns, int64_t count, column_role role) {
    int64_t found = 0;
    for (int64_t c = 0; c < count; c++)
        found += columns[c].role == role;
    return found;
}

/* Whether a setting says where a target or a weight column is, or that there is none. */
static bool is_settled(const table *file, column_role role) {
    return (role == ROLE_TARGET || role == ROLE_WEIGHT) &&
           setting_text(file->settings,
                        role == ROLE_TARGET ? SETTING_TARGET : SETTING_WEIGHT_COLUMN);
}

static wolfe_status match_by_name(table *file) {
    const wolfe_schema *schema = file->schema;
    name_index names;
    TRY(wolfe_index_names(file->file_columns, file->width, file->memory, &names));
    int64_t absent = 0;
    for (int64_t c = 0; c < schema->column_count; c++) {
        const schema_column *needed = &schema->columns[c];
        if (needed->role == ROLE_IGNORED || is_settled(file, needed->role))
            continue;
        const int64_t source = file->columns[c].source = wolfe_find_name(&names, needed->name);
        if (source == NAME_IS_SHARED)
            return refuse_shared_name(file, needed->name);
        if (source < 0 && needed->role == ROLE_FEATURE) {
            if (absent == 0)
                wolfe_set_message(
                    "%s: the model needs columns that the header on line %" PRId64 " lacks:",
                    file->lines->source->name, file->shape.rows.records[file->shape.first].line);
            list_name(needed->name, absent++);
        }
    }
    return absent > 0 ? WOLFE_ERROR_DATA : WOLFE_OK;
}

/* The columns left are the training file's: all, all but the target, or only the features. */
static wolfe_status match_by_place(table *file) {
    const wolfe_schema *schema = file->schema;
    const int64_t features = count_in_role(schema->columns, schema->column_count, ROLE_FEATURE);
    const int64_t left = count_in_role(file->file_columns, file->width, ROLE_FEATURE);
    const int64_t unlabelled = schema->column_count - (schema->target != NULL);
    const bool labelled = left == schema->column_count && !is_settled(file, ROLE_TARGET);
    if (!labelled && left != unlabelled && left != features)
        return FAIL_IN_TABLE(file, WOLFE_ERROR_DATA,
                             "%" PRId64 " columns cannot be matched by place to the model, which "
                             "takes its %" PRId64 " features alone or all %" PRId64
                             " columns of its training file; see --ignore and --target",
                             left, features, schema->column_count);
    for (int64_t c = 0, source = 0; c < schema->column_count; c++) {
        const column_role role = schema->columns[c].role;
        if (role != ROLE_FEATURE && !labelled && (role == ROLE_TARGET || left != unlabelled))
            continue;
        while (file->file_columns[source].role != ROLE_FEATURE)
            source++;
        file->columns[c].source = role == ROLE_IGNORED ? -1 : source;
        source++;
    }
    return WOLFE_OK;
}

/* A model that never saw a table takes columns of numbers. One more than it has is the target. */
static wolfe_status make_plain_schema(table *file, const wolfe_model *model) {
    wolfe_schema *schema = NEW(file->memory, wolfe_schema, 1);
    if (!schema)
        return WOLFE_ERROR_MEMORY;
    const int64_t left = count_in_role(file->file_columns, file->width, ROLE_FEATURE);
    if (!is_settled(file, ROLE_TARGET) && left != model->support.columns) {
        if (left != model->support.columns + 1)
            return FAIL_IN_TABLE(file, WOLFE_ERROR_DATA,
                                 "the table has %" PRId64 " columns, and the model %" PRId64
                                 " features; see --target and --ignore",
                                 left, model->support.columns);
        int64_t last = file->width - 1;
        while (file->file_columns[last].role != ROLE_FEATURE)
            last--;
        file->file_columns[last].role = ROLE_TARGET;
    }
    *schema = (wolfe_schema){file->width, file->file_columns, file->shape.has_header,
                             .missing = file->missing.list};
    file->schema = schema;
    return wolfe_schema_finish(schema);
}

wolfe_status wolfe_match_model(table *file, const wolfe_model *model) {
    file->for_model = true;
    file->schema = model->schema;
    TRY(wolfe_apply_roles(file, NULL));
    if (!model->schema)
        TRY(make_plain_schema(file, model));
    const wolfe_schema *schema = file->schema;
    file->columns = NEW_ZEROS(file->memory, table_column, schema->column_count);
    if (!file->columns)
        return WOLFE_ERROR_MEMORY;
    for (int64_t c = 0; c < schema->column_count; c++) {
        const column_role role = schema->columns[c].role;
        file->columns[c].source = model->schema || role == ROLE_IGNORED ? -1 : c;
        for (int64_t f = 0; is_settled(file, role) && f < file->width; f++)
            file->columns[c].source =
                file->file_columns[f].role == role ? f : file->columns[c].source;
    }
    if (model->schema)
        TRY(schema->named && file->shape.has_header ? match_by_name(file) : match_by_place(file));

    const sample *rows = &file->shape.rows;
    int64_t kinds[CELL_KINDS] = {0};
    for (int64_t c = 0; c < schema->column_count; c++) {
        const int64_t source = file->columns[c].source;
        if (source >= 0 && source < rows->width && schema->columns[c].category_count == 0)
            for (int64_t r = file->shape.first + file->shape.has_header; r < rows->count; r++)
                kinds[wolfe_cell_kind(sample_cell(rows, r, source), &file->missing)]++;
    }
    wolfe_choose_decimal(file, kinds);
    return WOLFE_OK;
}
