/* Turning text in a named encoding into UTF-8, by iconv. */
#ifndef WOLFE_IO_TRANSCODER_H
#define WOLFE_IO_TRANSCODER_H

#include "base/memory.h"
#include "io/input.h"

/* From now on the source gives UTF-8. wolfe_input_close ends that, and must come before the arena
 * is released. */
wolfe_status wolfe_input_set_encoding(input *source, const char *encoding, arena *owner);

/* As wolfe_input_read_file, for a source with an encoding. */
wolfe_status wolfe_transcoder_read(input *source, char *buffer, int64_t wanted, int64_t *count);
void wolfe_transcoder_close(struct transcoder *coder);

#endif
