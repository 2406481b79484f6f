/* The confusion matrix: how often each class was predicted as each. */
#include "confusion.h"

#include "names.h"
#include "settings.h"
#include "text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDEST_MATRIX = 100, MOST_MISTAKES = 10, GAP = 2 };

static const char CORNER[] = "actual \\ predicted";

static int compare_labels(const void *a, const void *b) {
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

exit_code begin_confusion(const wolfe_model *model, confusion *table) {
    static const double OUTSIDE_AND_INSIDE[] = {-1, 1};
    const bool one_class = is_one_class(wolfe_model_options(model));
    const size_t count = one_class ? 2 : (size_t)wolfe_model_class_count(model);
    *table = (confusion){.schema = one_class ? NULL : wolfe_model_schema(model),
                         .one_class = one_class,
                         .class_count = (int64_t)count,
                         .labels = calloc(count, sizeof *table->labels),
                         .counts = calloc((count + 1) * count, sizeof *table->counts),
                         .row_totals = calloc(count + 1, sizeof *table->row_totals)};
    if (!table->labels || !table->counts || !table->row_totals)
        return FAIL(EXIT_ERROR, "out of memory");
    memcpy(table->labels, one_class ? OUTSIDE_AND_INSIDE : wolfe_model_classes(model),
           count * sizeof *table->labels);
    qsort(table->labels, count, sizeof *table->labels, compare_labels);
    return EXIT_OK;
}

void release_confusion(confusion *table) {
    free(table->labels);
    free(table->counts);
    free(table->row_totals);
}

static int64_t place_of(const confusion *table, double label) {
    if (table->one_class)
        return label > 0;
    const double *found =
        bsearch(&label, table->labels, (size_t)table->class_count, sizeof label, compare_labels);
    return found ? found - table->labels : table->class_count;
}

void add_to_confusion(confusion *table, double label, double predicted) {
    const int64_t row = place_of(table, label), column = place_of(table, predicted);
    table->counts[row * table->class_count + column]++;
    table->row_totals[row]++;
    table->correct += row == column;
}

static int64_t count_at(const confusion *table, int64_t row, int64_t column) {
    return table->counts[row * table->class_count + column];
}

static double recall(const confusion *table, int64_t row) {
    return row < table->class_count
               ? (double)count_at(table, row, row) / (double)table->row_totals[row]
               : 0;
}

double balanced_accuracy(const confusion *table) {
    double sum = 0, present = 0;
    for (int64_t row = 0; row <= table->class_count; row++)
        if (table->row_totals[row] > 0)
            sum += recall(table, row), present++;
    return sum / present;
}

void json_confusion(json_writer *json, const confusion *table) {
    json_begin_array(json, "confusion");
    for (int64_t row = 0; row <= table->class_count; row++)
        for (int64_t column = 0; table->row_totals[row] && column < table->class_count; column++) {
            if (count_at(table, row, column) == 0)
                continue;
            json_begin_object(json, NULL);
            json_label(json, "actual", table->schema,
                       row < table->class_count ? table->labels[row] : NAN);
            json_label(json, "predicted", table->schema, table->labels[column]);
            json_integer(json, "rows", count_at(table, row, column));
            json_end_object(json);
        }
    json_end_array(json);
}

#define NAME_AT(table, place)                                                                      \
    ((place) < (table)->class_count ? LABEL_TEXT((table)->schema, (table)->labels[place])          \
                                    : UNSEEN_CLASS)

static int count_width(const confusion *table) {
    int width = 1;
    for (int64_t row = 0; row <= table->class_count; row++)
        width = wider(width, snprintf(NULL, 0, "%" PRId64, table->row_totals[row]));
    return width;
}

static int column_width(const confusion *table, int64_t column, int digits) {
    return GAP + wider(digits, text_width(NAME_AT(table, column)));
}

static void print_matrix(FILE *stream, const confusion *table, int side, int digits) {
    print_padded(stream, -side, CORNER);
    for (int64_t column = 0; column < table->class_count; column++)
        print_padded(stream, column_width(table, column, digits), NAME_AT(table, column));
    fputs("  recall\n", stream);
    for (int64_t row = 0; row <= table->class_count; row++) {
        if (table->row_totals[row] == 0)
            continue;
        print_padded(stream, -side, NAME_AT(table, row));
        for (int64_t column = 0; column < table->class_count; column++)
            fprintf(stream, "%*" PRId64, column_width(table, column, digits),
                    count_at(table, row, column));
        fprintf(stream, "%7.1f%%\n", 100 * recall(table, row));
    }
}

typedef struct mistake {
    int64_t row, column, count;
} mistake;

/* Keeps the commonest in order, and gives the number of all that occur. */
static int64_t find_mistakes(const confusion *table, mistake commonest[MOST_MISTAKES + 1]) {
    int64_t found = 0;
    for (int64_t row = 0; row <= table->class_count; row++)
        for (int64_t column = 0; table->row_totals[row] && column < table->class_count; column++) {
            const mistake next = {row, column, count_at(table, row, column)};
            if (row == column || next.count == 0)
                continue;
            int64_t place = found < MOST_MISTAKES ? found : MOST_MISTAKES;
            for (; place > 0 && commonest[place - 1].count < next.count; place--)
                commonest[place] = commonest[place - 1];
            commonest[place] = next;
            found++;
        }
    return found;
}

static void print_mistakes(FILE *stream, const confusion *table, int digits) {
    mistake commonest[MOST_MISTAKES + 1];
    const int64_t found = find_mistakes(table, commonest);
    const int64_t shown = found < MOST_MISTAKES ? found : MOST_MISTAKES;
    fputs(found > 0 ? "the commonest mistakes:\n" : "no class was mistaken for another\n", stream);
    for (int64_t k = 0; k < shown; k++) {
        fprintf(stream, "%*" PRId64 "  ", GAP + digits, commonest[k].count);
        print_text(stream, NAME_AT(table, commonest[k].row));
        fputs(" predicted as ", stream);
        print_text(stream, NAME_AT(table, commonest[k].column));
        fputc('\n', stream);
    }
    if (found > shown)
        fprintf(stream, "and %" PRId64 " more; --json lists them all\n", found - shown);
}

void print_confusion(FILE *stream, const confusion *table) {
    const int side =
        widest_label(table->schema, table->labels, table->class_count, (int)strlen(CORNER));
    const int digits = count_width(table);
    int64_t width = side;
    for (int64_t column = 0; column < table->class_count; column++)
        width += column_width(table, column, digits);
    fputc('\n', stream);
    if (width <= WIDEST_MATRIX)
        print_matrix(stream, table, side, digits);
    else
        print_mistakes(stream, table, digits);
}
