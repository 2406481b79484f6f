/* Fuzzes LIBSVM data: read whole and in batches, and then predicted. */
#include "fuzz/common.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static wolfe_model *model;
    static wolfe_reader *reader;
    if (!model) {
        CHECK(wolfe_train(small_problem(), NULL, &model) == WOLFE_OK);
        CHECK(wolfe_reader_create(&reader) == WOLFE_OK);
        CHECK(wolfe_reader_set(reader, "data-format", "libsvm") == WOLFE_OK);
    }
    wolfe_problem *problem =
        read_both_ways(reader, file_with((span){bytes, size}), NULL, (int64_t)(size % 4));
    if (problem)
        predict_rows(model, wolfe_problem_matrix(problem));
    wolfe_problem_free(problem);
    return 0;
}
