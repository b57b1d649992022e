//! The trait implementations that are alike for every generator. No algorithm lives here.

/// Implements the traits for a generator by calling its inherent `next_u32`, `next_u64`,
/// `fill_bytes`, `state`, `from_state`, `advance` and `seeded`. It needs a row in the table.
/// A third argument names its own way to skip words.
macro_rules! forward_traits {
    ($name:ident, $state:tt) => {
        forward_traits!($name, $state, $crate::fill::skip_u64s);
    };
    ($name:ident, [$word:ty; $words:literal], $skip:expr) => {
        impl $name {
            /// Starts the generator from `Seed::words`. It gives what `Seed::generator` gives, and
            /// can also initialise a `static`.
            #[inline]
            #[must_use]
            pub const fn from_seed_words(words: $crate::SeedWords) -> Self {
                Self::seeded(words)
            }
        }

        impl $crate::Generator for $name {
            #[inline]
            fn next_u32(&mut self) -> u32 {
                self.next_u32()
            }

            #[inline]
            fn next_u64(&mut self) -> u64 {
                self.next_u64()
            }

            #[inline]
            fn fill_bytes(&mut self, out: &mut [u8]) {
                self.fill_bytes(out);
            }

            #[inline]
            fn fill_u32(&mut self, out: &mut [u32]) {
                $crate::fill::u32s(self, out);
            }

            #[inline]
            fn fill_u64(&mut self, out: &mut [u64]) {
                $crate::fill::u64s(self, out);
            }

            #[cfg(target_pointer_width = "64")]
            #[inline]
            fn __skip_u64(&mut self, words: usize) {
                $skip(self, words);
            }
        }

        impl $crate::traits::Sealed for $name {}

        impl $crate::Algorithm for $name {
            const KIND: $crate::GeneratorKind = $crate::GeneratorKind::$name;
            type State = [$word; $words];
            type Bytes = [u8; size_of::<[$word; $words]>()];

            #[inline]
            fn state(&self) -> Self::State {
                self.state()
            }

            #[inline]
            fn from_state(state: Self::State) -> Result<Self, $crate::StateError> {
                Self::from_state(state)
            }

            #[inline]
            fn to_bytes(&self) -> Self::Bytes {
                let (state, mut bytes) = (self.state(), Self::Bytes::default());
                let words = bytemuck::bytes_of(&state);
                $crate::encoding::copy_little_endian(words, &mut bytes, size_of::<$word>());
                bytes
            }

            #[inline]
            fn from_bytes(bytes: &[u8]) -> Result<Self, $crate::StateError> {
                let (expected, found) = (size_of::<Self::State>(), bytes.len());
                if found != expected {
                    return Err($crate::StateError::WrongLength { expected, found });
                }
                let mut state = [0; $words];
                let words = bytemuck::bytes_of_mut(&mut state);
                $crate::encoding::copy_little_endian(bytes, words, size_of::<$word>());
                Self::from_state(state)
            }

            #[inline]
            fn from_seed_words(words: $crate::SeedWords) -> Self {
                Self::seeded(words)
            }
        }

        impl $crate::Advance for $name {
            #[inline]
            fn advance(&mut self, steps: u128) {
                self.advance(steps);
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::encoding::write_text::<Self, $word>(&self.state(), f)
            }
        }

        impl core::str::FromStr for $name {
            type Err = $crate::StateError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::encoding::parse_text(text, size_of::<$word>())
            }
        }

        impl From<$name> for $crate::AnyGenerator {
            fn from(generator: $name) -> Self {
                Self::$name(generator)
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let bytes = $crate::Algorithm::to_bytes(self);
                $crate::encoding::serialize_text_or_bytes(serializer, self, &bytes)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::encoding::deserialize_text_or_bytes(
                    deserializer,
                    concat!("the state of a ", stringify!($name)),
                    <Self as $crate::Algorithm>::from_bytes,
                )
            }
        }

        $crate::__forward_rand_core!(impl<> for $name);
    };
}

pub(crate) use forward_traits;
