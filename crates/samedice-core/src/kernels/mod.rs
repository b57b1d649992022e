//! Each generator's fill in vector lanes, with exactly the scalar sequence.

mod chunked;
mod pcg32;
mod pcg64;
mod philox4x32;
mod splitmix64;
mod xorshift;

pub use philox4x32::PhiloxBatch;
pub use splitmix64::mix_lanes;

#[cfg(test)]
mod tests {
    extern crate std;

    use std::io::Write;
    use std::vec;

    use crate::__private::for_each_generator;
    use crate::fill::{self, Front, HighHalves, LaneFill};
    use crate::generators::Philox4x32;
    use crate::simd::Backend;
    use crate::{Algorithm, SeedWords};

    /// Says how many bytes the lanes filled.
    fn assert_fill<G: LaneFill>(backend: Backend, start: &G, bytes: usize) -> usize {
        let (mut filled, mut looped) = (start.clone(), start.clone());
        let (mut out, mut expected) = (vec![0; bytes], vec![0; bytes]);
        let rest = backend.run(Front { rng: &mut filled, out: &mut out });
        let in_lanes = bytes - rest.len();
        fill::scalar(&mut filled, rest);
        fill::scalar(&mut looped, &mut expected);
        assert!(out == expected && filled == looped, "{backend}: {bytes} bytes from {start}");
        in_lanes
    }

    #[test]
    fn every_back_end_gives_the_plain_loop() {
        for backend in Backend::all() {
            for_each_generator!(G => {
                let mut rng = G::from_seed_words(SeedWords::expand(1, 2));
                for bytes in [G::MIN_BYTES, G::MIN_BYTES + 77, 3 * G::MIN_BYTES - 1, 100_003] {
                    assert!(assert_fill(backend, &rng, bytes) >= bytes / 2, "{backend}: {rng}");
                    rng.next_u32();
                }
            });
            // Straight to the handle, which the test harness does not capture.
            writeln!(std::io::stderr(), "ran the fills on {backend}").unwrap();
        }
    }

    #[test]
    fn every_back_end_gives_the_high_halves_of_the_plain_loop() {
        for backend in Backend::all() {
            for_each_generator!(G => if G::STEP_BYTES == 8 {
                let mut filled = G::from_seed_words(SeedWords::expand(1, 2));
                let (mut looped, mut out) = (filled.clone(), vec![0; 50_004]);
                let left = backend.run(HighHalves(Front { rng: &mut filled, out: &mut out })).len();
                let halves = out[..out.len() - left].as_chunks().0;
                assert!(left < out.len() / 2, "{backend}: {filled}");
                assert!(halves.iter().all(|&half| half == looped.next_u32().to_le_bytes()), "{backend}: {filled}");
                assert_eq!(filled, looped, "{backend}");
            });
        }
    }

    #[test]
    fn philox_carries_into_the_high_half_of_its_counter() {
        for backend in Backend::all() {
            for before_carry in 0..80 {
                let state = [7, u64::MAX - before_carry, u64::MAX, before_carry % 4];
                assert_fill(backend, &Philox4x32::from_state(state).unwrap(), 1000);
            }
        }
    }
}
