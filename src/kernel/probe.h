/* Telling one callback kernel from another, which its pointers cannot do from run to run. */
#ifndef WOLFE_KERNEL_PROBE_H
#define WOLFE_KERNEL_PROBE_H

#include "data/matrix.h"
#include "options/options.h"

/* Extends the hash by the callback's values among a few of the rows, as the leader finds them. */
wolfe_status wolfe_hash_callback(const wolfe_matrix *rows, const wolfe_options *options,
                                 arena *owner, uint64_t *hash);

#endif
