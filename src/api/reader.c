/* The public functions on readers of data files. */
#include "reader/reader.h"
#include "api/arguments.h"
#include "api/team_calls.h"

wolfe_status wolfe_reader_create(wolfe_reader **reader) {
    REQUIRE_RESULT(reader);
    arena memory = {0};
    *reader = NEW_ZEROS(&memory, wolfe_reader, 1);
    if (!*reader)
        return WOLFE_ERROR_MEMORY;
    (*reader)->settings.memory = memory;
    return WOLFE_OK;
}

void wolfe_reader_free(wolfe_reader *reader) {
    if (reader) {
        wolfe_close_data(&reader->file);
        wolfe_arena_release(&reader->settings.memory);
    }
}

wolfe_status wolfe_reader_set(wolfe_reader *reader, const char *name, const char *value) {
    REQUIRE(reader);
    REQUIRE(name);
    REQUIRE(value);
    TRY(wolfe_settings_set(&reader->settings, name, value));
    wolfe_close_data(&reader->file);
    return WOLFE_OK;
}

wolfe_status wolfe_reader_open(wolfe_reader *reader, const char *path, const wolfe_model *model) {
    REQUIRE(reader);
    TRY(check_path(path));
    return wolfe_open_data(reader, path, model);
}

wolfe_status wolfe_reader_next(wolfe_reader *reader, int64_t most_rows, wolfe_problem **problem) {
    REQUIRE_RESULT(problem);
    REQUIRE(reader);
    if (most_rows < 0)
        return FAIL(WOLFE_ERROR_ARGUMENT, "most_rows, %" PRId64 ", is negative", most_rows);
    return wolfe_read_data(&reader->file, most_rows, NULL, problem);
}

static wolfe_status read_shard(team *ranks, wolfe_reader *reader, wolfe_problem **problem) {
    if (!reader)
        return FAIL(WOLFE_ERROR_ARGUMENT, "reader is NULL");
    if (reader->file.gave_rows || reader->file.cells.for_model)
        return FAIL(WOLFE_ERROR_ARGUMENT, "the reader must be newly opened, and with no model");
    return wolfe_read_data(&reader->file, 0, ranks, problem);
}

wolfe_status wolfe_team_read(team *ranks, wolfe_reader *reader, wolfe_problem **problem) {
    wolfe_problem *made = NULL;
    const wolfe_status status = wolfe_team_settle(ranks, read_shard(ranks, reader, &made));
    HAND_OVER(made, problem, status == WOLFE_OK, wolfe_problem_free);
    return status;
}

wolfe_status wolfe_problem_read(const char *path, wolfe_problem **problem) {
    REQUIRE_RESULT(problem);
    wolfe_reader reader = {0};
    TRY(wolfe_reader_open(&reader, path, NULL));
    const wolfe_status status = wolfe_reader_next(&reader, 0, problem);
    wolfe_close_data(&reader.file);
    return status;
}

const char *wolfe_reader_found(const wolfe_reader *reader, const char *name) {
    if (!reader || !name || reader->file.form == CLOSED)
        return NULL;
    if (strcmp(name, "data-format") == 0)
        return reader->file.form == TABLE ? "table" : "libsvm";
    if (reader->file.form != TABLE)
        return NULL;
    const table *cells = &reader->file.cells;
    const char separator = cells->shape.separator;
    if (strcmp(name, "separator") == 0)
        return separator == ',' ? "comma" : separator == ';' ? "semicolon" : "tab";
    if (strcmp(name, "decimal") == 0)
        return cells->decimal == ',' || (!cells->decimal && separator == ';') ? "comma" : "point";
    if (strcmp(name, "header") == 0)
        return cells->shape.has_header ? "yes" : "no";
    return NULL;
}

const char *wolfe_reader_note(wolfe_reader *reader, int64_t number) {
    if (!reader || reader->file.form != TABLE || number < 0)
        return NULL;
    return wolfe_write_note(&reader->file.cells, number, reader->note) ? reader->note : NULL;
}
