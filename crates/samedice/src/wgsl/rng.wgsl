// samedice for WGSL: the same values as its Rust, Python, JavaScript and C give.
// It computes with 32-bit integers alone, which WGSL defines exactly.
// Names that begin with `samedice_private_` or `SAMEDICE_PRIVATE_` may change.
// MIT or Apache-2.0, at your option.

// The generator of one index: Philox4x32-10. Its fields may change.
struct SamediceRng {
    key: vec2<u32>,
    counter: vec4<u32>,
    // The next word is first.
    block: vec4<u32>,
    unread: u32,
}

// The low and the high half of a product.
fn samedice_private_product(a: u32, b: u32) -> vec2<u32> {
    let lower = (a >> 16u) * (b & 0xffffu) + (((a & 0xffffu) * (b & 0xffffu)) >> 16u);
    let upper = (a & 0xffffu) * (b >> 16u) + (lower & 0xffffu);
    return vec2<u32>(a * b, (a >> 16u) * (b >> 16u) + (lower >> 16u) + (upper >> 16u));
}

// The sum of two numbers of 64 bits, each with its low half first.
fn samedice_private_sum(a: vec2<u32>, b: vec2<u32>) -> vec2<u32> {
    let low = a.x + b.x;
    return vec2<u32>(low, a.y + b.y + u32(low < a.x));
}

// `Indexed::rng(index)`. `key` is the `shader_key` of the `Indexed`, and `index` has its low half first.
fn samedice_rng(key: vec4<u32>, index: vec2<u32>) -> SamediceRng {
    let counter = vec4<u32>(0u, 0u, samedice_private_sum(key.zw, index));
    return SamediceRng(key.xy, counter, vec4<u32>(), 0u);
}

// `next_u32()`.
fn samedice_next_u32(rng: ptr<function, SamediceRng>) -> u32 {
    if (*rng).unread == 0u {
        var block = (*rng).counter;
        var key = (*rng).key;
        for (var done = 0u; done < 10u; done++) {
            let p = samedice_private_product(block.x, 0xd2511f53u);
            let q = samedice_private_product(block.z, 0xcd9e8d57u);
            block = vec4<u32>(q.y ^ block.y ^ key.x, q.x, p.y ^ block.w ^ key.y, p.x);
            key += vec2<u32>(0x9e3779b9u, 0xbb67ae85u);
        }
        // No invocation lives for the 2^34 words after which this would carry.
        (*rng).counter.x++;
        (*rng).block = block;
        (*rng).unread = 4u;
    }
    let word = (*rng).block.x;
    (*rng).block = (*rng).block.yzwx;
    (*rng).unread--;
    return word;
}

// A number below `count`, from words of 32 bits, by Lemire's method.
fn samedice_private_below(rng: ptr<function, SamediceRng>, count: u32) -> u32 {
    var product: vec2<u32>;
    loop {
        product = samedice_private_product(samedice_next_u32(rng), count);
        if product.x >= count || product.x >= (0u - count) % count {
            break;
        }
    }
    return product.y;
}

// 2^64 modulo `count`.
fn samedice_private_unfair_words(count: u32) -> u32 {
    var rest = (0u - count) % count;
    for (var done = 0u; done < 32u; done++) {
        rest += rest - select(0u, count, rest >= count - rest);
    }
    return rest;
}

// As `samedice_private_below`, from words of 64 bits. A `count` of 0 stands for 2^32.
fn samedice_private_below_wide(rng: ptr<function, SamediceRng>, count: u32) -> u32 {
    var upper: vec2<u32>;
    loop {
        let lower = samedice_private_product(samedice_next_u32(rng), count);
        let word = samedice_next_u32(rng);
        if count == 0u {
            return word;
        }
        upper = samedice_private_sum(samedice_private_product(word, count), vec2<u32>(lower.y, 0u));
        if upper.x != 0u || lower.x >= samedice_private_unfair_words(count) {
            break;
        }
    }
    return upper.y;
}

// `int(first..=last)`, for unsigned numbers. `first` must be at most `last`.
fn samedice_uint(rng: ptr<function, SamediceRng>, first: u32, last: u32) -> u32 {
    let span = last - first;
    if span < 0x1000000u {
        return first + samedice_private_below(rng, span + 1u);
    }
    return first + samedice_private_below_wide(rng, span + 1u);
}

// `int(first..=last)`. `first` must be at most `last`.
fn samedice_int(rng: ptr<function, SamediceRng>, first: i32, last: i32) -> i32 {
    return bitcast<i32>(samedice_uint(rng, bitcast<u32>(first), bitcast<u32>(last)));
}

// A draw of `Ratio`. `denominator` must be at least 1, and at least `numerator`.
fn samedice_ratio(rng: ptr<function, SamediceRng>, numerator: u32, denominator: u32) -> bool {
    return samedice_private_below(rng, denominator) < numerator;
}

