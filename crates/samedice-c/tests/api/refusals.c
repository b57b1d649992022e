// A bad argument for each function that takes a generator or streams, and a short buffer for each
// that takes a capacity.

#include "failures.h"
#include <math.h>

static void try_foreign_saves(void) {
    samedice_streams *foreign;
    char save[256];
    OK(samedice_streams_with_generator(seed, "splitmix64", &foreign));
    OK(samedice_streams_to_json(foreign, save, sizeof save, &length));
    BAD(samedice_streams_load_json(streams, save, length), "splitmix64");
    BAD(samedice_streams_load_json(streams, save, 20), "");
    OK(samedice_streams_to_bytes(foreign, save, sizeof save, &length));
    BAD(samedice_streams_load_bytes(streams, save, length), "splitmix64");
    BAD(samedice_streams_load_bytes(streams, save, length - 1), "");
    samedice_checkpoint *other;
    OK(samedice_streams_checkpoint(foreign, &other));
    BAD(samedice_streams_restore(streams, other), "checkpoint");
    BAD(samedice_checkpoint_to_json(other, streams, save, sizeof save, NULL), "checkpoint");
    samedice_checkpoint_free(other);
    samedice_streams_free(foreign);
}

static void try_an_empty_bag(void) {
    samedice_bag *empty;
    OK(samedice_bag_from_piles(NULL, 0, NULL, 0, &empty));
    TRY(samedice_bag_draw(empty, rng, room), SAMEDICE_EMPTY_BAG, "the bag is empty");
    TRY(samedice_bag_cycle(empty, rng, room), SAMEDICE_EMPTY_BAG, "the bag is empty");
    samedice_bag_free(empty);
    samedice_stable_bag *none;
    OK(samedice_stable_bag_from_json(SIZED("{\"pile\": {}, \"discards\": {}}"), &none));
    TRY(samedice_stable_bag_draw(none, rng, room), SAMEDICE_EMPTY_BAG, "the bag is empty");
    TRY(samedice_stable_bag_cycle(none, rng, room), SAMEDICE_EMPTY_BAG, "the bag is empty");
    samedice_stable_bag_free(none);
}

void try_bad_arguments(void) {
    BAD(samedice_rng_int(rng, 6, 1, room), "min (6) is above max (1)");
    BAD(samedice_rng_uint(rng, 6, 1, room), "min (6) is above max (1)");
    BAD(samedice_rng_float(rng, 0, NAN, room), "");
    BAD(samedice_rng_float_f32(rng, 2, 1, room), "");
    BAD(samedice_rng_chance(rng, NAN, room), "NaN");
    BAD(samedice_rng_pick(rng, 0, room), "empty range");
    BAD(samedice_rng_shuffle(rng, room, 2, 0), "2 items of 0 bytes");
    BAD(samedice_rng_partial_shuffle(rng, room, SIZE_MAX, 8, 1), "of 8 bytes");
    BAD(samedice_rng_distinct_indices(rng, 2, room, 3), "");
    BAD(samedice_rng_latin_hypercube(rng, 2, room, 3), "");
    BAD(samedice_rng_fill_bytes(rng, room, SIZE_MAX), "out cannot have");
    BAD(samedice_rng_fill_u32(rng, room, SIZE_MAX), "out cannot have");
    BAD(samedice_rng_fill_u64(rng, room, SIZE_MAX), "out cannot have");
    BAD(samedice_rng_draw_f64(rng, coin, room, 1), "_draw_bool");
    BAD(samedice_rng_draw_f32(rng, normal, room, 1), "_draw_f64");
    BAD(samedice_rng_draw_u64(rng, normal, room, 1), "_draw_f64");
    BAD(samedice_rng_draw_i64(rng, normal, room, 1), "_draw_f64");
    BAD(samedice_rng_draw_bool(rng, normal, room, 1), "_draw_f64");
    BAD(samedice_rng_draw_text(rng, normal, room, 9, &length), "_draw_f64");
    BAD(samedice_rng_roll_loot(rng, loot, "box", 0, room, 1, &length), "box");
    BAD(samedice_rng_roll_loot_given(rng, loot, "box", 0, values, room, 1, &length, NULL, 0,
                                     &length),
        "box");
    BAD(samedice_streams_stream(streams, "", room), "name");
    BAD(samedice_streams_restart(streams, "caf\xe9"), "name is not UTF-8");
    BAD(samedice_streams_note_int(streams, "\xff", 1), "name is not UTF-8");
    BAD(samedice_streams_note_uint(streams, "\xff", 1), "name is not UTF-8");
    BAD(samedice_streams_note_float(streams, "\xff", 1), "name is not UTF-8");
    BAD(samedice_streams_note_text(streams, "a", "\xff"), "value is not UTF-8");
    BAD(samedice_streams_note_int128(streams, "\xff", 1, 1), "name is not UTF-8");
    BAD(samedice_streams_note_uint128(streams, "\xff", 1, 1), "name is not UTF-8");
    BAD(samedice_streams_note_bytes(streams, "\xff", "a", 1), "name is not UTF-8");
    BAD(samedice_streams_note_duration(streams, "a", 0, 1000000000), "must be below 10^9");
    BAD(samedice_bag_new(room, SIZE_MAX, rng, room), "items cannot have");
    BAD(samedice_stable_bag_new((const char *[]){"\xff"}, 1, rng, room), "a card is not UTF-8");
    try_foreign_saves();
    try_an_empty_bag();
}

void try_short_buffers(void) {
    SHORT(samedice_seed_to_text(seed, room, 1, &length));
    SHORT(samedice_seed_to_bytes(seed, room, 1, &length));
    SHORT(samedice_seed_code_tidy("7K3QM-X9D2M", room, 1, &length));
    SHORT(samedice_rng_seed_code(rng, room, 1, &length));
    SHORT(samedice_rng_to_text(rng, room, 1, &length));
    SHORT(samedice_rng_to_bytes(rng, room, 1, &length));
    SHORT(samedice_distribution_to_json(normal, room, 1, &length));
    SHORT(samedice_rng_draw_text(rng, letter, room, 1, &length));
    SHORT(samedice_streams_to_json(streams, room, 1, &length));
    SHORT(samedice_streams_to_bytes(streams, room, 1, &length));
    SHORT(samedice_checkpoint_to_json(checkpoint, streams, room, 1, &length));
    SHORT(samedice_checkpoint_to_bytes(checkpoint, streams, room, 1, &length));
    SHORT(samedice_streams_trace(streams, room, 1, &length));
    SHORT(samedice_trace_compare_to_json(SIZED(trace), SIZED(trace), 0, room, 1, &length));
    SHORT(samedice_dice_to_text(dice, room, 1, &length));
    SHORT(samedice_dice_odds(dice, room, 1, &length));
    SHORT(samedice_rng_roll_each_die(rng, dice, room, NULL, 0, &length));
    SHORT(samedice_loot_odds(loot, "a", 0, NULL, 0, &length));
    SHORT(samedice_rng_roll_loot(rng, loot, "a", 0, NULL, 0, &length));
    SHORT(samedice_loot_odds_given(loot, "a", 0, values, NULL, 0, &length));
    SHORT(samedice_rng_roll_loot_given(rng, loot, "a", 0, values, NULL, 0, &length, NULL, 0,
                                       &(size_t){0}));
    SHORT(samedice_loot_value_names(loot, "c", NULL, 0, &length));
    SHORT(samedice_weight_tree_to_json(tree, room, 1, &length));
    SHORT(samedice_bag_pile(bag, room, 1, &length));
    SHORT(samedice_bag_discards(bag, NULL, 0, &length));
    SHORT(samedice_bag_to_json(bag, room, 1, &length));
    SHORT(samedice_stable_bag_pile(deck, NULL, 0, &length));
    SHORT(samedice_stable_bag_discards(deck, NULL, 0, &length));
    SHORT(samedice_stable_bag_to_json(deck, room, 1, &length));
    SHORT(samedice_rng_roll_each_part(rng, dice, room, NULL, 0, &length));
    samedice_scatter_layer layer = {seed, 1, 0.5, {0}};
    SHORT(samedice_scatter_layer_points(&layer, 1, 0, 0, 0, 9, 9, room, 1, &length));
    SHORT(samedice_scatter_layers_to_json(&layer, 1, room, 1, &length));
    char layers[200];
    OK(samedice_scatter_layers_to_json(&layer, 1, layers, sizeof layers, NULL));
    SHORT(samedice_scatter_layers_from_json(layers, strlen(layers), NULL, 0, &length));
    layer.reserved[1] = 1;
    BAD(samedice_scatter_layer_points(&layer, 1, 0, 0, 0, 9, 9, room, 1, &length), "reserved");
    SHORT(samedice_pity_to_json(pity, room, 1, &length));
    SHORT(samedice_noise_to_json(noise, room, 1, &length));
    SHORT(samedice_cellular_to_json(cells, room, 1, &length));
    SHORT(samedice_permutation_to_json(permutation, room, 1, &length));
    SHORT(samedice_sobol_to_json(sobol, room, 1, &length));
    SHORT(samedice_scatter_to_json(seed, 1, room, 1, &length));
    SHORT(samedice_scatter_points(seed, 1, 0, 0, 9, 9, room, 1, &length));
}
