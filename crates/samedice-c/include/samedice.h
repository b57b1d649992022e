/// @file
/// samedice: the same seed gives the same numbers on every platform, in every release and in every
/// language. Not for secrets. `cargo xtask c --write-header` writes this file.
///
/// These rules hold for every function.
///
/// - **Failure.** One that can fail returns a `samedice_status`, and `samedice_last_error` then
///   says why. A failed call draws nothing and changes nothing, but for a short buffer, as below.
/// - **Pointers.** A null pointer is a failure, unless it is that of an array of 0 items. Any other
///   must point to as much as the call is told, and overlap no other argument. None is kept.
///   It may have any alignment.
/// - **Text** is UTF-8, and ends with a NUL unless its length is passed too.
/// - **`out, length`** is an array that the call fills.
/// - **`out, capacity, length`** is room for a result of any size, whose length is stored. If it
///   does not fit, the status is `SAMEDICE_SHORT_BUFFER`, the length is still stored, and `out`
///   holds nothing useful; so `NULL, 0` asks for the length. A text needs one byte more than its
///   length, for the NUL, and its `length` may be null.
/// - **Ownership.** A struct whose fields are shown is yours, and needs no freeing. Give any other
///   to its `_free` function, which also takes null.
/// - **Threads** may share what is passed as `const`. Anything else is for one thread at a time.

#ifndef SAMEDICE_H
#define SAMEDICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// The version of this header. `samedice_version` gives that of the library.
#define SAMEDICE_VERSION "0.1.2"

/// Room for a seed's text and its NUL.
#define SAMEDICE_SEED_TEXT_CAPACITY 38

/// Room for any generator's text and its NUL.
#define SAMEDICE_RNG_TEXT_CAPACITY 128

/// Room for a seed code and its NUL.
#define SAMEDICE_SEED_CODE_CAPACITY 12

/// As the version of a loot table: the latest in its file.
#define SAMEDICE_LOOT_LATEST UINT32_MAX

// Types ===========================================================================================

/// How a call ended. A later release may add failures, so treat all but `SAMEDICE_OK` as one.
enum samedice_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
    : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
{
    /// It succeeded.
    SAMEDICE_OK = 0,
    /// An argument is outside its limits, or a text or a save is malformed.
    SAMEDICE_INVALID_ARGUMENT = 1,
    /// A pointer that is needed is null.
    SAMEDICE_NULL_POINTER = 2,
    /// The result does not fit. The length that it has was stored all the same.
    SAMEDICE_SHORT_BUFFER = 3,
    /// The text has the shape of a seed code, but a character is wrong or out of place.
    SAMEDICE_MISTYPED_CODE = 4,
    /// The operating system has no randomness to give.
    SAMEDICE_NO_ENTROPY = 5,
    /// This machine gives other numbers than the frozen ones.
    SAMEDICE_SELF_TEST_FAILED = 6,
    /// A bug in samedice. Free the objects that the call was given, and use them no further.
    SAMEDICE_INTERNAL_ERROR = 7,
    /// There is not enough memory for a list of this length.
    SAMEDICE_OUT_OF_MEMORY = 8,
    /// The bag has no item left, in its pile or its discards.
    SAMEDICE_EMPTY_BAG = 9,
    /// Two traces do not agree.
    SAMEDICE_TRACES_DIFFER = 10,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum samedice_status samedice_status;
#else
typedef int32_t samedice_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/// How a seed box read what a player typed.
enum samedice_seed_reading
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
    : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
{
    /// As a seed code, in any spelling.
    SAMEDICE_SEED_READING_CODE = 1,
    /// As a whole number that fits 64 bits.
    SAMEDICE_SEED_READING_NUMBER = 2,
    /// As "seed:" and 32 hex digits.
    SAMEDICE_SEED_READING_WRITTEN = 3,
    /// As any other text.
    SAMEDICE_SEED_READING_TEXT = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum samedice_seed_reading samedice_seed_reading;
#else
typedef int32_t samedice_seed_reading;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/// The type of a distribution's values, which names the functions that draw them.
enum samedice_element
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
    : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
{
    /// `double`
    SAMEDICE_ELEMENT_F64 = 1,
    /// `float`
    SAMEDICE_ELEMENT_F32 = 2,
    /// `uint64_t`
    SAMEDICE_ELEMENT_U64 = 3,
    /// `int64_t`
    SAMEDICE_ELEMENT_I64 = 4,
    /// `bool`
    SAMEDICE_ELEMENT_BOOL = 5,
    /// UTF-8 text
    SAMEDICE_ELEMENT_TEXT = 6,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum samedice_element samedice_element;
#else
typedef int32_t samedice_element;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/// Which field of a property has its value.
enum samedice_property_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
    : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
{
    /// `integer`.
    SAMEDICE_PROPERTY_KIND_INTEGER = 1,
    /// `number`.
    SAMEDICE_PROPERTY_KIND_FLOAT = 2,
    /// `integer`, which is 0 or 1.
    SAMEDICE_PROPERTY_KIND_BOOL = 3,
    /// `text` and `text_length`.
    SAMEDICE_PROPERTY_KIND_TEXT = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum samedice_property_kind samedice_property_kind;
#else
typedef int32_t samedice_property_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/// What the values of a `samedice_argument` are.
enum samedice_argument_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
    : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
{
    /// One `double`.
    SAMEDICE_ARGUMENT_FLOAT = 1,
    /// One `uint64_t`.
    SAMEDICE_ARGUMENT_COUNT = 2,
    /// One `int64_t`.
    SAMEDICE_ARGUMENT_INTEGER = 3,
    /// A list of `double`. A matrix goes row after row.
    SAMEDICE_ARGUMENT_FLOATS = 4,
    /// A list of `uint64_t`.
    SAMEDICE_ARGUMENT_COUNTS = 5,
    /// A list of `samedice_weight`.
    SAMEDICE_ARGUMENT_WEIGHTS = 6,
    /// A text that ends with a NUL.
    SAMEDICE_ARGUMENT_TEXT = 7,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum samedice_argument_kind samedice_argument_kind;
#else
typedef int32_t samedice_argument_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/// Rules for comparing traces. Join them with `|`, or pass 0 for none.
enum samedice_compare
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
    : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
{
    /// Files and lines need not match, as when the two programs are in different languages.
    SAMEDICE_COMPARE_IGNORE_SITES = 1,
    /// For tests: the traces must also hold the same ticks, and their notes in the same order.
    SAMEDICE_COMPARE_STRICT = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum samedice_compare samedice_compare;
#else
typedef int32_t samedice_compare;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/// How the octaves of a noise are summed.
enum samedice_fractal
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
    : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
{
    /// Rolling hills.
    SAMEDICE_FRACTAL_PLAIN = 0,
    /// Sharp crests.
    SAMEDICE_FRACTAL_RIDGED = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum samedice_fractal samedice_fractal;
#else
typedef int32_t samedice_fractal;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/// What the keys of a `samedice_key_column` are. An integer is the same key in every type.
enum samedice_key_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
    : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
{
    /// `int64_t` or `uint64_t`.
    SAMEDICE_KEY_INT64 = 1,
    /// `int32_t`.
    SAMEDICE_KEY_INT32 = 2,
    /// `uint32_t`.
    SAMEDICE_KEY_UINT32 = 3,
    /// Pointers to UTF-8 texts that end with a NUL. A text such as "17" counts as that integer.
    SAMEDICE_KEY_TEXT = 4,
    /// 16 bytes for each UUID, which counts as its lower-case text.
    SAMEDICE_KEY_UUID = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum samedice_key_kind samedice_key_kind;
#else
typedef int32_t samedice_key_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/// How cellular noise measures distance.
enum samedice_metric
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
    : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
{
    /// In a straight line.
    SAMEDICE_METRIC_EUCLIDEAN = 0,
    /// The sum of the distances along the axes.
    SAMEDICE_METRIC_MANHATTAN = 1,
    /// The greatest of the distances along the axes.
    SAMEDICE_METRIC_CHEBYSHEV = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum samedice_metric samedice_metric;
#else
typedef int32_t samedice_metric;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/// A deck of cards, or a bag of tiles: a shuffled pile to draw from, and a pile of discards. An
/// item is a number of your own, such as an index into an array.
typedef struct samedice_bag samedice_bag;

/// Cellular noise in 1 to 4 dimensions. Threads may share it.
typedef struct samedice_cellular samedice_cellular;

/// The seed and every stream at one moment, in memory, for rollback.
typedef struct samedice_checkpoint samedice_checkpoint;

/// A roll in the notation that players type, such as `2d20kh1 + 5`. Threads may share it.
typedef struct samedice_dice samedice_dice;

/// Dice notation that names values from the game, such as `1d8 + @str`. Threads may share it.
typedef struct samedice_dice_template samedice_dice_template;

/// A distribution with its parameters. It never changes, so threads may share it.
typedef struct samedice_distribution samedice_distribution;

/// Smooth noise in 2D and 3D, in 32-bit integers. Threads may share it.
typedef struct samedice_int_noise samedice_int_noise;

/// The tables of a loot file. Threads may share it.
typedef struct samedice_loot samedice_loot;

/// Smooth noise in 1 to 4 dimensions. Threads may share it.
typedef struct samedice_noise samedice_noise;

/// A shuffle of the numbers below some `n`, which is looked up and not stored. Threads may share
/// it.
typedef struct samedice_permutation samedice_permutation;

/// A chance without long dry spells, whose hits still come at exactly the rate that you state. Keep
/// one for each player or weapon, and save it with the game.
typedef struct samedice_pity samedice_pity;

/// Points that cover the unit cube more evenly than random ones. Threads may share it.
typedef struct samedice_sobol samedice_sobol;

/// A deck of names, in which adding or removing a card leaves the others in their order. A name
/// that it gives you lasts until the bag is freed.
typedef struct samedice_stable_bag samedice_stable_bag;

/// Named generators that are saved, loaded and compared together.
typedef struct samedice_streams samedice_streams;

/// Named numbers, booleans and texts, which dice and loot write as `@name`. A call ignores those
/// that it does not need, so one set can describe a player to every table.
typedef struct samedice_values samedice_values;

/// Weights that can change between draws, each change and each draw in logarithmic time.
typedef struct samedice_weight_tree samedice_weight_tree;

/// A node in a tree of seeds: it starts a generator, and has any number of children.
typedef struct samedice_seed {
    /// Two seeds are the same if these are. Make a seed with a function, such as
    /// `samedice_seed_new`, which mixes its input well.
    uint64_t words[2];
} samedice_seed;

/// A generator. It holds no pointer and needs no freeing, and a copy repeats its draws.
///
/// Its fields are the library's to write. To store it, use `samedice_rng_to_text`.
typedef struct samedice_rng {
    /// The algorithm's state.
    uint64_t state[4];
    /// How many steps it has taken, modulo 2^64. It is for diagnosis, and affects no draw.
    uint64_t position;
    /// Which algorithm it is. Never 0, so a struct that was only zeroed is refused.
    uint64_t generator;
    /// Room for later releases.
    uint64_t reserved[2];
} samedice_rng;

/// The value of one parameter, for `samedice_distribution_from_arguments`.
typedef struct samedice_argument {
    /// A `samedice_argument_kind`.
    int32_t kind;
    /// The number, the list or the text.
    const void *values;
    /// How many items a list has. It is not read for a number or a text.
    size_t length;
} samedice_argument;

/// A key for each row of a table. Several columns make one key together, in their order.
typedef struct samedice_key_column {
    /// A `samedice_key_kind`.
    int32_t kind;
    /// The array of keys.
    const void *keys;
    /// How many keys there are.
    size_t rows;
} samedice_key_column;

/// One total that some dice can give.
typedef struct samedice_total_odds {
    /// The total.
    int64_t total;
    /// Its chance.
    double chance;
} samedice_total_odds;

/// One die of a roll.
typedef struct samedice_die {
    /// Which group it is of, from 0: in `2d6 + d4`, the d4 is of group 1.
    uint64_t group;
    /// How many sides it has. A Fudge die has 3.
    uint64_t sides;
    /// The sum of its faces after any floor or ceiling, or their successes less their failures.
    int64_t value;
    /// Whether it counts towards the total.
    bool kept;
    /// Room for later fields. It is written as 0.
    uint64_t reserved[2];
} samedice_die;

/// A labelled part of a roll, such as `(2d6 + 3)[fire]`.
typedef struct samedice_roll_part {
    /// The text between the square brackets, and a NUL.
    char label[104];
    /// The value of this part alone, without any sign before it.
    int64_t total;
    /// Where its dice start in the list of `samedice_rng_roll_each_die`.
    uint64_t first_die;
    /// How many dice it has there.
    uint64_t die_count;
    /// Whether it counts towards the total, which the loser of a `max` does not.
    bool kept;
    /// Room for later fields. It is written as 0.
    uint64_t reserved[2];
} samedice_roll_part;

/// How one item fares in one roll of a table.
typedef struct samedice_item_odds {
    /// The item's name. It ends with a NUL, and lasts until the loot is freed.
    const char *item;
    /// The name's length in bytes, without that NUL.
    size_t item_length;
    /// The chance of at least one.
    double chance;
    /// How many there are on average.
    double mean;
    /// Room for later fields. It is written as 0.
    uint64_t reserved[2];
} samedice_item_odds;

/// A stack of one item. A roll may give several stacks of the same item.
typedef struct samedice_loot_drop {
    /// The item's name. It ends with a NUL, and lasts until the loot is freed.
    const char *item;
    /// The name's length in bytes, without that NUL.
    size_t item_length;
    /// How many: at least 1.
    uint64_t count;
    /// Room for later fields. It is written as 0.
    uint64_t reserved[2];
} samedice_loot_drop;

/// A property of one drop. Its texts end with a NUL, and last until the loot is freed.
typedef struct samedice_loot_property {
    /// The place of its drop among the roll's, from 0.
    size_t drop;
    /// Its name.
    const char *name;
    /// The name's length in bytes, without the NUL.
    size_t name_length;
    /// A text, or else null.
    const char *text;
    /// The text's length in bytes, without the NUL.
    size_t text_length;
    /// Which field has the value.
    samedice_property_kind kind;
    /// A whole number or a boolean, or else 0.
    int64_t integer;
    /// A float, or the nearest to `integer`.
    double number;
    /// Room for later fields. It is written as 0.
    uint64_t reserved[2];
} samedice_loot_property;

/// Moves each point by another smooth noise, which bends and swirls the picture.
typedef struct samedice_warp {
    /// The most that a point moves along each axis: up to 1e12, or 0, the default, for no warp.
    double distance;
    /// The frequency of the noise that moves it. From 1e-12 to 1e12; 1 by default.
    double frequency;
    /// That noise's octaves. From 1, the default, to 32.
    uint32_t octaves;
} samedice_warp;

/// What a noise looks like. Start from `samedice_noise_defaults`.
typedef struct samedice_noise_settings {
    /// The first octave's hills are about 1 / frequency wide. From 1e-12 to 1e12; 1 by default.
    double frequency;
    /// Each octave's frequency over that of the one before. From 1 to 16; 2 by default.
    double lacunarity;
    /// Each octave's strength over that of the one before. From 0 to 2; 0.5 by default.
    double gain;
    /// How many layers of ever finer detail are summed. From 1, the default, to 32.
    uint32_t octaves;
    /// A `samedice_fractal`; plain by default.
    int32_t fractal;
    /// Moves each point before the noise is read there.
    samedice_warp warp;
    /// The length after which each axis repeats: from 1e-12 to 1e12, or 0, the default, for never.
    double period[4];
    /// Room for later settings. All must be 0.
    uint64_t reserved[8];
} samedice_noise_settings;

/// A box of evenly spaced samples. Along each axis, sample i is at (start + i) * step, so chunks
/// meet without a seam. The first axis varies fastest.
typedef struct samedice_grid {
    /// How many axes there are, from 1 to 4. The other places of the arrays are not read.
    size_t dimensions;
    /// The first sample's number along each axis.
    int64_t start[4];
    /// How many samples there are along each axis.
    size_t size[4];
    /// The distance between neighbouring samples. It must not be 0.
    double step;
    /// Room for later settings. All must be 0.
    uint64_t reserved[4];
} samedice_grid;

/// What cellular noise looks like. Start from `samedice_cellular_defaults`.
typedef struct samedice_cellular_settings {
    /// Cells are about 1 / frequency wide. From 1e-12 to 1e12; 1 by default.
    double frequency;
    /// How irregular the cells are: from 0, for squares, to 1, the default.
    double jitter;
    /// A `samedice_metric`; Euclidean by default.
    int32_t metric;
    /// Moves each point before its cell is found.
    samedice_warp warp;
    /// The length after which each axis repeats: from 1e-12 to 1e12, or 0, the default, for never.
    double period[4];
    /// Room for later settings. All must be 0.
    uint64_t reserved[8];
} samedice_cellular_settings;

/// The cell that holds a point. Distances are in cell widths, and unused axes are 0.
typedef struct samedice_cell {
    /// The distance to the nearest site.
    double distance;
    /// The distance to the next nearest. It equals `distance` on a border.
    double second_distance;
    /// The nearest site.
    double site[4];
    /// The square of the lattice that holds that site.
    int64_t index[4];
    /// The cell's own seed, for its biome, colour or name.
    samedice_seed seed;
    /// Room for later fields. It is written as 0.
    uint64_t reserved[2];
} samedice_cell;

/// A scattered point.
typedef struct samedice_point {
    /// Where it is along the first axis.
    double x;
    /// Where it is along the second.
    double y;
    /// Uniform in [0, 1). To thin the points, keep those where your density is above it.
    double threshold;
    /// Its own seed, for its kind, size or contents.
    samedice_seed seed;
    /// Room for later fields. It is written as 0.
    uint64_t reserved[2];
} samedice_point;

/// One layer of scattered points.
typedef struct samedice_scatter_layer {
    /// As for `samedice_scatter_points`. Each layer needs its own.
    samedice_seed seed;
    /// As for `samedice_scatter_points`.
    double gap;
    /// The radius of its points: from 0 to the least gap of this layer and those before it.
    double radius;
    /// Room for later settings. All must be 0.
    uint64_t reserved[2];
} samedice_scatter_layer;

/// What a noise without floats looks like. Start from `samedice_int_noise_defaults`.
typedef struct samedice_int_noise_settings {
    /// The first octave's hills are about this wide. From 2^octaves to 2^28.
    uint32_t width;
    /// Values are from `-amplitude` to `amplitude`, which is below 2^31.
    uint32_t amplitude;
    /// How many layers of ever finer detail are summed. From 1, the default, to 16.
    uint32_t octaves;
    /// Each octave's strength, in percent of the one before. At most 100; 50 by default.
    uint32_t gain_percent;
    /// Room for later settings. All must be 0.
    uint64_t reserved[4];
} samedice_int_noise_settings;

/// What a function of the WGSL module takes as its `key`, a `vec4<u32>`.
typedef struct samedice_shader_key {
    /// The four components, in order.
    uint32_t words[4];
} samedice_shader_key;

/// A sum that has not been rounded, so that the parts of a job can be merged in any order. All
/// zeros is the sum of no terms.
typedef struct samedice_sum {
    /// The same on every platform and in every language, so they can be stored or sent.
    uint8_t bytes[273];
} samedice_sum;

/// An entry of a stable table.
typedef struct samedice_weight {
    /// Its name, which a draw gives.
    const char *name;
    /// Its chance, in proportion to the other weights.
    double weight;
} samedice_weight;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library =====================================================================================

/// Why this thread's last failed call failed, in UTF-8, or "" if none has. The text lasts until the
/// thread's next failure. Its wording may change.
const char *samedice_last_error(void);

/// The version of the library that is running, such as "0.1.2".
const char *samedice_version(void);

/// Checks that this machine, with this thread's floating-point mode, gives the frozen numbers.
samedice_status samedice_self_test(void);

// Seeds ===========================================================================================

/// The root seed for a number. Neighbouring numbers give unrelated seeds.
samedice_seed samedice_seed_new(uint64_t number);

/// The root seed for a whole number of any width, from its words, least significant first. Below
/// 2^64 it is `samedice_seed_new`. Python and JavaScript seed their wide integers this way.
samedice_status samedice_seed_from_wide(const uint64_t *words, size_t length, samedice_seed *out);

/// The root seed for a text, taken exactly as it is: "42" is not the number 42.
samedice_status samedice_seed_from_text(const char *text, samedice_seed *out);

/// The root seed for any bytes, which it hashes.
samedice_status samedice_seed_from_data(const void *data, size_t length, samedice_seed *out);

/// The seed for what a user typed, once it is trimmed: a whole number, a written seed, or any other
/// text that is not empty.
samedice_status samedice_seed_from_input(const char *input, samedice_seed *out);

/// The seed for a whole number or a written seed, and nothing else. Use it for a test's environment
/// variable, where a slip such as "0x2a" must not replay another run.
samedice_status samedice_seed_from_strict_input(const char *input, samedice_seed *out);

/// A new, unpredictable seed. Log or save it, or the run cannot be repeated.
samedice_status samedice_seed_from_entropy(samedice_seed *out);

/// The child with this name. Deriving a child draws nothing, so their order does not matter.
samedice_status samedice_seed_fork(samedice_seed seed, const char *name, samedice_seed *out);

/// The child with this number: an entity, a frame or a block of work.
samedice_seed samedice_seed_index(samedice_seed seed, uint64_t index);

/// The child at these coordinates, in any number of dimensions.
samedice_status samedice_seed_at(samedice_seed seed, const int64_t *coordinates, size_t dimensions,
                                 samedice_seed *out);

/// Writes "seed:" and 32 hex digits. `SAMEDICE_SEED_TEXT_CAPACITY` is enough.
samedice_status samedice_seed_to_text(samedice_seed seed, char *out, size_t capacity,
                                      size_t *length);

/// Reads what `samedice_seed_to_text` wrote, and nothing else.
samedice_status samedice_seed_parse(const char *text, samedice_seed *out);

/// Writes the seed as 16 bytes, which are the same on every platform.
samedice_status samedice_seed_to_bytes(samedice_seed seed, void *out, size_t capacity,
                                       size_t *length);

/// Reads what `samedice_seed_to_bytes` wrote.
samedice_status samedice_seed_from_bytes(const void *bytes, size_t length, samedice_seed *out);

// Seed codes ======================================================================================

/// The seed of a code such as "7K3QM-X9D2M". Case, hyphens and spaces do not matter. A code that
/// fails its check gives `SAMEDICE_MISTYPED_CODE`, and other text `SAMEDICE_INVALID_ARGUMENT`.
samedice_status samedice_seed_from_code(const char *code, samedice_seed *out);

/// Reads a box in which a player may type a code, a number or any text, and says which it was. Text
/// that looks like a code but is none gives `SAMEDICE_MISTYPED_CODE`, and no seed.
samedice_status samedice_seed_box_read(const char *input, samedice_seed_reading *reading,
                                       samedice_seed *out);

/// Writes a typed code as it is printed. `SAMEDICE_SEED_CODE_CAPACITY` is enough.
samedice_status samedice_seed_code_tidy(const char *code, char *out, size_t capacity,
                                        size_t *length);

/// Draws a new code. `SAMEDICE_SEED_CODE_CAPACITY` is enough.
samedice_status samedice_rng_seed_code(samedice_rng *rng, char *out, size_t capacity,
                                       size_t *length);

// Generators ======================================================================================

/// A new default generator, which is xoshiro256**. Each call starts the same sequence again.
samedice_rng samedice_seed_rng(samedice_seed seed);

/// A new generator of the algorithm with this name, such as "pcg32".
samedice_status samedice_seed_generator(samedice_seed seed, const char *generator,
                                        samedice_rng *out);

/// Writes the algorithm's name, ":" and the state in hex. `SAMEDICE_RNG_TEXT_CAPACITY` is enough.
samedice_status samedice_rng_to_text(const samedice_rng *rng, char *out, size_t capacity,
                                     size_t *length);

/// Resumes from what `samedice_rng_to_text` wrote, at position 0.
samedice_status samedice_rng_parse(const char *text, samedice_rng *out);

/// Writes the state alone, in at most 32 bytes, which are the same on every platform.
samedice_status samedice_rng_to_bytes(const samedice_rng *rng, void *out, size_t capacity,
                                      size_t *length);

/// Resumes from what `samedice_rng_to_bytes` wrote, at position 0. The default generator's name is
/// "xoshiro256starstar".
samedice_status samedice_rng_from_bytes(const char *generator, const void *bytes, size_t length,
                                        samedice_rng *out);

/// Skips `steps + steps_high * 2^64` steps, in logarithmic time. A step makes one word.
samedice_status samedice_rng_advance(samedice_rng *rng, uint64_t steps, uint64_t steps_high);

// Everyday draws ==================================================================================

/// An integer from `min` to `max`, both included, without bias.
samedice_status samedice_rng_int(samedice_rng *rng, int64_t min, int64_t max, int64_t *out);

/// `samedice_rng_int` without a sign. Equal ends give equal values.
samedice_status samedice_rng_uint(samedice_rng *rng, uint64_t min, uint64_t max, uint64_t *out);

/// A multiple of 2^-53 in [0, 1).
samedice_status samedice_rng_unit(samedice_rng *rng, double *out);

/// A multiple of 2^-24 in [0, 1).
samedice_status samedice_rng_unit_f32(samedice_rng *rng, float *out);

/// A number from `start` up to `end`, which it never gives unless the two are equal.
samedice_status samedice_rng_float(samedice_rng *rng, double start, double end, double *out);

/// `samedice_rng_float` in single precision.
samedice_status samedice_rng_float_f32(samedice_rng *rng, float start, float end, float *out);

/// True with this probability: never at 0 or less, and always at 1 or more.
samedice_status samedice_rng_chance(samedice_rng *rng, double probability, bool *out);

/// The index of one of `length` items, each as likely as any other.
samedice_status samedice_rng_pick(samedice_rng *rng, size_t length, size_t *out);

/// Puts `length` items of `item_size` bytes in a random order, which does not depend on that size.
samedice_status samedice_rng_shuffle(samedice_rng *rng, void *items, size_t length,
                                     size_t item_size);

/// Brings to the front the first `count` items that a shuffle would give, or all if there are
/// fewer.
samedice_status samedice_rng_partial_shuffle(samedice_rng *rng, void *items, size_t length,
                                             size_t item_size, size_t count);

/// Writes `length` different numbers below `bound`, in a random order.
samedice_status samedice_rng_distinct_indices(samedice_rng *rng, size_t bound, size_t *out,
                                              size_t length);

/// Writes `length` coordinates of points in the unit cube, which cover every axis evenly.
samedice_status samedice_rng_latin_hypercube(samedice_rng *rng, size_t dimensions, double *out,
                                             size_t length);

/// 32 random bits.
samedice_status samedice_rng_next_u32(samedice_rng *rng, uint32_t *out);

/// 64 random bits.
samedice_status samedice_rng_next_u64(samedice_rng *rng, uint64_t *out);

/// Writes the generator's words, little-endian. A tail shorter than a word costs a whole one.
samedice_status samedice_rng_fill_bytes(samedice_rng *rng, void *out, size_t length);

/// Writes what a loop of `samedice_rng_next_u32` would give.
samedice_status samedice_rng_fill_u32(samedice_rng *rng, uint32_t *out, size_t length);

/// Writes what a loop of `samedice_rng_next_u64` would give.
samedice_status samedice_rng_fill_u64(samedice_rng *rng, uint64_t *out, size_t length);

// Distributions ===================================================================================

/// The distribution with this name, such as "normal", if all its parameters are single numbers.
/// In C and C++, prefer the constructors at the end of this header.
samedice_status samedice_distribution_new(const char *name, const double *parameters, size_t length,
                                          samedice_distribution **out);

/// The distribution with this name, from arguments of any kind, which it copies.
samedice_status samedice_distribution_from_arguments(const char *name,
                                                     const samedice_argument *arguments,
                                                     size_t length, samedice_distribution **out);

/// Reads a distribution such as `{"normal": {"mean": 170, "std_dev": 8}}`.
samedice_status samedice_distribution_from_json(const char *json, size_t length,
                                                samedice_distribution **out);

/// Writes what `samedice_distribution_from_json` reads.
samedice_status samedice_distribution_to_json(const samedice_distribution *distribution, char *out,
                                              size_t capacity, size_t *length);

/// The type of its values.
samedice_status samedice_distribution_element(const samedice_distribution *distribution,
                                              samedice_element *out);

/// How many elements one value has: 1, unless it is a vector.
samedice_status samedice_distribution_dimensions(const samedice_distribution *distribution,
                                                 size_t *out);

/// Frees a distribution.
void samedice_distribution_free(samedice_distribution *distribution);

/// Draws `length` elements from a distribution of `double`. Vectors go one after another. One long
/// call gives the same values as many short ones, and is faster.
samedice_status samedice_rng_draw_f64(samedice_rng *rng, const samedice_distribution *distribution,
                                      double *out, size_t length);

/// `samedice_rng_draw_f64`, for a distribution of `float`.
samedice_status samedice_rng_draw_f32(samedice_rng *rng, const samedice_distribution *distribution,
                                      float *out, size_t length);

/// `samedice_rng_draw_f64`, for a distribution of `uint64_t`.
samedice_status samedice_rng_draw_u64(samedice_rng *rng, const samedice_distribution *distribution,
                                      uint64_t *out, size_t length);

/// `samedice_rng_draw_f64`, for a distribution of `int64_t`.
samedice_status samedice_rng_draw_i64(samedice_rng *rng, const samedice_distribution *distribution,
                                      int64_t *out, size_t length);

/// `samedice_rng_draw_f64`, for a distribution of `bool`.
samedice_status samedice_rng_draw_bool(samedice_rng *rng, const samedice_distribution *distribution,
                                       bool *out, size_t length);

/// Draws one value from a distribution of text, such as a stable table.
samedice_status samedice_rng_draw_text(samedice_rng *rng, const samedice_distribution *distribution,
                                       char *out, size_t capacity, size_t *length);

// Quantiles =======================================================================================

/// The probability of a value at or below `x`, or NaN for NaN. Like the other functions here, it
/// fails unless the distribution has quantiles, which its constructor's comment says.
samedice_status samedice_distribution_cdf(const samedice_distribution *distribution, double x,
                                          double *out);

/// The probability of a value above `x`, even where 1 minus the cdf would cancel.
samedice_status samedice_distribution_upper_tail(const samedice_distribution *distribution,
                                                 double x, double *out);

/// The least value whose cdf is `p` or more. At 0 and 1 it is the ends of the range, which may be
/// infinite, and outside them it is NaN. A count is a `double` here too.
samedice_status samedice_distribution_quantile(const samedice_distribution *distribution, double p,
                                               double *out);

/// The least value whose upper tail is `p` or less, even where 1 - `p` would round to 1.
samedice_status samedice_distribution_upper_quantile(const samedice_distribution *distribution,
                                                     double p, double *out);

/// A new distribution with the same values, which draws each as the quantile of one uniform float.
/// A small change of a parameter then makes a small change in each draw. The `antithetic` one is
/// its mirror image: low where the other is high.
samedice_status samedice_distribution_by_quantile(const samedice_distribution *distribution,
                                                  bool antithetic, samedice_distribution **out);

// Draws by position ===============================================================================

/// The generator that a seed gives to one index, as `Indexed` does in the other languages.
samedice_rng samedice_indexed_rng(samedice_seed seed, uint64_t index);

/// Writes `length` elements: the first draw of each index's generator, from the index `first` on.
/// So a value does not depend on how the work is split.
samedice_status samedice_indexed_draw_f64(samedice_seed seed, uint64_t first,
                                          const samedice_distribution *distribution, double *out,
                                          size_t length);

/// `samedice_indexed_draw_f64`, for a distribution of `float`.
samedice_status samedice_indexed_draw_f32(samedice_seed seed, uint64_t first,
                                          const samedice_distribution *distribution, float *out,
                                          size_t length);

/// `samedice_indexed_draw_f64`, for a distribution of `uint64_t`.
samedice_status samedice_indexed_draw_u64(samedice_seed seed, uint64_t first,
                                          const samedice_distribution *distribution, uint64_t *out,
                                          size_t length);

/// `samedice_indexed_draw_f64`, for a distribution of `int64_t`.
samedice_status samedice_indexed_draw_i64(samedice_seed seed, uint64_t first,
                                          const samedice_distribution *distribution, int64_t *out,
                                          size_t length);

/// `samedice_indexed_draw_f64`, for a distribution of `bool`.
samedice_status samedice_indexed_draw_bool(samedice_seed seed, uint64_t first,
                                           const samedice_distribution *distribution, bool *out,
                                           size_t length);

/// The shuffle of the numbers below `n` that this seed gives.
samedice_status samedice_permutation_new(samedice_seed seed, uint64_t n,
                                         samedice_permutation **out);

/// The number at this index of the shuffle.
samedice_status samedice_permutation_get(const samedice_permutation *permutation, uint64_t index,
                                         uint64_t *out);

/// The index at which this number stands: the inverse of `samedice_permutation_get`.
samedice_status samedice_permutation_position(const samedice_permutation *permutation,
                                              uint64_t value, uint64_t *out);

/// Writes its seed and its length.
samedice_status samedice_permutation_to_json(const samedice_permutation *permutation, char *out,
                                             size_t capacity, size_t *length);

/// Reads what `samedice_permutation_to_json` wrote.
samedice_status samedice_permutation_from_json(const char *json, size_t length,
                                               samedice_permutation **out);

/// Frees a permutation.
void samedice_permutation_free(samedice_permutation *permutation);

/// 2^32 Sobol points in 1 to 1111 dimensions, scrambled by this seed. No coordinate is 0 or 1.
samedice_status samedice_sobol_new(samedice_seed seed, size_t dimensions, samedice_sobol **out);

/// The plain Sobol sequence, whose first point is all zeros.
samedice_status samedice_sobol_unscrambled(size_t dimensions, samedice_sobol **out);

/// One coordinate of one point. Both count from 0.
samedice_status samedice_sobol_coordinate(const samedice_sobol *sobol, uint32_t index,
                                          size_t dimension, double *out);

/// Writes `length` coordinates of whole points, one after another, from the index `first` on. For
/// an even cover, take a power of two of points from index 0.
samedice_status samedice_sobol_points(const samedice_sobol *sobol, uint32_t first, double *out,
                                      size_t length);

/// Writes their seed and their dimensions.
samedice_status samedice_sobol_to_json(const samedice_sobol *sobol, char *out, size_t capacity,
                                       size_t *length);

/// Reads what `samedice_sobol_to_json` wrote.
samedice_status samedice_sobol_from_json(const char *json, size_t length, samedice_sobol **out);

/// Frees Sobol points.
void samedice_sobol_free(samedice_sobol *sobol);

// Weights that change =============================================================================

/// A tree of these weights, each from 0 to 1e250. There may be none, and all may be 0.
samedice_status samedice_weight_tree_new(const double *weights, size_t length,
                                         samedice_weight_tree **out);

/// Changes one weight.
samedice_status samedice_weight_tree_set(samedice_weight_tree *tree, size_t index, double weight);

/// Adds a weight after the others, and gives its index.
samedice_status samedice_weight_tree_push(samedice_weight_tree *tree, double weight, size_t *out);

/// The weight at this index.
samedice_status samedice_weight_tree_get(const samedice_weight_tree *tree, size_t index,
                                         double *out);

/// The sum of the weights.
samedice_status samedice_weight_tree_total(const samedice_weight_tree *tree, double *out);

/// How many weights there are, those of 0 included.
samedice_status samedice_weight_tree_length(const samedice_weight_tree *tree, size_t *out);

/// Writes the weights as a list.
samedice_status samedice_weight_tree_to_json(const samedice_weight_tree *tree, char *out,
                                             size_t capacity, size_t *length);

/// Reads what `samedice_weight_tree_to_json` wrote.
samedice_status samedice_weight_tree_from_json(const char *json, size_t length,
                                               samedice_weight_tree **out);

/// Frees a tree.
void samedice_weight_tree_free(samedice_weight_tree *tree);

/// An index, with a chance in proportion to its weight. If no weight is above 0, it succeeds and
/// draws all the same, and gives `SIZE_MAX`.
samedice_status samedice_rng_draw_weight_tree(samedice_rng *rng, const samedice_weight_tree *tree,
                                              size_t *out);

/// `samedice_rng_draw_weight_tree`, which also sets the weight to 0 so that it does not come again.
samedice_status samedice_weight_tree_take(samedice_weight_tree *tree, samedice_rng *rng,
                                          size_t *out);

// Draws by key ====================================================================================

/// The generator of one row for the quantity `name`, as `Keyed` gives it in the other languages.
/// `count` is the number of columns. Use it for parameters that differ from row to row.
samedice_status samedice_keyed_rng(samedice_seed seed, const char *name,
                                   const samedice_key_column *columns, size_t count, size_t row,
                                   samedice_rng *out);

/// Writes the first draw of each row's generator. So a value does not depend on the order of the
/// rows, or on the other rows. `length` must be the number of rows, times the length of a vector.
samedice_status samedice_keyed_draw_f64(samedice_seed seed, const char *name,
                                        const samedice_key_column *columns, size_t count,
                                        const samedice_distribution *distribution, double *out,
                                        size_t length);

/// `samedice_keyed_draw_f64`, for a distribution of `float`.
samedice_status samedice_keyed_draw_f32(samedice_seed seed, const char *name,
                                        const samedice_key_column *columns, size_t count,
                                        const samedice_distribution *distribution, float *out,
                                        size_t length);

/// `samedice_keyed_draw_f64`, for a distribution of `uint64_t`.
samedice_status samedice_keyed_draw_u64(samedice_seed seed, const char *name,
                                        const samedice_key_column *columns, size_t count,
                                        const samedice_distribution *distribution, uint64_t *out,
                                        size_t length);

/// `samedice_keyed_draw_f64`, for a distribution of `int64_t`.
samedice_status samedice_keyed_draw_i64(samedice_seed seed, const char *name,
                                        const samedice_key_column *columns, size_t count,
                                        const samedice_distribution *distribution, int64_t *out,
                                        size_t length);

/// `samedice_keyed_draw_f64`, for a distribution of `bool`.
samedice_status samedice_keyed_draw_bool(samedice_seed seed, const char *name,
                                         const samedice_key_column *columns, size_t count,
                                         const samedice_distribution *distribution, bool *out,
                                         size_t length);

// Streams =========================================================================================

/// New streams of the default generator. Each starts from the seed's child of its name.
samedice_status samedice_streams_new(samedice_seed seed, samedice_streams **out);

/// New streams of the algorithm with this name, such as "pcg32".
samedice_status samedice_streams_with_generator(samedice_seed seed, const char *generator,
                                                samedice_streams **out);

/// The generator of the stream with this name, which is made if need be. The streams own it. The
/// pointer lasts until they are freed, and follows every load and reseed.
samedice_status samedice_streams_stream(samedice_streams *streams, const char *name,
                                        samedice_rng **out);

/// The seed that every stream is forked from.
samedice_status samedice_streams_seed(const samedice_streams *streams, samedice_seed *out);

/// Restarts every stream from another seed.
samedice_status samedice_streams_reseed(samedice_streams *streams, samedice_seed seed);

/// Takes one stream back to its start.
samedice_status samedice_streams_restart(samedice_streams *streams, const char *name);

/// A hash of all that a snapshot would hold, for peers in any language to compare.
samedice_status samedice_streams_checksum(samedice_streams *streams, uint64_t *out);

/// Writes a snapshot as one line of JSON: the seed, and every stream that has moved.
samedice_status samedice_streams_to_json(samedice_streams *streams, char *out, size_t capacity,
                                         size_t *length);

/// Writes a snapshot as bytes, which are the same on every platform and guard against damage.
samedice_status samedice_streams_to_bytes(samedice_streams *streams, void *out, size_t capacity,
                                          size_t *length);

/// New streams that go on from a snapshot in JSON, with its generator.
samedice_status samedice_streams_from_json(const char *json, size_t length, samedice_streams **out);

/// New streams that go on from a snapshot in bytes, with its generator.
samedice_status samedice_streams_from_bytes(const void *bytes, size_t length,
                                            samedice_streams **out);

/// Adopts a snapshot in JSON of the same generator, and restarts the streams that it does not name.
samedice_status samedice_streams_load_json(samedice_streams *streams, const char *json,
                                           size_t length);

/// `samedice_streams_load_json`, for a snapshot in bytes.
samedice_status samedice_streams_load_bytes(samedice_streams *streams, const void *bytes,
                                            size_t length);

/// Frees the streams and their generators.
void samedice_streams_free(samedice_streams *streams);

// Checkpoints =====================================================================================

/// A new checkpoint. It holds no names, so it is much quicker than a snapshot.
samedice_status samedice_streams_checkpoint(samedice_streams *streams, samedice_checkpoint **out);

/// Overwrites a checkpoint, and reuses its memory.
samedice_status samedice_streams_checkpoint_into(samedice_streams *streams,
                                                 samedice_checkpoint *checkpoint);

/// Goes back to a checkpoint, its seed included. Streams that were made after it restart. It fails
/// unless these streams have its generator, and made its streams first and in the same order.
samedice_status samedice_streams_restore(samedice_streams *streams,
                                         const samedice_checkpoint *checkpoint);

/// Writes what `samedice_streams_to_json` would have written at this checkpoint of these streams.
samedice_status samedice_checkpoint_to_json(const samedice_checkpoint *checkpoint,
                                            const samedice_streams *streams, char *out,
                                            size_t capacity, size_t *length);

/// Writes what `samedice_streams_to_bytes` would have written at this checkpoint of these streams.
samedice_status samedice_checkpoint_to_bytes(const samedice_checkpoint *checkpoint,
                                             const samedice_streams *streams, void *out,
                                             size_t capacity, size_t *length);

/// Frees a checkpoint.
void samedice_checkpoint_free(samedice_checkpoint *checkpoint);

// Traces ==========================================================================================

/// Starts a new trace, which keeps the latest `entries` uses of a stream and notes. It changes no
/// draw. While it runs, no thread may draw from a stream during another's call on the streams.
samedice_status samedice_streams_start_trace(samedice_streams *streams, size_t entries);

/// Stops recording, and keeps the trace.
samedice_status samedice_streams_stop_trace(samedice_streams *streams);

/// Says that a tick, such as a frame or a turn, begins. If the streams were restored or loaded, the
/// trace forgets the ticks that are played again. Like a note, it does nothing unless a trace runs.
samedice_status samedice_streams_begin_tick(samedice_streams *streams, uint64_t tick);

/// Says that the next tick to begin is a replay, in a game that rolls back by some other means than
/// a restore or a load.
samedice_status samedice_streams_mark_rollback(samedice_streams *streams);

/// Names the file and line of the next call that asks for a stream, restarts one or makes a note,
/// and returns `streams` for that call. A stream's draws count as made where it was last asked for.
/// In C and C++, define `SAMEDICE_TRACE` instead. With a null pointer it does nothing.
samedice_streams *samedice_streams_at(samedice_streams *streams, const char *file, uint32_t line);

/// Puts an integer into the trace, such as who drew or what came out.
samedice_status samedice_streams_note_int(samedice_streams *streams, const char *name,
                                          int64_t value);

/// `samedice_streams_note_int` without a sign. Equal numbers are equal notes.
samedice_status samedice_streams_note_uint(samedice_streams *streams, const char *name,
                                           uint64_t value);

/// `samedice_streams_note_int` for the number `low + high * 2^64`.
samedice_status samedice_streams_note_int128(samedice_streams *streams, const char *name,
                                             uint64_t low, int64_t high);

/// `samedice_streams_note_int128` without a sign.
samedice_status samedice_streams_note_uint128(samedice_streams *streams, const char *name,
                                              uint64_t low, uint64_t high);

/// Puts a float into the trace. Floats are compared by their bits, but all NaNs are equal.
samedice_status samedice_streams_note_float(samedice_streams *streams, const char *name,
                                            double value);

/// Puts a text into the trace.
samedice_status samedice_streams_note_text(samedice_streams *streams, const char *name,
                                           const char *value);

/// Puts bytes into the trace, such as a message or its hash.
samedice_status samedice_streams_note_bytes(samedice_streams *streams, const char *name,
                                            const void *data, size_t length);

/// Puts a length of time into the trace. As in a `timespec`, `nanoseconds` is below 10^9.
samedice_status samedice_streams_note_duration(samedice_streams *streams, const char *name,
                                               uint64_t seconds, uint32_t nanoseconds);

/// Writes the trace as lines of JSON, which `samedice diff` and every language read.
samedice_status samedice_streams_trace(samedice_streams *streams, char *out, size_t capacity,
                                       size_t *length);

/// Succeeds if two traces agree. If they part, or have nothing in common, the status is
/// `SAMEDICE_TRACES_DIFFER`, and the message names the tick, the stream and each side's line.
/// `rules` is a set of `samedice_compare`.
samedice_status samedice_trace_compare(const char *left, size_t left_length, const char *right,
                                       size_t right_length, int32_t rules);

/// Writes the whole result of that comparison, as `samedice diff --json` prints it. It succeeds
/// whether or not the traces agree.
samedice_status samedice_trace_compare_to_json(const char *left, size_t left_length,
                                               const char *right, size_t right_length,
                                               int32_t rules, char *out, size_t capacity,
                                               size_t *length);

// Values from the game ============================================================================

/// An empty set of values.
samedice_status samedice_values_new(samedice_values **out);

/// Adds a number, or replaces the value of that name. The name has no `@`, and is copied.
samedice_status samedice_values_set_number(samedice_values *values, const char *name,
                                           double number);

/// The same for a boolean.
samedice_status samedice_values_set_bool(samedice_values *values, const char *name, bool flag);

/// The same for a text, which is copied.
samedice_status samedice_values_set_text(samedice_values *values, const char *name,
                                         const char *text);

/// Frees a set of values.
void samedice_values_free(samedice_values *values);

// Dice ============================================================================================

/// Reads dice notation, such as "4d6dl1" or "2d20kh1 + 5". Notation with an `@name` needs
/// `samedice_dice_template_parse`.
samedice_status samedice_dice_parse(const char *text, samedice_dice **out);

/// Writes the notation in ASCII, without spaces.
samedice_status samedice_dice_to_text(const samedice_dice *dice, char *out, size_t capacity,
                                      size_t *length);

/// The least total that can come up.
samedice_status samedice_dice_min(const samedice_dice *dice, int64_t *out);

/// The greatest total that can come up.
samedice_status samedice_dice_max(const samedice_dice *dice, int64_t *out);

/// The mean total. It fails where there are too many outcomes to calculate it.
samedice_status samedice_dice_mean(const samedice_dice *dice, double *out);

/// Lists each total with its chance, from the least up. It fails where there are too many.
samedice_status samedice_dice_odds(const samedice_dice *dice, samedice_total_odds *out,
                                   size_t capacity, size_t *length);

/// Frees dice.
void samedice_dice_free(samedice_dice *dice);

/// Rolls the dice, and gives their total.
samedice_status samedice_rng_roll_dice(samedice_rng *rng, const samedice_dice *dice, int64_t *out);

/// The same roll as `samedice_rng_roll_dice`, with a list of the dice in the order thrown.
samedice_status samedice_rng_roll_each_die(samedice_rng *rng, const samedice_dice *dice,
                                           int64_t *total, samedice_die *out, size_t capacity,
                                           size_t *length);

/// The same roll as `samedice_rng_roll_dice`, with a list of the parts that have a label. To list
/// the dice of that roll too, first call `samedice_rng_roll_each_die` on a copy of the generator.
samedice_status samedice_rng_roll_each_part(samedice_rng *rng, const samedice_dice *dice,
                                            int64_t *total, samedice_roll_part *out,
                                            size_t capacity, size_t *length);

/// Reads dice notation that may name values, such as "1d8 + @str".
samedice_status samedice_dice_template_parse(const char *text, samedice_dice_template **out);

/// New dice with these values, each of which must be a whole number. No roll of them fails.
samedice_status samedice_dice_template_given(const samedice_dice_template *dice,
                                             const samedice_values *values, samedice_dice **out);

/// Frees a template.
void samedice_dice_template_free(samedice_dice_template *dice);

// Loot ============================================================================================

/// Reads the contents of a loot file in TOML. Like one in JSON, it may be UTF-16 with a mark.
samedice_status samedice_loot_from_toml(const char *toml, size_t length, samedice_loot **out);

/// Reads the contents of a loot file in JSON.
samedice_status samedice_loot_from_json(const char *json, size_t length, samedice_loot **out);

/// The greatest `since` or `until` in the file, or 0. Store it with a new world, and roll that
/// world's loot at that version ever after.
samedice_status samedice_loot_latest_version(const samedice_loot *loot, uint32_t *out);

/// A number for the handshake of a client and a server. It differs between two files if any roll
/// could, and is the same in every language.
samedice_status samedice_loot_fingerprint(const samedice_loot *loot, uint64_t *out);

/// Lists the values that a table needs, sorted. Each name lasts until the loot is freed.
samedice_status samedice_loot_value_names(const samedice_loot *loot, const char *table,
                                          const char **out, size_t capacity, size_t *length);

/// Lists the odds of each item that a table can drop, sorted by name.
samedice_status samedice_loot_odds(const samedice_loot *loot, const char *table, uint32_t version,
                                   samedice_item_odds *out, size_t capacity, size_t *length);

/// The same for a table that needs values.
samedice_status samedice_loot_odds_given(const samedice_loot *loot, const char *table,
                                         uint32_t version, const samedice_values *values,
                                         samedice_item_odds *out, size_t capacity, size_t *length);

/// Frees loot, and the names in its drops.
void samedice_loot_free(samedice_loot *loot);

/// Rolls a table as it is at `version`, which may be `SAMEDICE_LOOT_LATEST`, and lists the drops.
samedice_status samedice_rng_roll_loot(samedice_rng *rng, const samedice_loot *loot,
                                       const char *table, uint32_t version, samedice_loot_drop *out,
                                       size_t capacity, size_t *length);

/// The same with values, and with a second list for the drops' properties, in the order of the
/// drops and then by name. If either list is too short, both lengths say what the roll needs.
samedice_status samedice_rng_roll_loot_given(samedice_rng *rng, const samedice_loot *loot,
                                             const char *table, uint32_t version,
                                             const samedice_values *values, samedice_loot_drop *out,
                                             size_t capacity, size_t *length,
                                             samedice_loot_property *properties,
                                             size_t property_capacity, size_t *property_length);

// Bags ============================================================================================

/// A bag whose pile is these items, in the order that `samedice_rng_shuffle` gives them.
samedice_status samedice_bag_new(const int64_t *items, size_t length, samedice_rng *rng,
                                 samedice_bag **out);

/// A bag with exactly this pile, from the top, and these discards, oldest first.
samedice_status samedice_bag_from_piles(const int64_t *pile, size_t pile_length,
                                        const int64_t *discards, size_t discards_length,
                                        samedice_bag **out);

/// Takes the top item. If the pile is empty, the discards are first shuffled into a new one. If
/// there are none of those either, it fails with `SAMEDICE_EMPTY_BAG`.
samedice_status samedice_bag_draw(samedice_bag *bag, samedice_rng *rng, int64_t *out);

/// Draws an item and discards it at once, so that each comes once before any comes again.
samedice_status samedice_bag_cycle(samedice_bag *bag, samedice_rng *rng, int64_t *out);

/// Adds an item to the discards. It need not have come from this bag.
samedice_status samedice_bag_discard(samedice_bag *bag, int64_t item);

/// Puts an item on top of the pile, to be drawn next.
samedice_status samedice_bag_put_back(samedice_bag *bag, int64_t item);

/// Puts the discards under the pile, and shuffles it all.
samedice_status samedice_bag_reshuffle(samedice_bag *bag, samedice_rng *rng);

/// Lists the items still to be drawn, from the top.
samedice_status samedice_bag_pile(const samedice_bag *bag, int64_t *out, size_t capacity,
                                  size_t *length);

/// Lists the discards, oldest first.
samedice_status samedice_bag_discards(const samedice_bag *bag, int64_t *out, size_t capacity,
                                      size_t *length);

/// Writes both piles, as `{"pile":[3,1],"discards":[2]}`.
samedice_status samedice_bag_to_json(const samedice_bag *bag, char *out, size_t capacity,
                                     size_t *length);

/// Reads a bag of integers that any language wrote.
samedice_status samedice_bag_from_json(const char *json, size_t length, samedice_bag **out);

/// Frees a bag.
void samedice_bag_free(samedice_bag *bag);

// Stable bags =====================================================================================

/// A bag whose pile is these names, shuffled. A name may repeat, and their order does not matter.
/// Each function does what the `samedice_bag` function of its name does.
samedice_status samedice_stable_bag_new(const char *const *items, size_t length, samedice_rng *rng,
                                        samedice_stable_bag **out);

/// A bag with exactly this pile, from the top, and these discards, oldest first.
samedice_status samedice_stable_bag_from_piles(const char *const *pile, size_t pile_length,
                                               const char *const *discards, size_t discards_length,
                                               samedice_stable_bag **out);

/// Takes the top card, and gives its name.
samedice_status samedice_stable_bag_draw(samedice_stable_bag *bag, samedice_rng *rng,
                                         const char **out);

/// Draws a card and discards it at once.
samedice_status samedice_stable_bag_cycle(samedice_stable_bag *bag, samedice_rng *rng,
                                          const char **out);

/// Adds a card to the discards.
samedice_status samedice_stable_bag_discard(samedice_stable_bag *bag, const char *item);

/// Puts a card on top of the pile.
samedice_status samedice_stable_bag_put_back(samedice_stable_bag *bag, const char *item);

/// Puts the discards under the pile, and shuffles it all.
samedice_status samedice_stable_bag_reshuffle(samedice_stable_bag *bag, samedice_rng *rng);

/// Lists the cards still to be drawn, from the top.
samedice_status samedice_stable_bag_pile(const samedice_stable_bag *bag, const char **out,
                                         size_t capacity, size_t *length);

/// Lists the discards, oldest first.
samedice_status samedice_stable_bag_discards(const samedice_stable_bag *bag, const char **out,
                                             size_t capacity, size_t *length);

/// Writes both piles, as `{"pile":["strike"],"discards":["heal"]}`.
samedice_status samedice_stable_bag_to_json(const samedice_stable_bag *bag, char *out,
                                            size_t capacity, size_t *length);

/// Reads a bag of names that any language wrote.
samedice_status samedice_stable_bag_from_json(const char *json, size_t length,
                                              samedice_stable_bag **out);

/// Frees a stable bag, and the names that it gave.
void samedice_stable_bag_free(samedice_stable_bag *bag);

// Pity ============================================================================================

/// A chance that starts below `rate` and rises by the same step with every miss. The rate is 0, or
/// from 1e-9 to 1.
samedice_status samedice_pity_new(double rate, samedice_pity **out);

/// A level chance, with a certain hit after `tries - 1` misses in a row. The rate must be at least
/// the `1 / tries` that the guarantee alone gives.
samedice_status samedice_pity_guaranteed(double rate, uint32_t tries, samedice_pity **out);

/// Pity as designers state it: each try has this `chance`, which rises in equal steps from the try
/// `rises_from` on, and reaches 1 at the try `tries`. `rises_from` is from 2 to `tries`.
samedice_status samedice_pity_soft(double chance, uint32_t rises_from, uint32_t tries,
                                   samedice_pity **out);

/// The share of tries that hit in the long run, with the extra hits after misses counted in.
samedice_status samedice_pity_rate(const samedice_pity *pity, double *out);

/// Whether this try hits. A hit sets the misses back to 0.
samedice_status samedice_pity_roll(samedice_pity *pity, samedice_rng *rng, bool *out);

/// The chance that the next try hits.
samedice_status samedice_pity_chance(const samedice_pity *pity, double *out);

/// The misses since the last hit. They are all that a roll changes.
samedice_status samedice_pity_misses(const samedice_pity *pity, uint64_t *out);

/// Sets the misses, to roll back or to resume from a save of your own.
samedice_status samedice_pity_set_misses(samedice_pity *pity, uint64_t misses);

/// Writes the rule and the misses, as `{"rate":0.016,"guarantee":90,"misses":7}`.
samedice_status samedice_pity_to_json(const samedice_pity *pity, char *out, size_t capacity,
                                      size_t *length);

/// Reads what `samedice_pity_to_json` wrote. A file may leave out all but the rate.
samedice_status samedice_pity_from_json(const char *json, size_t length, samedice_pity **out);

/// Frees a pity.
void samedice_pity_free(samedice_pity *pity);

// Noise and scattered points ======================================================================

/// The settings of one octave, whose hills and hollows are about 1 wide.
samedice_noise_settings samedice_noise_defaults(void);

/// The smooth noise of this seed.
samedice_status samedice_noise_new(samedice_seed seed, const samedice_noise_settings *settings,
                                   samedice_noise **out);

/// The value at a point of 1 to 4 coordinates. It is always in [-1, 1].
samedice_status samedice_noise_at(const samedice_noise *noise, const double *point,
                                  size_t dimensions, double *out);

/// The same value as `samedice_noise_at`. It also writes to `out` the exact slope there, which is
/// one number for each dimension, and points uphill.
samedice_status samedice_noise_at_with_slope(const samedice_noise *noise, const double *point,
                                             size_t dimensions, double *value, double *out);

/// Writes what `samedice_noise_at` gives at each sample of a grid, and is often much faster.
/// `length` must be the number of samples.
samedice_status samedice_noise_fill(const samedice_noise *noise, const samedice_grid *grid,
                                    double *out, size_t length);

/// Writes the seed and the settings.
samedice_status samedice_noise_to_json(const samedice_noise *noise, char *out, size_t capacity,
                                       size_t *length);

/// Reads what `samedice_noise_to_json` wrote.
samedice_status samedice_noise_from_json(const char *json, size_t length, samedice_noise **out);

/// Frees a noise.
void samedice_noise_free(samedice_noise *noise);

/// The settings of fully irregular cells, about 1 wide.
samedice_cellular_settings samedice_cellular_defaults(void);

/// The cells of this seed.
samedice_status samedice_cellular_new(samedice_seed seed,
                                      const samedice_cellular_settings *settings,
                                      samedice_cellular **out);

/// The cell that holds a point of 1 to 4 coordinates.
samedice_status samedice_cellular_at(const samedice_cellular *cellular, const double *point,
                                     size_t dimensions, samedice_cell *out);

/// Writes the seed and the settings.
samedice_status samedice_cellular_to_json(const samedice_cellular *cellular, char *out,
                                          size_t capacity, size_t *length);

/// Reads what `samedice_cellular_to_json` wrote.
samedice_status samedice_cellular_from_json(const char *json, size_t length,
                                            samedice_cellular **out);

/// Frees cellular noise.
void samedice_cellular_free(samedice_cellular *cellular);

/// The seed strews points over an endless plane, at least `gap` apart and about 0.58 for each gap
/// squared. Lists those with `min_x <= x < max_x` and `min_y <= y < max_y`.
samedice_status samedice_scatter_points(samedice_seed seed, double gap, double min_x, double min_y,
                                        double max_x, double max_y, samedice_point *out,
                                        size_t capacity, size_t *length);

/// Writes the seed and the gap of scattered points.
samedice_status samedice_scatter_to_json(samedice_seed seed, double gap, char *out, size_t capacity,
                                         size_t *length);

/// Reads what `samedice_scatter_to_json` wrote.
samedice_status samedice_scatter_from_json(const char *json, size_t length, samedice_seed *seed,
                                           double *gap);

/// Of up to 8 layers, lists the points of the one at the index `layer`. They are those of
/// `samedice_scatter_points`, less any whose circle would overlap that of a point in an earlier
/// layer.
samedice_status samedice_scatter_layer_points(const samedice_scatter_layer *layers,
                                              size_t layer_count, size_t layer, double min_x,
                                              double min_y, double max_x, double max_y,
                                              samedice_point *out, size_t capacity, size_t *length);

/// Writes the seed, the gap and the radius of each layer.
samedice_status samedice_scatter_layers_to_json(const samedice_scatter_layer *layers,
                                                size_t layer_count, char *out, size_t capacity,
                                                size_t *length);

/// Lists the layers that `samedice_scatter_layers_to_json` wrote.
samedice_status samedice_scatter_layers_from_json(const char *json, size_t json_length,
                                                  samedice_scatter_layer *out, size_t capacity,
                                                  size_t *length);

// Noise without floats ============================================================================

/// The settings for one octave of this width and amplitude.
samedice_int_noise_settings samedice_int_noise_defaults(uint32_t width, uint32_t amplitude);

/// Makes a noise from its settings.
samedice_status samedice_int_noise_new(samedice_seed seed,
                                       const samedice_int_noise_settings *settings,
                                       samedice_int_noise **out);

/// The value at a point of 2 or 3 coordinates.
samedice_status samedice_int_noise_at(const samedice_int_noise *noise, const int32_t *point,
                                      size_t dimensions, int32_t *out);

/// Writes what `samedice_int_noise_at` gives at each sample of a grid, and is much faster. `start`
/// and `size` have a number for each axis. Sample i along an axis is at (start + i) * step, and the
/// first axis varies fastest. `length` must be the number of samples.
samedice_status samedice_int_noise_fill(const samedice_int_noise *noise, const int32_t *start,
                                        const size_t *size, size_t dimensions, uint32_t step,
                                        int32_t *out, size_t length);

/// The key with which a shader gives the same values. It holds the settings too.
samedice_status samedice_int_noise_shader_key(const samedice_int_noise *noise,
                                              samedice_shader_key *out);

/// Writes the seed and the settings.
samedice_status samedice_int_noise_to_json(const samedice_int_noise *noise, char *out,
                                           size_t capacity, size_t *length);

/// Reads what `samedice_int_noise_to_json` wrote.
samedice_status samedice_int_noise_from_json(const char *json, size_t length,
                                             samedice_int_noise **out);

/// Frees integer noise.
void samedice_int_noise_free(samedice_int_noise *noise);

// Shaders =========================================================================================

/// The text of the WGSL module, which gives a GPU the same integer draws and noise. Do not free it.
const char *samedice_wgsl(void);

/// The key with which a shader makes the generators of `samedice_indexed_rng`.
samedice_shader_key samedice_indexed_shader_key(samedice_seed seed);

// Exact sums ======================================================================================

/// The exact sum of the terms, rounded once. So it is the same in any order.
samedice_status samedice_math_sum(const double *terms, size_t count, double *out);

/// Adds the terms to `sum`.
samedice_status samedice_sum_add(samedice_sum *sum, const double *terms, size_t count);

/// Adds all the terms of `other` to `sum`.
samedice_status samedice_sum_merge(samedice_sum *sum, const samedice_sum *other);

/// The sum so far, rounded to the nearest `double`.
samedice_status samedice_sum_value(const samedice_sum *sum, double *out);

#ifdef __cplusplus
} // extern "C"
#endif // __cplusplus

// Portable maths ==================================================================================

// Unlike those of <math.h>, these give the same bits on every platform and in every release. They
// never fail or set `errno`, and treat zeros, infinities and NaN as C99 does.

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/// The square root, correctly rounded. NaN below zero.
double samedice_math_sqrt(double x);

/// The cube root.
double samedice_math_cbrt(double x);

/// The square root of x^2 + y^2, with no overflow on the way.
double samedice_math_hypot(double x, double y);

/// x to the power y.
double samedice_math_pow(double x, double y);

/// x to the whole power n.
double samedice_math_powi(double x, int32_t n);

/// The largest whole number that is not above x.
double samedice_math_floor(double x);

/// e to the power x.
double samedice_math_exp(double x);

/// e^x - 1, accurate even for a tiny x.
double samedice_math_exp_m1(double x);

/// The natural logarithm. NaN below zero.
double samedice_math_ln(double x);

/// ln(1 + x), accurate even for a tiny x.
double samedice_math_ln_1p(double x);

/// The logarithm to base 2. NaN below zero.
double samedice_math_log2(double x);

/// The logarithm to base 10. NaN below zero.
double samedice_math_log10(double x);

/// The sine of x radians.
double samedice_math_sin(double x);

/// The cosine of x radians.
double samedice_math_cos(double x);

/// The tangent of x radians.
double samedice_math_tan(double x);

/// The angle from -pi/2 to pi/2 whose sine is x.
double samedice_math_asin(double x);

/// The angle from 0 to pi whose cosine is x.
double samedice_math_acos(double x);

/// The angle from -pi/2 to pi/2 whose tangent is x.
double samedice_math_atan(double x);

/// The angle from -pi to pi between the x axis and the point (x, y).
double samedice_math_atan2(double y, double x);

/// The hyperbolic tangent.
double samedice_math_tanh(double x);

/// The error function.
double samedice_math_erf(double x);

/// 1 - erf(x), accurate even far into the tail.
double samedice_math_erfc(double x);

/// The logarithm of the gamma function's magnitude.
double samedice_math_ln_gamma(double x);

#ifdef __cplusplus
} // extern "C"
#endif // __cplusplus

// Lines for a trace ===============================================================================

/// Define `SAMEDICE_TRACE`, in the compiler's flags or before this header, and these calls give
/// their own file and line to a trace.
#ifdef SAMEDICE_TRACE
#define SAMEDICE_HERE(streams) samedice_streams_at(streams, __FILE__, __LINE__)
#define samedice_streams_stream(streams, ...)                                                      \
    samedice_streams_stream(SAMEDICE_HERE(streams), __VA_ARGS__)
#define samedice_streams_restart(streams, ...)                                                     \
    samedice_streams_restart(SAMEDICE_HERE(streams), __VA_ARGS__)
#define samedice_streams_note_int(streams, ...)                                                    \
    samedice_streams_note_int(SAMEDICE_HERE(streams), __VA_ARGS__)
#define samedice_streams_note_uint(streams, ...)                                                   \
    samedice_streams_note_uint(SAMEDICE_HERE(streams), __VA_ARGS__)
#define samedice_streams_note_float(streams, ...)                                                  \
    samedice_streams_note_float(SAMEDICE_HERE(streams), __VA_ARGS__)
#define samedice_streams_note_text(streams, ...)                                                   \
    samedice_streams_note_text(SAMEDICE_HERE(streams), __VA_ARGS__)
#define samedice_streams_note_int128(streams, ...)                                                 \
    samedice_streams_note_int128(SAMEDICE_HERE(streams), __VA_ARGS__)
#define samedice_streams_note_uint128(streams, ...)                                                \
    samedice_streams_note_uint128(SAMEDICE_HERE(streams), __VA_ARGS__)
#define samedice_streams_note_bytes(streams, ...)                                                  \
    samedice_streams_note_bytes(SAMEDICE_HERE(streams), __VA_ARGS__)
#define samedice_streams_note_duration(streams, ...)                                               \
    samedice_streams_note_duration(SAMEDICE_HERE(streams), __VA_ARGS__)
#endif // SAMEDICE_TRACE

#ifndef SAMEDICE_NO_INLINE

// A constructor for each distribution =============================================================

/// An uncertain probability or share, in [0, 1]. Draw it with `samedice_rng_draw_f64`. It has
/// quantiles.
/// @param alpha (from 1e-100 to 1e15) The shape that pulls values towards 1.
/// @param beta (from 1e-100 to 1e15) The shape that pulls values towards 0.
static inline samedice_status samedice_beta_new(double alpha, double beta,
                                                samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &alpha, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &beta, 1}};
    return samedice_distribution_from_arguments("beta", arguments, 2, out);
}

/// A bell whose tails are so heavy that it has no mean. Draw it with `samedice_rng_draw_f64`. It
/// has quantiles.
/// @param location (from -1e100 to 1e100) The median.
/// @param scale (from 0 to 1e100) The distance from the median to each quartile.
static inline samedice_status samedice_cauchy_new(double location, double scale,
                                                  samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &location, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &scale, 1}};
    return samedice_distribution_from_arguments("cauchy", arguments, 2, out);
}

/// The sum of the squares of some standard normal values. Draw it with `samedice_rng_draw_f64`. It
/// has quantiles.
/// @param degrees (from 1e-100 to 1e15) The degrees of freedom, which need not be whole.
static inline samedice_status samedice_chi_squared_new(double degrees,
                                                       samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &degrees, 1}};
    return samedice_distribution_from_arguments("chi-squared", arguments, 1, out);
}

/// The wait for an event that comes at a steady rate. Draw it with `samedice_rng_draw_f64`. It has
/// quantiles.
/// @param rate (from 1e-100 to 1e100) The mean number of events in a unit of time: 1 over the mean
/// wait.
static inline samedice_status samedice_exponential_new(double rate, samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &rate, 1}};
    return samedice_distribution_from_arguments("exponential", arguments, 1, out);
}

/// The ratio of two estimates of one variance. Draw it with `samedice_rng_draw_f64`. It has
/// quantiles.
/// @param numerator_degrees (from 0.2 to 1e15) The numerator's degrees of freedom.
/// @param denominator_degrees (from 0.2 to 1e15) The denominator's degrees of freedom.
static inline samedice_status samedice_fisher_f_new(double numerator_degrees,
                                                    double denominator_degrees,
                                                    samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &numerator_degrees, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &denominator_degrees, 1}};
    return samedice_distribution_from_arguments("fisher-f", arguments, 2, out);
}

/// The greatest of many values whose tail is a power law. Draw it with `samedice_rng_draw_f64`. It
/// has quantiles.
/// @param location (from -1e100 to 1e100) The least value.
/// @param scale (from 0 to 1e100) The distance from the location within which 37% of values lie.
/// @param shape (from 0.1 to 1e15) The power by which the tail falls, often written α.
static inline samedice_status samedice_frechet_new(double location, double scale, double shape,
                                                   samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &location, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &scale, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &shape, 1}};
    return samedice_distribution_from_arguments("frechet", arguments, 3, out);
}

/// A sum of exponential waits, or a size with a long right tail. Draw it with
/// `samedice_rng_draw_f64`. It has quantiles.
/// @param shape (from 0 to 1e15) The number of waits, which may be fractional.
/// @param scale (from 0 to 1e100) The mean of each wait: 1 over the rate.
static inline samedice_status samedice_gamma_new(double shape, double scale,
                                                 samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &shape, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &scale, 1}};
    return samedice_distribution_from_arguments("gamma", arguments, 2, out);
}

/// The greatest of many values with light tails. Draw it with `samedice_rng_draw_f64`. It has
/// quantiles.
/// @param location (from -1e100 to 1e100) The most likely value.
/// @param scale (from 0 to 1e100) The distance over which the upper tail falls by a factor of e.
static inline samedice_status samedice_gumbel_new(double location, double scale,
                                                  samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &location, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &scale, 1}};
    return samedice_distribution_from_arguments("gumbel", arguments, 2, out);
}

/// The time that a drifting random walk takes to reach a level. Draw it with
/// `samedice_rng_draw_f64`.
/// @param mean (from 1e-100 to 1e100) The mean.
/// @param shape (from 1e-100 to 1e100) The shape, often written λ. A greater one gives a narrower
/// distribution.
static inline samedice_status samedice_inverse_gaussian_new(double mean, double shape,
                                                            samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &mean, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &shape, 1}};
    return samedice_distribution_from_arguments("inverse-gaussian", arguments, 2, out);
}

/// A sharp peak with an exponential tail on each side. Draw it with `samedice_rng_draw_f64`. It has
/// quantiles.
/// @param location (from -1e100 to 1e100) The mean, which is also the median.
/// @param scale (from 0 to 1e100) The mean distance from the location.
static inline samedice_status samedice_laplace_new(double location, double scale,
                                                   samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &location, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &scale, 1}};
    return samedice_distribution_from_arguments("laplace", arguments, 2, out);
}

/// A size whose logarithm is normal. Draw it with `samedice_rng_draw_f64`. It has quantiles.
/// @param mu (from -300 to 300) The mean of the logarithm.
/// @param sigma (from 0 to 30) The standard deviation of the logarithm.
static inline samedice_status samedice_log_normal_new(double mu, double sigma,
                                                      samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &mu, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &sigma, 1}};
    return samedice_distribution_from_arguments("log-normal", arguments, 2, out);
}

/// A value whose logarithm is uniform. Draw it with `samedice_rng_draw_f64`. It has quantiles.
/// @param min (from 1e-100 to 1e100) The least value.
/// @param max (from 1e-100 to 1e100) The greatest value. It is at least min.
static inline samedice_status samedice_log_uniform_new(double min, double max,
                                                       samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &min, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &max, 1}};
    return samedice_distribution_from_arguments("log-uniform", arguments, 2, out);
}

/// The log odds of a uniform chance: a bell with exponential tails. Draw it with
/// `samedice_rng_draw_f64`. It has quantiles.
/// @param location (from -1e100 to 1e100) The mean, which is also the median.
/// @param scale (from 0 to 1e100) The distance over which the log odds rise by 1.
static inline samedice_status samedice_logistic_new(double location, double scale,
                                                    samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &location, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &scale, 1}};
    return samedice_distribution_from_arguments("logistic", arguments, 2, out);
}

/// The sum of the squares of normal values whose means are not 0. Draw it with
/// `samedice_rng_draw_f64`.
/// @param degrees (from 1e-100 to 1e15) The degrees of freedom, which need not be whole.
/// @param noncentrality (from 0 to 1e15) The sum of the squares of the normal values' means.
static inline samedice_status samedice_noncentral_chi_squared_new(double degrees,
                                                                  double noncentrality,
                                                                  samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &degrees, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &noncentrality, 1}};
    return samedice_distribution_from_arguments("noncentral-chi-squared", arguments, 2, out);
}

/// The F statistic when there is a real effect. Draw it with `samedice_rng_draw_f64`.
/// @param numerator_degrees (from 0.2 to 1e15) The numerator's degrees of freedom.
/// @param denominator_degrees (from 0.2 to 1e15) The denominator's degrees of freedom.
/// @param noncentrality (from 0 to 1e15) The numerator's noncentrality.
static inline samedice_status samedice_noncentral_f_new(double numerator_degrees,
                                                        double denominator_degrees,
                                                        double noncentrality,
                                                        samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &numerator_degrees, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &denominator_degrees, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &noncentrality, 1}};
    return samedice_distribution_from_arguments("noncentral-f", arguments, 3, out);
}

/// The normal, or Gaussian, bell curve. Draw it with `samedice_rng_draw_f64`. It has quantiles.
/// @param mean (from -1e100 to 1e100) The mean.
/// @param std_dev (from 0 to 1e100) The standard deviation.
static inline samedice_status samedice_normal_new(double mean, double std_dev,
                                                  samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &mean, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &std_dev, 1}};
    return samedice_distribution_from_arguments("normal", arguments, 2, out);
}

/// The normal distribution, rounded to single precision. Draw it with `samedice_rng_draw_f32`.
/// @param mean (from -1e37 to 1e37) The mean.
/// @param std_dev (from 0 to 1e37) The standard deviation.
static inline samedice_status samedice_normal_f32_new(double mean, double std_dev,
                                                      samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &mean, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &std_dev, 1}};
    return samedice_distribution_from_arguments("normal-f32", arguments, 2, out);
}

/// A normal value whose variance is itself random. Draw it with `samedice_rng_draw_f64`.
/// @param alpha (from 1e-100 to 1e100) How fast the tails fall.
/// @param beta (from -1e100 to 1e100) How far it leans to the right. It is nearer to 0 than alpha
/// is.
static inline samedice_status samedice_normal_inverse_gaussian_new(double alpha, double beta,
                                                                   samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &alpha, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &beta, 1}};
    return samedice_distribution_from_arguments("normal-inverse-gaussian", arguments, 2, out);
}

/// A power law that starts at its scale. Draw it with `samedice_rng_draw_f64`. It has quantiles.
/// @param scale (from 1e-100 to 1e100) The least value.
/// @param shape (from 0.1 to 1e15) The power by which the tail falls, often written α.
static inline samedice_status samedice_pareto_new(double scale, double shape,
                                                  samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &scale, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &shape, 1}};
    return samedice_distribution_from_arguments("pareto", arguments, 2, out);
}

/// A smooth hump from a least, a most likely and a greatest value. Draw it with
/// `samedice_rng_draw_f64`. It has quantiles.
/// @param min (from -1e100 to 1e100) The least value.
/// @param mode (from -1e100 to 1e100) The most likely value. It is from min to max.
/// @param max (from -1e100 to 1e100) The greatest value. It is at least min.
/// @param shape (from 0 to 1e14, and usually 4) The weight of the mode in the mean, where each end
/// has a weight of 1.
static inline samedice_status samedice_pert_new(double min, double mode, double max, double shape,
                                                samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &min, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &mode, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &max, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &shape, 1}};
    return samedice_distribution_from_arguments("pert", arguments, 4, out);
}

/// A point inside the sphere of radius 1. Draw its vectors with `samedice_rng_draw_f64`.
static inline samedice_status samedice_unit_ball_new(samedice_distribution **out) {
    return samedice_distribution_from_arguments("unit-ball", NULL, 0, out);
}

/// A point on the circle of radius 1. Draw its vectors with `samedice_rng_draw_f64`.
static inline samedice_status samedice_unit_circle_new(samedice_distribution **out) {
    return samedice_distribution_from_arguments("unit-circle", NULL, 0, out);
}

/// A point inside the circle of radius 1. Draw its vectors with `samedice_rng_draw_f64`.
static inline samedice_status samedice_unit_disc_new(samedice_distribution **out) {
    return samedice_distribution_from_arguments("unit-disc", NULL, 0, out);
}

/// A point on the sphere of radius 1. Draw its vectors with `samedice_rng_draw_f64`.
static inline samedice_status samedice_unit_sphere_new(samedice_distribution **out) {
    return samedice_distribution_from_arguments("unit-sphere", NULL, 0, out);
}

/// The length of a vector of two independent normal values. Draw it with `samedice_rng_draw_f64`.
/// It has quantiles.
/// @param scale (from 0 to 1e100) The most likely value.
static inline samedice_status samedice_rayleigh_new(double scale, samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &scale, 1}};
    return samedice_distribution_from_arguments("rayleigh", arguments, 1, out);
}

/// A normal distribution that leans to one side. Draw it with `samedice_rng_draw_f64`.
/// @param location (from -1e100 to 1e100) The mean that it would have with a shape of 0.
/// @param scale (from 0 to 1e100) The standard deviation that it would have with a shape of 0.
/// @param shape (from -1e100 to 1e100) How far it leans to the right, often written α.
static inline samedice_status samedice_skew_normal_new(double location, double scale, double shape,
                                                       samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &location, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &scale, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &shape, 1}};
    return samedice_distribution_from_arguments("skew-normal", arguments, 3, out);
}

/// A bell around 0 whose tails are heavier the fewer its degrees. Draw it with
/// `samedice_rng_draw_f64`. It has quantiles.
/// @param degrees (from 0.2 to 1e15) The degrees of freedom, which need not be whole.
static inline samedice_status samedice_student_t_new(double degrees, samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &degrees, 1}};
    return samedice_distribution_from_arguments("student-t", arguments, 1, out);
}

/// An estimate from a least, a likeliest and a greatest value, with straight sides. Draw it with
/// `samedice_rng_draw_f64`. It has quantiles.
/// @param min (from -1e100 to 1e100) The least value.
/// @param mode (from min to max) The most likely value.
/// @param max (from -1e100 to 1e100) The greatest value. It is at least min.
static inline samedice_status samedice_triangular_new(double min, double mode, double max,
                                                      samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &min, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &mode, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &max, 1}};
    return samedice_distribution_from_arguments("triangular", arguments, 3, out);
}

/// The part of a normal distribution that lies between two ends. Draw it with
/// `samedice_rng_draw_f64`. It has quantiles.
/// @param mean (from -1e100 to 1e100) The mean before truncation.
/// @param std_dev (from 1e-100 to 1e100) The standard deviation before truncation.
/// @param min (at most 1e100) The least value, which may be minus infinity.
/// @param max (at least -1e100) The greatest value, which may be infinity. It is at least min.
static inline samedice_status samedice_truncated_normal_new(double mean, double std_dev, double min,
                                                            double max,
                                                            samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &mean, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &std_dev, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &min, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &max, 1}};
    return samedice_distribution_from_arguments("truncated-normal", arguments, 4, out);
}

/// A float from a range, without its end. Draw it with `samedice_rng_draw_f64`. It has quantiles.
/// @param start (finite) The least value.
/// @param end (finite) The bound that is left out. It is at least start.
static inline samedice_status samedice_uniform_new(double start, double end,
                                                   samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &start, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &end, 1}};
    return samedice_distribution_from_arguments("uniform", arguments, 2, out);
}

/// A float in [0, 1). Draw it with `samedice_rng_draw_f64`. It has quantiles.
static inline samedice_status samedice_unit_new(samedice_distribution **out) {
    return samedice_distribution_from_arguments("unit", NULL, 0, out);
}

/// A bell around a circle: an angle from -π to π. Draw it with `samedice_rng_draw_f64`.
/// @param mean (from -1e100 to 1e100) The most likely angle, in radians.
/// @param concentration (from 0 to 1e100) How closely the angles gather, often written κ.
static inline samedice_status samedice_von_mises_new(double mean, double concentration,
                                                     samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &mean, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &concentration, 1}};
    return samedice_distribution_from_arguments("von-mises", arguments, 2, out);
}

/// The life of a part whose rate of failure is a power of its age. Draw it with
/// `samedice_rng_draw_f64`. It has quantiles.
/// @param scale (from 1e-100 to 1e100) The age that 63% of parts do not reach.
/// @param shape (from 0.05 to 1e15) Above 1 the rate of failure rises with age, and below 1 it
/// falls.
static inline samedice_status samedice_weibull_new(double scale, double shape,
                                                   samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &scale, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &shape, 1}};
    return samedice_distribution_from_arguments("weibull", arguments, 2, out);
}

/// True or false. Draw it with `samedice_rng_draw_bool`. It has quantiles.
/// @param p (from 0 to 1) The probability of true.
static inline samedice_status samedice_bernoulli_new(double p, samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &p, 1}};
    return samedice_distribution_from_arguments("bernoulli", arguments, 1, out);
}

/// The number of successes in independent trials. Draw it with `samedice_rng_draw_u64`. It has
/// quantiles.
/// @param n (from 0 to 1e15) The number of trials.
/// @param p (from 0 to 1) The probability that a trial succeeds.
static inline samedice_status samedice_binomial_new(uint64_t n, double p,
                                                    samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_COUNT, &n, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &p, 1}};
    return samedice_distribution_from_arguments("binomial", arguments, 2, out);
}

/// The number of failures before the first success. Draw it with `samedice_rng_draw_u64`. It has
/// quantiles.
/// @param p (from 1e-12 to 1) The probability that a trial succeeds.
static inline samedice_status samedice_geometric_new(double p, samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &p, 1}};
    return samedice_distribution_from_arguments("geometric", arguments, 1, out);
}

/// The number of marked items among some that are drawn without replacement. Draw it with
/// `samedice_rng_draw_u64`.
/// @param population (from 0 to 1e15) The number of items, marked or not.
/// @param marked (from 0 to 1e15) The number of them that are marked. It is at most the population.
/// @param drawn (from 0 to 1e15) The number of them that are drawn. It is at most the population.
static inline samedice_status samedice_hypergeometric_new(uint64_t population, uint64_t marked,
                                                          uint64_t drawn,
                                                          samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_COUNT, &population, 1},
                                           {SAMEDICE_ARGUMENT_COUNT, &marked, 1},
                                           {SAMEDICE_ARGUMENT_COUNT, &drawn, 1}};
    return samedice_distribution_from_arguments("hypergeometric", arguments, 3, out);
}

/// A count from 1 on, where k has the weight p^k / k. Draw it with `samedice_rng_draw_u64`.
/// @param p (from 0 to 1 - 1e-12) The factor by which the far tail falls from one count to the
/// next.
static inline samedice_status samedice_log_series_new(double p, samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &p, 1}};
    return samedice_distribution_from_arguments("log-series", arguments, 1, out);
}

/// The number of failures before some number of successes. Draw it with `samedice_rng_draw_u64`. It
/// has quantiles.
/// @param successes (from 1e-100 to 1e15) The number of successes to wait for, which need not be
/// whole. The mean of the failures is at most 1e14.
/// @param p (from 1e-12 to 1) The probability that a trial succeeds.
static inline samedice_status samedice_negative_binomial_new(double successes, double p,
                                                             samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &successes, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &p, 1}};
    return samedice_distribution_from_arguments("negative-binomial", arguments, 2, out);
}

/// The number of independent events in an interval. Draw it with `samedice_rng_draw_u64`. It has
/// quantiles.
/// @param mean (from 0 to 1e15) The mean, which is also the variance.
static inline samedice_status samedice_poisson_new(double mean, samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &mean, 1}};
    return samedice_distribution_from_arguments("poisson", arguments, 1, out);
}

/// An integer from a range, with both ends included. Draw it with `samedice_rng_draw_i64`. It has
/// quantiles.
/// @param min (from -2^63 to 2^63 - 1) The least value.
/// @param max (from -2^63 to 2^63 - 1) The greatest value. It is at least min.
static inline samedice_status samedice_uniform_int_new(int64_t min, int64_t max,
                                                       samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_INTEGER, &min, 1},
                                           {SAMEDICE_ARGUMENT_INTEGER, &max, 1}};
    return samedice_distribution_from_arguments("uniform-int", arguments, 2, out);
}

/// A count from 1 on, whose chance falls by a power. It saturates at 2^64 - 1. Draw it with
/// `samedice_rng_draw_u64`.
/// @param exponent (above 1 and at most 1e15) The power by which the weights fall, often written s.
static inline samedice_status samedice_zeta_new(double exponent, samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &exponent, 1}};
    return samedice_distribution_from_arguments("zeta", arguments, 1, out);
}

/// A rank from 1 to n, whose chance falls by a power. Draw it with `samedice_rng_draw_u64`.
/// @param n (from 1 to 1e15) The last rank.
/// @param exponent (from 0 to 1e15) The power by which the weights fall, often written s.
static inline samedice_status samedice_zipf_new(uint64_t n, double exponent,
                                                samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_COUNT, &n, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &exponent, 1}};
    return samedice_distribution_from_arguments("zipf", arguments, 2, out);
}

/// A character from a range, with both ends included. Draw it with `samedice_rng_draw_text`.
/// @param min (from U+0000 to U+10FFFF) The first character.
/// @param max (from U+0000 to U+10FFFF) The last character. It is at least min.
static inline samedice_status samedice_uniform_char_new(const char *min, const char *max,
                                                        samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_TEXT, min, 0},
                                           {SAMEDICE_ARGUMENT_TEXT, max, 0}};
    return samedice_distribution_from_arguments("uniform-char", arguments, 2, out);
}

/// A duration from a range, with both ends included. By name, it is in nanoseconds. Draw it with
/// `samedice_rng_draw_u64`.
/// @param min (from 0 to 2^64 - 1 nanoseconds) The shortest duration.
/// @param max (from 0 to 2^64 - 1 nanoseconds) The longest duration. It is at least min.
static inline samedice_status samedice_uniform_duration_new(uint64_t min, uint64_t max,
                                                            samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_COUNT, &min, 1},
                                           {SAMEDICE_ARGUMENT_COUNT, &max, 1}};
    return samedice_distribution_from_arguments("uniform-duration", arguments, 2, out);
}

/// A float in (0, 1). Draw it with `samedice_rng_draw_f64`.
static inline samedice_status samedice_open_unit_new(samedice_distribution **out) {
    return samedice_distribution_from_arguments("open-unit", NULL, 0, out);
}

/// A float from a range, with both ends included. Draw it with `samedice_rng_draw_f64`.
/// @param min (finite) The least value.
/// @param max (finite) The greatest value. It is at least min.
static inline samedice_status samedice_uniform_inclusive_new(double min, double max,
                                                             samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOAT, &min, 1},
                                           {SAMEDICE_ARGUMENT_FLOAT, &max, 1}};
    return samedice_distribution_from_arguments("uniform-inclusive", arguments, 2, out);
}

/// A text of characters from an alphabet. Draw it with `samedice_rng_draw_text`.
/// @param alphabet (from U+0000 to U+10FFFF) The characters to choose from: at least one, and none
/// twice.
/// @param length (from 0 to 1e6) The number of characters in a text.
static inline samedice_status samedice_uniform_text_new(const char *alphabet, uint64_t length,
                                                        samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_TEXT, alphabet, 0},
                                           {SAMEDICE_ARGUMENT_COUNT, &length, 1}};
    return samedice_distribution_from_arguments("uniform-text", arguments, 2, out);
}

/// A float in [0, 1), in single precision. Draw it with `samedice_rng_draw_f32`.
static inline samedice_status samedice_unit_f32_new(samedice_distribution **out) {
    return samedice_distribution_from_arguments("unit-f32", NULL, 0, out);
}

/// An index from 0, with a chance in proportion to its weight. Draw it with
/// `samedice_rng_draw_u64`.
/// @param weights (finite and at least 0) The weight of each index. One at least is above 0.
static inline samedice_status samedice_alias_table_new(const double *weights, size_t weights_length,
                                                       samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOATS, weights, weights_length}};
    return samedice_distribution_from_arguments("alias-table", arguments, 1, out);
}

/// A name, by weight, from a table in which an edit to one entry moves no other. Draw it with
/// `samedice_rng_draw_text`.
/// @param entries (finite and at least 0) Each name, once, with its weight. One at least is above
/// 0.
static inline samedice_status samedice_stable_table_new(const samedice_weight *entries,
                                                        size_t entries_length,
                                                        samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_WEIGHTS, entries, entries_length}};
    return samedice_distribution_from_arguments("stable-table", arguments, 1, out);
}

/// Different indices from 0, each drawn by weight from those that are left. Draw its vectors with
/// `samedice_rng_draw_u64`.
/// @param weights (from 0 to 1e250) The weight of each index.
/// @param count (from 1 to the number of weights above 0) How many indices are drawn.
static inline samedice_status samedice_weighted_distinct_new(const double *weights,
                                                             size_t weights_length, uint64_t count,
                                                             samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOATS, weights, weights_length},
                                           {SAMEDICE_ARGUMENT_COUNT, &count, 1}};
    return samedice_distribution_from_arguments("weighted-distinct", arguments, 2, out);
}

/// An index from 0, by weight, such that a small change of a weight changes few draws. Draw it with
/// `samedice_rng_draw_u64`. It has quantiles.
/// @param weights (finite and at least 0) The weight of each index. One at least is above 0.
static inline samedice_status samedice_categorical_new(const double *weights, size_t weights_length,
                                                       samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOATS, weights, weights_length}};
    return samedice_distribution_from_arguments("categorical", arguments, 1, out);
}

/// Shares that add up to 1. Draw its vectors with `samedice_rng_draw_f64`.
/// @param alphas (from 1e-100 to 1e15) One for each share, whose mean is in proportion to it.
/// Greater ones vary less.
static inline samedice_status samedice_dirichlet_new(const double *alphas, size_t alphas_length,
                                                     samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_FLOATS, alphas, alphas_length}};
    return samedice_distribution_from_arguments("dirichlet", arguments, 1, out);
}

/// How many of some independent trials have each outcome. Draw its vectors with
/// `samedice_rng_draw_u64`.
/// @param n (from 0 to 1e15) The number of trials.
/// @param weights (finite and at least 0) The chance of each outcome, or numbers in proportion to
/// them. One at least is above 0.
static inline samedice_status samedice_multinomial_new(uint64_t n, const double *weights,
                                                       size_t weights_length,
                                                       samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_COUNT, &n, 1},
                                           {SAMEDICE_ARGUMENT_FLOATS, weights, weights_length}};
    return samedice_distribution_from_arguments("multinomial", arguments, 2, out);
}

/// How many items of each kind are among some that are drawn without replacement. Draw its vectors
/// with `samedice_rng_draw_u64`.
/// @param counts (from 0 to 1e15) The number of items of each kind. Their sum has the same limit.
/// @param drawn (from 0 to 1e15) The number of items that are drawn. It is at most that sum.
static inline samedice_status
samedice_multivariate_hypergeometric_new(const uint64_t *counts, size_t counts_length,
                                         uint64_t drawn, samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_COUNTS, counts, counts_length},
                                           {SAMEDICE_ARGUMENT_COUNT, &drawn, 1}};
    return samedice_distribution_from_arguments("multivariate-hypergeometric", arguments, 2, out);
}

/// Normal values that are correlated. Draw its vectors with `samedice_rng_draw_f64`.
/// @param mean (from -1e100 to 1e100) The mean of each coordinate.
/// @param covariance (from -1e200 to 1e200) The matrix, row after row. It is symmetric and positive
/// semidefinite.
static inline samedice_status
samedice_multivariate_normal_new(const double *mean, size_t mean_length, const double *covariance,
                                 size_t covariance_length, samedice_distribution **out) {
    const samedice_argument arguments[] = {
        {SAMEDICE_ARGUMENT_FLOATS, mean, mean_length},
        {SAMEDICE_ARGUMENT_FLOATS, covariance, covariance_length}};
    return samedice_distribution_from_arguments("multivariate-normal", arguments, 2, out);
}

/// True or false, with an exact chance and without floats. Draw it with `samedice_rng_draw_bool`.
/// @param numerator (from 0 to 2^32 - 1) How many of the outcomes are true. It is at most the
/// denominator.
/// @param denominator (from 1 to 2^32 - 1) How many equally likely outcomes there are.
static inline samedice_status samedice_ratio_new(uint64_t numerator, uint64_t denominator,
                                                 samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_COUNT, &numerator, 1},
                                           {SAMEDICE_ARGUMENT_COUNT, &denominator, 1}};
    return samedice_distribution_from_arguments("ratio", arguments, 2, out);
}

/// An index from 0, exactly by whole weights and without floats. Draw it with
/// `samedice_rng_draw_u64`.
/// @param weights (from 0 to 2^32 - 1) The weight of each index. Their total is from 1 to 2^32 - 1.
static inline samedice_status samedice_int_weights_new(const uint64_t *weights,
                                                       size_t weights_length,
                                                       samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_COUNTS, weights, weights_length}};
    return samedice_distribution_from_arguments("int-weights", arguments, 1, out);
}

/// One of a list of ids, such that adding or removing an id moves only its own draws. Draw it with
/// `samedice_rng_draw_u64`.
/// @param ids (from 0 to 2^32 - 1) One id or more, in any order. An id that is listed twice counts
/// once.
static inline samedice_status samedice_stable_pick_new(const uint64_t *ids, size_t ids_length,
                                                       samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_COUNTS, ids, ids_length}};
    return samedice_distribution_from_arguments("stable-pick", arguments, 1, out);
}

/// The normal distribution, rounded to an integer and drawn without floats. Draw it with
/// `samedice_rng_draw_i64`.
/// @param mean (from -2^31 to 2^31 - 1) The mean.
/// @param std_dev (from 0 to 3e8) The standard deviation. The mean, plus or minus 6.34 of these,
/// must fit 32 signed bits.
static inline samedice_status samedice_int_normal_new(int64_t mean, uint64_t std_dev,
                                                      samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_INTEGER, &mean, 1},
                                           {SAMEDICE_ARGUMENT_COUNT, &std_dev, 1}};
    return samedice_distribution_from_arguments("int-normal", arguments, 2, out);
}

/// The exponential distribution, rounded to an integer and drawn without floats. Draw it with
/// `samedice_rng_draw_i64`.
/// @param mean (from 0 to 9e7) The mean.
static inline samedice_status samedice_int_exponential_new(uint64_t mean,
                                                           samedice_distribution **out) {
    const samedice_argument arguments[] = {{SAMEDICE_ARGUMENT_COUNT, &mean, 1}};
    return samedice_distribution_from_arguments("int-exponential", arguments, 1, out);
}

#endif // SAMEDICE_NO_INLINE

#endif // SAMEDICE_H
