/* A scaler as svm-scale's range file, and as a section of the native model format. */
#ifndef WOLFE_IO_RANGES_H
#define WOLFE_IO_RANGES_H

#include "io/binary.h"
#include "model/model.h"

/* The scaler comes from `owner`. */
wolfe_status wolfe_read_range_file(const char *path, arena *owner, scaler **result);
wolfe_status wolfe_write_range_file(const scaler *map, const char *path);

/* As in native_sections.h. */
void wolfe_write_scaling(const wolfe_model *model, encoder *to);
wolfe_status wolfe_read_scaling(decoder *from, wolfe_model *model);

static inline bool is_scaled(const wolfe_model *model) {
    return model->options.scale != WOLFE_SCALE_NONE;
}

#endif
