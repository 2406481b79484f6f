/* The start of a data file, read ahead to see what kind of file it is. */
#include "reader/head.h"

#include "base/number.h"
#include "io/words.h"
#include "reader/records.h"

#include <string.h>

enum { FIRST_BYTES = 256 << 10, MOST_BYTES = MAX_ROW_MIB << 20, ENOUGH_LINES = 64 };

static bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

wolfe_status wolfe_read_head(input *source, int64_t skipped, arena *owner, input *head) {
    char *bytes = NULL;
    int64_t size = 0, wanted = skipped + ENOUGH_LINES, whole_lines = 0;
    for (int64_t room = FIRST_BYTES; room <= MOST_BYTES && wanted > 0; room *= 4) {
        int64_t count = 0;
        if (!(bytes = wolfe_reallocate(owner, bytes, room, 1)))
            return WOLFE_ERROR_MEMORY;
        TRY(wolfe_input_read(source, bytes + size, room - size, &count));
        const int64_t end = size + count;
        if (end < room) {
            whole_lines = size = end;
            break;
        }
        for (; size < end; size++) {
            const bool ends = is_line_end(bytes[size]);
            wanted -= ends && size > whole_lines; /* an empty line shows nothing */
            whole_lines = ends ? size + 1 : whole_lines;
        }
    }
    source->held = bytes;
    source->held_count = size;
    *head = wolfe_input_from_memory(bytes, whole_lines > 0 ? whole_lines : size);
    head->name = source->name;
    return WOLFE_OK;
}

static bool is_pair(const char *word) {
    const size_t index = strncmp(word, "qid:", 4) == 0 ? 3 : strspn(word, "0123456789");
    return index > 0 && word[index] == ':' &&
           !memchr(word + index + 1, ':', word_length(word) - index - 1);
}

static bool has_separator(const char *word) {
    return strcspn(word, ",; \t#") < word_length(word);
}

/* A time of day looks like a pair, but has a separator in its word or other cells in its line. Text
 * that is nearly LIBSVM's, with a comma in a label or a value, is to be refused as that. */
static bool is_libsvm_row(const char *first) {
    const char *end = NULL;
    wolfe_parse_real(first, &end);
    const bool labelled = end > first && is_blank(*end);
    if (has_separator(first) && strspn(first, "0123456789+-.,") < word_length(first))
        return false;
    int64_t pairs = 0, others = 0;
    for (const char *word = first; !ends_line(*word); word = next_word(word)) {
        const bool pair = is_pair(word) && (labelled || !has_separator(word));
        pairs += pair;
        others += !pair && word != first;
    }
    return pairs > others;
}

wolfe_status wolfe_head_is_table(input head, arena *working, bool by_default, bool *table) {
    line_reader lines = {.source = &head, .owner = working};
    int64_t tabular = 0, paired = 0;
    while (tabular + paired < ENOUGH_LINES) {
        const char *word = NULL;
        const wolfe_status status = wolfe_next_worded_line(&lines, &word);
        if (status == WOLFE_ERROR_MEMORY)
            return status;
        if (status != WOLFE_OK || !word) /* the reader proper will meet any fault again */
            break;
        const char *separator = word + strcspn(word, ",;\t#");
        if (is_libsvm_row(word))
            paired++;
        else
            tabular += !ends_line(*separator) &&
                       (*separator != '\t' || !ends_line(*skip_blanks(separator)));
    }
    *table = tabular + paired > 0 ? tabular > paired : by_default;
    return WOLFE_OK;
}
