/* The sections of the native model format, as docs/formats.md specifies them. */
#ifndef WOLFE_IO_NATIVE_SECTIONS_H
#define WOLFE_IO_NATIVE_SECTIONS_H

#include "io/binary.h"
#include "model/model.h"

typedef struct section {
    char tag[WORD + 1];
    void (*write)(const wolfe_model *model, encoder *to);
    /* Checks every invariant of its part of the model, and relies on the sections before it. */
    wolfe_status (*read)(decoder *from, wolfe_model *model);
    /* NULL if every model has this section. A file may lack it only if this is false of the model
     * that the sections before it have made. */
    bool (*applies)(const wolfe_model *model);
} section;

/* In the order of the file, ended by an empty entry. */
const section *wolfe_native_sections(void);

#endif
