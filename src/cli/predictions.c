/* Predictions as text: a line for each row, with its label and then any details. */
#include "predictions.h"

#include "interrupt.h"
#include "number.h"

#include <math.h>
#include <stdlib.h>

double predicted_label(const predictions *made, int64_t row) {
    if (made->kind != DETAIL_PROBABILITIES || !made->classes || isnan(made->labels[row]))
        return made->labels[row];
    const double *probabilities = made->details + row * made->width;
    int64_t likeliest = 0;
    for (int64_t k = 1; k < made->width; k++)
        if (probabilities[k] > probabilities[likeliest])
            likeliest = k;
    return made->classes[likeliest];
}

static bool is_inside_or_outside(const predictions *made) {
    return made->kind == DETAIL_PROBABILITIES && !made->classes;
}

/* Each of these is false if a write failed. */

static bool print_numbers(const double *numbers, int64_t count, FILE *stream) {
    for (int64_t k = 0; k < count; k++)
        if (fprintf(stream, " %s", format_number(numbers[k]).text) < 0)
            return false;
    return fputc('\n', stream) >= 0;
}

static bool print_header(const predictions *made, FILE *stream) {
    if (is_inside_or_outside(made))
        return fputs("label normal outlier\n", stream) >= 0;
    return !made->classes ||
           (fputs("labels", stream) >= 0 && print_numbers(made->classes, made->width, stream));
}

static bool print_row(const predictions *made, int64_t row, FILE *stream) {
    if (fputs(format_number(predicted_label(made, row)).text, stream) < 0)
        return false;
    if (is_inside_or_outside(made))
        return fprintf(stream, " %g %g\n", made->details[row], 1 - made->details[row]) >= 0;
    return print_numbers(made->width ? made->details + row * made->width : NULL, made->width,
                         stream);
}

static bool print_all(const predictions *made, FILE *stream) {
    bool printed = print_header(made, stream);
    for (int64_t row = 0; printed && row < made->rows; row++)
        printed = print_row(made, row, stream);
    return printed;
}

exit_code write_predictions(const predictions *made, const char *path) {
    if (!path) /* main reports errors on standard output */
        return print_all(made, stdout) && fflush(stdout) == 0 ? EXIT_OK : EXIT_ERROR;
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    const bool printed = stream && print_all(made, stream);
    const bool closed = stream && fclose(stream) == 0;
    exit_code code = EXIT_OK;
    defer_interrupts();
    if (!printed || !closed)
        code = FAIL(EXIT_ERROR, "out of memory");
    else if (wolfe_write_file(path, text, (int64_t)size) != WOLFE_OK)
        code = FAIL(EXIT_ERROR, "%s", wolfe_last_error());
    free(text);
    return code;
}
