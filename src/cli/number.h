/* Numbers as text. The program never sets a locale, so the decimal mark is always a point. */
#ifndef WOLFE_CLI_NUMBER_H
#define WOLFE_CLI_NUMBER_H

#include <stdbool.h>

typedef struct number_text {
    char text[32];
} number_text;

/* The fewest digits that read back as the same number; whole numbers below 10^15 in full. */
number_text format_number(double value);

bool is_int32(double value);

/* Both step over what they read, and are false if that is not there. */
bool take_real(const char **cursor, double *value);
bool take(const char **cursor, char separator);

#endif
