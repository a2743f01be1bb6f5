// The health check of a container that has no other HTTP client. For the main thread.
#pragma once

#include <stdbool.h>

// Asks /readyz of the server that listens there, and says why on standard error if it is not ready.
bool probe_is_ready(const char *host, int port);
