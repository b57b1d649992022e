// streams.txt

#include "case.h"

static samedice_rng *stream(samedice_streams *streams, const char *name) {
    samedice_rng *rng;
    OK(samedice_streams_stream(streams, name, &rng));
    return rng;
}

// The draws that the head of the file describes.
static samedice_streams *played(samedice_seed seed, const char *generator) {
    samedice_streams *streams;
    uint32_t half;
    uint64_t word;
    OK(samedice_streams_with_generator(seed, generator, &streams));
    OK(samedice_rng_next_u32(stream(streams, "weather"), &half));
    stream(streams, "idle");
    OK(samedice_rng_next_u64(stream(streams, "loot"), &word));
    OK(samedice_rng_next_u64(stream(streams, "loot"), &word));
    OK(samedice_rng_fill_bytes(stream(streams, "loot"), &word, 5));
    OK(samedice_rng_advance(stream(streams, "é\n"), (UINT64_C(1) << 63) + 1, 1));
    return streams;
}

// The played streams, by way of both forms, in a registry that began with another seed.
static samedice_streams *reloaded(samedice_seed seed) {
    samedice_streams *first = played(seed, "xoshiro256starstar"), *second, *third;
    char form[TEXT_CAPACITY];
    size_t length;
    OK(samedice_streams_to_json(first, form, sizeof form, &length));
    OK(samedice_streams_from_json(form, length, &second));
    OK(samedice_streams_to_bytes(second, form, sizeof form, &length));
    OK(samedice_streams_new(samedice_seed_index(seed, 1), &third));
    stream(third, "loot");
    stream(third, "new");
    OK(samedice_streams_load_bytes(third, form, length));
    samedice_streams_free(first);
    samedice_streams_free(second);
    return third;
}

static void put_json(Case *c, samedice_streams *streams) {
    char json[TEXT_CAPACITY];
    OK(samedice_streams_to_json(streams, json, sizeof json, NULL));
    put_text(c, json);
}

static void put_part(Case *c, samedice_streams *streams) {
    uint64_t word;
    if (eat(c, "checksum")) {
        OK(samedice_streams_checksum(streams, &word));
        put_u64(c, word);
    } else if (eat(c, "json")) {
        put_json(c, streams);
    } else if (eat(c, "bytes")) {
        uint8_t bytes[TEXT_CAPACITY];
        size_t length;
        OK(samedice_streams_to_bytes(streams, bytes, sizeof bytes, &length));
        put_bytes(c, bytes, length);
    } else if (eat(c, "loot position")) {
        // It follows a case of this many draws.
        for (int i = 0; i < 100; i++) {
            OK(samedice_rng_next_u64(stream(streams, "loot"), &word));
        }
        put_u64(c, stream(streams, "loot")->position);
    } else {
        char name[TEXT_CAPACITY];
        read_until(c, " ", name);
        for (expect(c, " next_u64"); next_value(c); put_u64(c, word)) {
            OK(samedice_rng_next_u64(stream(streams, name), &word));
        }
    }
}

bool run_streams(Case *c) {
    samedice_streams *streams = NULL;
    char text[TEXT_CAPACITY];
    if (eat(c, "from_json ")) {
        read_until(c, "", text);
        if (accepted(c, samedice_streams_from_json(text, strlen(text), &streams))) {
            put_json(c, streams);
        }
    } else if (eat(c, "from_bytes ")) {
        uint8_t bytes[TEXT_CAPACITY];
        size_t length = read_hex(c, bytes);
        accepted(c, samedice_streams_from_bytes(bytes, length, &streams));
    } else if (eat(c, "stream ") || eat(c, "fresh ")) {
        OK(samedice_streams_new(c->seed, &streams));
        put_part(c, streams);
    } else {
        read_until(c, " ", text);
        expect(c, " ");
        streams = strcmp(text, "reloaded") == 0 ? reloaded(c->seed) : played(c->seed, text);
        put_part(c, streams);
    }
    samedice_streams_free(streams);
    return true;
}
