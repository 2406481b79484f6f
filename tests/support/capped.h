/* Tests that each run in a child process, under a cap on memory and on processor time. */
#ifndef WOLFE_TESTS_CAPPED_H
#define WOLFE_TESTS_CAPPED_H

#include <stdint.h>

/* Many times what any test needs, and far less than a quadratic or unbounded one would take. */
enum { CAPPED_SECONDS = 20 };

typedef struct {
    const char *name;
    void (*run)(void **folder); /* a CMocka test, whose state is a temporary folder */
    int64_t mib;                /* the address space that it may add */
} capped_test;

#define CAPPED(test, mib) ((capped_test){#test, test, mib})

/* Gives the exit code. `only` names one test, or is NULL for all. Sanitizers reserve too much
 * memory for a cap, so under them the tests are skipped. */
int run_capped_tests(const capped_test *tests, int64_t count, const char *only);

#endif
