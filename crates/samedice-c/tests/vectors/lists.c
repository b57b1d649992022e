// The shuffles, distinct indices and Latin hypercubes of draws.txt and distributions.txt.

#include "case.h"

static void put_indices(Case *c, const size_t *indices, size_t length) {
    open_list(c);
    for (size_t i = 0; i < length; i++) {
        put_u64(c, indices[i]);
    }
    close_list(c);
}

// `count` is SIZE_MAX for a whole shuffle.
static void shuffle(Case *c, void *items, size_t length, size_t item_size, size_t count) {
    OK(count == SIZE_MAX ? samedice_rng_shuffle(&c->rng, items, length, item_size)
                         : samedice_rng_partial_shuffle(&c->rng, items, length, item_size, count));
}

static void run_shuffle(Case *c, size_t count) {
    bool listed = eat(c, "0..");
    size_t length = read_u64(c);
    if (listed) {
        while (next_value(c)) {
            size_t items[LIST_CAPACITY];
            for (size_t i = 0; i < length; i++) {
                items[i] = i;
            }
            shuffle(c, items, length, sizeof *items, count);
            put_indices(c, items, count < length ? count : length);
        }
        return;
    }
    expect(c, " items, then next_u64");
    void *items = malloc(length);
    for (uint64_t word; next_value(c); put_u64(c, word)) {
        shuffle(c, items, length, 1, count);
        OK(samedice_rng_next_u64(&c->rng, &word));
    }
    free(items);
}

bool run_lists(Case *c) {
    if (eat(c, "shuffle ")) {
        run_shuffle(c, SIZE_MAX);
    } else if (eat(c, "partial_shuffle ")) {
        size_t count = read_u64(c);
        expect(c, " of ");
        run_shuffle(c, count);
    } else if (eat(c, "distinct_indices ")) {
        size_t length = read_u64(c), indices[LIST_CAPACITY];
        expect(c, " of ");
        size_t bound = read_u64(c);
        while (next_value(c) &&
               accepted(c, samedice_rng_distinct_indices(&c->rng, bound, indices, length))) {
            put_indices(c, indices, length);
        }
    } else if (eat(c, "latin_hypercube 3 points in 2 dimensions")) {
        for (double points[3 * 2]; next_value(c); put_f64s(c, points, LENGTH(points))) {
            OK(samedice_rng_latin_hypercube(&c->rng, 2, points, LENGTH(points)));
        }
    } else {
        return false;
    }
    return true;
}
