/* Small arithmetic on counts and reals. */
#ifndef WOLFE_BASE_ARITHMETIC_H
#define WOLFE_BASE_ARITHMETIC_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

static inline int64_t smaller(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t clamp(int64_t value, int64_t low, int64_t high) {
    return smaller(larger(value, low), high);
}

static inline int64_t divide_up(int64_t count, int64_t unit) {
    return (count + unit - 1) / unit;
}

static inline int64_t round_up(int64_t count, int64_t unit) {
    return divide_up(count, unit) * unit;
}

/* One instruction each, where fmin and fmax are calls. A NaN in `b` is passed on. */
static inline double minimum(double a, double b) {
    return a < b ? a : b;
}

static inline double maximum(double a, double b) {
    return a > b ? a : b;
}

static inline double square(double x) {
    return x * x;
}

static inline bool is_whole_within(double value, double low, double high) {
    return value >= low && value <= high && value == floor(value);
}

/* Kahan's sum, whose error does not grow with the number of terms. Starts as {0}. */
typedef struct careful_sum {
    double value, excess;
} careful_sum;

static inline void add_carefully(careful_sum *sum, double term) {
    const double corrected = term - sum->excess, value = sum->value + corrected;
    *sum = (careful_sum){value, value - sum->value - corrected};
}

#endif
