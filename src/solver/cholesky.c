/* Updating and solving with a Cholesky factor, each in time proportional to its entries. */
#include "solver/cholesky.h"

#include "base/arithmetic.h"

#include <math.h>
#include <string.h>

static double *row_at(const cholesky *factor, int64_t i) {
    return factor->lower + i * (i + 1) / 2;
}

void wolfe_cholesky_forward(const cholesky *factor, double *x) {
    for (int64_t i = 0; i < factor->size; i++) {
        const double *row = row_at(factor, i);
        x[i] = (x[i] - factor->loops->dot(row, x, i)) / row[i];
    }
}

void wolfe_cholesky_backward(const cholesky *factor, double *x) {
    for (int64_t i = factor->size - 1; i >= 0; i--) {
        const double *row = row_at(factor, i);
        x[i] /= row[i];
        factor->loops->add_multiple(-x[i], row, x, i);
    }
}

void wolfe_cholesky_append(cholesky *factor, const double *row, double least_pivot) {
    const int64_t size = factor->size;
    double *added = memcpy(row_at(factor, size), row, (size_t)size * sizeof *row);
    wolfe_cholesky_forward(factor, added);
    added[size] = sqrt(maximum(row[size] - factor->loops->dot(added, added, size), least_pivot));
    factor->size++;
}

/* Without the row, each later one reaches one column past the diagonal. A Givens rotation of two
 * neighbouring columns clears that entry, and is then owed to all the rows below. */
void wolfe_cholesky_remove(cholesky *factor, int64_t position) {
    double *rotations = factor->rotations;
    factor->size--;
    for (int64_t i = position; i < factor->size; i++) {
        const double *from = row_at(factor, i + 1);
        double *to = memcpy(row_at(factor, i), from, (size_t)position * sizeof *from);
        double carried = from[position];
        for (int64_t k = position; k < i; k++) {
            const double cosine = rotations[2 * k], sine = rotations[2 * k + 1];
            to[k] = cosine * carried + sine * from[k + 1];
            carried = cosine * from[k + 1] - sine * carried;
        }
        to[i] = sqrt(square(carried) + square(from[i + 1]));
        rotations[2 * i] = carried / to[i];
        rotations[2 * i + 1] = from[i + 1] / to[i];
    }
}
