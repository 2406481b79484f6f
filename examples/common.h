/* What the examples share: stopping on an error, seeded points in the plane, and training. */
#ifndef COMMON_H
#define COMMON_H

#include <stdbool.h>
#include <wolfe/svm.h>

/* Both say what is wrong and exit, unless all is well. */
void check(wolfe_status status);
void claim(bool holds, const char *statement);

/* From a fixed seed, so that every run sees the same data. */
double uniform(void);
double gaussian(void);

enum { MOST_POINTS = 200 };

typedef struct points {
    int count;
    double x[MOST_POINTS][2], y[MOST_POINTS];
} points;

/* Two round clouds, labelled -1 and 1 in turn, about (-1, -0.5) and (1, 0.5). */
points two_clouds(int count, double spread);

/* The problem borrows the features. */
wolfe_problem *problem_of(const double *features, const double *labels, int rows, int columns);

/* A linear kernel, this C, and a tight tolerance. */
wolfe_options *linear_options(double cost);
wolfe_model *train_linear(const wolfe_problem *problem, double cost);

/* f(x) = w.x + b */
typedef struct line {
    double w[2], b;
} line;

line line_of(const wolfe_model *model);
void print_line(const char *name, line f);

/* The largest difference in w or b. */
double line_difference(line f, line g);

/* y f(x) for one point: at least 1 outside the margin, and below 0 on the wrong side. */
double functional_margin(line f, const points *data, int point);

void plot(const wolfe_model *model, const wolfe_problem *problem, const char *title,
          const char *path);

#endif
