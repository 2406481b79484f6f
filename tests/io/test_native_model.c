/* The native model format: round trips, its specification, damage and forgery. */
#include "model/predictor.h"
#include "models.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

typedef union {
    int64_t integer;
    double real;
    int32_t halves[2];
    char tag[8];
} word;

/* clang-format off */
#define INT(value) {.integer = (value)}
#define REAL(value) {.real = (value)}
#define HALVES(first, second) {.halves = {first, second}}
#define TAG(name) {.tag = {name}}

enum { OPTIONS = 3, VECTORS = 9, CLASSES = 24, MACHINES = 32, TRAINING = 48, CHECKSUM = 57, WORDS };

/* Laid out from docs/formats.md, for a little-endian host. Machine 0 is x0 - 2 x2 + 0.5. */
static const word SPECIMEN[WORDS] = {
    TAG("\x89WOLFE\r\n"), INT(1), INT(INT64_C(8) * WORDS),
    [OPTIONS] = TAG("options"), INT(32), INT(2), INT(0), INT(6), REAL(10),
    [VECTORS] = TAG("vectors"), INT(104), INT(3), INT(4), INT(2), INT(1),
    INT(0), INT(1), INT(3), INT(3), HALVES(2, 0), HALVES(3, 0), REAL(2), REAL(1), REAL(0),
    [CLASSES] = TAG("classes"), INT(48), INT(3), REAL(-1), REAL(0.5), REAL(7),
    HALVES(0, 1), HALVES(2, 0),
    [MACHINES] = TAG("machines"), INT(112),
    INT(2), REAL(0.5), REAL(-1), REAL(1), HALVES(0, 1),
    INT(2), REAL(-3), REAL(-1), REAL(1), HALVES(0, 2),
    INT(1), REAL(4), REAL(1), HALVES(2, 0),
    [TRAINING] = TAG("training"), INT(56), INT(1), INT(12), REAL(1e-4), REAL(2.5),
    INT(0), INT(4), INT(9),
};
/* clang-format on */

typedef struct {
    word words[WORDS];
} image;

static void seal(word *words, int64_t count) {
    words[count - 1].integer = (int64_t)crc32(0, (const Bytef *)words, (uInt)(8 * (count - 1)));
}

/* The specimen with one word changed, under a checksum that matches. */
static image forged(int64_t place, word value) {
    if (__BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__)
        skip();
    image file;
    memcpy(file.words, SPECIMEN, sizeof SPECIMEN);
    file.words[place] = value;
    seal(file.words, WORDS);
    return file;
}

static image specimen(void) {
    return forged(0, SPECIMEN[0]);
}

static void the_specimen_means_what_is_specified(void **state) {
    (void)state;
    const image file = specimen();
    wolfe_model *model = NULL;
    assert_ok(wolfe_model_from_bytes(&file, sizeof file, &model));
    double values[3];
    assert_ok(wolfe_decision_row(model, (double[]){10, 20, 30, 40}, NULL, 4, values, 3));
    assert_near(values[0], 10 - 60 + 0.5, 1e-12);
    assert_near(values[1], -60 - 3, 1e-12);
    assert_near(values[2], 4, 1e-12);
    assert_near(option_real(wolfe_model_options(model), WOLFE_OPTION_COST), 10, 0);
    assert_near(wolfe_model_classes(model)[1], 0.5, 0);
    assert_near(wolfe_model_kkt_violation(model), 1e-4, 0);
    assert_int_equal(wolfe_model_iterations(model), 12);
    assert_int_equal(wolfe_model_support_rows(model)[2], 9);

    /* The writer gives every option, and the same bytes for all that follows them. */
    int64_t size = 0;
    char *bytes = model_bytes(model, WOLFE_FORMAT_NATIVE, &size);
    assert_memory_equal(bytes + size - sizeof(word) * (WORDS - VECTORS), &SPECIMEN[VECTORS],
                        sizeof(word) * (CHECKSUM - VECTORS));
    free(bytes);
    wolfe_model_free(model);
}

static void assert_round_trips(const wolfe_model *model, const char *folder) {
    const file_path plain = path_in(folder, "model"), packed = path_in(folder, "model.gz");
    int64_t size = 0, saved_size = 0;
    char *bytes = model_bytes(model, WOLFE_FORMAT_NATIVE, &size);
    assert_ok(wolfe_model_save(model, plain.text, WOLFE_FORMAT_NATIVE));
    char *saved = read_bytes(plain.text, &saved_size);
    assert_int_equal(saved_size, size);
    assert_memory_equal(saved, bytes, (size_t)size);
    write_gzip(packed.text, bytes, size);

    enum { COPIES = 3 };
    wolfe_model *copies[COPIES] = {reloaded(model, WOLFE_FORMAT_NATIVE)};
    assert_ok(wolfe_model_load(plain.text, &copies[1]));
    assert_ok(wolfe_model_load(packed.text, &copies[2]));
    for (int64_t i = 0; i < COPIES; i++) {
        assert_same_model(copies[i], model);
        wolfe_model_free(copies[i]);
    }
    free(saved);
    free(bytes);
}

static void trained_and_imported_models_round_trip(void **state) {
    dataset data = dataset_random(
        (recipe){.rows = 301, .columns = 201, .classes = 3, .per_row = 60, .full_precision = true});
    static const char *const SETTINGS[] = {"threads=1 cache-mb=5", "kernel=linear cost=0.3",
                                           "kernel=polynomial degree=2 coef0=0.1 tolerance=0.01"};
    for (int64_t i = 0; i < 2 * LENGTH(SETTINGS); i++) {
        wolfe_model *model = train_on(&data, i % 2 ? CSR_DOUBLE : DENSE_FLOAT, SETTINGS[i / 2]);
        wolfe_model *imported = reloaded(model, WOLFE_FORMAT_LIBSVM);
        assert_round_trips(model, *state);
        assert_round_trips(imported, *state);
        wolfe_model_free(imported);
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

static void a_run_that_stopped_at_once_round_trips(void **state) {
    dataset data = dataset_random((recipe){.rows = 200, .columns = 3, .classes = 3});
    wolfe_model *model = NULL;
    assert_status(try_training(&data, DENSE_DOUBLE, "time-limit=1e-12", &model), WOLFE_TIME_LIMIT);
    assert_round_trips(model, *state);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void any_cut_or_change_is_an_error(void **state) {
    (void)state;
    const image file = specimen();
    for (int64_t size = 1; size < (int64_t)sizeof file; size++)
        assert_error(try_loading(&file, size), WOLFE_ERROR_FORMAT, "cut short");
    for (size_t place = 0; place < sizeof file; place++)
        for (int change = 1; change < 256; change++) {
            image damaged = file;
            ((unsigned char *)&damaged)[place] ^= (unsigned char)change;
            const wolfe_status status = try_loading(&damaged, sizeof damaged);
            assert_true(status == WOLFE_ERROR_FORMAT || status == WOLFE_ERROR_UNSUPPORTED);
        }
    const image twice[] = {file, file};
    assert_error(try_loading(twice, sizeof file + 1), WOLFE_ERROR_FORMAT, "more bytes follow");
}

static void forged_checksums_hide_nothing(void **state) {
    (void)state;
    static const struct {
        int64_t place;
        word value;
        const char *message;
    } FORGERIES[] = {
        {2, INT(INT64_C(1) << 60), "cut short"},
        {OPTIONS + 1, INT(INT64_MAX), "its size"},
        {OPTIONS + 1, INT(33), "multiple of 8"},
        {OPTIONS + 3, INT(-1), "kernel must be"},
        {OPTIONS + 4, INT(2), "an option's key"},
        {OPTIONS + 4, INT(WOLFE_OPTION_THREADS), "not an option of a model"},
        {OPTIONS + 5, REAL(NAN), "cost must be"},
        {VECTORS, TAG("classes"), "out of order"},
        {VECTORS + 2, INT(INT32_MAX), "too few bytes for the offsets"},
        {VECTORS + 3, INT(3), "outside the 3 columns"},
        {VECTORS + 4, INT(3), "the numbering"},
        {VECTORS + 5, INT(0), "too few bytes for the values"},
        {VECTORS + 6, INT(1), "rise from 0"},
        {VECTORS + 7, INT(4), "offsets 4 to 3"},
        {VECTORS + 9, INT(INT64_MAX), "too few bytes for the indices"},
        {VECTORS + 11, HALVES(0, 0), "rise strictly"},
        {VECTORS + 11, HALVES(3, 1), "padding"},
        {VECTORS + 13, REAL(INFINITY), "item 1 of the values is not finite"},
        {CLASSES + 1, INT(56), "8 bytes are left over"},
        {CLASSES + 2, INT(2000000000), "the class count"},
        {CLASSES + 4, REAL(7), "label 7 occurs twice"},
        {CLASSES + 7, HALVES(3, 0), "in no class"},
        {MACHINES + 1, INT(40), "too few bytes for the pairs"},
        {MACHINES + 2, INT(4), "the term count"},
        {MACHINES + 3, REAL(NAN), "the bias"},
        {MACHINES + 4, REAL(0), "a coefficient of 0"},
        {MACHINES + 6, HALVES(1, 1), "out of order"},
        {MACHINES + 6, HALVES(0, 3), "absent"},
        {MACHINES + 11, HALVES(0, 1), "machine 1: support vector 1 is in neither"},
        {TRAINING + 2, INT(2), "the convergence flag"},
        {TRAINING + 3, INT(-1), "the iteration count"},
        {TRAINING + 8, INT(4), "training row 4"},
    };
    for (int64_t i = 0; i < LENGTH(FORGERIES); i++) {
        const image file = forged(FORGERIES[i].place, FORGERIES[i].value);
        assert_error(try_loading(&file, sizeof file), WOLFE_ERROR_FORMAT, FORGERIES[i].message);
    }
    image file = forged(2, (word)INT(INT64_C(8) * (MACHINES + 1)));
    seal(file.words, MACHINES + 1);
    assert_error(try_loading(&file, file.words[2].integer), WOLFE_ERROR_FORMAT,
                 "section \"machines\" is missing");
}

static void a_record_may_lack_its_gap(void **state) {
    const image file = forged(TRAINING + 4, (word)REAL(NAN));
    wolfe_model *model = NULL;
    assert_ok(wolfe_model_from_bytes(&file, sizeof file, &model));
    assert_true(isnan(wolfe_model_kkt_violation(model)));
    assert_round_trips(model, *state);
    wolfe_model_free(model);
}

static void columns_that_no_bytes_back_cost_no_memory(void **state) {
    (void)state;
    const wolfe_matrix empty = {.columns = INT32_MAX, .values = "", .column_stride = 1};
    wolfe_model *model = wolfe_model_new();
    model->support = empty;
    assert_ok(wolfe_model_finish(model, BIAS_PLAIN, 1));
    assert_int_equal(model->predictor->coordinates.dimension, 0);
    wolfe_model_free(model);
}

/* Each is refused, or gives a model that predicts; none exhausts memory. */
static void extreme_values_in_every_word(void **state) {
    (void)state;
    static const word VALUES[] = {INT(0),         INT(1),         INT(-1),     INT(8),
                                  INT(4096),      INT(INT32_MAX), REAL(1e308), REAL(NAN),
                                  INT(INT64_MAX), INT(INT64_MIN)};
    for (int64_t place = 0; place < CHECKSUM; place++)
        for (int64_t i = 0; i < LENGTH(VALUES); i++) {
            const image file = forged(place, VALUES[i]);
            assert_int_not_equal(try_loading(&file, sizeof file), WOLFE_ERROR_MEMORY);
        }
}

static void later_features_ask_for_a_newer_library(void **state) {
    (void)state;
    const image files[] = {forged(1, (word)INT(2)), forged(TRAINING, (word)TAG("future")),
                           forged(OPTIONS + 4, (word)INT(999)), forged(OPTIONS + 3, (word)INT(99))};
    static const char *const MESSAGES[] = {"version 2", "section \"future\" is unknown",
                                           "option 999 is unknown", "kernel 99 is unknown"};
    for (int64_t i = 0; i < LENGTH(files); i++)
        assert_error(try_loading(&files[i], sizeof *files), WOLFE_ERROR_UNSUPPORTED, MESSAGES[i]);
}

static void arguments_are_checked(void **state) {
    (void)state;
    const image file = specimen();
    wolfe_model *model = NULL;
    assert_status(wolfe_model_from_bytes(NULL, 1, &model), WOLFE_ERROR_ARGUMENT);
    assert_status(wolfe_model_from_bytes(&file, -1, &model), WOLFE_ERROR_ARGUMENT);
    assert_error(wolfe_model_from_bytes(NULL, 0, &model), WOLFE_ERROR_FORMAT, "empty");
    assert_status(wolfe_model_load(NULL, &model), WOLFE_ERROR_ARGUMENT);
    assert_status(wolfe_model_save(NULL, "model", WOLFE_FORMAT_NATIVE), WOLFE_ERROR_ARGUMENT);

    assert_ok(wolfe_model_from_bytes(&file, sizeof file, &model));
    char buffer[11] = {0};
    int64_t size = 0;
    assert_error(wolfe_model_to_bytes(model, WOLFE_FORMAT_NATIVE, buffer, 10, &size),
                 WOLFE_ERROR_ARGUMENT, "holds 10");
    assert_true(size >= (int64_t)sizeof file && buffer[10] == 0);
    assert_error(wolfe_model_to_bytes(model, (wolfe_format)2, NULL, 0, &size), WOLFE_ERROR_ARGUMENT,
                 "format 2");
    assert_error(wolfe_model_to_bytes(model, WOLFE_FORMAT_LIBSVM, NULL, 0, &size),
                 WOLFE_ERROR_UNSUPPORTED, "0.5 is not one");
    wolfe_model_free(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_specimen_means_what_is_specified),
        TEST_IN_FOLDER(trained_and_imported_models_round_trip),
        TEST_IN_FOLDER(a_run_that_stopped_at_once_round_trips),
        cmocka_unit_test(any_cut_or_change_is_an_error),
        cmocka_unit_test(forged_checksums_hide_nothing),
        TEST_IN_FOLDER(a_record_may_lack_its_gap),
        cmocka_unit_test(columns_that_no_bytes_back_cost_no_memory),
        cmocka_unit_test(extreme_values_in_every_word),
        cmocka_unit_test(later_features_ask_for_a_newer_library),
        cmocka_unit_test(arguments_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
