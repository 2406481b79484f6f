/* What the drop-in prints, and its allocation, which prints its failure. */
#include "bridge.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void (*print_function)(const char *);

void svm_set_print_string_function(void (*print_func)(const char *)) {
    print_function = print_func;
}

void wolfe_libsvm_inform(const char *format, ...) {
    char text[BUFSIZ];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (print_function) {
        print_function(text);
    } else {
        fputs(text, stdout);
        fflush(stdout);
    }
}

bool wolfe_libsvm_complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return false;
}

bool wolfe_libsvm_succeeded(wolfe_status status) {
    if (status != WOLFE_OK)
        wolfe_libsvm_complain("%s: %s", status < 0 ? "ERROR" : "WARNING", wolfe_last_error());
    return status >= 0;
}

void *wolfe_libsvm_allocate(int64_t count, size_t size) {
    void *memory = calloc(count > 0 ? (size_t)count : 1, size);
    if (!memory)
        wolfe_libsvm_complain("ERROR: out of memory");
    return memory;
}
