/* Checks on the paths that a command is given. */
#include "paths.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_dash(const char *path) {
    return strcmp(path, "-") == 0;
}

static bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

const char *input_name(const char *path) {
    return is_dash(path) ? "standard input" : path;
}

bool is_standard_output(const char *path) {
    struct stat named, standard;
    return is_dash(path) || (stat(path, &named) == 0 && fstat(STDOUT_FILENO, &standard) == 0 &&
                             same_file(&named, &standard));
}

static bool overwrites(const char *output, const char *input) {
    struct stat written, read;
    return stat(output, &written) == 0 && S_ISREG(written.st_mode) &&
           (is_dash(input) ? fstat(STDIN_FILENO, &read) : stat(input, &read)) == 0 &&
           same_file(&written, &read);
}

/* The functions below give the errno that writing would meet, or 0. */

static int access_error(const char *path, int mode) {
    return faccessat(AT_FDCWD, path, mode, AT_EACCESS) == 0 ? 0 : errno;
}

/* A file is made or replaced in its folder; for a link, in the folder where the links end. */
static int folder_error(const char *path) {
    char place[PATH_MAX], target[PATH_MAX];
    if (snprintf(place, sizeof place, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (;;) {
        char *slash = strrchr(place, '/');
        char *name = slash ? slash + 1 : place;
        const ssize_t length = readlink(place, target, sizeof target);
        if (length <= 0) {
            *name = '\0';
            return access_error(slash ? place : ".", W_OK | X_OK);
        }
        char *start = target[0] == '/' ? place : name;
        if (length >= place + sizeof place - start)
            return ENAMETOOLONG;
        memcpy(start, target, (size_t)length);
        start[length] = '\0';
    }
}

static int write_error(const char *path) {
    struct stat existing;
    if (stat(path, &existing) != 0)
        return errno == ENOENT && *path ? folder_error(path) : errno;
    if (S_ISDIR(existing.st_mode))
        return EISDIR;
    const int error = access_error(path, W_OK);
    return error || !S_ISREG(existing.st_mode) ? error : folder_error(path);
}

exit_code check_output(const arguments *given, int operand) {
    const char *path = given->operands[operand];
    if (is_dash(path))
        return FAIL(EXIT_USAGE, "this output needs a file name, not \"-\"");
    for (int input = 0; input < operand; input++)
        if (overwrites(path, given->operands[input]))
            return FAIL(EXIT_ERROR, "cannot write %s: it is the same file as an input (%s)", path,
                        input_name(given->operands[input]));
    const int error = write_error(path);
    return error ? FAIL(EXIT_ERROR, "cannot write %s: %s", path, strerror(error)) : EXIT_OK;
}
