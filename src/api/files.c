/* The public functions that read and write files and model bytes. */
#include "api/arguments.h"
#include "io/atomic_file.h"
#include "io/matrix_market.h"
#include "io/model_file.h"
#include "io/ranges.h"
#include "theory/standard_form.h"

#include <stddef.h>

static wolfe_status check_format(wolfe_format format) {
    if (format != WOLFE_FORMAT_NATIVE && format != WOLFE_FORMAT_LIBSVM)
        return FAIL(WOLFE_ERROR_ARGUMENT, "there is no model format %d", (int)format);
    return WOLFE_OK;
}

static wolfe_status check_bytes(const void *bytes, int64_t size) {
    if (size < 0)
        return FAIL(WOLFE_ERROR_ARGUMENT, "the size, %" PRId64 ", is negative", size);
    if (!bytes && size > 0)
        return FAIL(WOLFE_ERROR_ARGUMENT, "bytes is NULL");
    return WOLFE_OK;
}

wolfe_status wolfe_model_save(const wolfe_model *model, const char *path, wolfe_format format) {
    REQUIRE(model);
    TRY(check_path(path));
    TRY(check_format(format));
    return wolfe_save_model_file(model, format, path);
}

wolfe_status wolfe_model_save_ranges(const wolfe_model *model, const char *path) {
    REQUIRE(model);
    TRY(check_path(path));
    if (!model->options.scaling)
        return FAIL(WOLFE_ERROR_UNSUPPORTED,
                    "the model has no ranges, as it was trained with scale none");
    return wolfe_write_range_file(model->options.scaling, path);
}

wolfe_status wolfe_model_to_bytes(const wolfe_model *model, wolfe_format format, void *buffer,
                                  int64_t capacity, int64_t *size) {
    REQUIRE(size);
    *size = 0;
    REQUIRE(model);
    TRY(check_format(format));
    TRY(check_buffer(buffer, capacity, 0));
    TRY(wolfe_save_model_bytes(model, format, buffer, capacity, size));
    return buffer ? check_buffer(buffer, capacity, *size) : WOLFE_OK;
}

wolfe_status wolfe_model_load(const char *path, wolfe_model **model) {
    REQUIRE_RESULT(model);
    TRY(check_path(path));
    return wolfe_load_model_file(path, model);
}

wolfe_status wolfe_model_from_bytes(const void *bytes, int64_t size, wolfe_model **model) {
    REQUIRE_RESULT(model);
    TRY(check_bytes(bytes, size));
    return wolfe_load_model_bytes(bytes, size, model);
}

wolfe_status wolfe_numbers_read(const char *path, double *numbers, int64_t count) {
    TRY(check_path(path));
    REQUIRE(numbers);
    if (count < 0)
        return FAIL(WOLFE_ERROR_ARGUMENT, "the count, %" PRId64 ", is negative", count);
    return wolfe_read_vector(path, numbers, count);
}

wolfe_status wolfe_qp_save(const wolfe_qp *qp, const char *folder) {
    static const char *const NAMES[QP_PART_COUNT] = {"P.mtx", "q.mtx", "G.mtx",
                                                     "h.mtx", "A.mtx", "b.mtx"};
    REQUIRE(qp);
    TRY(check_path(folder));
    return wolfe_write_matrices(folder, NAMES, qp->parts, QP_PART_COUNT);
}

wolfe_status wolfe_write_file(const char *path, const void *bytes, int64_t size) {
    TRY(check_path(path));
    TRY(check_bytes(bytes, size));
    return wolfe_write_bytes_atomically(path, bytes, size);
}
