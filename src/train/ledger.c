/* The results of a run's jobs, as bytes. */
#include "train/ledger.h"

#include "base/arithmetic.h"
#include "base/platform.h"

#include <inttypes.h>
#include <string.h>

struct ledger_entry {
    job_record result;
    bool unshared;
};

/* A packed record is this, then its bytes. */
typedef struct record_header {
    uint64_t run;
    int32_t job, finished;
    int64_t size;
} record_header;

static wolfe_status make_room(ledger *book, int64_t job) {
    if (job < book->capacity)
        return WOLFE_OK;
    const int64_t capacity = larger(job + 1, 2 * book->capacity);
    struct ledger_entry *entries =
        wolfe_reallocate(&book->memory, book->entries, capacity, sizeof *entries);
    if (!entries)
        return WOLFE_ERROR_MEMORY;
    memset(entries + book->capacity, 0, (size_t)(capacity - book->capacity) * sizeof *entries);
    book->entries = entries;
    book->capacity = capacity;
    return WOLFE_OK;
}

static wolfe_status enter(ledger *book, int64_t job, job_record result, bool unshared) {
    TRY(make_room(book, job));
    struct ledger_entry *entry = &book->entries[job];
    if (entry->result.finished)
        return WOLFE_OK;
    char *copy = NEW(&book->memory, char, result.size);
    if (!copy)
        return WOLFE_ERROR_MEMORY;
    result.bytes = memcpy(copy, result.bytes, (size_t)result.size);
    wolfe_deallocate(&book->memory, (void *)entry->result.bytes);
    *entry = (struct ledger_entry){result, unshared};
    book->has_news = true;
    return WOLFE_OK;
}

wolfe_status wolfe_ledger_put(ledger *book, int64_t job, job_record result) {
    pthread_mutex_lock(&book->lock);
    const wolfe_status status = enter(book, job, result, true);
    pthread_mutex_unlock(&book->lock);
    return status;
}

job_record wolfe_ledger_get(ledger *book, int64_t job) {
    if (!book)
        return (job_record){0};
    pthread_mutex_lock(&book->lock);
    const job_record found = job < book->capacity ? book->entries[job].result : (job_record){0};
    pthread_mutex_unlock(&book->lock);
    return found;
}

wolfe_status wolfe_refuse_record(int64_t job) {
    return FAIL(WOLFE_ERROR_FORMAT,
                "the checkpoint's record %" PRId64 " does not fit this run; delete the checkpoint",
                job);
}

/* Packs all that a checkpoint holds, or else the records not yet shared. NULL without memory. */
static char *pack(ledger *book, bool all, arena *owner, int64_t *size) {
    pthread_mutex_lock(&book->lock);
    const int64_t others = *size = all ? book->other_bytes : 0;
    for (int64_t job = 0; job < book->capacity; job++)
        if (all ? book->entries[job].result.bytes != NULL : book->entries[job].unshared)
            *size += (int64_t)sizeof(record_header) + book->entries[job].result.size;
    char *packed = NEW(owner, char, *size), *next = packed;
    if (packed && others > 0)
        next = mempcpy(next, book->other_runs, (size_t)others);
    for (int32_t job = 0; packed && job < book->capacity; job++) {
        const job_record result = book->entries[job].result;
        if (all ? !result.bytes : !book->entries[job].unshared)
            continue;
        const record_header header = {book->run, job, result.finished, result.size};
        next = mempcpy(mempcpy(next, &header, sizeof header), result.bytes, (size_t)result.size);
        book->entries[job].unshared &= all;
    }
    pthread_mutex_unlock(&book->lock);
    return packed;
}

static wolfe_status unpack(ledger *book, const char *next, int64_t size, bool unshared) {
    for (const char *end = next + size; next < end;) {
        record_header header = {.size = -1};
        const int64_t left = end - next - (int64_t)sizeof header;
        if (left >= 0)
            memcpy(&header, next, sizeof header);
        if (header.job < 0 || header.size < 0 || header.size > left)
            return wolfe_refuse_record(header.job);
        const int64_t bytes = (int64_t)sizeof header + header.size;
        if (header.run == book->run) {
            TRY(enter(book, header.job,
                      (job_record){next + sizeof header, header.size, header.finished != 0},
                      unshared));
        } else {
            memcpy(book->other_runs + book->other_bytes, next, (size_t)bytes);
            book->other_bytes += bytes;
        }
        next += bytes;
    }
    return WOLFE_OK;
}

/* A rank skips its own, which its threads may have replaced by now. */
static wolfe_status pool(ledger *book, team *ranks, arena *memory) {
    int64_t size = 0;
    const char *own = pack(book, false, memory, &size);
    if (!own)
        return WOLFE_ERROR_MEMORY;
    gathered all;
    TRY(wolfe_team_gather(ranks, own, size, 1, EVERY_RANK, memory, NULL, &all));
    const int64_t later = all.first_own + size;
    pthread_mutex_lock(&book->lock);
    wolfe_status status = unpack(book, all.items, all.first_own, false);
    if (status == WOLFE_OK)
        status = unpack(book, (const char *)all.items + later, all.count - later, false);
    pthread_mutex_unlock(&book->lock);
    return status;
}

wolfe_status wolfe_ledger_pool(ledger *book, team *ranks) {
    arena memory = {0};
    const wolfe_status status = ranks ? pool(book, ranks, &memory) : WOLFE_OK;
    wolfe_arena_release(&memory);
    return wolfe_team_settle(ranks, status);
}

wolfe_status wolfe_ledger_restore(ledger *book, const void *bytes, int64_t size) {
    book->other_runs = NEW(&book->memory, char, size);
    return book->other_runs ? unpack(book, bytes, size, true) : WOLFE_ERROR_MEMORY;
}

bool wolfe_ledger_is_due(const ledger *book) {
    return book->save && wolfe_seconds() >= book->next_save;
}

wolfe_status wolfe_ledger_save(ledger *book) {
    wolfe_status status = WOLFE_OK;
    if (book->save && atomic_exchange(&book->has_news, false)) {
        arena memory = {0};
        int64_t size = 0;
        const char *bytes = pack(book, true, &memory, &size);
        status = bytes ? book->save(book->save_context, bytes, size) : WOLFE_ERROR_MEMORY;
        wolfe_arena_release(&memory);
    }
    book->next_save = wolfe_seconds() + book->interval;
    return status;
}
