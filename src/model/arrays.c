/* Predicting from a caller's arrays in LIBSVM's layout, with nothing prepared beforehand. */
#include "model/arrays.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "model/probability.h"

#include <string.h>

enum { STACK_BYTES = 8192, TABLE_CELLS_PER_VECTOR = 64 };

/* |x - s|^2 from a table is off by a few roundings of |x|^2, so gamma |x|^2 must stay below this.
 */
static const double LARGEST_TABLED_EXPONENT = 1e5;

/* The new row. Looking its values up by index saves the branches of a merge. */
typedef struct query {
    const wolfe_node *nodes;
    const double *table; /* `width` values and a zero for all later indices; or NULL */
    int64_t width;
    double squared_length;
} query;

/* s.x or, for a distance, |s|^2 - 2 s.x, one term at a time. */
static inline double term(const query *x, const wolfe_node *s, bool for_distance) {
    const double value = x->table[smaller(s->index, x->width)];
    return s->value * (for_distance ? s->value - 2 * value : value);
}

/* Two sums, so that each addition need not wait for the last. */
static inline double sum_terms(const query *x, const wolfe_node *s, bool for_distance) {
    double even = 0, odd = 0;
    for (; s[0].index >= 0; s += 2) {
        even += term(x, s, for_distance);
        if (s[1].index < 0)
            break;
        odd += term(x, s + 1, for_distance);
    }
    return even + odd;
}

static inline double dot(const query *x, const wolfe_node *s) {
    if (x->table)
        return sum_terms(x, s, false);
    double sum = 0;
    for (const wolfe_node *a = x->nodes; (a->index | s->index) >= 0;) {
        if (a->index == s->index)
            sum += a++->value * s++->value;
        else if (a->index < s->index)
            a++;
        else
            s++;
    }
    return sum;
}

static inline double squared_distance(const query *x, const wolfe_node *s) {
    if (x->table)
        return sum_terms(x, s, true) + x->squared_length;
    double sum = 0;
    for (const wolfe_node *a = x->nodes;;) { /* unsigned, the end comes after every index */
        if (a->index != s->index)
            sum += square((uint32_t)a->index < (uint32_t)s->index ? a++->value : s++->value);
        else if (a->index >= 0)
            sum += square(a++->value - s++->value);
        else
            return sum;
    }
}

static inline double power(double base, int32_t degree) {
    double result = 1;
    for (; degree > 0; degree /= 2) {
        result *= degree % 2 ? base : 1;
        base *= base;
    }
    return result;
}

static wolfe_status fetch_kernel(const wolfe_arrays *arrays, const wolfe_node *row,
                                 double *kernel) {
    int64_t length = 0;
    while (row[length].index >= 0)
        length++;
    for (int32_t i = 0; i < arrays->support_count; i++) {
        const double serial = arrays->vectors[i]->value;
        if (!(serial >= 0 && serial < (double)length))
            return FAIL(WOLFE_ERROR_DATA, "the row has no kernel value for serial %.15g", serial);
        kernel[i] = row[(int64_t)serial].value;
    }
    return WOLFE_OK;
}

static wolfe_status compute_kernel(const wolfe_arrays *arrays, const wolfe_node *row, arena *memory,
                                   double *kernel) {
    const double gamma = arrays->gamma, coef0 = arrays->coef0;
    query x = {.nodes = row};
    for (const wolfe_node *node = row; node->index >= 0; node++) {
        x.width = larger(x.width, node->index + INT64_C(1));
        x.squared_length += square(node->value);
    }
    if (x.width <= TABLE_CELLS_PER_VECTOR * (int64_t)arrays->support_count &&
        (arrays->kernel != WOLFE_RBF || gamma * x.squared_length < LARGEST_TABLED_EXPONENT)) {
        double *table = NEW_ZEROS(memory, double, x.width + 1);
        if (!table)
            return WOLFE_ERROR_MEMORY;
        for (const wolfe_node *node = row; node->index >= 0; node++)
            table[node->index] = node->value;
        x.table = table;
    }
    const int32_t count = arrays->support_count;
    if (arrays->kernel == WOLFE_RBF) {
        for (int32_t i = 0; i < count; i++)
            kernel[i] = -gamma * squared_distance(&x, arrays->vectors[i]);
        for (int32_t i = 0; i < count; i++)
            kernel[i] = exp(kernel[i]);
        return WOLFE_OK;
    }
    for (int32_t i = 0; i < count; i++)
        kernel[i] = dot(&x, arrays->vectors[i]);
    for (int32_t i = 0; arrays->kernel != WOLFE_LINEAR && i < count; i++)
        kernel[i] = arrays->kernel == WOLFE_SIGMOID
                        ? tanh(gamma * kernel[i] + coef0)
                        : power(gamma * kernel[i] + coef0, arrays->degree);
    return WOLFE_OK;
}

static inline double add_terms(double sum, const double *coefficients, const double *kernel,
                               int32_t first, int32_t count) {
    for (int32_t i = first; i < first + count; i++)
        sum += coefficients[i] * kernel[i];
    return sum;
}

static void score_pairs(const wolfe_arrays *arrays, const double *kernel, double *scores) {
    const int32_t *sizes = arrays->class_sizes;
    for (int32_t i = 0, first = 0, m = 0; i < arrays->class_count; first += sizes[i++])
        for (int32_t j = i + 1, second = first + sizes[i]; j < arrays->class_count;
             second += sizes[j++], m++) {
            const double part = add_terms(0, arrays->coefficients[j - 1], kernel, first, sizes[i]);
            scores[m] =
                add_terms(part, arrays->coefficients[i], kernel, second, sizes[j]) - arrays->rho[m];
        }
}

/* Voting and coupling see a model with no terms. Its class c has the label -c, so that the earlier
 * class of a pair is the positive one, and f is the score. */
static wolfe_status classify(const wolfe_arrays *arrays, wolfe_model *outline, row_values scores,
                             double *label, double *probabilities) {
    const int64_t count = outline->class_count = arrays->class_count;
    outline->classes = NEW(&outline->memory, double, count);
    double *workspace = NEW(&outline->memory, double, (probabilities ? count + 2 : 2) * count);
    if (outline->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t c = 0; c < count; c++)
        outline->classes[c] = (double)-c;
    TRY(wolfe_model_make_machines(outline));
    int64_t best = 0;
    if (probabilities) {
        for (int64_t m = 0; m < outline->machine_count; m++) {
            outline->machines[m].slope = -arrays->prob_a[m];
            outline->machines[m].intercept = -arrays->prob_b[m];
        }
        wolfe_estimate_probabilities(outline, scores, workspace, probabilities);
        for (int64_t c = 1; c < count; c++)
            best = probabilities[c] > probabilities[best] ? c : best;
    } else {
        wolfe_decide_label(outline, &scores, workspace, label);
        best = (int64_t)(-*label);
    }
    *label = arrays->labels[best];
    return WOLFE_OK;
}

static wolfe_status interpret(const wolfe_arrays *arrays, const double *scores, arena *memory,
                              double *label, double *probabilities) {
    const row_values scored = {.values = scores, .stride = 1};
    wolfe_model outline = {.memory = *memory, .options = {.formulation = arrays->formulation}};
    if (has_classes(arrays)) {
        const wolfe_status status = classify(arrays, &outline, scored, label, probabilities);
        *memory = outline.memory;
        return status;
    }
    memcpy(outline.density_marks, arrays->density_marks, sizeof outline.density_marks);
    wolfe_estimate_probabilities(&outline, scored, NULL, probabilities);
    probabilities[1] = 1 - probabilities[0];
    return WOLFE_OK;
}

static wolfe_status predict(const wolfe_arrays *arrays, const wolfe_node *row, arena *memory,
                            double *label, double *scores, double *probabilities) {
    const int64_t classes = arrays->class_count, count = arrays->support_count;
    double *kernel = NEW(memory, double, count + (classes - 1) * classes / 2);
    if (!kernel)
        return WOLFE_ERROR_MEMORY;
    if (!scores)
        scores = kernel + count;
    TRY(arrays->kernel == WOLFE_PRECOMPUTED ? fetch_kernel(arrays, row, kernel)
                                            : compute_kernel(arrays, row, memory, kernel));
    if (has_classes(arrays))
        score_pairs(arrays, kernel, scores);
    else
        *scores = add_terms(0, *arrays->coefficients, kernel, 0, (int32_t)count) - *arrays->rho;
    if (classes == 2) /* one score decides */
        *label = has_classes(arrays)                      ? arrays->labels[!(*scores > 0)]
                 : arrays->formulation != WOLFE_ONE_CLASS ? *scores
                 : *scores > 0                            ? 1
                                                          : -1;
    return classes == 2 && !probabilities ? WOLFE_OK
                                          : interpret(arrays, scores, memory, label, probabilities);
}

wolfe_status wolfe_predict_from_arrays(const wolfe_arrays *arrays, const wolfe_node *row,
                                       double *label, double *scores, double *probabilities) {
    _Alignas(64) char room[STACK_BYTES];
    arena memory = {.room = room, .room_bytes = sizeof room};
    const wolfe_status status = predict(arrays, row, &memory, label, scores, probabilities);
    wolfe_arena_release(&memory);
    return status;
}
