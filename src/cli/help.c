/* The text of --help and --version, made from the tables of commands and options. */
#include "help.h"

#include "option.h"

#include <stdio.h>

enum { HELP_COLUMN = 30 };

static void print_option(const option *shown) {
    int width = shown->flag ? printf("  -%c, ", shown->flag) : printf("      ");
    width += printf("--%s", shown->name);
    if (shown->value)
        width += printf(is_on_or_off(shown) ? " [%s]" : " %s", shown->value);
    if (width + 2 > HELP_COLUMN) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s", HELP_COLUMN - width, "", shown->help);
    if (shown->initial)
        printf(" [%s]", shown->initial);
    putchar('\n');
}

static void print_options(const command *chosen) {
    puts(chosen ? "\nOptions, with [defaults]:" : "\nOptions:");
    for (int index = 0; index < option_count(); index++) {
        const option candidate = option_at(chosen, index);
        if (candidate.help && takes_option(chosen, &candidate))
            print_option(&candidate);
    }
}

void print_overview(const command *const *commands) {
    puts("Usage: wolfe COMMAND [options] FILE...\n\n"
         "Trains and applies support vector machines. `wolfe COMMAND --help` describes a command.\n"
         "\nCommands:");
    for (const command *const *next = commands; *next; next++)
        printf("  %-10s%s\n", (*next)->name, (*next)->summary);
    print_options(NULL);
    puts("\nExamples:");
    for (const command *const *next = commands; *next; next++)
        printf("  %s\n", (*next)->example);
    printf("\nExit codes:\n"
           "  %-5dsuccess\n"
           "  %-5dan error in a file, in the data or from the system\n"
           "  %-5dan error on the command line\n"
           "  %-5dtraining stopped short of its tolerance; the result is usable\n"
           "  %-5dthe certificate failed\n"
           "  %-5da hard margin was asked for, and the data is not separable\n"
           "  %-5dinterrupted by Ctrl-C\n",
           EXIT_OK, EXIT_ERROR, EXIT_USAGE, EXIT_NOT_CONVERGED, EXIT_NOT_CERTIFIED,
           EXIT_NOT_SEPARABLE, EXIT_INTERRUPTED);
}

void print_command_help(const command *chosen) {
    printf("Usage: wolfe %s [options] %s\n\n%s\n", chosen->name, chosen->operands, chosen->details);
    print_options(chosen);
    printf("\nExample:\n  %s\n", chosen->example);
}

void print_version(void) {
    printf("wolfe %s\ninstruction set: %s\nBLAS: %s\n", wolfe_version_string(),
           wolfe_instruction_set(), wolfe_blas_string());
}
