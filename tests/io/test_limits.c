/* Past a stated limit the refusal is quick and clear; below it, a small file makes a small job.
 * Each test runs in a child process, under a cap on memory and on processor time. */
#include "io/binary.h"
#include "models.h"
#include "support/capped.h"
#include "tables.h"

#include <zlib.h>

enum { MIB = 1 << 20, MOST_CLASSES = 4096 };

#define SVR_HEADER "svm_type epsilon_svr\nkernel_type linear\nnr_class 2\n"

static file_path data_path(void **folder) {
    return path_in(*folder, "data");
}

/* Adds `count` copies of the text to a gzipped file, in which they take next to no room. */
static void append(void **folder, const char *text, int64_t count) {
    const int64_t size = (int64_t)strlen(text),
                  per_member = count < MIB / size ? count : MIB / size;
    char *piece = ALLOCATE(char, per_member *size + 1);
    for (int64_t k = 0; k < per_member; k++)
        stpcpy(piece + k * size, text);
    int64_t member_size = 0;
    write_gzip(path_in(*folder, "member").text, piece, per_member * size);
    char *member = read_bytes(path_in(*folder, "member").text, &member_size);
    FILE *file = fopen(data_path(folder).text, "ab");
    assert_non_null(file);
    for (; count >= per_member; count -= per_member)
        assert_int_equal(fwrite(member, (size_t)member_size, 1, file), 1);
    assert_int_equal(fclose(file), 0);
    free(member);
    free(piece);
    if (count > 0)
        append(folder, text, count);
}

static FILE *create(void **folder) {
    FILE *file = fopen(data_path(folder).text, "w");
    assert_non_null(file);
    return file;
}

static wolfe_status try_reading(void **folder, const char *settings) {
    wolfe_problem *problem = NULL;
    const wolfe_status status = read_file(data_path(folder).text, settings, NULL, NULL, &problem);
    wolfe_problem_free(problem);
    return status;
}

static wolfe_problem *read_shaped(void **folder, const char *settings, const wolfe_model *model,
                                  int64_t rows, int64_t columns) {
    wolfe_problem *problem = NULL;
    assert_ok(read_file(data_path(folder).text, settings, model, NULL, &problem));
    assert_int_equal(wolfe_matrix_rows(wolfe_problem_matrix(problem)), rows);
    assert_int_equal(wolfe_matrix_columns(wolfe_problem_matrix(problem)), columns);
    return problem;
}

static wolfe_model *train_briefly(wolfe_problem *problem) {
    wolfe_model *model = NULL;
    wolfe_options *options = options_from("formulation=one-class threads=1 max-iterations=1");
    assert_true(wolfe_train(problem, options, &model) >= 0);
    wolfe_options_free(options);
    wolfe_problem_free(problem);
    return model;
}

/* ---- Past the limits ------------------------------------------------------------------------- */

static void a_line_without_end(void **folder) {
    append(folder, "7", 8192LL * MIB);
    const file_path path = data_path(folder);
    const char *const words = "data:1:268435457: the line is longer than the limit of 256 MiB";
    wolfe_model *model = NULL;
    wolfe_options *options = options_from("");
    double number = 0;
    assert_error(try_reading(folder, ""), WOLFE_ERROR_UNSUPPORTED, words);
    assert_error(wolfe_model_load(path.text, &model), WOLFE_ERROR_UNSUPPORTED, words);
    assert_error(wolfe_options_read_ranges(options, path.text), WOLFE_ERROR_UNSUPPORTED, words);
    assert_error(wolfe_numbers_read(path.text, &number, 1), WOLFE_ERROR_UNSUPPORTED, words);
    wolfe_options_free(options);
}

static void too_many_columns(void **folder) {
    append(folder, "1,", 1 << 24);
    append(folder, "1\n", 1);
    assert_error(try_reading(folder, ""), WOLFE_ERROR_UNSUPPORTED, "limit of 16777216 columns");
}

static void a_long_first_row(void **folder) {
    append(folder, "0.12345678,", 7 << 20);
    assert_error(try_reading(folder, ""), WOLFE_ERROR_UNSUPPORTED,
                 "data:1:1: the row is longer than the limit of 64 MiB");
}

static void a_row_whose_lines_never_end(void **folder) {
    append(folder, "x,y\n1,0\n2,1\n", 1);
    append(folder, "\"a cell that is of two lines\nand is followed by another\",", 1 << 27);
    assert_error(try_reading(folder, ""), WOLFE_ERROR_UNSUPPORTED,
                 "data:4:1: the row is longer than the limit of 64 MiB");
}

static void a_quote_that_is_never_closed(void **folder) {
    append(folder, "x,y\n1,0\n2,\"1\n", 1);
    append(folder, "3,1\n", 1LL << 31);
    assert_error(try_reading(folder, ""), WOLFE_ERROR_FORMAT, "data:3:3: this quote is not closed");
}

static void a_table_that_starts_too_late(void **folder) {
    append(folder, "a line of a very long preamble, which is to be skipped by its count\n",
           1 << 20);
    append(folder, "x,y\n1,0\n2,1\n", 1);
    assert_error(try_reading(folder, "skip-lines=1048576"), WOLFE_ERROR_UNSUPPORTED,
                 "line 1048577");
}

static void too_many_classes(void **folder) {
    FILE *file = create(folder);
    for (int k = 0; k < 3 * (MOST_CLASSES + 1); k++)
        fprintf(file, "%d 1:%d\n", k / 3, k);
    assert_int_equal(fclose(file), 0);
    wolfe_problem *problem = read_shaped(folder, "", NULL, 3LL * (MOST_CLASSES + 1), 1);
    wolfe_model *model = NULL;
    assert_true(wolfe_train(problem, NULL, &model) < 0);
    assert_non_null(strstr(wolfe_last_error(), "4096"));
    wolfe_problem_free(problem);
}

static void counts_in_a_libsvm_model(void **folder) {
    const struct {
        const char *text, *words;
    } cases[] = {
        {"svm_type c_svc\nkernel_type linear\nnr_class 4097\nSV\n", "from 1 to 4096"},
        {"svm_type c_svc\nkernel_type linear\nnr_class 4096\ntotal_sv 0\nrho 0\nSV\n", "8386560"},
        {SVR_HEADER "total_sv 2147483648\nrho 0\nSV\n", "to 2147483647"},
        {SVR_HEADER "total_sv 2147483647\nrho 0\nSV\n1 1:1\n", "1 of its 2147483647"},
        {SVR_HEADER "total_sv 1\nrho 0\nSV\n1 2147483648:1\n", "limit of 2147483647"}};
    for (int64_t k = 0; k < LENGTH(cases); k++)
        assert_error(try_loading(cases[k].text, (int64_t)strlen(cases[k].text)), WOLFE_ERROR_FORMAT,
                     cases[k].words);
    append(folder, SVR_HEADER "rho", 1);
    append(folder, " 0", 120LL * MIB);
    append(folder, "\n", 1);
    wolfe_model *model = NULL;
    assert_error(wolfe_model_load(data_path(folder).text, &model), WOLFE_ERROR_UNSUPPORTED,
                 "rho has more than the limit of 8386560 values");
}

/* Each word in turn declares a huge size, and the checksum is made to fit. */
static void counts_in_a_native_model(void **folder) {
    write_text(data_path(folder).text, "x,kind,y\n1,a,no\n2,b,yes\n3,c,no\n4,d,maybe\n5,e,no\n");
    wolfe_problem *problem = read_shaped(folder, "", NULL, 5, 6);
    wolfe_options *options = options_from("kernel=linear scale=standard");
    wolfe_model *model = NULL;
    assert_ok(wolfe_train(problem, options, &model));
    int64_t size = 0;
    char *bytes = model_bytes(model, WOLFE_FORMAT_NATIVE, &size), *forged = ALLOCATE(char, size);
    const int64_t counts[] = {MOST_CLASSES, INT32_MAX, 1LL << 40, INT64_MAX - 7};
    for (int64_t k = 0; k < LENGTH(counts) * (size / WORD - 1); k++) {
        output sink = output_to_memory(forged, size);
        encoder to = {.sink = &sink};
        const int64_t place = k / LENGTH(counts) * WORD;
        PUT(&to, bytes, place);
        put_integer(&to, counts[k % LENGTH(counts)]);
        PUT(&to, bytes + place + WORD, size - place - 2LL * WORD);
        put_integer(&to, to.checksum);
        wolfe_model *loaded = NULL;
        assert_int_not_equal(wolfe_model_from_bytes(forged, size, &loaded), WOLFE_ERROR_MEMORY);
        wolfe_model_free(loaded);
    }
    free(forged);
    free(bytes);
    wolfe_model_free(model);
    wolfe_options_free(options);
    wolfe_problem_free(problem);
}

/* ---- Below them ------------------------------------------------------------------------------ */

static void a_long_preamble(void **folder) {
    append(folder, "a line of a preamble, which is to be skipped by its count\r\n", 50000);
    append(folder, "x,y\r\n1,0\r\n2,1\r\n", 1);
    wolfe_problem_free(read_shaped(folder, "skip-lines=50000", NULL, 2, 1));
    assert_error(try_reading(folder, "skip-lines=50003"), WOLFE_ERROR_DATA, "after those skipped");
}

static void blank_lines_take_no_memory(void **folder) {
    append(folder, "\n", MIB);
    append(folder, "x,y\n1,0\n", 1);
    append(folder, "                                                               \n", MIB);
    append(folder, "2,1\n", 1);
    wolfe_problem_free(read_shaped(folder, "", NULL, 2, 1));
}

static void a_few_wide_rows_among_short_ones(void **folder) {
    for (int row = 0; row < 2; row++) {
        append(folder, "1,", 40000);
        append(folder, "1\n", 1);
    }
    append(folder, "1\n", 998);
    assert_error(try_reading(folder, ""), WOLFE_ERROR_FORMAT, "data:3: this row has 1 cell");
}

/* The names differ only in case. */
static void a_wide_table_with_names_alike(void **folder) {
    enum { LETTERS = 17, WIDTH = 1 << LETTERS };
    FILE *file = create(folder);
    for (int c = 0; c < WIDTH; c++) {
        for (int k = 0; k < LETTERS; k++)
            fputc(c >> k & 1 ? 'A' : 'a', file);
        fputc(',', file);
    }
    fputs("y\n", file);
    for (int row = 0; row < 2; row++) {
        for (int c = 0; c < WIDTH; c++)
            fprintf(file, "%d,", row + c);
        fputs(row ? "y\n" : "n\n", file);
    }
    assert_int_equal(fclose(file), 0);
    wolfe_model *model = train_briefly(read_shaped(folder, "", NULL, 2, WIDTH));
    wolfe_problem_free(read_shaped(folder, "", model, 2, WIDTH));

    /* Here each cell is both a name and a category. */
    file = create(folder);
    for (int c = 0; c < WIDTH; c++)
        fputs("y,", file);
    assert_int_equal(fclose(file), 0);
    wolfe_problem *problem = NULL;
    assert_error(read_file(data_path(folder).text, "", model, NULL, &problem), WOLFE_ERROR_FORMAT,
                 "two columns are named \"y\"");
    wolfe_model_free(model);
}

static void many_categories(void **folder) {
    enum { CATEGORIES = 200000, ROWS = 2 * CATEGORIES };
    FILE *file = create(folder);
    fputs("customer,y\n", file);
    for (int row = 0; row < ROWS; row++)
        fprintf(file, "c%d,%d\n", row / 2, row % 2);
    assert_int_equal(fclose(file), 0);
    wolfe_problem_free(read_shaped(folder, "", NULL, ROWS, CATEGORIES));
}

static void the_largest_index(void **folder) {
    write_text(data_path(folder).text, "1 2147483647:1\n-1 1:1\n");
    wolfe_model *model = train_briefly(read_shaped(folder, "", NULL, 2, INT32_MAX));
    wolfe_model_free(reloaded(model, WOLFE_FORMAT_NATIVE));
    wolfe_model_free(reloaded(model, WOLFE_FORMAT_LIBSVM));
    wolfe_model_free(model);
}

int main(int count, char **arguments) {
    const capped_test tests[] = {
        CAPPED(a_line_without_end, 640),
        CAPPED(too_many_columns, 320),
        CAPPED(a_long_first_row, 320),
        CAPPED(a_row_whose_lines_never_end, 128),
        CAPPED(a_quote_that_is_never_closed, 32),
        CAPPED(a_table_that_starts_too_late, 128),
        CAPPED(too_many_classes, 32),
        CAPPED(counts_in_a_libsvm_model, 640),
        CAPPED(counts_in_a_native_model, 32),
        CAPPED(a_long_preamble, 32),
        CAPPED(blank_lines_take_no_memory, 32),
        CAPPED(a_few_wide_rows_among_short_ones, 64),
        CAPPED(a_wide_table_with_names_alike, 192),
        CAPPED(many_categories, 128),
        CAPPED(the_largest_index, 64),
    };
    return run_capped_tests(tests, LENGTH(tests), count > 1 ? arguments[1] : NULL);
}
