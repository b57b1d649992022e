// generators.txt

#include "case.h"

static bool run_words(Case *c) {
    if (eat(c, " next_u32")) {
        for (uint32_t word; next_value(c); put_u64(c, word)) {
            OK(samedice_rng_next_u32(&c->rng, &word));
        }
    } else if (eat(c, " next_u64")) {
        for (uint64_t word; next_value(c); put_u64(c, word)) {
            OK(samedice_rng_next_u64(&c->rng, &word));
        }
    } else if (eat(c, " fill_bytes 13")) {
        for (uint8_t bytes[13]; next_value(c); put_bytes(c, bytes, sizeof bytes)) {
            OK(samedice_rng_fill_bytes(&c->rng, bytes, sizeof bytes));
        }
    } else if (eat(c, " fill_u32 3")) {
        while (next_value(c)) {
            uint32_t words[3];
            OK(samedice_rng_fill_u32(&c->rng, words, LENGTH(words)));
            open_list(c);
            for (size_t i = 0; i < LENGTH(words); i++) {
                put_u64(c, words[i]);
            }
            close_list(c);
        }
    } else if (eat(c, " fill_u64")) {
        uint64_t *words = malloc(c->count * sizeof *words);
        OK(samedice_rng_fill_u64(&c->rng, words, c->count));
        for (size_t n = 0; next_value(c); n++) {
            put_u64(c, words[n]);
        }
        free(words);
    } else {
        return false;
    }
    put_state(c);
    return true;
}

static void advance(Case *c) {
    __extension__ unsigned __int128 steps = 0;
    while (*c->rest) {
        steps = steps * 10 + (unsigned)(*c->rest++ - '0');
    }
    OK(samedice_rng_advance(&c->rng, (uint64_t)steps, (uint64_t)(steps >> 64)));
}

bool run_generators(Case *c) {
    char kind[TEXT_CAPACITY], text[TEXT_CAPACITY];
    if (eat(c, "parse ")) {
        read_until(c, "", text);
        accepted(c, samedice_rng_parse(text, &c->rng));
        return true;
    }
    read_until(c, " ", kind);
    OK(samedice_seed_generator(c->seed, kind, &c->rng));
    if (eat(c, " text")) {
        put_rng(c);
    } else if (eat(c, " bytes")) {
        uint8_t bytes[32];
        size_t length;
        OK(samedice_rng_to_bytes(&c->rng, bytes, sizeof bytes, &length));
        put_bytes(c, bytes, length);
    } else if (eat(c, " from ")) {
        read_until(c, "", text);
        OK(samedice_seed_parse(text, &c->seed));
        OK(samedice_seed_generator(c->seed, kind, &c->rng));
        put_rng(c);
    } else if (eat(c, " advance ")) {
        advance(c);
        put_rng(c);
    } else {
        return run_words(c);
    }
    return true;
}
