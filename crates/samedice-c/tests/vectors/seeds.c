// seeds.txt

#include "case.h"

static bool run_sequence(Case *c) {
    samedice_seed seed = c->seed;
    if (eat(c, "index n")) {
        for (uint64_t n = 0; next_value(c); n++) {
            put_seed(c, samedice_seed_index(seed, n));
        }
    } else if (eat(c, "from_data of the n bytes 0,1,..,255,0,..")) {
        uint8_t data[TEXT_CAPACITY];
        for (size_t n = 0; next_value(c); n++) {
            data[n] = (uint8_t)n;
            OK(samedice_seed_from_data(data, n, &seed));
            put_seed(c, seed);
        }
    } else if (eat(c, "fork \"next\" of the last")) {
        while (next_value(c)) {
            OK(samedice_seed_fork(seed, "next", &seed));
            put_seed(c, seed);
        }
        char text[SAMEDICE_SEED_TEXT_CAPACITY];
        OK(samedice_seed_to_text(seed, text, sizeof text, NULL));
        put_written_state(c, text);
    } else if (eat(c, "bytes")) {
        uint8_t bytes[16];
        size_t length;
        OK(samedice_seed_to_bytes(seed, bytes, sizeof bytes, &length));
        put_bytes(c, bytes, length);
    } else {
        return false;
    }
    return true;
}

bool run_seeds(Case *c) {
    char text[TEXT_CAPACITY];
    samedice_seed seed;
    samedice_status status = SAMEDICE_OK;
    if (run_sequence(c)) {
        return true;
    } else if (eat(c, "new ")) {
        seed = samedice_seed_new(read_u64(c));
    } else if (eat(c, "index ")) {
        seed = samedice_seed_index(c->seed, read_u64(c));
    } else if (eat(c, "at ")) {
        int64_t coordinates[LIST_CAPACITY];
        size_t dimensions = read_i64s(c, coordinates);
        status = samedice_seed_at(c->seed, coordinates, dimensions, &seed);
    } else if (eat(c, "fork ")) {
        read_quoted(c, text);
        status = samedice_seed_fork(c->seed, text, &seed);
    } else if (eat(c, "from_text ")) {
        read_quoted(c, text);
        status = samedice_seed_from_text(text, &seed);
    } else if (eat(c, "from_input ")) {
        read_quoted(c, text);
        status = samedice_seed_from_input(text, &seed);
    } else if (eat(c, "parse ")) {
        read_quoted(c, text);
        status = samedice_seed_parse(text, &seed);
    } else {
        return false;
    }
    if (accepted(c, status)) {
        put_seed(c, seed);
    }
    return true;
}
