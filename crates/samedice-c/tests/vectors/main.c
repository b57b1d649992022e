// `vectors FOLDER` runs each case of the vector files through the C library. A case that is neither
// run nor listed here as beyond the library is a failure.

#include "case.h"
#include <fnmatch.h>

typedef struct {
    const char *name;
    bool (*run)(Case *c);
    // Patterns for the cases of what the library does not have.
    const char *beyond[6];
} File;

// The others are of mock generators, the maths, quantiles and `compat`.
static const File FILES[] = {
    {"catalogue.txt", run_catalogue, {"* on \\[*"}},
    {"distributions.txt", run_distributions, {"pick_from_iter *"}},
    {"draws.txt",
     run_draws,
     // Ranges of over 2^64 values.
     {"int -1..=????????????????????*", "int 0..=340282366920938463463374607431768211455"}},
    {"games.txt", run_games, {"bag *", "pity *"}},
    {"generators.txt", run_generators, {0}},
    {"noise.txt", run_noise, {0}},
    {"position.txt", run_position, {"permutation *", "sobol *"}},
    {"seeds.txt", run_seeds, {"fmix32*", "fnv*"}},
    {"streams.txt", run_streams, {"trace *", "notes *"}},
};

static bool is_beyond(const File *file, const char *name) {
    for (const char *const *pattern = file->beyond; *pattern; pattern++) {
        if (fnmatch(*pattern, name, 0) == 0) {
            return true;
        }
    }
    return false;
}

static bool passes(const File *file, const char *name, const char *frozen) {
    Case c = {.rest = name, .seed = samedice_seed_new(42), .count = 1};
    c.rng = samedice_seed_rng(c.seed);
    const char *count = strstr(frozen, " count=");
    if (count) {
        c.count = strtoul(count + strlen(" count="), NULL, 10);
    }
    bool known = file->run(&c) && *c.rest == '\0';
    const char *result = !known ? "an unknown case" : c.rejected ? "rejected" : c.result;
    if (strcmp(result, frozen) != 0) {
        fprintf(stderr, "%s: %s\n  frozen: %s\n  from C: %s\n", file->name, name, frozen, result);
        return false;
    }
    return true;
}

// Gives the number of failures.
static int run_file(const char *folder, const File *file) {
    char path[TEXT_CAPACITY], line[TEXT_CAPACITY];
    snprintf(path, sizeof path, "%s/%s", folder, file->name);
    FILE *stream = fopen(path, "r");
    CHECK(stream != NULL);
    int passed = 0, failed = 0, beyond = 0;
    while (fgets(line, sizeof line, stream)) {
        line[strcspn(line, "\r\n")] = '\0';
        if (line[0] == '#') {
            continue;
        }
        char *arrow = strstr(line, " => ");
        CHECK(arrow != NULL);
        *arrow = '\0';
        const char *frozen = arrow + strlen(" => ");
        if (strcmp(line, "loot file") == 0) {
            strcpy(loot_file, frozen);
        } else if (is_beyond(file, line)) {
            beyond++;
        } else if (passes(file, line, frozen)) {
            passed++;
        } else {
            failed++;
        }
    }
    fclose(stream);
    printf("%-17s %3d passed, %d failed, %d beyond the library\n", file->name, passed, failed,
           beyond);
    CHECK(passed > 0);
    return failed;
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    int failed = 0;
    for (size_t i = 0; i < LENGTH(FILES); i++) {
        failed += run_file(argv[1], &FILES[i]);
    }
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
