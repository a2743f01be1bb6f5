// Calls the API with no server. Use `.init = calls_start, .fini = calls_stop` on the suite.
#pragma once

#include "api/api.h"
#include "tests/support/json.h"

#define CLASSIC_ROWS "['BAAC', 'BAAC', 'DEEF', 'DGHF', 'I..J']"
// No breadth-first search finishes this one.
#define ENDLESS                                                                                    \
    "'board': 'XWVUT/SRQPO/NMLKJ/IHGFE/DCBA.', 'goal': 'ABCDE/FGHIJ/KLMNO/PQRST/UVWX.', "          \
    "'algorithm': 'bfs'"

void calls_start(void);
void calls_stop(void);

Api *new_api(const Allocator *allocator);
ApiRequest game_request(const char *game, Verb verb, const char *body);
#define klotski_request(verb, body) game_request("klotski", verb, body)

// The parsed reply or problem, which lasts until calls_stop.
json_t *send_request(ApiRequest request);

// Each takes printf's arguments for a body with ' for ".
#define ask(verb, ...) send_request(klotski_request(verb, quoted(__VA_ARGS__)))
#define ask_freecell(verb, ...) send_request(game_request("freecell", verb, quoted(__VA_ARGS__)))
#define solve(...) ask(VERB_SOLVE, __VA_ARGS__)

// The reply is a 422 at `pointer`, whose detail has `words`, with ' for ".
void assert_refused(const json_t *reply, const char *pointer, const char *words);
