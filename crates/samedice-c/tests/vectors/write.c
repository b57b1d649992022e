// Writing and digesting a case's result, as vectors/README.md describes.

#include "case.h"
#include <inttypes.h>
#include <stdarg.h>

enum { SHOWN_VALUES = 3 };

__attribute__((format(printf, 2, 3))) static void show(Case *c, const char *format, ...) {
    if (c->hidden) {
        return;
    }
    size_t used = strlen(c->result), room = sizeof c->result - used;
    va_list arguments;
    va_start(arguments, format);
    CHECK((size_t)vsnprintf(c->result + used, room, format, arguments) < room);
    va_end(arguments);
}

static void begin_item(Case *c) {
    show(c, "%s", c->needs_comma ? "," : "");
    c->needs_comma = true;
}

static void digest_byte(Case *c, uint8_t byte) {
    c->digest = (c->digest ^ byte) * UINT64_C(0x100000001b3);
}

static void digest_word(Case *c, uint64_t word) {
    for (int shift = 0; shift < 64; shift += 8) {
        digest_byte(c, (uint8_t)(word >> shift));
    }
}

bool accepted(Case *c, samedice_status status) {
    c->rejected = status == SAMEDICE_INVALID_ARGUMENT || status == SAMEDICE_MISTYPED_CODE;
    CHECK(status == SAMEDICE_OK || c->rejected);
    return !c->rejected;
}

bool next_value(Case *c) {
    if (c->begun == 0) {
        c->digest = UINT64_C(0xcbf29ce484222325);
        show(c, "first=");
    }
    if (c->begun == c->count) {
        c->hidden = false;
        show(c, " count=%zu digest=%016" PRIx64, c->count, c->digest);
        return false;
    }
    c->hidden = c->begun++ >= SHOWN_VALUES;
    return true;
}

void put_u64(Case *c, uint64_t value) {
    begin_item(c);
    show(c, "%" PRIu64, value);
    digest_word(c, value);
}

void put_i64(Case *c, int64_t value) {
    begin_item(c);
    show(c, "%" PRId64, value);
    digest_word(c, (uint64_t)value);
}

void put_as_i128(Case *c, int64_t value) {
    put_i64(c, value);
    digest_word(c, value < 0 ? UINT64_MAX : 0);
}

void put_bool(Case *c, bool value) {
    begin_item(c);
    show(c, "%s", value ? "true" : "false");
    digest_word(c, value);
}

void put_f64(Case *c, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    begin_item(c);
    show(c, "0x%016" PRIx64, bits);
    digest_word(c, bits);
}

void put_f32(Case *c, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    begin_item(c);
    show(c, "0x%08" PRIx32, bits);
    digest_word(c, bits);
}

void put_seed(Case *c, samedice_seed seed) {
    char text[SAMEDICE_SEED_TEXT_CAPACITY];
    OK(samedice_seed_to_text(seed, text, sizeof text, NULL));
    begin_item(c);
    show(c, "%s", text);
    digest_word(c, seed.words[0]);
    digest_word(c, seed.words[1]);
}

void put_text(Case *c, const char *text) {
    begin_item(c);
    show(c, "%s", text);
    while (*text) {
        digest_byte(c, (uint8_t)*text++);
    }
}

void put_bytes(Case *c, const uint8_t *bytes, size_t length) {
    begin_item(c);
    for (size_t i = 0; i < length; i++) {
        show(c, "%02x", bytes[i]);
        digest_byte(c, bytes[i]);
    }
}

void put_f64s(Case *c, const double *values, size_t length) {
    open_list(c);
    for (size_t i = 0; i < length; i++) {
        put_f64(c, values[i]);
    }
    close_list(c);
}

void open_list(Case *c) {
    begin_item(c);
    show(c, "[");
    c->needs_comma = false;
}

void close_list(Case *c) {
    show(c, "]");
    c->needs_comma = true;
}

void put_rng(Case *c) {
    char text[SAMEDICE_RNG_TEXT_CAPACITY];
    OK(samedice_rng_to_text(&c->rng, text, sizeof text, NULL));
    show(c, "%s", text);
}

void put_state(Case *c) {
    show(c, " state=");
    put_rng(c);
}

void put_written_state(Case *c, const char *state) {
    show(c, " state=%s", state);
}
