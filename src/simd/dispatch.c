/* Choosing the instruction set. */
#include "simd/simd.h"

#include <stdlib.h>
#include <string.h>

extern const simd_loops wolfe_loops_baseline_64, wolfe_loops_baseline_32;
#ifdef __x86_64__
extern const simd_loops wolfe_loops_avx2_64, wolfe_loops_avx2_32;
extern const simd_loops wolfe_loops_avx512_64, wolfe_loops_avx512_32;
#endif

/* Narrowest first. A processor that has one has all those before it. */
static const simd_table TABLES[] = {
    {"baseline", {&wolfe_loops_baseline_64, &wolfe_loops_baseline_32}},
#ifdef __x86_64__
    {"avx2", {&wolfe_loops_avx2_64, &wolfe_loops_avx2_32}},
    {"avx512", {&wolfe_loops_avx512_64, &wolfe_loops_avx512_32}},
#endif
};

static int widest_supported(void) {
#ifdef __x86_64__
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") ? 2 : 1;
#endif
    return 0;
}

const simd_table *wolfe_simd_table(void) {
    const int widest = widest_supported();
    const char *wanted = getenv("WOLFE_ISA");
    for (int i = 0; wanted && i < widest; i++)
        if (strcmp(wanted, TABLES[i].name) == 0)
            return &TABLES[i];
    return &TABLES[widest];
}

const char *wolfe_instruction_set(void) {
    return wolfe_simd_table()->name;
}
