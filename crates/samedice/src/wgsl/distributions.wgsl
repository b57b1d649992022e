// The place of the probability (`tail` + 1/2) / 2^32 on a curve: its octave, its quarter of that
// octave, and how far it is through that quarter.
fn samedice_private_place(tail: u32) -> vec3<u32> {
    let octave = countLeadingZeros(tail);
    let through = ~(((tail << 1u) | 1u) << (octave & 31u));
    return vec3<u32>(octave, through >> 30u, through << 2u);
}

// The cubic that runs from a knot to the start of the next.
fn samedice_private_cubic(knot: vec2<u32>, end: u32, x: u32) -> u32 {
    let square = (knot.y >> 16u) << 8u;
    let cube = (knot.y & 0xffffu) << 8u;
    var value = square + samedice_private_product(cube, x).y;
    value = end - knot.x - square - cube + samedice_private_product(value, x).y;
    return knot.x + samedice_private_product(value, x).y;
}

// The integer nearest to a * b / 2^32.
fn samedice_private_rounded(a: u32, b: u32) -> i32 {
    let product = samedice_private_product(a, b);
    return bitcast<i32>(product.y + (product.x >> 31u));
}

// A draw of `IntNormal`. `std_dev` must be at most 300 million, and `mean` plus or minus 6.34 times
// it must fit an i32.
fn samedice_int_normal(rng: ptr<function, SamediceRng>, mean: i32, std_dev: u32) -> i32 {
    let word = samedice_next_u32(rng);
    let is_above = word >= 0x80000000u;
    let place = samedice_private_place(select(word, ~word, is_above));
    let piece = 4u * (place.x - 1u) + place.y;
    let end = SAMEDICE_PRIVATE_NORMAL[piece + 1u].x;
    let deviations = samedice_private_cubic(SAMEDICE_PRIVATE_NORMAL[piece], end, place.z);
    let offset = samedice_private_rounded(deviations, std_dev << 3u);
    return mean + select(-offset, offset, is_above);
}

// A draw of `IntExponential`. `mean` must be at most 90 million.
fn samedice_int_exponential(rng: ptr<function, SamediceRng>, mean: u32) -> i32 {
    let place = samedice_private_place(~samedice_next_u32(rng));
    let end = SAMEDICE_PRIVATE_EXPONENTIAL[place.y + 1u].x;
    let within = samedice_private_cubic(SAMEDICE_PRIVATE_EXPONENTIAL[place.y], end, place.z);
    // The last knot is ln 2.
    let means = place.x * SAMEDICE_PRIVATE_EXPONENTIAL[4].x + within;
    return samedice_private_rounded(means, mean << 5u);
}

