// Noise without floats, and the shader's text.

#include "failures.h"

static samedice_int_noise *new_int_noise(void) {
    samedice_int_noise *made;
    samedice_int_noise_settings settings = samedice_int_noise_defaults(1000, 30000);
    CHECK(settings.octaves == 1 && settings.gain_percent == 50);
    settings.octaves = 3;
    settings.gain_percent = 60;
    OK(samedice_int_noise_new(samedice_seed_new(1), &settings, &made));
    return made;
}

void try_int_noise(void) {
    samedice_int_noise *it = new_int_noise();
    const int32_t start[2] = {0, 0};
    const size_t size[2] = {2, 1};
    samedice_int_noise_settings settings = samedice_int_noise_defaults(2, 1);
    REFUSES("settings", samedice_int_noise_new(seed, NULL, room));
    REFUSES("out", samedice_int_noise_new(seed, &settings, NULL));
    settings.reserved[3] = 1;
    BAD(samedice_int_noise_new(seed, &settings, room), "reserved");
    REFUSES("noise", samedice_int_noise_at(NULL, start, 2, room));
    REFUSES("point", samedice_int_noise_at(it, NULL, 2, room));
    REFUSES("out", samedice_int_noise_at(it, start, 2, NULL));
    REFUSES("noise", samedice_int_noise_fill(NULL, start, size, 2, 1, room, 2));
    REFUSES("start", samedice_int_noise_fill(it, NULL, size, 2, 1, room, 2));
    REFUSES("size", samedice_int_noise_fill(it, start, NULL, 2, 1, room, 2));
    REFUSES("out", samedice_int_noise_fill(it, start, size, 2, 1, NULL, 2));
    REFUSES("noise", samedice_int_noise_shader_key(NULL, room));
    REFUSES("out", samedice_int_noise_shader_key(it, NULL));
    REFUSES("noise", samedice_int_noise_to_json(NULL, room, 1, &length));
    REFUSES("out", samedice_int_noise_to_json(it, NULL, 1, &length));
    REFUSES("json", samedice_int_noise_from_json(NULL, 1, room));
    REFUSES("out", samedice_int_noise_from_json("1", 1, NULL));
    SHORT(samedice_int_noise_to_json(it, room, 1, &length));
    BAD(samedice_int_noise_at(it, start, 1, room), "2 or 3");
    BAD(samedice_int_noise_fill(it, start, size, 2, 0, room, 2), "step");
    BAD(samedice_int_noise_fill(it, start, size, 2, 1, room, 3), "out");
    samedice_int_noise_free(it);
    samedice_int_noise_free(NULL);
}

void test_int_noise(void) {
    samedice_int_noise *noises[2] = {new_int_noise()};
    char json[256];
    OK(samedice_int_noise_to_json(noises[0], json, sizeof json, NULL));
    OK(samedice_int_noise_from_json(SIZED(json), &noises[1]));
    samedice_shader_key keys[2];
    for (size_t i = 0; i < 2; i++) {
        OK(samedice_int_noise_shader_key(noises[i], &keys[i]));
        samedice_int_noise_free(noises[i]);
    }
    CHECK(memcmp(&keys[0], &keys[1], sizeof keys[0]) == 0);

    const char *wgsl = samedice_wgsl();
    CHECK(strstr(wgsl, "fn samedice_rng(") && strcmp(wgsl + strlen(wgsl) - 3, ");\n") == 0);
}
