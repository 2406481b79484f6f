/* One machine of a study, on its own rows. */
#ifndef WOLFE_THEORY_VIEW_H
#define WOLFE_THEORY_VIEW_H

#include "theory/study.h"

int64_t wolfe_machine_size(const study *rows, int64_t machine_index);

/* Each beta is NaN unless the rows are the training data. */
wolfe_status wolfe_view_machine(const study *rows, expander *worker, int64_t machine_index,
                                arena *owner, machine_view *view);

#endif
