/* Stationarity gives w from the alphas, and complementary slackness then gives b. */
#include "theory/recover.h"

#include "base/arithmetic.h"
#include "base/parallel.h"
#include "base/status.h"
#include "theory/two_classes.h"
#include "theory/view.h"
#include "train/draft.h"
#include "train/training_set.h"

#include <math.h>

typedef struct recovery {
    const wolfe_problem *problem;
    const double *alphas;
    double threshold;
    int threads;
    arena memory;
    two_classes pair;
    training_set set; /* for the gamma that training would use */
    wolfe_model *unbiased;
    study rows;
} recovery;

/* Makes a term of each row whose alpha is not near zero. */
static wolfe_status take_alphas(const recovery *job, arena *owner, machine *only) {
    const int64_t rows = job->problem->matrix.rows;
    double reach = 0;
    int64_t count = 0;
    for (int64_t i = 0; i < rows; i++)
        reach = maximum(reach, job->threshold * fabs(job->alphas[i]));
    for (int64_t i = 0; i < rows; i++)
        count += fabs(job->alphas[i]) > reach;
    only->support = NEW(owner, int32_t, count);
    only->coefficient = NEW(owner, double, count);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    for (int32_t i = 0; i < rows; i++) {
        const double alpha = job->alphas[i], bound = job->pair.bounds[i];
        if (fabs(alpha) <= reach)
            continue;
        if (bound == 0)
            return FAIL(WOLFE_ERROR_DATA, "row %d has a weight of 0, but an alpha of %g", i, alpha);
        only->support[only->term_count] = i;
        only->coefficient[only->term_count++] =
            y_of(&job->pair, i) * (fabs(alpha - bound) <= reach ? bound : alpha);
    }
    return WOLFE_OK;
}

static wolfe_status assemble(const recovery *job, double bias, wolfe_model **model) {
    TRY(wolfe_model_draft(&job->set.options, &job->pair.classes, model));
    TRY(take_alphas(job, &(*model)->memory, (*model)->machines));
    (*model)->machines->bias = bias;
    return wolfe_model_adopt_rows(*model, &job->problem->matrix, &job->pair.classes, BIAS_PLAIN,
                                  EVERY_RANK, job->threads);
}

/* A model is immutable, so b is read off a first one that has b = 0. */
static wolfe_status recover(recovery *job, const wolfe_options *options, expander *worker,
                            wolfe_model **model) {
    if (options->probability)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "a list of alphas cannot give probabilities");
    TRY(wolfe_find_two_classes(job->problem, options, "one list of alphas", &job->memory,
                               &job->pair));
    TRY(wolfe_training_set_prepare(job->problem, options, &job->pair.classes, job->threads,
                                   &job->set));
    TRY(assemble(job, 0, &job->unbiased));

    machine_view view;
    worker->model = job->unbiased;
    TRY(wolfe_study_open(job->unbiased, job->problem, options, &job->rows));
    TRY(wolfe_view_machine(&job->rows, worker, 0, &job->memory, &view));
    const double bias = wolfe_bias_correction(&view);
    if (!isfinite(bias))
        return FAIL(WOLFE_ERROR_OVERFLOW, "overflow: b is beyond double precision");
    return assemble(job, bias, model);
}

wolfe_status wolfe_recover_model(const wolfe_problem *problem, const wolfe_options *options,
                                 const double *alphas, double threshold, wolfe_model **model) {
    recovery job = {problem, alphas, threshold, .threads = wolfe_thread_count(options->threads)};
    expander worker = {.threads = job.threads};
    wolfe_model *recovered = NULL;
    const wolfe_status status = recover(&job, options, &worker, &recovered);
    wolfe_expander_close(&worker);
    wolfe_arena_release(&job.rows.memory);
    wolfe_model_free(job.unbiased);
    wolfe_arena_release(&job.set.memory);
    wolfe_arena_release(&job.memory);
    if (status == WOLFE_OK)
        *model = recovered;
    else
        wolfe_model_free(recovered);
    return status;
}
