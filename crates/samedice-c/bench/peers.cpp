// Times the library beside GSL, C++'s <random> on pcg64, libm and stb_perlin. The calls take turns,
// and each keeps its best time. `cargo xtask c --bench` builds and runs it.

#include "../tests/check.h"
#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_qrng.h>
#include <gsl/gsl_randist.h>
#include <pcg_random.hpp>
#include <random>
#include <stb/stb_perlin.h>
#include <string>
#include <vector>

constexpr size_t MANY = 10000;
constexpr int ROUNDS = 12;
constexpr double ROUND_NANOSECONDS = 3e6;

struct Call {
    std::string name;
    std::function<void(size_t)> loop;
    double best = INFINITY;
};

// Each is our call and then its peers'.
static std::vector<std::vector<Call>> contests;

// An expression, in which `n` counts the calls. It gets a loop of its own, into which it is
// inlined.
#define CALL(name, ...)                                                                            \
    Call {                                                                                         \
        name, [=](size_t count) mutable {                                                          \
            for (size_t n = 0; n < count; n++) {                                                   \
                auto value = (__VA_ARGS__);                                                        \
                asm volatile("" : : "r"(&value) : "memory");                                       \
            }                                                                                      \
        }                                                                                          \
    }
#define OURS(name, ...) CALL(name, (OK(__VA_ARGS__), 0))
#define CONTEST(...) contests.push_back({__VA_ARGS__})

static const samedice_seed seed = samedice_seed_new(42);
static samedice_rng rng = samedice_seed_rng(seed);
static pcg64 pcg(42);
// It is quicker than the default of GSL, the Mersenne Twister.
static gsl_rng *const gsl = gsl_rng_alloc(gsl_rng_taus2);
static double floats[MANY], weights[100];
static uint64_t words[MANY];
static int64_t integer;
static size_t size;
static bool flag;

template <typename Item, typename Draw> static int fill(Item *out, size_t length, Draw draw) {
    std::generate_n(out, length, draw);
    return 0;
}

// The object that a constructor makes from these arguments.
template <typename Made, typename Make, typename... Arguments>
static Made *make(Make constructor, Arguments... arguments) {
    Made *made;
    OK(constructor(arguments..., &made));
    return made;
}

static double share(size_t n) {
    return (double(n & 1023) + 0.5) / 1024;
}

static void everyday_draws() {
    CONTEST(OURS("a word", samedice_rng_next_u64(&rng, words)), CALL("pcg64", pcg()));
    CONTEST(OURS("10,000 words", samedice_rng_fill_u64(&rng, words, MANY)),
            CALL("pcg64", fill(words, MANY, [] { return pcg(); })));
    CONTEST(OURS("unit", samedice_rng_unit(&rng, floats)), CALL("GSL", gsl_rng_uniform(gsl)),
            CALL("C++", std::uniform_real_distribution<>()(pcg)));
    CONTEST(OURS("int", samedice_rng_int(&rng, 1, 20, &integer)),
            CALL("GSL", gsl_rng_uniform_int(gsl, 20)),
            CALL("C++", std::uniform_int_distribution<>(1, 20)(pcg)));
    CONTEST(OURS("chance", samedice_rng_chance(&rng, 0.3, &flag)),
            CALL("GSL", gsl_ran_bernoulli(gsl, 0.3)),
            CALL("C++", std::bernoulli_distribution(0.3)(pcg)));
    for (size_t length : {size_t(10), MANY})
        CONTEST(
            OURS("shuffle " + std::to_string(length), samedice_rng_shuffle(&rng, words, length, 8)),
            CALL("GSL", gsl_ran_shuffle(gsl, words, length, 8), 0),
            CALL("C++", std::shuffle(words, words + length, pcg), 0));
    CONTEST(CALL("a new generator", samedice_seed_rng(samedice_seed_index(seed, n))),
            CALL("GSL", gsl_rng_set(gsl, n), 0), CALL("pcg64", pcg64(n)));
}

static samedice_status draw(const samedice_distribution *it, double *out, size_t length) {
    return samedice_rng_draw_f64(&rng, it, out, length);
}

static samedice_status draw(const samedice_distribution *it, uint64_t *out, size_t length) {
    return samedice_rng_draw_u64(&rng, it, out, length);
}

template <typename Item, typename Gsl, typename Standard>
static void distribution(std::string name, const samedice_distribution *ours, Item *out,
                         Gsl from_gsl, Standard standard) {
    CONTEST(OURS(name, draw(ours, out, 1)), CALL("GSL", from_gsl()), CALL("C++", standard(pcg)));
    CONTEST(OURS(name + ", 10,000", draw(ours, out, MANY)), CALL("GSL", fill(out, MANY, from_gsl)),
            CALL("C++", fill(out, MANY, [&] { return standard(pcg); })));
}

static void distributions() {
    using Any = samedice_distribution;
    gsl_ran_discrete_t *table = gsl_ran_discrete_preproc(100, weights);
    distribution(
        "normal", make<Any>(samedice_normal_new, 170, 8), floats,
        [] { return 170 + gsl_ran_gaussian_ziggurat(gsl, 8); }, std::normal_distribution<>(170, 8));
    distribution(
        "exponential", make<Any>(samedice_exponential_new, 2), floats,
        [] { return gsl_ran_exponential(gsl, 0.5); }, std::exponential_distribution<>(2));
    distribution(
        "gamma", make<Any>(samedice_gamma_new, 2.5, 1), floats,
        [] { return gsl_ran_gamma(gsl, 2.5, 1); }, std::gamma_distribution<>(2.5, 1));
    distribution(
        "Poisson", make<Any>(samedice_poisson_new, 12), words,
        [] { return gsl_ran_poisson(gsl, 12); }, std::poisson_distribution<>(12));
    distribution(
        "binomial", make<Any>(samedice_binomial_new, 40, 0.3), words,
        [] { return gsl_ran_binomial(gsl, 0.3, 40); }, std::binomial_distribution<>(40, 0.3));
    distribution(
        "100 weights", make<Any>(samedice_alias_table_new, weights, 100), words,
        [=] { return gsl_ran_discrete(gsl, table); },
        std::discrete_distribution<>(weights, weights + 100));

    Any *whole = make<Any>(samedice_int_normal_new, 1700, 80);
    auto ziggurat = [] { return 1700 + gsl_ran_gaussian_ziggurat(gsl, 80); };
    static int64_t integers[MANY];
    CONTEST(OURS("integer normal", samedice_rng_draw_i64(&rng, whole, integers, 1)),
            CALL("GSL", ziggurat()));
    CONTEST(OURS("integer normal, 10,000", samedice_rng_draw_i64(&rng, whole, integers, MANY)),
            CALL("GSL", fill(floats, MANY, ziggurat)));

    auto with_mean = [](double mean) {
        Any *normal = make<Any>(samedice_normal_new, mean, 1);
        samedice_status status = draw(normal, floats, 1);
        samedice_distribution_free(normal);
        return status;
    };
    CONTEST(OURS("normal, with a new mean", with_mean(share(n))),
            CALL("GSL", share(n) + gsl_ran_gaussian_ziggurat(gsl, 1)));
}

static void maths_and_quantiles() {
    CONTEST(CALL("sin", samedice_math_sin(9 * share(n))), CALL("glibc", sin(9 * share(n))));
    CONTEST(CALL("exp", samedice_math_exp(9 * share(n))), CALL("glibc", exp(9 * share(n))));
    CONTEST(CALL("ln", samedice_math_ln(9 * share(n))), CALL("glibc", log(9 * share(n))));
    CONTEST(CALL("pow", samedice_math_pow(9 * share(n), 1.7)),
            CALL("glibc", pow(9 * share(n), 1.7)));
    auto normal = make<samedice_distribution>(samedice_normal_new, 0, 1);
    auto gamma = make<samedice_distribution>(samedice_gamma_new, 2.5, 1);
    CONTEST(OURS("normal quantile", samedice_distribution_quantile(normal, share(n), floats)),
            CALL("GSL", gsl_cdf_ugaussian_Pinv(share(n))));
    CONTEST(OURS("normal cdf", samedice_distribution_cdf(normal, share(n), floats)),
            CALL("GSL", gsl_cdf_ugaussian_P(share(n))));
    CONTEST(OURS("gamma quantile", samedice_distribution_quantile(gamma, share(n), floats)),
            CALL("GSL", gsl_cdf_gamma_Pinv(share(n), 2.5, 1)));
}

static void draws_by_position() {
    auto normal = make<samedice_distribution>(samedice_normal_new, 0, 1);
    auto ziggurat = [] { return gsl_ran_gaussian_ziggurat(gsl, 1); };
    CONTEST(OURS("normal by index", samedice_indexed_draw_f64(seed, n, normal, floats, 1)),
            CALL("GSL", ziggurat()));
    CONTEST(
        OURS("normal by index, 10,000", samedice_indexed_draw_f64(seed, n, normal, floats, MANY)),
        CALL("GSL", fill(floats, MANY, ziggurat)));
    samedice_key_column keys = {SAMEDICE_KEY_INT64, words, MANY};
    CONTEST(OURS("normal by key, 10,000",
                 samedice_keyed_draw_f64(seed, "a", &keys, 1, normal, floats, MANY)),
            CALL("GSL", fill(floats, MANY, ziggurat)));
    auto order = make<samedice_permutation>(samedice_permutation_new, seed, 1000000000);
    CONTEST(OURS("a place in a permutation", samedice_permutation_get(order, n, words)));
    auto sobol = make<samedice_sobol>(samedice_sobol_new, seed, 10);
    auto plain_sobol = [plain = gsl_qrng_alloc(gsl_qrng_sobol, 10)] {
        gsl_qrng_init(plain);
        for (size_t start = 0; start < MANY; start += 10)
            gsl_qrng_get(plain, floats + start);
        return 0;
    };
    CONTEST(OURS("Sobol, 10,000 coordinates", samedice_sobol_points(sobol, 0, floats, MANY)),
            CALL("GSL, unscrambled", plain_sobol()));
}

static void games() {
    auto dice = make<samedice_dice>(samedice_dice_parse, "3d6");
    std::uniform_int_distribution<> die(1, 6);
    CONTEST(OURS("3d6", samedice_rng_roll_dice(&rng, dice, &integer)),
            CALL("C++", die(pcg) + die(pcg) + die(pcg)));
    auto values = make<samedice_values>(samedice_values_new);
    OK(samedice_values_set_number(values, "luck", 3));
    auto attack = make<samedice_dice_template>(samedice_dice_template_parse, "1d8 + @luck");
    CONTEST(CALL(
        "dice bound to a value",
        samedice_dice_free(make<samedice_dice>(samedice_dice_template_given, attack, values)), 0));

    const char *file = R"({"chest": {"coin": 70, "potion": {"weight": 25, "count": "1d3"}},
                           "lucky": {"coin": 70, "gem": {"weight": "5 + 2 * @luck"}}})";
    auto loot = make<samedice_loot>(samedice_loot_from_json, file, strlen(file));
    static samedice_loot_drop drop;
    static size_t properties;
    CONTEST(OURS("loot", samedice_rng_roll_loot(&rng, loot, "chest", 0, &drop, 1, &size)));
    CONTEST(OURS("loot with a value",
                 samedice_rng_roll_loot_given(&rng, loot, "lucky", 0, values, &drop, 1, &size, NULL,
                                              0, &properties)));
    auto bag = make<samedice_bag>(samedice_bag_new, std::vector<int64_t>(52).data(), 52, &rng);
    CONTEST(OURS("a card from a bag of 52", samedice_bag_cycle(bag, &rng, &integer)));
    auto pity = make<samedice_pity>(samedice_pity_guaranteed, 0.016, 90);
    CONTEST(OURS("pity", samedice_pity_roll(pity, &rng, &flag)));
}

static void noise() {
    samedice_noise_settings settings = samedice_noise_defaults();
    auto smooth = make<samedice_noise>(samedice_noise_new, seed, &settings);
    samedice_cellular_settings cell_settings = samedice_cellular_defaults();
    auto cellular = make<samedice_cellular>(samedice_cellular_new, seed, &cell_settings);
    static double point[] = {0, 2.3, 1.1};
    static samedice_cell cell;
    auto moved = [](size_t n) { return *point = 0.05 * double(n), point; };
    auto perlin = [](size_t n) { return stb_perlin_noise3(0.05f * float(n), 2.3f, 1.1f, 0, 0, 0); };
    CONTEST(OURS("noise in 3D", samedice_noise_at(smooth, moved(n), 3, floats)),
            CALL("stb_perlin", perlin(n)));
    samedice_grid grid = {};
    grid.dimensions = 3, grid.size[0] = grid.size[1] = 100, grid.size[2] = 1, grid.step = 0.05;
    CONTEST(OURS("noise in 3D, 10,000", samedice_noise_fill(smooth, &grid, floats, MANY)),
            CALL("stb_perlin",
                 fill(floats, MANY, [&, place = size_t(0)]() mutable { return perlin(place++); })));
    CONTEST(OURS("a cell in 2D", samedice_cellular_at(cellular, moved(n), 2, &cell)));
}

static void time(Call &call) {
    size_t count = size_t(ROUND_NANOSECONDS / call.best) + 3;
    auto start = std::chrono::steady_clock::now();
    call.loop(count);
    std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
    call.best = std::min(call.best, taken.count() / double(count));
}

int main() {
    fill(weights, 100, [n = 0]() mutable { return 1 + n++ % 7; });
    for (auto part :
         {everyday_draws, distributions, maths_and_quantiles, draws_by_position, games, noise})
        part();
    for (int round = 0; round < ROUNDS; round++)
        for (auto &contest : contests)
            std::for_each(contest.begin(), contest.end(), [](Call &call) { time(call); });

    puts("| call | ns | times as fast as |\n| --- | ---: | --- |");
    for (auto &contest : contests) {
        printf("| %s | %.1f |", contest[0].name.c_str(), contest[0].best);
        for (size_t i = 1; i < contest.size(); i++)
            printf("%s %s %.2f", i > 1 ? ";" : "", contest[i].name.c_str(),
                   contest[i].best / contest[0].best);
        puts(" |");
    }
}
