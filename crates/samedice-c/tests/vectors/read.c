// Reading the inputs from a case's name.

#include "case.h"

bool eat(Case *c, const char *literal) {
    size_t length = strlen(literal);
    bool found = strncmp(c->rest, literal, length) == 0;
    c->rest += found ? length : 0;
    return found;
}

void expect(Case *c, const char *literal) {
    CHECK(eat(c, literal));
}

static void move_to(Case *c, const char *end) {
    CHECK(end != c->rest);
    c->rest = end;
}

uint64_t read_u64(Case *c) {
    int base = eat(c, "0x") ? 16 : 10;
    char *end;
    uint64_t value = strtoull(c->rest, &end, base);
    move_to(c, end);
    return value;
}

int64_t read_i64(Case *c) {
    char *end;
    int64_t value = strtoll(c->rest, &end, 10);
    move_to(c, end);
    return value;
}

double read_f64(Case *c) {
    double value;
    if (strncmp(c->rest, "0x", 2) == 0) {
        uint64_t bits = read_u64(c);
        memcpy(&value, &bits, sizeof value);
    } else {
        char *end;
        value = strtod(c->rest, &end);
        move_to(c, end);
    }
    return value;
}

float read_f32(Case *c) {
    uint32_t bits = (uint32_t)read_u64(c);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

size_t read_f64s(Case *c, double *out) {
    size_t length = 0;
    for (expect(c, "["); !eat(c, "]"); eat(c, ",")) {
        out[length++] = read_f64(c);
    }
    return length;
}

size_t read_i64s(Case *c, int64_t *out) {
    size_t length = 0;
    for (expect(c, "["); !eat(c, "]"); eat(c, ",")) {
        out[length++] = read_i64(c);
    }
    return length;
}

static unsigned read_digits(Case *c, size_t count) {
    char digits[5] = {0};
    memcpy(digits, c->rest, count);
    c->rest += count;
    return (unsigned)strtoul(digits, NULL, 16);
}

size_t read_hex(Case *c, uint8_t *out) {
    size_t length = 0;
    while (*c->rest) {
        out[length++] = (uint8_t)read_digits(c, 2);
    }
    return length;
}

void read_until(Case *c, const char *stops, char *out) {
    size_t length = strcspn(c->rest, stops);
    memcpy(out, c->rest, length);
    out[length] = '\0';
    c->rest += length;
}

// Writes a character from U+0080 to U+FFFF as UTF-8.
static char *encode(unsigned character, char *out) {
    if (character < 0x800) {
        *out++ = (char)(0xc0 | character >> 6);
    } else {
        *out++ = (char)(0xe0 | character >> 12);
        *out++ = (char)(0x80 | (character >> 6 & 0x3f));
    }
    *out++ = (char)(0x80 | (character & 0x3f));
    return out;
}

void read_quoted(Case *c, char *out) {
    for (expect(c, "\""); !eat(c, "\"");) {
        if (eat(c, "\\u")) {
            out = encode(read_digits(c, 4), out);
        } else if (eat(c, "\\n")) {
            *out++ = '\n';
        } else if (eat(c, "\\r")) {
            *out++ = '\r';
        } else if (eat(c, "\\t")) {
            *out++ = '\t';
        } else {
            *out++ = *c->rest++;
        }
    }
    *out = '\0';
}
