/* Suggests what a mistyped command, option or choice was meant to be. */
#include "spelling.h"

#include "cluster.h"
#include "commands.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>

enum { LONGEST_NAME = 32, SHORTEST_ABBREVIATION = 3, LETTERS_PER_SLIP = 3, TOO_FAR = INT_MAX };

static int least(int a, int b) {
    return a < b ? a : b;
}

/* Names are in lower case, with dashes. */
static bool stands_for(char typed, char letter) {
    return (typed == '_' ? '-' : tolower((unsigned char)typed)) == letter;
}

/* The fewest insertions, deletions, replacements and swaps of neighbours that give the name. */
static int count_slips(span typed, span name) {
    const char *a = typed.start, *b = name.start;
    int slips[LONGEST_NAME + 1][LONGEST_NAME + 1] = {0}; /* between the first i and j letters */
    for (int i = 0; i <= typed.length; i++)
        for (int j = 0; j <= name.length; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = least(least(slips[i - 1][j], slips[i][j - 1]) + 1,
                             slips[i - 1][j - 1] + !stands_for(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && stands_for(a[i - 1], b[j - 2]) && stands_for(a[i - 2], b[j - 1]))
                best = least(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = best;
        }
    return slips[typed.length][name.length];
}

static int distance(span typed, span name) {
    if (typed.length > LONGEST_NAME || name.length > LONGEST_NAME)
        return TOO_FAR;
    const int slips = count_slips(typed, name), shorter = least(typed.length, name.length);
    const bool one_begins_the_other =
        shorter >= SHORTEST_ABBREVIATION &&
        count_slips((span){shorter, typed.start}, (span){shorter, name.start}) == 0;
    return one_begins_the_other || slips * LETTERS_PER_SLIP <= typed.length ? slips : TOO_FAR;
}

/* The nearest name so far. */
typedef struct guess {
    span typed, name;
    int distance;
} guess;

static void consider(guess *best, span name) {
    const int found = distance(best->typed, name);
    if (found < best->distance)
        *best = (guess){best->typed, name, found};
}

static void ask(const char *prefix, const guess *best) {
    if (best->distance != TOO_FAR && leads())
        fprintf(stderr, "Did you mean `%s%.*s`?\n", prefix, best->name.length, best->name.start);
}

void suggest_command(const char *typed) {
    guess best = {span_until(typed, ""), .distance = TOO_FAR};
    for (const command *const *next = COMMANDS; *next; next++)
        consider(&best, span_until((*next)->name, ""));
    ask("", &best);
}

void suggest_option(const command *taker, span typed) {
    guess best = {typed, .distance = TOO_FAR};
    for (int index = 0; index < option_count(); index++) {
        const option candidate = option_at(taker, index);
        if (!taker || takes_option(taker, &candidate))
            consider(&best, span_until(candidate.name, ""));
    }
    ask("--", &best);
}

void suggest_choice(const option *given, const char *typed) {
    guess best = {span_until(typed, ""), .distance = TOO_FAR};
    span choice;
    for (const char *cursor = given->value; next_choice(&cursor, &choice);)
        consider(&best, choice);
    if (best.distance == TOO_FAR || !span_equals(best.name, typed))
        ask("", &best);
}
