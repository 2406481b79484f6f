/* Reading the library's options. */
#include "settings.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

int64_t integer_setting(const wolfe_options *options, wolfe_option key) {
    int64_t value = 0;
    wolfe_options_get_int(options, key, &value);
    return value;
}

double real_setting(const wolfe_options *options, wolfe_option key) {
    double value = NAN;
    wolfe_options_get_real(options, key, &value);
    return value;
}

bool is_regression(const wolfe_options *options) {
    const int64_t formulation = integer_setting(options, WOLFE_OPTION_FORMULATION);
    return formulation == WOLFE_EPSILON_SVR || formulation == WOLFE_NU_SVR;
}

bool is_one_class(const wolfe_options *options) {
    return integer_setting(options, WOLFE_OPTION_FORMULATION) == WOLFE_ONE_CLASS;
}

bool is_scaled(const wolfe_options *options) {
    const int64_t scale = integer_setting(options, WOLFE_OPTION_SCALE);
    const bool precomputed = integer_setting(options, WOLFE_OPTION_KERNEL) == WOLFE_PRECOMPUTED;
    return scale != WOLFE_SCALE_NONE && !(scale == WOLFE_SCALE_AUTO && precomputed);
}

bool depends_on(const wolfe_options *options, wolfe_option key) {
    const int64_t formulation = integer_setting(options, WOLFE_OPTION_FORMULATION);
    const int64_t kernel = integer_setting(options, WOLFE_OPTION_KERNEL);
    switch (key) {
    case WOLFE_OPTION_GAMMA:
        return kernel == WOLFE_POLYNOMIAL || kernel == WOLFE_RBF || kernel == WOLFE_SIGMOID;
    case WOLFE_OPTION_NU:
        return formulation != WOLFE_C_SVC && formulation != WOLFE_EPSILON_SVR;
    case WOLFE_OPTION_EPSILON:
        return formulation == WOLFE_EPSILON_SVR;
    default:
        return formulation == WOLFE_C_SVC || is_regression(options);
    }
}

choice_text choice_name(wolfe_option key, int64_t value) {
    const char *choices = wolfe_option_choices(key);
    for (; value > 0; value--)
        choices += strcspn(choices, "|") + 1;
    choice_text name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(choices, "|"), choices);
    return name;
}
