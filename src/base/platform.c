/* What the library asks of Linux, apart from POSIX threads and files. */
#include "base/platform.h"

#include "base/arithmetic.h"
#include "base/hash.h"
#include "base/number.h"

#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20, GROUP_LIST_BYTES = 4096, GROUP_PATH_BYTES = 1024 };

double wolfe_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void wolfe_nap(void) {
    nanosleep(&(struct timespec){.tv_nsec = 50000}, NULL);
}

bool wolfe_mappings_are_limited(void) {
    struct rlimit space = {RLIM_INFINITY, RLIM_INFINITY}, data = space;
    getrlimit(RLIMIT_AS, &space);
    getrlimit(RLIMIT_DATA, &data);
    return space.rlim_cur != RLIM_INFINITY || data.rlim_cur != RLIM_INFINITY;
}

/* A fault on a small page costs more than computing the kernel values that fill it. */
void wolfe_prefer_huge_pages(char *memory, int64_t bytes) {
    if (bytes < 2 * (int64_t)HUGE_PAGE)
        return;
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    madvise(memory + -(uintptr_t)memory % page, ((size_t)bytes / page - 1) * page, MADV_HUGEPAGE);
}

void wolfe_around_forks(void (*before)(void), void (*in_parent)(void), void (*in_child)(void)) {
    pthread_atfork(before, in_parent, in_child);
}

/* ---- Cores ----------------------------------------------------------------------------------- */

int wolfe_current_core(void) {
    return sched_getcpu();
}

/* The call fails only on a machine with more cores than the set holds. */
int wolfe_allowed_cores(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : CPU_SETSIZE;
}

uint32_t wolfe_host_hash(void) {
    char name[HOST_NAME_MAX + 1] = "";
    gethostname(name, sizeof name - 1);
    return (uint32_t)hash_text(0, name);
}

uint32_t wolfe_affinity_hash(void) {
    cpu_set_t allowed = {0};
    sched_getaffinity(0, sizeof allowed, &allowed);
    return (uint32_t)hash_bytes(0, &allowed, sizeof allowed);
}

void wolfe_leave_core(int core, int least_cores) {
    cpu_set_t allowed, others;
    if (core < 0 || sched_getcpu() != core || sched_getaffinity(0, sizeof allowed, &allowed) != 0 ||
        CPU_COUNT(&allowed) < least_cores)
        return;
    others = allowed;
    CPU_CLR(core, &others);
    if (sched_setaffinity(0, sizeof others, &others) == 0)
        sched_setaffinity(0, sizeof allowed, &allowed);
}

/* ---- Control groups -------------------------------------------------------------------------- */

static process_limits limits;

/* As much of a file as fits; nothing if it cannot be read. */
static void read_text(const char *path, char *text, size_t capacity) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    const ssize_t length = descriptor < 0 ? 0 : read(descriptor, text, capacity - 1);
    text[larger(length, 0)] = '\0';
    if (descriptor >= 0)
        close(descriptor);
}

/* A word of one of a group's files, counted from 0. Anything but a positive number, such as "max",
 * -1 or a missing file, means no limit. */
static double read_limit(const char *mount, const char *group, const char *name, int word) {
    char text[GROUP_PATH_BYTES];
    if (snprintf(text, sizeof text, "/sys/fs/cgroup%s%s/%s", mount, group, name) >=
        (int)sizeof text)
        return INFINITY;
    read_text(text, text, sizeof text);
    const char *start = word == 0 ? text : strchr(text, ' '), *end = NULL;
    const double value = start ? wolfe_parse_real(start + word, &end) : 0;
    return value > 0 ? value : INFINITY;
}

static void limit_cores(double quota, double period) {
    if (isfinite(period))
        limits.cores = minimum(quota / period, limits.cores);
}

static void limit_bytes(double bytes) {
    limits.bytes = minimum(bytes, limits.bytes);
}

static bool lists(const char *controllers, const char *name) {
    for (size_t length = 0; *controllers; controllers += length + (controllers[length] == ',')) {
        length = strcspn(controllers, ",");
        if (length == strlen(name) && strncmp(controllers, name, length) == 0)
            return true;
    }
    return false;
}

/* Version 2 has one tree, which names no controllers; version 1 has a tree for each. */
static void read_group(const char *controllers, const char *group) {
    if (*controllers == '\0') {
        limit_cores(read_limit("", group, "cpu.max", 0), read_limit("", group, "cpu.max", 1));
        limit_bytes(read_limit("", group, "memory.max", 0));
        limit_bytes(read_limit("", group, "memory.high", 0));
    }
    if (lists(controllers, "cpu"))
        limit_cores(read_limit("/cpu", group, "cpu.cfs_quota_us", 0),
                    read_limit("/cpu", group, "cpu.cfs_period_us", 0));
    if (lists(controllers, "memory"))
        limit_bytes(read_limit("/memory", group, "memory.limit_in_bytes", 0));
}

/* Each line is number:controllers:group. The groups above it bind too, and a container may have its
 * own group mounted as the root. */
static void read_limits(void) {
    limits =
        (process_limits){INFINITY, (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE)};
    static char list[GROUP_LIST_BYTES];
    read_text("/proc/self/cgroup", list, sizeof list);
    for (char *rest = list, *group = NULL; (group = strsep(&rest, "\n"));) {
        strsep(&group, ":");
        const char *controllers = strsep(&group, ":");
        for (char *end = group ? strchr(group, '\0') : NULL; end; end = strrchr(group, '/')) {
            *end = '\0';
            read_group(controllers, group);
        }
    }
}

process_limits wolfe_process_limits(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_limits);
    return limits;
}
