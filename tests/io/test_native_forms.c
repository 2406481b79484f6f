/* The native format for every formulation, with class weights and probabilities. */
#include "models.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const char *const FORMS[] = {"formulation=nu-svc nu=0.3",
                                    "multiclass=ovr balanced=on seed=7",
                                    "formulation=one-class",
                                    "formulation=epsilon-svr kernel=linear",
                                    "formulation=nu-svr slack=mean cost=40",
                                    "formulation=epsilon-svr epsilon=100"};
enum { PAIRS, REST, ONE_CLASS, REGRESSION };

/* A classifier gets class weights for the labels 1 and 0, in that order. */
static wolfe_model *trained(int64_t form, const char *probability, const char *time_limit) {
    dataset data = dataset_random((recipe){.rows = 45, .columns = 3, .classes = 4});
    view handles = view_create(&data, form % 2 ? CSR_DOUBLE : DENSE_DOUBLE);
    wolfe_options *options = options_from(FORMS[form]);
    assert_ok(wolfe_options_set(options, "probability", probability));
    assert_ok(wolfe_options_set(options, "time-limit", time_limit));
    if (form <= REST) {
        assert_ok(wolfe_options_set_class_weight(options, 1, 1.125));
        assert_ok(wolfe_options_set_class_weight(options, 0, 0.875));
    }
    wolfe_model *model = NULL;
    assert_true(wolfe_train(handles.problem, options, &model) >= WOLFE_OK);
    wolfe_options_free(options);
    view_free(&handles);
    dataset_free(&data);
    return model;
}

static void assert_round_trips_and_free(wolfe_model *model) {
    wolfe_model *copy = reloaded(model, WOLFE_FORMAT_NATIVE);
    assert_same_model(copy, model);
    wolfe_model_free(copy);
    wolfe_model_free(model);
}

static void every_form_round_trips(void **state) {
    (void)state;
    for (int64_t form = 0; form < LENGTH(FORMS); form++) {
        assert_round_trips_and_free(trained(form, "off", "0"));
        assert_round_trips_and_free(trained(form, "on", "1e-12"));
        wolfe_model *model = trained(form, "on", "0");
        if (form != REST)
            assert_round_trips_and_free(reloaded(model, WOLFE_FORMAT_LIBSVM));
        assert_round_trips_and_free(model);
    }
}

typedef union {
    int64_t integer;
    double real;
    char tag[8];
} word;

typedef struct {
    word *words;
    int64_t count;
} image;

static image image_of(int64_t form, const char *probability) {
    if (__BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__)
        skip();
    wolfe_model *model = trained(form, probability, "0");
    int64_t size = 0;
    void *bytes = model_bytes(model, WOLFE_FORMAT_NATIVE, &size);
    wolfe_model_free(model);
    return (image){bytes, size / 8};
}

/* Where a section's contents start. */
static int64_t section_at(image file, const char *tag) {
    int64_t place = 3;
    while (strncmp(file.words[place].tag, tag, 8) != 0)
        place += 2 + file.words[place + 1].integer / 8;
    return place + 2;
}

static int64_t option_at(image file, wolfe_option key) {
    int64_t place = section_at(file, "options");
    while (file.words[place].integer != key)
        place += 2;
    return place + 1;
}

/* Loads the file with one word changed, under a checksum that matches. */
static wolfe_status try_forged(image file, int64_t place, word value) {
    const word original = file.words[place];
    file.words[place] = value;
    file.words[file.count - 1].integer =
        (int64_t)crc32(0, (const Bytef *)file.words, (uInt)(8 * (file.count - 1)));
    const wolfe_status status = try_loading(file.words, 8 * file.count);
    file.words[place] = original;
    return status;
}

static void forged_sections_are_refused(void **state) {
    (void)state;
    static const struct {
        int64_t form;
        const char *section;
        int64_t offset;
        word value;
        const char *message;
    } FORGERIES[] = {
        {PAIRS, "classes", 0, {.integer = 0}, "the class count"},
        {PAIRS, "weights", 0, {.integer = 0}, "the weight count"},
        {PAIRS, "weights", 0, {.integer = 3}, "too few bytes for the weights"},
        {PAIRS, "weights", 1, {.real = 0}, "label 0 occurs twice"},
        {PAIRS, "weights", 4, {.real = -1}, "weight 1 is below 0"},
        {REST, "odds", 7, {.real = NAN}, "item 7 of the sigmoids"},
        {ONE_CLASS, "odds", 9, {.real = -1}, "density mark 9 is below"},
        {ONE_CLASS, "classes", 0, {.integer = 1}, "the class count"},
        {REGRESSION, "classes", 1, {.integer = 1}, "in no class"},
        {REGRESSION, "odds", 0, {.real = -1}, "the Laplace scale, -1"},
    };
    for (int64_t i = 0; i < LENGTH(FORGERIES); i++) {
        const image file = image_of(FORGERIES[i].form, "on");
        const int64_t place = section_at(file, FORGERIES[i].section) + FORGERIES[i].offset;
        assert_error(try_forged(file, place, FORGERIES[i].value), WOLFE_ERROR_FORMAT,
                     FORGERIES[i].message);
        free(file.words);
    }
}

static void sections_must_match_the_options(void **state) {
    (void)state;
    const image with = image_of(PAIRS, "on"), without = image_of(PAIRS, "off");
    assert_error(try_forged(with, option_at(with, WOLFE_OPTION_PROBABILITY), (word){0}),
                 WOLFE_ERROR_FORMAT, "probability is off");
    assert_error(try_forged(without, option_at(without, WOLFE_OPTION_PROBABILITY), (word){1}),
                 WOLFE_ERROR_FORMAT, "missing");
    assert_error(try_forged(with, option_at(with, WOLFE_OPTION_MULTICLASS), (word){1}),
                 WOLFE_ERROR_FORMAT, "left over");
    assert_error(try_forged(with, option_at(with, WOLFE_OPTION_FORMULATION), (word){WOLFE_NU_SVR}),
                 WOLFE_ERROR_FORMAT, "the class count");
    free(with.words);
    free(without.words);
}

/* Each is refused, or gives a model that predicts; none exhausts memory. */
static void extreme_values_in_every_word(void **state) {
    (void)state;
    static const word VALUES[] = {{0}, {1}, {3}, {-1}, {4096}, {INT32_MAX}, {.real = 1e308}};
    for (int64_t form = 0; form < LENGTH(FORMS); form++) {
        const image file = image_of(form, "on");
        for (int64_t place = 0; place + 1 < file.count; place++)
            for (int64_t i = 0; i < LENGTH(VALUES); i++)
                assert_int_not_equal(try_forged(file, place, VALUES[i]), WOLFE_ERROR_MEMORY);
        free(file.words);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_round_trips),
        cmocka_unit_test(forged_sections_are_refused),
        cmocka_unit_test(sections_must_match_the_options),
        cmocka_unit_test(extreme_values_in_every_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
