/* The text of --help and --version, made from the tables of commands and options. */
#include "help.h"

#include "cluster.h"
#include "commands.h"
#include "outline.h"
#include "span.h"

#include <stdio.h>

enum { PAGE_WIDTH = 80, HELP_COLUMN = 28, GAP = 2 };

/* Text that is being filled into lines. */
typedef struct paragraph {
    int column, indent;
    const char *line_end; /* of each line but the last */
} paragraph;

/* Starts a word of that width, on the next line if need be. */
static void make_room(paragraph *text, int width) {
    if (text->column > text->indent) {
        if (text->column + 1 + width + (int)strlen(text->line_end) > PAGE_WIDTH) {
            printf("%s\n%*s", text->line_end, text->indent, "");
            text->column = text->indent;
        } else {
            text->column += printf(" ");
        }
    }
    text->column += width;
}

static void fill(paragraph *text, span words) {
    span word;
    for (const char *cursor = words.start;
         next_span(&cursor, " \n", &word) && word.start < words.start + words.length;) {
        make_room(text, word.length);
        printf("%.*s", word.length, word.start);
    }
}

static void print_paragraph(const char *words) {
    fill(&(paragraph){.line_end = ""}, span_until(words, ""));
    putchar('\n');
}

static void print_heading(const char *heading) {
    printf("\n%s:\n", heading);
}

static void print_option(const option *shown) {
    int width = shown->flag ? printf("  -%c, ", shown->flag) : printf("      ");
    width += printf("--%s", shown->name);
    if (shown->value)
        width += printf(is_on_or_off(shown) ? " [%s]" : " %s", shown->value);
    if (width + GAP > HELP_COLUMN) {
        putchar('\n');
        width = 0;
    }
    printf("%*s", HELP_COLUMN - width, "");
    paragraph text = {HELP_COLUMN, HELP_COLUMN, ""};
    fill(&text, span_until(shown->help, ""));
    if (shown->initial) {
        make_room(&text, (int)(strlen("(default: )") + strlen(shown->initial)));
        printf("(default: %s)", shown->initial);
    }
    putchar('\n');
}

static void print_example(span line) {
    const int name_length = span_until(line.start, " ").length;
    paragraph text = {printf("%*s%s", GAP, "", PROGRAM_LAUNCH), GAP, " \\"};
    fill(&text, (span){line.length - name_length, line.start + name_length});
    putchar('\n');
}

void print_overview(void) {
    printf("Usage: %s COMMAND [options] FILE...\n\n", PROGRAM_LAUNCH);
    print_paragraph(INTRODUCTION);
    print_heading("Commands");
    for (const command *const *next = COMMANDS; *next; next++)
        printf("  %-10s%s\n", (*next)->name, (*next)->summary);
    list_options(NULL, print_heading, print_option);
    print_heading("Examples");
    for (const command *const *next = COMMANDS; *next; next++)
        print_example(span_until((*next)->example, "\n"));
    print_heading("Exit codes");
    for (const exit_meaning *next = EXIT_MEANINGS; next->meaning; next++)
        printf("  %-5d%s\n", next->code, next->meaning);
    printf("\n`%s COMMAND --help` describes a command and its options.\n", PROGRAM_NAME);
}

void print_command_help(const command *chosen) {
    printf("Usage: %s %s [options] %s\n\n", PROGRAM_LAUNCH, chosen->name, chosen->operands);
    print_paragraph(chosen->details);
    print_heading("Examples");
    span line;
    for (const char *cursor = chosen->example; next_span(&cursor, "\n", &line);)
        print_example(line);
    list_options(chosen, print_heading, print_option);
}

void print_version(void) {
    printf("%s %s\ninstruction set: %s\nBLAS: %s\n", PROGRAM_NAME, wolfe_version_string(),
           wolfe_instruction_set(), wolfe_blas_string());
}
