// The operations of vectors/README.md. Each makes call number `c.n`, and writes its value.

#include "case.h"
#include <math.h>

// Room for what a function gives, and how much of it there is.
static void *out;
static size_t size;

// The types of object that a case's first call may make for the others.
// clang-format off
#define HANDLES(EACH)                                                                              \
    EACH(distribution) EACH(weight_tree) EACH(permutation) EACH(sobol) EACH(streams) EACH(dice)    \
    EACH(dice_template) EACH(loot) EACH(values) EACH(bag) EACH(stable_bag) EACH(pity) EACH(noise)  \
    EACH(cellular) EACH(int_noise)
// clang-format on
#define DECLARE(type) samedice_##type *type;
#define FREE(type) samedice_##type##_free(made.type);

static struct Made {
    HANDLES(DECLARE)
    samedice_distribution *by_quantile;
    samedice_sum sum;
    void *results;
} made;

static void free_made(void) {
    HANDLES(FREE)
    samedice_distribution_free(made.by_quantile);
    free(made.results);
    free(c.scratch);
    made = (struct Made){0};
}

// Each is a CALL, with the last arguments added through which the function gives what is written.
#define GIVE(type, ...) (CALL(__VA_ARGS__, out), put_item(type, out, 0))
#define GIVE_LIST(type, count, ...) (CALL(__VA_ARGS__, out, count), put_list(type, out, count))
#define GIVE_SEED(...) (CALL(__VA_ARGS__, &c.seed), put_seed(c.seed))
#define GIVE_TEXT(...) (CALL(__VA_ARGS__, out, CAPACITY, &size), put_text(out))
#define GIVE_BYTES(...) (CALL(__VA_ARGS__, out, CAPACITY, &size), put_bytes(out, size))

static void put_text(const char *value) {
    put(value, strlen(value), "%s", value);
}

static void *values(size_t count, size_t width) {
    return made.results = made.results ? made.results : calloc(count, width);
}

static void take_step(samedice_rng *rng, Value action, Wide amount) {
    uint64_t low = (uint64_t)amount, high = (uint64_t)(amount >> 64);
    must(is(action, "fill_bytes") ? samedice_rng_fill_bytes(rng, out, low)
         : is(action, "next_u32") ? samedice_rng_fill_u32(rng, out, low)
         : is(action, "next_u64") ? samedice_rng_fill_u64(rng, out, low)
                                  : samedice_rng_advance(rng, low, high));
}

static void wide_int(void) {
    CALL(rng_int, &c.rng, GET(int64_t, "min"), GET(int64_t, "max"), out);
    put(&(Wide){(Wide)(*(int64_t *)out)}, sizeof(Wide), "%" PRId64, *(int64_t *)out);
}

// Where only the next word is wanted, the items are single bytes.
static void shuffle(size_t total, size_t count, size_t width) {
    size_t *items = values(total, width);
    for (size_t i = 0; width > 1 && i < total; i++)
        items[i] = i;
    count ? CALL(rng_partial_shuffle, &c.rng, items, total, width, count)
          : CALL(rng_shuffle, &c.rng, items, total, width);
    width > 1 ? put_list(U64, items, count ? count : total) : GIVE(U64, rng_next_u64, &c.rng);
}

static samedice_argument argument(Value it) {
    samedice_weight *entries = scratch(length(it) * sizeof *entries);
    size_t pairs = 0;
    for (Value pair; strncmp(it, "[[", 2) == 0 && (pair = item(it, pairs)); pairs++)
        entries[pairs] = (samedice_weight){text(item(pair, 0)), *(double *)array(item(pair, 1))};
    int32_t kind = *it == '\''                  ? SAMEDICE_ARGUMENT_TEXT
                   : pairs > 0                  ? SAMEDICE_ARGUMENT_WEIGHTS
                   : strncmp(it, "[0x", 3) == 0 ? SAMEDICE_ARGUMENT_FLOATS
                   : strncmp(it, "0x", 2) == 0  ? SAMEDICE_ARGUMENT_FLOAT
                   : *it == '['                 ? SAMEDICE_ARGUMENT_COUNTS
                   : *it == '-'                 ? SAMEDICE_ARGUMENT_INTEGER
                                                : SAMEDICE_ARGUMENT_COUNT;
    const void *given = *it == '\'' ? text(it) : pairs > 0 ? entries : array(it);
    return (samedice_argument){kind, given, length(it)};
}

static const samedice_distribution *distribution(void) {
    samedice_argument all[8];
    size_t count = 0;
    for (Value at = c.name; c.n == 0 && (at = strstr(at + 1, " ."));)
        all[count++] = argument(strchr(at, '=') + 1);
    FIRST(distribution_from_arguments, text(key("distribution")), all, count, &made.distribution);
    return made.distribution;
}

static void fill(const samedice_distribution *it, samedice_element type, void *all, size_t count) {
    must(type == F64   ? samedice_rng_draw_f64(&c.rng, it, all, count)
         : type == F32 ? samedice_rng_draw_f32(&c.rng, it, all, count)
         : type == U64 ? samedice_rng_draw_u64(&c.rng, it, all, count)
         : type == I64 ? samedice_rng_draw_i64(&c.rng, it, all, count)
                       : samedice_rng_draw_bool(&c.rng, it, all, count));
}

static const samedice_distribution *by_quantile(void) {
    bool antithetic = strstr(c.name, "antithetic=true");
    FIRST(distribution_by_quantile, distribution(), antithetic, &made.by_quantile);
    return made.by_quantile;
}

// A float, or a list that says how to compute one.
static double number(Value it) {
    double *given = array(it), x = given[*it == '['];
    int64_t *whole = array(it);
    if (is(item(it, 0), "float"))
        CALL(rng_float, &c.rng, x, given[2], &x);
    if (is(item(it, 0), "int"))
        CALL(rng_int, &c.rng, whole[1], whole[2], whole), x = (double)*whole;
    if (is(item(it, 0), "bits"))
        CALL(rng_next_u64, &c.rng, out), memcpy(&x, out, 8);
    if (is(item(it, 0), "halved"))
        x = ldexp(x, -(int)c.n);
    return is(item(it, 0), "multiple") ? x * (double)c.n : x;
}

#define MATH(name, ...) is(key("function"), #name) ? samedice_math_##name(__VA_ARGS__):

// `last` is one more argument, or NULL.
static void math(Value arguments, Value last) {
    double x = number(length(arguments) ? item(arguments, 0) : last);
    double y = length(arguments) > 1 ? number(item(arguments, 1)) : last ? number(last) : 0;
    // clang-format off
    x = MATH(sqrt, x) MATH(cbrt, x) MATH(hypot, x, y) MATH(pow, x, y) MATH(powi, x, (int32_t)y)
        MATH(floor, x) MATH(exp, x) MATH(exp_m1, x) MATH(ln, x) MATH(ln_1p, x) MATH(log2, x)
        MATH(log10, x) MATH(sin, x) MATH(cos, x) MATH(tan, x) MATH(asin, x) MATH(acos, x)
        MATH(atan, x) MATH(atan2, x, y) MATH(tanh, x) MATH(erf, x) MATH(erfc, x) MATH(ln_gamma, x) 0;
    // clang-format on
    put_item(F64, &x, 0);
}

static void math_of_each(Value each) {
    put(NULL, 0, "[");
    for (size_t i = 0; i < length(each); i++)
        math(key("arguments"), item(each, i));
    put(NULL, 0, "]");
}

// Of a quantile of one of these, or else of a draw, which may be a count.
static void tails(Value probabilities, double *x) {
    samedice_element type;
    CALL(distribution_element, by_quantile(), &type);
    if (probabilities)
        must((c.n % 2 ? samedice_distribution_upper_quantile : samedice_distribution_quantile)(
            made.distribution, number(item(probabilities, c.n / 2)), x));
    else
        fill(made.by_quantile, type, x, 1);
    if (!probabilities && type != F64)
        *x = type == U64 ? (double)*(uint64_t *)x : (double)*(int64_t *)x;
    CALL(distribution_cdf, made.distribution, *x, x + 1);
    CALL(distribution_upper_tail, made.distribution, *x, x + 2);
    put_list(F64, x, 3);
}

// The first tenth of the values come singly and the rest in one fill, so the digest checks both.
static void draw(const samedice_distribution *it, size_t singly) {
    samedice_element type;
    CALL(distribution_element, it, &type);
    CALL(distribution_dimensions, it, &size);
    void *all = values(c.calls * size, 8);
    size_t count = size * (c.n < singly ? 1 : c.calls - singly);
    if (c.n <= singly)
        fill(it, type, all, count);
    size_t place = c.n < singly ? 0 : c.n - singly;
    strstr(c.name, "type='[") ? put_list(type, (uint64_t *)all + place * size, size)
                              : put_item(type, all, place);
}

static void keyed_draw(Value lists) {
    samedice_key_column *columns = scratch(length(lists) * sizeof *columns);
    size_t rows = length(item(lists, 0));
    for (size_t i = 0; i < length(lists); i++) {
        Value keys = item(lists, i);
        bool are_texts = keys[1] == '\'';
        const char **texts = scratch(rows * sizeof *texts);
        for (size_t row = 0; are_texts && row < rows; row++)
            texts[row] = text(item(keys, row));
        columns[i] = are_texts ? (samedice_key_column){SAMEDICE_KEY_TEXT, texts, rows}
                               : (samedice_key_column){SAMEDICE_KEY_INT64, array(keys), rows};
    }
    GIVE_LIST(F64, rows, keyed_draw_f64, c.seed, text(key("name")), columns, length(lists),
              distribution());
}

static void merged_sum(Value parts) {
    samedice_sum other = {{0}};
    CALL(sum_add, &made.sum, array(item(parts, 0)), length(item(parts, 0)));
    CALL(sum_add, &other, array(item(parts, 1)), length(item(parts, 1)));
    CALL(sum_merge, &made.sum, &other);
    put_bytes(made.sum.bytes, sizeof made.sum.bytes);
}

static void weight_tree(Value weights) {
    FIRST(weight_tree_new, array(weights), length(weights), &made.weight_tree);
    CALL(rng_draw_weight_tree, &c.rng, made.weight_tree, &size);
    CALL(rng_unit, &c.rng, out);
    CALL(weight_tree_set, made.weight_tree, size, *(double *)out);
    put_item(U64, &size, 0);
}

static const samedice_permutation *permutation(void) {
    FIRST(permutation_new, c.seed, COUNT("length"), &made.permutation);
    return made.permutation;
}

static const samedice_sobol *sobol(void) {
    key("seed") ? FIRST(sobol_new, c.seed, COUNT("dimensions"), &made.sobol)
                : FIRST(sobol_unscrambled, COUNT("dimensions"), &made.sobol);
    return made.sobol;
}

static samedice_rng *stream(Value name) {
    samedice_rng *rng;
    CALL(streams_stream, made.streams, text(name), &rng);
    return rng;
}

static void take_steps(Value steps) {
    for (size_t i = 0; c.n == 0 && i < length(steps); i++) {
        Value step = item(steps, i);
        take_step(stream(item(step, 1)), item(step, 0), wide(item(step, 2)));
    }
}

static samedice_streams *played(void) {
    FIRST(streams_with_generator, c.seed, text(key("registry")), &made.streams);
    take_steps(key("steps"));
    if (c.n == 0 && key("reload")) {
        CALL(streams_to_bytes, made.streams, out, CAPACITY, &size);
        CALL(streams_reseed, made.streams, samedice_seed_index(c.seed, 1));
        stream(key("reload"));
        CALL(streams_load_bytes, made.streams, out, size);
    }
    return made.streams;
}

static uint8_t *as_bytes(Value list) {
    uint8_t *bytes = (uint8_t *)scratch(length(list) + 1);
    for (size_t i = 0; i < length(list); i++)
        bytes[i] = (uint8_t)wide(item(list, i));
    return bytes;
}

static samedice_status note_kind(samedice_streams *at, const char *name, Value kind, Value it) {
    if (is(kind, "bytes"))
        return samedice_streams_note_bytes(at, name, as_bytes(it), length(it));
    uint64_t low = (uint64_t)wide(it), high = (uint64_t)(wide(it) >> 64), second = 1000000000;
    return is(kind, "i128") ? samedice_streams_note_int128(at, name, low, (int64_t)high)
           : is(kind, "u128")
               ? samedice_streams_note_uint128(at, name, low, high)
               : samedice_streams_note_duration(at, name, low / second, (uint32_t)(low % second));
}

static void note(const char *name, Value it, Value site) {
    samedice_streams *at =
        samedice_streams_at(made.streams, text(item(site, 0)), (uint32_t)wide(item(site, 1)));
    void *bits = array(it);
    must(key("kind")               ? note_kind(at, name, key("kind"), it)
         : *it == '\''             ? samedice_streams_note_text(at, name, text(it))
         : *it == '-'              ? samedice_streams_note_int(at, name, *(int64_t *)bits)
         : it[1] != 'x'            ? samedice_streams_note_uint(at, name, *(uint64_t *)bits)
         : strcspn(it, ",]") == 10 ? samedice_streams_note_float(at, name, (double)*(float *)bits)
                                   : samedice_streams_note_float(at, name, *(double *)bits));
}

static void trace(Value ticks, Value notes, char *line) {
    const char *generator = ticks ? text(key("registry")) : "xoshiro256starstar";
    CALL(streams_with_generator, c.seed, generator, &made.streams);
    CALL(streams_start_trace, made.streams, COUNT("capacity"));
    for (size_t i = 0; i < length(ticks); i++, take_steps(key("steps")))
        CALL(streams_begin_tick, made.streams, (uint64_t)wide(item(ticks, i)));
    for (size_t i = 0; i < length(notes); i++)
        note(text(key("note")), item(notes, i), key("site"));
    CALL(streams_trace, made.streams, line, CAPACITY, NULL);
    for (size_t i = 0; i < COUNT("line"); i++)
        line = strchr(line, '\n') + 1;
    *strchr(line, '\n') = '\0';
    char *site = strstr(line, "\"file\""), *steps = strstr(line, "\"steps\"");
    if (steps)
        memmove(site, steps, strlen(steps) + 1);
    put_text(line);
}

static void read_snapshot(Value json, Value bytes) {
    json ? CALL(streams_from_json, text(json), strlen(text(json)), &made.streams)
         : CALL(streams_from_bytes, as_bytes(bytes), length(bytes), &made.streams);
    GIVE_TEXT(streams_to_json, made.streams);
}

// The keys with a dot, as values from the game.
static samedice_values *given(void) {
    char name[100];
    FIRST(values_new, &made.values);
    for (Value at = c.name; c.n == 0 && (at = strstr(at, " .")) && sscanf(at, " .%99[^=]", name);) {
        at = strchr(at, '=') + 1;
        must(*at == '\''  ? samedice_values_set_text(made.values, name, text(at))
             : *at == '0' ? samedice_values_set_number(made.values, name, *(double *)array(at))
                          : samedice_values_set_bool(made.values, name, *at == 't'));
    }
    return made.values;
}

static const samedice_dice *dice(void) {
    if (strncmp(c.name, "dice_given", strlen("dice_given")) == 0) {
        FIRST(dice_template_parse, text(key("text")), &made.dice_template);
        FIRST(dice_template_given, made.dice_template, given(), &made.dice);
    } else
        FIRST(dice_parse, text(key("text")), &made.dice);
    return made.dice;
}

// A die has the label of the first part that holds it.
static void dice_labels(samedice_die *each, samedice_roll_part *parts, bool gives_parts) {
    samedice_rng copy = c.rng;
    size_t dice_count, count;
    CALL(rng_roll_each_die, &copy, dice(), &(int64_t){0}, each, 16, &dice_count);
    CALL(rng_roll_each_part, &c.rng, made.dice, &(int64_t){0}, parts, 16, &count);
    put(NULL, 0, "[");
    for (size_t i = 0; gives_parts && i < count; i++, put_text(out))
        sprintf(out, "%s*%" PRId64 "*%d", parts[i].label, parts[i].total, parts[i].kept);
    for (size_t die = 0, i; !gives_parts && die < dice_count; die++) {
        for (i = 0; i < count && die - parts[i].first_die >= parts[i].die_count;)
            i++;
        put_text(i < count ? parts[i].label : "");
    }
    put(NULL, 0, "]");
}

static void dice_kept(samedice_die *each, bool *kept) {
    CALL(rng_roll_each_die, &c.rng, dice(), &(int64_t){0}, each, CAPACITY / sizeof *each, &size);
    for (size_t i = 0; i < size; i++)
        kept[i] = each[i].kept;
    put_list(BOOL, kept, size);
}

static void seed_box(samedice_seed_reading *reading) {
    CALL(seed_box_read, text(key("text")), reading, &c.seed);
    put(NULL, 0, "[%s,", (const char *[]){"", "code", "number", "written", "text"}[*reading]);
    put_seed(c.seed);
    put(NULL, 0, "]");
}

static void loot(const char *file, const char *table, samedice_loot_drop *drops) {
    samedice_loot_property *it = scratch(CAPACITY), *first = it;
    size_t count;
    FIRST(loot_from_json, file, strlen(file), &made.loot);
    CALL(rng_roll_loot_given, &c.rng, made.loot, table, GET(uint32_t, "version"), given(), drops,
         32, &size, it, 32, &count);
    put(NULL, 0, "[");
    for (size_t i = 0; i < size; i++, put_text(out)) {
        char *end = (char *)out + sprintf(out, "%s*%" PRIu64, drops[i].item, drops[i].count);
        for (uint64_t bits; it < first + count && it->drop == i; it++) {
            memcpy(&bits, &it->number, 8);
            end += it->kind == SAMEDICE_PROPERTY_KIND_INTEGER
                       ? sprintf(end, "+%s=%" PRId64, it->name, it->integer)
                   : it->kind == SAMEDICE_PROPERTY_KIND_FLOAT
                       ? sprintf(end, "+%s=0x%016" PRIx64, it->name, bits)
                       : sprintf(end, "+%s=%s", it->name,
                                 it->text ? it->text
                                 : bits   ? "true"
                                          : "false");
        }
    }
    put(NULL, 0, "]");
}

static void bag_piles(Value pile, Value discards) {
    FIRST(bag_from_piles, array(pile), length(pile), array(discards), length(discards), &made.bag);
    GIVE(I64, bag_draw, made.bag, &c.rng);
    CALL(bag_discard, made.bag, *(int64_t *)out);
    CALL(bag_reshuffle, made.bag, &c.rng);
}

static void stable_bag_cycle(Value items, const char **names) {
    for (size_t i = 0; i < length(items); i++)
        names[i] = text(item(items, i));
    FIRST(stable_bag_new, names, length(items), &c.rng, &made.stable_bag);
    CALL(stable_bag_cycle, made.stable_bag, &c.rng, names);
    put_text(*names);
}

static samedice_pity *pity(void) {
    uint32_t tries = GET(uint32_t, "tries"), rises_from = GET(uint32_t, "rises_from");
    key("chance")  ? FIRST(pity_soft, FLOAT("chance"), rises_from, tries, &made.pity)
    : key("tries") ? FIRST(pity_guaranteed, FLOAT("rate"), tries, &made.pity)
                   : FIRST(pity_new, FLOAT("rate"), &made.pity);
    return made.pity;
}

// Reads a warp, periods and a grid, and leaves in `point` the place that this call samples.
static samedice_grid locate(samedice_warp *warp, double *period, double *point) {
    Value at = key("at"), start = key("start");
    memcpy(warp, array(key(".warp")), key(".warp") ? sizeof *warp : 0);
    memcpy(period, array(key(".period")), 8 * length(key(".period")));
    memcpy(point, array(at), 8 * length(at));
    samedice_grid grid = {.dimensions = length(at ? at : start), .step = FLOAT("step")};
    for (size_t axis = 0, rest = c.n; axis < length(start); rest /= grid.size[axis++]) {
        grid.start[axis] = (int64_t)wide(item(start, axis));
        grid.size[axis] = (size_t)wide(item(key("size"), axis));
        point[axis] = (double)(grid.start[axis] + (int64_t)(rest % grid.size[axis])) * grid.step;
    }
    return grid;
}

static samedice_grid make_noise(double *point) {
    samedice_noise_settings it = {FLOAT(".frequency"), FLOAT(".lacunarity"), FLOAT(".gain"),
                                  GET(uint32_t, ".octaves"),
                                  .fractal = is(key(".fractal"), "ridged")};
    samedice_grid grid = locate(&it.warp, it.period, point);
    FIRST(noise_new, c.seed, &it, &made.noise);
    return grid;
}

static void noise_slope(double *point, double *slope) {
    size_t dimensions = make_noise(point).dimensions;
    CALL(noise_at_with_slope, made.noise, point, dimensions, out, slope);
    put(NULL, 0, "[");
    put_item(F64, out, 0);
    put_list(F64, slope, dimensions);
    put(NULL, 0, "]");
}

// A fill must hold the values of single points.
static void noise(double *point) {
    samedice_grid grid = make_noise(point);
    if (key("start"))
        FIRST(noise_fill, made.noise, &grid, values(c.calls, 8), c.calls);
    GIVE(F64, noise_at, made.noise, point, grid.dimensions);
    CHECK(!made.results || ((double *)made.results)[c.n] == *(double *)out);
}

static samedice_int_noise *int_noise(void) {
    samedice_int_noise_settings it = {GET(uint32_t, ".width"), GET(uint32_t, ".amplitude"),
                                      GET(uint32_t, ".octaves"),
                                      .gain_percent = GET(uint32_t, ".gain_percent")};
    FIRST(int_noise_new, c.seed, &it, &made.int_noise);
    return made.int_noise;
}

// `place` is the point, or the start of a grid.
static void int_noise_value(Value place) {
    int32_t numbers[3];
    size_t sizes[3], axes = length(place), count = 1;
    for (size_t i = 0; i < axes; count *= sizes[i++]) {
        numbers[i] = (int32_t)wide(item(place, i));
        sizes[i] = key("size") ? (size_t)wide(item(key("size"), i)) : 1;
    }
    int32_t *found = values(count, sizeof *found);
    key("at") ? CALL(int_noise_at, int_noise(), numbers, axes, found)
              : FIRST(int_noise_fill, int_noise(), numbers, sizes, axes, GET(uint32_t, "step"),
                      found, count);
    put_item(I64, &(int64_t){found[c.n]}, 0);
}

static void cellular(Value metric, double *point, samedice_cell *cell) {
    samedice_cellular_settings it = {FLOAT(".frequency"), FLOAT(".jitter"),
                                     .metric = is(metric, "chebyshev") ? SAMEDICE_METRIC_CHEBYSHEV
                                                                       : is(metric, "manhattan")};
    size_t dimensions = locate(&it.warp, it.period, point).dimensions;
    FIRST(cellular_new, c.seed, &it, &made.cellular);
    CALL(cellular_at, made.cellular, point, dimensions, cell);
    put(NULL, 0, "[");
    put_item(F64, &cell->distance, 0);
    put_item(F64, &cell->second_distance, 0);
    put_list(F64, cell->site, dimensions);
    put_list(I64, cell->index, dimensions);
    put_seed(cell->seed);
    put(NULL, 0, "]");
}

static void scatter(double *min, double *max) {
    samedice_point *points = values(c.calls, sizeof *points);
    samedice_scatter_layer layers[8];
    size_t count = length(key("layers"));
    for (size_t i = 0; i < count; i++) {
        double *sizes = array(item(key("layers"), i));
        layers[i] =
            (samedice_scatter_layer){samedice_seed_index(c.seed, i), sizes[0], sizes[1], {0}};
    }
    count ? FIRST(scatter_layer_points, layers, count, COUNT("layer"), min[0], min[1], max[0],
                  max[1], points, c.calls, &c.calls)
          : FIRST(scatter_points, c.seed, FLOAT("gap"), min[0], min[1], max[0], max[1], points,
                  c.calls, &c.calls);
    put(NULL, 0, "[");
    put_list(F64, (double[]){points[c.n].x, points[c.n].y}, 2);
    put_item(F64, &points[c.n].threshold, 0);
    put_seed(points[c.n].seed);
    put(NULL, 0, "]");
}

// A row of the table. It runs the rest if the case starts with this, and WITH if it also has that.
#define ROW(start, ...) WITH(start, "", __VA_ARGS__)
#define WITH(start, pair, ...)                                                                     \
    if (strncmp(c.name, start " ", sizeof start) == 0 && strstr(c.name, pair))                     \
    return __VA_ARGS__, true

// Gives false if there is no such operation.
static bool call_operation(void) {
    samedice_rng *rng = &c.rng;
    out = scratch(CAPACITY);
    WITH("draw", "type='text'", GIVE_TEXT(rng_draw_text, rng, distribution()));
    ROW("draw", draw(distribution(), c.calls / 10));
    WITH("int", "'u64'", GIVE(U64, rng_uint, rng, COUNT("min"), COUNT("max")));
    WITH("int", "'i64'", GIVE(I64, rng_int, rng, GET(int64_t, "min"), GET(int64_t, "max")));
    WITH("int", "'i128'", wide_int());
    ROW("next_u32", GIVE(U32, rng_next_u32, rng));
    ROW("next_u64", GIVE(U64, rng_next_u64, rng));
    ROW("fill_u32", GIVE_LIST(U32, COUNT("length"), rng_fill_u32, rng));
    ROW("fill_u64", FIRST(rng_fill_u64, rng, values(c.calls, 8), c.calls),
        put_item(U64, made.results, c.n));
    ROW("fill_bytes", CALL(rng_fill_bytes, rng, out, size = COUNT("length")), put_bytes(out, size));
    ROW("state", take_step(rng, "'advance'", wide(key("advance"))), GIVE_TEXT(rng_to_text, rng));
    ROW("state_bytes", GIVE_BYTES(rng_to_bytes, rng));
    ROW("parse_state", CALL(rng_parse, text(key("text")), rng), GIVE_TEXT(rng_to_text, rng));
    WITH("unit", "'f32'", GIVE(F32, rng_unit_f32, rng));
    WITH("unit", "'f64'", GIVE(F64, rng_unit, rng));
    WITH("float", "'f32'", GIVE(F32, rng_float_f32, rng, GET(float, "start"), GET(float, "end")));
    WITH("float", "'f64'", GIVE(F64, rng_float, rng, FLOAT("start"), FLOAT("end")));
    ROW("chance", GIVE(BOOL, rng_chance, rng, FLOAT("p")));
    ROW("pick", CALL(rng_pick, rng, length(key("items")), &size),
        put_item(I64, array(key("items")), size));
    ROW("shuffle", shuffle(COUNT("length"), COUNT("count"), key("gives") ? 1 : sizeof(size_t)));
    ROW("distinct_indices",
        GIVE_LIST(U64, COUNT("count"), rng_distinct_indices, rng, COUNT("length")));
    ROW("latin_hypercube", size = COUNT("dimensions"),
        GIVE_LIST(F64, size * COUNT("points"), rng_latin_hypercube, rng, size));
    ROW("math", key("each") ? math_of_each(key("each")) : math(key("arguments"), NULL));
    ROW("quantile", GIVE(F64, distribution_quantile, distribution(), number(key("p"))));
    ROW("draw_by_quantile", draw(by_quantile(), c.calls / 10));
    ROW("tails_of_draws", tails(NULL, out));
    ROW("tails_of_quantiles", tails(key("probabilities"), out));
    ROW("weight_tree", weight_tree(key("weights")));
    WITH("echo", "value=[", put_list(F64, array(key("value")), length(key("value"))));
    WITH("echo", "value='", put_text(text(key("value"))));
    ROW("new_seed", put_seed(c.seed));
    ROW("seed_bytes", GIVE_BYTES(seed_to_bytes, c.seed));
    ROW("read_seed reader='parse'", GIVE_SEED(seed_parse, text(key("text"))));
    ROW("read_seed reader='from_text'", GIVE_SEED(seed_from_text, text(key("text"))));
    ROW("read_seed reader='from_input'", GIVE_SEED(seed_from_input, text(key("text"))));
    ROW("read_seed reader='from_code'", GIVE_SEED(seed_from_code, text(key("text"))));
    WITH("read_seed", "strict", GIVE_SEED(seed_from_strict_input, text(key("text"))));
    ROW("wide_seed", GIVE_SEED(seed_from_wide, array(key("words")), length(key("words"))));
    ROW("seed_box", seed_box(out));
    ROW("seed_from_data", ((char *)values(c.calls, 1))[c.n] = (char)c.n,
        GIVE_SEED(seed_from_data, made.results, c.n));
    ROW("fork", GIVE_SEED(seed_fork, c.seed, text(key("name"))));
    ROW("fork_chain", GIVE_SEED(seed_fork, c.seed, text(key("name"))),
        CALL(seed_to_text, c.seed, c.state, sizeof c.state, NULL));
    ROW("index", put_seed(samedice_seed_index(c.seed, COUNT("index") + c.n)));
    ROW("at", GIVE_SEED(seed_at, c.seed, array(key("coordinates")), length(key("coordinates"))));
    ROW("indexed_word", *rng = samedice_indexed_rng(c.seed, c.n), GIVE(U64, rng_next_u64, rng));
    ROW("indexed_draw length=3",
        GIVE_LIST(F64, 3, indexed_draw_f64, c.seed, 3 * c.n, distribution()));
    ROW("indexed_draw", CALL(indexed_draw_f64, c.seed, c.n, distribution(), out, 1),
        put_item(F64, out, 0));
    ROW("keyed_draw", keyed_draw(key("columns")));
    ROW("sum", GIVE(F64, math_sum, array(key("terms")), length(key("terms"))));
    ROW("merged_sum", merged_sum(key("parts")));
    ROW("running_sum", CALL(rng_draw_f64, rng, distribution(), out, 1),
        CALL(sum_add, &made.sum, out, 1), GIVE(F64, sum_value, &made.sum));
    ROW("permutation", GIVE(U64, permutation_get, permutation(), COUNT("index") + c.n));
    ROW("permutation_position", GIVE(U64, permutation_position, permutation(), COUNT("item")));
    WITH(
        "sobol", " dimension=",
        GIVE(F64, sobol_coordinate, sobol(), (uint32_t)(COUNT("index") + c.n), COUNT("dimension")));
    ROW("sobol", FIRST(sobol_points, sobol(), GET(uint32_t, "index"), values(c.calls, 8), c.calls),
        put_item(F64, made.results, c.n));
    ROW("streams gives='checksum'", GIVE(U64, streams_checksum, played()));
    ROW("streams gives='bytes'", GIVE_BYTES(streams_to_bytes, played()));
    ROW("streams gives='json'", GIVE_TEXT(streams_to_json, played()));
    ROW("streams gives='position'", played(), put_item(U64, &stream(key("stream"))->position, 0));
    ROW("streams gives='next_u64'", played(), GIVE(U64, rng_next_u64, stream(key("stream"))));
    ROW("trace", trace(key("ticks"), NULL, out));
    ROW("trace_notes", trace(NULL, key("values"), out));
    ROW("read_snapshot", read_snapshot(key("json"), key("bytes")));
    WITH("dice", "'total'", GIVE(I64, rng_roll_dice, rng, dice()));
    WITH("dice", "'text'", GIVE_TEXT(dice_to_text, dice()));
    WITH("dice", "'ends'", CALL(dice_min, dice(), out),
         CALL(dice_max, made.dice, (int64_t *)out + 1), put_list(I64, out, 2));
    WITH("dice", "'kept'", dice_kept(out, scratch(CAPACITY)));
    WITH("dice", "'labels'", dice_labels(scratch(CAPACITY), scratch(CAPACITY), false));
    WITH("dice", "'parts'", dice_labels(scratch(CAPACITY), scratch(CAPACITY), true));
    WITH("dice_given", "'total'", GIVE(I64, rng_roll_dice, rng, dice()));
    WITH("dice_given", "'text'", GIVE_TEXT(dice_to_text, dice()));
    ROW("new_code", GIVE_TEXT(rng_seed_code, rng));
    ROW("tidy_code", GIVE_TEXT(seed_code_tidy, text(key("text"))));
    ROW("loot", loot(text(key("file")), text(key("table")), scratch(CAPACITY)));
    ROW("loot_fingerprint",
        CALL(loot_from_json, text(key("file")), strlen(text(key("file"))), &made.loot),
        GIVE(U64, loot_fingerprint, made.loot));
    ROW("bag_cycle", FIRST(bag_new, array(key("items")), length(key("items")), rng, &made.bag),
        GIVE(I64, bag_cycle, made.bag, rng));
    ROW("bag_piles", bag_piles(key("draw_pile"), key("discard_pile")));
    WITH("pity", "'chance'", GIVE(F64, pity_chance, pity()));
    WITH("pity", "'roll'", GIVE(BOOL, pity_roll, pity(), rng));
    ROW("stable_bag_cycle", stable_bag_cycle(key("items"), out));
    WITH("soft_pity", "'rate'", GIVE(F64, pity_rate, pity()));
    WITH("soft_pity", "'roll'", GIVE(BOOL, pity_roll, pity(), rng));
    ROW("int_noise", int_noise_value(key("at") ? key("at") : key("start")));
    ROW("int_noise_shader_key", CALL(int_noise_shader_key, int_noise(), out),
        put_list(U32, out, 4));
    ROW("shader_key", put_list(U32, samedice_indexed_shader_key(c.seed).words, 4));
    ROW("noise_slope", noise_slope(scratch(4 * sizeof(double)), scratch(4 * sizeof(double))));
    ROW("noise", noise(scratch(4 * sizeof(double))));
    ROW("cellular", cellular(key(".metric"), scratch(4 * sizeof(double)), out));
    ROW("scatter", scatter(array(key("min")), array(key("max"))));
    ROW("scatter_layers", scatter(array(key("min")), array(key("max"))));
    return false;
}
