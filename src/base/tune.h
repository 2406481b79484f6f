#include <stdio.h>
#include <stdlib.h>
#define TUNE(name, d)                                                                              \
    (__extension__({                                                                               \
        static double v;                                                                           \
        static int s;                                                                              \
        if (!s) {                                                                                  \
            const char *e = getenv(name);                                                          \
            v = e ? atof(e) : (double)(d);                                                         \
            s = 1;                                                                                 \
        }                                                                                          \
        (__typeof__((d) + 0))v;                                                                    \
    }))
