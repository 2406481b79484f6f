/* The rounds of a sweep: round k takes the k-th bad value that the call's marks offer. */
#include "library/sweep.h"

#include <string.h>

#define STALE "an earlier error"

static const char *calls[512];
static int call_count;

static struct {
    int number, offered;
    const char *argument, *words; /* the one that is spoiled, if any, and part of its message */
    void *handle_place;
} round_now;

static void start_round(int number) {
    memset(&round_now, 0, sizeof round_now);
    round_now.number = number;
    wolfe_options *options = NULL;
    assert_ok(wolfe_options_create(&options));
    assert_error(wolfe_options_set(options, STALE, ""), WOLFE_ERROR_ARGUMENT, STALE);
    wolfe_options_free(options);
}

void start_sweep(const char *call) {
    assert_true(call_count < LENGTH(calls));
    calls[call_count++] = call + strspn(call, "!");
    start_round(0);
}

bool was_swept(const char *name) {
    for (int k = 0; k < call_count; k++)
        if (strcspn(calls[k], "(") == strlen(name) && strncmp(calls[k], name, strlen(name)) == 0)
            return true;
    return false;
}

bool is_spoiled(const char *argument, const char *words) {
    if (round_now.offered++ != round_now.number)
        return false;
    round_now.argument = argument;
    round_now.words = words;
    return true;
}

int64_t spoiled_integer(const char *argument, int64_t good, const int64_t *bad, int64_t count) {
    for (int64_t k = 0; k < count; k++)
        if (is_spoiled(argument, bad[k] == -2 ? "-2" : ""))
            return bad[k];
    return good;
}

/* Gives rubbish, which an error must replace by NULL. */
void *expect_handle(void *place) {
    return round_now.handle_place = place;
}

/* Tells whether there is another round. */
static bool end_round(bool is_right) {
    const char *argument = round_now.argument;
    if (!is_right)
        fail_msg("%s, with %s spoiled in round %d: %s", calls[call_count - 1],
                 argument ? argument : "nothing", round_now.number, wolfe_last_error());
    start_round(round_now.number + 1);
    return argument;
}

bool status_is_judged(wolfe_status status) {
    if (!round_now.argument)
        return end_round(status == WOLFE_OK);
    void *handle = NULL;
    if (round_now.handle_place)
        memcpy(&handle, round_now.handle_place, sizeof handle);
    const char *message = wolfe_last_error();
    return end_round((status == WOLFE_ERROR_ARGUMENT || status == WOLFE_ERROR_IO) && !handle &&
                     *message && !strstr(message, STALE) && strstr(message, round_now.words));
}

bool result_is_judged(double result, double nothing) {
    const bool is_nothing = isnan(nothing) ? isnan(result) : result == nothing;
    return end_round(is_nothing == (round_now.argument != NULL));
}
