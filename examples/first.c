/* A first program: learn exclusive or from four points, and label a fifth. */
#include <stdio.h>
#include <wolfe/svm.h>

int main(void) {
    const double x[] = {0, 0, 0, 1, 1, 0, 1, 1}, y[] = {0, 1, 1, 0}, point[] = {0.9, 0.1};
    wolfe_matrix *matrix = NULL;
    wolfe_problem *problem = NULL;
    wolfe_model *model = NULL;
    double label = 0;
    int failed = wolfe_matrix_dense(x, 4, 2, &matrix) ||
                 wolfe_problem_create(matrix, y, &problem) || wolfe_train(problem, NULL, &model) ||
                 wolfe_predict_row(model, point, NULL, 2, &label);
    puts(failed ? wolfe_last_error() : label == 1 ? "true" : "false");
    wolfe_model_free(model);
    wolfe_problem_free(problem);
    wolfe_matrix_free(matrix);
    return failed;
}
