/* What the fuzz targets share: input as files and settings, and checks that abort. */
#include "fuzz/common.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

void fail_check(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: %s is false; the last error was: %s\n", file, line, condition,
            wolfe_last_error());
    abort();
}

bool succeeds(wolfe_status status) {
    CHECK(status != WOLFE_ERROR_MEMORY);
    CHECK(status == WOLFE_OK || *wolfe_last_error());
    return status >= 0;
}

span take_part(span *input, char divider) {
    const uint8_t *end = memchr(input->bytes, divider, input->size);
    const span part = {input->bytes, end ? (size_t)(end - input->bytes) : input->size};
    const size_t taken = part.size + (end != NULL);
    *input = (span){input->bytes + taken, input->size - taken};
    return part;
}

const char *file_with(span contents) {
    static int descriptor = -1;
    static char path[32];
    if (descriptor < 0) {
        descriptor = memfd_create("input", 0);
        snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    }
    CHECK(pwrite(descriptor, contents.bytes, contents.size, 0) == (ssize_t)contents.size);
    CHECK(ftruncate(descriptor, (off_t)contents.size) == 0);
    return path;
}

setting take_setting(span *lines) {
    span value = take_part(lines, '\n');
    const span name = take_part(&value, '=');
    return (setting){strndup((const char *)name.bytes, name.size),
                     strndup((const char *)value.bytes, value.size)};
}

wolfe_reader *reader_with(span lines) {
    wolfe_reader *reader = NULL;
    CHECK(wolfe_reader_create(&reader) == WOLFE_OK);
    while (lines.size > 0) {
        const setting next = take_setting(&lines);
        succeeds(wolfe_reader_set(reader, next.name, next.value));
        free(next.name);
        free(next.value);
    }
    return reader;
}

static void compare_batches(wolfe_reader *reader, int64_t most_rows, const wolfe_problem *whole) {
    const int64_t rows = wolfe_matrix_rows(wolfe_problem_matrix(whole));
    const double *labels = wolfe_problem_labels(whole);
    for (int64_t done = 0;;) {
        wolfe_problem *batch = NULL;
        CHECK(wolfe_reader_next(reader, most_rows, &batch) == WOLFE_OK);
        CHECK((batch != NULL) == (done < rows));
        if (!batch)
            return;
        const int64_t count = wolfe_matrix_rows(wolfe_problem_matrix(batch));
        CHECK(count > 0 && count <= most_rows && done + count <= rows);
        CHECK(!labels == !wolfe_problem_labels(batch));
        CHECK(!labels || memcmp(wolfe_problem_labels(batch), labels + done,
                                (size_t)count * sizeof *labels) == 0);
        done += count;
        wolfe_problem_free(batch);
    }
}

wolfe_problem *read_both_ways(wolfe_reader *reader, const char *path, const wolfe_model *model,
                              int64_t most_rows) {
    wolfe_problem *whole = NULL;
    if (!succeeds(wolfe_reader_open(reader, path, model)) ||
        !succeeds(wolfe_reader_next(reader, 0, &whole)))
        return NULL;
    CHECK(wolfe_matrix_rows(wolfe_problem_matrix(whole)) > 0);
    CHECK(wolfe_reader_found(reader, "data-format"));
    for (int64_t k = 0; wolfe_reader_note(reader, k); k++)
        CHECK(*wolfe_reader_note(reader, k));
    if (most_rows > 0 && (model || !wolfe_problem_schema(whole))) {
        CHECK(wolfe_reader_open(reader, path, model) == WOLFE_OK);
        compare_batches(reader, most_rows, whole);
    }
    return whole;
}

wolfe_options *brief_options(void) {
    wolfe_options *options = NULL;
    CHECK(wolfe_options_create(&options) == WOLFE_OK);
    CHECK(wolfe_options_set(options, "threads", "1") == WOLFE_OK);
    CHECK(wolfe_options_set(options, "max-iterations", "20") == WOLFE_OK);
    return options;
}

const wolfe_problem *small_problem(void) {
    static const double VALUES[] = {0, 1, 2, 1, 0, 3, 4, 4, 0, 5, 3, 1, -2, 0, 0, -3, 1, 0.5};
    static const double LABELS[] = {1, 1, 2, 2, 5, 5};
    static wolfe_problem *problem;
    if (!problem) {
        wolfe_matrix *matrix = NULL;
        CHECK(wolfe_matrix_dense(VALUES, 6, 3, &matrix) == WOLFE_OK);
        CHECK(wolfe_problem_create(matrix, LABELS, &problem) == WOLFE_OK);
        wolfe_matrix_free(matrix);
    }
    return problem;
}
