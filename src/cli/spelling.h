/* Suggests what a mistyped command, option or choice was meant to be. */
#ifndef WOLFE_CLI_SPELLING_H
#define WOLFE_CLI_SPELLING_H

#include "option.h"
#include "span.h"

/* Each prints a question on standard error if some name is close, and otherwise nothing. */
void suggest_command(const char *typed);
void suggest_option(const command *taker, span typed);
void suggest_choice(const option *given, const char *typed);

#endif
