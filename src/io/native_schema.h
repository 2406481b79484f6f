/* The section of the native model format that holds a schema. */
#ifndef WOLFE_IO_NATIVE_SCHEMA_H
#define WOLFE_IO_NATIVE_SCHEMA_H

#include "io/binary.h"
#include "model/model.h"

void wolfe_write_schema(const wolfe_model *model, encoder *to);
wolfe_status wolfe_read_schema(decoder *from, wolfe_model *model);

#endif
