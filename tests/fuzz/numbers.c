/* Fuzzes the files that hold only numbers: range files, which then scale a model, and vectors. */
#include "fuzz/common.h"

#include <math.h>

enum { COUNT = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *path = file_with((span){bytes, size});
    double numbers[COUNT];
    if (succeeds(wolfe_numbers_read(path, numbers, COUNT)))
        for (int k = 0; k < COUNT; k++)
            CHECK(isfinite(numbers[k]));
    wolfe_options *options = brief_options();
    wolfe_model *model = NULL;
    if (succeeds(wolfe_options_read_ranges(options, path)) &&
        succeeds(wolfe_train(small_problem(), options, &model)))
        use_model(model);
    wolfe_options_free(options);
    return 0;
}
