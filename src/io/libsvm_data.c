/* Reading a problem from LIBSVM's data format, in one pass. */
#include "io/libsvm_data.h"

#include "data/problem.h"
#include "io/sparse_rows.h"
#include "io/words.h"

#include <inttypes.h>
#include <string.h>

#define QUERY_PREFIX "qid:"

typedef struct data_reader {
    line_reader lines;
    sparse_rows rows;
    list labels;
    int64_t first_row_line;
} data_reader;

/* The first row settles whether all rows have a label or none has. */
static wolfe_status take_label(data_reader *reader, const char **cursor) {
    const char *word = *cursor;
    const bool labelled = !memchr(word, ':', word_length(word));
    const bool others_labelled = reader->labels.count > 0;
    if (labelled) {
        double *label = EXTEND(reader->rows.owner, &reader->labels, double, 1);
        if (!label)
            return WOLFE_ERROR_MEMORY;
        TRY(wolfe_take_number(&reader->lines, cursor, "label", label));
    }
    if (reader->rows.count == 0)
        reader->first_row_line = reader->lines.number;
    else if (labelled != others_labelled)
        return FAIL_AT(&reader->lines, word,
                       "this row has %s label, but the row on line %" PRId64
                       " has %s; label every row or none",
                       labelled ? "a" : "no", reader->first_row_line, labelled ? "none" : "one");
    return WOLFE_OK;
}

static wolfe_status read_row(data_reader *reader, const char *cursor) {
    TRY(take_label(reader, &cursor));
    if (strncmp(cursor, QUERY_PREFIX, strlen(QUERY_PREFIX)) == 0) {
        double unused = 0;
        cursor += strlen(QUERY_PREFIX);
        TRY(wolfe_take_number(&reader->lines, &cursor, "qid", &unused));
    }
    return wolfe_add_sparse_row(&reader->rows, &reader->lines, cursor);
}

static wolfe_status read_rows(data_reader *reader) {
    for (;;) {
        const char *word = NULL;
        TRY(wolfe_next_worded_line(&reader->lines, &word));
        if (!word)
            return WOLFE_OK;
        const wolfe_status status = read_row(reader, word);
        if (status == WOLFE_ERROR_FORMAT && reader->rows.count == 0 && !strchr(word, ':'))
            return FAIL(status,
                        "%s. This looks like CSV or a heading; expected LIBSVM text, with each "
                        "line as `label index:value index:value ...`",
                        wolfe_last_error());
        TRY(status);
    }
}

static wolfe_status fill_problem(input *source, arena *working, wolfe_problem *problem) {
    data_reader reader = {.lines = {.source = source, .owner = working},
                          .rows = {.owner = &problem->memory}};
    TRY(read_rows(&reader));
    if (reader.rows.count == 0)
        return FAIL(WOLFE_ERROR_DATA, "%s: the file is empty: it has no rows", source->name);
    TRY(wolfe_finish_sparse_rows(&reader.rows, &problem->matrix));
    if (reader.labels.count > 0)
        problem->labels = FINISH(&problem->memory, &reader.labels, double);
    return problem->memory.failed ? WOLFE_ERROR_MEMORY : WOLFE_OK;
}

wolfe_status wolfe_read_libsvm_data(const char *path, wolfe_problem **result) {
    input source;
    TRY(wolfe_input_open(strcmp(path, "-") == 0 ? NULL : path, &source));
    arena working = {0};
    wolfe_problem *problem = wolfe_problem_new();
    const wolfe_status status =
        problem ? fill_problem(&source, &working, problem) : WOLFE_ERROR_MEMORY;
    wolfe_arena_release(&working);
    wolfe_input_close(&source);
    if (status == WOLFE_OK)
        *result = problem;
    else
        wolfe_problem_free(problem);
    return status;
}
