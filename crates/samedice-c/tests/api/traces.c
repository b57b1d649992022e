// Two runs of a small game, and what their traces say.

#define SAMEDICE_TRACE
#include "tests.h"

enum { TICKS = 40, ODD_TICK = 27 };

// What a run does in `ODD_TICK`, beyond the game.
typedef enum { NOTHING, STRAY_DRAW, KEPT_POINTER, OTHER_NOTE, WRONG_GUESS, SAVE, STOP } Oddity;

static int stray_line, kept_line, note_line;

static void play_tick(samedice_streams *streams, uint64_t tick, Oddity oddity, samedice_rng *kept) {
    samedice_rng *rng;
    int64_t damage;
    double unit;
    OK(samedice_streams_begin_tick(streams, tick));
    if (oddity == STRAY_DRAW) {
        stray_line = __LINE__ + 1;
        OK(samedice_streams_stream(streams, "combat", &rng));
        OK(samedice_rng_unit(rng, &unit));
    }
    OK(samedice_streams_stream(streams, "combat", &rng));
    OK(samedice_rng_int(rng, 1, 6, &damage));
    if (oddity == SAVE) {
        OK(samedice_streams_checksum(streams, &(uint64_t){0}));
    }
    note_line = __LINE__ + 1;
    OK(samedice_streams_note_int(streams, "damage", oddity == OTHER_NOTE ? -1 : damage));
    OK(samedice_rng_unit(kept, &unit));
    if (oddity == KEPT_POINTER) {
        OK(samedice_rng_unit(kept, &(double){0}));
    }
}

static char *finish(samedice_streams *streams) {
    size_t length;
    CHECK(samedice_streams_trace(streams, NULL, 0, &length) == SAMEDICE_SHORT_BUFFER);
    char *trace = malloc(length + 1);
    OK(samedice_streams_trace(streams, trace, length + 1, NULL));
    samedice_streams_free(streams);
    return trace;
}

static samedice_streams *start(const char *generator) {
    samedice_streams *streams;
    OK(samedice_streams_with_generator(samedice_seed_new(42), generator, &streams));
    OK(samedice_streams_start_trace(streams, SIZE_MAX));
    return streams;
}

static char *play(const char *generator, Oddity oddity) {
    samedice_streams *streams = start(generator);
    samedice_rng *kept;
    kept_line = __LINE__ + 1;
    OK(samedice_streams_stream(streams, "weather", &kept));
    for (uint64_t tick = 0; tick < TICKS; tick++) {
        if (tick == ODD_TICK && oddity == WRONG_GUESS) {
            samedice_checkpoint *checkpoint;
            OK(samedice_streams_checkpoint(streams, &checkpoint));
            play_tick(streams, tick, STRAY_DRAW, kept);
            play_tick(streams, tick + 1, KEPT_POINTER, kept);
            OK(samedice_streams_restore(streams, checkpoint));
            samedice_checkpoint_free(checkpoint);
        } else if (tick == ODD_TICK && oddity == STOP) {
            OK(samedice_streams_stop_trace(streams));
        }
        play_tick(streams, tick, tick == ODD_TICK ? oddity : NOTHING, kept);
    }
    return finish(streams);
}

static samedice_status compare(const char *generator, Oddity oddity, int32_t rules) {
    char *left = play(generator, oddity), *right = play(generator, NOTHING);
    samedice_status status = samedice_trace_compare(SIZED(left), SIZED(right), rules);
    free(left);
    free(right);
    return status;
}

static bool names_the_tick_and(int line) {
    char site[32];
    snprintf(site, sizeof site, "traces.c:%d\n", line);
    char message[1100];
    snprintf(message, sizeof message, "%s\n", samedice_last_error());
    return strstr(message, "in tick 27,") && strstr(message, site);
}

static void a_difference_is_found_with_its_tick_and_line(const char *generator) {
    FAILS(compare(generator, STRAY_DRAW, 0), SAMEDICE_TRACES_DIFFER, "combat");
    CHECK(names_the_tick_and(stray_line));
    FAILS(compare(generator, STRAY_DRAW, SAMEDICE_COMPARE_IGNORE_SITES), SAMEDICE_TRACES_DIFFER,
          "combat");
    CHECK(names_the_tick_and(stray_line));
    FAILS(compare(generator, KEPT_POINTER, 0), SAMEDICE_TRACES_DIFFER, "weather");
    CHECK(names_the_tick_and(kept_line));
    FAILS(compare(generator, OTHER_NOTE, 0), SAMEDICE_TRACES_DIFFER, "noted -1");
    CHECK(names_the_tick_and(note_line));
}

static void the_timeline_that_stood_is_compared(const char *generator) {
    OK(compare(generator, NOTHING, SAMEDICE_COMPARE_STRICT));
    OK(compare(generator, WRONG_GUESS, SAMEDICE_COMPARE_STRICT));
    OK(compare(generator, SAVE, SAMEDICE_COMPARE_STRICT));
    OK(compare(generator, STOP, 0));
    FAILS(compare(generator, STOP, SAMEDICE_COMPARE_STRICT), SAMEDICE_TRACES_DIFFER, "27");
}

// As LuaJIT and C# must. The brackets keep the macros out.
static char *name_sites_by_hand(bool is_replayed) {
    samedice_streams *streams = start("pcg32");
    samedice_rng *rng;
    if (is_replayed) {
        OK(samedice_streams_begin_tick(streams, 1));
        OK(samedice_streams_note_text(streams, "input", "a guess"));
        OK(samedice_streams_mark_rollback(streams));
    }
    OK(samedice_streams_begin_tick(streams, 1));
    OK((samedice_streams_stream)(samedice_streams_at(streams, "caf\xe9.lua", 7), "loot", &rng));
    OK(samedice_rng_advance(rng, 5, 0));
    OK((samedice_streams_restart)(samedice_streams_at(streams, "/home/ann/Game.cs", 8), "loot"));
    OK((samedice_streams_note_uint)(streams, "big", UINT64_MAX));
    OK((samedice_streams_note_float)(streams, "half", 0.5));
    OK((samedice_streams_note_text)(streams, "who", "goblin"));
    return finish(streams);
}

static void sites_can_be_named_without_macros(void) {
    char *trace = name_sites_by_hand(false), *replayed = name_sites_by_hand(true), json[512];
    const char *parts[] = {"caf\xef\xbf\xbd.lua", "\"Game.cs\"", "18446744073709551615",
                           "3fe0000000000000",    "goblin",      "unknown"};
    for (size_t i = 0; i < LENGTH(parts); i++) {
        CHECK(strstr(trace, parts[i]));
    }
    OK(samedice_trace_compare_to_json(SIZED(trace), SIZED(replayed), SAMEDICE_COMPARE_STRICT, json,
                                      sizeof json, NULL));
    CHECK(strstr(json, "\"equal\":true"));
    INVALID(samedice_trace_compare(SIZED(trace), SIZED("{}"), 0), "right");
    INVALID(samedice_trace_compare(SIZED(trace), SIZED(trace), 4), "4 is not a set");
    free(trace);
    free(replayed);
}

static char *note_at_line(uint32_t line) {
    samedice_streams *streams = start("pcg32");
    OK(samedice_streams_begin_tick(streams, 0));
    OK((samedice_streams_note_int)(samedice_streams_at(streams, "game.lua", line), "health", 7));
    return finish(streams);
}

static void a_line_that_moved_differs_unless_sites_are_ignored(void) {
    char *old = note_at_line(7), *moved = note_at_line(8);
    FAILS(samedice_trace_compare(SIZED(old), SIZED(moved), 0), SAMEDICE_TRACES_DIFFER, "health");
    OK(samedice_trace_compare(SIZED(old), SIZED(moved), SAMEDICE_COMPARE_IGNORE_SITES));
    free(old);
    free(moved);
}

void test_traces(void) {
    const char *generators[] = {"xoshiro256starstar", "pcg32"};
    for (size_t i = 0; i < LENGTH(generators); i++) {
        a_difference_is_found_with_its_tick_and_line(generators[i]);
        the_timeline_that_stood_is_compared(generators[i]);
    }
    sites_can_be_named_without_macros();
    a_line_that_moved_differs_unless_sites_are_ignored();
}
