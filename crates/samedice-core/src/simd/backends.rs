//! The back ends in this build, and the choice among them at run time.

use core::fmt;
use core::sync::atomic::{AtomicU8, Ordering};

use super::portable::Portable;
use super::vector::Kernel;

/// Each row names a module with `is_available` and `try_run`. The last that is available is used.
macro_rules! instruction_sets {
    ($(#[$doc:meta] $variant:ident, $name:literal, $module:ident, $built_for:meta;)*) => {
        /// The code that long fills run on this processor. The values are the same on every path.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum FillPath {
            /// A loop over ordinary registers.
            Scalar,
            $(#[$doc] $variant,)*
        }

        impl FillPath {
            /// For tests and benchmarks: every path, with the most preferred last.
            #[doc(hidden)]
            pub const ALL: &[Self] = &[Self::Scalar, $(Self::$variant),*];
        }

        impl fmt::Display for FillPath {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self {
                    Self::Scalar => "scalar",
                    $(Self::$variant => $name,)*
                })
            }
        }

        /// Whether this build has an instruction set besides those that a kernel gains nothing from.
        #[must_use]
        pub const fn may_run_native(no_gain_from: &[FillPath]) -> bool {
            $(cfg!($built_for) && !FillPath::$variant.is_among(no_gain_from))||*
        }

        const IN_THIS_BUILD: &[(FillPath, fn() -> bool)] =
            &[$(#[cfg($built_for)] (FillPath::$variant, super::$module::is_available),)*];

        /// Gives the kernel back if the processor lacks this instruction set. Unless it is `FORCED`,
        /// the kernel is not even compiled for one that it gains nothing from.
        #[inline]
        fn try_run<K: Kernel, const FORCED: bool>(path: FillPath, kernel: K) -> Result<K::Output, K> {
            match path {
                $(
                    #[cfg($built_for)]
                    FillPath::$variant
                        if const { FORCED || !FillPath::$variant.is_among(K::NO_GAIN_FROM) } =>
                    {
                        super::$module::try_run(kernel)
                    }
                )*
                _ => Err(kernel),
            }
        }
    };
}

instruction_sets! {
    /// The 256-bit vectors of x86-64.
    Avx2, "AVX2", avx2, all(target_arch = "x86_64", target_feature = "sse2");
    /// The 512-bit vectors of x86-64: AVX-512 F, CD, DQ and VL.
    Avx512, "AVX-512", avx512, all(target_arch = "x86_64", target_feature = "sse2");
    /// The 128-bit vectors of 64-bit Arm.
    Neon, "Neon", neon, all(
        target_arch = "aarch64",
        target_feature = "neon",
        target_endian = "little",
        not(target_os = "none")
    );
}

impl FillPath {
    /// `contains`, for a constant.
    const fn is_among(self, paths: &[Self]) -> bool {
        matches!(paths, [first, rest @ ..] if *first as u8 == self as u8 || self.is_among(rest))
    }
}

/// No path after this one is chosen.
static LAST_ALLOWED: AtomicU8 = AtomicU8::new(u8::MAX);

/// For tests and benchmarks: from now on, the whole program takes this path if the processor has it.
/// Says whether it does.
pub fn prefer(path: FillPath) -> bool {
    LAST_ALLOWED.store(path as u8, Ordering::Relaxed);
    fill_path() == path
}

#[inline]
fn available_but(no_gain_from: &[FillPath]) -> impl Iterator<Item = FillPath> {
    let serves = |&&(path, is_available): &&(_, fn() -> bool)| {
        !no_gain_from.contains(&path) && is_available()
    };
    IN_THIS_BUILD.iter().rev().filter(serves).map(|&(path, _)| path)
}

/// The code that long fills run on this processor.
///
/// ```
/// println!("filling with {}", samedice_core::fill_path());
/// ```
#[inline]
#[must_use]
pub fn fill_path() -> FillPath {
    best_path_but(&[])
}

#[inline]
fn best_path_but(no_gain_from: &[FillPath]) -> FillPath {
    available_but(no_gain_from)
        .find(|&path| path as u8 <= LAST_ALLOWED.load(Ordering::Relaxed))
        .unwrap_or(FillPath::Scalar)
}

/// Whether this processor has one of the instruction sets. Where none would, this is a constant.
#[inline(always)]
#[must_use]
pub fn has_instruction_set() -> bool {
    (const { may_run_native(&[]) }) && fill_path() != FillPath::Scalar
}

/// Runs a kernel on the best back end that this processor has.
#[inline]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    run_native(kernel).unwrap_or_else(run_portable::<K, 4>)
}

/// For a kernel that loses to its plain loop on the portable back end: gives it back instead.
///
/// # Errors
/// If the processor has no instruction set that the kernel gains from.
#[inline]
pub fn run_native<K: Kernel>(kernel: K) -> Result<K::Output, K> {
    try_run::<K, false>(best_path_but(K::NO_GAIN_FROM), kernel)
}

/// Runs a kernel on plain loops of this many lanes.
///
/// Not inlined, so that a caller does not carry a second copy of the kernel on its hot path.
#[inline(never)]
pub fn run_portable<K: Kernel, const LANES_64: usize>(kernel: K) -> K::Output {
    kernel.run::<Portable<LANES_64>>()
}

/// A back end that this processor can run, for tests and benchmarks.
#[derive(Clone, Copy, Debug)]
pub struct Backend(Choice);

#[derive(Clone, Copy, Debug)]
enum Choice {
    Native(FillPath),
    Portable { bytes: usize },
}

impl Backend {
    /// Each instruction set that the processor has, and then the portable back end at every width,
    /// so that a kernel is also tried at widths that this processor lacks.
    pub fn all() -> impl Iterator<Item = Self> {
        let portable = [16, 32, 64].map(|bytes| Choice::Portable { bytes });
        available_but(&[]).map(Choice::Native).chain(portable).map(Self)
    }

    /// Runs a kernel on this back end, whether or not it gains from it.
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            Choice::Native(path) => {
                try_run::<K, true>(path, kernel).ok().expect("it was available")
            }
            Choice::Portable { bytes: 16 } => run_portable::<K, 2>(kernel),
            Choice::Portable { bytes: 32 } => run_portable::<K, 4>(kernel),
            Choice::Portable { .. } => run_portable::<K, 8>(kernel),
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Choice::Native(path) => path.fmt(f),
            Choice::Portable { bytes } => write!(f, "portable ({bytes} bytes)"),
        }
    }
}
