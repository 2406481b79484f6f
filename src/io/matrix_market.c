/* Matrix Market text. An array lists its entries column by column; a coordinate matrix lists
 * `row column value`, counted from 1. */
#include "io/matrix_market.h"

#include "base/number.h"
#include "io/atomic_file.h"
#include "io/words.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define BANNER "%%MatrixMarket"

/* ---- Writing --------------------------------------------------------------------------------- */

static void write_array(const wolfe_matrix *matrix, output *sink) {
    wolfe_output_print(sink, "%s matrix array real general\n%" PRId64 " %" PRId64 "\n", BANNER,
                       matrix->rows, matrix->columns);
    for (int64_t j = 0; j < matrix->columns; j++)
        for (int64_t i = 0; i < matrix->rows; i++)
            wolfe_output_print(sink, "%.17g\n", entry_value(row_of(matrix, i), j));
}

static void write_coordinates(const wolfe_matrix *matrix, output *sink) {
    wolfe_output_print(sink,
                       "%s matrix coordinate real general\n%" PRId64 " %" PRId64 " %" PRId64 "\n",
                       BANNER, matrix->rows, matrix->columns, stored_entries(matrix));
    for (int64_t i = 0; i < matrix->rows; i++) {
        const matrix_row row = row_of(matrix, i);
        for (int64_t k = 0; k < row.count; k++)
            wolfe_output_print(sink, "%" PRId64 " %" PRId64 " %.17g\n", i + 1,
                               entry_column(row, k) + 1, entry_value(row, k));
    }
}

typedef struct matrix_files {
    const char *folder;
    const char *const *names;
    const wolfe_matrix *matrices;
    int count;
} matrix_files;

static wolfe_status write_last_file(const matrix_files *files);

/* A file is put in place only when its writer returns, so the others are written from within it. */
static wolfe_status write_last_then_rest(const void *subject, output *sink) {
    matrix_files rest = *(const matrix_files *)subject;
    const wolfe_matrix *matrix = &rest.matrices[--rest.count];
    (is_sparse(matrix) ? write_coordinates : write_array)(matrix, sink);
    wolfe_output_flush(sink);
    return sink->error || rest.count == 0 ? WOLFE_OK : write_last_file(&rest);
}

static wolfe_status write_last_file(const matrix_files *files) {
    char path[PATH_MAX];
    if (wolfe_format_text(path, sizeof path, "%s/%s", files->folder,
                          files->names[files->count - 1]) >= PATH_MAX)
        return FAIL(WOLFE_ERROR_IO, "%s: cannot write: %s", files->folder, strerror(ENAMETOOLONG));
    return wolfe_write_atomically(path, write_last_then_rest, files);
}

wolfe_status wolfe_write_matrices(const char *folder, const char *const *names,
                                  const wolfe_matrix *matrices, int count) {
    const bool made = mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO) == 0;
    if (!made && errno != EEXIST)
        return FAIL(WOLFE_ERROR_IO, "%s: cannot make the folder: %s", folder, strerror(errno));
    const wolfe_status status = write_last_file(&(matrix_files){folder, names, matrices, count});
    if (status != WOLFE_OK && made)
        rmdir(folder);
    return status;
}

/* ---- Reading --------------------------------------------------------------------------------- */

/* From the banner to the first entry. */
static wolfe_status take_header(line_reader *lines, const char **word, int64_t count) {
    if (!strcasestr(*word, "array"))
        return FAIL_AT(lines, *word, "expected a Matrix Market `array`, which lists every entry");
    while (*word && **word == '%')
        TRY(wolfe_next_worded_line(lines, word));
    if (!*word)
        return WOLFE_OK;
    const char *cursor = *word;
    double rows = 0, columns = 0;
    TRY(wolfe_take_number(lines, &cursor, "number of rows", &rows));
    TRY(wolfe_take_number(lines, &cursor, "number of columns", &columns));
    if (rows * columns != (double)count || (rows != 1 && columns != 1))
        return FAIL_AT(lines, *word, "the array is %.15g by %.15g; expected %" PRId64 " by 1", rows,
                       columns, count);
    return wolfe_next_worded_line(lines, word);
}

static wolfe_status read_entries(line_reader *lines, double *values, int64_t count) {
    const char *word = NULL;
    TRY(wolfe_next_worded_line(lines, &word));
    if (word && strncmp(word, BANNER, strlen(BANNER)) == 0)
        TRY(take_header(lines, &word, count));
    int64_t found = 0;
    for (; word; found++) {
        if (found == count)
            return FAIL_AT(lines, word, "expected only %" PRId64 " numbers, one for each row",
                           count);
        TRY(wolfe_take_number(lines, &word, "entry", &values[found]));
        if (!ends_line(*word))
            return FAIL_AT(lines, word, "expected one number a line");
        TRY(wolfe_next_worded_line(lines, &word));
    }
    if (found < count)
        return FAIL(WOLFE_ERROR_FORMAT,
                    "%s: expected %" PRId64 " numbers, one for each row, and found %" PRId64,
                    lines->source->name, count, found);
    return WOLFE_OK;
}

wolfe_status wolfe_read_vector(const char *path, double *values, int64_t count) {
    input source;
    TRY(wolfe_input_open(strcmp(path, "-") == 0 ? NULL : path, &source));
    arena working = {0};
    const wolfe_status status =
        read_entries(&(line_reader){.source = &source, .owner = &working}, values, count);
    wolfe_arena_release(&working);
    wolfe_input_close(&source);
    return status;
}
