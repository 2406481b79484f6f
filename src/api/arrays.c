/* The public functions on models laid out as LIBSVM's arrays. */
#include "model/arrays.h"
#include "api/arguments.h"
#include "io/atomic_file.h"
#include "io/libsvm_model.h"

/* What wolfe_model_to_arrays points to: the arrays, and the arena that holds them. */
typedef struct arrays_handle {
    wolfe_arrays view;
    arena memory;
} arrays_handle;

static wolfe_status check_range(const char *name, int32_t value, int32_t low, int32_t high) {
    if (value < low || value > high)
        return FAIL(WOLFE_ERROR_ARGUMENT, "%s must be from %d to %d, not %d", name, low, high,
                    value);
    return WOLFE_OK;
}

static wolfe_status check_classes(const wolfe_arrays *arrays) {
    TRY(check_range("class_count", arrays->class_count, 1, MAX_CLASSES));
    REQUIRE(arrays->labels);
    REQUIRE(arrays->class_sizes);
    int64_t total = 0;
    for (int32_t c = 0; c < arrays->class_count; c++) {
        TRY(check_range("a class size", arrays->class_sizes[c], 0, arrays->support_count));
        total += arrays->class_sizes[c];
    }
    if (total != arrays->support_count)
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "the class sizes add up to %" PRId64 ", but there are %d support vectors",
                    total, arrays->support_count);
    return WOLFE_OK;
}

static wolfe_status check_arrays(const wolfe_arrays *arrays) {
    REQUIRE(arrays);
    TRY(check_range("formulation", arrays->formulation, WOLFE_C_SVC, WOLFE_NU_SVR));
    TRY(check_range("kernel", arrays->kernel, WOLFE_LINEAR, WOLFE_PRECOMPUTED));
    TRY(check_range("support_count", arrays->support_count, 0, MAX_ROWS));
    TRY(has_classes(arrays) ? check_classes(arrays)
                            : check_range("class_count", arrays->class_count, 2, 2));
    if (arrays->class_count > 1) {
        REQUIRE(arrays->rho);
        REQUIRE(arrays->coefficients);
    }
    if (arrays->support_count == 0)
        return WOLFE_OK;
    for (int32_t k = 0; k < arrays->class_count - 1; k++)
        REQUIRE(arrays->coefficients[k]);
    REQUIRE(arrays->vectors);
    for (int32_t i = 0; i < arrays->support_count; i++)
        REQUIRE(arrays->vectors[i]);
    return WOLFE_OK;
}

static wolfe_status check_probabilities(const wolfe_arrays *arrays) {
    if (has_classes(arrays)) {
        REQUIRE(arrays->prob_a);
        REQUIRE(arrays->prob_b);
    } else if (arrays->formulation == WOLFE_ONE_CLASS) {
        REQUIRE(arrays->density_marks);
    } else {
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "regression has no probabilities for each row");
    }
    return WOLFE_OK;
}

wolfe_status wolfe_model_to_arrays(const wolfe_model *model, wolfe_arrays **arrays) {
    REQUIRE_RESULT(arrays);
    REQUIRE(model);
    arena memory = {0};
    arrays_handle *handle = NEW(&memory, arrays_handle, 1);
    if (!handle)
        return WOLFE_ERROR_MEMORY;
    handle->memory = memory;
    const wolfe_status status = wolfe_make_libsvm_arrays(model, &handle->memory, &handle->view);
    if (status == WOLFE_OK)
        *arrays = &handle->view;
    else
        wolfe_arrays_free(&handle->view);
    return status;
}

void wolfe_arrays_free(wolfe_arrays *arrays) {
    if (arrays)
        wolfe_arena_release(&((arrays_handle *)arrays)->memory);
}

static wolfe_status write_arrays(const void *arrays, output *sink) {
    return wolfe_write_libsvm_arrays(arrays, sink);
}

wolfe_status wolfe_arrays_save(const wolfe_arrays *arrays, const char *path) {
    TRY(check_arrays(arrays));
    TRY(check_path(path));
    return wolfe_write_atomically(path, write_arrays, arrays);
}

wolfe_status wolfe_arrays_predict(const wolfe_arrays *arrays, const wolfe_node *row, double *label,
                                  double *scores, double *probabilities) {
    TRY(check_arrays(arrays));
    REQUIRE(row);
    REQUIRE(label);
    if (probabilities)
        TRY(check_probabilities(arrays));
    return wolfe_predict_from_arrays(arrays, row, label, scores, probabilities);
}
