/* Fitting a schema to all the rows of a training table. Ranks that were dealt its rows pool what
 * they find, and so fit the same. */
#include "reader/fit.h"

#include "base/number.h"
#include "reader/categories.h"
#include "reader/match.h"

#include <inttypes.h>
#include <math.h>

/* Fewer rows than this say too little of whether a column only names or counts them. */
enum { LEAST_ROWS_TO_JUDGE = 20 };
static const double ID_SHARE = 0.95;

typedef struct column_survey {
    int64_t kinds[CELL_KINDS], present;
    bool as_text;
    category_tally tally;
    careful_sum mean;
} column_survey;

typedef struct fitting {
    table *file;
    const row_place *rows;
    int64_t own_count, count; /* of this rank's rows, and of all */
    column_survey *surveys;
    arena *working;
} fitting;

static const char *cells_of(const fitting *job, int64_t row) {
    return (const char *)job->file->text.items + job->rows[row].start;
}

static bool is_unnamed(const table *file, int64_t column) {
    const layout *shape = &file->shape;
    return !shape->has_header ||
           (column < shape->rows.width && !*sample_cell(&shape->rows, shape->first, column));
}

static void pool_kinds(team *ranks, int64_t *kinds) {
    double counts[CELL_KINDS];
    for (int kind = 0; kind < CELL_KINDS; kind++)
        counts[kind] = (double)kinds[kind];
    wolfe_team_reduce(ranks, REDUCE_SUM, counts, CELL_KINDS, 1);
    for (int kind = 0; kind < CELL_KINDS; kind++)
        kinds[kind] = (int64_t)counts[kind];
}

/* A column is text only if most of its cells are; otherwise a stray word is an error. */
static void survey_kinds(const fitting *job, const bool *as_text) {
    table *file = job->file;
    for (int64_t row = 0; row < job->own_count; row++) {
        const char *cell = cells_of(job, row);
        for (int64_t c = 0; c < file->width; c++, cell = next_cell(cell))
            job->surveys[c].kinds[wolfe_cell_kind(cell, &file->missing)]++;
    }
    for (int64_t c = 0; c < file->width; c++) {
        column_survey *survey = &job->surveys[c];
        pool_kinds(file->deal->ranks, survey->kinds);
        survey->present = job->count - survey->kinds[CELL_MISSING];
        survey->as_text = file->file_columns[c].role != ROLE_WEIGHT &&
                          (as_text[c] || 2 * survey->kinds[CELL_TEXT] > survey->present);
    }
}

/* Whether the column starts with whole numbers that rise by 1, and ends as they would. */
static bool counts_rows(const fitting *job, int64_t column) {
    if (job->count < LEAST_ROWS_TO_JUDGE || job->surveys[column].kinds[CELL_WHOLE] < job->count)
        return false;
    const row_dealing *deal = job->file->deal;
    double least = INFINITY, greatest = -INFINITY; /* of a value less its row's number */
    for (int64_t k = 0; k < smaller(LEAST_ROWS_TO_JUDGE, job->own_count); k++) {
        const int64_t row = k + 1 < LEAST_ROWS_TO_JUDGE ? k : job->own_count - 1;
        const char *cell = cells_of(job, row);
        for (int64_t c = 0; c < column; c++)
            cell = next_cell(cell);
        double value = 0;
        const bool is_number = wolfe_cell_value(cell, '.', &value);
        least = minimum(value - (double)dealt_number(deal, row), least);
        greatest =
            maximum(is_number ? value - (double)dealt_number(deal, row) : INFINITY, greatest);
    }
    least = team_minimum(deal->ranks, least);
    return team_maximum(deal->ranks, greatest) == least;
}

static void leave_out(table *file, int64_t column, const char *remark) {
    file->file_columns[column].role = ROLE_IGNORED;
    file->columns[column].remark = remark;
}

static void choose_roles(const fitting *job) {
    enum { ID_COLUMNS = 3 }; /* ids come first */
    table *file = job->file;
    int64_t last = -1;
    for (int64_t c = 0; c < file->width; c++) {
        if (file->file_columns[c].role != ROLE_FEATURE)
            continue;
        if (is_unnamed(file, c) && job->surveys[c].present == 0)
            leave_out(file, c, NULL);
        else if (c == 0 && file->shape.has_header && is_unnamed(file, c) &&
                 job->surveys[c].kinds[CELL_WHOLE] == job->count)
            leave_out(file, c,
                      "was left out, as it has no name and looks like an index of the rows");
        else if (c < ID_COLUMNS && counts_rows(job, c))
            file->columns[c].remark = "counts the rows; if it is an id, leave it out with --ignore";
        last = file->file_columns[c].role == ROLE_FEATURE ? c : last;
    }
    if (last >= 0 && !setting_text(file->settings, SETTING_TARGET)) {
        file->file_columns[last].role = ROLE_TARGET;
        file->columns[last].remark = NULL;
    }
}

static void choose_decimal(const fitting *job) {
    int64_t kinds[CELL_KINDS] = {0};
    for (int64_t c = 0; c < job->file->width; c++)
        if (job->file->file_columns[c].role != ROLE_IGNORED && !job->surveys[c].as_text)
            for (int kind = 0; kind < CELL_KINDS; kind++)
                kinds[kind] += job->surveys[c].kinds[kind];
    wolfe_choose_decimal(job->file, kinds);
}

static wolfe_status gather_cell(const fitting *job, int64_t line, int64_t c, const char *cell) {
    column_survey *survey = &job->surveys[c];
    if (survey->as_text) {
        bool is_new = false;
        TRY(wolfe_tally_category(&survey->tally, cell, line, job->working, &is_new));
        return is_new ? wolfe_check_utf8(job->file, line, c, cell) : WOLFE_OK;
    }
    double value = 0;
    TRY(wolfe_table_number(job->file, line, c, cell, &value));
    add_carefully(&survey->mean, value / (double)survey->present);
    return WOLFE_OK;
}

/* Finds the categories and, if cells are to be filled, the means. */
static wolfe_status gather_values(const fitting *job) {
    const table *file = job->file;
    const bool imputes = file->settings->number[SETTING_IMPUTE];
    int64_t end = 0;
    for (int64_t c = 0; c < file->width; c++)
        end = imputes || job->surveys[c].as_text ? c + 1 : end;
    for (int64_t row = 0; end > 0 && row < job->own_count; row++) {
        const char *cell = cells_of(job, row);
        for (int64_t c = 0; c < end; c++, cell = next_cell(cell))
            if (file->file_columns[c].role != ROLE_IGNORED &&
                (imputes || job->surveys[c].as_text) && !is_missing(cell, &file->missing))
                TRY(gather_cell(job, job->rows[row].line, c, cell));
    }
    team *ranks = file->deal->ranks;
    for (column_survey *survey = job->surveys; ranks && survey < job->surveys + end; survey++) {
        if (survey->as_text)
            TRY(wolfe_pool_categories(&survey->tally, ranks, job->working, file->memory));
        else if (imputes)
            survey->mean.value = team_sum(ranks, survey->mean.value);
    }
    return WOLFE_OK;
}

/* Two spellings of one word may or may not be meant as two categories. */
static wolfe_status refuse_respelling(const fitting *job, int64_t c) {
    const tallied *pair[2];
    TRY(wolfe_find_respelling(&job->surveys[c].tally, &job->file->file_columns[c], job->working,
                              pair));
    if (!pair[0])
        return WOLFE_OK;
    return FAIL_IN_CELL(job->file, pair[0]->first_line, c,
                        "%s is nearly %s, on line %" PRId64 "; spell them alike or, if they do "
                        "differ, name the column with --categorical",
                        wolfe_quote_text(pair[0]->text).text, wolfe_quote_text(pair[1]->text).text,
                        pair[1]->first_line);
}

/* Any other slip in a class name makes a class of one row. */
static wolfe_status remark_on_lone_class(const fitting *job, int64_t c) {
    enum { REMARK_BYTES = 256 };
    const schema_column *column = &job->file->file_columns[c];
    for (int64_t k = 0; job->count >= LEAST_ROWS_TO_JUDGE && k < column->category_count; k++) {
        const tallied *counted = wolfe_tally_of(&job->surveys[c].tally, column->categories[k]);
        if (counted->count > 1)
            continue;
        char *remark = NEW(job->file->memory, char, REMARK_BYTES);
        if (!(job->file->columns[c].remark = remark))
            return WOLFE_ERROR_MEMORY;
        wolfe_format_text(remark, REMARK_BYTES,
                          "has the class %s only on line %" PRId64 "; check its spelling",
                          wolfe_quote_text(counted->text).text, counted->first_line);
        break;
    }
    return WOLFE_OK;
}

static int64_t first_line(const fitting *job) {
    return (int64_t)team_minimum(job->file->deal->ranks,
                                 job->own_count > 0 ? (double)job->rows[0].line : 0x1p62);
}

static wolfe_status describe_column(const fitting *job, int64_t c, bool forced) {
    table *file = job->file;
    schema_column *column = &file->file_columns[c];
    const column_survey *survey = &job->surveys[c];
    if (column->role == ROLE_FEATURE && !forced && survey->present >= LEAST_ROWS_TO_JUDGE &&
        (double)survey->tally.count >= ID_SHARE * (double)survey->present)
        leave_out(file, c,
                  "was left out, as its text is different in nearly every row, like an id; "
                  "--categorical keeps it");
    file->columns[c].source = column->role == ROLE_IGNORED ? -1 : c;
    if (column->role == ROLE_IGNORED)
        return WOLFE_OK;
    if (survey->present == 0)
        return wolfe_locate_cell(file, first_line(job), c,
                                 FAIL(WOLFE_ERROR_DATA,
                                      "the value is missing here and in every row%s",
                                      column->role == ROLE_FEATURE ? "; see --ignore" : ""));
    int64_t commonest = 0;
    if (survey->as_text)
        TRY(wolfe_list_categories(&survey->tally, file->memory, column, &commonest));
    if (survey->as_text && !forced)
        TRY(refuse_respelling(job, c));
    if (column->role == ROLE_TARGET)
        TRY(remark_on_lone_class(job, c));
    if (column->role == ROLE_FEATURE && file->settings->number[SETTING_IMPUTE])
        column->fill = survey->as_text ? (double)commonest : survey->mean.value;
    return WOLFE_OK;
}

static wolfe_status fit(fitting *job, const bool *as_text) {
    table *file = job->file;
    wolfe_schema *schema = NEW(file->memory, wolfe_schema, 1);
    file->columns = NEW_ZEROS(file->memory, table_column, file->width);
    job->surveys = NEW_ZEROS(job->working, column_survey, file->width);
    if (!schema || !file->columns || !job->surveys)
        return WOLFE_ERROR_MEMORY;
    survey_kinds(job, as_text);
    choose_roles(job);
    choose_decimal(job);
    TRY(gather_values(job));
    TRY(wolfe_team_settle(file->deal->ranks, WOLFE_OK));
    for (int64_t c = 0; c < file->width; c++)
        TRY(describe_column(job, c, as_text[c]));
    *schema =
        (wolfe_schema){file->width,           file->file_columns, file->shape.has_header,
                       file->shape.separator, file->decimal,      .missing = file->missing.list};
    file->schema = schema;
    TRY(wolfe_schema_finish(schema));
    if (schema->feature_count == 0)
        return FAIL_IN_TABLE(file, WOLFE_ERROR_DATA,
                             "none of its %" PRId64 " columns is left to learn from%s", file->width,
                             file->width == 1 ? "; cells are divided by commas, semicolons or tabs"
                                              : ": each is the target, ignored, or like an id");
    return wolfe_check_names_differ(file);
}

wolfe_status wolfe_fit_schema(table *file, const row_place *rows, int64_t count,
                              const bool *as_text) {
    arena working = {0};
    fitting job = {file, rows, count, team_count(file->deal->ranks, count), NULL, &working};
    const wolfe_status status = fit(&job, as_text);
    wolfe_arena_release(&working);
    return status;
}
