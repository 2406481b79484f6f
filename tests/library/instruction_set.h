/* For programs that CTest runs once for each value of WOLFE_ISA. */
#ifndef WOLFE_TESTS_INSTRUCTION_SET_H
#define WOLFE_TESTS_INSTRUCTION_SET_H

/* Exits as skipped if the processor lacks the set that WOLFE_ISA names, and as failed if the
 * library runs a wider one than it names. */
void require_instruction_set(void);

#endif
