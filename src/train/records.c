/* A machine as a record in a ledger: its figures, its coefficients, then its rows. */
#include "train/records.h"

#include <string.h>

typedef struct machine_figures {
    int64_t outcome, iterations, term_count;
    double gap, objective, bias, slope, intercept;
    double laplace_scale, density_marks[DENSITY_MARKS]; /* of a model's only machine */
} machine_figures;

static int64_t record_size(int64_t terms) {
    return (int64_t)sizeof(machine_figures) + terms * (int64_t)(sizeof(double) + sizeof(int32_t));
}

wolfe_status wolfe_record_machine(ledger *book, const wolfe_model *draft, int64_t m,
                                  const machine *trained, const solution *result) {
    machine_figures figures = {
        result->outcome, result->iterations, trained->term_count,
        result->gap,     result->objective,  trained->bias,
        trained->slope,  trained->intercept, .laplace_scale = draft->laplace_scale};
    memcpy(figures.density_marks, draft->density_marks, sizeof figures.density_marks);
    const size_t terms = (size_t)trained->term_count;
    arena memory = {0};
    char *bytes = NEW(&memory, char, record_size(trained->term_count));
    if (!bytes)
        return WOLFE_ERROR_MEMORY;
    char *next = mempcpy(bytes, &figures, sizeof figures);
    next = mempcpy(next, trained->coefficient, terms * sizeof(double));
    memcpy(next, trained->support, terms * sizeof(int32_t));
    const wolfe_status status = wolfe_ledger_put(
        book, m,
        (job_record){bytes, record_size(trained->term_count), !is_interruption(result->outcome)});
    wolfe_arena_release(&memory);
    return status;
}

static bool has_sound_terms(const machine *trained, int64_t rows) {
    bool sound = isfinite(trained->bias);
    for (int64_t t = 0; t < trained->term_count; t++)
        sound &= trained->support[t] > (t > 0 ? trained->support[t - 1] : -1) &&
                 trained->support[t] < rows && isfinite(trained->coefficient[t]);
    return sound;
}

wolfe_status wolfe_recall_machine(ledger *book, wolfe_model *draft, int64_t m, int64_t rows,
                                  arena *owner, machine *trained, solution *result) {
    const job_record found = wolfe_ledger_get(book, m);
    machine_figures figures = {.term_count = -1};
    if (found.size >= (int64_t)sizeof figures)
        memcpy(&figures, found.bytes, sizeof figures);
    const int64_t terms = figures.term_count;
    if (terms < 0 || terms > rows || found.size != record_size(terms))
        return wolfe_refuse_record(m);
    *trained = (machine){
        trained->negative,         trained->positive, terms,         NEW(owner, int32_t, terms),
        NEW(owner, double, terms), figures.bias,      figures.slope, figures.intercept};
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    const char *next = (const char *)found.bytes + sizeof figures;
    memcpy(trained->coefficient, next, (size_t)terms * sizeof(double));
    memcpy(trained->support, next + (size_t)terms * sizeof(double),
           (size_t)terms * sizeof(int32_t));
    *result = (solution){(wolfe_status)figures.outcome, figures.gap, figures.objective,
                         .iterations = figures.iterations};
    if (found.finished) {
        draft->laplace_scale = figures.laplace_scale;
        memcpy(draft->density_marks, figures.density_marks, sizeof figures.density_marks);
    }
    return has_sound_terms(trained, rows) ? WOLFE_OK : wolfe_refuse_record(m);
}
