/* The values that a search tries for one hyperparameter. */
#include "axis.h"

#include "number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_VALUES = 1000 };

const wolfe_option AXES[AXIS_COUNT] = {WOLFE_OPTION_COST, WOLFE_OPTION_EPSILON, WOLFE_OPTION_NU,
                                       WOLFE_OPTION_GAMMA};

typedef struct value_list {
    double values[MOST_VALUES];
    int count;
} value_list;

bool is_axis(wolfe_option key) {
    bool found = false;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        found |= AXES[axis] == key;
    return found;
}

/* A number, or BASE^EXPONENT, which also stores its base. */
static bool take_power(const char **cursor, double *value, double *base) {
    if (!take_real(cursor, value))
        return false;
    if (!take(cursor, '^'))
        return true;
    double exponent = 0;
    const bool found = take_real(cursor, &exponent);
    *base = *value;
    *value = pow(*base, exponent);
    return found && *base > 0 && isfinite(*value);
}

static exit_code append(const option *self, double value, value_list *list) {
    if (list->count == MOST_VALUES)
        return FAIL(EXIT_USAGE, "%s has more than %d values", self->name, MOST_VALUES);
    list->values[list->count++] = value;
    return EXIT_OK;
}

/* So that 0.1 times 3 is 0.3. A power of 2 is left exact. */
static double without_rounding_error(double value) {
    int exponent = 0;
    number_text digits;
    snprintf(digits.text, sizeof digits.text, "%.15g", value);
    return frexp(value, &exponent) == 0.5 ? value : strtod(digits.text, NULL);
}

static exit_code append_range(const option *self, double first, double last, double factor,
                              value_list *list) {
    if (!(first > 0 && first <= last && isfinite(last) && factor > 1))
        return FAIL(EXIT_USAGE, "a range of %s must rise from above 0, by a factor above 1",
                    self->name);
    for (int step = 0;; step++) {
        const double value = without_rounding_error(first * pow(factor, step));
        if (value / last > 1 + 1e-9)
            return EXIT_OK;
        TRY(append(self, value, list));
    }
}

exit_code set_axis(const option *self, const char *value, arguments *given) {
    value_list list = {0};
    const char *cursor = value;
    do {
        double first = 0, last = 0, factor = 10, unused = 0;
        if (!take_power(&cursor, &first, &factor))
            return malformed(self, value);
        if (!take(&cursor, ':'))
            TRY(append(self, first, &list));
        else if (!take_power(&cursor, &last, &factor) ||
                 (take(&cursor, ':') && !take_power(&cursor, &factor, &unused)))
            return malformed(self, value);
        else
            TRY(append_range(self, first, last, factor, &list));
    } while (take(&cursor, ','));
    if (*cursor)
        return malformed(self, value);
    if (wolfe_options_set_grid(given->options, self->key, list.values, list.count) != WOLFE_OK)
        return FAIL(EXIT_USAGE, "%s", wolfe_last_error());
    given->keys_given |= UINT64_C(1) << self->key;
    return EXIT_OK;
}
