// Threads share what is const, and each has a message of its own.

#include "tests.h"
#include <pthread.h>

enum { THREADS = 4 };

typedef struct {
    const samedice_loot *loot;
    uint64_t digest;
} Job;

static void *roll_many(void *argument) {
    Job *job = argument;
    samedice_rng rng = new_rng();
    samedice_loot_drop drop;
    size_t length;
    for (int i = 0; i < 1000; i++) {
        OK(samedice_rng_roll_loot(&rng, job->loot, "bag", 0, &drop, 1, &length));
        job->digest = job->digest * 31 + (uint8_t)drop.item[0];
    }
    CHECK(strcmp(samedice_last_error(), "") == 0);
    INVALID(samedice_rng_roll_loot(&rng, job->loot, "box", 0, &drop, 1, &length), "box");
    return NULL;
}

void test_threads(void) {
    samedice_loot *loot;
    OK(samedice_loot_from_toml(SIZED("bag = { a = 1, b = 2, c = 3, d = 4, e = 5 }"), &loot));
    CHECK(samedice_seed_from_entropy(NULL) == SAMEDICE_NULL_POINTER);

    pthread_t threads[THREADS];
    Job jobs[THREADS];
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = (Job){loot, 0};
        CHECK(pthread_create(&threads[i], NULL, roll_many, &jobs[i]) == 0);
    }
    for (int i = 0; i < THREADS; i++) {
        CHECK(pthread_join(threads[i], NULL) == 0 && jobs[i].digest == jobs[0].digest);
    }
    CHECK(strcmp(samedice_last_error(), "out is a null pointer") == 0);
    samedice_loot_free(loot);
}
