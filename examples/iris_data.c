/* Loads data/iris.csv, for the examples that use it. */
#include "iris_data.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const IRIS_NAMES[IRIS_SPECIES] = {"setosa", "versicolor", "virginica"};

static bool parse_flower(char *line, double *features, double *species) {
    for (int feature = 0; feature < IRIS_FEATURES; feature++) {
        char *end = NULL;
        features[feature] = strtod(line, &end);
        if (end == line || *end != ',')
            return false;
        line = end + 1;
    }
    line[strcspn(line, "\r\n")] = '\0';
    for (int known = 0; known < IRIS_SPECIES; known++)
        if (strcmp(line, IRIS_NAMES[known]) == 0) {
            *species = known;
            return true;
        }
    return false;
}

void iris_load(int argc, char **argv, iris_data *iris) {
    if (argc != 2) {
        fputs("give one argument: the path of iris.csv\n", stderr);
        exit(EXIT_FAILURE);
    }
    FILE *file = fopen(argv[1], "r");
    if (!file) {
        perror(argv[1]);
        exit(EXIT_FAILURE);
    }
    char line[256];
    int rows = 0;
    const bool has_header = fgets(line, sizeof line, file) != NULL;
    while (has_header && rows < IRIS_ROWS && fgets(line, sizeof line, file) &&
           parse_flower(line, iris->features[rows], &iris->species[rows]))
        rows++;
    fclose(file);
    if (rows < IRIS_ROWS) {
        fprintf(stderr, "%s:%d: expected four measurements and a species\n", argv[1], rows + 2);
        exit(EXIT_FAILURE);
    }
}
