/* Cross-validation against training by hand, and its metrics against their definitions. */
#include "library/forms.h"

#include <math.h>
#include <stdlib.h>

enum { ROWS = 123, FOLDS = 5, MOST_CLASSES = 3 };

/* One-class is scored against labels above 0. */
static dataset weighted_rows(int formulation, int classes) {
    dataset data = data_for(
        formulation,
        (recipe){
            .rows = ROWS, .columns = 4, .classes = classes, .majority = 0.1, .duplicates = 0.05});
    dataset_make_weights(&data, 1);
    data.weights[5] = data.weights[50] = 0;
    return data;
}

/* Frees `expected`, which covers all rows. */
static void assert_same_in_fold(const double *found, double *expected, int64_t width,
                                const int32_t *folds, int32_t fold, double error) {
    for (int64_t row = 0; row < ROWS; row++)
        if (folds[row] == fold)
            assert_all_near(found + row * width, expected + row * width, width, error);
    free(expected);
}

static void assert_equals_training_by_hand(const dataset *data, const int32_t *given,
                                           const wolfe_options *options) {
    wolfe_validation *result = validate(data, given, options);
    const int32_t *folds = wolfe_validation_folds(result);
    const int64_t classes = wolfe_validation_class_count(result), width = classes ? classes : 1;
    const double *scores = wolfe_validation_class_scores(result);
    const double *probabilities = wolfe_validation_probabilities(result);
    const bool is_regression = regresses((int)option_int(options, WOLFE_OPTION_FORMULATION));
    assert_int_equal(scores == NULL, is_regression);
    assert_int_equal(probabilities == NULL,
                     is_regression || !option_int(options, WOLFE_OPTION_PROBABILITY));
    for (int32_t fold = 0; fold < FOLDS; fold++) {
        dataset rest = rows_without(data, folds, fold);
        wolfe_model *model = train_with(&rest, CSR_DOUBLE, options);
        assert_same_in_fold(wolfe_validation_predictions(result),
                            predicted_labels(model, data, CSR_DOUBLE), 1, folds, fold, 1e-6);
        if (scores)
            assert_same_in_fold(
                scores, (classes ? class_scores_of : decision_values)(model, data, CSR_DOUBLE),
                width, folds, fold, 1e-6);
        if (probabilities)
            assert_same_in_fold(probabilities, probabilities_of(model, data, CSR_DOUBLE), width,
                                folds, fold, 1e-4);
        wolfe_model_free(model);
        dataset_free(&rest);
    }
    for (int64_t row = 0; row < ROWS; row++) {
        if (given)
            assert_int_equal(folds[row], data->weights[row] > 0 ? given[row] : -1);
        assert_int_equal(isnan(wolfe_validation_predictions(result)[row]) != 0, folds[row] < 0);
    }
    wolfe_validation_free(result);
}

static void each_fold_is_predicted_by_a_model_of_the_rest(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {"probability=on",
                                           "slack=mean cost=200 kernel=polynomial coef0=1",
                                           "balanced=on multiclass=ovr probability=on"};
    int32_t given[ROWS];
    for (int32_t row = 0; row < ROWS; row++)
        given[row] = row % 7 == 2 ? -1 : row % 3 * 2; /* folds 1 and 3 are empty */
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++)
        for (int i = 0; i < (classifies(formulation) ? 3 : 2); i++) {
            dataset data = weighted_rows(formulation, 3);
            wolfe_options *options =
                options_for(formulation, settings_of("tolerance=1e-9 %s", SETTINGS[i]).text);
            assert_equals_training_by_hand(&data, i == 1 ? given : NULL, options);
            wolfe_options_free(options);
            dataset_free(&data);
        }
}

static double naive_auc(const dataset *data, const double *scores, int64_t stride, int k) {
    double won = 0, pairs = 0;
    for (int64_t i = 0; i < ROWS; i++)
        for (int64_t j = 0; j < ROWS; j++) {
            const double weight = data->weights[i] * data->weights[j];
            if (weight == 0 || data->labels[i] != k || data->labels[j] == k)
                continue;
            const double lead = scores[i * stride] - scores[j * stride];
            won += weight * ((lead > 0) + (lead >= 0)) / 2;
            pairs += weight;
        }
    return won / pairs;
}

static void naive_class_metrics(const dataset *data, const wolfe_validation *result, int classes,
                                double *metrics) {
    const bool one_class = wolfe_validation_class_count(result) == 0;
    const double *probabilities = wolfe_validation_probabilities(result);
    double right[MOST_CLASSES] = {0}, actual[MOST_CLASSES] = {0}, chosen[MOST_CLASSES] = {0};
    double total = 0, loss = 0;
    for (int64_t row = 0; row < ROWS; row++) {
        const double weight = data->weights[row];
        if (weight == 0)
            continue;
        const int label = (int)data->labels[row];
        const int predicted = (int)fmax(0, wolfe_validation_predictions(result)[row]);
        total += weight;
        actual[label] += weight;
        chosen[predicted] += weight;
        right[label] += predicted == label ? weight : 0;
        if (one_class)
            loss -= weight * log(label ? probabilities[row] : 1 - probabilities[row]);
        else
            loss -= weight * log(probabilities[row * classes + label]);
    }
    for (int metric = WOLFE_ACCURACY; metric <= WOLFE_ROC_AUC; metric++)
        metrics[metric] = 0;
    for (int k = 0; k < classes; k++) {
        const double share = classes == 2 ? k : 1.0 / classes;
        const double precision = right[k] / chosen[k], recall = right[k] / actual[k];
        metrics[WOLFE_ACCURACY] += right[k] / total;
        metrics[WOLFE_BALANCED_ACCURACY] += recall / classes;
        metrics[WOLFE_F1] += share * 2 * precision * recall / (precision + recall);
        metrics[WOLFE_ROC_AUC] +=
            share * naive_auc(data, wolfe_validation_class_scores(result) + (one_class ? 0 : k),
                              one_class ? 1 : classes, k);
    }
    metrics[WOLFE_LOG_LOSS] = loss / total;
    metrics[WOLFE_METRIC_AUTO] = metrics[WOLFE_ACCURACY];
}

static void naive_regression_metrics(const dataset *data, const double *predictions,
                                     double *metrics) {
    double total = 0, sum = 0, squared = 0, absolute = 0, spread = 0;
    for (int64_t row = 0; row < ROWS; row++) {
        const double weight = data->weights[row];
        const double error = weight > 0 ? predictions[row] - data->labels[row] : 0;
        total += weight;
        sum += weight * data->labels[row];
        squared += weight * error * error;
        absolute += weight * fabs(error);
    }
    for (int64_t row = 0; row < ROWS; row++)
        spread += data->weights[row] * pow(data->labels[row] - sum / total, 2);
    metrics[WOLFE_METRIC_AUTO] = metrics[WOLFE_MSE] = squared / total;
    metrics[WOLFE_MAE] = absolute / total;
    metrics[WOLFE_R2] = 1 - squared / spread;
}

static void assert_metrics(int formulation, const dataset *data, int classes) {
    wolfe_options *options = options_for(formulation, "probability=on");
    wolfe_validation *result = validate(data, NULL, options);
    double metrics[WOLFE_R2 + 1];
    for (int64_t metric = 0; metric < LENGTH(metrics); metric++)
        metrics[metric] = NAN;
    if (regresses(formulation))
        naive_regression_metrics(data, wolfe_validation_predictions(result), metrics);
    else
        naive_class_metrics(data, result, classes, metrics);
    for (int64_t metric = 0; metric < LENGTH(metrics); metric++) {
        const double score = wolfe_validation_score(result, (wolfe_metric)metric);
        if (!isnan(score) || !isnan(metrics[metric]))
            assert_near(score, metrics[metric], 1e-12);
    }
    wolfe_validation_free(result);
    wolfe_options_free(options);
}

static void every_metric_is_as_defined(void **state) {
    (void)state;
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++)
        for (int classes = 2; classes <= (classifies(formulation) ? 3 : 2); classes++) {
            dataset data = weighted_rows(formulation, classes);
            assert_metrics(formulation, &data, classes);
            data.labels[0] = 1e12;
            data.weights[0] = 0;
            assert_metrics(formulation, &data, classes);
            dataset_free(&data);
        }
}

/* Each class, and the whole, is shared among the folds as evenly as can be. */
static void assert_stratified(const dataset *data, const int32_t *folds, int count) {
    for (int k = -1; k < MOST_CLASSES; k++) {
        double sizes[ROWS] = {0}, total = 0;
        for (int64_t row = 0; row < ROWS; row++)
            if (folds[row] >= 0 && (k < 0 || data->labels[row] == k)) {
                sizes[folds[row]]++;
                total++;
            }
        for (int fold = 0; fold < count; fold++)
            assert_true(fabs(sizes[fold] - total / count) < 1);
    }
}

static void folds_are_stratified_and_seeded(void **state) {
    (void)state;
    dataset data =
        dataset_random((recipe){.rows = ROWS, .columns = 4, .classes = 3, .majority = 0.7});
    wolfe_validation *first = validate(&data, NULL, NULL);
    assert_all_near(wolfe_validation_classes(first), ((double[]){0, 1, 2}), 3, 0);
    static const char *const SETTINGS[] = {"threads=1", "threads=2", "threads=5", "seed=1",
                                           "folds=2",   "folds=11",  "folds=1000"};
    for (int64_t i = 0; i < LENGTH(SETTINGS); i++) {
        wolfe_options *options = options_from(SETTINGS[i]);
        wolfe_validation *result = validate(&data, NULL, options);
        const int32_t *folds = wolfe_validation_folds(result);
        assert_stratified(&data, folds,
                          (int)fmin(ROWS, (double)option_int(options, WOLFE_OPTION_FOLDS)));
        if (i < 3)
            assert_all_near(wolfe_validation_class_scores(result),
                            wolfe_validation_class_scores(first), 3 * (int64_t)ROWS, 0);
        else
            assert_memory_not_equal(folds, wolfe_validation_folds(first), ROWS * sizeof *folds);
        wolfe_validation_free(result);
        wolfe_options_free(options);
    }
    wolfe_validation_free(first);
    dataset_free(&data);
}

static void a_class_of_no_weight_is_left_out(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = ROWS, .columns = 4, .classes = 3});
    int32_t classes[ROWS];
    for (int64_t row = 0; row < ROWS; row++)
        classes[row] = (int32_t)data.labels[row];
    dataset rest = rows_without(&data, classes, 1);
    wolfe_options *options = options_from("gamma=0.7 tolerance=1e-9");
    wolfe_validation *expected = validate(&rest, NULL, options);
    assert_ok(wolfe_options_set_class_weight(options, 1, 0));
    wolfe_validation *result = validate(&data, NULL, options);
    assert_stratified(&data, wolfe_validation_folds(result), FOLDS);
    for (int metric = WOLFE_ACCURACY; metric <= WOLFE_ROC_AUC; metric++)
        assert_near(wolfe_validation_score(result, (wolfe_metric)metric),
                    wolfe_validation_score(expected, (wolfe_metric)metric), 1e-12);
    wolfe_validation_free(result);
    wolfe_validation_free(expected);
    wolfe_options_free(options);
    dataset_free(&rest);
    dataset_free(&data);
}

/* Six classes round the origin, whose linear machines against the rest are all below -1 there. */
static void a_class_that_training_never_saw_is_never_predicted(void **state) {
    (void)state;
    const double values[] = {2,     0,    -1, 2,   -1, -2,   1.5, 0, -0.75, 1.5,
                             -0.75, -1.5, 1,  1.6, 1,  -1.6, -2,  0, 0,     0};
    dataset data = dataset_from_dense(values, (double[]){0, 1, 2, 0, 1, 2, 3, 4, 5, 6}, 10, 2);
    const int32_t folds[] = {-1, -1, -1, -1, -1, -1, -1, -1, -1, 0};
    for (int i = 0; i < 4; i++) {
        wolfe_options *options = options_from(
            settings_of("kernel=linear cost=1000 multiclass=%d probability=%d", i % 2, i / 2).text);
        wolfe_validation *result = validate(&data, folds, options);
        assert_near(wolfe_validation_score(result, WOLFE_ACCURACY), 0, 0);
        wolfe_validation_free(result);
        wolfe_options_free(options);
    }
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fold_is_predicted_by_a_model_of_the_rest),
        cmocka_unit_test(every_metric_is_as_defined),
        cmocka_unit_test(folds_are_stratified_and_seeded),
        cmocka_unit_test(a_class_of_no_weight_is_left_out),
        cmocka_unit_test(a_class_that_training_never_saw_is_never_predicted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
