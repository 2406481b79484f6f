/* Opening a data file of either format, and reading it whole or in batches. */
#include "reader/reader.h"

#include "data/problem.h"
#include "io/transcoder.h"
#include "model/model.h"
#include "reader/fit.h"
#include "reader/head.h"
#include "reader/match.h"

enum { BATCH_ENTRIES = 1 << 21 };

void wolfe_close_data(open_file *file) {
    wolfe_input_close(&file->source);
    wolfe_arena_release(&file->memory);
    *file = (open_file){0};
}

static bool is_named_as_table(const char *path) {
    static const char *const ENDINGS[] = {".csv", ".tsv", ".csv.gz", ".tsv.gz"};
    for (size_t k = 0; k < sizeof ENDINGS / sizeof *ENDINGS; k++)
        if (strlen(path) > strlen(ENDINGS[k]) &&
            wolfe_compare_folded(path + strlen(path) - strlen(ENDINGS[k]), ENDINGS[k]) == 0)
            return true;
    return false;
}

/* Those that say only how a table is written do no harm to LIBSVM text. */
static wolfe_status refuse_column_settings(const open_file *file, const reader_settings *settings) {
    for (setting key = SETTING_SKIP_LINES; key <= SETTING_CATEGORICAL; key++) {
        const char *given = setting_text(settings, key);
        if (given && (key != SETTING_TARGET || strcmp(given, "none") != 0))
            return FAIL(WOLFE_ERROR_ARGUMENT,
                        "%s: --%s is for a table, and this is LIBSVM text; if it is not, use "
                        "--data-format table",
                        file->source.name, wolfe_reader_setting_name((int)key));
    }
    return WOLFE_OK;
}

static wolfe_status open_table(open_file *file, const reader_settings *settings, input head,
                               const wolfe_model *model) {
    file->form = TABLE;
    file->cells = (table){.memory = &file->memory, .lines = &file->lines, .settings = settings};
    TRY(wolfe_table_open(&file->cells, head, model ? model->schema : NULL));
    if (model)
        return wolfe_match_model(&file->cells, model);
    file->as_text = NEW_ZEROS(&file->memory, bool, file->cells.width);
    return file->as_text ? wolfe_apply_roles(&file->cells, file->as_text) : WOLFE_ERROR_MEMORY;
}

static wolfe_status open_data(open_file *file, const reader_settings *settings, const char *path,
                              const wolfe_model *model) {
    const char *encoding = setting_text(settings, SETTING_ENCODING);
    char *name = NEW(&file->memory, char, (int64_t)strlen(path) + 1);
    if (!name)
        return WOLFE_ERROR_MEMORY;
    stpcpy(name, path);
    TRY(wolfe_input_open(strcmp(path, "-") == 0 ? NULL : name, &file->source));
    if (encoding)
        TRY(wolfe_input_set_encoding(&file->source, encoding, &file->memory));
    file->lines = (line_reader){.source = &file->source, .owner = &file->memory};

    input head;
    TRY(wolfe_read_head(&file->source, settings->number[SETTING_SKIP_LINES], &file->memory, &head));
    bool is_table = settings->number[SETTING_DATA_FORMAT] == FORMAT_TABLE;
    if (settings->number[SETTING_DATA_FORMAT] == CHOICE_AUTO) {
        arena working = {0};
        const wolfe_status status = wolfe_head_is_table(
            head, &working, is_named_as_table(path) || (model && model->schema), &is_table);
        wolfe_arena_release(&working);
        TRY(status);
    }
    if (is_table)
        return open_table(file, settings, head, model);
    file->form = LIBSVM_TEXT;
    file->libsvm = (libsvm_data){.lines = &file->lines};
    return refuse_column_settings(file, settings);
}

wolfe_status wolfe_open_data(wolfe_reader *reader, const char *path, const wolfe_model *model) {
    wolfe_close_data(&reader->file);
    const wolfe_status status = open_data(&reader->file, &reader->settings, path, model);
    if (status != WOLFE_OK)
        wolfe_close_data(&reader->file);
    return status;
}

static wolfe_status read_table(open_file *file, int64_t most_rows, int64_t most_cells,
                               row_dealing *deal, wolfe_problem *problem) {
    table *cells = &file->cells;
    cells->deal = deal;
    if (!cells->for_model && file->gave_rows)
        return WOLFE_OK;
    TRY(wolfe_load_rows(cells, most_rows, most_cells, &file->places));
    if (file->places.count == 0 && deal->rows == 0)
        return WOLFE_OK;
    if (!cells->for_model)
        TRY(wolfe_fit_schema(cells, file->places.items, file->places.count, file->as_text));
    TRY(wolfe_encode_rows(cells, file->places.items, file->places.count, problem));
    if (cells->for_model)
        return WOLFE_OK;
    /* The text is as large as the file, and only the notes still need a few words of it. */
    cells->schema = wolfe_schema_copy(cells->schema, &file->memory);
    wolfe_deallocate(&file->memory, cells->text.items);
    wolfe_deallocate(&file->memory, file->places.items);
    return cells->schema ? WOLFE_OK : WOLFE_ERROR_MEMORY;
}

static wolfe_status read_rows(open_file *file, int64_t most_rows, team *ranks,
                              wolfe_problem *problem) {
    const int64_t rows = most_rows > 0 ? most_rows : INT64_MAX;
    const int64_t entries = most_rows > 0 ? BATCH_ENTRIES : INT64_MAX;
    row_dealing deal = {ranks, .owner = &problem->memory};
    TRY(file->form == TABLE ? read_table(file, rows, entries, &deal, problem)
                            : wolfe_read_libsvm_rows(&file->libsvm, rows, entries, &deal, problem));
    problem->row_numbers = deal.numbers.items;
    problem->rows_dealt = deal.rows;
    if (rows_in_file(problem) == 0 && !file->gave_rows)
        return FAIL(WOLFE_ERROR_DATA, "%s: the file is empty: it has %sno rows", file->source.name,
                    file->form == TABLE ? "a header, and " : "");
    file->gave_rows = true;
    return WOLFE_OK;
}

wolfe_status wolfe_read_data(open_file *file, int64_t most_rows, team *ranks,
                             wolfe_problem **problem) {
    if (file->form == CLOSED)
        return FAIL(WOLFE_ERROR_ARGUMENT, "the reader has no open file");
    if (file->form == TABLE && !file->cells.for_model && most_rows > 0)
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "a table's schema is fitted to all its rows: read it whole, or for a model");
    wolfe_problem *made = wolfe_problem_new();
    const wolfe_status status = made ? read_rows(file, most_rows, ranks, made) : WOLFE_ERROR_MEMORY;
    if (status == WOLFE_OK && rows_in_file(made) > 0)
        *problem = made;
    else
        wolfe_problem_free(made);
    if (status != WOLFE_OK)
        wolfe_close_data(file);
    return status;
}
