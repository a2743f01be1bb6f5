// Many, slow and idle clients. The waits are upper bounds on "never", not measures of speed.
#include <string.h>
#include <unistd.h>

#include "tests/support/http.h"

TestSuite(connections, .fini = server_stop);

Test(connections, more_than_128_can_be_ready_at_once) {
    server_start(NULL);
    int clients[400];
    for (int i = 0; i < 400; i++)
        clients[i] = client_open();
    for (int i = 0; i < 400; i++)
        client_send(clients[i], "GET",
                    i % 2 ? "/solve/klotski?code=1&metric=steps" : "/solve/klotski?code=1", "",
                    NULL);
    for (int i = 0; i < 400; i++)
        cr_assert_eq(number_at(client_read(clients[i]).json, "length"), i % 2 ? 3 : 1);
}

Test(connections, it_accepts_again_after_its_limit) {
    server_start("--max-connections", "3", NULL);
    int clients[4];
    for (int i = 0; i < 4; i++) {
        clients[i] = client_open();
        client_send(clients[i], "GET", "/healthz", "", NULL);
        if (i < 3)
            cr_assert_eq(client_read(clients[i]).status, 200);
    }
    cr_assert_not(client_has_input(clients[3], 200));
    close(clients[0]);
    cr_assert_eq(client_read(clients[3]).status, 200);
}

static void assert_cut_while_dripping(const char *start) {
    int client = client_open(), drops = 0;
    client_write(client, start);
    while (!client_has_input(client, 50) && ++drops < 200)
        client_write(client, "a");
    cr_assert(drops < 200 && client_read(client).status == 0, "%s", start);
}

Test(connections, a_client_that_drips_bytes_is_cut_off_but_an_idle_one_is_not) {
    server_start("--read-timeout-ms", "300", NULL);
    int idle = client_open();
    client_send(idle, "GET", "/healthz", "", NULL);
    cr_assert_eq(client_read(idle).status, 200);
    assert_cut_while_dripping("GET /");
    assert_cut_while_dripping("GET /healthz HTTP/1.1\r\nHost: ");
    assert_cut_while_dripping(
        "POST /solve/klotski HTTP/1.1\r\nHost: a\r\nContent-Length: 999\r\n\r\n");
    client_send(idle, "GET", "/healthz", "", NULL);
    cr_assert_eq(client_read(idle).status, 200);
}

Test(connections, an_idle_client_is_let_go_in_the_end) {
    server_start("--idle-timeout-ms", "100", NULL);
    int client = client_open();
    cr_assert(client_has_input(client, 10000) && client_read(client).status == 0);
}

Test(connections, a_client_that_does_not_read_is_cut_off) {
    server_start("--write-timeout-ms", "100", NULL);
    enum { REQUESTS = 1500 }; // their replies are more than the sockets' buffers hold
    int client = client_open(), answered = 0;
    for (int i = 0; i < REQUESTS; i++)
        client_write(client, "GET /openapi.yaml HTTP/1.1\r\nHost: test\r\n\r\n");
    sleep_ms(2000);
    while (answered < REQUESTS && client_read(client).status == 200)
        answered++;
    cr_assert_lt(answered, REQUESTS);
}

Test(connections, an_idle_server_does_not_spin) {
    server_start(NULL);
    int client = client_open();
    client_send(client, "GET", "/solve/klotski?code=1", "", NULL);
    cr_assert_eq(client_read(client).status, 200);
    long before = server_processor_ms();
    sleep_ms(500);
    cr_assert_lt(server_processor_ms() - before, 100);
}

Test(connections, half_a_request_starts_the_read_deadline_at_once) {
    server_start("--read-timeout-ms", "100", NULL);
    int client = client_open();
    client_write(client, "GET /hea");
    cr_assert(client_has_input(client, 20000) && client_read(client).status == 0);
}

Test(connections, many_slow_but_timely_requests_are_all_served) {
    server_start("--idle-timeout-ms", "4000", "--write-timeout-ms", "1000", NULL);
    int clients[600];
    for (int i = 0; i < 600; i++) {
        clients[i] = client_open();
        client_write(clients[i], "GET /healthz HTTP/1.1\r\n");
    }
    sleep_ms(700);
    for (int i = 0; i < 600; i++) {
        client_write(clients[i], "Host: test\r\n\r\n");
        cr_assert_eq(client_read(clients[i]).status, 200);
    }
}
