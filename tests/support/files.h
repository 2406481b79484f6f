/* Temporary folders, whole files, and the optional folder of shared data. */
#ifndef WOLFE_TESTS_FILES_H
#define WOLFE_TESTS_FILES_H

#include <stdint.h>

/* Returned by value: `path_in(folder, "model").text` lasts to the end of its statement. */
typedef struct {
    char text[4096];
} file_path;

file_path path_in(const char *folder, const char *name);

/* A CMocka setup and teardown. The state is the name of a new, empty folder. */
int temp_folder_create(void **state);
int temp_folder_remove(void **state);

#define TEST_IN_FOLDER(test)                                                                       \
    cmocka_unit_test_setup_teardown(test, temp_folder_create, temp_folder_remove)

void write_bytes(const char *path, const void *bytes, int64_t size);
void write_text(const char *path, const char *text);

/* The contents and a final zero byte, for free(). `size` may be NULL. */
char *read_bytes(const char *path, int64_t *size);

/* A file under WOLFE_SHARED_DIR, such as "data/heart_scale.gz". Skips the test if that is unset. */
file_path shared_file(const char *name);

#endif
