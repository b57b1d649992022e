// catalogue.txt and distributions.txt

#include "case.h"

enum { MAX_ARGUMENTS = 8, NAME_CAPACITY = 64 };

// What a samedice_argument points to.
typedef struct {
    double floats[LIST_CAPACITY];
    uint64_t counts[LIST_CAPACITY];
    int64_t integer;
    samedice_weight entries[LIST_CAPACITY];
    char texts[LIST_CAPACITY][NAME_CAPACITY];
} Store;

// Draws the elements from `first` up to `end`.
static void draw(Case *c, const samedice_distribution *it, samedice_element element, void *all,
                 size_t first, size_t end) {
    size_t length = end - first;
    if (element == SAMEDICE_ELEMENT_F64) {
        OK(samedice_rng_draw_f64(&c->rng, it, (double *)all + first, length));
    } else if (element == SAMEDICE_ELEMENT_F32) {
        OK(samedice_rng_draw_f32(&c->rng, it, (float *)all + first, length));
    } else if (element == SAMEDICE_ELEMENT_U64) {
        OK(samedice_rng_draw_u64(&c->rng, it, (uint64_t *)all + first, length));
    } else if (element == SAMEDICE_ELEMENT_I64) {
        OK(samedice_rng_draw_i64(&c->rng, it, (int64_t *)all + first, length));
    } else {
        OK(samedice_rng_draw_bool(&c->rng, it, (bool *)all + first, length));
    }
}

static void put_element(Case *c, samedice_element element, const void *all, size_t place) {
    if (element == SAMEDICE_ELEMENT_F64) {
        put_f64(c, ((const double *)all)[place]);
    } else if (element == SAMEDICE_ELEMENT_F32) {
        put_f32(c, ((const float *)all)[place]);
    } else if (element == SAMEDICE_ELEMENT_U64) {
        put_u64(c, ((const uint64_t *)all)[place]);
    } else if (element == SAMEDICE_ELEMENT_I64) {
        put_i64(c, ((const int64_t *)all)[place]);
    } else {
        put_bool(c, ((const bool *)all)[place]);
    }
}

// The first tenth of the values come singly and the rest in one fill, so the digest checks both.
static void put_numbers(Case *c, const samedice_distribution *it, samedice_element element,
                        bool is_vector) {
    size_t dimensions, singly = c->count / 10;
    OK(samedice_distribution_dimensions(it, &dimensions));
    void *all = malloc(c->count * dimensions * sizeof(uint64_t));
    for (size_t n = 0; n < singly; n++) {
        draw(c, it, element, all, n * dimensions, (n + 1) * dimensions);
    }
    draw(c, it, element, all, singly * dimensions, c->count * dimensions);
    for (size_t n = 0; next_value(c); n++) {
        if (!is_vector && dimensions == 1) {
            put_element(c, element, all, n);
            continue;
        }
        open_list(c);
        for (size_t axis = 0; axis < dimensions; axis++) {
            put_element(c, element, all, n * dimensions + axis);
        }
        close_list(c);
    }
    free(all);
}

// Also frees it. `is_vector` matters for a vector of one element, which is written as a list.
static void put_draws(Case *c, samedice_distribution *it, bool is_vector) {
    samedice_element element;
    OK(samedice_distribution_element(it, &element));
    if (element == SAMEDICE_ELEMENT_TEXT) {
        for (char text[TEXT_CAPACITY]; next_value(c); put_text(c, text)) {
            OK(samedice_rng_draw_text(&c->rng, it, text, sizeof text, NULL));
        }
    } else {
        put_numbers(c, it, element, is_vector);
    }
    put_state(c);
    samedice_distribution_free(it);
}

static samedice_argument read_argument(Case *c, bool is_text, Store *store) {
    size_t length = 0;
    if (eat(c, "entries=[")) {
        for (; !eat(c, "]"); eat(c, ","), length++) {
            read_until(c, ":", store->texts[length]);
            expect(c, ":");
            store->entries[length] = (samedice_weight){store->texts[length], read_f64(c)};
        }
        return (samedice_argument){SAMEDICE_ARGUMENT_WEIGHTS, store->entries, length};
    }
    is_text = is_text || eat(c, "alphabet");
    read_until(c, "=", store->texts[0]);
    expect(c, "=");
    if (is_text) {
        read_until(c, " ", store->texts[0]);
        return (samedice_argument){SAMEDICE_ARGUMENT_TEXT, store->texts[0], 0};
    } else if (strncmp(c->rest, "[0x", 3) == 0) {
        length = read_f64s(c, store->floats);
        return (samedice_argument){SAMEDICE_ARGUMENT_FLOATS, store->floats, length};
    } else if (eat(c, "[")) {
        for (; !eat(c, "]"); eat(c, ",")) {
            store->counts[length++] = read_u64(c);
        }
        return (samedice_argument){SAMEDICE_ARGUMENT_COUNTS, store->counts, length};
    } else if (strncmp(c->rest, "0x", 2) == 0) {
        store->floats[0] = read_f64(c);
        return (samedice_argument){SAMEDICE_ARGUMENT_FLOAT, store->floats, 1};
    } else if (*c->rest == '-') {
        store->integer = read_i64(c);
        return (samedice_argument){SAMEDICE_ARGUMENT_INTEGER, &store->integer, 1};
    }
    store->counts[0] = read_u64(c);
    return (samedice_argument){SAMEDICE_ARGUMENT_COUNT, store->counts, 1};
}

bool run_catalogue(Case *c) {
    static Store stores[MAX_ARGUMENTS];
    samedice_argument arguments[MAX_ARGUMENTS];
    char name[NAME_CAPACITY];
    read_until(c, " ", name);
    // Only a distribution that takes a list can have vectors of any length.
    bool is_vector = strchr(c->rest, '[') && strcmp(name, "alias-table") != 0;
    size_t length = 0;
    for (; eat(c, " "); length++) {
        arguments[length] = read_argument(c, strcmp(name, "uniform-char") == 0, &stores[length]);
    }
    samedice_distribution *it;
    if (accepted(c, samedice_distribution_from_arguments(name, arguments, length, &it))) {
        put_draws(c, it, is_vector);
    }
    return true;
}

static samedice_status read_stable_table(Case *c, samedice_distribution **out) {
    static Store store;
    for (size_t i = 0; !eat(c, "] "); eat(c, ","), i++) {
        read_until(c, ",]", store.texts[i]);
    }
    size_t length = read_f64s(c, store.floats);
    for (size_t i = 0; i < length; i++) {
        store.entries[i] = (samedice_weight){store.texts[i], store.floats[i]};
    }
    return samedice_stable_table_new(store.entries, length, out);
}

static samedice_status read_distribution(Case *c, samedice_distribution **out) {
    double numbers[LIST_CAPACITY];
    if (eat(c, "stable_table [")) {
        return read_stable_table(c, out);
    } else if (eat(c, "alias_table ")) {
        size_t length = read_f64s(c, numbers);
        return samedice_alias_table_new(numbers, length, out);
    } else if (eat(c, "uniform_int -3..=9")) {
        return samedice_uniform_int_new(-3, 9, out);
    } else if (eat(c, "binomial ")) {
        uint64_t trials = read_u64(c);
        expect(c, " ");
        return samedice_binomial_new(trials, read_f64(c), out);
    } else if (eat(c, "standard normal")) {
        return samedice_normal_new(0, 1, out);
    } else if (eat(c, "standard exponential")) {
        return samedice_exponential_new(1, out);
    }
    char name[NAME_CAPACITY];
    read_until(c, " ", name);
    size_t length = 0;
    if (strncmp(c->rest, " [", 2) == 0) {
        expect(c, " ");
        length = read_f64s(c, numbers);
    }
    return samedice_distribution_new(name, numbers, length, out);
}

static void run_weight_tree(Case *c) {
    double weights[LIST_CAPACITY], weight;
    size_t length = read_f64s(c, weights);
    expect(c, ", then set to unit");
    samedice_weight_tree *tree;
    OK(samedice_weight_tree_new(weights, length, &tree));
    for (size_t index; next_value(c); put_u64(c, index)) {
        OK(samedice_rng_draw_weight_tree(&c->rng, tree, &index));
        OK(samedice_rng_unit(&c->rng, &weight));
        OK(samedice_weight_tree_set(tree, index, weight));
    }
    put_state(c);
    samedice_weight_tree_free(tree);
}

bool run_distributions(Case *c) {
    samedice_distribution *it;
    if (run_lists(c)) {
        put_state(c);
    } else if (eat(c, "weight_tree ")) {
        run_weight_tree(c);
    } else if (accepted(c, read_distribution(c, &it))) {
        if (eat(c, " on pcg32")) {
            OK(samedice_seed_generator(c->seed, "pcg32", &c->rng));
        }
        put_draws(c, it, false);
    }
    return true;
}
