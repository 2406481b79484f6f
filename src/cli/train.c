/* wolfe train: from a data file to a saved model. */
#include "cluster.h"
#include "training.h"

/* As svm-train does with -v. */
static exit_code validate_instead(const arguments *given) {
    const char *unwanted = given->operands[MODEL]                 ? "MODEL"
                           : given->format != WOLFE_FORMAT_NATIVE ? "--format"
                           : given->save_ranges                   ? "--save-ranges"
                           : given->warm_start                    ? "--warm-start"
                                                                  : NULL;
    if (unwanted)
        return FAIL(EXIT_USAGE, "cross-validation makes no model, so it does not take %s",
                    unwanted);
    return VALIDATE_COMMAND.run(given);
}

static exit_code train(const arguments *given, training *job) {
    TRY(prepare_training(given, job));
    TRY(train_and_save(given, job));
    if (!leads())
        return EXIT_OK;
    if (given->json) {
        json_writer json = {.stream = stdout};
        json_begin_object(&json, NULL);
        report_training(&json, given, job);
        json_end_object(&json);
    } else if (!given->quiet) {
        report_training(NULL, given, job);
    }
    return training_outcome(job);
}

static exit_code run(const arguments *given) {
    if (was_given(given, WOLFE_OPTION_FOLDS) || given->fold_file)
        return validate_instead(given);
    if (!given->operands[MODEL])
        return FAIL(EXIT_USAGE, "train takes DATA MODEL, but was given 1 operand");
    training job = {0};
    const exit_code code = train(given, &job);
    release_training(&job);
    return code;
}

const command TRAIN_COMMAND = {
    .name = "train",
    .operands = "DATA MODEL",
    .least_operands = 1,
    .most_operands = 2,
    .option_groups = GROUPS_OF_FITTING | GROUP_MODEL_FORMAT | GROUP_SAVE_RANGES | GROUP_WARM_START,
    .summary = "train a model and save it",
    .details = "Trains a model on DATA and saves it as MODEL.\n"
               "DATA is CSV, TSV or LIBSVM text, plain or gzipped; \"-\" is standard input.\n"
               "With -v N or --fold-file, and no MODEL, it does as `wolfe validate` does.",
    .example = "wolfe train --cost 10 --gamma 0.5 train.txt my.model",
    .run = run,
};
