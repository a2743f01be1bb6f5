#include "tools/bench/server.h"

#include <netinet/in.h>
#include <stdlib.h>
#include <sys/uio.h>
#include <unistd.h>

BenchServer bench_server_start(void) {
    BenchServer server;
    char line[128] = "";
    if (!child_start(&server.child, (const char *[]){"build/puzzled", "--host", "127.0.0.1",
                                                     "--port", "0", NULL}) ||
        !fgets(line, sizeof line, server.child.output) || !strstr(line, "http://"))
        bench_fail("cannot start build/puzzled");
    line[strcspn(line, "\n")] = '\0';
    snprintf(server.url, sizeof server.url, "%s", strstr(line, "http://"));
    server.port = (uint16_t)strtol(strrchr(line, ':') + 1, NULL, 10);
    return server;
}

void bench_server_post(const BenchServer *server, const char *path, const char *body) {
    static const char success[] = "HTTP/1.1 200";
    static char reply[1 << 16];
    struct sockaddr_in address = {AF_INET, htons(server->port), {htonl(INADDR_LOOPBACK)}};
    char head[256];
    snprintf(head, sizeof head,
             "POST %s HTTP/1.1\r\nHost: bench\r\nConnection: close\r\nContent-Length: %zu\r\n\r\n",
             path, strlen(body));
    struct iovec parts[] = {{head, strlen(head)}, {(char *)body, strlen(body)}};
    int socket_fd = socket(AF_INET, SOCK_STREAM, 0);
    if (socket_fd < 0 || connect(socket_fd, (struct sockaddr *)&address, sizeof address) != 0 ||
        writev(socket_fd, parts, 2) != (ssize_t)(parts[0].iov_len + parts[1].iov_len) ||
        recv(socket_fd, reply, strlen(success), MSG_WAITALL) != (ssize_t)strlen(success) ||
        memcmp(reply, success, strlen(success)) != 0)
        bench_fail("a request failed");
    while (recv(socket_fd, reply, sizeof reply, 0) > 0)
        continue;
    close(socket_fd);
}
