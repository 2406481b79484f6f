/* Fuzzes models in LIBSVM's format. */
#include "fuzz/common.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    wolfe_model *model = NULL;
    if (succeeds(wolfe_model_from_bytes(bytes, (int64_t)size, &model)))
        use_model(model);
    return 0;
}
