/* The KKT findings for each of a model's machines, and the verdict on them all. */
#ifndef WOLFE_THEORY_CERTIFICATE_H
#define WOLFE_THEORY_CERTIFICATE_H

#include "theory/study.h"

struct wolfe_certificate {
    arena memory; /* owns this struct and the findings */
    wolfe_verdict verdict;
    char reason[2 * REASON_CAPACITY];
    double tolerance;
    int64_t machine_count; /* 0 for other data, on which nothing is found */
    findings *machines;
};

/* Fills in a certificate that has only its arena. */
wolfe_status wolfe_issue_certificate(const wolfe_model *model, const wolfe_problem *problem,
                                     const wolfe_options *options, wolfe_certificate *certificate);

bool wolfe_machine_passes(const wolfe_certificate *certificate, int64_t machine_index);

#endif
