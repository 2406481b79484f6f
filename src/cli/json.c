/* Writes one JSON value to a stream, on one line. */
#include "json.h"

#include "number.h"

#include <inttypes.h>
#include <math.h>

/* The bytes in the UTF-8 character that starts the text, or 0 if there is none. */
static int character_length(const unsigned char *text) {
    if (*text < 0x80)
        return 1;
    if (*text < 0xC2 || *text > 0xF4)
        return 0;
    const int length = *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : 4;
    unsigned code = *text & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3FU);
    }
    static const unsigned LEAST_CODE[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= LEAST_CODE[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

static void write_quoted(FILE *stream, const char *text) {
    fputc('"', stream);
    for (const unsigned char *next = (const unsigned char *)text; *next;) {
        const int length = character_length(next);
        if (length == 0)
            fputs("\\ufffd", stream);
        else if (*next == '"' || *next == '\\')
            fprintf(stream, "\\%c", *next);
        else if (*next < ' ')
            fprintf(stream, "\\u%04x", *next);
        else
            fwrite(next, 1, (size_t)length, stream);
        next += length ? length : 1;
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
