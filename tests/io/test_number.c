/* The number parser gives what strtod gives, to the bit and to the character. */
#include "support/support.h"

#include "base/number.h"

#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void assert_as_strtod(const char *text) {
    char *expected_end = NULL;
    const char *end = NULL;
    const double expected = strtod(text, &expected_end), actual = wolfe_parse_real(text, &end);
    const bool same = isnan(expected)
                          ? isnan(actual)
                          : actual == expected && !signbit(actual) == !signbit(expected);
    if (!same || end != expected_end)
        fail_msg("\"%s\" gave %a in %td bytes, not %a in %td", text, actual, end - text, expected,
                 expected_end - text);
}

static void edges_of_the_fast_path(void **state) {
    (void)state;
    static const char *const TEXTS[] = {"",
                                        "-",
                                        ".",
                                        "-.",
                                        "-0",
                                        "-0.0",
                                        "+.5",
                                        "5.",
                                        "5.e2",
                                        "1e",
                                        "1e+",
                                        "1e22",
                                        "1e23",
                                        "1e-22",
                                        "1e-23",
                                        "1e0022",
                                        "0x10",
                                        "0x",
                                        " 1",
                                        "1,5",
                                        "inf",
                                        "nan",
                                        "1e-310",
                                        "1e999",
                                        "1.2.3",
                                        "9007199254740992",
                                        "9007199254740993",
                                        "900719925474099.3",
                                        "9007199254740993.0",
                                        "9007199254740995.00",
                                        "9007199254740993.001",
                                        "9999999999999999999e-27",
                                        "9999999999999999999e-28",
                                        "1e-27",
                                        "-0e-25",
                                        "0.00012345678901234567891",
                                        "0.000123456789012345678912",
                                        "00000000000000000000000.0.1",
                                        "18446744073709551617",
                                        "0.0000000000000000000001",
                                        "1e18446744073709551617"};
    for (int64_t i = 0; i < LENGTH(TEXTS); i++)
        assert_as_strtod(TEXTS[i]);
}

static void printed_numbers_in_every_rounding_mode(void **state) {
    (void)state;
    static const int MODES[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST};
    uint64_t seed = 1;
    for (int64_t mode = 0; mode < LENGTH(MODES); mode++) {
        assert_int_equal(fesetround(MODES[mode]), 0);
        for (int i = 0; i < 50000; i++) {
            char text[64];
            snprintf(text, sizeof text, "%.*g", 1 + (int)random_below(&seed, 19),
                     ldexp(random_normal(&seed), (int)random_below(&seed, 200) - 100));
            assert_as_strtod(text);
        }
    }
}

static void jumbled_characters(void **state) {
    (void)state;
    static const char ALPHABET[] = "00112359..eE+-x ";
    uint64_t seed = 2;
    for (int i = 0; i < 200000; i++) {
        char text[9] = {0};
        for (int64_t k = 0; k < LENGTH(text) - 1; k++)
            text[k] = ALPHABET[random_below(&seed, LENGTH(ALPHABET) - 1)];
        assert_as_strtod(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_of_the_fast_path),
        cmocka_unit_test(printed_numbers_in_every_rounding_mode),
        cmocka_unit_test(jumbled_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
