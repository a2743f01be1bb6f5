// The real server, on loopback.
#pragma once

#include "tools/bench/bench.h"

typedef struct BenchServer {
    Child child; // for child_stop
    char url[64];
    uint16_t port;
} BenchServer;

BenchServer bench_server_start(void);

// Sends a request on a connection of its own and reads the whole reply, which must be a 200.
void bench_server_post(const BenchServer *server, const char *path, const char *body);
