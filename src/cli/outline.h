/* What --help and the man page both say, apart from the tables of commands and options. */
#ifndef WOLFE_CLI_OUTLINE_H
#define WOLFE_CLI_OUTLINE_H

#include "option.h"

extern const char INTRODUCTION[];

typedef struct exit_meaning {
    exit_code code;
    const char *meaning;
} exit_meaning;

/* Ends with a NULL meaning. */
extern const exit_meaning EXIT_MEANINGS[];

/* Shows the options of a command, which may be NULL, under headings. */
void list_options(const command *taker, void (*show_heading)(const char *heading),
                  void (*show_option)(const option *shown));

#endif
