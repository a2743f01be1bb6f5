// One request on its way through a game's handler: its fields, its budget and its reply.
// A call lives on the stack of the thread that serves it.
#pragma once

#include "api/game.h"
#include "core/search/space.h"

typedef struct LimitOptions {
    int64_t max_nodes, timeout_ms, max_memory_mb, max_length;
    int64_t seed;
} LimitOptions;

extern const Option limit_options[];

struct Call {
    Api *api;
    void *context; // the game's
    const ApiRequest *request;
    json_t *fields;
    uint64_t started_ns;
    LimitOptions options; // as they apply, after the caps
    Budget budget;
    Writer *out;
    Problem problem;
    bool repeatable; // a handler clears it if the same request could get another answer
};

// Reads the limits and the handler's own options, and sets up the budget. `values` has a struct for
// each of the handler's tables, in their order.
bool call_begin(Call *call, void *const *values);

// For memory that the reply needs and the search does not, which the request's limits do not bind.
Budget call_own_budget(const Call *call);

// The request's seed. If it has none, picks one, and the reply is not repeatable.
uint64_t call_seed_or_any(Call *call);

// Writes "stopped_by" if the budget stopped.
void call_write_stop(Call *call);

// Writes "limits" and "stats", which end every reply. Returns where the statistics begin.
size_t call_write_costs(Call *call);

// Whether the reply so far leaves room for its end under API_MAX_REPLY_BYTES.
bool call_reply_fits(const Call *call);

const char *verdict_name(Verdict verdict);
