/* The vector type of one instruction set and precision (REAL_BITS), and its few primitives. */
#ifndef WOLFE_SIMD_VECTOR_H
#define WOLFE_SIMD_VECTOR_H

#include <math.h>
#include <stdint.h>
#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
/* Stops the compiler from regrouping integer sums until they spill. */
#define IN_REGISTER(v) __asm__("" : "+v"(v))
#endif

#if REAL_BITS == 32
typedef float real;
typedef uint32_t real_bits;
#define BY_PRECISION(if_float, if_double) if_float
#else
typedef double real;
typedef uint64_t real_bits;
#define BY_PRECISION(if_float, if_double) if_double
#endif

/* A dense product keeps 6 rows by PRODUCT_VECTORS in registers. */
#if defined(__AVX512F__)
enum { VECTOR_BYTES = 64, PRODUCT_VECTORS = 4 };
#define NATIVE_MAX BY_PRECISION(_mm512_max_ps, _mm512_max_pd)
#define NATIVE_RSQRT _mm512_rsqrt14_ps
#define NATIVE_PAIR_PRODUCTS(a, b) _mm512_madd_epi16((__m512i)(a), (__m512i)(b))
#elif defined(__AVX2__)
enum { VECTOR_BYTES = 32, PRODUCT_VECTORS = 2 };
#define NATIVE_MAX BY_PRECISION(_mm256_max_ps, _mm256_max_pd)
#define NATIVE_RSQRT _mm256_rsqrt_ps
#define NATIVE_PAIR_PRODUCTS(a, b) _mm256_madd_epi16((__m256i)(a), (__m256i)(b))
#else
enum { VECTOR_BYTES = 16, PRODUCT_VECTORS = 2 };
#ifdef __x86_64__
#define NATIVE_MAX BY_PRECISION(_mm_max_ps, _mm_max_pd)
#define NATIVE_RSQRT _mm_rsqrt_ps
#define NATIVE_PAIR_PRODUCTS(a, b) _mm_madd_epi16((__m128i)(a), (__m128i)(b))
#endif
#endif

enum { LANES = VECTOR_BYTES / sizeof(real) };

typedef real vector __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef real_bits bit_vector __attribute__((vector_size(VECTOR_BYTES), may_alias));

/* For functions whose constant arguments select a specialised loop. */
#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 16")

INLINE vector broadcast(real x) {
    return x - (vector){0};
}

INLINE vector load_unaligned(const real *values) {
    vector v;
    memcpy(&v, values, sizeof v);
    return v;
}

/* For counts below 2^23. Only AVX-512 converts 64-bit integers, so those become a mantissa. */
INLINE vector vector_of_counts(bit_vector counts) {
#if REAL_BITS == 32
    typedef int32_t signed_vector __attribute__((vector_size(VECTOR_BYTES)));
    return __builtin_convertvector((signed_vector)counts, vector);
#else
    return (vector)(counts | (bit_vector)broadcast(0x1p52)) - 0x1p52;
#endif
}

/* `b` where either is NaN. */
INLINE vector vector_max(vector a, vector b) {
#ifdef NATIVE_MAX
    return NATIVE_MAX(a, b);
#else
    const bit_vector greater = (bit_vector)(a > b);
    return (vector)((greater & (bit_vector)a) | (~greater & (bit_vector)b));
#endif
}

/* Anything that is ordered as a / sqrt(b), to three digits. */
INLINE vector rank_over_root(vector a, vector b) {
#if defined(NATIVE_RSQRT) && REAL_BITS == 32
    return a * NATIVE_RSQRT(b);
#else
    return a * vector_max(a, -a) / b;
#endif
}

INLINE real largest_lane(vector v) {
    real largest = v[0];
    for (int lane = 1; lane < LANES; lane++)
        largest = v[lane] > largest ? v[lane] : largest;
    return largest;
}

INLINE real lane_sum(vector v) {
    real sum = 0;
    for (int lane = 0; lane < LANES; lane++)
        sum += v[lane];
    return sum;
}

#endif
