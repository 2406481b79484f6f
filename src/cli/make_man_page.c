/* A tool of the build: prints the man page, from the tables of commands and options. */
#include "commands.h"
#include "outline.h"
#include "span.h"

#include <ctype.h>
#include <stdio.h>

/* On one line, with whatever roff would typeset differently escaped. */
static void print_span(span text) {
    static const char *const ESCAPES[] = {
        ['\n'] = " ",   ['"'] = "\\(dq", ['\''] = "\\(aq", ['-'] = "\\-",  ['.'] = "\\&.",
        ['\\'] = "\\e", ['^'] = "\\(ha", ['`'] = "\\(ga",  ['|'] = "|\\:", ['~'] = "\\(ti"};
    for (int k = 0; k < text.length; k++) {
        const unsigned char letter = (unsigned char)text.start[k];
        if (letter < sizeof ESCAPES / sizeof *ESCAPES && ESCAPES[letter])
            fputs(ESCAPES[letter], stdout);
        else
            putchar(letter);
    }
}

static void print_between(const char *before, const char *text, const char *after) {
    fputs(before, stdout);
    print_span(span_until(text, ""));
    fputs(after, stdout);
}

static void print_heading(const char *heading) {
    print_between(".SS ", heading, "\n");
}

static void print_option(const option *shown) {
    puts(".TP");
    if (shown->flag)
        printf("\\fB\\-%c\\fR, ", shown->flag);
    print_between("\\fB\\-\\-", shown->name, "\\fR");
    if (is_on_or_off(shown))
        print_between(" [\\fI", shown->value, "\\fR]");
    else if (shown->value)
        print_between(" \\fI", shown->value, "\\fR");
    print_between("\n", shown->help, "\n");
    if (shown->initial)
        print_between("(default: ", shown->initial, ")\n");
}

static void print_usage(const command *shown) {
    print_between("\\fBwolfe ", shown->name, "\\fR [\\fIoptions\\fR] ");
    print_between("\\fI", shown->operands, "\\fR\n");
}

static void print_command(const command *shown) {
    fputs(".SH WOLFE ", stdout);
    for (const char *letter = shown->name; *letter; letter++)
        putchar(toupper((unsigned char)*letter));
    putchar('\n');
    print_usage(shown);
    print_between(".PP\n", shown->details, "\n");
    print_heading("Examples");
    puts(".nf");
    span line;
    for (const char *cursor = shown->example; next_span(&cursor, "\n", &line);) {
        print_span(line);
        putchar('\n');
    }
    puts(".fi");
    list_options(shown, print_heading, print_option);
}

int main(void) {
    printf(".TH WOLFE 1 \"\" \"Wolfe %s\" \"User Commands\"\n", wolfe_version_string());
    puts(".nh\n.ad l\n.SH NAME\nwolfe \\- train and apply support vector machines\n.SH "
         "SYNOPSIS\n.nf");
    for (const command *const *next = COMMANDS; *next; next++)
        print_usage(*next);
    print_between(".fi\n.SH DESCRIPTION\n", INTRODUCTION, "\n");
    for (const command *const *next = COMMANDS; *next; next++) {
        print_between(".TP 10\n.B ", (*next)->name, "\n");
        print_between("", (*next)->summary, "\n");
    }
    for (const command *const *next = COMMANDS; *next; next++)
        print_command(*next);
    puts(".SH EXIT STATUS");
    for (const exit_meaning *next = EXIT_MEANINGS; next->meaning; next++) {
        printf(".TP\n.B %d\n", next->code);
        print_between("", next->meaning, "\n");
    }
    return fflush(stdout) != 0 || ferror(stdout);
}
