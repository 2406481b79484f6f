/* Reading and checking the header of a LIBSVM model: all that comes before its support vectors. */
#include "io/libsvm_header.h"

#include "io/classes.h"
#include "io/libsvm_model.h"
#include "io/list.h"
#include "io/words.h"

#include <inttypes.h>
#include <string.h>

typedef enum header_key {
    SVM_TYPE,
    KERNEL_TYPE,
    DEGREE,
    GAMMA,
    COEF0,
    NR_CLASS,
    TOTAL_SV,
    RHO,
    LABEL,
    PROB_A,
    PROB_B,
    PROB_DENSITY_MARKS,
    NR_SV,
    THUNDERSVM_WEIGHTS,
    SV,
    KEY_COUNT
} header_key;

static const char *const KEY_NAMES[KEY_COUNT] = {
    "svm_type", "kernel_type",        "degree", "gamma", "coef0",
    "nr_class", "total_sv",           "rho",    "label", "probA",
    "probB",    "prob_density_marks", "nr_sv",  "coef",  "SV"};

/* The header as written, before any key is held against another. */
typedef struct header_text {
    line_reader *lines;
    int64_t line[KEY_COUNT]; /* 0 for a key that is absent */
    list numbers[KEY_COUNT];
} header_text;

/* ---- Reading the lines ----------------------------------------------------------------------- */

static bool is_word(const char *word, const char *name) {
    return word_length(word) == strlen(name) && memcmp(word, name, strlen(name)) == 0;
}

static wolfe_status check_line_is_whole(const line_reader *lines) {
    if (!lines->has_end)
        return FAIL_AT(lines, lines->text + strlen(lines->text),
                       "the model is cut short: its last line has no end (add one if it is whole)");
    return WOLFE_OK;
}

wolfe_status wolfe_next_model_line(line_reader *lines, const char **word) {
    TRY(wolfe_next_worded_line(lines, word));
    return *word ? check_line_is_whole(lines) : WOLFE_OK;
}

static wolfe_status read_choice(const line_reader *lines, const char *word, header_key key,
                                wolfe_options *options) {
    const char *(*name_of)(int64_t) =
        key == SVM_TYPE ? libsvm_formulation_name : libsvm_kernel_name;
    int64_t choice = 0;
    while (name_of(choice) && !is_word(word, name_of(choice)))
        choice++;
    if (!name_of(choice))
        return FAIL_AT(lines, word, "%s is not a LIBSVM %s", wolfe_quote(word).text,
                       KEY_NAMES[key]);
    if (!ends_line(*next_word(word)))
        return FAIL_AT(lines, next_word(word), "%s takes one word", KEY_NAMES[key]);
    const wolfe_option option = key == SVM_TYPE ? WOLFE_OPTION_FORMULATION : WOLFE_OPTION_KERNEL;
    if (wolfe_options_set_int(options, option, choice) != WOLFE_OK)
        return located(lines, word,
                       FAIL(WOLFE_ERROR_UNSUPPORTED, "%s %s is not supported", KEY_NAMES[key],
                            name_of(choice)));
    return WOLFE_OK;
}

static wolfe_status read_numbers(header_text *text, const char *cursor, header_key key) {
    while (!ends_line(*cursor)) {
        if (text->numbers[key].count == pair_count(MAX_CLASSES))
            return located(text->lines, cursor,
                           FAIL(WOLFE_ERROR_UNSUPPORTED,
                                "%s has more than the limit of %" PRId64 " values", KEY_NAMES[key],
                                pair_count(MAX_CLASSES)));
        double dropped = 0;
        double *number = key == THUNDERSVM_WEIGHTS
                             ? &dropped
                             : EXTEND(text->lines->owner, &text->numbers[key], double, 1);
        if (!number)
            return WOLFE_ERROR_MEMORY;
        TRY(wolfe_take_number(text->lines, &cursor, KEY_NAMES[key], number));
    }
    return WOLFE_OK;
}

static wolfe_status read_line(header_text *text, const char *word, bool is_first,
                              wolfe_options *options) {
    const line_reader *lines = text->lines;
    header_key key = SVM_TYPE;
    while (key < KEY_COUNT && !is_word(word, KEY_NAMES[key]))
        key++;
    if (key == KEY_COUNT && is_first)
        return FAIL_AT(lines, word,
                       "this is neither a Wolfe model nor a LIBSVM model: it starts with %s",
                       wolfe_quote(word).text);
    TRY(check_line_is_whole(lines));
    /* ThunderSVM's weights may have the line after their key. They follow from the rest. */
    if (key == KEY_COUNT && text->line[THUNDERSVM_WEIGHTS] == lines->number - 1)
        return read_numbers(text, word, THUNDERSVM_WEIGHTS);
    if (key == KEY_COUNT)
        return FAIL_AT(lines, word, "%s is not a key of a LIBSVM model", wolfe_quote(word).text);
    if (text->line[key])
        return FAIL_AT(lines, word, "%s was already given on line %" PRId64, KEY_NAMES[key],
                       text->line[key]);
    text->line[key] = lines->number;
    return key == SVM_TYPE || key == KERNEL_TYPE ? read_choice(lines, next_word(word), key, options)
                                                 : read_numbers(text, next_word(word), key);
}

static wolfe_status read_lines(header_text *text, wolfe_options *options) {
    for (bool is_first = true; !text->line[SV]; is_first = false) {
        const char *word = NULL;
        TRY(wolfe_next_worded_line(text->lines, &word));
        if (!word)
            return FAIL(WOLFE_ERROR_FORMAT, "%s: %s", text->lines->source->name,
                        is_first ? "the file is empty: it holds no model"
                                 : "the model is cut short: it ends before the line `SV`");
        TRY(read_line(text, word, is_first, options));
    }
    return WOLFE_OK;
}

/* ---- Checking what they say ------------------------------------------------------------------ */

/* Gives the status, with its message located at the key's line. */
static wolfe_status at_key(const header_text *text, header_key key, wolfe_status status) {
    wolfe_locate_message(text->lines, text->line[key], 1);
    return status;
}

static const double *numbers_of(const header_text *text, header_key key) {
    return text->numbers[key].items;
}

/* Requires the key, with `count` numbers. */
static wolfe_status require(const header_text *text, header_key key, int64_t count) {
    if (!text->line[key])
        return at_key(text, SV, FAIL(WOLFE_ERROR_FORMAT, "the header has no %s", KEY_NAMES[key]));
    if (text->numbers[key].count != count)
        return at_key(text, key,
                      FAIL(WOLFE_ERROR_FORMAT,
                           "%s has %" PRId64 " values, and should have %" PRId64, KEY_NAMES[key],
                           text->numbers[key].count, count));
    return WOLFE_OK;
}

static wolfe_status require_whole(const header_text *text, header_key key, int64_t count,
                                  int32_t low, int32_t high) {
    TRY(require(text, key, count));
    for (int64_t i = 0; i < count; i++)
        if (!is_whole_within(numbers_of(text, key)[i], low, high))
            return at_key(text, key,
                          FAIL(WOLFE_ERROR_FORMAT,
                               "%s must be a whole number from %d to %d, not %.15g", KEY_NAMES[key],
                               low, high, numbers_of(text, key)[i]));
    return WOLFE_OK;
}

static wolfe_status set_parameter(const header_text *text, header_key key, wolfe_option option,
                                  wolfe_options *options) {
    if (!text->line[key] && !libsvm_needs(options->kernel, option))
        return WOLFE_OK;
    TRY(key == DEGREE ? require_whole(text, key, 1, 0, INT32_MAX) : require(text, key, 1));
    const double value = *numbers_of(text, key);
    const wolfe_status status = key == DEGREE
                                    ? wolfe_options_set_int(options, option, (int64_t)value)
                                    : wolfe_options_set_real(options, option, value);
    return status == WOLFE_OK ? WOLFE_OK : at_key(text, key, WOLFE_ERROR_FORMAT);
}

static wolfe_status check_classes(const header_text *text, libsvm_header *header) {
    TRY(require_whole(text, LABEL, header->class_count, INT32_MIN, INT32_MAX));
    header->labels = numbers_of(text, LABEL);
    if (check_labels_differ(header->labels, header->class_count) != WOLFE_OK)
        return at_key(text, LABEL, WOLFE_ERROR_FORMAT);

    TRY(require_whole(text, NR_SV, header->class_count, 0, MAX_ROWS));
    header->class_sizes = numbers_of(text, NR_SV);
    int64_t total = 0;
    for (int64_t c = 0; c < header->class_count; c++)
        total += (int64_t)header->class_sizes[c];
    if (total != header->support_count)
        return at_key(text, NR_SV,
                      FAIL(WOLFE_ERROR_FORMAT,
                           "nr_sv adds up to %" PRId64 ", but total_sv is %" PRId64, total,
                           header->support_count));
    return WOLFE_OK;
}

static wolfe_status check_keys_belong(const header_text *text, const wolfe_options *options) {
    const bool is_one_class = options->formulation == WOLFE_ONE_CLASS;
    const bool is_foreign[KEY_COUNT] = {[LABEL] = !is_classification(options),
                                        [NR_SV] = !is_classification(options),
                                        [PROB_A] = is_one_class,
                                        [PROB_B] = !is_classification(options),
                                        [PROB_DENSITY_MARKS] = !is_one_class};
    for (header_key key = SVM_TYPE; key < KEY_COUNT; key++)
        if (text->line[key] && is_foreign[key])
            return at_key(text, key,
                          FAIL(WOLFE_ERROR_FORMAT, "svm_type %s has no %s",
                               libsvm_formulation_name(options->formulation), KEY_NAMES[key]));
    return WOLFE_OK;
}

static wolfe_status take_probabilities(const header_text *text, libsvm_header *header,
                                       wolfe_model *model) {
    model->options.probability = true;
    if (is_regression(&model->options)) {
        TRY(require(text, PROB_A, 1));
        model->laplace_scale = *numbers_of(text, PROB_A);
        if (check_laplace_scale(model->laplace_scale) != WOLFE_OK)
            return at_key(text, PROB_A, WOLFE_ERROR_FORMAT);
    } else if (model->options.formulation == WOLFE_ONE_CLASS) {
        TRY(require(text, PROB_DENSITY_MARKS, DENSITY_MARKS));
        memcpy(model->density_marks, numbers_of(text, PROB_DENSITY_MARKS),
               sizeof model->density_marks);
        if (check_density_marks(model->density_marks) != WOLFE_OK)
            return at_key(text, PROB_DENSITY_MARKS, WOLFE_ERROR_FORMAT);
    } else {
        TRY(require(text, PROB_A, pair_count(header->class_count)));
        TRY(require(text, PROB_B, pair_count(header->class_count)));
        header->prob_a = numbers_of(text, PROB_A);
        header->prob_b = numbers_of(text, PROB_B);
    }
    return WOLFE_OK;
}

wolfe_status wolfe_read_libsvm_header(line_reader *lines, libsvm_header *header,
                                      wolfe_model *model) {
    wolfe_options *options = &model->options;
    header_text text = {.lines = lines};
    TRY(read_lines(&text, options));
    TRY(require(&text, SV, 0));
    TRY(require(&text, SVM_TYPE, 0));
    TRY(require(&text, KERNEL_TYPE, 0));
    TRY(set_parameter(&text, DEGREE, WOLFE_OPTION_DEGREE, options));
    TRY(set_parameter(&text, GAMMA, WOLFE_OPTION_GAMMA, options));
    TRY(set_parameter(&text, COEF0, WOLFE_OPTION_COEF0, options));

    TRY(check_keys_belong(&text, options));
    const bool has_classes = is_classification(options);
    TRY(require_whole(&text, NR_CLASS, 1, has_classes ? 1 : 2, has_classes ? MAX_CLASSES : 2));
    header->class_count = (int64_t)*numbers_of(&text, NR_CLASS);
    /* One class makes no pair, and so has no support vectors. */
    TRY(require_whole(&text, TOTAL_SV, 1, 0, header->class_count > 1 ? MAX_ROWS : 0));
    header->support_count = (int64_t)*numbers_of(&text, TOTAL_SV);
    TRY(require(&text, RHO, pair_count(header->class_count)));
    header->rho = numbers_of(&text, RHO);
    if (has_classes)
        TRY(check_classes(&text, header));
    return text.line[PROB_A] || text.line[PROB_B] || text.line[PROB_DENSITY_MARKS]
               ? take_probabilities(&text, header, model)
               : WOLFE_OK;
}
