/* What the C drivers share: rows in both libraries' layouts, and the stopwatch. */
#include "driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { LEAST_RUNS = 3, MOST_RUNS = 2000 };
static const double REPEAT_SECONDS = 0.25;

void require(bool holds, const char *complaint) {
    if (!holds) {
        fprintf(stderr, "%s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

void require_ok(wolfe_status status) {
    if (status != WOLFE_OK)
        require(false, wolfe_last_error());
}

double number_from(const char *text) {
    char *end = NULL;
    const double number = strtod(text, &end);
    require(end != text && *end == '\0', "an argument is not a number");
    return number;
}

static void *allocate(size_t count, size_t size) {
    void *block = calloc(count + 1, size);
    require(block != NULL, "out of memory");
    return block;
}

static void compress(rows *data) {
    const size_t count = (size_t)data->count, columns = (size_t)data->columns;
    size_t non_zeros = 0;
    for (size_t k = 0; k < count * columns; k++)
        non_zeros += data->dense[k] != 0;
    data->values = allocate(non_zeros, sizeof(double));
    data->indices = allocate(non_zeros, sizeof(int32_t));
    data->offsets = allocate(count + 1, sizeof(int64_t));
    data->nodes = allocate(count, sizeof(struct svm_node *));
    struct svm_node *node = data->nodes[0] = allocate(non_zeros + count, sizeof *node);
    int64_t next = 0;
    for (size_t i = 0; i < count; i++) {
        const double *row = data->dense + i * columns;
        data->nodes[i] = node;
        for (int j = 0; j < data->columns; j++)
            if (row[j] != 0) {
                *node++ = (struct svm_node){j + 1, row[j]};
                data->values[next] = row[j];
                data->indices[next++] = j;
            }
        *node++ = (struct svm_node){-1, 0};
        data->offsets[i + 1] = next;
    }
}

rows read_rows(char **arguments) {
    rows data = {.count = (int)number_from(arguments[2]),
                 .columns = (int)number_from(arguments[3]),
                 .is_sparse = number_from(arguments[4]) != 0};
    const size_t size = (size_t)data.count * ((size_t)data.columns + 1);
    data.labels = allocate(size, sizeof(double));
    data.dense = data.labels + data.count;
    FILE *file = fopen(arguments[1], "rb");
    require(file && fread(data.labels, sizeof(double), size, file) == size, "cannot read the rows");
    fclose(file);
    compress(&data);
    return data;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static int rising(const void *left, const void *right) {
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double median_seconds(void (*action)(void *), void *context) {
    double times[MOST_RUNS], total = 0;
    size_t runs = 0;
    while (runs < LEAST_RUNS || (runs < MOST_RUNS && total < REPEAT_SECONDS)) {
        const double start = now();
        action(context);
        times[runs] = now() - start;
        total += times[runs++];
    }
    qsort(times, runs, sizeof *times, rising);
    return times[runs / 2];
}
