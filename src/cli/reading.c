/* The library's reader, set up as the command line says. */
#include "reading.h"

#include "cluster.h"
#include "deferred.h"
#include "settings.h"
#include "text.h"

#include <string.h>

/* What the library's list leaves out. Any other setting serves every command that reads DATA. */
static const struct {
    const char *name, *value;
    unsigned group;
} FORMS[] = {
    {"encoding", "NAME", GROUP_DATA},      {"skip-lines", "NUMBER", GROUP_DATA},
    {"target", "COLUMN|none", GROUP_DATA}, {"weight-column", "COLUMN", GROUP_WEIGHTS},
    {"ignore", "COLUMN,...", GROUP_DATA},  {"categorical", "COLUMN,...", GROUP_SCHEMA},
    {"missing", "WORD,...", GROUP_DATA},   {"impute", "off|on", GROUP_SCHEMA},
};

static exit_code set_checked(wolfe_reader *reader, const char *name, const char *value) {
    return wolfe_reader_set(reader, name, value) == WOLFE_OK
               ? EXIT_OK
               : FAIL(EXIT_USAGE, "%s", wolfe_last_error());
}

/* A reader of its own judges the value, so that a mistake shows before any file is opened. */
static exit_code set_in_reader(const option *self, const char *value, arguments *given) {
    wolfe_reader *trial = NULL;
    TRY_LIBRARY(wolfe_reader_create(&trial));
    const exit_code code = set_checked(trial, self->name, value);
    wolfe_reader_free(trial);
    return code == EXIT_OK ? defer_option(self, value, given) : code;
}

int reader_option_count(void) {
    int count = 0;
    while (wolfe_reader_setting_name(count))
        count++;
    return count;
}

option reader_option(int number) {
    const char *choices = wolfe_reader_setting_choices(number);
    option found = {.name = wolfe_reader_setting_name(number),
                    .value = choices ? choices : "TEXT",
                    .help = wolfe_reader_setting_help(number),
                    .apply = set_in_reader,
                    .group = GROUP_DATA};
    for (size_t k = 0; k < sizeof FORMS / sizeof *FORMS; k++)
        if (strcmp(FORMS[k].name, found.name) == 0) {
            found.value = FORMS[k].value;
            found.group = FORMS[k].group;
        }
    return found;
}

exit_code refuse_reader_options(void) {
    for (int index = 0; deferred_at(index); index++)
        if (deferred_at(index)->option.apply == set_in_reader)
            return FAIL(EXIT_USAGE, "--%s needs DATA", deferred_at(index)->option.name);
    return EXIT_OK;
}

static exit_code apply_setting(const deferred_option *kept, const wolfe_model *model,
                               wolfe_reader *reader) {
    if (model && kept->option.group == GROUP_SCHEMA)
        return FAIL(EXIT_USAGE, "a model holds what --%s did in training; leave it out",
                    kept->option.name);
    return set_checked(reader, kept->option.name, kept->value);
}

exit_code open_data(const arguments *given, const char *path, const wolfe_model *model,
                    wolfe_reader **reader) {
    TRY_LIBRARY(wolfe_reader_create(reader));
    if (!model && is_one_class(given->options) && !deferred_value("target"))
        TRY_LIBRARY(wolfe_reader_set(*reader, "target", "none"));
    for (int index = 0; deferred_at(index); index++)
        if (deferred_at(index)->option.apply == set_in_reader)
            TRY(apply_setting(deferred_at(index), model, *reader));
    TRY_LIBRARY(wolfe_reader_open(*reader, path, model));
    return EXIT_OK;
}

static bool was_found(const wolfe_reader *reader, const char *name, const char *value) {
    const char *found = wolfe_reader_found(reader, name);
    return found && strcmp(found, value) == 0;
}

csv_style style_found(const wolfe_reader *reader) {
    if (!was_found(reader, "data-format", "table"))
        return (csv_style){0};
    csv_style style = {.separator = ',', .decimal = '.'};
    if (was_found(reader, "separator", "semicolon"))
        style.separator = ';';
    if (was_found(reader, "separator", "tab"))
        style.separator = '\t';
    if (was_found(reader, "decimal", "comma"))
        style.decimal = ',';
    return style;
}

void print_notes(wolfe_reader *reader) {
    const char *note = NULL;
    for (int64_t number = 0; (note = wolfe_reader_note(reader, number)); number++)
        complain("%s", note);
}

exit_code read_data(const arguments *given, const char *path, const wolfe_model *model,
                    csv_style *style, wolfe_problem **problem) {
    wolfe_reader *reader = NULL;
    exit_code code = open_data(given, path, model, &reader);
    if (code == EXIT_OK &&
        (model ? wolfe_reader_next(reader, 0, problem) : cluster_read(reader, problem)) != WOLFE_OK)
        code = FAIL(EXIT_ERROR, "%s", wolfe_last_error());
    if (code == EXIT_OK && leads())
        print_notes(reader);
    if (code == EXIT_OK && style)
        *style = style_found(reader);
    wolfe_reader_free(reader);
    return code;
}

void json_target(json_writer *json, const wolfe_problem *problem) {
    if (!wolfe_problem_schema(problem))
        return;
    json_string(json, "target", wolfe_schema_target(wolfe_problem_schema(problem)));
    json_boolean(json, "target_by_default", !deferred_value("target"));
}

void print_target(FILE *stream, int indent, const wolfe_problem *problem) {
    const char *target = wolfe_schema_target(wolfe_problem_schema(problem));
    if (!wolfe_problem_schema(problem))
        return;
    fprintf(stream, "%-*s", indent, "target");
    print_text(stream, target ? target : "none");
    if (target && !deferred_value("target"))
        fputs(" (the last column; --target names another)", stream);
    fputc('\n', stream);
}
