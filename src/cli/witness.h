/* Printing the proof that data is not separable. */
#ifndef WOLFE_CLI_WITNESS_H
#define WOLFE_CLI_WITNESS_H

#include "command.h"

/* As JSON, as a table or not at all, as the arguments ask. */
void print_witness(const wolfe_witness *witness, const wolfe_schema *schema,
                   const arguments *given);

#endif
