/* Sentences that tell the user what was done to a table. */
#ifndef WOLFE_READER_NOTES_H
#define WOLFE_READER_NOTES_H

#include "reader/table.h"

enum { NOTE_CAPACITY = 512 };

/* Writes the note of this number, if there are so many. */
bool wolfe_write_note(const table *file, int64_t number, char *note);

#endif
