/* Making sure that a run tests the instruction set that it claims to. */
#include "library/instruction_set.h"

#include <wolfe/svm.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_SKIPPED = 77 };

static int width_of(const char *name) {
    return strcmp(name, "avx512") == 0 ? 2 : strcmp(name, "avx2") == 0;
}

void require_instruction_set(void) {
    const char *wanted = getenv("WOLFE_ISA"), *used = wolfe_instruction_set();
    if (!wanted || strcmp(wanted, used) == 0)
        return;
    printf("WOLFE_ISA is %s, but the library runs %s\n", wanted, used);
    exit(width_of(used) < width_of(wanted) ? EXIT_SKIPPED : EXIT_FAILURE);
}
