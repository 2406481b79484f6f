/* Allowing for what a model from LIBSVM's format cannot say exactly. */
#ifndef WOLFE_THEORY_IMPORTED_H
#define WOLFE_THEORY_IMPORTED_H

#include "base/memory.h"
#include "theory/kkt.h"

/* Adjusts a view whose constraints are stated, and leaves f as it is. `twin_of` is as in match.h.
 */
wolfe_status wolfe_read_as_imported(const int32_t *twin_of, arena *owner, machine_view *view);

#endif
