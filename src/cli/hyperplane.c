/* wolfe inspect --hyperplane: whether a plane separates the data, its margin and its objective. */
#include "hyperplane.h"

#include "judging.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct plane {
    double *weights, bias;
    int64_t count;
} plane;

/* Reads a finite number and any blanks after it. NULL if there is none. */
static const char *take_number(const char *text, double *value) {
    char *end = NULL;
    *value = strtod(text, &end);
    return end == text || !isfinite(*value) ? NULL : end + strspn(end, " \t");
}

static exit_code parse_plane(const char *text, plane *parsed) {
    parsed->weights = calloc(strlen(text) + 1, sizeof *parsed->weights);
    if (!parsed->weights)
        return FAIL(EXIT_ERROR, "out of memory");
    const char *next = take_number(text, &parsed->weights[parsed->count++]);
    while (next && *next == ',')
        next = take_number(next + 1, &parsed->weights[parsed->count++]);
    next = next && *next == ';' ? take_number(next + 1, &parsed->bias) : NULL;
    if (!next || *next)
        return FAIL(EXIT_USAGE, "hyperplane must be finite numbers as \"w1,w2,...;b\", not \"%s\"",
                    text);
    return EXIT_OK;
}

static exit_code judge(const arguments *given, plane *parsed, wolfe_problem **problem) {
    const char *path = given->operands[0];
    if (given->operands[1])
        return FAIL(EXIT_USAGE, "with --hyperplane, inspect takes DATA alone");
    TRY(parse_plane(given->hyperplane, parsed));
    TRY(load_problem(given, path, NULL, NULL, problem));
    int separates = 0;
    double margin = 0, objective = 0;
    TRY_ON_DATA(path,
                wolfe_hyperplane_measure(*problem, given->options, parsed->weights, parsed->count,
                                         parsed->bias, &separates, &margin, &objective));
    if (given->json) {
        json_writer json = {.stream = stdout};
        json_begin_object(&json, NULL);
        json_target(&json, *problem);
        json_boolean(&json, "separates", separates);
        json_real(&json, "margin", margin);
        json_real(&json, "objective", objective);
        json_end_object(&json);
    } else if (!given->quiet) {
        print_target(stdout, (int)strlen("target "), *problem);
        puts(separates ? "the plane separates the classes"
                       : "the plane does not separate the classes");
        print_figure("margin", margin);
        print_figure("objective", objective);
    }
    return EXIT_OK;
}

exit_code inspect_hyperplane(const arguments *given) {
    plane parsed = {0};
    wolfe_problem *problem = NULL;
    const exit_code code = judge(given, &parsed, &problem);
    wolfe_problem_free(problem);
    free(parsed.weights);
    return code;
}
