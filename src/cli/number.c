/* Numbers as text. */
#include "number.h"

#include <float.h>
#include <math.h>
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
