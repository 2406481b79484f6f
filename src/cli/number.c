/* Numbers as text. */
#include "number.h"

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

number_text format_number(double value) {
    number_text number;
    if (fabs(value) < 1e15 && value == floor(value)) {
        snprintf(number.text, sizeof number.text, "%lld", (long long)value);
        return number;
    }
    /* A normal double keeps any DBL_DIG digits, and %g drops the zeros that end them. */
    for (int digits = isnormal(value) ? DBL_DIG : 1; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(number.text, sizeof number.text, "%.*g", digits, value);
        if (strtod(number.text, NULL) == value)
            break;
    }
    return number;
}

bool is_int32(double value) {
    return value == floor(value) && value >= INT32_MIN && value <= INT32_MAX;
}

bool take_real(const char **cursor, double *value) {
    const char *start = *cursor;
    char *end = NULL;
    *value = strtod(start, &end);
    *cursor = end;
    return end != start;
}

bool take(const char **cursor, char separator) {
    const bool found = **cursor == separator;
    *cursor += found;
    return found;
}
