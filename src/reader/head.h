/* The start of a data file, read ahead to see what kind of file it is. */
#ifndef WOLFE_READER_HEAD_H
#define WOLFE_READER_HEAD_H

#include "io/lines.h"

/* Gives whole lines from the start of the source, which will still yield them. If it can, it
 * reaches well past those that are to be `skipped`. */
wolfe_status wolfe_read_head(input *source, int64_t skipped, arena *owner, input *head);

/* Whether the head is that of a table, and not of LIBSVM text. Where it has neither a separator nor
 * a pair, `by_default` decides. */
wolfe_status wolfe_head_is_table(input head, arena *working, bool by_default, bool *table);

#endif
