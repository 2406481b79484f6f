/* Numbers to and from text in the C locale, whatever locale the host has set. */
#ifndef WOLFE_BASE_NUMBER_H
#define WOLFE_BASE_NUMBER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* As strtod, bit for bit, and several times faster on decimals of up to 19 digits. */
double wolfe_parse_real(const char *text, const char **end);

/* As snprintf and vsnprintf. */
int wolfe_format_text(char *buffer, size_t capacity, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
int wolfe_format_list(char *buffer, size_t capacity, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

#endif
