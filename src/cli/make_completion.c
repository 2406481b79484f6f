/* A tool of the build: prints the tables of commands and options that completion.bash reads. */
#include "commands.h"
#include "option.h"
#include "span.h"

#include <stdio.h>

static bool names_a_file(const char *value) {
    return strstr(value, "FILE") || strcmp(value, "MODEL") == 0 || strstr(value, ".svg");
}

static void print_value(const char *value) {
    fputs(names_a_file(value) ? "='FILE" : "='", stdout);
    span choice;
    for (int count = 0; next_choice(&value, &choice); count++)
        printf(count ? " %.*s" : "%.*s", choice.length, choice.start);
    puts("'");
}

/* The command is NULL for the options that need none. */
static void print_options(const command *taker) {
    const char *name = taker ? taker->name : "wolfe";
    for (int index = 0; index < option_count(); index++) {
        const option next = option_at(taker, index);
        if (!next.help || !takes_option(taker, &next))
            continue;
        printf("_wolfe_options[%s]+=' --%s'\n", name, next.name);
        if (!next.value)
            continue;
        printf("_wolfe_values['%s --%s']", name, next.name);
        print_value(next.value);
        if (next.flag) {
            printf("_wolfe_values['%s -%c']", name, next.flag);
            print_value(next.value);
        }
    }
}

int main(void) {
    puts("# Bash completion for wolfe, made by its build.");
    puts("declare -gA _wolfe_options=() _wolfe_values=()\ndeclare -ga _wolfe_commands=()");
    print_options(NULL);
    for (const command *const *next = COMMANDS; *next; next++) {
        printf("\n_wolfe_commands+=(%s)\n", (*next)->name);
        print_options(*next);
    }
    putchar('\n');
    return fflush(stdout) != 0 || ferror(stdout);
}
