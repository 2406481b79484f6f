/* Reading rows of LIBSVM's data format, in one pass. */
#include "io/libsvm_data.h"

#include "data/problem.h"
#include "io/sparse_rows.h"
#include "io/words.h"

#include <inttypes.h>
#include <string.h>

#define QUERY_PREFIX "qid:"

static bool is_label(const char *word) {
    return !memchr(word, ':', word_length(word));
}

static wolfe_status take_label(libsvm_data *file, const char **cursor, arena *owner, list *labels) {
    const char *word = *cursor;
    const bool labelled = is_label(word);
    if (labelled) {
        double *label = EXTEND(owner, labels, double, 1);
        if (!label)
            return WOLFE_ERROR_MEMORY;
        TRY(wolfe_take_number(file->lines, cursor, "label", label));
    }
    if (labelled != file->labelled)
        return FAIL_AT(file->lines, word,
                       "this row has %s label, but the row on line %" PRId64
                       " has %s; label every row or none",
                       labelled ? "a" : "no", file->first_row_line, labelled ? "none" : "one");
    return WOLFE_OK;
}

static wolfe_status read_row(libsvm_data *file, const char *cursor, sparse_rows *rows,
                             list *labels) {
    TRY(take_label(file, &cursor, rows->owner, labels));
    if (strncmp(cursor, QUERY_PREFIX, strlen(QUERY_PREFIX)) == 0) {
        double unused = 0;
        cursor += strlen(QUERY_PREFIX);
        TRY(wolfe_take_number(file->lines, &cursor, "qid", &unused));
    }
    return wolfe_add_sparse_row(rows, file->lines, cursor);
}

wolfe_status wolfe_read_libsvm_rows(libsvm_data *file, int64_t most_rows, int64_t most_entries,
                                    row_dealing *deal, wolfe_problem *problem) {
    sparse_rows rows = {.owner = &problem->memory, .pairs = file->pairs};
    list labels = {0};
    while (rows.count < most_rows && rows.values.count < most_entries) {
        const char *word = NULL;
        TRY(wolfe_next_worded_line(file->lines, &word));
        if (!word)
            break;
        const bool first = file->first_row_line == 0;
        if (first) {
            file->first_row_line = file->lines->number;
            file->labelled = is_label(word);
        }
        bool own = true;
        TRY(deal_row(deal, word, strlen(word), &own));
        const wolfe_status status = own ? read_row(file, word, &rows, &labels) : WOLFE_OK;
        file->pairs = rows.pairs;
        if (status == WOLFE_ERROR_FORMAT && first && !strchr(word, ':'))
            return FAIL(status,
                        "%s. Expected LIBSVM text, with each line as `label index:value ...`, or a "
                        "table with commas, semicolons or tabs between its cells",
                        wolfe_last_error());
        TRY(status);
    }
    TRY(check_dealing(deal, file->lines->source->name));
    TRY(wolfe_finish_sparse_rows(&rows, &problem->matrix));
    if (file->labelled)
        problem->labels = FINISH(&problem->memory, &labels, double);
    return problem->memory.failed ? WOLFE_ERROR_MEMORY : WOLFE_OK;
}
