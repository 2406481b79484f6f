#include <stdlib.h>
#include <stdio.h>
#define TUNE(name, d) (__extension__({ static double v; static int s; if (!s) { const char *e = getenv(name); v = e ? atof(e) : (d); s = 1; } v; }))
