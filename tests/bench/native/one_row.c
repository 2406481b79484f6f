/* Times the prediction of one row in Wolfe and in LIBSVM, and counts what Wolfe's calls take from
 * the system. Its own arguments: WOLFE_MODEL LIBSVM_MODEL, which hold the same machines. */
#include "driver.h"

#include <errno.h>
#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>

/* The program's allocators take the place of glibc's in every library, and count their calls. */
static atomic_long allocations;
void *glibc_malloc(size_t size) __asm__("__libc_malloc");
void *glibc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *glibc_realloc(void *block, size_t size) __asm__("__libc_realloc");
void *glibc_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");

void *malloc(size_t size) {
    allocations++;
    return glibc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    allocations++;
    return glibc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    allocations++;
    return glibc_realloc(block, size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    allocations++;
    return glibc_memalign(alignment, size);
}

int posix_memalign(void **block, size_t alignment, size_t size) {
    *block = aligned_alloc(alignment, size);
    return *block ? 0 : ENOMEM;
}

/* The folder has a link from each thread's. */
static long thread_links(void) {
    struct stat folder;
    require(stat("/proc/self/task", &folder) == 0, "cannot count the threads");
    return (long)folder.st_nlink;
}

typedef struct models {
    rows data;
    wolfe_model *wolfe;
    struct svm_model *libsvm;
} models;

static double wolfe_prediction(const models *both, int64_t i) {
    const rows *data = &both->data;
    const int64_t start = data->offsets[i];
    double label = 0;
    require_ok(data->is_sparse
                   ? wolfe_predict_row(both->wolfe, data->values + start, data->indices + start,
                                       data->offsets[i + 1] - start, &label)
                   : wolfe_predict_row(both->wolfe, data->dense + i * data->columns, NULL,
                                       data->columns, &label));
    return label;
}

static void wolfe_pass(void *context) {
    const models *both = context;
    for (int i = 0; i < both->data.count; i++)
        wolfe_prediction(both, i);
}

static void libsvm_pass(void *context) {
    const models *both = context;
    for (int i = 0; i < both->data.count; i++)
        svm_predict(both->libsvm, both->data.nodes[i]);
}

int main(int count, char **arguments) {
    require(count == FIRST_OWN_ARGUMENT + 2, "wrong number of arguments");
    char **own = arguments + FIRST_OWN_ARGUMENT;
    models both = {.data = read_rows(arguments), .libsvm = svm_load_model(own[1])};
    require(both.libsvm != NULL, "LIBSVM cannot load the model");
    require_ok(wolfe_model_load(own[0], &both.wolfe));

    /* The first call may prepare the model. */
    const long links_before = thread_links();
    for (int i = 0; i < both.data.count; i++)
        require(fabs(wolfe_prediction(&both, i) - svm_predict(both.libsvm, both.data.nodes[i])) <
                    1e-6,
                "the two libraries predict differently");
    const long allocations_before = allocations;
    wolfe_pass(&both);
    const long allocated = allocations - allocations_before;

    const double libsvm = median_seconds(libsvm_pass, &both) / both.data.count;
    const double wolfe = median_seconds(wolfe_pass, &both) / both.data.count;
    printf("{\"wolfe\": %g, \"libsvm\": %g, \"allocations\": %ld, \"threads_started\": %ld}\n",
           wolfe, libsvm, allocated, thread_links() - links_before);
    wolfe_model_free(both.wolfe);
    svm_free_and_destroy_model(&both.libsvm);
    return 0;
}
