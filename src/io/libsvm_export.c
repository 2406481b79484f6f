/* Writing a model in LIBSVM's format, with all 17 digits of every number. */
#include "io/classes.h"
#include "io/libsvm_model.h"
#include "model/arrays.h"

static void write_kernel(const wolfe_arrays *arrays, output *sink) {
    wolfe_output_print(sink, "kernel_type %s\n", libsvm_kernel_name(arrays->kernel));
    if (libsvm_needs(arrays->kernel, WOLFE_OPTION_DEGREE))
        wolfe_output_print(sink, "degree %d\n", arrays->degree);
    if (libsvm_needs(arrays->kernel, WOLFE_OPTION_GAMMA))
        wolfe_output_print(sink, "gamma %.17g\n", arrays->gamma);
    if (libsvm_needs(arrays->kernel, WOLFE_OPTION_COEF0))
        wolfe_output_print(sink, "coef0 %.17g\n", arrays->coef0);
}

static void write_reals(const char *key, const double *values, int64_t count, output *sink) {
    wolfe_output_print(sink, "\n%s", key);
    for (int64_t k = 0; k < count; k++)
        wolfe_output_print(sink, " %.17g", values[k]);
}

static void write_integers(const char *key, const int32_t *values, int64_t count, output *sink) {
    wolfe_output_print(sink, "\n%s", key);
    for (int64_t k = 0; k < count; k++)
        wolfe_output_print(sink, " %d", values[k]);
}

static void write_header(const wolfe_arrays *arrays, output *sink) {
    const int64_t pairs = pair_count(arrays->class_count);
    wolfe_output_print(sink, "svm_type %s\n", libsvm_formulation_name(arrays->formulation));
    write_kernel(arrays, sink);
    wolfe_output_print(sink, "nr_class %d\ntotal_sv %d", arrays->class_count,
                       arrays->support_count);
    write_reals("rho", arrays->rho, pairs, sink);
    if (has_classes(arrays))
        write_integers("label", arrays->labels, arrays->class_count, sink);
    if (arrays->formulation != WOLFE_ONE_CLASS && arrays->prob_a)
        write_reals("probA", arrays->prob_a, pairs, sink);
    if (has_classes(arrays) && arrays->prob_b)
        write_reals("probB", arrays->prob_b, pairs, sink);
    if (arrays->formulation == WOLFE_ONE_CLASS && arrays->density_marks)
        write_reals("prob_density_marks", arrays->density_marks, DENSITY_MARKS, sink);
    if (has_classes(arrays))
        write_integers("nr_sv", arrays->class_sizes, arrays->class_count, sink);
    wolfe_output_print(sink, "\nSV\n");
}

static void write_vector(const wolfe_arrays *arrays, int64_t row, output *sink) {
    for (int64_t k = 0; k < arrays->class_count - 1; k++)
        wolfe_output_print(sink, "%.17g ", arrays->coefficients[k][row]);
    const wolfe_node *node = arrays->vectors[row];
    if (arrays->kernel == WOLFE_PRECOMPUTED)
        wolfe_output_print(sink, "0:%.17g ", node->value);
    else
        for (; node->index >= 0; node++)
            wolfe_output_print(sink, "%d:%.17g ", node->index, node->value);
    wolfe_output_print(sink, "\n");
}

wolfe_status wolfe_write_libsvm_arrays(const wolfe_arrays *arrays, output *sink) {
    write_header(arrays, sink);
    for (int64_t row = 0; row < arrays->support_count; row++)
        write_vector(arrays, row, sink);
    return WOLFE_OK;
}

wolfe_status wolfe_write_libsvm_model(const wolfe_model *model, output *sink) {
    arena memory = {0};
    wolfe_arrays arrays;
    wolfe_status status = wolfe_make_libsvm_arrays(model, &memory, &arrays);
    if (status == WOLFE_OK)
        status = wolfe_write_libsvm_arrays(&arrays, sink);
    wolfe_arena_release(&memory);
    return status;
}
