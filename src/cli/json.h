/* Writes one JSON value to a stream, on one line. */
#ifndef WOLFE_CLI_JSON_H
#define WOLFE_CLI_JSON_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Starts as {.stream = stream}. */
typedef struct json_writer {
    FILE *stream;
    int depth;
    bool after_value;
} json_writer;

/* Each key names a member of the open object. It is NULL in an array and at the top. */

void json_begin_object(json_writer *json, const char *key);
void json_end_object(json_writer *json);
void json_begin_array(json_writer *json, const char *key);
void json_end_array(json_writer *json);

void json_boolean(json_writer *json, const char *key, bool value);
void json_integer(json_writer *json, const char *key, int64_t value);

/* NaN and the infinities become null. */
void json_real(json_writer *json, const char *key, double value);
void json_reals(json_writer *json, const char *key, const double *values, int64_t count);

/* Each byte that is not part of valid UTF-8 becomes U+FFFD, and NULL becomes null. */
void json_string(json_writer *json, const char *key, const char *text);

#endif
