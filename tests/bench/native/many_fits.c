/* Times one small RBF fit, made again and again, in Wolfe and in LIBSVM.
 *
 * Its own arguments: MODEL IS_REGRESSION COST GAMMA EPSILON TOLERANCE CACHE_MB. */
#include "driver.h"

#include <stdio.h>

typedef struct fit {
    rows data;
    struct svm_parameter parameter;
    wolfe_options *options;
    wolfe_model *model;
} fit;

static void fit_wolfe(void *context) {
    fit *job = context;
    const rows *data = &job->data;
    wolfe_matrix *matrix = NULL;
    wolfe_problem *problem = NULL;
    wolfe_model_free(job->model);
    require_ok(wolfe_matrix_dense(data->dense, data->count, data->columns, &matrix));
    require_ok(wolfe_problem_create(matrix, data->labels, &problem));
    require_ok(wolfe_train(problem, job->options, &job->model));
    wolfe_problem_free(problem);
    wolfe_matrix_free(matrix);
}

static void fit_libsvm(void *context) {
    const fit *job = context;
    const struct svm_problem problem = {job->data.count, job->data.labels, job->data.nodes};
    struct svm_model *model = svm_train(&problem, &job->parameter);
    svm_free_and_destroy_model(&model);
}

static wolfe_options *same_options(const struct svm_parameter *parameter) {
    wolfe_options *options = NULL;
    require_ok(wolfe_options_create(&options));
    require_ok(wolfe_options_set_int(options, WOLFE_OPTION_FORMULATION, parameter->svm_type));
    require_ok(wolfe_options_set_real(options, WOLFE_OPTION_COST, parameter->C));
    require_ok(wolfe_options_set_real(options, WOLFE_OPTION_GAMMA, parameter->gamma));
    require_ok(wolfe_options_set_real(options, WOLFE_OPTION_EPSILON, parameter->p));
    require_ok(wolfe_options_set_real(options, WOLFE_OPTION_TOLERANCE, parameter->eps));
    require_ok(wolfe_options_set_real(options, WOLFE_OPTION_CACHE_MB, parameter->cache_size));
    return options;
}

static void print_nothing(const char *text) {
    (void)text;
}

int main(int count, char **arguments) {
    require(count == FIRST_OWN_ARGUMENT + 7, "wrong number of arguments");
    char **own = arguments + FIRST_OWN_ARGUMENT;
    fit job = {.data = read_rows(arguments),
               .parameter = {.svm_type = number_from(own[1]) != 0 ? EPSILON_SVR : C_SVC,
                             .kernel_type = RBF,
                             .C = number_from(own[2]),
                             .gamma = number_from(own[3]),
                             .p = number_from(own[4]),
                             .eps = number_from(own[5]),
                             .cache_size = number_from(own[6]),
                             .shrinking = 1}};
    job.options = same_options(&job.parameter);
    svm_set_print_string_function(print_nothing);

    const double libsvm = median_seconds(fit_libsvm, &job);
    const double wolfe = median_seconds(fit_wolfe, &job);
    require_ok(wolfe_model_save(job.model, own[0], WOLFE_FORMAT_NATIVE));
    printf("{\"wolfe\": %g, \"libsvm\": %g}\n", wolfe, libsvm);
    wolfe_model_free(job.model);
    wolfe_options_free(job.options);
    return 0;
}
