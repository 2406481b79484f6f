/* The report on a search. */
#ifndef WOLFE_CLI_SCORE_TABLE_H
#define WOLFE_CLI_SCORE_TABLE_H

#include "json.h"

#include <wolfe/svm.h>

/* Both need a search that has a best cell. */

/* The table of scores, the best cell, and how to widen the grid if that lies on an edge. */
void print_search(const wolfe_search *search);

/* The same, as members of the open object. */
void write_search(json_writer *json, const wolfe_search *search);

#endif
