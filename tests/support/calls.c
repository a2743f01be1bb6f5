#include "tests/support/calls.h"

#include "core/base/clock.h"

static Api *api;
static json_t *replies;

Api *new_api(const Allocator *allocator) {
    return api_new(&(ApiSettings){allocator, API_DEFAULT_MAX_TIMEOUT_MS, API_DEFAULT_MAX_MEMORY_MB,
                                  API_DEFAULT_MAX_MEMORY_MB * MEGABYTE});
}

void calls_start(void) {
    api = new_api(&system_allocator);
    replies = json_array();
}

void calls_stop(void) {
    json_decref(replies);
    api_free(api);
}

ApiRequest game_request(const char *game, Verb verb, const char *body) {
    Problem problem;
    return (ApiRequest){.game = api_find_game(slice_of(game), &problem),
                        .verb = verb,
                        .body = slice_of(body),
                        .arrival_ns = clock_now_ns()};
}

json_t *send_request(ApiRequest request) {
    ApiReply reply;
    api_call(api, &request, &reply);
    json_error_t error;
    json_t *parsed =
        json_loadb(reply.body.bytes, reply.body.length, JSON_REJECT_DUPLICATES, &error);
    cr_assert_not_null(parsed, "%s in the reply to %.200s", error.text, request.body.start);
    cr_assert_lt(reply.body.length, API_MAX_REPLY_BYTES);
    if (reply.status != 200)
        cr_assert_eq(number_at(parsed, "status"), (long)reply.status);
    writer_free(&reply.body);
    json_array_append_new(replies, parsed);
    return parsed;
}

void assert_refused(const json_t *reply, const char *pointer, const char *words) {
    cr_assert_eq(json_integer_value(at(reply, "status")), 422, "%s: %.600s", words, shown(reply));
    cr_assert_str_eq(text_at(reply, "errors/0/pointer"), pointer, "%s", shown(reply));
    cr_assert(strstr(text_at(reply, "detail"), quoted("%s", words)), "no \"%s\" in: %s", words,
              text_at(reply, "detail"));
}
