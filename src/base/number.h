/* Numbers to and from text in the C locale, whatever locale the host has set. */
#ifndef WOLFE_BASE_NUMBER_H
#define WOLFE_BASE_NUMBER_H

#include <stdarg.h>
#include <stddef.h>

/* As strtod. */
double wolfe_parse_real(const char *text, const char **end);

/* As vsnprintf. */
int wolfe_format_list(char *buffer, size_t capacity, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

#endif
