/* wolfe and wolfe-mpi: finds the command, runs it, and makes sure that its output arrived. */
#include "arguments.h"
#include "cluster.h"
#include "help.h"
#include "interrupt.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static exit_code run(char *const *words, arguments *given) {
    TRY_LIBRARY(wolfe_options_create(&given->options));
    TRY_LIBRARY(wolfe_view_create(&given->view));
    TRY(parse_arguments(words, given));
    if ((given->help || given->version) && !leads())
        return EXIT_OK;
    if (given->help && given->command)
        print_command_help(given->command);
    else if (given->help)
        print_overview();
    else if (given->version)
        print_version();
    else
        return given->command->run(given);
    return EXIT_OK;
}

static void suggest_help(const command *chosen) {
    if (chosen)
        fprintf(stderr, "Try `%s %s --help`.\n", PROGRAM_NAME, chosen->name);
    else
        fprintf(stderr, "Try `%s --help`.\n", PROGRAM_NAME);
}

int main(int argc, char **argv) {
    join_cluster();
    arguments given = {.format = WOLFE_FORMAT_NATIVE,
                       .threshold = DEFAULT_THRESHOLD,
                       .checkpoint_seconds = DEFAULT_CHECKPOINT_SECONDS};
    exit_code code = run(argv + (argc > 0), &given);
    wolfe_view_free(given.view);
    wolfe_options_free(given.options);
    if (code == EXIT_USAGE && leads())
        suggest_help(given.command);
    /* A full pipe would hold up the flush. */
    if (!interrupted() && (fflush(stdout) != 0 || ferror(stdout)))
        code = FAIL(EXIT_ERROR, "cannot write to standard output: %s", strerror(errno));
    code = leave_cluster(code);
    deliver_interrupt();
    return (int)code;
}
