#include "server/jobs.h"

#include <poll.h>
#include <stdlib.h>
#include <strings.h>

#include "core/base/clock.h"
#include "server/daemon.h"
#include "server/respond.h"

// libmicrohttpd does not watch a suspended connection. Looking at them all now and then costs the
// short jobs nothing, where a watcher each would cost two system calls.
#define WATCH_MS 10
#define WATCH_GROUP 256

static void finish_jobs(void *context, Job *jobs) {
    Server *server = context;
    for (Job *job = jobs; job; job = job->next) {
        Exchange *exchange = job->owner;
        LIST_REMOVE(exchange, link);
        MHD_resume_connection(exchange->http);
    }
    daemon_run(server); // version 0.9.75 does not wake the loop on a resume
}

static void cancel_those_who_left(struct pollfd *sockets, Exchange **exchanges, size_t count) {
    if (count == 0 || poll(sockets, count, 0) <= 0)
        return;
    for (size_t i = 0; i < count; i++) {
        if (sockets[i].revents) {
            exchanges[i]->client_left = true;
            scheduler_cancel(&exchanges[i]->job);
        }
    }
}

static void watch_jobs(uv_timer_t *timer) {
    Server *server = timer->data;
    struct pollfd sockets[WATCH_GROUP];
    Exchange *exchanges[WATCH_GROUP], *exchange = NULL;
    size_t count = 0;
    uint64_t now = clock_now_ns();
    LIST_FOREACH (exchange, &server->working, link) {
        // A client that only closed its sending side, as netcat does, still gets a quick answer.
        if (now - exchange->job.request.arrival_ns < 5 * NS_PER_MS * WATCH_MS)
            continue;
        sockets[count] = (struct pollfd){.fd = exchange->connection->socket, .events = POLLRDHUP};
        exchanges[count++] = exchange;
        if (count == WATCH_GROUP) {
            cancel_those_who_left(sockets, exchanges, count);
            count = 0;
        }
    }
    cancel_those_who_left(sockets, exchanges, count);
    scheduler_sweep(server->scheduler);
    if (LIST_EMPTY(&server->working))
        uv_timer_stop(timer);
}

bool jobs_init(Server *server) {
    server->job_timer.data = server;
    uv_timer_init(&server->loop, &server->job_timer);
    server->scheduler = scheduler_new(&server->loop, server->api, (size_t)server->config->workers,
                                      (size_t)server->config->max_queue, finish_jobs, server);
    return server->scheduler != NULL;
}

static enum MHD_Result add_query_field(void *context, enum MHD_ValueKind kind, const char *name,
                                       size_t name_length, const char *value, size_t value_length) {
    (void)kind;
    Exchange *exchange = context;
    if (name_length > 0 || value_length > 0) // not the nothing between "&&"
        exchange->query[exchange->job.request.query_count++] =
            (QueryField){{name, name_length}, {value ? value : "", value_length}};
    return MHD_YES;
}

static bool collect_query(Exchange *exchange) {
    int count = MHD_get_connection_values_n(exchange->http, MHD_GET_ARGUMENT_KIND, NULL, NULL);
    if (count <= 0)
        return true;
    exchange->query = calloc((size_t)count, sizeof(QueryField));
    if (!exchange->query)
        return false;
    exchange->job.request.query = exchange->query;
    MHD_get_connection_values_n(exchange->http, MHD_GET_ARGUMENT_KIND, add_query_field, exchange);
    return true;
}

static enum MHD_Result refuse(Exchange *exchange, ProblemCode code) {
    const char *detail = "The server is shutting down. Send the request again.";
    if (code == PROBLEM_QUEUE_FULL)
        detail = "Every worker is busy and the queue is full. Try again shortly.";
    else if (code == PROBLEM_QUEUE_TIMEOUT)
        detail = "The request's time passed before a worker was free. Try again, or raise "
                 "\"timeout_ms\".";
    return respond_with_code(exchange, code, detail);
}

enum MHD_Result jobs_start(Exchange *exchange, const Game *game, Verb verb) {
    Server *server = exchange->server;
    if (server->phase >= PHASE_FINISHING)
        return refuse(exchange, PROBLEM_SHUTTING_DOWN);
    const char *type = exchange_header(exchange, "Content-Type");
    exchange->job.owner = exchange;
    exchange->job.request = (ApiRequest){
        .game = game,
        .verb = verb,
        .body = {exchange->body.bytes ? exchange->body.bytes : "", exchange->body.length},
        .body_is_text = strncasecmp(type, "text/plain", strlen("text/plain")) == 0,
        .arrival_ns = clock_now_ns(),
    };
    if (!collect_query(exchange))
        return respond_out_of_memory(exchange);
    if (!scheduler_submit(server->scheduler, &exchange->job))
        return refuse(exchange, PROBLEM_QUEUE_FULL);
    exchange->has_job = true;
    connection_begin(server, exchange->connection, ACTIVITY_WORKING);
    LIST_INSERT_HEAD(&server->working, exchange, link);
    MHD_suspend_connection(exchange->http);
    if (!uv_is_active((uv_handle_t *)&server->job_timer))
        uv_timer_start(&server->job_timer, watch_jobs, WATCH_MS, WATCH_MS);
    return MHD_YES;
}

enum MHD_Result jobs_respond(Exchange *exchange) {
    if (exchange->client_left)
        return MHD_NO;
    if (exchange->job.refusal)
        return refuse(exchange, exchange->job.refusal);
    return respond_with_reply(exchange, NULL);
}

void jobs_cancel_all(Server *server) {
    Exchange *exchange = NULL;
    LIST_FOREACH (exchange, &server->working, link)
        scheduler_cancel(&exchange->job);
}
