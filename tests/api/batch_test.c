// Batches, which are the same for every game.
#include "tests/support/calls.h"

TestSuite(batch, .init = calls_start, .fini = calls_stop);

static const char *repeated(const char *item, int count) {
    static char text[API_MAX_BODY_BYTES];
    char *at = text;
    for (int i = 0; i < count; i++)
        at = stpcpy(stpcpy(at, i ? "," : ""), item);
    return text;
}

Test(batch, answers_in_order_and_goes_on_after_a_bad_item) {
    json_t *reply = ask(VERB_BATCH, "{'requests': [{'layout': 'classic'}, {'board': 7}, null, "
                                    "{'layout': 'classic', 'metric': 'steps', 'timeout_ms': 9000}],"
                                    "'timeout_ms': 50000}");
    expect_at(reply, "results/0/length", "81");
    expect_at(reply, "results/0/limits/timeout_ms", "50000");
    expect_at(reply, "results/1/status", "'error'");
    expect_at(reply, "results/1/problem/errors/0/pointer", "'/board'");
    expect_at(reply, "results/2/problem/status", "422");
    expect_at(reply, "results/3/length", "116");
    expect_at(reply, "results/3/limits/timeout_ms", "9000");
    expect_at(ask(VERB_BATCH, "{'requests': []}"), "results", "[]");
}

Test(batch, refuses_what_is_not_a_list_of_up_to_a_thousand) {
    assert_refused(ask(VERB_BATCH, "{'requests': [%s]}", repeated("{}", 1001)), "/requests",
                   "at most 1000");
    assert_refused(ask(VERB_BATCH, "{'requests': {}}"), "/requests", "must be a list");
    assert_refused(ask(VERB_BATCH, "{'request': []}"), "/request", "Did you mean 'requests'?");
}

Test(batch, an_item_has_its_own_time_within_that_of_the_whole) {
    json_t *reply = ask(VERB_BATCH, "{'timeout_ms': 500, 'requests': [{" ENDLESS
                                    ", 'timeout_ms': 1}, {" ENDLESS "}, {'layout': 'classic'}]}");
    expect_at(reply, "results/0/stopped_by", "'time'");
    expect_at(reply, "results/1/stopped_by", "'time'");
    cr_assert_gt(number_at(reply, "results/1/stats/nodes_explored"), 0);
    expect_at(reply, "results/2", "{'status':'unknown','stopped_by':'time'}");
}

Test(batch, stops_at_the_size_of_a_reply) {
    json_t *reply = ask_freecell(VERB_BATCH, "{'timeout_ms': 60000, 'requests': [%s]}",
                                 repeated("{'deal': 1, 'quality': 'fast', 'frames': true}", 1000));
    cr_assert_not_null(at(reply, "results/400/frames"));
    expect_at(reply, "results/999", "{'status':'unknown','stopped_by':'output'}");
}

static bool always(void *context) {
    (void)context;
    return true;
}

static bool end_every_other_search(void *context, const Progress *progress) {
    (void)progress;
    return *(int *)context % 2;
}

Test(batch, a_paused_one_goes_on_where_it_was) {
    Api *api = new_api(&system_allocator);
    ApiRequest request =
        game_request("freecell", VERB_BATCH,
                     quoted("{'timeout_ms': 60000, 'requests': [{'deal': 1}, {}, {'deal': 3}]}"));
    json_t *whole = send_request(request);
    int runs = 0;
    request.should_pause = always;
    request.on_progress = end_every_other_search;
    request.progress_context = &runs;
    ApiReply reply;
    do {
        api_call(api, &request, &reply);
        request.resumes = true;
        runs++;
    } while (reply.paused);
    json_t *parts = json_loadb(reply.body.bytes, reply.body.length, 0, NULL);
    cr_assert_eq(runs, 4);
    cr_assert_eq(json_array_size(at(parts, "results")), 3);
    cr_assert(json_equal(at(parts, "results/0/moves"), at(whole, "results/0/moves")));
    cr_assert(json_equal(at(parts, "results/2/moves"), at(whole, "results/2/moves")));
    json_decref(parts);
    api_discard(api, &reply);
    request.resumes = false;
    api_call(api, &request, &reply);
    cr_assert_not_null(reply.paused);
    api_discard(api, &reply);
    api_free(api);
}

Test(batch, paused_ones_share_a_bounded_pool) {
    Api *api = api_new(&(ApiSettings){&system_allocator, 60000, 64, .buffer_bytes = MEGABYTE});
    ApiRequest request = game_request("freecell", VERB_BATCH,
                                      quoted("{'requests': [%s]}", repeated("{'deal': 0}", 1000)));
    request.should_pause = always;
    ApiReply replies[3];
    for (size_t i = 0; i < 3; i++)
        api_call(api, &request, &replies[i]);
    cr_assert(replies[0].paused && replies[1].paused && replies[2].status == 503);
    for (size_t i = 0; i < 3; i++)
        api_discard(api, &replies[i]);
    cr_assert_eq(api_memory_in_use(api).buffers, 0);
    api_free(api);
}
