/* The life of a svm_model, whose arrays are each a block from malloc that the caller may replace.
 */
#include "bridge.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(struct svm_node) == sizeof(wolfe_node) &&
                   offsetof(struct svm_node, value) == offsetof(wolfe_node, value),
               "rows pass between the two without a copy");

enum { DENSITY_MARKS = 10 };

int libsvm_version = LIBSVM_VERSION;

wolfe_arrays wolfe_libsvm_arrays_of(const struct svm_model *model) {
    wolfe_arrays arrays = {.formulation = model->param.svm_type,
                           .kernel = model->param.kernel_type,
                           .degree = model->param.degree,
                           .gamma = model->param.gamma,
                           .coef0 = model->param.coef0,
                           .class_count = is_classifier(&model->param) ? model->nr_class : 2,
                           .support_count = model->l,
                           .labels = model->label,
                           .class_sizes = model->nSV,
                           .vectors = (const wolfe_node *const *)model->SV,
                           .coefficients = (const double *const *)model->sv_coef,
                           .rho = model->rho,
                           .prob_a = model->probA,
                           .prob_b = model->probB};
#if HAS_DENSITY_MARKS
    arrays.density_marks = model->prob_density_marks;
#endif
    return arrays;
}

/* NULL for NULL. After a failure it copies nothing more. */
static void *copy(const void *source, int64_t count, size_t size, bool *ok) {
    if (!source || !*ok)
        return NULL;
    void *memory = wolfe_libsvm_allocate(count, size);
    *ok = memory != NULL;
    return memory ? memcpy(memory, source, (size_t)count * size) : NULL;
}

static bool point_to_rows(const wolfe_arrays *arrays, const struct svm_problem *prob,
                          struct svm_model *model) {
    model->sv_indices = wolfe_libsvm_allocate(model->l, sizeof *model->sv_indices);
    for (int i = 0; model->sv_indices && i < model->l; i++) {
        model->SV[i] = prob->x[arrays->support_rows[i]];
        model->sv_indices[i] = (int)arrays->support_rows[i] + 1;
    }
    return model->sv_indices != NULL;
}

static size_t nodes_in(const wolfe_node *vector) {
    size_t count = 1;
    while (vector++->index != -1)
        count++;
    return count;
}

static bool copy_vectors(const wolfe_arrays *arrays, struct svm_model *model) {
    model->free_sv = 1;
    if (model->l < 1)
        return true;
    size_t total = 0;
    for (int i = 0; i < model->l; i++)
        total += nodes_in(arrays->vectors[i]);
    struct svm_node *next = wolfe_libsvm_allocate((int64_t)total, sizeof *next);
    if (!next)
        return false;
    for (int i = 0; i < model->l; i++) {
        const size_t count = nodes_in(arrays->vectors[i]);
        model->SV[i] = memcpy(next, arrays->vectors[i], count * sizeof *next);
        next += count;
    }
    return true;
}

struct svm_model *wolfe_libsvm_model_of(const wolfe_arrays *arrays,
                                        const struct svm_problem *prob) {
    struct svm_model *model = wolfe_libsvm_allocate(1, sizeof *model);
    if (!model)
        return NULL;
    const int64_t classes = arrays->class_count, pairs = classes * (classes - 1) / 2;
    model->param = (struct svm_parameter){arrays->formulation, arrays->kernel, arrays->degree,
                                          .gamma = arrays->gamma, .coef0 = arrays->coef0};
    model->nr_class = arrays->class_count;
    model->l = arrays->support_count;
    model->SV = wolfe_libsvm_allocate(model->l, sizeof(struct svm_node *));
    model->sv_coef = wolfe_libsvm_allocate(classes - 1, sizeof *model->sv_coef);
    bool ok = model->SV && model->sv_coef &&
              (prob ? point_to_rows(arrays, prob, model) : copy_vectors(arrays, model));
    for (int64_t k = 0; ok && k < classes - 1; k++)
        model->sv_coef[k] = copy(arrays->coefficients[k], model->l, sizeof(double), &ok);
    model->rho = copy(arrays->rho, pairs, sizeof(double), &ok);
    model->probA = copy(arrays->prob_a, pairs, sizeof(double), &ok);
    model->probB = copy(arrays->prob_b, pairs, sizeof(double), &ok);
#if HAS_DENSITY_MARKS
    model->prob_density_marks = copy(arrays->density_marks, DENSITY_MARKS, sizeof(double), &ok);
#endif
    model->label = copy(arrays->labels, classes, sizeof(int), &ok);
    model->nSV = copy(arrays->class_sizes, classes, sizeof(int), &ok);
    if (!ok)
        svm_free_and_destroy_model(&model);
    return model;
}

int svm_save_model(const char *model_file_name, const struct svm_model *model) {
    if (!model) /* svm-train passes on whatever svm_train gave */
        return -1;
    const wolfe_arrays arrays = wolfe_libsvm_arrays_of(model);
    return wolfe_libsvm_succeeded(wolfe_arrays_save(&arrays, model_file_name)) ? 0 : -1;
}

struct svm_model *svm_load_model(const char *model_file_name) {
    wolfe_model *loaded = NULL;
    wolfe_arrays *arrays = NULL;
    const bool ok = wolfe_libsvm_succeeded(wolfe_model_load(model_file_name, &loaded)) &&
                    wolfe_libsvm_succeeded(wolfe_model_to_arrays(loaded, &arrays));
    wolfe_model_free(loaded);
    struct svm_model *model = ok ? wolfe_libsvm_model_of(arrays, NULL) : NULL;
    wolfe_arrays_free(arrays);
    return model;
}

void svm_free_model_content(struct svm_model *model_ptr) {
    if (model_ptr->free_sv && model_ptr->l > 0 && model_ptr->SV)
        free(model_ptr->SV[0]);
    for (int k = 0; model_ptr->sv_coef && k < model_ptr->nr_class - 1; k++)
        free(model_ptr->sv_coef[k]);
    free(model_ptr->SV);
    free(model_ptr->sv_coef);
    free(model_ptr->rho);
    free(model_ptr->probA);
    free(model_ptr->probB);
#if HAS_DENSITY_MARKS
    free(model_ptr->prob_density_marks);
#endif
    free(model_ptr->sv_indices);
    free(model_ptr->label);
    free(model_ptr->nSV);
    *model_ptr = (struct svm_model){model_ptr->param, model_ptr->nr_class, model_ptr->l,
                                    .free_sv = model_ptr->free_sv};
}

void svm_free_and_destroy_model(struct svm_model **model_ptr_ptr) {
    if (!model_ptr_ptr || !*model_ptr_ptr)
        return;
    svm_free_model_content(*model_ptr_ptr);
    free(*model_ptr_ptr);
    *model_ptr_ptr = NULL;
}
