/* Numbers to and from text in the C locale, whatever locale the host has set. */
#include "base/number.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

/* The C library answers this request with its static C locale, so it is cheap and cannot fail. */
static locale_t c_locale(void) {
    return newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

double wolfe_parse_real(const char *text, const char **end) {
    locale_t locale = c_locale();
    char *stop = NULL;
    const double value = strtod_l(text, &stop, locale);
    freelocale(locale);
    *end = stop;
    return value;
}

int wolfe_format_list(char *buffer, size_t capacity, const char *format, va_list arguments) {
    locale_t locale = c_locale();
    locale_t host = uselocale(locale);
    const int length = vsnprintf(buffer, capacity, format, arguments);
    uselocale(host);
    freelocale(locale);
    return length;
}
