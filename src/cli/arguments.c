/* Parses the command line. Options may stand anywhere on it, up to a "--". */
#include "arguments.h"

#include "commands.h"
#include "spelling.h"

#include <string.h>

typedef struct scanner {
    char *const *words;
    const command *command; /* NULL until it is known */
    bool options_ended;
} scanner;

/* An option with its value, or an operand, or the end of the line. */
typedef struct token {
    enum { TOKEN_END, TOKEN_OPERAND, TOKEN_OPTION } kind;
    option option;
    const char *text;
} token;

/* Whether the word is "--name", "--name=value", "-f" or "-fvalue" for this option. */
static bool spells(const char *word, const option *candidate, const char **attached) {
    if (word[1] != '-') {
        *attached = word[2] ? word + 2 : NULL;
        return word[1] == candidate->flag;
    }
    const span name = span_until(word + 2, "=");
    *attached = name.start[name.length] ? name.start + name.length + 1 : NULL;
    return span_equals(name, candidate->name);
}

static bool says_on_or_off(const char *word) {
    return word && (strcmp(word, "on") == 0 || strcmp(word, "off") == 0 || strcmp(word, "1") == 0 ||
                    strcmp(word, "0") == 0);
}

/* Completes an option's token, whose text is so far what was attached to the word. */
static exit_code scan_value(scanner *line, const char *word, token *next) {
    const bool is_long = word[1] == '-';
    if (!next->option.value)
        return next->text ? FAIL(EXIT_USAGE, "%s: %s takes no value", word, next->option.name)
                          : EXIT_OK;
    if (!is_long && next->option.flag == 'w') {
        if (!next->text)
            return FAIL(EXIT_USAGE, "-w needs its label attached, as in -w-1 5");
        next->option.label = next->text;
        next->text = NULL;
    }
    if (!next->text && is_long && is_on_or_off(&next->option) && !says_on_or_off(*line->words))
        next->text = "on";
    if (!next->text && !*line->words)
        return FAIL(EXIT_USAGE, "%s: %s needs a value", word, next->option.name);
    if (!next->text)
        next->text = *line->words++;
    return EXIT_OK;
}

/* As in "-cost", which would otherwise be -c with the value "ost". */
static bool lacks_a_dash(const char *word) {
    for (int index = 0; index < option_count(); index++)
        if (span_equals(span_until(word + 1, "="), option_at(NULL, index).name))
            return true;
    return false;
}

static exit_code refuse_option(const scanner *line, const char *word) {
    complain("there is no option %s", word);
    suggest_option(line->command, span_until(word + strspn(word, "-"), "="));
    return EXIT_USAGE;
}

static exit_code scan_option(scanner *line, const char *word, token *next) {
    if (strcmp(word, "-h") == 0 && !*line->words) /* with a value, it is svm-train's shrinking */
        word = "--help";
    if (lacks_a_dash(word))
        return refuse_option(line, word);
    for (int index = 0; index < option_count(); index++) {
        *next = (token){TOKEN_OPTION, option_at(line->command, index), NULL};
        if (spells(word, &next->option, &next->text))
            return scan_value(line, word, next);
    }
    return refuse_option(line, word);
}

static exit_code scan(scanner *line, token *next) {
    if (!line->options_ended && *line->words && strcmp(*line->words, "--") == 0) {
        line->options_ended = true;
        line->words++;
    }
    *next = (token){.kind = TOKEN_END};
    if (!*line->words)
        return EXIT_OK;
    const char *word = *line->words++;
    if (!line->options_ended && word[0] == '-' && word[1] != '\0')
        return scan_option(line, word, next);
    *next = (token){.kind = TOKEN_OPERAND, .text = word};
    return EXIT_OK;
}

/* The first operand, if there is one, names the command. */
static exit_code find_command(scanner line, arguments *given) {
    token next;
    do
        TRY(scan(&line, &next));
    while (next.kind == TOKEN_OPTION);
    if (next.kind == TOKEN_END)
        return EXIT_OK;
    for (const command *const *known = COMMANDS; *known; known++)
        if (strcmp((*known)->name, next.text) == 0) {
            given->command = *known;
            return EXIT_OK;
        }
    complain("there is no command \"%s\"", next.text);
    suggest_command(next.text);
    return EXIT_USAGE;
}

static exit_code apply_option(const token *next, arguments *given) {
    const option *named = &next->option;
    if (!takes_option(given->command, named))
        return given->command
                   ? FAIL(EXIT_USAGE, "%s does not take --%s", given->command->name, named->name)
                   : FAIL(EXIT_USAGE, "--%s needs a command", named->name);
    const exit_code code = named->apply(named, next->text, given);
    if (code == EXIT_USAGE && named->value)
        suggest_choice(named, next->text);
    return code;
}

static exit_code check_operands(const command *chosen, int count) {
    if (!chosen)
        return FAIL(EXIT_USAGE, "no command given");
    if (count < chosen->least_operands || count > chosen->most_operands)
        return FAIL(EXIT_USAGE, "%s takes %s, but was given %d operand%s", chosen->name,
                    chosen->operands, count, count == 1 ? "" : "s");
    return EXIT_OK;
}

exit_code parse_arguments(char *const *words, arguments *given) {
    given->help = *words && strcmp(*words, "help") == 0;
    scanner line = {.words = words + given->help};
    TRY(find_command(line, given));
    line.command = given->command;
    int count = -1; /* the command's name is not one of its operands */
    token next;
    do {
        TRY(scan(&line, &next));
        if (next.kind == TOKEN_OPTION)
            TRY(apply_option(&next, given));
        if (next.kind == TOKEN_OPERAND && count >= 0 && count < MAX_OPERANDS)
            given->operands[count] = next.text;
        count += next.kind == TOKEN_OPERAND;
    } while (next.kind != TOKEN_END);
    return given->help || given->version ? EXIT_OK : check_operands(given->command, count);
}
