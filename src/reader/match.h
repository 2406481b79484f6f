/* Finding a table's columns by name: those that settings name, and those that a model needs. */
#ifndef WOLFE_READER_MATCH_H
#define WOLFE_READER_MATCH_H

#include "reader/table.h"

/* Columns that are not ignored, in the order of their names. */
typedef struct name_index {
    const schema_column *columns;
    const schema_column **sorted;
    int64_t count;
} name_index;

enum { NO_SUCH_NAME = -1, NAME_IS_SHARED = -2 };

wolfe_status wolfe_index_names(const schema_column *columns, int64_t count, arena *owner,
                               name_index *names);

/* The column with this very name or, failing that, with it in another case. */
int64_t wolfe_find_name(const name_index *names, const char *name);

/* Gives the file's columns the roles that the settings name. `as_text`, if not NULL, has a flag for
 * each, to be set for those that are to be categorical. */
wolfe_status wolfe_apply_roles(table *file, bool *as_text);

/* A later file could not be matched by name to two columns that share one. */
wolfe_status wolfe_check_names_differ(const table *file);

/* Sets the table's schema and columns for a model, which need not have a schema. */
wolfe_status wolfe_match_model(table *file, const wolfe_model *model);

#endif
