/* Cells of CSV that a spreadsheet reads as they were meant. */
#ifndef WOLFE_CLI_CSV_H
#define WOLFE_CLI_CSV_H

#include <stdbool.h>
#include <stdio.h>

typedef struct csv_style {
    char separator; /* 0 if the data was not a table */
    char decimal;
    bool for_terminal; /* so that text may hold no control characters */
} csv_style;

/* NaN is an empty cell, in quotes so that it never makes a blank line. */
void csv_number(FILE *stream, csv_style style, double value);

/* One cell of the parts joined, up to a NULL. Text that would be a formula gets a leading '. */
void csv_text(FILE *stream, csv_style style, const char *const *parts);
#define CSV_TEXT(stream, style, ...)                                                               \
    csv_text(stream, style, (const char *const[]){__VA_ARGS__, NULL})

#endif
