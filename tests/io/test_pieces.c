/* Writing a file from a callback's pieces. */
#include "models.h"

#include <stdlib.h>
#include <string.h>

/* `user` is a cursor over words. "stop" stops the write, and "lost" has a size but no bytes. */
static int next_word(const void **bytes, int64_t *size, void *user) {
    const char *const **cursor = user;
    const char *word = *(*cursor)++;
    *bytes = strcmp(word, "lost") == 0 ? NULL : word;
    *size = (int64_t)strlen(word);
    return strcmp(word, "stop") == 0;
}

static wolfe_status write_words(const char *path, const char *first, const char *second) {
    const char *const words[] = {first, second, ""};
    const char *const *cursor = words;
    return wolfe_write_pieces(path, next_word, &cursor);
}

static void only_a_whole_file_replaces_the_earlier_one(void **state) {
    const file_path path = path_in(*state, "file");
    assert_ok(write_words(path.text, "one ", "two"));
    assert_error(write_words(path.text, "new", "stop"), WOLFE_ERROR_CALLBACK, "stopped");
    assert_error(write_words(path.text, "new", "lost"), WOLFE_ERROR_CALLBACK, "no bytes");
    assert_error(wolfe_write_pieces(path.text, NULL, NULL), WOLFE_ERROR_ARGUMENT, "NULL");
    assert_error(write_words(NULL, "new", "new"), WOLFE_ERROR_ARGUMENT, "NULL");
    char *text = read_bytes(path.text, NULL);
    assert_string_equal(text, "one two");
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(only_a_whole_file_replaces_the_earlier_one,
                                        temp_folder_create, temp_folder_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
