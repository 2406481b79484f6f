/* How predictions compare with the labels. */
#include "tally.h"

#include "settings.h"

#include <inttypes.h>
#include <math.h>

exit_code begin_tally(const wolfe_model *model, tally *sums) {
    *sums = (tally){.regression = is_regression(wolfe_model_options(model))};
    return sums->regression ? EXIT_OK : begin_confusion(model, &sums->classes);
}

void release_tally(tally *sums) {
    release_confusion(&sums->classes);
}

void add_to_tally(tally *sums, double label, double predicted) {
    if (isnan(label)) {
        sums->unlabelled++;
        return;
    }
    sums->scored++;
    if (!sums->regression) {
        add_to_confusion(&sums->classes, label, predicted);
        return;
    }
    const double deviation = label - sums->mean;
    sums->squared_errors += (predicted - label) * (predicted - label);
    sums->absolute_errors += fabs(predicted - label);
    sums->mean += deviation / (double)sums->scored;
    sums->squared_deviations += deviation * (label - sums->mean);
}

static double per_row(const tally *sums, double total) {
    return total / (double)sums->scored;
}

static double r2(const tally *sums) {
    return sums->squared_deviations > 0 ? 1 - sums->squared_errors / sums->squared_deviations : NAN;
}

void json_tally(json_writer *json, const tally *sums) {
    if (sums->scored == 0)
        return;
    json_integer(json, "scored", sums->scored);
    if (sums->regression) {
        json_real(json, "mse", per_row(sums, sums->squared_errors));
        json_real(json, "mae", per_row(sums, sums->absolute_errors));
        json_real(json, "r2", r2(sums));
        return;
    }
    json_integer(json, "correct", sums->classes.correct);
    json_real(json, "accuracy", per_row(sums, (double)sums->classes.correct));
    json_real(json, "balanced_accuracy", balanced_accuracy(&sums->classes));
    json_confusion(json, &sums->classes);
}

void print_tally(FILE *stream, const tally *sums) {
    if (sums->scored == 0)
        return;
    if (sums->regression)
        fprintf(stream, "MSE %g, MAE %g, R2 %g\n", per_row(sums, sums->squared_errors),
                per_row(sums, sums->absolute_errors), r2(sums));
    else
        fprintf(stream, "accuracy %g%% (%" PRId64 " of %" PRId64 ")\nbalanced accuracy %g%%\n",
                100 * per_row(sums, (double)sums->classes.correct), sums->classes.correct,
                sums->scored, 100 * balanced_accuracy(&sums->classes));
    if (sums->unlabelled > 0)
        fprintf(stream, "%" PRId64 " %s no label, and %s not scored\n", sums->unlabelled,
                sums->unlabelled == 1 ? "row has" : "rows have",
                sums->unlabelled == 1 ? "is" : "are");
    if (!sums->regression)
        print_confusion(stream, &sums->classes);
}
