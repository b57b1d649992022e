// position.txt

#include "case.h"

static bool run_normals(Case *c, const samedice_distribution *normal) {
    double values[3];
    if (eat(c, "indexed draw n normal 0 1")) {
        for (uint64_t n = 0; next_value(c); n++) {
            OK(samedice_indexed_draw_f64(c->seed, n, normal, values, 1));
            put_f64(c, values[0]);
        }
    } else if (eat(c, "indexed draw_into 3n normal 0 1, 3 values")) {
        for (uint64_t n = 0; next_value(c); n++) {
            OK(samedice_indexed_draw_f64(c->seed, 3 * n, normal, values, 3));
            put_f64s(c, values, 3);
        }
    } else {
        return false;
    }
    return true;
}

bool run_position(Case *c) {
    uint64_t word;
    if (eat(c, "indexed rng n next_u64")) {
        for (uint64_t n = 0; next_value(c); n++) {
            c->rng = samedice_indexed_rng(c->seed, n);
            OK(samedice_rng_next_u64(&c->rng, &word));
            put_u64(c, word);
        }
        return true;
    } else if (eat(c, "indexed rng ")) {
        c->rng = samedice_indexed_rng(c->seed, read_u64(c));
        for (expect(c, " next_u64"); next_value(c); put_u64(c, word)) {
            OK(samedice_rng_next_u64(&c->rng, &word));
        }
        put_state(c);
        return true;
    }
    samedice_distribution *normal;
    OK(samedice_normal_new(0, 1, &normal));
    bool known = run_normals(c, normal);
    samedice_distribution_free(normal);
    return known;
}
