//! Damaged input for a parser, in tests. Those of the libraries' parsers use this file too.
//!
//! `SAMEDICE_PARSER_INPUTS` sets the number of inputs for each parser, for a longer run.

use samedice::{DefaultRng, Draw, Seed};

pub(crate) fn inputs(valid: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let count = std::env::var("SAMEDICE_PARSER_INPUTS").map_or(2000, |n| n.parse().unwrap());
    let mut rng = Seed::from_data(valid).rng();
    (0..count).map(move |_| hostile_input(valid, &mut rng))
}

/// What a changed input gains: syntax, edge values, and lengths that claim far too much.
const PIECES: &[&[u8]] = &[
    b"",
    b"0",
    b"f",
    b":",
    b"-",
    b"+",
    b",",
    b"\"",
    b"\n",
    b"e999",
    b"[]",
    b"{}",
    b"null",
    b"NaN",
    b".",
    b"\\",
    b"@a",
    b"9999",
    b"\\ud800",
    b"18446744073709551616",
    "é\u{FEFF}".as_bytes(),
    &[0; 32],
    &[b'0'; 32],
    &[b'['; 200],
    &[b'('; 200],
    b"\xFF\xFF\x0F\x00",
    b"\xFF\xFF\xFF\xFF\x0F",
    b"\x9A\x7F\xFF\xFF\xFF",
];

/// A valid input with a few changes, or one time in ten, arbitrary bytes.
fn hostile_input(valid: &[u8], rng: &mut DefaultRng) -> Vec<u8> {
    if rng.chance(0.1) {
        let last = if rng.chance(0.5) { 0x7F } else { 0xFF };
        return (0..rng.int(0..100)).map(|_| rng.int(0..=last)).collect();
    }
    let mut bytes = valid.to_vec();
    for _ in 0..rng.int(1..=3) {
        let [at, other] = [(); 2].map(|()| rng.int(0..=bytes.len()));
        let piece = match rng.int(0..4) {
            0 => vec![rng.int(0..=255)],
            1 => bytes[at.min(other)..at.max(other)].to_vec(),
            _ => rng.pick(PIECES).unwrap().to_vec(),
        };
        let replaced = *rng.pick(&[0, 1, piece.len(), piece.len(), other]).unwrap();
        bytes.splice(at..bytes.len().min(at + replaced), piece);
    }
    bytes
}
