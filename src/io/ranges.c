/* Reading and writing scalers. A range file is `x`, `lower upper`, then `index min max` a line. */
#include "io/ranges.h"

#include "io/atomic_file.h"
#include "io/libsvm_model.h"
#include "io/list.h"
#include "io/words.h"

#include <inttypes.h>
#include <stdlib.h>

/* ---- The range file -------------------------------------------------------------------------- */

typedef struct feature_line {
    int32_t index;
    double low, high;
    int64_t number;
} feature_line;

typedef struct range_reader {
    line_reader lines;
    double lower, upper;
    list features;
} range_reader;

static wolfe_status expect_line(line_reader *lines, const char *what, const char **word) {
    TRY(wolfe_next_worded_line(lines, word));
    if (*word)
        return WOLFE_OK;
    wolfe_set_message("the range file ends where %s should be", what);
    wolfe_locate_message(lines, lines->number + 1, 1);
    return WOLFE_ERROR_FORMAT;
}

static wolfe_status read_heading(range_reader *reader) {
    line_reader *lines = &reader->lines;
    const char *word = NULL;
    TRY(expect_line(lines, "a line of `x`", &word));
    const bool alone = word_length(word) == 1 && ends_line(*next_word(word));
    if (alone && *word == 'y')
        return located(
            lines, word,
            FAIL(WOLFE_ERROR_UNSUPPORTED,
                 "the file also scales the targets, and Wolfe scales only features; remove `y` and "
                 "the two lines after it, and give C and epsilon in the targets' own units"));
    if (!alone || *word != 'x')
        return FAIL_AT(
            lines, word,
            "expected a range file of svm-scale, which starts with a line of `x` alone, not %s",
            wolfe_quote(word).text);
    TRY(expect_line(lines, "`lower upper`", &word));
    const char *cursor = word;
    TRY(wolfe_take_number(lines, &cursor, "lower limit", &reader->lower));
    TRY(wolfe_take_number(lines, &cursor, "upper limit", &reader->upper));
    if (!ends_line(*cursor))
        return FAIL_AT(lines, cursor, "expected only `lower upper` on this line");
    if (reader->lower >= reader->upper)
        return FAIL_AT(lines, word, "the lower limit must be below the upper limit");
    return WOLFE_OK;
}

static wolfe_status read_feature(range_reader *reader, const char *word) {
    const line_reader *lines = &reader->lines;
    const char *cursor = word;
    double index = 0, low = 0, high = 0;
    TRY(wolfe_take_number(lines, &cursor, "index", &index));
    if (!is_whole_within(index, 0, MAX_COLUMNS))
        return FAIL_AT(lines, word, "the index must be a whole number from 0 to %d", MAX_COLUMNS);
    TRY(wolfe_take_number(lines, &cursor, "minimum", &low));
    TRY(wolfe_take_number(lines, &cursor, "maximum", &high));
    if (!ends_line(*cursor))
        return FAIL_AT(lines, cursor, "expected only `index min max` on this line");
    if (low > high)
        return FAIL_AT(lines, word, "the minimum is above the maximum");
    feature_line *feature = EXTEND(lines->owner, &reader->features, feature_line, 1);
    if (!feature)
        return WOLFE_ERROR_MEMORY;
    *feature = (feature_line){(int32_t)index, low, high, lines->number};
    return WOLFE_OK;
}

static int compare_features(const void *left, const void *right) {
    const feature_line *a = left, *b = right;
    return a->index != b->index ? a->index - b->index
                                : (a->number > b->number) - (a->number < b->number);
}

/* Adds the k-th of the sorted lines, unless its feature is constant. */
static wolfe_status add_feature(const feature_line *sorted, int64_t k, scaler *map) {
    if (k > 0 && sorted[k].index == sorted[k - 1].index)
        return FAIL(WOLFE_ERROR_FORMAT, "duplicate index %d, first given on line %" PRId64,
                    sorted[k].index, sorted[k - 1].number);
    if (sorted[k].low == sorted[k].high)
        return WOLFE_OK;
    map->indices[map->count] = sorted[k].index;
    map->low[map->count] = sorted[k].low;
    map->high[map->count] = sorted[k].high;
    return wolfe_scaler_check(map, map->count++);
}

static wolfe_status make_scaler(const range_reader *reader, arena *owner, scaler **result) {
    feature_line *features = reader->features.items;
    scaler *map = wolfe_scaler_new(reader->lines.owner, reader->features.count);
    if (!map)
        return WOLFE_ERROR_MEMORY;
    *map = (scaler){reader->lower, reader->upper, 0, map->indices, map->low, map->high};
    if (features)
        qsort(features, (size_t)reader->features.count, sizeof *features, compare_features);
    for (int64_t k = 0; features && k < reader->features.count; k++) {
        if (add_feature(features, k, map) != WOLFE_OK) {
            wolfe_locate_message(&reader->lines, features[k].number, 1);
            return WOLFE_ERROR_FORMAT;
        }
    }
    *result = wolfe_scaler_copy(map, owner);
    return *result ? WOLFE_OK : WOLFE_ERROR_MEMORY;
}

static wolfe_status read_ranges(range_reader *reader, arena *owner, scaler **result) {
    TRY(read_heading(reader));
    for (;;) {
        const char *word = NULL;
        TRY(wolfe_next_worded_line(&reader->lines, &word));
        if (!word)
            return make_scaler(reader, owner, result);
        TRY(read_feature(reader, word));
    }
}

wolfe_status wolfe_read_range_file(const char *path, arena *owner, scaler **result) {
    input source;
    TRY(wolfe_input_open(path, &source));
    arena working = {0};
    range_reader reader = {.lines = {.source = &source, .owner = &working}};
    const wolfe_status status = read_ranges(&reader, owner, result);
    wolfe_arena_release(&working);
    wolfe_input_close(&source);
    return status;
}

static wolfe_status write_ranges(const void *subject, output *sink) {
    const scaler *map = subject;
    wolfe_output_print(sink, "x\n%.17g %.17g\n", map->lower, map->upper);
    for (int64_t k = 0; k < map->count; k++)
        wolfe_output_print(sink, "%d %.17g %.17g\n", map->indices[k], map->low[k], map->high[k]);
    return WOLFE_OK;
}

wolfe_status wolfe_write_range_file(const scaler *map, const char *path) {
    return wolfe_write_atomically(path, write_ranges, map);
}

/* ---- The native section ---------------------------------------------------------------------- */

void wolfe_write_scaling(const wolfe_model *model, encoder *to) {
    const scaler *map = model->options.scaling;
    PUT(to, &map->lower, 1);
    PUT(to, &map->upper, 1);
    put_integer(to, map->count);
    PUT(to, map->low, map->count);
    PUT(to, map->high, map->count);
    PUT(to, map->indices, map->count);
    wolfe_put_padding(to);
}

wolfe_status wolfe_read_scaling(decoder *from, wolfe_model *model) {
    if (!is_scaled(model) || model->options.scale == WOLFE_SCALE_AUTO ||
        is_external((wolfe_kernel)model->options.kernel))
        return FAIL(WOLFE_ERROR_FORMAT, "it does not go with the model's scale and kernel");
    scaler *map = NEW(&model->memory, scaler, 1);
    if (!map)
        return WOLFE_ERROR_MEMORY;
    double *limits = NULL;
    void *indices = NULL;
    TRY(wolfe_take_reals(from, "the limits", 2, &limits));
    *map = (scaler){.lower = limits[0], .upper = limits[1]};
    TRY(wolfe_take_integer(from, "the feature count", 0, MAX_COLUMNS, &map->count));
    TRY(wolfe_take_reals(from, "the lows", map->count, &map->low));
    TRY(wolfe_take_reals(from, "the highs", map->count, &map->high));
    TRY(wolfe_take(from, "the indices", map->count, sizeof(int32_t), &indices));
    map->indices = indices;
    for (int64_t k = 0; k < map->count; k++) {
        if (map->indices[k] <= (k > 0 ? map->indices[k - 1] : -1))
            return FAIL(WOLFE_ERROR_FORMAT, "feature %d is out of order", map->indices[k]);
        if (wolfe_scaler_check(map, k) != WOLFE_OK)
            return WOLFE_ERROR_FORMAT;
    }
    model->options.scaling = map;
    return WOLFE_OK;
}
