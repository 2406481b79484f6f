/* Models to and from files and memory, in either format. */
#ifndef WOLFE_IO_MODEL_FILE_H
#define WOLFE_IO_MODEL_FILE_H

#include <wolfe/svm.h>

wolfe_status wolfe_save_model_file(const wolfe_model *model, wolfe_format format, const char *path);

/* Stores the whole size, and as many of the bytes as fit in the buffer, which may be NULL. */
wolfe_status wolfe_save_model_bytes(const wolfe_model *model, wolfe_format format, void *buffer,
                                    int64_t capacity, int64_t *size);

/* Both tell the format by the first byte, and give a model that is ready to predict. */
wolfe_status wolfe_load_model_file(const char *path, wolfe_model **result);
wolfe_status wolfe_load_model_bytes(const void *bytes, int64_t size, wolfe_model **result);

#endif
