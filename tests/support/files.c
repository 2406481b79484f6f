/* The files that tests read and write. */
#include "support/files.h"

#include "support/assertions.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

file_path path_in(const char *folder, const char *name) {
    file_path path;
    const int length = snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    assert_in_range(length, 1, sizeof path.text - 1);
    return path;
}

int temp_folder_create(void **state) {
    const char *parent = getenv("TMPDIR");
    file_path folder = path_in(parent ? parent : P_tmpdir, "wolfe-test-XXXXXX");
    *state = mkdtemp(folder.text) ? strdup(folder.text) : NULL;
    return *state ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int temp_folder_remove(void **state) {
    const int result = nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return result;
}

void write_bytes(const char *path, const void *bytes, int64_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, (size_t)size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, (int64_t)strlen(text));
}

char *read_bytes(const char *path, int64_t *size) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    char *bytes = ALLOCATE(char, status.st_size + 1);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(fread(bytes, 1, (size_t)status.st_size, file), status.st_size);
    assert_int_equal(fclose(file), 0);
    if (size)
        *size = status.st_size;
    return bytes;
}

file_path shared_file(const char *name) {
    const char *folder = getenv("WOLFE_SHARED_DIR");
    if (!folder || !*folder)
        skip();
    return path_in(folder, name);
}
