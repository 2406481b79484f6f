/* What the tests of the file formats share. */
#ifndef WOLFE_TESTS_IO_MODELS_H
#define WOLFE_TESTS_IO_MODELS_H

#include "support/support.h"

/* The bytes and a final zero, for free(). */
char *model_bytes(const wolfe_model *model, wolfe_format format, int64_t *size);

/* The model after a trip through memory in the given format. */
wolfe_model *reloaded(const wolfe_model *model, wolfe_format format);

/* Loads from an exact copy of the bytes, so that a sanitizer sees any read past them, and frees the
 * result. A model that loads must also predict. */
wolfe_status try_loading(const void *bytes, int64_t size);

/* Bit for bit. */
void assert_same_matrix(const wolfe_matrix *actual, const wolfe_matrix *expected);
void assert_same_model(const wolfe_model *actual, const wolfe_model *expected);

void write_gzip(const char *path, const void *bytes, int64_t size);

/* Its standard output goes to a file, unless that is NULL. Skips the test if it is not installed.
 */
void run_program(const char *output_path, const char *const *arguments);

#endif
