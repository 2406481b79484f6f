/* Reading LIBSVM's data format: the forms that files come in, and errors that name their place. */
#include "models.h"

#include "data/matrix.h"
#include "io/lines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CLEAN "1 1:0.5 3:1e-310\n-1\n2.5 2:-4\n"

static wolfe_problem *read_problem(const char *path) {
    wolfe_problem *problem = NULL;
    assert_ok(wolfe_problem_read(path, &problem));
    return problem;
}

static wolfe_problem *problem_from(const char *folder, const char *text) {
    write_text(path_in(folder, "data").text, text);
    return read_problem(path_in(folder, "data").text);
}

static wolfe_status try_path(const char *path) {
    wolfe_problem *problem = NULL;
    const wolfe_status status = wolfe_problem_read(path, &problem);
    assert_int_equal(problem != NULL, status == WOLFE_OK);
    wolfe_problem_free(problem);
    return status;
}

static wolfe_status try_bytes(const char *folder, const void *bytes, int64_t size) {
    write_bytes(path_in(folder, "data").text, bytes, size);
    return try_path(path_in(folder, "data").text);
}

static wolfe_status try_text(const char *folder, const char *text) {
    return try_bytes(folder, text, (int64_t)strlen(text));
}

/* Frees the problem. */
static void assert_clean(wolfe_problem *problem) {
    const wolfe_matrix expected = {.rows = 3,
                                   .columns = 3,
                                   .values = (double[]){0.5, 1e-310, -4},
                                   .indices = (int32_t[]){0, 2, 1},
                                   .offsets = (int64_t[]){0, 2, 2, 3},
                                   .numbering = NUMBERED_FROM_1};
    const double labels[] = {1, -1, 2.5};
    assert_same_matrix(wolfe_problem_matrix(problem), &expected);
    assert_memory_equal(wolfe_problem_labels(problem), labels, sizeof labels);
    wolfe_problem_free(problem);
}

static void every_form_gives_the_clean_result(void **state) {
    static const char *const FORMS[] = {
        CLEAN,
        "# title\n1 1:0.5 3:1e-310 # 4:4 caf\xE9\n  # more\n-1#\n2.5 2:-4#x\n",
        "\n\n1 1:0.5 3:1e-310\n \t\n-1\n2.5 2:-4\n\n",
        "1 qid:7 1:0.5 3:1e-310\n-1 qid:7\n2.5 qid:8 2:-4\n",
        "\t1\t1:0.5 \t 3:1e-310\t\n -1 \n2.5\t2:-4 \n",
        "1 1:0.5 3:1e-310\r\n-1\r\n2.5 2:-4\r\n",
        "1 1:0.5 3:1e-310\r-1\r2.5 2:-4\r",
        "\xEF\xBB\xBF+1 1:0.5 3:1e-310\n-1\n2.5 2:-4\n",
        "1 1:0.5 3:1e-310\n\xEF\xBB\xBF-1\n2.5 2:-4\n",
        "1 1:0.5 3:1e-310\n-1\n2.5 2:-4",
        "1 3:1e-310 1:0.5\n-1\n2.5 2:-4\n",
        "+1 01:+.5 3:1E-310\n-1.0\n25e-1 2:-4.\n",
        "1 1:0.5 2:0 3:1e-310\n-1 1:0.0\n2.5 2:-4 3:-0\n",
    };
    for (int64_t i = 0; i < LENGTH(FORMS); i++)
        assert_clean(problem_from(*state, FORMS[i]));
}

static void every_fault_names_its_place(void **state) {
    static const char *const FAULTS[][2] = {
        {"1 1:1\n1 2:1 2:3\n", "data:2:7: duplicate index 2, first given at column 3"},
        {"1 5:0 2:1 5:3\n", "data:1:11: duplicate index 5"},
        {"1 1:nan\n", "data:1:5: the value \"nan\" is not a finite number"},
        {"1 1:1\r\n\r\n1 1:-inf\r\n", "data:3:5: the value \"-inf\""},
        {"1 1:1\r\r1 1:1e999\r", "data:3:5: the value \"1e999\""},
        {"nan 1:1\n", "data:1:1: the label \"nan\""},
        {"1 2:.\n", "data:1:5: the value \".\""},
        {"1 2:1x\n", "data:1:5: the value \"1x\""},
        {"1 2:0,5\n", "decimal point"},
        {"1 2:\xE2\x88\x92"
         "1\n",
         "\"\\xE2\\x88\\x921\""},
        {"1 4294967297:1\n", "data:1:3: the index in \"4294967297:1\" is above the limit"},
        {"1 18446744073709551617:1\n", "data:1:3: the index"},
        {"1 -1:1\n", "data:1:3: expected index:value"},
        {"1 1.5:1\n", "data:1:3: expected index:value"},
        {"1 :1\n", "data:1:3: expected index:value"},
        {"1 1:1 2", "data:1:7: expected index:value"},
        {"1 1:1 2:", "data:1:9: the value is missing"},
        {"1 1: 2\n", "data:1:5: the value is missing"},
        {"1 qid:x 1:2\n", "data:1:7: the qid"},
        {"1,2 1:1\n", "data:1:1: the label \"1,2\""},
        {"#\n1 1:1\n2:1\n", "data:3:1: this row has no label, but the row on line 2 has one"},
        {"1:1\n1 2:1\n", "data:2:1: this row has a label"},
        {"5.1 3.5 setosa\n", "or a table with commas"},
        {"width height\n1 2\n", "`label index:value ...`"},
        {"BZh91AY&SY\n", "data:1:1: this is bzip2 data, not UTF-8 text or gzip"},
        {"\xFD\x37zXZ", "`xzcat`"},
        {"\xFF\xFE\x31", "`iconv -f UTF-16 -t UTF-8`"},
    };
    for (int64_t i = 0; i < LENGTH(FAULTS); i++)
        assert_error(try_text(*state, FAULTS[i][0]), WOLFE_ERROR_FORMAT, FAULTS[i][1]);
    assert_error(try_bytes(*state, "1\n1\0\n", 5), WOLFE_ERROR_FORMAT, "data:2:2: a NUL byte");
}

static void no_rows_or_no_file(void **state) {
    assert_error(try_text(*state, ""), WOLFE_ERROR_DATA, "empty");
    assert_error(try_text(*state, "# nothing\n\n"), WOLFE_ERROR_DATA, "no rows");
    assert_error(try_path(path_in(*state, "absent").text), WOLFE_ERROR_IO, "absent: cannot open");
    assert_error(try_path(*state), WOLFE_ERROR_IO, "Is a directory");
    assert_status(try_path(NULL), WOLFE_ERROR_ARGUMENT);
    assert_status(wolfe_problem_read("data", NULL), WOLFE_ERROR_ARGUMENT);
}

static void unlabelled_rows_and_index_0(void **state) {
    wolfe_problem *problem = problem_from(*state, "2:7\nqid:1 0:0 1:8\n");
    const wolfe_matrix expected = {.rows = 2,
                                   .columns = 3,
                                   .values = (double[]){7, 8},
                                   .indices = (int32_t[]){2, 1},
                                   .offsets = (int64_t[]){0, 1, 2},
                                   .numbering = NUMBERED_FROM_0};
    assert_null(wolfe_problem_labels(problem));
    assert_same_matrix(wolfe_problem_matrix(problem), &expected);
    wolfe_problem_free(problem);
}

static void the_largest_index(void **state) {
    wolfe_problem *problem = problem_from(*state, "1 2147483647:1\n-1 1:1\n");
    assert_int_equal(wolfe_problem_matrix(problem)->columns, INT32_MAX);
    assert_int_equal(stored_entries(wolfe_problem_matrix(problem)), 2);
    wolfe_problem_free(problem);
    assert_error(try_text(*state, "1 2147483648:1\n"), WOLFE_ERROR_FORMAT, "limit");
    assert_error(try_text(*state, "1 2147483647:1\n1 0:1\n"), WOLFE_ERROR_UNSUPPORTED, "columns");
}

static void gzip_whole_cut_and_corrupt(void **state) {
    const file_path path = path_in(*state, "data.gz");
    write_gzip(path.text, CLEAN, (int64_t)strlen(CLEAN));
    assert_clean(read_problem(path.text));
    int64_t size = 0;
    char *bytes = read_bytes(path.text, &size);
    for (int64_t cut = 2; cut < size; cut++)
        assert_error(try_bytes(*state, bytes, cut), WOLFE_ERROR_FORMAT, "gzip stream is cut short");
    bytes[size - 8] ^= 1;
    assert_error(try_bytes(*state, bytes, size), WOLFE_ERROR_FORMAT, "gzip stream is corrupt");
    free(bytes);
}

static void standard_input_from_a_pipe(void **state) {
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], CLEAN, strlen(CLEAN)), strlen(CLEAN));
    close(ends[1]);
    assert_int_equal(dup2(ends[0], STDIN_FILENO), STDIN_FILENO);
    close(ends[0]);
    assert_clean(read_problem("-"));
    assert_error(try_path("-"), WOLFE_ERROR_DATA, "<stdin>: the file is empty");
}

/* Lines of 7 bytes put the edge of some chunk at every place in a line, and between CR and LF. */
static void lines_across_chunks(void **state) {
    enum { ROWS = 200000 };
    char *text = ALLOCATE(char, 7 * ROWS + 8), *end = text;
    for (int row = 0; row < ROWS; row++)
        end = stpcpy(end, "1 1:2\r\n");
    stpcpy(end, "1 1:x");
    assert_error(try_text(*state, text), WOLFE_ERROR_FORMAT, "data:200001:5:");
    free(text);
}

static void a_long_falling_row(void **state) {
    enum { COLUMNS = 100000 };
    char *text = ALLOCATE(char, INT64_C(16) * COLUMNS), *end = stpcpy(text, "1");
    for (int index = COLUMNS; index > 0; index--)
        end += sprintf(end, " %d:%d", index, -index);
    wolfe_problem *problem = problem_from(*state, text);
    const matrix_row row = row_of(wolfe_problem_matrix(problem), 0);
    assert_int_equal(row.count, COLUMNS);
    for (int k = 0; k < COLUMNS; k++)
        assert_true(entry_column(row, k) == k && entry_value(row, k) == -k - 1);
    wolfe_problem_free(problem);
    free(text);
}

static void a_line_past_the_limit(void **state) {
    enum { MIB = 1 << 20 };
    const file_path path = path_in(*state, "long.gz");
    char *blanks = memset(ALLOCATE(char, MIB), ' ', MIB);
    write_gzip(path.text, blanks, MIB);
    int64_t size = 0;
    char *member = read_bytes(path.text, &size);
    char *members = ALLOCATE(char, (MAX_LINE_MIB + 1) * size);
    for (int i = 0; i <= MAX_LINE_MIB; i++)
        memcpy(members + i * size, member, (size_t)size);
    assert_error(try_bytes(*state, members, (MAX_LINE_MIB + 1) * size), WOLFE_ERROR_UNSUPPORTED,
                 "longer than the limit of 256 MiB");
    free(members);
    free(member);
    free(blanks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(every_form_gives_the_clean_result),
        TEST_IN_FOLDER(every_fault_names_its_place),
        TEST_IN_FOLDER(no_rows_or_no_file),
        TEST_IN_FOLDER(unlabelled_rows_and_index_0),
        TEST_IN_FOLDER(the_largest_index),
        TEST_IN_FOLDER(gzip_whole_cut_and_corrupt),
        cmocka_unit_test(standard_input_from_a_pipe),
        TEST_IN_FOLDER(lines_across_chunks),
        TEST_IN_FOLDER(a_long_falling_row),
        TEST_IN_FOLDER(a_line_past_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
