#include "core/klotski/tables.h"

#include <assert.h>
#include <pthread.h>

#include "core/base/clock.h"

// How often a waiting request looks at its budget.
#define WAIT_NS NS_PER_MS

typedef struct Entry {
    _Atomic(Table *) table; // once built
    // The rest is under the lock.
    bool wanted;
    unsigned failures;
    struct Entry *next_wanted;
    PieceSet set;
    Metric metric;
} Entry;

struct KlotskiTables {
    StandardGeometry geometry;
    Entry entries[MAX_DOMINOES + 1][MAX_DOMINOES + 1][MAX_SINGLES + 1][METRIC_COUNT];
    atomic_size_t bytes;
    atomic_bool closing;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    Entry *first_wanted;
    bool has_builder;
    pthread_t builder;

    // The builder's alone.
    Budget budget;
    Skeletons skeletons[MAX_DOMINOES + 1][MAX_DOMINOES + 1];
    bool has_skeletons[MAX_DOMINOES + 1][MAX_DOMINOES + 1];
};

static void free_table(KlotskiTables *tables, Table *table) {
    if (table)
        table_free(table, &tables->budget);
    budget_free(&tables->budget, table, sizeof *table);
}

static Table *build(KlotskiTables *tables, PieceSet set, Metric metric) {
    Budget *budget = &tables->budget;
    budget->stopped = STOP_NONE; // an earlier build may have run out of memory
    Skeletons *skeletons = &tables->skeletons[set.tall][set.wide];
    if (!tables->has_skeletons[set.tall][set.wide] &&
        !skeletons_build(skeletons, &tables->geometry, set, budget)) {
        skeletons_free(skeletons);
        return NULL;
    }
    tables->has_skeletons[set.tall][set.wide] = true;
    Table *table = budget_alloc(budget, sizeof *table);
    if (table && !table_build(table, &tables->geometry, skeletons, set, metric, budget)) {
        free_table(tables, table);
        return NULL;
    }
    return table;
}

static void *run_builder(void *argument) {
    KlotskiTables *tables = argument;
    pthread_mutex_lock(&tables->lock);
    while (!atomic_load(&tables->closing)) {
        Entry *entry = tables->first_wanted;
        if (!entry) {
            pthread_cond_wait(&tables->changed, &tables->lock);
            continue;
        }
        tables->first_wanted = entry->next_wanted;
        pthread_mutex_unlock(&tables->lock);
        Table *table = build(tables, entry->set, entry->metric);
        atomic_store(&tables->bytes, tables->budget.bytes);
        pthread_mutex_lock(&tables->lock);
        atomic_store(&entry->table, table);
        entry->failures += !table;
        entry->wanted = false;
        pthread_cond_broadcast(&tables->changed);
    }
    pthread_mutex_unlock(&tables->lock);
    return NULL;
}

// Under the lock. False if there is no thread to be had.
static bool order_table(KlotskiTables *tables, Entry *entry, PieceSet set, Metric metric) {
    if (entry->wanted || atomic_load(&entry->table))
        return true;
    if (!tables->has_builder && pthread_create(&tables->builder, NULL, run_builder, tables) != 0)
        return false;
    tables->has_builder = true;
    entry->wanted = true;
    entry->next_wanted = NULL;
    entry->set = set;
    entry->metric = metric;
    Entry **last = &tables->first_wanted;
    while (*last)
        last = &(*last)->next_wanted;
    *last = entry;
    pthread_cond_broadcast(&tables->changed);
    return true;
}

// Waits a moment. False if the build has failed since its count of failures was `failures`.
static bool wait_for_table(KlotskiTables *tables, const Entry *entry, unsigned failures) {
    uint64_t until = clock_now_ns() + WAIT_NS;
    struct timespec time = {(time_t)(until / NS_PER_SECOND), (long)(until % NS_PER_SECOND)};
    pthread_mutex_lock(&tables->lock);
    if (entry->wanted)
        pthread_cond_timedwait(&tables->changed, &tables->lock, &time);
    bool failed = entry->failures != failures;
    pthread_mutex_unlock(&tables->lock);
    return !failed;
}

const Table *klotski_tables_get(KlotskiTables *tables, PieceSet set, Metric metric,
                                Budget *budget) {
    assert(piece_set_is_standard(set));
    Entry *entry = &tables->entries[set.tall][set.wide][set.single][metric];
    const Table *table = atomic_load(&entry->table);
    if (table)
        return table;
    pthread_mutex_lock(&tables->lock);
    unsigned failures = entry->failures;
    bool coming = order_table(tables, entry, set, metric);
    pthread_mutex_unlock(&tables->lock);
    while (!(table = atomic_load(&entry->table))) {
        if (!coming) {
            budget_stop(budget, STOP_MEMORY);
            return NULL;
        }
        if (!budget_poll_waiting(budget))
            return NULL;
        coming = wait_for_table(tables, entry, failures);
    }
    return table;
}

size_t klotski_tables_bytes(const KlotskiTables *tables) {
    return sizeof *tables + atomic_load(&tables->bytes);
}

static bool init_condition(pthread_cond_t *condition) {
    pthread_condattr_t attributes;
    if (pthread_condattr_init(&attributes) != 0)
        return false;
    bool ready = pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC) == 0 &&
                 pthread_cond_init(condition, &attributes) == 0;
    pthread_condattr_destroy(&attributes);
    return ready;
}

KlotskiTables *klotski_tables_new(const Allocator *allocator) {
    KlotskiTables *tables = allocator_new(allocator, sizeof *tables);
    if (!tables)
        return NULL;
    tables->budget = budget_unlimited();
    tables->budget.allocator = allocator;
    tables->budget.cancel = &tables->closing;
    tables->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    if (!standard_geometry_init(&tables->geometry, &tables->budget) ||
        !init_condition(&tables->changed)) {
        allocator_free(allocator, tables, sizeof *tables);
        return NULL;
    }
    return tables;
}

static void free_dominoes(KlotskiTables *tables, int tall, int wide) {
    for (int single = 0; single <= MAX_SINGLES; single++)
        for (Metric metric = 0; metric < METRIC_COUNT; metric++)
            free_table(tables, atomic_load(&tables->entries[tall][wide][single][metric].table));
    if (tables->has_skeletons[tall][wide])
        skeletons_free(&tables->skeletons[tall][wide]);
}

void klotski_tables_free(KlotskiTables *tables) {
    if (!tables)
        return;
    pthread_mutex_lock(&tables->lock);
    atomic_store(&tables->closing, true);
    pthread_cond_broadcast(&tables->changed);
    pthread_mutex_unlock(&tables->lock);
    if (tables->has_builder)
        pthread_join(tables->builder, NULL);
    for (int tall = 0; tall <= MAX_DOMINOES; tall++)
        for (int wide = 0; wide <= MAX_DOMINOES; wide++)
            free_dominoes(tables, tall, wide);
    pthread_cond_destroy(&tables->changed);
    pthread_mutex_destroy(&tables->lock);
    allocator_free(tables->budget.allocator, tables, sizeof *tables);
}
