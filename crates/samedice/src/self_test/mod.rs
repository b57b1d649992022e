//! A check of the promise, for machines that we cannot reach.

mod derived;
pub(crate) mod digest;
mod exact;
mod frozen;
mod functions;
#[cfg(feature = "games")]
mod games;
mod integers;
#[cfg(feature = "noise")]
mod noise;
pub(crate) mod parts;
mod position;
mod rounding;
mod sizes;
mod uniforms;

use core::fmt;
use core::num::NonZero;

use frozen::Digests;
use parts::{BASIC, EXTRA, FLOAT_FREE, Groups, NAMES, OF_FEATURES, Part, Selection, select};

/// A line `NAME => DIGEST` for each part, written and guarded by `cargo xtask vectors`.
const FROZEN_DIGESTS: &str = include_str!("digests.txt");
const FROZEN: Digests = frozen::read(FROZEN_DIGESTS);

/// Checks that this machine, with this compiler, computes the frozen outputs.
///
/// Call it once on a console or a chip that samedice has not been tested on. It runs each
/// generator, the seed tree, the draws, the stream registry, the elementary functions and the
/// distributions, and compares digests of their results with those that every platform must give.
/// It needs no allocator, and so leaves out the items that do, and the `compat` modules.
///
/// On bare metal (`target_os = "none"`) it fits in 128 KB of flash, and so leaves some parts to
/// [`self_test_extras`] and [`self_test_float_free`].
///
/// ```
/// if let Err(error) = samedice::self_test() {
///     eprintln!("replays from other machines will drift: {error}");
/// }
/// ```
///
/// # Errors
/// If any part gives other bits. On x86 without SSE2, the parts that round floats do.
pub fn self_test() -> Result<(), SelfTestError> {
    run::<{ if cfg!(target_os = "none") { BASIC } else { Groups::MAX } }>()
}

/// Runs only the parts of the self-test that use no float, and so links no float routine.
///
/// They are the generators, the seed tree, integer draws and distributions, shuffles, streams,
/// snapshots and draws by position. The features `games` and `noise` add seed codes and `IntNoise`.
///
/// # Errors
/// If any of them gives other bits.
pub fn self_test_float_free() -> Result<(), SelfTestError> {
    run::<FLOAT_FREE>()
}

/// Runs the parts that [`self_test`] leaves out on bare metal, to spare flash.
///
/// They are `Philox4x32`, draws by position, quantiles, the less common functions and
/// distributions, and what the features `games` and `noise` add. Elsewhere `self_test` runs them too.
/// The integer distributions and `IntNoise` are left to [`self_test_float_free`].
///
/// # Errors
/// If any of them gives other bits.
pub fn self_test_extras() -> Result<(), SelfTestError> {
    run::<{ EXTRA | OF_FEATURES }>()
}

/// [`self_test_extras`] as two calls, for a program that has room for only one.
pub const SELF_TEST_EXTRAS_IN_HALVES: [fn() -> Result<(), SelfTestError>; 2] =
    [run::<EXTRA>, run::<OF_FEATURES>];

fn run<const GROUPS: Groups>() -> Result<(), SelfTestError> {
    compare_with(&FROZEN, &const { select(GROUPS) }, Part::digest)
}

fn compare_with(
    digests: &Digests,
    parts: &Selection,
    compute: impl Fn(&Part) -> u64,
) -> Result<(), SelfTestError> {
    let mut differs = [false; NAMES.len()];
    for ((differs, part), &frozen) in differs.iter_mut().zip(parts).zip(digests) {
        *differs =
            part.as_ref().is_some_and(|part| frozen.map(NonZero::get) != Some(compute(part)));
    }
    if differs.contains(&true) { Err(SelfTestError { differs }) } else { Ok(()) }
}

/// The parts of samedice in which [`self_test`] found other bits than the frozen ones.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct SelfTestError {
    differs: [bool; NAMES.len()],
}

impl SelfTestError {
    /// Their names, such as `pcg32` or `math`. There is at least one.
    ///
    /// A part comes before those that build on it, so look at the first one first. Later releases
    /// may add parts.
    pub fn parts(&self) -> impl Iterator<Item = &'static str> + use<> {
        NAMES.iter().zip(self.differs).filter_map(|(&name, differs)| differs.then_some(name))
    }
}

impl fmt::Display for SelfTestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("this machine does not compute the frozen outputs of")?;
        let mut separator = ":";
        for part in self.parts() {
            write!(f, "{separator} {part}")?;
            separator = ",";
        }
        Ok(())
    }
}

/// Shows names, because `unwrap` is how most people will meet this error.
impl fmt::Debug for SelfTestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SelfTestError ")?;
        f.debug_set().entries(self.parts()).finish()
    }
}

impl core::error::Error for SelfTestError {}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::string::ToString;
    use std::{format, vec::Vec};

    use super::parts::PARTS;
    use super::*;

    const ALL: &Selection = &select(Groups::MAX);

    #[test]
    fn this_machine_passes() {
        assert_eq!(self_test(), Ok(()));
        assert_eq!(self_test_float_free(), Ok(()));
        assert_eq!(self_test_extras(), Ok(()));
    }

    /// Stands in for a part's work, which these tests would repeat for every other part.
    fn frozen(part: &Part) -> u64 {
        frozen::look_up(FROZEN_DIGESTS, part.name).unwrap().get()
    }

    #[test]
    fn each_part_alone_is_named_when_its_digest_differs() {
        for part in PARTS {
            let wrong_once = |other: &Part| frozen(other) ^ u64::from(other.name == part.name);
            let error = compare_with(&FROZEN, ALL, wrong_once).unwrap_err();
            assert_eq!(error.parts().collect::<Vec<_>>(), [part.name]);
        }
    }

    #[test]
    fn a_group_alone_names_just_its_own_parts() {
        for group in [BASIC, EXTRA, FLOAT_FREE] {
            let error = compare_with(&frozen::read(""), &select(group), frozen).unwrap_err();
            let own = PARTS.iter().filter(|part| part.groups & group == group);
            assert!(error.parts().eq(own.map(|part| part.name)));
        }
    }

    #[test]
    fn parts_without_a_digest_fail_and_are_shown_in_order() {
        let digests = FROZEN_DIGESTS.replace("\nmath =>", "\n#").replace("\npcg32 =>", "\n#");
        let error = compare_with(&frozen::read(&digests), ALL, frozen).unwrap_err();
        assert!(error.to_string().ends_with("frozen outputs of: pcg32, math"), "{error}");
        assert_eq!(format!("{error:?}"), r#"SelfTestError {"pcg32", "math"}"#);
    }
}
