/* Numbers as text. The program never sets a locale, so the decimal mark is always a point. */
#ifndef WOLFE_CLI_NUMBER_H
#define WOLFE_CLI_NUMBER_H

typedef struct number_text {
    char text[32];
} number_text;

/* The fewest digits that read back as the same number; whole numbers below 10^15 in full. */
number_text format_number(double value);

#endif
