/* Loads data/iris.csv, for the examples that use it. */
#ifndef IRIS_DATA_H
#define IRIS_DATA_H

enum { IRIS_ROWS = 150, IRIS_FEATURES = 4, IRIS_SPECIES = 3 };

extern const char *const IRIS_NAMES[IRIS_SPECIES];

typedef struct iris_data {
    double features[IRIS_ROWS][IRIS_FEATURES]; /* sepal length and width, petal length and width */
    double species[IRIS_ROWS];                 /* a position in IRIS_NAMES */
} iris_data;

/* Loads the file that is the program's one argument, or says what is wrong and exits. */
void iris_load(int argc, char **argv, iris_data *iris);

#endif
