// draws.txt

#include "case.h"

static void run_int(Case *c) {
    int64_t min = read_i64(c);
    expect(c, "..");
    uint64_t max = eat(c, "=") ? read_u64(c) : read_u64(c) - 1;
    if (eat(c, " on pcg32")) {
        OK(samedice_seed_generator(c->seed, "pcg32", &c->rng));
    }
    if (max > INT64_MAX) {
        for (uint64_t value; next_value(c); put_u64(c, value)) {
            OK(samedice_rng_uint(&c->rng, (uint64_t)min, max, &value));
        }
        return;
    }
    int64_t value;
    while (next_value(c) && accepted(c, samedice_rng_int(&c->rng, min, (int64_t)max, &value))) {
        // The case that starts at -1 is of a 128-bit type.
        (min == -1 ? put_as_i128 : put_i64)(c, value);
    }
}

static bool run_floats(Case *c) {
    if (eat(c, "unit_f32")) {
        for (float value; next_value(c); put_f32(c, value)) {
            OK(samedice_rng_unit_f32(&c->rng, &value));
        }
    } else if (eat(c, "unit")) {
        for (double value; next_value(c); put_f64(c, value)) {
            OK(samedice_rng_unit(&c->rng, &value));
        }
    } else if (eat(c, "float_f32 ")) {
        float start = read_f32(c);
        expect(c, "..");
        for (float end = read_f32(c), value; next_value(c); put_f32(c, value)) {
            OK(samedice_rng_float_f32(&c->rng, start, end, &value));
        }
    } else if (eat(c, "float ")) {
        double start = read_f64(c);
        expect(c, "..");
        double end = read_f64(c), value;
        while (next_value(c) && accepted(c, samedice_rng_float(&c->rng, start, end, &value))) {
            put_f64(c, value);
        }
    } else {
        return false;
    }
    return true;
}

bool run_draws(Case *c) {
    if (eat(c, "int ")) {
        run_int(c);
    } else if (eat(c, "chance ")) {
        double probability = read_f64(c);
        bool value;
        while (next_value(c) && accepted(c, samedice_rng_chance(&c->rng, probability, &value))) {
            put_bool(c, value);
        }
    } else if (eat(c, "pick ")) {
        int64_t items[LIST_CAPACITY];
        for (size_t length = read_i64s(c, items), index; next_value(c); put_i64(c, items[index])) {
            OK(samedice_rng_pick(&c->rng, length, &index));
        }
    } else if (!run_floats(c) && !run_lists(c)) {
        return false;
    }
    put_state(c);
    return true;
}
