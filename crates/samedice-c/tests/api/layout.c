// What compiled programs rely on, where a pointer has 64 bits. No line of this may ever change.

#include <samedice.h>

#define SIZE(type, bytes) _Static_assert(sizeof(samedice_##type) == (bytes), #type)
#define AT(type, field, offset) _Static_assert(offsetof(samedice_##type, field) == (offset), #field)
#define VALUE(name, number) _Static_assert(SAMEDICE_##name == (number), #name)

SIZE(seed, 16);
SIZE(shader_key, 16);

SIZE(rng, 64);
AT(rng, position, 32);
AT(rng, generator, 40);

SIZE(argument, 24);
AT(argument, values, 8);
AT(argument, length, 16);

SIZE(key_column, 24);
AT(key_column, keys, 8);
AT(key_column, rows, 16);
VALUE(KEY_INT64, 1);
VALUE(KEY_INT32, 2);
VALUE(KEY_UINT32, 3);
VALUE(KEY_TEXT, 4);
VALUE(KEY_UUID, 5);

SIZE(sum, 273);

SIZE(weight, 16);
AT(weight, weight, 8);

SIZE(die, 48);
AT(die, sides, 8);
AT(die, value, 16);
AT(die, kept, 24);

SIZE(roll_part, 152);
AT(roll_part, total, 104);
AT(roll_part, first_die, 112);
AT(roll_part, die_count, 120);
AT(roll_part, kept, 128);

SIZE(scatter_layer, 48);
AT(scatter_layer, gap, 16);
AT(scatter_layer, radius, 24);

SIZE(int_noise_settings, 48);
AT(int_noise_settings, amplitude, 4);
AT(int_noise_settings, octaves, 8);
AT(int_noise_settings, gain_percent, 12);

SIZE(total_odds, 16);
AT(total_odds, chance, 8);

SIZE(loot_drop, 40);
AT(loot_drop, item_length, 8);
AT(loot_drop, count, 16);

SIZE(loot_property, 80);
AT(loot_property, name, 8);
AT(loot_property, text, 24);
AT(loot_property, kind, 40);
AT(loot_property, integer, 48);
AT(loot_property, number, 56);

SIZE(item_odds, 48);
AT(item_odds, item_length, 8);
AT(item_odds, chance, 16);
AT(item_odds, mean, 24);

SIZE(warp, 24);
AT(warp, frequency, 8);
AT(warp, octaves, 16);

SIZE(noise_settings, 152);
AT(noise_settings, lacunarity, 8);
AT(noise_settings, gain, 16);
AT(noise_settings, octaves, 24);
AT(noise_settings, fractal, 28);
AT(noise_settings, warp, 32);
AT(noise_settings, period, 56);

SIZE(cellular_settings, 144);
AT(cellular_settings, jitter, 8);
AT(cellular_settings, metric, 16);
AT(cellular_settings, warp, 24);
AT(cellular_settings, period, 48);

SIZE(grid, 112);
AT(grid, start, 8);
AT(grid, size, 40);
AT(grid, step, 72);

SIZE(cell, 112);
AT(cell, second_distance, 8);
AT(cell, site, 16);
AT(cell, index, 48);
AT(cell, seed, 80);

SIZE(point, 56);
AT(point, y, 8);
AT(point, threshold, 16);
AT(point, seed, 24);

SIZE(status, 4);
VALUE(OK, 0);
VALUE(INVALID_ARGUMENT, 1);
VALUE(NULL_POINTER, 2);
VALUE(SHORT_BUFFER, 3);
VALUE(MISTYPED_CODE, 4);
VALUE(NO_ENTROPY, 5);
VALUE(SELF_TEST_FAILED, 6);
VALUE(INTERNAL_ERROR, 7);
VALUE(OUT_OF_MEMORY, 8);
VALUE(EMPTY_BAG, 9);
VALUE(TRACES_DIFFER, 10);

VALUE(COMPARE_IGNORE_SITES, 1);
VALUE(COMPARE_STRICT, 2);

SIZE(element, 4);
VALUE(ELEMENT_F64, 1);
VALUE(ELEMENT_F32, 2);
VALUE(ELEMENT_U64, 3);
VALUE(ELEMENT_I64, 4);
VALUE(ELEMENT_BOOL, 5);
VALUE(ELEMENT_TEXT, 6);

SIZE(argument_kind, 4);
VALUE(ARGUMENT_FLOAT, 1);
VALUE(ARGUMENT_COUNT, 2);
VALUE(ARGUMENT_INTEGER, 3);
VALUE(ARGUMENT_FLOATS, 4);
VALUE(ARGUMENT_COUNTS, 5);
VALUE(ARGUMENT_WEIGHTS, 6);
VALUE(ARGUMENT_TEXT, 7);

SIZE(seed_reading, 4);
VALUE(SEED_READING_CODE, 1);
VALUE(SEED_READING_NUMBER, 2);
VALUE(SEED_READING_WRITTEN, 3);
VALUE(SEED_READING_TEXT, 4);

SIZE(fractal, 4);
VALUE(FRACTAL_PLAIN, 0);
VALUE(FRACTAL_RIDGED, 1);

SIZE(metric, 4);
VALUE(METRIC_EUCLIDEAN, 0);
VALUE(METRIC_MANHATTAN, 1);
VALUE(METRIC_CHEBYSHEV, 2);
