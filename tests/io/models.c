/* What the tests of the file formats share. */
#include "models.h"

#include "model/model.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

#define assert_same_items(actual, expected, count)                                                 \
    assert_memory_equal(actual, expected, (size_t)(count) * sizeof *(actual))

char *model_bytes(const wolfe_model *model, wolfe_format format, int64_t *size) {
    int64_t counted = 0;
    assert_ok(wolfe_model_to_bytes(model, format, NULL, 0, &counted));
    char *bytes = ALLOCATE(char, counted + 1);
    assert_ok(wolfe_model_to_bytes(model, format, bytes, counted, size));
    assert_int_equal(*size, counted);
    return bytes;
}

wolfe_model *reloaded(const wolfe_model *model, wolfe_format format) {
    int64_t size = 0;
    char *bytes = model_bytes(model, format, &size);
    wolfe_model *copy = NULL;
    assert_ok(wolfe_model_from_bytes(bytes, size, &copy));
    free(bytes);
    return copy;
}

wolfe_status try_loading(const void *bytes, int64_t size) {
    char *copy = memcpy(ALLOCATE(char, size), bytes, (size_t)size);
    wolfe_model *model = NULL;
    const wolfe_status status = wolfe_model_from_bytes(copy, size, &model);
    free(copy);
    assert_int_equal(model != NULL, status == WOLFE_OK);
    if (model) {
        double label = 0;
        const wolfe_status predicted =
            wolfe_predict_row(model, (double[]){0.5}, (int32_t[]){0}, 1, &label);
        assert_true(predicted == WOLFE_OK || predicted == WOLFE_ERROR_OVERFLOW);
    }
    wolfe_model_free(model);
    return status;
}

void assert_same_matrix(const wolfe_matrix *actual, const wolfe_matrix *expected) {
    assert_int_equal(actual->rows, expected->rows);
    assert_int_equal(actual->columns, expected->columns);
    assert_int_equal(actual->numbering, expected->numbering);
    assert_int_equal(actual->scalar, expected->scalar);
    assert_int_equal(is_sparse(actual), is_sparse(expected));
    if (is_sparse(expected)) {
        assert_same_items(actual->offsets, expected->offsets, expected->rows + 1);
        assert_same_items(actual->indices, expected->indices, stored_entries(expected));
    } else {
        assert_int_equal(actual->row_stride, expected->row_stride);
        assert_int_equal(actual->column_stride, expected->column_stride);
    }
    assert_same_items((const double *)actual->values, expected->values, stored_entries(expected));
}

static void assert_same_machine(const machine *actual, const machine *expected) {
    assert_int_equal(actual->negative, expected->negative);
    assert_int_equal(actual->positive, expected->positive);
    assert_int_equal(actual->term_count, expected->term_count);
    assert_same_items(actual->support, expected->support, expected->term_count);
    assert_same_items(actual->coefficient, expected->coefficient, expected->term_count);
    assert_same_items(&actual->bias, &expected->bias, 1);
    assert_same_items(&actual->slope, &expected->slope, 1);
    assert_same_items(&actual->intercept, &expected->intercept, 1);
}

static void assert_same_scaler(const scaler *actual, const scaler *expected) {
    assert_same_items(&actual->lower, &expected->lower, 1);
    assert_same_items(&actual->upper, &expected->upper, 1);
    assert_int_equal(actual->count, expected->count);
    assert_same_items(actual->indices, expected->indices, expected->count);
    assert_same_items(actual->low, expected->low, expected->count);
    assert_same_items(actual->high, expected->high, expected->count);
}

static void assert_same_options(wolfe_options actual, wolfe_options expected) {
    const class_weights *given = &expected.weighted_classes;
    assert_int_equal(actual.weighted_classes.count, given->count);
    assert_same_items(actual.weighted_classes.labels, given->labels, given->count);
    assert_same_items(actual.weighted_classes.weights, given->weights, given->count);
    actual.weighted_classes = *given;
    if (actual.scaling && expected.scaling) {
        assert_same_scaler(actual.scaling, expected.scaling);
        actual.scaling = expected.scaling;
    }
    assert_same_items(&actual, &expected, 1);
}

void assert_same_model(const wolfe_model *actual, const wolfe_model *expected) {
    assert_same_options(actual->options, expected->options);
    assert_same_items(&actual->laplace_scale, &expected->laplace_scale, 1);
    assert_same_items(actual->density_marks, expected->density_marks, DENSITY_MARKS);
    assert_int_equal(actual->record.converged, expected->record.converged);
    assert_int_equal(actual->record.iterations, expected->record.iterations);
    assert_same_items(&actual->record.kkt_violation, &expected->record.kkt_violation, 1);
    assert_same_items(&actual->record.dual_objective, &expected->record.dual_objective, 1);
    assert_int_equal(actual->class_count, expected->class_count);
    assert_same_items(actual->classes, expected->classes, expected->class_count);
    assert_same_matrix(&actual->support, &expected->support);
    assert_same_items(actual->support_class, expected->support_class, expected->support.rows);
    assert_int_equal(actual->support_rows != NULL, expected->support_rows != NULL);
    if (expected->support_rows)
        assert_same_items(actual->support_rows, expected->support_rows, expected->support.rows);
    assert_int_equal(actual->machine_count, expected->machine_count);
    for (int64_t m = 0; m < expected->machine_count; m++)
        assert_same_machine(&actual->machines[m], &expected->machines[m]);
}

void write_gzip(const char *path, const void *bytes, int64_t size) {
    gzFile file = gzopen(path, "wb1");
    assert_non_null(file);
    assert_int_equal(gzwrite(file, bytes, (unsigned)size), size);
    assert_int_equal(gzclose(file), Z_OK);
}

void run_program(const char *output_path, const char *const *arguments) {
    pid_t child = 0;
    int outcome = -1;
    posix_spawn_file_actions_t actions;
    assert_int_equal(posix_spawn_file_actions_init(&actions), 0);
    if (output_path)
        assert_int_equal(posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output_path,
                                                          O_WRONLY | O_CREAT | O_TRUNC, 0600),
                         0);
    const int error =
        posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error == ENOENT)
        skip();
    assert_int_equal(error, 0);
    assert_int_equal(waitpid(child, &outcome, 0), child);
    assert_int_equal(outcome, 0);
}
