/* The file that lets a run go on after a kill. */
#ifndef WOLFE_IO_CHECKPOINT_H
#define WOLFE_IO_CHECKPOINT_H

#include "train/ledger.h"

typedef struct checkpoint {
    const char *path;
    uint64_t data; /* see wolfe_problem_fingerprint */
} checkpoint;

/* Gives the ledger the file's records, if there is a file, and has it save there from now on. Any
 * file but an empty one, or a checkpoint of this data, is an error, and is left alone. The ledger
 * borrows `file`. */
wolfe_status wolfe_checkpoint_open(const checkpoint *file, ledger *book);

#endif
