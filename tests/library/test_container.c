/* The default thread count and cache follow the process's limits. The linker sends the library's
 * calls to open through this file, which leads them to mock control groups in a temporary folder.
 * The limits are read once, so each case has a process of its own. */
#include "base/parallel.h"
#include "base/platform.h"
#include "support/support.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define TREE "sys/fs/cgroup/"
#define GROUPS "proc/self/cgroup"

static const double MIB = 1 << 20, NONE = INFINITY;

typedef struct {
    double cores, bytes;
    struct {
        const char *path, *text;
    } files[6];
} container;

static const char *mock_root;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
int __real_open(const char *path, int flags, ...);

int __wrap_open(const char *path, int flags, ...) {
    return __real_open(path_in(mock_root, path + 1).text, flags);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void write_with_folders(file_path path, const char *text) {
    for (char *slash = path.text + strlen(mock_root); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, S_IRWXU);
        *slash = '/';
    }
    write_text(path.text, text);
}

static void assert_in_child(bool (*holds)(const container *), const container *expected) {
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        _exit(holds(expected) ? EXIT_SUCCESS : EXIT_FAILURE);
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static int offered_threads(void) {
#ifdef _OPENMP
    const char *asked = getenv("OMP_NUM_THREADS");
    return (int)fmin(wolfe_allowed_cores(), asked ? strtod(asked, NULL) : NONE);
#else
    return 1;
#endif
}

static bool defaults_follow(const container *expected) {
    const double physical = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    const double bytes = fmin(expected->bytes, physical);
    wolfe_options *chosen = options_from("cache-mb=1024");
    return wolfe_process_limits().cores == expected->cores &&
           wolfe_process_limits().bytes == bytes &&
           wolfe_thread_count(0) == fmin(ceil(expected->cores), offered_threads()) &&
           option_real(NULL, WOLFE_OPTION_CACHE_MB) == fmin(bytes / 4 / MIB, 1024) &&
           wolfe_thread_count(5) == 5 && option_real(chosen, WOLFE_OPTION_CACHE_MB) == 1024;
}

static void assert_limits(void **folder, container mock) {
    static int cases;
    const file_path root = path_in(*folder, settings_of("%d", cases++).text);
    mock_root = root.text;
    for (int64_t k = 0; k < LENGTH(mock.files) && mock.files[k].path; k++)
        write_with_folders(path_in(mock_root, mock.files[k].path), mock.files[k].text);
    assert_in_child(defaults_follow, &mock);
    mock_root = NULL;
}

static void version_2(void **folder) {
    assert_limits(folder, (container){0.5,
                                      256 * MIB,
                                      {{GROUPS, "0::/\n"},
                                       {TREE "cpu.max", "50000 100000\n"},
                                       {TREE "memory.max", "268435456\n"}}});
    assert_limits(folder, (container){NONE,
                                      NONE,
                                      {{GROUPS, "0::/\n"},
                                       {TREE "cpu.max", "max 100000\n"},
                                       {TREE "memory.max", "max\n"}}});
}

static void version_1(void **folder) {
    assert_limits(
        folder,
        (container){
            1,
            512 * MIB,
            {{GROUPS, "5:cpuset:/other\n4:memory:/docker/a\n3:cpu,cpuacct:/docker/a\n0::/\n"},
             {TREE "cpu/cpu.cfs_quota_us", "20000\n"},
             {TREE "cpu/cpu.cfs_period_us", "20000\n"},
             {TREE "cpu/other/cpu.cfs_quota_us", "1\n"},
             {TREE "cpu/other/cpu.cfs_period_us", "20000\n"},
             {TREE "memory/memory.limit_in_bytes", "536870912\n"}}});
    assert_limits(folder,
                  (container){NONE,
                              NONE,
                              {{GROUPS, "4:memory:/\n3:cpu:/\n"},
                               {TREE "cpu/cpu.cfs_quota_us", "-1\n"},
                               {TREE "cpu/cpu.cfs_period_us", "100000\n"},
                               {TREE "memory/memory.limit_in_bytes", "9223372036854771712\n"}}});
}

static void the_tightest_group_above_binds(void **folder) {
    assert_limits(folder, (container){1.5,
                                      64 * MIB,
                                      {{GROUPS, "0::/pod/job\n"},
                                       {TREE "pod/cpu.max", "150000 100000\n"},
                                       {TREE "pod/job/cpu.max", "400000 100000\n"},
                                       {TREE "pod/memory.max", "268435456\n"},
                                       {TREE "pod/job/memory.high", "67108864\n"},
                                       {TREE "neighbour/memory.max", "4096\n"}}});
}

static void missing_or_malformed_files_set_no_limit(void **folder) {
    assert_limits(folder, (container){.cores = NONE, .bytes = NONE});
    assert_limits(folder, (container){NONE,
                                      NONE,
                                      {{GROUPS, "\nno colon\n1:cpu\n0::"},
                                       {TREE "cpu.max", "5"},
                                       {TREE "memory.max", ""},
                                       {TREE "memory.high", "nan"}}});
}

static bool one_core_gives_one_thread(const container *expected) {
    const bool right = defaults_follow(expected);
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    return right && sched_setaffinity(0, sizeof one, &one) == 0 && wolfe_thread_count(0) == 1;
}

static void affinity_counts_even_if_it_is_set_late(void **folder) {
    mock_root = *folder;
    assert_in_child(one_core_gives_one_thread, &(container){.cores = NONE, .bytes = NONE});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_2),
        cmocka_unit_test(version_1),
        cmocka_unit_test(the_tightest_group_above_binds),
        cmocka_unit_test(missing_or_malformed_files_set_no_limit),
        cmocka_unit_test(affinity_counts_even_if_it_is_set_late),
    };
    return cmocka_run_group_tests(tests, temp_folder_create, temp_folder_remove);
}
