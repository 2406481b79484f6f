/* Predictions as text: a line for each row, with its label and then any details. */
#include "predictions.h"

#include "interrupt.h"
#include "names.h"
#include "paths.h"
#include "text.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

/* ---- As svm-predict writes them ---- */

static void print_plain_header(const predictions *made, FILE *stream) {
    if (is_inside_or_outside(made))
        fputs("label normal outlier\n", stream);
    if (!made->classes)
        return;
    fputs("labels", stream);
    for (int64_t k = 0; k < made->width; k++) {
        fputc(' ', stream);
        print_text(stream, LABEL_TEXT(made->schema, made->classes[k]));
    }
    fputc('\n', stream);
}

static void print_plain_row(const predictions *made, int64_t row, FILE *stream) {
    const double label = predicted_label(made, row);
    if (has_class_names(made->schema))
        print_text(stream, LABEL_TEXT(made->schema, label));
    else
        fputs(format_number(label).text, stream);
    if (is_inside_or_outside(made))
        fprintf(stream, " %g %g", made->details[row], 1 - made->details[row]);
    else
        for (int64_t k = 0; k < made->width; k++)
            fprintf(stream, " %s", format_number(made->details[row * made->width + k]).text);
    fputc('\n', stream);
}

/* ---- As CSV ---- */

static void name_value(const predictions *made, csv_style style, int64_t machine, FILE *stream) {
    double negative = NAN, positive = NAN;
    wolfe_model_machine_labels(made->model, machine, &negative, &positive);
    if (isnan(positive))
        CSV_TEXT(stream, style, "value");
    else
        CSV_TEXT(stream, style, "value_", LABEL_TEXT(made->schema, positive), "_vs_",
                 isnan(negative) ? "rest" : LABEL_TEXT(made->schema, negative));
}

static void print_csv_header(const predictions *made, csv_style style, FILE *stream) {
    fputs("prediction", stream);
    for (int64_t k = 0; k < made->width; k++) {
        fputc(style.separator, stream);
        if (is_inside_or_outside(made))
            fprintf(stream, "probability_inside%cprobability_outside", style.separator);
        else if (made->classes)
            CSV_TEXT(stream, style, made->kind == DETAIL_SCORES ? "score_" : "probability_",
                     LABEL_TEXT(made->schema, made->classes[k]));
        else
            name_value(made, style, k, stream);
    }
    fputc('\n', stream);
}

static void print_csv_row(const predictions *made, csv_style style, int64_t row, FILE *stream) {
    const double label = predicted_label(made, row);
    const char *name = wolfe_schema_class_name(made->schema, label);
    if (name)
        CSV_TEXT(stream, style, name);
    else
        csv_number(stream, style, label);
    for (int64_t k = 0; k < made->width; k++) {
        fputc(style.separator, stream);
        csv_number(stream, style, made->details[row * made->width + k]);
    }
    if (is_inside_or_outside(made)) {
        fputc(style.separator, stream);
        csv_number(stream, style, 1 - made->details[row]);
    }
    fputc('\n', stream);
}

/* ---- Batch after batch ---- */

/* Stops at a failed write, which the stream's error flag then shows. */
static exit_code print_batches(const predictions *made, batch_source next, void *job,
                               bool for_terminal, FILE *stream) {
    csv_style style = made->style;
    style.for_terminal = for_terminal;
    style.separator ? print_csv_header(made, style, stream) : print_plain_header(made, stream);
    do {
        for (int64_t row = 0; row < made->rows; row++)
            style.separator ? print_csv_row(made, style, row, stream)
                            : print_plain_row(made, row, stream);
        if (fflush(stream) != 0 || ferror(stream) || !next)
            break;
        TRY(next(job));
    } while (made->rows > 0);
    return EXIT_OK;
}

typedef struct spool {
    FILE *file;
    char piece[1 << 16];
} spool;

static int next_piece(const void **bytes, int64_t *size, void *user) {
    spool *source = user;
    *bytes = source->piece;
    *size = (int64_t)fread(source->piece, 1, sizeof source->piece, source->file);
    return ferror(source->file);
}

static exit_code copy_spool(FILE *file, const char *path) {
    if (ferror(file) || fseek(file, 0, SEEK_SET) != 0)
        return FAIL(EXIT_ERROR, "%s: cannot write: %s", path, strerror(errno));
    defer_interrupts();
    TRY_LIBRARY(wolfe_write_pieces(path, next_piece, &(spool){.file = file}));
    return EXIT_OK;
}

/* The rows gather in a file that has no name. So any signal may end the program at once, in a long
 * batch or a wait for input, and nothing is left behind. */
exit_code write_predictions(const predictions *made, batch_source next, void *job,
                            const char *path) {
    if (!path) {
        TRY(print_batches(made, next, job, isatty(STDOUT_FILENO), stdout));
        return ferror(stdout) ? EXIT_ERROR : EXIT_OK; /* main reports it */
    }
    struct stat about;
    const bool is_device = stat(path, &about) == 0 && S_ISCHR(about.st_mode);
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on file size gets a message */
    FILE *file = open_scratch_file(path);
    if (!file)
        return FAIL(EXIT_ERROR, "%s: cannot make a temporary file: %s", path, strerror(errno));
    exit_code code = print_batches(made, next, job, is_device, file);
    if (code == EXIT_OK)
        code = copy_spool(file, path);
    fclose(file);
    return code;
}
