#include "server/exchange.h"

#include <stdlib.h>
#include <strings.h>

#include "server/jobs.h"
#include "server/respond.h"
#include "server/routes.h"

// A client that is still sending would not see an early reply, so this much is read and dropped.
#define MAX_DISCARDED_BYTES (16 * MEGABYTE)

const char *exchange_header(const Exchange *exchange, const char *name) {
    const char *value = MHD_lookup_connection_value(exchange->http, MHD_HEADER_KIND, name);
    return value ? value : "";
}

static enum MHD_Result refuse_large_body(Exchange *exchange) {
    return respond_with_code(exchange, PROBLEM_BODY_TOO_LARGE,
                             "The body is larger than 256 KiB. Send less in one request.");
}

static enum MHD_Result begin(Server *server, struct MHD_Connection *http, const char *method,
                             void **request_context) {
    Connection *connection = connection_of(http);
    Exchange *exchange = connection ? malloc(sizeof *exchange) : NULL;
    if (!exchange)
        return MHD_NO;
    *exchange = (Exchange){.server = server,
                           .http = http,
                           .connection = connection,
                           .is_get = strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0,
                           .body = {.allocator = &system_allocator}};
    *request_context = exchange;
    connection_begin(server, connection, ACTIVITY_READING);
    // A reply to this first call closes the connection, so nothing else is answered here.
    uint64_t length = strtoull(exchange_header(exchange, "Content-Length"), NULL, 10);
    if (length > MAX_DISCARDED_BYTES ||
        (length > API_MAX_BODY_BYTES &&
         strcasecmp(exchange_header(exchange, "Expect"), "100-continue") == 0))
        return refuse_large_body(exchange);
    return MHD_YES;
}

static enum MHD_Result receive(Exchange *exchange, const char *data, size_t *size) {
    exchange->received += *size;
    // Caches know a GET by its URL alone, so its body must not count.
    if (exchange->received > API_MAX_BODY_BYTES || exchange->is_get)
        writer_free(&exchange->body);
    else
        write_bytes(&exchange->body, data, *size);
    *size = 0;
    return exchange->received > MAX_DISCARDED_BYTES ? MHD_NO : MHD_YES;
}

enum MHD_Result exchange_advance(void *context, struct MHD_Connection *http, const char *path,
                                 const char *method, const char *version, const char *data,
                                 size_t *size, void **request_context) {
    (void)version;
    Exchange *exchange = *request_context;
    if (!exchange)
        return begin(context, http, method, request_context);
    if (*size > 0)
        return receive(exchange, data, size);
    if (exchange->has_job)
        return jobs_respond(exchange);
    if (exchange->received > API_MAX_BODY_BYTES)
        return refuse_large_body(exchange);
    if (exchange->body.failed)
        return respond_out_of_memory(exchange);
    return route(exchange, method, path);
}

void exchange_end(void *context, struct MHD_Connection *http, void **request_context,
                  enum MHD_RequestTerminationCode reason) {
    (void)http;
    (void)reason;
    Server *server = context;
    Exchange *exchange = *request_context;
    if (!exchange)
        return;
    *request_context = NULL;
    connection_begin(server, exchange->connection, ACTIVITY_IDLE);
    writer_free(&exchange->body);
    writer_free(&exchange->job.reply.body);
    free(exchange->query);
    free(exchange);
}
