/* Writes one JSON value to a stream, on one line. */
#include "json.h"

#include "number.h"
#include "text.h"

#include <inttypes.h>
#include <math.h>

static void write_quoted(FILE *stream, const char *text) {
    fputc('"', stream);
    while (*text) {
        const character next = first_character(text);
        if (next.code == '"' || next.code == '\\')
            fprintf(stream, "\\%c", *text);
        else if (!is_printable(next))
            fprintf(stream, "\\u%04x", next.code);
        else
            fwrite(text, 1, (size_t)next.length, stream);
        text += next.length;
    }
    fputc('"', stream);
}

static void begin_value(json_writer *json, const char *key) {
    if (json->after_value)
        fputs(", ", json->stream);
    if (key) {
        write_quoted(json->stream, key);
        fputs(": ", json->stream);
    }
    json->after_value = true;
}

static void open_bracket(json_writer *json, const char *key, char bracket) {
    begin_value(json, key);
    fputc(bracket, json->stream);
    json->depth++;
    json->after_value = false;
}

static void close_bracket(json_writer *json, char bracket) {
    fputc(bracket, json->stream);
    json->after_value = true;
    if (--json->depth == 0)
        fputc('\n', json->stream);
}

void json_begin_object(json_writer *json, const char *key) {
    open_bracket(json, key, '{');
}

void json_end_object(json_writer *json) {
    close_bracket(json, '}');
}

void json_begin_array(json_writer *json, const char *key) {
    open_bracket(json, key, '[');
}

void json_end_array(json_writer *json) {
    close_bracket(json, ']');
}

void json_boolean(json_writer *json, const char *key, bool value) {
    begin_value(json, key);
    fputs(value ? "true" : "false", json->stream);
}

void json_integer(json_writer *json, const char *key, int64_t value) {
    begin_value(json, key);
    fprintf(json->stream, "%" PRId64, value);
}

void json_real(json_writer *json, const char *key, double value) {
    begin_value(json, key);
    fputs(isfinite(value) ? format_number(value).text : "null", json->stream);
}

void json_reals(json_writer *json, const char *key, const double *values, int64_t count) {
    json_begin_array(json, key);
    for (int64_t i = 0; i < count; i++)
        json_real(json, NULL, values[i]);
    json_end_array(json);
}

void json_string(json_writer *json, const char *key, const char *text) {
    begin_value(json, key);
    if (text)
        write_quoted(json->stream, text);
    else
        fputs("null", json->stream);
}
