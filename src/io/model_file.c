/* Models to and from files and memory, in either format. */
#include "io/model_file.h"

#include "base/status.h"
#include "io/atomic_file.h"
#include "io/libsvm_model.h"
#include "io/native_model.h"

typedef struct formatted_model {
    const wolfe_model *model;
    wolfe_format format;
} formatted_model;

static wolfe_status write_model(const void *subject, output *sink) {
    const formatted_model *job = subject;
    return job->format == WOLFE_FORMAT_LIBSVM ? wolfe_write_libsvm_model(job->model, sink)
                                              : wolfe_write_native_model(job->model, sink);
}

wolfe_status wolfe_save_model_file(const wolfe_model *model, wolfe_format format,
                                   const char *path) {
    return wolfe_write_atomically(path, write_model, &(formatted_model){model, format});
}

wolfe_status wolfe_save_model_bytes(const wolfe_model *model, wolfe_format format, void *buffer,
                                    int64_t capacity, int64_t *size) {
    output sink = output_to_memory(buffer, capacity);
    TRY(write_model(&(formatted_model){model, format}, &sink));
    *size = sink.size;
    return WOLFE_OK;
}

static wolfe_status fill_model(input *source, wolfe_model *model) {
    int first = -1;
    TRY(wolfe_input_peek(source, &first));
    TRY(first == (unsigned char)*NATIVE_MAGIC ? wolfe_read_native_model(source, model)
                                              : wolfe_read_libsvm_model(source, model));
    const wolfe_status status = wolfe_model_finish(model, BIAS_PLAIN, 1);
    return status == WOLFE_OK ? status : FAIL(status, "%s: %s", source->name, wolfe_last_error());
}

static wolfe_status read_model(input *source, wolfe_model **result) {
    wolfe_model *model = wolfe_model_new();
    const wolfe_status status = model ? fill_model(source, model) : WOLFE_ERROR_MEMORY;
    if (status == WOLFE_OK)
        *result = model;
    else
        wolfe_model_free(model);
    return status;
}

wolfe_status wolfe_load_model_file(const char *path, wolfe_model **result) {
    input source;
    TRY(wolfe_input_open(path, &source));
    const wolfe_status status = read_model(&source, result);
    wolfe_input_close(&source);
    return status;
}

wolfe_status wolfe_load_model_bytes(const void *bytes, int64_t size, wolfe_model **result) {
    input source = wolfe_input_from_memory(bytes, size);
    return read_model(&source, result);
}
