// Runs one case in each invocation. `job.rs` lays out the buffer, and numbers the operations.

@group(0) @binding(0) var<storage, read_write> words: array<u32>;

fn four(first: u32) -> vec4<u32> {
    return vec4<u32>(words[first], words[first + 1u], words[first + 2u], words[first + 3u]);
}

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    let job = words[id.x];
    let operation = words[job];
    let calls = words[job + 1u];
    let script_length = words[job + 2u];
    let key = four(job + 3u);
    let a = words[job + 9u];
    let b = words[job + 10u];
    let script = job + 11u;
    let results = script + script_length;

    var rng = samedice_rng(key, vec2<u32>(words[job + 7u], words[job + 8u]));
    var taken = 0u;
    for (var call = 0u; call < calls; call++) {
        // A mock's next words stand in for the generator's block. Noise reads its point from there too.
        if script_length > 0u {
            for (var place = 0u; place < 4u; place++) {
                rng.block[place] = words[script + (taken + place) % script_length];
            }
            rng.unread = 4u;
        }
        var value: u32;
        switch operation {
            case 0u: { value = samedice_next_u32(&rng); }
            case 1u: { value = samedice_uint(&rng, a, b); }
            case 2u: { value = u32(samedice_int(&rng, i32(a), i32(b))); }
            case 3u: { value = u32(samedice_ratio(&rng, a, b)); }
            case 4u: { value = u32(samedice_int_normal(&rng, i32(a), b)); }
            case 5u: { value = u32(samedice_int_exponential(&rng, a)); }
            case 6u: {
                value = u32(samedice_int_noise_2d(key, vec2<i32>(rng.block.xy)));
                rng.unread -= 2u;
            }
            default: {
                value = u32(samedice_int_noise_3d(key, vec3<i32>(rng.block.xyz)));
                rng.unread -= 3u;
            }
        }
        taken += 4u - rng.unread;
        words[results + call] = value;
    }
}
