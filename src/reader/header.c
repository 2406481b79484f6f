/* Finding where a table's titles end, and whether a header comes next. */
#include "reader/layout.h"
#include "reader/match.h"

#include <inttypes.h>

enum { LEAST_NUMBERED_COLUMNS = 3 };

typedef enum verdict { IS_ROW, IS_HEADER, IS_AMBIGUOUS } verdict;

/* How a record's cells compare with the columns below them. */
typedef struct evidence {
    int64_t numbers, texts;
    int64_t words_over_numbers; /* text above a column of numbers */
    int64_t recurring;          /* text that is also a value of its column */
    int64_t unlike;             /* text that is not, though the values there recur */
    int64_t counting;           /* cells that hold their own place, from 0 */
} evidence;

static bool occurs_below(const sample *rows, int64_t row, int64_t column) {
    for (int64_t r = row + 1; r < rows->count; r++)
        if (strcmp(sample_cell(rows, r, column), sample_cell(rows, row, column)) == 0)
            return true;
    return false;
}

static bool is_known_category(const wolfe_schema *trained, const char *cell) {
    for (int64_t c = 0; trained && c < trained->column_count; c++)
        if (wolfe_find_category(&trained->columns[c], cell) >= 0)
            return true;
    return false;
}

static void weigh_cell(const layout_clues *clues, const sample *rows, int64_t row, int64_t column,
                       evidence *seen) {
    const char *cell = sample_cell(rows, row, column);
    const cell_kind kind = wolfe_cell_kind(cell, clues->missing);
    double value = 0;
    seen->numbers += is_number(kind);
    seen->counting +=
        kind == CELL_WHOLE && wolfe_cell_value(cell, '.', &value) && value == (double)column;
    if (kind != CELL_TEXT)
        return;
    int64_t balance = 0;
    for (int64_t r = row + 1; r < rows->count; r++) {
        const cell_kind below = wolfe_cell_kind(sample_cell(rows, r, column), clues->missing);
        balance += is_number(below) - (below == CELL_TEXT);
    }
    seen->texts++;
    if (balance > 0)
        seen->words_over_numbers++;
    else if (occurs_below(rows, row, column) || (!seen->recurring && seen->texts <= MOST_TITLES &&
                                                 is_known_category(clues->trained, cell)))
        seen->recurring++;
    else if (row + 1 < rows->count && occurs_below(rows, row + 1, column))
        seen->unlike++;
}

static verdict judge(const layout_clues *clues, const sample *rows, int64_t row) {
    const char *target = setting_text(clues->settings, SETTING_TARGET);
    evidence seen = {0};
    for (int64_t c = 0; c < rows->width; c++) {
        const char *cell = sample_cell(rows, row, c);
        if (target && wolfe_compare_folded(cell, target) == 0 && strcmp(target, "none") != 0 &&
            wolfe_cell_kind(cell, clues->missing) == CELL_TEXT && !occurs_below(rows, row, c))
            return IS_HEADER;
        weigh_cell(clues, rows, row, c, &seen);
    }
    if (seen.numbers == 0 && seen.texts > 0)
        return seen.words_over_numbers > 0 || seen.recurring < seen.texts - seen.recurring
                   ? IS_HEADER
                   : IS_ROW;
    if (seen.recurring > 0)
        return IS_ROW;
    if (seen.words_over_numbers > 0)
        return seen.words_over_numbers >= seen.numbers || seen.unlike > 0 ? IS_HEADER
                                                                          : IS_AMBIGUOUS;
    /* A data frame with no names is saved with its columns' numbers. */
    const bool numbered = seen.counting == rows->width && rows->width >= LEAST_NUMBERED_COLUMNS;
    return !clues->trained && (seen.unlike > 0 || numbered) ? IS_AMBIGUOUS : IS_ROW;
}

/* The record that names the most of a model's columns, or -1. A number is a name only among all. */
static wolfe_status find_named_record(const layout_clues *clues, const sample *rows, arena *working,
                                      int64_t *found) {
    const wolfe_schema *trained = clues->trained;
    name_index names;
    TRY(wolfe_index_names(trained->columns, trained->column_count, working, &names));
    int64_t most = 0;
    for (int64_t r = 0; r < smaller(rows->count, MOST_TITLES); r++) {
        int64_t words = 0, numbers = 0, looked_up = 0;
        for (int64_t c = 0; c < rows->width; c++) {
            const char *cell = sample_cell(rows, r, c);
            const int64_t named = wolfe_find_name(&names, cell);
            if (named >= 0 && wolfe_cell_kind(cell, clues->missing) != CELL_TEXT)
                numbers++;
            else if (named >= 0)
                words += looked_up++ >= MOST_TITLES ? words > 0 : !is_known_category(trained, cell);
        }
        const int64_t count = words + (words > 0 || numbers == rows->width ? numbers : 0);
        if (count > most) {
            most = count;
            *found = r;
        }
    }
    return WOLFE_OK;
}

static int64_t count_used_columns(const sample *rows) {
    int64_t used = 0;
    for (int64_t c = 0; c < rows->width; c++) {
        int64_t r = rows->count - 1;
        while (r >= 0 && !*sample_cell(rows, r, c))
            r--;
        used += r >= 0;
    }
    return used;
}

static bool is_comment(const sample *rows, int64_t row) {
    return *sample_cell(rows, row, 0) == '#' && !occurs_below(rows, row, 0) &&
           !(*sample_cell(rows, rows->count - 1, 0) == '#');
}

/* The first record that fills the table's columns, but perhaps for a data frame's index; or -1. */
static int64_t find_full_record(const sample *rows, int64_t used) {
    for (int64_t r = 0; r < smaller(rows->count, MOST_TITLES); r++) {
        const bool indexed = !*sample_cell(rows, r, 0) && used > 2;
        if (rows->records[r].filled + indexed >= used && rows->records[r].length <= rows->width)
            return r;
    }
    return -1;
}

/* Without a header, only a comment or a lone text is surely not a row. */
static int64_t skip_plain_titles(const layout_clues *clues, const sample *rows, int64_t used) {
    int64_t r = 0;
    while (r + 1 < smaller(rows->count, MOST_TITLES) &&
           (is_comment(rows, r) ||
            (rows->records[r].filled == 1 && (used > 2 || rows->records[r].count < used) &&
             wolfe_cell_kind(sample_cell(rows, r, 0), clues->missing) == CELL_TEXT)))
        r++;
    return r;
}

wolfe_status wolfe_find_header(const layout_clues *clues, arena *working, layout *found) {
    const sample *rows = &found->rows;
    const int64_t given = clues->settings->number[SETTING_HEADER], used = count_used_columns(rows);
    const bool seeks_titles = !setting_text(clues->settings, SETTING_SKIP_LINES);
    int64_t named = -1;
    if (clues->trained && clues->trained->named && given != HEADER_NO)
        TRY(find_named_record(clues, rows, working, &named));
    const int64_t full = seeks_titles ? find_full_record(rows, used) : -1;
    found->has_header = given != HEADER_NO;
    if (named == 0 || (named > 0 && seeks_titles))
        found->first = named;
    else if (full >= 0 && found->has_header && judge(clues, rows, full) == IS_HEADER)
        found->first = full;
    else {
        found->first = seeks_titles ? skip_plain_titles(clues, rows, used) : 0;
        const verdict first = given == CHOICE_AUTO ? judge(clues, rows, found->first) : IS_HEADER;
        if (first == IS_AMBIGUOUS)
            return FAIL(WOLFE_ERROR_FORMAT,
                        "%s:%" PRId64 ": this could be a header or a row of data; say which with "
                        "--header yes or --header no",
                        clues->file_name, rows->records[found->first].line);
        found->has_header &= first == IS_HEADER;
    }
    return WOLFE_OK;
}
