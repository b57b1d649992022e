// One line of a vector file: its name, which is read piece by piece, and the result that we get.

#ifndef CASE_H
#define CASE_H

#include "../check.h"

enum { TEXT_CAPACITY = 4096, LIST_CAPACITY = 256 };

typedef struct {
    // The part of the name that has not been read.
    const char *rest;
    // Both start from the number 42.
    samedice_seed seed;
    samedice_rng rng;
    // How many values a sequence has, and how many have begun.
    size_t count, begun;
    uint64_t digest;
    bool needs_comma, hidden, rejected;
    char result[TEXT_CAPACITY];
} Case;

// Reading the name. Numbers are decimal, or the bits of a float after "0x".
bool eat(Case *c, const char *literal);
void expect(Case *c, const char *literal);
uint64_t read_u64(Case *c);
int64_t read_i64(Case *c);
double read_f64(Case *c);
float read_f32(Case *c);
size_t read_f64s(Case *c, double *out);
size_t read_i64s(Case *c, int64_t *out);
size_t read_hex(Case *c, uint8_t *out);
void read_until(Case *c, const char *stops, char *out);
void read_quoted(Case *c, char *out);

// Whether the call succeeded. A refusal of its input makes the result "rejected".
bool accepted(Case *c, samedice_status status);

// Begins the next value of a sequence, or ends the sequence and gives false.
bool next_value(Case *c);

// Writing the result.
void put_u64(Case *c, uint64_t value);
void put_i64(Case *c, int64_t value);
void put_as_i128(Case *c, int64_t value);
void put_bool(Case *c, bool value);
void put_f64(Case *c, double value);
void put_f32(Case *c, float value);
void put_seed(Case *c, samedice_seed seed);
void put_text(Case *c, const char *text);
void put_bytes(Case *c, const uint8_t *bytes, size_t length);
void put_f64s(Case *c, const double *values, size_t length);
void open_list(Case *c);
void close_list(Case *c);
void put_rng(Case *c);
void put_state(Case *c);
void put_written_state(Case *c, const char *state);

// One for each file. It gives false for a name that it does not know.
bool run_catalogue(Case *c);
bool run_distributions(Case *c);
bool run_draws(Case *c);
bool run_games(Case *c);
bool run_generators(Case *c);
bool run_noise(Case *c);
bool run_position(Case *c);
bool run_seeds(Case *c);
bool run_streams(Case *c);

// The line of games.txt that is no case, but the input of those after it.
extern char loot_file[TEXT_CAPACITY];

// The draws of lists, which two files have.
bool run_lists(Case *c);

#endif
