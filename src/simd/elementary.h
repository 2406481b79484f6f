/* 2^x, tanh and integer powers on vectors, each good to a few units in the last place. */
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
    MANTISSA_BITS = BY_PRECISION(23, 52),
    /* Far below any rounding error, and high enough to keep products out of the slow subnormals. */
    LEAST_EXPONENT = BY_PRECISION(-60, -1000)
};

/* 2^x = 2^n (1 + f series), with n the integer nearest to x. */
typedef struct exp2_parts {
    vector f, series;
    bit_vector n; /* in the exponent field */
} exp2_parts;

INLINE exp2_parts split_exp2(vector x) {
    const real rounder = BY_PRECISION(0x1.8p23F, 0x1.8p52); /* adding it leaves n in the low bits */
    x = vector_max(x, broadcast(LEAST_EXPONENT));
    const vector rounded = x + rounder;
    exp2_parts parts = {x - (rounded - rounder), broadcast(EXP2_SERIES[0]),
                        (bit_vector)rounded << (real_bits)MANTISSA_BITS};
    UNROLL for (size_t k = 1; k < sizeof EXP2_SERIES / sizeof *EXP2_SERIES; k++) {
        parts.series = parts.series * parts.f + EXP2_SERIES[k];
    }
    return parts;
}

/* For x up to a little above 0. Below LEAST_EXPONENT, and for NaN, double gives 0 and float gives
 * its value there. */
INLINE vector vector_exp2(vector x) {
    const exp2_parts parts = split_exp2(x);
    const bit_vector power = (bit_vector)(parts.f * parts.series + 1) + parts.n;
    return (vector)(BY_PRECISION(power, power & (bit_vector)(x >= broadcast(LEAST_EXPONENT))));
}

/* tanh |x| = -m / (2 + m), with m = e^(-2|x|) - 1 formed without cancellation. */
INLINE vector vector_tanh(vector x) {
    const bit_vector sign = (bit_vector)x & ((real_bits)1 << (REAL_BITS - 1));
    const exp2_parts parts = split_exp2((vector)((bit_vector)x ^ sign) * (real)(-2 * M_LOG2E));
    const vector power = (vector)((bit_vector)broadcast(1) + parts.n);
    const vector m = power * (parts.f * parts.series) + (power - 1);
    return (vector)((bit_vector)(-m / (2 + m)) ^ sign);
}

INLINE vector vector_power(vector x, int degree) {
    vector power = degree & 1 ? x : broadcast(1);
    while (degree >>= 1) {
        x *= x;
        if (degree & 1)
            power *= x;
    }
    return power;
}

#endif
