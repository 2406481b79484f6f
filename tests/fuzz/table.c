/* Fuzzes tables. The input is settings, a training file and, optionally, settings and a file to
 * predict, with form feeds between them. If training is not possible, the model has no schema. */
#include "fuzz/common.h"

enum { MOST_TRAINING_ROWS = 40 };

static wolfe_problem *read_next_part(span *input, const wolfe_model *model) {
    wolfe_reader *reader = reader_with(take_part(input, '\f'));
    const span text = take_part(input, '\f');
    wolfe_problem *problem =
        read_both_ways(reader, file_with(text), model, (int64_t)(text.size % 4));
    wolfe_reader_free(reader);
    return problem;
}

static void predict_next_part(span *input, const wolfe_model *model) {
    wolfe_problem *problem = read_next_part(input, model);
    if (problem)
        predict_rows(model, wolfe_problem_matrix(problem));
    wolfe_problem_free(problem);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static wolfe_options *options;
    static wolfe_model *plain;
    if (!options) {
        options = brief_options();
        CHECK(wolfe_train(small_problem(), NULL, &plain) == WOLFE_OK);
    }
    span input = {bytes, size};
    wolfe_problem *problem = read_next_part(&input, NULL);
    wolfe_model *model = NULL;
    if (input.size > 0 && problem &&
        wolfe_matrix_rows(wolfe_problem_matrix(problem)) <= MOST_TRAINING_ROWS)
        succeeds(wolfe_train(problem, options, &model));
    wolfe_problem_free(problem);
    if (input.size > 0)
        predict_next_part(&input, model ? model : plain);
    if (model)
        use_model(model);
    return 0;
}
