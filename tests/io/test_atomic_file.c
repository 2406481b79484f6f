/* Writing files: replacing them whole or not at all, and writing through what is not a file. */
#include "models.h"

#include "io/atomic_file.h"

#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* More than a pipe or the writer's buffer holds. */
static char large[4 << 20];

static void assert_holds(const char *path, const char *expected) {
    char *text = read_bytes(path, NULL);
    assert_string_equal(text, expected);
    free(text);
}

static mode_t mode_of(const char *path) {
    struct stat about;
    assert_int_equal(lstat(path, &about), 0);
    return about.st_mode;
}

static int count_files(const char *folder) {
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, NULL);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return count - 2;
}

static void new_files_follow_the_umask_and_old_ones_keep_their_mode(void **state) {
    const file_path path = path_in(*state, "file");
    const mode_t host_mask = umask(027);
    assert_ok(wolfe_write_file(path.text, "the first", 9));
    assert_int_equal(mode_of(path.text), S_IFREG | 0640);
    assert_int_equal(chmod(path.text, 0606), 0);
    assert_ok(wolfe_write_file(path.text, "second", 6));
    assert_int_equal(mode_of(path.text), S_IFREG | 0606);
    assert_int_equal(umask(host_mask), 027);
    assert_holds(path.text, "second");
    assert_ok(wolfe_write_file(path.text, NULL, 0));
    assert_holds(path.text, "");
    assert_int_equal(count_files(*state), 1);
}

static void refusals_change_nothing(void **state) {
    const file_path path = path_in(*state, "file"), loop = path_in(*state, "loop");
    write_text(path.text, "old");
    assert_int_equal(chmod(path.text, 0444), 0);
    assert_int_equal(symlink("loop", loop.text), 0);
    assert_error(wolfe_write_file(path.text, "new", 3), WOLFE_ERROR_IO, "read-only");
    assert_error(wolfe_write_file(loop.text, "new", 3), WOLFE_ERROR_IO, "symbolic links");
    assert_error(wolfe_write_file(*state, "new", 3), WOLFE_ERROR_IO, "Is a directory");
    assert_error(wolfe_write_file(path_in(*state, "absent/file").text, "new", 3), WOLFE_ERROR_IO,
                 "absent/file: cannot create");
    assert_status(wolfe_write_file("", "new", 3), WOLFE_ERROR_ARGUMENT);
    assert_status(wolfe_write_file(path.text, NULL, 3), WOLFE_ERROR_ARGUMENT);
    assert_holds(path.text, "old");
    assert_int_equal(count_files(*state), 2);
}

/* The limit on file size stands in for the disk. Its signal keeps its fatal default. */
static wolfe_status write_to_a_full_disk(const char *path) {
    struct rlimit host;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &host), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, host.rlim_max}), 0);
    const wolfe_status status = wolfe_write_file(path, large, sizeof large);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &host), 0);
    return status;
}

static void a_full_disk_leaves_the_old_file(void **state) {
    const file_path path = path_in(*state, "file");
    assert_error(write_to_a_full_disk(path.text), WOLFE_ERROR_IO, "file: cannot write");
    assert_int_equal(count_files(*state), 0);
    write_text(path.text, "old");
    assert_status(write_to_a_full_disk(path.text), WOLFE_ERROR_IO);
    assert_holds(path.text, "old");
    assert_int_equal(count_files(*state), 1);
}

static wolfe_status die_midway(const void *subject, output *sink) {
    wolfe_output_write(sink, subject, sizeof large);
    raise(SIGKILL);
    return WOLFE_OK;
}

static void a_kill_leaves_the_old_file(void **state) {
    const file_path path = path_in(*state, "file");
    write_text(path.text, "old");
    const pid_t child = fork();
    if (child == 0)
        _exit(wolfe_write_atomically(path.text, die_midway, large));
    int outcome = 0;
    assert_int_equal(waitpid(child, &outcome, 0), child);
    assert_true(WIFSIGNALED(outcome));
    assert_holds(path.text, "old");
}

static void links_stay_and_their_target_is_replaced(void **state) {
    const file_path outer = path_in(*state, "outer"), inner = path_in(*state, "folder/inner");
    const file_path target = path_in(*state, "folder/target");
    assert_int_equal(mkdir(path_in(*state, "folder").text, 0700), 0);
    assert_int_equal(symlink(inner.text, outer.text), 0);
    assert_int_equal(symlink("target", inner.text), 0);
    assert_ok(wolfe_write_file(outer.text, "made", 4));
    assert_status(write_to_a_full_disk(outer.text), WOLFE_ERROR_IO);
    assert_holds(target.text, "made");
    assert_ok(wolfe_write_file(outer.text, "new", 3));
    assert_holds(target.text, "new");
    assert_true(S_ISLNK(mode_of(outer.text)) && S_ISLNK(mode_of(inner.text)));
}

static void an_open_descriptor_is_added_to(void **state) {
    const file_path path = path_in(*state, "log");
    write_text(path.text, "old ");
    const int descriptor = open(path.text, O_WRONLY | O_APPEND);
    char name[32];
    snprintf(name, sizeof name, "/dev/fd/%d", descriptor);
    assert_ok(wolfe_write_file(name, "new ", 4));
    assert_int_equal(write(descriptor, "last", 4), 4);
    close(descriptor);
    assert_holds(path.text, "old new last");
}

static void a_fifo_is_written_through(void **state) {
    const file_path path = path_in(*state, "fifo");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    const int reader = open(path.text, O_RDONLY | O_NONBLOCK);
    assert_ok(wolfe_write_file(path.text, "through", 7));
    char text[16] = {0};
    assert_int_equal(read(reader, text, sizeof text), 7);
    assert_string_equal(text, "through");
    assert_true(S_ISFIFO(mode_of(path.text)));
    close(reader);
}

static void *hang_up(void *path) {
    close(open(path, O_RDONLY));
    return NULL;
}

static void a_closed_pipe_is_an_error_and_no_signal(void **state) {
    file_path path = path_in(*state, "fifo");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    signal(SIGPIPE, SIG_DFL);
    pthread_t reader;
    assert_int_equal(pthread_create(&reader, NULL, hang_up, path.text), 0);
    assert_error(wolfe_write_file(path.text, large, sizeof large), WOLFE_ERROR_IO, "Broken pipe");
    assert_int_equal(pthread_join(reader, NULL), 0);
    sigset_t blocked;
    assert_int_equal(pthread_sigmask(SIG_BLOCK, NULL, &blocked), 0);
    assert_false(sigismember(&blocked, SIGPIPE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(new_files_follow_the_umask_and_old_ones_keep_their_mode),
        TEST_IN_FOLDER(refusals_change_nothing),
        TEST_IN_FOLDER(a_full_disk_leaves_the_old_file),
        TEST_IN_FOLDER(a_kill_leaves_the_old_file),
        TEST_IN_FOLDER(links_stay_and_their_target_is_replaced),
        TEST_IN_FOLDER(an_open_descriptor_is_added_to),
        TEST_IN_FOLDER(a_fifo_is_written_through),
        TEST_IN_FOLDER(a_closed_pipe_is_an_error_and_no_signal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
