/* Printing the proof that data is not separable. */
#include "witness.h"

#include "names.h"
#include "text.h"

#include <inttypes.h>

static void print_json(const wolfe_witness *witness, const wolfe_schema *schema,
                       const double *labels) {
    json_writer json = {.stream = stdout};
    json_begin_object(&json, NULL);
    json_boolean(&json, "converged", false);
    json_string(&json, "status", wolfe_status_string(WOLFE_ERROR_NOT_SEPARABLE));
    json_real(&json, "margin_bound", wolfe_witness_margin_bound(witness));
    json_real(&json, "floor", wolfe_witness_floor(witness));
    json_begin_array(&json, "witness");
    for (int64_t k = 0; k < wolfe_witness_count(witness); k++) {
        json_begin_object(&json, NULL);
        json_integer(&json, "row", wolfe_witness_rows(witness)[k]);
        json_label(&json, "label", schema, labels[k]);
        json_real(&json, "weight", wolfe_witness_weights(witness)[k]);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
}

static void print_table(const wolfe_witness *witness, const wolfe_schema *schema,
                        const double *labels) {
    int width = 10;
    for (int64_t k = 0; k < wolfe_witness_count(witness); k++)
        width = widest_label(schema, &labels[k], 1, width);
    printf("margin bound  %.3g\n", wolfe_witness_margin_bound(witness));
    printf("floor         %.3g\n", wolfe_witness_floor(witness));
    printf("%10s  %*s  %s\n", "row", width, "label", "weight");
    for (int64_t k = 0; k < wolfe_witness_count(witness); k++) {
        const int64_t row = wolfe_witness_rows(witness)[k];
        printf("%10" PRId64 "  ", row);
        print_padded(stdout, width, LABEL_TEXT(schema, labels[k]));
        printf("  %.12g\n", wolfe_witness_weights(witness)[k]);
    }
}

void print_witness(const wolfe_witness *witness, const wolfe_schema *schema,
                   const arguments *given) {
    if (given->json)
        print_json(witness, schema, wolfe_witness_labels(witness));
    else if (!given->quiet)
        print_table(witness, schema, wolfe_witness_labels(witness));
}
