/* Preparing a problem for training. */
#include "train/training_set.h"

#include "base/parallel.h"
#include "base/status.h"

wolfe_status wolfe_training_set_prepare(const wolfe_problem *problem, const wolfe_options *options,
                                        training_set *set) {
    *set = (training_set){.options = *options, .threads = wolfe_thread_count(options->threads)};
    if (problem->matrix.rows == 0)
        return FAIL(WOLFE_ERROR_DATA, "the training data is empty: it has no rows");
    if (!problem->labels)
        return FAIL(WOLFE_ERROR_DATA, "the training data has no labels");
    TRY(wolfe_find_classes(problem, &set->memory, &set->classes));

    /* A shift changes no RBF value; nor, as sum(y alpha) = 0, anything linear but b. */
    const wolfe_kernel kernel = (wolfe_kernel)options->kernel;
    TRY(wolfe_frame_fit(&problem->matrix, kernel == WOLFE_RBF || kernel == WOLFE_LINEAR,
                        &set->memory, &set->coordinates));
    if (options->gamma == 0 && kernel != WOLFE_LINEAR)
        TRY(wolfe_frame_default_gamma(&set->coordinates, kernel, &set->options.gamma));
    wolfe_frame_set_kernel(&set->coordinates, &set->options);
    TRY(wolfe_points_of_source(&set->coordinates, set->threads, &set->memory, &set->placed));
    return wolfe_find_distinct(&set->placed, &set->classes, set->threads, &set->memory,
                               &set->distinct);
}
