/* The frame of the native model format: a header, tagged sections and a checksum. */
#ifndef WOLFE_IO_NATIVE_MODEL_H
#define WOLFE_IO_NATIVE_MODEL_H

#include "io/input.h"
#include "io/output.h"

/* No UTF-8 text starts with this first byte, and a transfer in text mode would spoil the rest. */
#define NATIVE_MAGIC "\x89WOLFE\r\n"

wolfe_status wolfe_write_native_model(const wolfe_model *model, output *sink);

/* Fills in a new model, all but its predictor. */
wolfe_status wolfe_read_native_model(input *source, wolfe_model *model);

#endif
