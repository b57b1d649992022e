//! The generators' names and sizes.

use core::fmt;
use core::str::FromStr;

use crate::__private::generator_table;
use crate::{Algorithm, DefaultRng, StateError};

macro_rules! define_kinds {
    ($([$type:ident $name:literal $step:ident $state:ty])*) => {
        /// Names one of the [`generators`](crate::generators), for a choice that is made at run time.
        ///
        /// Serde stores it as its name, in every format.
        ///
        /// ```
        /// use samedice_core::GeneratorKind;
        ///
        /// assert_eq!("pcg64".parse(), Ok(GeneratorKind::Pcg64));
        /// assert_eq!(GeneratorKind::default().name(), "xoshiro256starstar");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum GeneratorKind {
            $(#[doc = concat!("`", $name, "`")] $type,)*
        }

        impl GeneratorKind {
            /// Every kind. A later release may add more at the end.
            pub const ALL: &[Self] = &[$(Self::$type),*];

            /// The name in text forms and snapshots.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$type => $name,)*
                }
            }

            /// The size of the word that one step makes: 4 or 8.
            #[must_use]
            pub const fn step_bytes(self) -> usize {
                match self {
                    $(Self::$type => size_of::<$step>(),)*
                }
            }

            /// The size of the state.
            #[must_use]
            pub const fn state_bytes(self) -> usize {
                match self {
                    $(Self::$type => size_of::<$state>(),)*
                }
            }
        }
    };
}

generator_table!(define_kinds! {});

impl Default for GeneratorKind {
    fn default() -> Self {
        DefaultRng::KIND
    }
}

impl fmt::Display for GeneratorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for GeneratorKind {
    type Err = StateError;

    fn from_str(name: &str) -> Result<Self, StateError> {
        let known = Self::ALL.iter().find(|kind| kind.name() == name);
        known.copied().ok_or(StateError::UnknownGenerator)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for GeneratorKind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for GeneratorKind {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::encoding::deserialize_text(deserializer, "a generator's name")
    }
}
