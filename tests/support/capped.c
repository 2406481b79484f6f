/* Tests that each run in a child process, under a cap on memory and on processor time. */
#include "support/capped.h"

#include "support/assertions.h"
#include "support/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SKIPPED = 77 };

static rlim_t mapped_bytes(void) {
    char pages[32] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file || !fgets(pages, sizeof pages, file))
        abort();
    fclose(file);
    return strtoull(pages, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE);
}

static int run_in_child(const capped_test *test, void *folder) {
    const rlim_t bytes = mapped_bytes() + ((rlim_t)test->mib << 20);
    if (setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes}) != 0 ||
        setrlimit(RLIMIT_CPU, &(struct rlimit){CAPPED_SECONDS, CAPPED_SECONDS}) != 0)
        return EXIT_FAILURE;
    const struct CMUnitTest alone[] = {{test->name, test->run, NULL, NULL, folder}};
    return cmocka_run_group_tests(alone, NULL, NULL);
}

static int passes(const capped_test *test) {
    void *folder = NULL;
    if (temp_folder_create(&folder) != 0)
        return 0;
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0)
        exit(run_in_child(test, folder));
    int outcome = -1;
    if (child > 0 && waitpid(child, &outcome, 0) == child && WIFSIGNALED(outcome))
        print_error("%s crashed, or used up its %d s\n", test->name, CAPPED_SECONDS);
    return temp_folder_remove(&folder) == 0 && outcome == 0;
}

int run_capped_tests(const capped_test *tests, int64_t count, const char *only) {
    int ran = 0, passed = 0;
    for (int64_t k = 0; k < count && !WOLFE_SANITIZED; k++) {
        if (!only || strcmp(only, tests[k].name) == 0) {
            ran++;
            passed += passes(&tests[k]);
        }
    }
    return ran == 0 ? SKIPPED : passed < ran;
}
