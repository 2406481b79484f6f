/* Finding a table's separator: the one under which its first records agree best. */
#include "reader/layout.h"

#include <stdlib.h>

enum { SAMPLE_RECORDS = 1000, SAMPLE_CELLS = 1 << 25 };

typedef struct trial {
    arena memory;
    list text, records;
    int64_t usual_count; /* the commonest number of cells */
    int64_t agreeing;    /* the records that have it, if it is above 1 */
    double numbers;      /* the share of their cells that are numbers */
} trial;

/* A fault after the first record only ends the sample: the head may end inside quotes, or the
 * separator be the wrong one. The reader proper will meet a real fault again. */
static wolfe_status split_head(input head, int64_t skipped, char separator, trial *split) {
    line_reader lines = {.source = &head, .owner = &split->memory};
    TRY(wolfe_skip_lines(&lines, skipped));
    while (split->records.count < SAMPLE_RECORDS) {
        record row;
        const wolfe_status status = wolfe_next_record(&lines, separator, &split->text, &row);
        if (status != WOLFE_OK || row.count == 0)
            return status == WOLFE_ERROR_MEMORY || split->records.count == 0 ? status : WOLFE_OK;
        record *place = EXTEND(&split->memory, &split->records, record, 1);
        if (!place)
            return WOLFE_ERROR_MEMORY;
        *place = row;
    }
    return WOLFE_OK;
}

static int compare_counts(const void *a, const void *b) {
    const int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
    return (x > y) - (x < y);
}

static void score(trial *split, const missing_words *missing) {
    const record *records = split->records.items;
    int64_t counts[SAMPLE_RECORDS], most = 0, numbers = 0;
    for (int64_t r = 0; r < split->records.count; r++)
        counts[r] = records[r].count;
    qsort(counts, (size_t)split->records.count, sizeof *counts, compare_counts);
    for (int64_t r = 0, run = 0; r < split->records.count; r++) {
        run = r > 0 && counts[r] == counts[r - 1] ? run + 1 : 1;
        /* Titles may outnumber the rows of a short table. */
        if (run >= most || (split->usual_count == 1 && run > 1)) {
            most = run;
            split->usual_count = counts[r];
        }
    }
    split->agreeing = split->usual_count > 1 ? most : 0;
    for (int64_t r = 0; r < split->records.count; r++) {
        const char *cell = first_cell(&split->text, &records[r]);
        for (int64_t c = 0; records[r].count == split->usual_count && c < records[r].count; c++) {
            numbers += is_number(wolfe_cell_kind(cell, missing));
            cell = next_cell(cell);
        }
    }
    split->numbers = most > 0 ? (double)numbers / (double)(most * split->usual_count) : 0;
}

/* A few faulty rows must not hand the file to a separator that only divides decimals or text. */
static bool beats(const trial *a, const trial *b) {
    if (10 * a->agreeing < 9 * b->agreeing || 10 * b->agreeing < 9 * a->agreeing)
        return a->agreeing > b->agreeing;
    return a->numbers != b->numbers ? a->numbers > b->numbers : a->agreeing > b->agreeing;
}

static wolfe_status keep_sample(trial *best, arena *owner, sample *rows) {
    const record *records = best->records.items;
    *rows = (sample){.records = records};
    for (int64_t r = 0; r < best->records.count; r++)
        if (records[r].count == best->usual_count)
            rows->width = larger(rows->width, records[r].length);
    /* Only titles may rightly be short, so the text bounds the padding. */
    const int64_t cells = smaller(best->text.count + MOST_TITLES * rows->width, SAMPLE_CELLS);
    rows->count = smaller(best->records.count, cells / larger(rows->width, 1));
    wolfe_arena_absorb(owner, &best->memory);
    rows->cells = NEW(owner, const char *, rows->count * rows->width);
    if (!rows->cells)
        return WOLFE_ERROR_MEMORY;
    for (int64_t r = 0; r < rows->count; r++) {
        const char *cell = first_cell(&best->text, &records[r]);
        for (int64_t c = 0; c < rows->width; c++) {
            rows->cells[r * rows->width + c] = c < records[r].count ? cell : "";
            cell = c < records[r].count ? next_cell(cell) : cell;
        }
    }
    return WOLFE_OK;
}

static bool has_one_feature_column(const wolfe_schema *trained) {
    int64_t count = 0;
    for (int64_t c = 0; trained && c < trained->column_count; c++)
        count += trained->columns[c].role == ROLE_FEATURE;
    return count == 1;
}

/* One that another separator would only hide. */
static bool is_final(wolfe_status status) {
    return status == WOLFE_ERROR_MEMORY || status == WOLFE_ERROR_UNSUPPORTED;
}

wolfe_status wolfe_sample_table(input head, const layout_clues *clues, arena *owner,
                                layout *found) {
    const int64_t *chosen = clues->settings->number;
    const char given[] = {SEPARATORS[chosen[SETTING_SEPARATOR]], '\0'};
    /* A lone column of decimal commas would pass for two. */
    const bool lone = has_one_feature_column(clues->trained) && clues->trained->decimal == ',';
    trial best = {0};
    wolfe_status status = WOLFE_OK, fault = WOLFE_OK;
    for (const char *separator = *given ? given
                                 : lone ? ";\t"
                                        : ",;\t";
         *separator && !is_final(status); separator++) {
        trial split = {0};
        status = split_head(head, chosen[SETTING_SKIP_LINES], *separator, &split);
        fault = status != WOLFE_OK ? status : fault;
        score(&split, clues->missing);
        if (best.records.count == 0 || (split.agreeing > 0 && beats(&split, &best))) {
            wolfe_arena_release(&best.memory);
            best = split;
            found->separator = *separator;
        } else {
            wolfe_arena_release(&split.memory);
        }
    }
    if (!is_final(status))
        status = best.records.count > 0 ? keep_sample(&best, owner, &found->rows) : fault;
    wolfe_arena_release(&best.memory);
    return status;
}
