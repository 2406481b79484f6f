/* Checks on the paths that a command is given. */
#include "paths.h"
#include "cluster.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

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

typedef struct destination {
    char folder[PATH_MAX], name[PATH_MAX];
} destination;

/* A file is made or replaced in its folder; for a link, in the folder where the links end. */
static int find_destination(const char *path, destination *found) {
    char place[PATH_MAX], target[PATH_MAX];
    if (snprintf(place, sizeof place, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int links = 0; links < MOST_LINKS; links++) {
        char *slash = strrchr(place, '/');
        char *name = slash ? slash + 1 : place;
        const ssize_t length = readlink(place, target, sizeof target);
        if (length <= 0) {
            snprintf(found->name, sizeof found->name, "%s", name);
            *name = '\0';
            snprintf(found->folder, sizeof found->folder, "%s", slash ? place : ".");
            return 0;
        }
        char *start = target[0] == '/' ? place : name;
        if (length >= place + sizeof place - start)
            return ENAMETOOLONG;
        memcpy(start, target, (size_t)length);
        start[length] = '\0';
    }
    return ELOOP;
}

static int folder_error(const char *path) {
    destination found;
    const int error = find_destination(path, &found);
    return error ? error : access_error(found.folder, W_OK | X_OK);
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

/* Any input may be NULL. */
static exit_code check_inputs(const char *path, const char *const *inputs, int count) {
    for (int k = 0; k < count; k++)
        if (inputs[k] && overwrites(path, inputs[k]))
            return FAIL(EXIT_ERROR, "cannot write %s: it is the same file as an input (%s)", path,
                        input_name(inputs[k]));
    return EXIT_OK;
}

static exit_code check_path(const arguments *given, const char *path, int input_operands) {
    if (is_dash(path))
        return FAIL(EXIT_USAGE, "this output needs a file name, not \"-\"");
    if (!leads()) /* which may not even see the folder */
        return EXIT_OK;
    const char *const named[] = {given->weights, given->fold_file, given->ranges};
    TRY(check_inputs(path, given->operands, input_operands));
    TRY(check_inputs(path, named, sizeof named / sizeof *named));
    const int error = write_error(path);
    return error ? FAIL(EXIT_ERROR, "cannot write %s: %s", path, strerror(error)) : EXIT_OK;
}

exit_code check_output(const arguments *given, int operand) {
    return check_path(given, given->operands[operand], operand);
}

/* Whether writing to one would replace the other, even if neither exists yet. */
static bool same_destination(const char *path, const char *other) {
    destination a, b;
    struct stat existing, folder_a, folder_b;
    if (stat(path, &existing) == 0)
        return overwrites(path, other);
    return find_destination(path, &a) == 0 && find_destination(other, &b) == 0 &&
           strcmp(a.name, b.name) == 0 && stat(a.folder, &folder_a) == 0 &&
           stat(b.folder, &folder_b) == 0 && same_file(&folder_a, &folder_b);
}

exit_code check_further_output(const arguments *given, const char *path) {
    TRY(check_path(given, path, 1));
    TRY(check_inputs(path, &given->warm_start, 1));
    const char *const outputs[] = {given->operands[1], given->save_ranges, given->plot,
                                   given->checkpoint};
    for (size_t k = 0; k < sizeof outputs / sizeof *outputs; k++)
        if (outputs[k] && outputs[k] != path && same_destination(path, outputs[k]))
            return FAIL(EXIT_ERROR, "cannot write %s: it is the same file as another output (%s)",
                        path, outputs[k]);
    return EXIT_OK;
}

FILE *open_scratch_file(const char *output) {
    destination found;
    struct stat existing;
    if ((stat(output, &existing) == 0 && !S_ISREG(existing.st_mode)) ||
        find_destination(output, &found) != 0)
        return tmpfile();
    char name[PATH_MAX + sizeof "/.wolfe-XXXXXX"];
    snprintf(name, sizeof name, "%s/.wolfe-XXXXXX", found.folder);
    const int descriptor = mkstemp(name);
    if (descriptor < 0)
        return NULL;
    unlink(name);
    return fdopen(descriptor, "w+");
}
