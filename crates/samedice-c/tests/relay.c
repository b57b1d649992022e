// `relay IN OUT OBJECTS_IN OBJECTS_OUT` is C's leg of a save that passes through every language.

#include "check.h"
#include <inttypes.h>

static samedice_streams *load(const char *path) {
    static char json[1 << 16];
    FILE *file = fopen(path, "rb");
    CHECK(file != NULL);
    size_t length = fread(json, 1, sizeof json, file);
    CHECK(feof(file) && fclose(file) == 0);
    samedice_streams *streams;
    OK(samedice_streams_from_json(json, length, &streams));
    return streams;
}

static void save(samedice_streams *streams, const char *path) {
    static char json[1 << 16];
    OK(samedice_streams_to_json(streams, json, sizeof json, NULL));
    FILE *file = fopen(path, "wb");
    CHECK(file != NULL && fputs(json, file) >= 0 && fclose(file) == 0);
}

static void play(samedice_streams *streams) {
    samedice_rng *rng;
    int64_t roll;
    OK(samedice_streams_stream(streams, "combat", &rng));
    for (int i = 0; i < 3; i++) {
        OK(samedice_rng_int(rng, 1, 20, &roll));
    }

    samedice_distribution *normal;
    double value;
    OK(samedice_normal_new(170, 8, &normal));
    OK(samedice_streams_stream(streams, "heights", &rng));
    OK(samedice_rng_draw_f64(rng, normal, &value, 1));
    samedice_distribution_free(normal);

    OK(samedice_streams_stream(streams, "c", &rng));
    OK(samedice_rng_unit(rng, &value));
}

#define COPY(kind, name)                                                                           \
    if (strcmp(type, kind) == 0) {                                                                 \
        samedice_##name *object;                                                                   \
        OK(samedice_##name##_from_json(json, strlen(json), &object));                              \
        OK(samedice_##name##_to_json(object, json, capacity, NULL));                               \
        samedice_##name##_free(object);                                                            \
        return;                                                                                    \
    }

// Reads an object, and writes it in its own place.
static void copy_object(const char *type, char *json, size_t capacity) {
    COPY("Bag", bag)
    COPY("Cellular", cellular)
    COPY("IntNoise", int_noise)
    COPY("Noise", noise)
    COPY("Permutation", permutation)
    COPY("Pity", pity)
    COPY("Sobol", sobol)
    COPY("StableBag", stable_bag)
    COPY("WeightTree", weight_tree)
    if (strcmp(type, "Scatter") == 0) {
        samedice_seed seed;
        double gap;
        OK(samedice_scatter_from_json(json, strlen(json), &seed, &gap));
        OK(samedice_scatter_to_json(seed, gap, json, capacity, NULL));
        return;
    }
    if (strcmp(type, "ScatterLayers") == 0) {
        samedice_scatter_layer layers[8];
        size_t count;
        OK(samedice_scatter_layers_from_json(json, strlen(json), layers, LENGTH(layers), &count));
        OK(samedice_scatter_layers_to_json(layers, count, json, capacity, NULL));
        return;
    }
    COPY(type, distribution)
}

static void copy_objects(const char *from, const char *to) {
    static char type[64], json[1 << 16];
    FILE *input = fopen(from, "rb"), *output = fopen(to, "wb");
    CHECK(input != NULL && output != NULL);
    while (fscanf(input, "%63s %65535[^\n]", type, json) == 2) {
        copy_object(type, json, sizeof json);
        CHECK(fprintf(output, "%s\n", json) > 0);
    }
    CHECK(fclose(input) == 0 && fclose(output) == 0);
}

int main(int argc, char **argv) {
    CHECK(argc == 5);
    copy_objects(argv[3], argv[4]);
    samedice_streams *streams = load(argv[1]);
    play(streams);
    save(streams, argv[2]);
    uint64_t checksum;
    OK(samedice_streams_checksum(streams, &checksum));
    printf("%" PRIu64 "\n", checksum);
    samedice_streams_free(streams);
}
