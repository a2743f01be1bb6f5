#include "tools/common/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#define MAX_THREADS 256

typedef struct Share {
    atomic_size_t next;
    size_t count;
    Piecework *work;
    void *context;
} Share;

static void *take_pieces(void *argument) {
    Share *share = argument;
    for (size_t index; (index = atomic_fetch_add(&share->next, 1)) < share->count;)
        share->work(share->context, index);
    return NULL;
}

static int processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

// A thread that fails to start only leaves more for the others.
void parallel_for(size_t count, Piecework *work, void *context) {
    Share share = {0, count, work, context};
    pthread_t threads[MAX_THREADS];
    int started = 0;
    for (int wanted = processor_count() - 1; wanted > 0 && started < MAX_THREADS; wanted--)
        started += pthread_create(&threads[started], NULL, take_pieces, &share) == 0;
    take_pieces(&share);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}
