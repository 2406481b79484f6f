/* Stands in for libFuzzer: gives a target each file of a folder, of which there must be some. */
#include "fuzz/common.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

static int replayed;

static int replay(const char *path, const struct stat *about, int type) {
    if (type != FTW_F)
        return 0;
    const size_t size = (size_t)about->st_size;
    FILE *file = fopen(path, "rb");
    uint8_t *bytes = malloc(size + (size == 0));
    CHECK(file && bytes && fread(bytes, 1, size, file) == size);
    fclose(file);
    puts(path);
    fflush(stdout);
    LLVMFuzzerTestOneInput(bytes, size);
    free(bytes);
    replayed++;
    return 0;
}

int main(int count, char **arguments) {
    CHECK(count == 2 && ftw(arguments[1], replay, 1) == 0 && replayed > 0);
    return 0;
}
