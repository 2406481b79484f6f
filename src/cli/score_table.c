/* The report on a search. The table has a column for each gamma, and a row for each setting of the
 * other hyperparameters. */
#include "score_table.h"

#include "axis.h"
#include "settings.h"

#include <math.h>

enum { COLUMN_WIDTH = 10 };

static bool was_searched(const wolfe_search *search, wolfe_option key) {
    return wolfe_search_axis_count(search, key) > 0;
}

static choice_text metric_name(const wolfe_search *search) {
    return choice_name(WOLFE_OPTION_METRIC, wolfe_search_metric(search));
}

static bool heads_rows(const wolfe_search *search, wolfe_option key) {
    return key != WOLFE_OPTION_GAMMA && was_searched(search, key);
}

static void print_heading(const wolfe_search *search) {
    const int64_t gammas = wolfe_search_axis_count(search, WOLFE_OPTION_GAMMA);
    printf("cross-validated %s%s\n", metric_name(search).text, gammas ? ", with gamma across" : "");
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (heads_rows(search, AXES[axis]))
            printf("%*s", COLUMN_WIDTH, wolfe_option_name(AXES[axis]));
    for (int64_t k = 0; k < gammas; k++)
        printf(" %*.4g", COLUMN_WIDTH, wolfe_search_axis(search, WOLFE_OPTION_GAMMA)[k]);
    putchar('\n');
}

static bool is_doubtful(const wolfe_search *search, int64_t cell) {
    return !wolfe_search_converged(search, cell) && !isnan(wolfe_search_score(search, cell));
}

static void print_cell(const wolfe_search *search, int64_t cell) {
    char text[32] = "-";
    if (!isnan(wolfe_search_score(search, cell)))
        snprintf(text, sizeof text, "%s%s%#.4g", cell == wolfe_search_best(search) ? "*" : "",
                 is_doubtful(search, cell) ? "?" : "", wolfe_search_score(search, cell));
    printf(" %*s", COLUMN_WIDTH, text);
}

static void print_table(const wolfe_search *search) {
    const int64_t gammas = wolfe_search_axis_count(search, WOLFE_OPTION_GAMMA);
    const int64_t columns = gammas > 0 ? gammas : 1;
    bool doubtful = false, missing = false;
    print_heading(search);
    for (int64_t first = 0; first < wolfe_search_cell_count(search); first += columns) {
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            if (heads_rows(search, AXES[axis]))
                printf(" %*.4g", COLUMN_WIDTH - 1, wolfe_search_value(search, first, AXES[axis]));
        for (int64_t cell = first; cell < first + columns; cell++) {
            print_cell(search, cell);
            doubtful |= is_doubtful(search, cell);
            missing |= isnan(wolfe_search_score(search, cell)) != 0;
        }
        putchar('\n');
    }
    printf("* best%s%s\n", doubtful ? "   ? a fold did not converge" : "",
           missing ? "   - not finished, or cannot be trained" : "");
}

/* Suggests the best value, its neighbour, and up to two more at the same ratio. */
static void print_edge_advice(const wolfe_search *search, wolfe_option key) {
    const int edge = wolfe_search_edge(search, key);
    if (edge == 0)
        return;
    const double *values = wolfe_search_axis(search, key);
    const int64_t end = edge < 0 ? 0 : wolfe_search_axis_count(search, key) - 1;
    const double best = values[end], neighbour = values[end - edge], ratio = best / neighbour;
    const double most = key == WOLFE_OPTION_NU ? 1 : INFINITY;
    if (best == 0 || best == most || ratio == 0 || isinf(ratio))
        return;
    const char *name = wolfe_option_name(key);
    printf("The best %s is the grid's %s; to look further, try --%s %.4g,%.4g,%.4g", name,
           edge < 0 ? "least" : "greatest", name, neighbour, best, fmin(best * ratio, most));
    if (best * ratio < most)
        printf(",%.4g", fmin(best * ratio * ratio, most));
    putchar('\n');
}

void print_search(const wolfe_search *search) {
    const int64_t best = wolfe_search_best(search);
    print_table(search);
    printf("\nThe best %s, %g, is at", metric_name(search).text, wolfe_search_score(search, best));
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (was_searched(search, AXES[axis]))
            printf(" --%s %g", wolfe_option_name(AXES[axis]),
                   wolfe_search_value(search, best, AXES[axis]));
    putchar('\n');
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        print_edge_advice(search, AXES[axis]);
}

static void write_cell(json_writer *json, const char *key, const wolfe_search *search,
                       int64_t cell) {
    json_begin_object(json, key);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        if (was_searched(search, AXES[axis]))
            json_real(json, wolfe_option_name(AXES[axis]),
                      wolfe_search_value(search, cell, AXES[axis]));
    json_real(json, "score", wolfe_search_score(search, cell));
    json_boolean(json, "converged", wolfe_search_converged(search, cell));
    json_end_object(json);
}

void write_search(json_writer *json, const wolfe_search *search) {
    json_string(json, "metric", metric_name(search).text);
    write_cell(json, "best", search, wolfe_search_best(search));
    json_begin_object(json, "edges");
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int edge = wolfe_search_edge(search, AXES[axis]);
        if (edge != 0)
            json_string(json, wolfe_option_name(AXES[axis]), edge < 0 ? "least" : "greatest");
    }
    json_end_object(json);
    json_begin_array(json, "cells");
    for (int64_t cell = 0; cell < wolfe_search_cell_count(search); cell++)
        write_cell(json, NULL, search, cell);
    json_end_array(json);
}
