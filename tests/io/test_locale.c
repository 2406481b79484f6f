/* A host whose locale writes 0,5 gets the same files, and keeps its locale. */
#include "models.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Short numbers and long ones, which the parser reads by different paths. */
static const char MODEL[] = "svm_type c_svc\nkernel_type rbf\ngamma 0.5\nnr_class 2\ntotal_sv 1\n"
                            "rho 0.10000000000000001\nlabel 1 -1\nnr_sv 1 0\nSV\n1.5 1:2500.25 \n";

static void decimal_commas_change_nothing(void **state) {
    if (!setlocale(LC_ALL, "de_DE.UTF-8"))
        skip();
    const file_path path = path_in(*state, "file");
    write_text(path.text, "0.5 1:1\n0.10000000000000001 1:2\n");
    wolfe_problem *problem = NULL;
    assert_ok(wolfe_problem_read(path.text, &problem));
    assert_near(wolfe_problem_labels(problem)[0], 0.5, 0);
    assert_near(wolfe_problem_labels(problem)[1], 0.1, 0);
    wolfe_problem_free(problem);

    wolfe_model *model = NULL;
    assert_ok(wolfe_model_from_bytes(MODEL, (int64_t)strlen(MODEL), &model));
    assert_ok(wolfe_model_save(model, path.text, WOLFE_FORMAT_LIBSVM));
    char *saved = read_bytes(path.text, NULL);
    assert_string_equal(saved, MODEL);
    free(saved);
    wolfe_model_free(model);

    char text[8];
    snprintf(text, sizeof text, "%g", 0.5);
    assert_string_equal(text, "0,5");
    setlocale(LC_ALL, "C");
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST_IN_FOLDER(decimal_commas_change_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
