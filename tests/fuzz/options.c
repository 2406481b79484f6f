/* Fuzzes lines of `name=value`, as a reader's settings and as options that then train a model. */
#include "fuzz/common.h"

#include <stdlib.h>
#include <string.h>

static const char TABLE[] = "id,x,kind,y\n1,0.5,a,no\n2,NA,b,yes\n3,\"1,5\",a,no\n";

static void read_table(span lines) {
    wolfe_reader *reader = reader_with(lines);
    const char *path = file_with((span){(const uint8_t *)TABLE, strlen(TABLE)});
    wolfe_problem_free(read_both_ways(reader, path, NULL, 0));
    wolfe_reader_free(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    wolfe_options *options = brief_options();
    bool changed = false;
    for (span lines = {bytes, size}; lines.size > 0;) {
        const setting next = take_setting(&lines);
        changed |= succeeds(wolfe_options_set(options, next.name, next.value));
        free(next.name);
        free(next.value);
    }
    wolfe_model *model = NULL;
    CHECK(wolfe_options_set(options, "threads", "1") == WOLFE_OK);
    CHECK(wolfe_options_set(options, "max-iterations", "20") == WOLFE_OK);
    if (!changed)
        read_table((span){bytes, size});
    else if (succeeds(wolfe_train(small_problem(), options, &model)))
        use_model(model);
    wolfe_options_free(options);
    return 0;
}
