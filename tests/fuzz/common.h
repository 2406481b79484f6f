/* What the fuzz targets share: input as files and settings, and checks that abort. */
#ifndef WOLFE_TESTS_FUZZ_COMMON_H
#define WOLFE_TESTS_FUZZ_COMMON_H

#include <wolfe/svm.h>

#include <stdbool.h>
#include <stddef.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#define CHECK(condition) ((condition) ? (void)0 : fail_check(#condition, __FILE__, __LINE__))
_Noreturn void fail_check(const char *condition, const char *file, int line);

/* Whether there is a result. An error must have a message, and no small input may use up memory. */
bool succeeds(wolfe_status status);

typedef struct {
    const uint8_t *bytes;
    size_t size;
} span;

/* Takes the bytes before the next `divider`, or all that are left. */
span take_part(span *input, char divider);

/* The path of a file in memory with these contents, until the next call. */
const char *file_with(span contents);

/* A line of `name=value`. Both are for free(). */
typedef struct {
    char *name, *value;
} setting;

setting take_setting(span *lines);

/* For lines of settings, some of which may be refused. */
wolfe_reader *reader_with(span lines);

/* Reads the file whole. NULL if it is refused. If it is not, reading it in batches of `most_rows`,
 * unless that is 0, must give the same labels. */
wolfe_problem *read_both_ways(wolfe_reader *reader, const char *path, const wolfe_model *model,
                              int64_t most_rows);

/* Options that keep any training short, and on the calling thread. */
wolfe_options *brief_options(void);

/* Six rows of three features, in three classes. It lasts as long as the process. */
const wolfe_problem *small_problem(void);

/* Predicts in every way that the model allows. */
void predict_rows(const wolfe_model *model, const wolfe_matrix *rows);

/* Reads all that the model holds, predicts with it, saves it and loads it again. Frees it. */
void use_model(wolfe_model *model);

#endif
