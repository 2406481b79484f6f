/* Scoring predictions against labels. */
#include "search/metrics.h"

#include "base/arithmetic.h"

#include <math.h>
#include <stdlib.h>

/* A tally is these sums, then for each class the weight that has, is given, and rightly is given
 * its label. Targets are taken from one that counts, so that their squares do not cancel. */
enum {
    WEIGHT,
    SQUARED_ERROR,
    ABSOLUTE_ERROR,
    TARGET,
    SQUARED_TARGET,
    LOSS,
    LOSS_WEIGHT,
    AUC,
    AUC_WEIGHT,
    SUMS
};
enum { ACTUAL, PREDICTED, RIGHT, SUMS_PER_CLASS };

typedef struct ranked_row {
    double score, weight;
    bool positive;
} ranked_row;

static int64_t class_count(const truth *known) {
    return is_regression(known->options) ? 0 : larger(known->classes->count, 2);
}

static int64_t class_of_label(const truth *known, double label) {
    return is_classification(known->options) ? wolfe_class_number(known->classes, label)
                                             : label > 0;
}

static int64_t row_at(const outputs *made, int64_t i) {
    return made->rows ? made->rows[i] : i;
}

int64_t wolfe_tally_length(const truth *known) {
    return SUMS + SUMS_PER_CLASS * class_count(known);
}

static double first_target(const wolfe_problem *problem) {
    int64_t row = 0;
    while (sample_weight(problem, row) == 0)
        row++;
    return problem->labels[row];
}

static void tally_value(const truth *known, int64_t row, double prediction, double origin,
                        double *tally) {
    const double *labels = known->problem->labels, weight = sample_weight(known->problem, row);
    tally[WEIGHT] += weight;
    tally[SQUARED_ERROR] += weight * square(prediction - labels[row]);
    tally[ABSOLUTE_ERROR] += weight * fabs(prediction - labels[row]);
    tally[TARGET] += weight * (labels[row] - origin);
    tally[SQUARED_TARGET] += weight * square(labels[row] - origin);
}

static void tally_label(const truth *known, const outputs *made, int64_t i, double *tally) {
    const int64_t row = row_at(made, i),
                  actual = class_of_label(known, known->problem->labels[row]);
    const double weight = sample_weight(known->problem, row);
    if (actual < 0) /* a class of weight 0 */
        return;
    if (made->predictions && !isnan(made->predictions[i])) {
        const int64_t predicted = class_of_label(known, made->predictions[i]);
        tally[WEIGHT] += weight;
        tally[SUMS + SUMS_PER_CLASS * actual + ACTUAL] += weight;
        tally[SUMS + SUMS_PER_CLASS * predicted + PREDICTED] += weight;
        tally[SUMS + SUMS_PER_CLASS * actual + RIGHT] += predicted == actual ? weight : 0;
    }
    if (!made->probabilities)
        return;
    const double p = is_classification(known->options)
                         ? made->probabilities[i * class_count(known) + actual]
                         : fabs((double)(1 - actual) - made->probabilities[i]);
    if (!isnan(p)) {
        tally[LOSS] -= weight * log(maximum(p, 1e-15));
        tally[LOSS_WEIGHT] += weight;
    }
}

static int compare_scores(const void *a, const void *b) {
    const double x = ((const ranked_row *)a)->score, y = ((const ranked_row *)b)->score;
    return (x > y) - (x < y);
}

/* The chance that a positive row outscores a negative one, a tie counting half; NaN without both.
 */
static double area_under_curve(ranked_row *rows, int64_t count) {
    qsort(rows, (size_t)count, sizeof *rows, compare_scores);
    double area = 0, total[2] = {0};
    for (int64_t i = 0; i < count;) {
        double tied[2] = {0};
        for (const double score = rows[i].score; i < count && rows[i].score == score; i++)
            tied[rows[i].positive] += rows[i].weight;
        area += tied[1] * (total[0] + tied[0] / 2);
        total[0] += tied[0];
        total[1] += tied[1];
    }
    return total[0] > 0 && total[1] > 0 ? area / (total[0] * total[1]) : NAN;
}

static wolfe_status tally_ranking(const truth *known, const outputs *made, double *tally) {
    const int64_t classes = class_count(known);
    const int64_t width = is_classification(known->options) ? classes : 1;
    arena memory = {0};
    ranked_row *rows = NEW(&memory, ranked_row, made->count);
    if (!rows)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = classes == 2; k < classes; k++) {
        int64_t count = 0;
        for (int64_t i = 0; i < made->count; i++) {
            const int64_t row = row_at(made, i);
            const int64_t actual = class_of_label(known, known->problem->labels[row]);
            rows[count] = (ranked_row){made->scores[i * width + smaller(k, width - 1)],
                                       sample_weight(known->problem, row), actual == k};
            count += actual >= 0 && !isnan(rows[count].score);
        }
        const double area = area_under_curve(rows, count);
        tally[AUC] += isnan(area) ? 0 : area;
        tally[AUC_WEIGHT] += !isnan(area);
    }
    wolfe_arena_release(&memory);
    return WOLFE_OK;
}

wolfe_status wolfe_tally_rows(const truth *known, const outputs *made, double *tally) {
    if (!known->problem->labels)
        return WOLFE_OK;
    const double origin = first_target(known->problem);
    for (int64_t i = 0; i < made->count; i++) {
        if (!is_regression(known->options))
            tally_label(known, made, i, tally);
        else if (!isnan(made->predictions[i]))
            tally_value(known, row_at(made, i), made->predictions[i], origin, tally);
    }
    return made->scores ? tally_ranking(known, made, tally) : WOLFE_OK;
}

static double ratio(double numerator, double denominator) {
    return denominator > 0 ? numerator / denominator : NAN;
}

static double score_labels(const double *tally, int64_t classes, wolfe_metric metric) {
    double sum = 0, counted = 0;
    for (int64_t k = metric == WOLFE_F1 && classes == 2; k < classes; k++) {
        const double *own = tally + SUMS + SUMS_PER_CLASS * k;
        const double whole = metric == WOLFE_F1 ? (own[ACTUAL] + own[PREDICTED]) / 2 : own[ACTUAL];
        if (whole > 0) {
            sum += metric == WOLFE_ACCURACY ? own[RIGHT] : own[RIGHT] / whole;
            counted += metric == WOLFE_ACCURACY ? whole : 1;
        }
    }
    return ratio(sum, counted);
}

double wolfe_tally_score(const truth *known, const double *tally, wolfe_metric metric) {
    const double values = is_regression(known->options) ? tally[WEIGHT] : 0;
    switch (definite_metric(known->options, metric)) {
    case WOLFE_ACCURACY:
    case WOLFE_BALANCED_ACCURACY:
    case WOLFE_F1:
        return score_labels(tally, class_count(known), definite_metric(known->options, metric));
    case WOLFE_ROC_AUC:
        return ratio(tally[AUC], tally[AUC_WEIGHT]);
    case WOLFE_LOG_LOSS:
        return ratio(tally[LOSS], tally[LOSS_WEIGHT]);
    case WOLFE_MSE:
        return ratio(tally[SQUARED_ERROR], values);
    case WOLFE_MAE:
        return ratio(tally[ABSOLUTE_ERROR], values);
    case WOLFE_R2:
        return 1 - ratio(tally[SQUARED_ERROR],
                         tally[SQUARED_TARGET] - ratio(square(tally[TARGET]), values));
    default:
        return NAN;
    }
}
