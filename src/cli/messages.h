/* Exit codes, and messages on standard error. */
#ifndef WOLFE_CLI_MESSAGES_H
#define WOLFE_CLI_MESSAGES_H

typedef enum exit_code {
    EXIT_OK = 0,
    EXIT_ERROR = 1,
    EXIT_USAGE = 2,
    EXIT_NOT_CONVERGED = 3,
    EXIT_NOT_CERTIFIED = 4,
    EXIT_NOT_SEPARABLE = 5,
    EXIT_INTERRUPTED = 130
} exit_code;

/* Prints one line, after the program's name, as print_text does. Only the leader prints. */
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints the message and evaluates to the code. */
#define FAIL(code, ...) (complain(__VA_ARGS__), (code))

/* Returns from the enclosing function unless the call gives EXIT_OK. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const exit_code tried = (call);                                                            \
        if (tried != EXIT_OK)                                                                      \
            return tried;                                                                          \
    } while (0)

/* The same for a call to the library, whose message it prints. */
#define TRY_LIBRARY(call)                                                                          \
    TRY((call) == WOLFE_OK ? EXIT_OK : FAIL(EXIT_ERROR, "%s", wolfe_last_error()))

#endif
