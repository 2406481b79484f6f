/* Writing a file so that a failure or a crash leaves the earlier one intact. */
#include "io/atomic_file.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/status.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { BUFFER_BYTES = 256 << 10, MAX_LINKS = 40, MAX_NAME_ATTEMPTS = 100 };
enum { PERMISSIONS = 0777, ANYONE_WRITES = 0222, PRIVATE_MODE = 0600, NEW_FILE_MODE = 0666 };

typedef struct file_job {
    const char *path;
    content_writer writer;
    const void *subject;
    char target[PATH_MAX]; /* the path, once its symbolic links are followed */
    char temporary[PATH_MAX];
    char buffer[BUFFER_BYTES];
} file_job;

static wolfe_status fail_to(const char *action, const file_job *job, int error) {
    return FAIL(WOLFE_ERROR_IO, "%s: cannot %s: %s", job->path, action, strerror(error));
}

/* ---- Writing without signals ----------------------------------------------------------------- */

/* A write to a closed pipe, or past the limit on file size, raises a signal that ends the process.
 * Both go to the thread that wrote, so blocking them here leaves the rest of the host as it is. */
typedef struct signal_guard {
    sigset_t host_mask, already_pending;
} signal_guard;

static void block_write_signals(signal_guard *guard) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &signals, &guard->host_mask);
    sigpending(&guard->already_pending);
}

/* Discards the signal that came with `error`, if one did. */
static void restore_write_signals(const signal_guard *guard, int error) {
    const int raised = error == EPIPE ? SIGPIPE : SIGXFSZ;
    if ((error == EPIPE || error == EFBIG) && !sigismember(&guard->already_pending, raised)) {
        sigset_t signals;
        sigemptyset(&signals);
        sigaddset(&signals, raised);
        sigtimedwait(&signals, NULL, &(struct timespec){0});
    }
    pthread_sigmask(SIG_SETMASK, &guard->host_mask, NULL);
}

static wolfe_status write_content(file_job *job, int descriptor) {
    output sink = {.descriptor = descriptor, .buffer = job->buffer, .capacity = BUFFER_BYTES};
    signal_guard guard;
    block_write_signals(&guard);
    const wolfe_status status = job->writer(job->subject, &sink);
    if (status == WOLFE_OK)
        wolfe_output_flush(&sink);
    restore_write_signals(&guard, sink.error);
    return sink.error ? fail_to("write", job, sink.error) : status;
}

/* Some file systems report a failed write only here. */
static wolfe_status close_after(wolfe_status status, const file_job *job, int descriptor) {
    return close(descriptor) != 0 && status == WOLFE_OK ? fail_to("write", job, errno) : status;
}

static wolfe_status write_through(file_job *job, int flags) {
    const int descriptor = open(job->path, O_WRONLY | O_CLOEXEC | O_NOCTTY | flags);
    if (descriptor < 0)
        return fail_to("open for writing", job, errno);
    return close_after(write_content(job, descriptor), job, descriptor);
}

/* ---- Finding the file to replace ------------------------------------------------------------- */

/* Stores the path that `name` has when seen from the folder of `sibling`. False if too long. */
static bool path_beside(const char *sibling, const char *name, char result[PATH_MAX]) {
    const char *slash = strrchr(sibling, '/');
    const size_t folder = slash && *name != '/' ? (size_t)(slash - sibling) + 1 : 0;
    const size_t length = strlen(name) + 1;
    if (folder + length > PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memmove(result, sibling, folder);
    memcpy(result + folder, name, length);
    return true;
}

/* /dev/stdout and /dev/fd/N lead to links in /proc, which stand for open descriptors. Their holders
 * would never see a file renamed into place. */
static bool names_a_descriptor(const struct stat *link) {
    struct stat process;
    return lstat("/proc/self", &process) == 0 && process.st_dev == link->st_dev;
}

/* Sets job->target, which need not exist. */
static wolfe_status follow_links(file_job *job, bool *is_descriptor) {
    char link[PATH_MAX];
    const char *name = job->path;
    job->target[0] = '\0';
    for (int depth = 0; depth <= MAX_LINKS; depth++) {
        struct stat about;
        if (!path_beside(job->target, name, job->target))
            return fail_to("write", job, errno);
        if (lstat(job->target, &about) != 0 || !S_ISLNK(about.st_mode))
            return WOLFE_OK;
        *is_descriptor = names_a_descriptor(&about);
        if (*is_descriptor)
            return WOLFE_OK;
        const ssize_t length = readlink(job->target, link, sizeof link - 1);
        if (length < 0)
            return fail_to("follow the link", job, errno);
        link[length] = '\0';
        name = link;
    }
    return fail_to("follow the link", job, ELOOP);
}

/* ---- Replacing it ---------------------------------------------------------------------------- */

/* Unlike mkstemp, this takes a mode, to which the system applies the umask. */
static int create_temporary(file_job *job, mode_t mode) {
    for (int attempt = 0; attempt < MAX_NAME_ATTEMPTS; attempt++) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        char name[64];
        wolfe_format_text(name, sizeof name, ".wolfe-%ld-%ld.tmp", (long)getpid(),
                          now.tv_nsec + attempt);
        if (!path_beside(job->target, name, job->temporary))
            break;
        const int descriptor = open(job->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
    return -1;
}

/* Only root may give a file away, and only a member may give it to a group. Another group gets no
 * more than everyone had. A file system without modes refuses fchmod, which does no harm. */
static void inherit_access(int descriptor, const struct stat *old) {
    mode_t mode = old->st_mode & PERMISSIONS;
    if (fchown(descriptor, old->st_uid, old->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, old->st_gid) != 0)
        mode &= ~(mode_t)S_IRWXG | (mode & S_IRWXO) << 3;
    fchmod(descriptor, mode);
}

/* `old` is NULL if there is no file yet. */
static wolfe_status replace(file_job *job, const struct stat *old) {
    /* A rename needs no permission on the file, so ask for it. */
    if (old && !(old->st_mode & ANYONE_WRITES))
        return FAIL(WOLFE_ERROR_IO, "%s: cannot write: the file is read-only", job->path);
    if (old && faccessat(AT_FDCWD, job->target, W_OK, AT_EACCESS) != 0)
        return fail_to("write", job, errno);

    const int descriptor = create_temporary(job, old ? PRIVATE_MODE : NEW_FILE_MODE);
    if (descriptor < 0)
        return fail_to("create a file in its folder", job, errno);
    if (old)
        inherit_access(descriptor, old);
    wolfe_status status = write_content(job, descriptor);
    if (status == WOLFE_OK && fsync(descriptor) != 0)
        status = fail_to("write", job, errno);
    status = close_after(status, job, descriptor);
    if (status == WOLFE_OK && rename(job->temporary, job->target) != 0)
        status = fail_to("put the new file in place", job, errno);
    if (status != WOLFE_OK)
        unlink(job->temporary);
    return status;
}

static wolfe_status run_job(file_job *job) {
    struct stat old;
    const bool exists = stat(job->path, &old) == 0;
    if (!exists && errno != ENOENT)
        return fail_to("write", job, errno);
    if (exists && !S_ISREG(old.st_mode))
        return write_through(job, 0);
    bool is_descriptor = false;
    TRY(follow_links(job, &is_descriptor));
    return is_descriptor ? write_through(job, O_APPEND) : replace(job, exists ? &old : NULL);
}

wolfe_status wolfe_write_atomically(const char *path, content_writer writer, const void *subject) {
    arena memory = {0};
    file_job *job = NEW(&memory, file_job, 1);
    if (!job)
        return WOLFE_ERROR_MEMORY;
    job->path = path;
    job->writer = writer;
    job->subject = subject;
    const wolfe_status status = run_job(job);
    wolfe_arena_release(&memory);
    return status;
}

typedef struct byte_span {
    const void *bytes;
    int64_t size;
} byte_span;

static wolfe_status write_span(const void *subject, output *sink) {
    const byte_span *span = subject;
    wolfe_output_write(sink, span->bytes, span->size);
    return WOLFE_OK;
}

wolfe_status wolfe_write_bytes_atomically(const char *path, const void *bytes, int64_t size) {
    return wolfe_write_atomically(path, write_span, &(byte_span){bytes, size});
}
