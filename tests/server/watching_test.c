// The log, request ids, metrics and the probe.
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/calls.h"
#include "tests/support/http.h"

#define CLASSIC_PATH "/solve/klotski?layout=classic"

TestSuite(watching, .fini = server_stop);

// -1 if there is no such series.
static double metric(const char *series) {
    const char *text = http("GET", "/metrics", "", NULL).body;
    const char *found = strstr(text, quoted("\n%s ", series));
    return found ? strtod(found + strlen(series) + 2, NULL) : -1;
}

static void await_metric(const char *series, double value) {
    for (int i = 0; i < 2000 && metric(series) != value; i++)
        sleep_ms(10);
    cr_assert_eq(metric(series), value, "%s is %g", series, metric(series));
}

Test(watching, each_request_gets_a_line_with_its_id_and_never_a_key) {
    server_start_logging("--api-keys", "secret", NULL);
    Reply reply =
        http("GET", CLASSIC_PATH, "Authorization: Bearer secret\r\nX-Request-Id: a-1\r\n", NULL);
    cr_assert_str_eq(header(&reply, "X-Request-Id"), "a-1");
    json_t *line = server_log_line();
    expect_at(line, "id", "'a-1'");
    expect_at(line, "path", "'/solve/klotski'");
    expect_at(line, "outcome", "'solved'");
    expect_at(line, "nodes", "81");
    cr_assert_eq(number_at(line, "bytes"), (long)strlen(reply.body));
    cr_assert_eq(strlen(text_at(line, "time")), strlen("2001-02-03T04:05:06.789Z"));
    cr_assert_null(strstr(shown(line), "secret"));

    reply =
        http("GET", "/games?key=secret", "Authorization: secret\r\nX-Request-Id: a\"b\r\n", NULL);
    line = server_log_line();
    cr_assert_str_eq(text_at(line, "id"), header(&reply, "X-Request-Id"));
    cr_assert_eq(strlen(text_at(line, "id")), 32);
    expect_at(line, "status", "401");
    cr_assert_null(strstr(shown(line), "secret"));

    http("GET", "/a%0A%22%FF", "", NULL);
    cr_assert_str_eq(text_at(server_log_line(), "path"), "/a\n\"\xEF\xBF\xBD");
    cr_assert_eq(http("GET", "/metrics", "", NULL).status, 401);
}

Test(watching, the_log_can_keep_to_errors_and_is_written_out_at_the_end) {
    server_start_logging("--log", "errors", NULL);
    http("GET", CLASSIC_PATH, "", NULL);
    http("GET", "/solve/klotski?layout=none", "", NULL);
    server_signal(SIGTERM);
    cr_assert_eq(server_wait(), 0);
    expect_at(server_log_line(), "outcome", "'invalid_value'");
    expect_at(server_log_line(), "message", "'Stopping on SIGTERM.'");
    cr_assert_null(server_log_line());
}

Test(watching, a_log_that_nobody_reads_stalls_neither_requests_nor_the_exit) {
    server_start_logging(NULL);
    char path[128] = "/";
    memset(path + 1, 1, sizeof path - 2); // each takes six bytes in the log
    int client = client_open();
    for (int i = 0; i < 3000; i++) {
        client_send(client, "GET", path, "", NULL);
        cr_assert_eq(client_read(client).status, 404);
    }
    cr_assert_gt(metric("puzzled_log_dropped_lines_total"), 0);
    server_signal(SIGTERM);
    cr_assert_eq(server_wait(), 0);
}

Test(watching, metrics_count_by_game_route_and_outcome) {
    server_start(NULL);
    http("GET", CLASSIC_PATH, "", NULL);
    http("GET", CLASSIC_PATH "&algorithm=bfs&max_nodes=19", "", NULL);
    http("POST", "/batch/klotski", "",
         quoted("{'requests': [{'layout': 'classic'}, {'code': 1}]}"));
    http("GET", "/verify/freecell?deal=0", "", NULL);
    http("GET", "/solve/chess", "", NULL);
#define SOLVE_LABELS "{game='klotski',route='solve'"
    cr_assert_eq(metric("puzzled_requests_total" SOLVE_LABELS ",outcome='solved'}"), 1);
    cr_assert_eq(metric("puzzled_stopped_total" SOLVE_LABELS ",stopped_by='nodes'}"), 1);
    cr_assert_eq(metric("puzzled_nodes_total" SOLVE_LABELS "}"), 100);
    cr_assert_eq(metric("puzzled_request_duration_seconds_bucket" SOLVE_LABELS ",le='60'}"), 2);
    cr_assert_geq(metric("puzzled_nodes_total{game='klotski',route='batch'}"), 81);
    cr_assert_eq(
        metric("puzzled_requests_total{game='freecell',route='verify',outcome='invalid_value'}"),
        1);
    cr_assert_eq(metric("puzzled_requests_total{game='none',route='none',outcome='unknown_game'}"),
                 1);
    cr_assert_eq(metric("puzzled_queue_wait_seconds_count"), 4);
}

Test(watching, gauges_follow_the_load) {
    server_start("--workers", "1", NULL);
    int clients[2];
    for (int i = 0; i < 2; i++) {
        clients[i] = client_open();
        client_send(clients[i], "POST", "/solve/klotski", "",
                    quoted("{" ENDLESS ", 'timeout_ms': 60000, 'max_memory_mb': 2048}"));
    }
    await_metric("puzzled_queue_depth", 1);
    cr_assert_eq(metric("puzzled_busy_workers"), 1);
    close(clients[0]);
    close(clients[1]);
    await_metric("puzzled_requests_total" SOLVE_LABELS ",outcome='abandoned'}", 2);
    cr_assert_eq(metric("puzzled_busy_workers") + metric("puzzled_search_memory_bytes"), 0);
}

Test(watching, bodies_that_never_end_fill_their_pool_and_small_requests_go_on) {
    server_start("--buffer-pool-mb", "1", "--read-timeout-ms", "60000", NULL);
    static char body[200001];
    memset(body, ' ', sizeof body - 1);
    int clients[8];
    for (int i = 0; i < 8; i++) {
        clients[i] = client_open();
        client_write(clients[i], "POST " CLASSIC_PATH " HTTP/1.1\r\nHost: a\r\n"
                                 "Content-Length: 200001\r\n\r\n");
        client_write(clients[i], body);
    }
    for (int i = 0; i < 100; i++) // each gives the server a turn to read
        cr_assert_eq(http("GET", CLASSIC_PATH, "", NULL).status, 200);
    int refused = 0;
    for (int i = 0; i < 8; i++) {
        client_write(clients[i], " ");
        int status = client_read(clients[i]).status;
        cr_assert(status == 200 || status == 503);
        refused += status == 503;
    }
    cr_assert(refused >= 2 && refused < 8);
    await_metric("puzzled_buffer_memory_bytes", 0);
    cr_assert_eq(http("POST", CLASSIC_PATH, "", body).status, 200);
}

Test(watching, the_probe_follows_readiness) {
    server_start("--drain-delay-ms", "60000", NULL);
    char flags[64], output[256];
    snprintf(flags, sizeof flags, "--probe --port %d", server_port());
    cr_assert_eq(run_program(flags, output, sizeof output), 0);
    server_signal(SIGTERM);
    while (http("GET", "/readyz", "", NULL).status == 200)
        sleep_ms(10);
    cr_assert(run_program(flags, output, sizeof output) == 1 && strstr(output, "/readyz fails"));
    server_stop();
    cr_assert(run_program(flags, output, sizeof output) == 1 && strstr(output, "refused"));
}
