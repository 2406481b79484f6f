/* An array that grows as a reader finds items, so that memory follows what a file holds and never
 * what it claims to hold. */
#ifndef WOLFE_IO_LIST_H
#define WOLFE_IO_LIST_H

#include "base/arithmetic.h"
#include "base/memory.h"

/* Starts as {0}. */
typedef struct list {
    void *items;
    int64_t count, capacity;
} list;

/* Adds `count` unset items and gives the first; NULL, as wolfe_allocate, if memory runs out. */
static inline void *list_extend(arena *owner, list *array, int64_t count, size_t size) {
    if (!array->items || array->count + count > array->capacity) {
        const int64_t capacity = larger(array->count + count, array->capacity * 3 / 2 + 16);
        void *items = wolfe_reallocate(owner, array->items, capacity, size);
        if (!items)
            return NULL;
        array->items = items;
        array->capacity = capacity;
    }
    array->count += count;
    return (char *)array->items + (size_t)(array->count - count) * size;
}

#define EXTEND(owner, array, type, count) ((type *)list_extend(owner, array, count, sizeof(type)))

/* Ends the list and gives its items without the spare room; NULL if memory runs out. */
#define FINISH(owner, array, type)                                                                 \
    ((type *)wolfe_reallocate(owner, (array)->items, (array)->count, sizeof(type)))

#endif
