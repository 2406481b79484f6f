/* A host that has no OpenMP of its own loads the shared library that the argument names, trains on
 * two threads, and closes it while the workers still wait for more. */
#include <wolfe/svm.h>

#include <dlfcn.h>
#include <stdbool.h>
#include <stdlib.h>

#define CALL(name) ((__typeof__(name) *)dlsym(library, #name))

static bool trains(void *library) {
    wolfe_problem *problem = NULL;
    wolfe_options *options = NULL;
    wolfe_model *model = NULL;
    const bool trained = CALL(wolfe_problem_read)(WOLFE_IRIS_PATH, &problem) == WOLFE_OK &&
                         CALL(wolfe_options_create)(&options) == WOLFE_OK &&
                         CALL(wolfe_options_set)(options, "threads", "2") == WOLFE_OK &&
                         CALL(wolfe_train)(problem, options, &model) == WOLFE_OK;
    CALL(wolfe_model_free)(model);
    CALL(wolfe_options_free)(options);
    CALL(wolfe_problem_free)(problem);
    return trained;
}

int main(int count, char **arguments) {
    for (int round = 0; round < 3; round++) {
        /* The code that the workers run must still be there after the first round. */
        void *library =
            count == 2 ? dlopen(arguments[1], RTLD_NOW | (round > 0 ? RTLD_NOLOAD : 0)) : NULL;
        if (!library || !trains(library) || dlclose(library) != 0)
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
