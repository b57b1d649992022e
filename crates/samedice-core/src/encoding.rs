//! A state's text and byte forms.

use core::fmt;

use crate::{Algorithm, GeneratorKind, StateError};

/// Turns little-endian words into big-endian ones, or back.
fn reverse_each_word(bytes: &mut [u8], word_bytes: usize) {
    bytes.chunks_exact_mut(word_bytes).for_each(<[u8]>::reverse);
}

/// Copies between words and bytes, where the bytes are little-endian.
#[inline]
pub(crate) fn copy_little_endian(from: &[u8], to: &mut [u8], word_bytes: usize) {
    to.copy_from_slice(from);
    if cfg!(target_endian = "big") {
        reverse_each_word(to, word_bytes);
    }
}

pub(crate) fn write_text<G: Algorithm, Word: fmt::LowerHex>(
    words: &[Word],
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    write!(f, "{}:", G::NAME)?;
    words.iter().try_for_each(|word| write!(f, "{word:0digits$x}", digits = 2 * size_of::<Word>()))
}

/// The generator that a text form names, and its digits.
pub(crate) fn split_text(text: &str) -> Result<(GeneratorKind, &str), StateError> {
    let (name, digits) = text.split_once(':').unwrap_or((text, ""));
    Ok((name.parse()?, digits))
}

pub(crate) fn parse_text<G: Algorithm>(text: &str, word_bytes: usize) -> Result<G, StateError> {
    let (found, digits) = split_text(text)?;
    if found != G::KIND {
        return Err(StateError::WrongGenerator { expected: G::KIND, found });
    }
    let mut bytes = G::Bytes::default();
    parse_hex(digits, bytes.as_mut())
        .ok_or(StateError::BadDigits { expected: 2 * G::KIND.state_bytes() })?;
    reverse_each_word(bytes.as_mut(), word_bytes);
    G::from_bytes(bytes.as_ref())
}

/// Reads exactly two hex digits, in either case, for each byte of `out`.
///
/// `from_str_radix` would let a `+` pass for a digit.
#[must_use]
pub fn parse_hex(digits: &str, out: &mut [u8]) -> Option<()> {
    if digits.len() != 2 * out.len() {
        return None;
    }
    for (byte, &[high, low]) in out.iter_mut().zip(digits.as_bytes().as_chunks().0) {
        *byte = (char::from(high).to_digit(16)? << 4 | char::from(low).to_digit(16)?) as u8;
    }
    Some(())
}

/// Writes text to a human-readable format, and bytes to any other.
///
/// # Errors
/// If the serializer fails.
#[cfg(feature = "serde")]
pub fn serialize_text_or_bytes<S: serde::Serializer>(
    serializer: S,
    text: &impl fmt::Display,
    bytes: &[u8],
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.collect_str(text)
    } else {
        serializer.serialize_bytes(bytes)
    }
}

/// Reads what [`serialize_text_or_bytes`] wrote.
///
/// Either form is accepted from any format: under `flatten` and in tagged enums, serde buffers the
/// value and then calls itself human-readable whatever the format was.
///
/// # Errors
/// If the value is neither form, or is refused.
#[cfg(feature = "serde")]
pub fn deserialize_text_or_bytes<'de, D, T>(
    deserializer: D,
    expecting: &'static str,
    from_bytes: fn(&[u8]) -> Result<T, T::Err>,
) -> Result<T, D::Error>
where
    D: serde::Deserializer<'de>,
    T: core::str::FromStr<Err: fmt::Display>,
{
    let visitor = TextOrBytes { expecting, from_bytes: Some(from_bytes) };
    if deserializer.is_human_readable() {
        deserializer.deserialize_str(visitor)
    } else {
        deserializer.deserialize_bytes(visitor)
    }
}

/// Reads a value that is text in every format.
#[cfg(feature = "serde")]
pub(crate) fn deserialize_text<'de, D, T>(
    deserializer: D,
    expecting: &'static str,
) -> Result<T, D::Error>
where
    D: serde::Deserializer<'de>,
    T: core::str::FromStr<Err: fmt::Display>,
{
    deserializer.deserialize_str(TextOrBytes { expecting, from_bytes: None })
}

#[cfg(feature = "serde")]
type FromBytes<T, E> = fn(&[u8]) -> Result<T, E>;

#[cfg(feature = "serde")]
struct TextOrBytes<T, E> {
    expecting: &'static str,
    from_bytes: Option<FromBytes<T, E>>,
}

#[cfg(feature = "serde")]
impl<T: core::str::FromStr<Err: fmt::Display>> serde::de::Visitor<'_> for TextOrBytes<T, T::Err> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expecting)
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_bytes<E: serde::de::Error>(self, bytes: &[u8]) -> Result<T, E> {
        let unexpected = || E::invalid_type(serde::de::Unexpected::Bytes(bytes), &self);
        self.from_bytes.ok_or_else(unexpected)?(bytes).map_err(E::custom)
    }
}
