/* 2^x, tanh and integer powers, each good to a few units in the last place.
 *
 * Each is one long chain of dependent operations. So they work in place on BUNCH vectors, a stage
 * at a time, which keeps the processor's pipelines full. */
#ifndef WOLFE_SIMD_ELEMENTARY_H
#define WOLFE_SIMD_ELEMENTARY_H

#include "simd/vector.h"

/* (2^f - 1) / f on [-1/2, 1/2], interpolated at Chebyshev nodes; the highest power comes first.
 * The relative error of 2^f is 2e-7 in float and 2e-17 in double. */
#if REAL_BITS == 32
static const real EXP2_SERIES[] = {0.00133813025F, 0.00966636852F, 0.0555038101F, 0.240223490F,
                                   0.693147181F};
#else
static const real EXP2_SERIES[] = {
    4.454960598189349e-10, 7.072585949269226e-09, 1.0178062445845758e-07, 1.321544258792169e-06,
    1.525273382983612e-05, 0.0001540353044173605, 0.0013333558146416936,  0.009618129107606888,
    0.0555041086648216,    0.24022650695910097,   0.6931471805599453};
#endif

enum {
    BUNCH = 4,
    MANTISSA_BITS = BY_PRECISION(23, 52),
    /* Far below any rounding error, and high enough to keep products out of the slow subnormals. */
    LEAST_EXPONENT = BY_PRECISION(-60, -1000)
};

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name to declare */
#define EACH(v) UNROLL for (int v = 0; v < BUNCH; v++)

/* 2^x = 2^n (1 + f series), with n the integer nearest to x. */
typedef struct exp2_parts {
    vector f[BUNCH], series[BUNCH];
    bit_vector n[BUNCH]; /* in the exponent field */
} exp2_parts;

INLINE void split_exp2(const vector *x, exp2_parts *parts) {
    const real rounder = BY_PRECISION(0x1.8p23F, 0x1.8p52); /* adding it leaves n in the low bits */
    vector rounded[BUNCH];
    EACH(v) parts->f[v] = vector_max(x[v], broadcast(LEAST_EXPONENT));
    EACH(v) rounded[v] = parts->f[v] + rounder;
    EACH(v) parts->n[v] = (bit_vector)rounded[v] << (real_bits)MANTISSA_BITS;
    EACH(v) rounded[v] -= rounder;
    EACH(v) parts->f[v] -= rounded[v];
    EACH(v) parts->series[v] = broadcast(EXP2_SERIES[0]);
    UNROLL for (size_t k = 1; k < sizeof EXP2_SERIES / sizeof *EXP2_SERIES; k++) {
        EACH(v) parts->series[v] = parts->series[v] * parts->f[v] + EXP2_SERIES[k];
    }
}

/* For x up to a little above 0. Below LEAST_EXPONENT, and for NaN, double gives 0 and float gives
 * its value there. */
INLINE void bunch_exp2(vector *x) {
    exp2_parts parts;
    split_exp2(x, &parts);
    EACH(v) parts.f[v] = parts.f[v] * parts.series[v] + 1;
    EACH(v) {
        const bit_vector power = (bit_vector)parts.f[v] + parts.n[v];
        x[v] =
            (vector)(BY_PRECISION(power, power & (bit_vector)(x[v] >= broadcast(LEAST_EXPONENT))));
    }
}

/* tanh |x| = -m / (2 + m), with m = e^(-2|x|) - 1 formed without cancellation. */
INLINE void bunch_tanh(vector *x) {
    bit_vector sign[BUNCH];
    exp2_parts parts;
    EACH(v) sign[v] = (bit_vector)x[v] & ((real_bits)1 << (REAL_BITS - 1));
    EACH(v) x[v] = (vector)((bit_vector)x[v] ^ sign[v]) * (real)(-2 * M_LOG2E);
    split_exp2(x, &parts);
    EACH(v) {
        const vector power = (vector)((bit_vector)broadcast(1) + parts.n[v]);
        const vector m = power * (parts.f[v] * parts.series[v]) + (power - 1);
        x[v] = (vector)((bit_vector)(-m / (2 + m)) ^ sign[v]);
    }
}

INLINE void bunch_power(vector *x, int degree) {
    vector square[BUNCH];
    EACH(v) square[v] = x[v];
    if (!(degree & 1))
        EACH(v) x[v] = broadcast(1);
    while (degree >>= 1) {
        EACH(v) square[v] *= square[v];
        if (degree & 1)
            EACH(v) x[v] *= square[v];
    }
}

#endif
