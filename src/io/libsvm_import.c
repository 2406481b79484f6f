/* Reading a model in LIBSVM's format: its support vectors, and the machines that they make. */
#include "io/libsvm_header.h"
#include "io/libsvm_model.h"
#include "io/sparse_rows.h"
#include "io/words.h"

#include <inttypes.h>
#include <string.h>

typedef struct importer {
    line_reader lines;
    libsvm_header header;
    sparse_rows rows;
    list coefficients;    /* for each support vector, one for each class but its own */
    int64_t *class_start; /* class c has the vectors from class_start[c] to class_start[c + 1] */
} importer;

static wolfe_status read_vector(importer *reader, const char *cursor) {
    if (reader->rows.count == reader->header.support_count)
        return FAIL_AT(&reader->lines, cursor, "more support vectors than total_sv, %" PRId64,
                       reader->header.support_count);
    const int64_t count = reader->header.class_count - 1;
    double *coefficients = EXTEND(reader->lines.owner, &reader->coefficients, double, count);
    if (!coefficients)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < count; k++)
        TRY(wolfe_take_number(&reader->lines, &cursor, "coefficient", &coefficients[k]));
    return wolfe_add_sparse_row(&reader->rows, &reader->lines, cursor);
}

static wolfe_status read_vectors(importer *reader, wolfe_model *model) {
    for (;;) {
        const char *word = NULL;
        TRY(wolfe_next_model_line(&reader->lines, &word));
        if (!word)
            break;
        TRY(read_vector(reader, word));
    }
    if (reader->rows.count < reader->header.support_count) {
        wolfe_set_message("the model is cut short: it has %" PRId64 " of its %" PRId64
                          " support vectors",
                          reader->rows.count, reader->header.support_count);
        wolfe_locate_message(&reader->lines, reader->lines.number + 1, 1);
        return WOLFE_ERROR_FORMAT;
    }
    return wolfe_finish_sparse_rows(&reader->rows, &model->support);
}

/* Without labels, the vectors are read as all in the first of two classes. */
static wolfe_status make_classes(importer *reader, wolfe_model *model) {
    const libsvm_header *header = &reader->header;
    model->support_class = NEW(&model->memory, int32_t, header->support_count);
    int64_t *start = NEW_ZEROS(reader->lines.owner, int64_t, header->class_count + 1);
    if (!model->support_class || !start)
        return WOLFE_ERROR_MEMORY;
    for (int32_t c = 0; c < header->class_count; c++) {
        start[c + 1] =
            header->labels ? start[c] + (int64_t)header->class_sizes[c] : header->support_count;
        for (int64_t row = start[c]; row < start[c + 1]; row++)
            model->support_class[row] = c;
    }
    reader->class_start = start;
    if (!header->labels)
        return WOLFE_OK;
    model->class_count = header->class_count;
    model->classes = NEW(&model->memory, double, header->class_count);
    if (!model->classes)
        return WOLFE_ERROR_MEMORY;
    memcpy(model->classes, header->labels, (size_t)header->class_count * sizeof(double));
    return WOLFE_OK;
}

/* Adds the terms that the vectors of class `own` have in its machine against class `other`. */
static void add_terms(const importer *reader, int64_t own, int64_t other, machine *function) {
    const double *coefficients = reader->coefficients.items;
    const int64_t width = reader->header.class_count - 1, column = other - (other > own);
    for (int64_t row = reader->class_start[own]; row < reader->class_start[own + 1]; row++) {
        const double coefficient = coefficients[row * width + column];
        if (coefficient != 0) {
            function->support[function->term_count] = (int32_t)row;
            function->coefficient[function->term_count++] = libsvm_sign(function) * coefficient;
        }
    }
}

static wolfe_status make_machines(const importer *reader, wolfe_model *model) {
    TRY(wolfe_model_make_machines(model));
    int64_t term_count = 0;
    for (int64_t k = 0; k < reader->coefficients.count; k++)
        term_count += ((const double *)reader->coefficients.items)[k] != 0;
    int32_t *support = NEW(&model->memory, int32_t, term_count);
    double *coefficient = NEW(&model->memory, double, term_count);
    if (!support || !coefficient)
        return WOLFE_ERROR_MEMORY;

    for (int64_t m = 0, used = 0; m < model->machine_count; m++) {
        machine *function = &model->machines[m];
        const int64_t other = function->negative == THE_REST ? 1 : function->negative;
        const int64_t first = smaller(other, function->positive);
        const int64_t second = larger(other, function->positive);
        function->bias = -libsvm_sign(function) * reader->header.rho[m];
        if (reader->header.prob_a) {
            function->slope = -reader->header.prob_a[m];
            function->intercept = -libsvm_sign(function) * reader->header.prob_b[m];
        }
        function->support = support + used;
        function->coefficient = coefficient + used;
        add_terms(reader, first, second, function);
        add_terms(reader, second, first, function);
        used += function->term_count;
    }
    return WOLFE_OK;
}

static wolfe_status import(importer *reader, wolfe_model *model) {
    TRY(wolfe_read_libsvm_header(&reader->lines, &reader->header, model));
    TRY(read_vectors(reader, model));
    TRY(make_classes(reader, model));
    return make_machines(reader, model);
}

wolfe_status wolfe_read_libsvm_model(input *source, wolfe_model *model) {
    arena working = {0};
    importer reader = {.lines = {.source = source, .owner = &working},
                       .rows = {.owner = &model->memory}};
    const wolfe_status status = import(&reader, model);
    wolfe_arena_release(&working);
    return status;
}
