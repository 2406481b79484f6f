/* Sentences that tell the user what was done to a table. */
#include "reader/notes.h"

#include "base/number.h"

#include <inttypes.h>

enum { MOST_COLUMN_NOTES = 20 };

typedef enum note_kind { REMARK, FILLED, UNSEEN, NOTE_KINDS } note_kind;

static const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

static bool has_note(const table_column *column, note_kind kind) {
    return kind == REMARK ? column->remark != NULL
                          : (kind == FILLED ? column->filled : column->unseen).count > 0;
}

static void write_column_note(const table *file, int64_t c, note_kind kind, char *note) {
    const schema_column *column = &file->schema->columns[c];
    const occurrences seen = kind == FILLED ? file->columns[c].filled : file->columns[c].unseen;
    const quoted_text name = wolfe_quote_text(column->name);
    if (kind == REMARK) {
        wolfe_format_text(note, NOTE_CAPACITY, "%s %s", name.text, file->columns[c].remark);
    } else if (kind == FILLED) {
        const quoted_text fill = column->category_count > 0
                                     ? wolfe_quote_text(column->categories[(int64_t)column->fill])
                                     : wolfe_label_text(NULL, column->fill);
        wolfe_format_text(note, NOTE_CAPACITY,
                          "filled %" PRId64 " missing cell%s of %s with %s, first on line %" PRId64,
                          seen.count, plural(seen.count), name.text, fill.text, seen.line);
    } else {
        wolfe_format_text(note, NOTE_CAPACITY,
                          "%s has a %s that training did not see in %" PRId64 " row%s, first %s on "
                          "line %" PRId64 "%s",
                          name.text, column->role == ROLE_TARGET ? "class" : "category", seen.count,
                          plural(seen.count), wolfe_quote_text(seen.text).text, seen.line,
                          column->role == ROLE_TARGET ? "" : "; it counts as none of those known");
    }
}

bool wolfe_write_note(const table *file, int64_t number, char *note) {
    const int64_t titles = file->shape.first;
    if (titles > 0 && number-- == 0) {
        wolfe_format_text(note, NOTE_CAPACITY,
                          "skipped %" PRId64 " title row%s; the table starts on line %" PRId64,
                          titles, plural(titles), file->shape.rows.records[titles].line);
        return true;
    }
    int64_t count = 0;
    for (int64_t c = 0; file->schema && c < file->schema->column_count; c++)
        for (note_kind kind = REMARK; kind < NOTE_KINDS; kind++)
            if (has_note(&file->columns[c], kind) && count++ == number)
                write_column_note(file, c, kind, note);
    if (number == MOST_COLUMN_NOTES && count > number + 1)
        wolfe_format_text(note, NOTE_CAPACITY,
                          "%" PRId64 " more notes of these kinds are not shown", count - number);
    return number >= 0 && number < count && number <= MOST_COLUMN_NOTES;
}
