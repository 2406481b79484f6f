/* Reading a table given as text, with settings such as "target=y impute=on". */
#ifndef WOLFE_TESTS_IO_TABLES_H
#define WOLFE_TESTS_IO_TABLES_H

#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline wolfe_reader *reader_with(const char *settings) {
    wolfe_reader *reader = NULL;
    assert_ok(wolfe_reader_create(&reader));
    char name[64], value[64];
    for (int used = 0; sscanf(settings, " %63[^=]=%63s%n", name, value, &used) == 2;
         settings += used)
        assert_ok(wolfe_reader_set(reader, name, value));
    return reader;
}

/* The reader's notes, a line each. */
typedef struct {
    char text[4096];
} notes_text;

/* `model` and `notes` may be NULL. */
static inline wolfe_status read_file(const char *path, const char *settings,
                                     const wolfe_model *model, notes_text *notes,
                                     wolfe_problem **problem) {
    wolfe_reader *reader = reader_with(settings);
    *problem = NULL;
    wolfe_status status = wolfe_reader_open(reader, path, model);
    if (status == WOLFE_OK)
        status = wolfe_reader_next(reader, 0, problem);
    for (int k = 0, used = 0; notes && wolfe_reader_note(reader, k); k++)
        used += snprintf(notes->text + used, sizeof notes->text - (size_t)used, "%s\n",
                         wolfe_reader_note(reader, k));
    wolfe_reader_free(reader);
    return status;
}

static inline wolfe_status read_text(void **folder, const char *text, const char *settings,
                                     const wolfe_model *model, notes_text *notes,
                                     wolfe_problem **problem) {
    const file_path path = path_in(*folder, "data");
    write_text(path.text, text);
    return read_file(path.text, settings, model, notes, problem);
}

/* Frees the problem. `labels` is NULL if it should have none. */
static inline void assert_rows(wolfe_problem *problem, int64_t rows, int64_t columns,
                               const double *values, const double *labels) {
    const wolfe_matrix *matrix = wolfe_problem_matrix(problem);
    assert_int_equal(wolfe_matrix_rows(matrix), rows);
    assert_int_equal(wolfe_matrix_columns(matrix), columns);
    double *row = ALLOCATE(double, columns);
    for (int64_t i = 0; i < rows; i++) {
        assert_ok(wolfe_matrix_get_row(matrix, i, row, columns));
        assert_all_near(row, values + i * columns, columns, 0);
    }
    assert_int_equal(wolfe_problem_labels(problem) != NULL, labels != NULL);
    if (labels)
        assert_all_near(wolfe_problem_labels(problem), labels, rows, 0);
    free(row);
    wolfe_problem_free(problem);
}

#endif
