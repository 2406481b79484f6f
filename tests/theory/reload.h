/* A model as it comes back from a format. */
#ifndef WOLFE_TESTS_RELOAD_H
#define WOLFE_TESTS_RELOAD_H

#include "support/support.h"

#include <stdlib.h>

static inline wolfe_model *through(wolfe_format format, const wolfe_model *model) {
    int64_t size = 0;
    assert_ok(wolfe_model_to_bytes(model, format, NULL, 0, &size));
    char *bytes = ALLOCATE(char, size);
    wolfe_model *copy = NULL;
    assert_ok(wolfe_model_to_bytes(model, format, bytes, size, &size));
    assert_ok(wolfe_model_from_bytes(bytes, size, &copy));
    free(bytes);
    return copy;
}

#endif
