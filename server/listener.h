// The listening socket. For the main thread.
#pragma once

#include <stdbool.h>

typedef struct Listener {
    int socket; // the caller's to close
    char url[96];
} Listener;

// On false it has said why on standard error.
bool listener_open(Listener *listener, const char *host, int port);
