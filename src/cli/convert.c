/* wolfe convert: a model in another format. */
#include "interrupt.h"
#include "paths.h"

#include <stddef.h>

enum { MODEL, OUTPUT };

static exit_code convert(const arguments *given, wolfe_model **model) {
    const char *source = given->operands[MODEL];
    TRY(check_output(given, OUTPUT));
    TRY_LIBRARY(wolfe_model_load(source, model));
    defer_interrupts();
    const wolfe_status status = wolfe_model_save(*model, given->operands[OUTPUT], given->format);
    if (status == WOLFE_ERROR_UNSUPPORTED)
        return FAIL(EXIT_ERROR, "cannot convert %s: %s", input_name(source), wolfe_last_error());
    TRY_LIBRARY(status);
    return EXIT_OK;
}

static exit_code run(const arguments *given) {
    wolfe_model *model = NULL;
    const exit_code code = convert(given, &model);
    wolfe_model_free(model);
    return code;
}

const command CONVERT_COMMAND = {
    .name = "convert",
    .operands = "MODEL OUTPUT",
    .least_operands = 2,
    .most_operands = 2,
    .option_groups = GROUP_MODEL_FORMAT,
    .summary = "save a model in Wolfe's format or LIBSVM's",
    .details = "Reads MODEL, in either format, and saves it as OUTPUT in the one that --format\n"
               "names. LIBSVM's format keeps the predictions and probabilities, but not the cost\n"
               "or the record of training. A model that it cannot hold, such as one that scales\n"
               "its features, is refused.",
    .example = "wolfe convert --format libsvm my.model libsvm.model\n"
               "wolfe convert libsvm.model native.model",
    .run = run,
};
