/* Trains LIBSVM and Wolfe in one program, C or C++, and prints what each predicts. */
#include <libsvm/svm.h>
#include <stdio.h>
#include <string.h>
#include <wolfe/svm.h>

static double labels[] = {5, 7};

static void print_nothing(const char *text) {
    (void)text;
}

static double libsvm_prediction(void) {
    struct svm_node low[] = {{1, 1}, {-1, 0}}, high[] = {{1, 3}, {-1, 0}};
    struct svm_node *rows[] = {low, high};
    const struct svm_problem problem = {2, labels, rows};
    struct svm_parameter parameter;
    memset(&parameter, 0, sizeof parameter);
    parameter.svm_type = C_SVC;
    parameter.kernel_type = RBF;
    parameter.gamma = parameter.C = parameter.cache_size = 1;
    parameter.eps = 1e-3;
    svm_set_print_string_function(print_nothing);
    struct svm_model *model = svm_train(&problem, &parameter);
    const double label = svm_predict(model, high);
    svm_free_and_destroy_model(&model);
    return label;
}

static double wolfe_prediction(void) {
    const double rows[] = {1, 3};
    wolfe_matrix *matrix = NULL;
    wolfe_problem *problem = NULL;
    wolfe_model *model = NULL;
    double label = 0;
    if (wolfe_matrix_dense(rows, 2, 1, &matrix) || wolfe_problem_create(matrix, labels, &problem) ||
        wolfe_train(problem, NULL, &model) || wolfe_predict_row(model, rows + 1, NULL, 1, &label))
        puts(wolfe_last_error());
    wolfe_model_free(model);
    wolfe_problem_free(problem);
    wolfe_matrix_free(matrix);
    return label;
}

int main(void) {
    printf("%g %g\n", libsvm_prediction(), wolfe_prediction());
    return 0;
}
