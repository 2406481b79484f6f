/* The lines of a UTF-8 text, ended by LF, CRLF or CR, and errors that point into them. */
#include "io/lines.h"

#include "base/arithmetic.h"

#include <inttypes.h>
#include <string.h>

enum { CHUNK = 128 << 10, MAX_LINE = MAX_LINE_MIB << 20 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define FROM_UTF_16 "iconv -f UTF-16 -t UTF-8"
#define NAME_ENCODING "name a data file's encoding with --encoding, or "

/* Files that people mistake for readable text, and the command that makes each so. */
static const struct {
    const char *signature, *kind, *command;
} FOREIGN[] = {
    {"BZh", "bzip2 data", "bzcat"},
    {"\xFD\x37zXZ", "xz data", "xzcat"},
    {"\x28\xB5\x2F\xFD", "Zstandard data", "zstdcat"},
    {"PK\x03\x04", "a zip archive or a workbook (save that as CSV)", "funzip"},
    {"\xFF\xFE", "UTF-16", FROM_UTF_16},
    {"\xFE\xFF", "UTF-16", FROM_UTF_16},
};

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

void wolfe_locate_message(const line_reader *lines, int64_t line, int64_t column) {
    wolfe_set_message("%s:%" PRId64 ":%" PRId64 ": %s", lines->source->name, line, column,
                      wolfe_last_error());
}

static wolfe_status fail_in_next_line(const line_reader *lines, int64_t offset,
                                      wolfe_status status) {
    wolfe_locate_message(lines, lines->number + 1, offset + 1);
    return status;
}

static wolfe_status check_signature(const line_reader *lines) {
    for (size_t i = 0; i < sizeof FOREIGN / sizeof *FOREIGN; i++)
        if (starts_with(lines->buffer, FOREIGN[i].signature))
            return fail_in_next_line(
                lines, 0,
                FAIL(WOLFE_ERROR_FORMAT,
                     "this is %s, not UTF-8 text or gzip; %spipe it through `%s` (the path - reads "
                     "data from standard input)",
                     FOREIGN[i].kind, starts_with(FOREIGN[i].kind, "UTF") ? NAME_ENCODING : "",
                     FOREIGN[i].command));
    return WOLFE_OK;
}

/* Moves the unread text to the front of the buffer, and reads one more chunk after it. */
static wolfe_status refill(line_reader *lines) {
    const int64_t unread = lines->end - lines->start, needed = unread + CHUNK + 1;
    if (needed > lines->capacity) {
        char *buffer = wolfe_reallocate(lines->owner, lines->buffer, needed * 3 / 2, 1);
        if (!buffer)
            return WOLFE_ERROR_MEMORY;
        lines->buffer = buffer;
        lines->capacity = needed * 3 / 2;
    }
    if (lines->start > 0)
        memmove(lines->buffer, lines->buffer + lines->start, (size_t)unread);
    int64_t count = 0;
    TRY(wolfe_input_read(lines->source, lines->buffer + unread, CHUNK, &count));
    lines->start = 0;
    lines->end = unread + count;
    lines->buffer[lines->end] = '\0';
    lines->exhausted = count < CHUNK;
    return lines->number == 0 ? check_signature(lines) : WOLFE_OK;
}

/* Reads until the buffer holds the whole of the next line. */
static wolfe_status measure_line(line_reader *lines, int64_t *length) {
    for (*length = 0;;) {
        *length += (int64_t)strcspn(lines->buffer + lines->start + *length, "\r\n");
        if (*length > MAX_LINE)
            return fail_in_next_line(lines, MAX_LINE,
                                     FAIL(WOLFE_ERROR_UNSUPPORTED,
                                          "the line is longer than the limit of %d MiB",
                                          MAX_LINE_MIB));
        if (lines->start + *length < lines->end || lines->exhausted)
            return WOLFE_OK;
        TRY(refill(lines));
    }
}

wolfe_status wolfe_next_line(line_reader *lines) {
    if (lines->start == lines->end && !lines->exhausted)
        TRY(refill(lines));
    if (lines->after_carriage_return && lines->buffer[lines->start] == '\n')
        lines->start++;
    int64_t length = 0;
    TRY(measure_line(lines, &length));

    char *text = lines->buffer + lines->start;
    lines->has_end = lines->start + length < lines->end;
    if (lines->has_end && text[length] == '\0')
        return fail_in_next_line(lines, length,
                                 FAIL(WOLFE_ERROR_FORMAT,
                                      "a NUL byte: this is not UTF-8 text or gzip; if it is text "
                                      "in another encoding, " NAME_ENCODING
                                      "pipe it through `iconv`"));
    lines->after_carriage_return = text[length] == '\r';
    lines->start += length + lines->has_end;
    text[length] = '\0';
    /* Joining files leaves marks on later lines too. */
    while (starts_with(text, BYTE_ORDER_MARK))
        text += strlen(BYTE_ORDER_MARK);
    lines->text = lines->has_end || length > 0 ? text : NULL;
    lines->number += lines->text != NULL;
    return WOLFE_OK;
}

wolfe_status wolfe_skip_lines(line_reader *lines, int64_t count) {
    for (bool more = true; more && lines->number < count; more = lines->text)
        TRY(wolfe_next_line(lines));
    return WOLFE_OK;
}
