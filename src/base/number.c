/* Numbers to and from text in the C locale, whatever locale the host has set. */
#include "base/number.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* The C library answers this request with its static C locale, so it is cheap and cannot fail. */
static locale_t c_locale(void) {
    return newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

/* Appends a run of digits to `value`, which wraps past 19 of them, and gives their count. */
static inline int64_t take_digits(const char **cursor, uint64_t *value) {
    const char *start = *cursor, *next = start;
    uint64_t sum = *value;
    for (; is_digit(*next); next++)
        sum = 10 * sum + (uint64_t)(*next - '0');
    *cursor = next;
    *value = sum;
    return next - start;
}

/* Steps over a sign, if there is one, and gives -1 or 1. */
static inline int take_sign(const char **cursor) {
    const char first = **cursor;
    *cursor += first == '-' || first == '+';
    return first == '-' ? -1 : 1;
}

enum { MAX_EXACT_POWER = 22, MAX_POWER_OF_FIVE = 27 };

/* Clinger's case: an integer up to 2^53 and a power of ten up to 10^22 are both exact doubles, so
 * their product or quotient is rounded once, and correctly. */
static bool scale_short(int sign, uint64_t significand, int64_t power, double *value) {
    static const double POWERS[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    if (significand > UINT64_C(1) << DBL_MANT_DIG || power < -MAX_EXACT_POWER ||
        power > MAX_EXACT_POWER)
        return false;
    const double whole = sign * (double)(int64_t)significand;
    *value = power < 0 ? whole / POWERS[-power] : whole * POWERS[power];
    return true;
}

/* s / 10^k = (s / 5^k) / 2^k. The quotient is found to 62 bits or more, and the last of them also
 * says whether any was left over, so its conversion rounds as the exact one would. */
static bool scale_long(int sign, uint64_t significand, int64_t power, double *value) {
#ifdef __SIZEOF_INT128__
    if (significand == 0 || power >= 0 || power < -MAX_POWER_OF_FIVE)
        return false;
    uint64_t divisor = 1;
    for (uint64_t k = (uint64_t)-power, base = 5; k > 0; k /= 2, base *= base)
        divisor *= k % 2 ? base : 1;
    const int shift = __builtin_clzll(significand) + 62 - __builtin_clzll(divisor);
    const __uint128_t dividend = (__uint128_t)significand << shift;
    const uint64_t quotient = (uint64_t)(dividend / divisor);
    const bool inexact = (uint64_t)dividend != quotient * divisor;
    *value = ldexp((double)(sign * (int64_t)(quotient | inexact)), (int)power - shift);
    return true;
#else
    (void)sign, (void)significand, (void)power, (void)value;
    return false;
#endif
}

/* Leading zeros count as digits, but cannot make the significand wrap. */
static int64_t count_leading_zeros(const char *text) {
    int64_t count = 0;
    for (; *text == '0' || *text == '.'; text++)
        count += *text == '0';
    return count;
}

/* False for any text but a decimal of up to 19 digits and of moderate size. */
static bool parse_short_decimal(const char *text, const char **end, double *value) {
    enum { MAX_DIGITS = 19, MAX_EXPONENT_DIGITS = 3 };

    const int sign = take_sign(&text);
    const char *start = text;
    uint64_t significand = 0;
    int64_t digits = take_digits(&text, &significand), power = 0;
    if (*text == '.') {
        text++;
        power = -take_digits(&text, &significand);
        digits -= power;
    }
    if (digits == 0 || *text == 'x' || *text == 'X' ||
        (digits > MAX_DIGITS && digits - count_leading_zeros(start) > MAX_DIGITS))
        return false;
    if (*text == 'e' || *text == 'E') {
        text++;
        const int exponent_sign = take_sign(&text);
        uint64_t exponent = 0;
        digits = take_digits(&text, &exponent);
        if (digits == 0 || digits > MAX_EXPONENT_DIGITS)
            return false;
        power += exponent_sign * (int64_t)exponent;
    }
    *end = text;
    return scale_short(sign, significand, power, value) ||
           scale_long(sign, significand, power, value);
}

double wolfe_parse_real(const char *text, const char **end) {
    double value = 0;
    /* Arithmetic in wider registers would round twice. */
    if (FLT_EVAL_METHOD == 0 && parse_short_decimal(text, end, &value))
        return value;
    locale_t locale = c_locale();
    char *stop = NULL;
    value = strtod_l(text, &stop, locale);
    freelocale(locale);
    *end = stop;
    return value;
}

int wolfe_format_list(char *buffer, size_t capacity, const char *format, va_list arguments) {
    locale_t locale = c_locale();
    locale_t host = uselocale(locale);
    const int length = vsnprintf(buffer, capacity, format, arguments);
    uselocale(host);
    freelocale(locale);
    return length;
}

int wolfe_format_text(char *buffer, size_t capacity, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = wolfe_format_list(buffer, capacity, format, arguments);
    va_end(arguments);
    return length;
}
