//! Reading a value whose shape may be wrong, without failing.
//!
//! Serde reads once, in the input's order, and stops at the first error. A newer snapshot may have
//! changed any field and may state its version last, so faults must wait until the version is known.

use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// A type that is read from some shapes of value. The others are skipped, and give `None`.
pub(super) trait Shape: Sized {
    fn from_number(_: u64) -> Option<Self> {
        None
    }

    fn from_text(_: &str) -> Option<Self> {
        None
    }

    fn from_bytes(_: &[u8]) -> Option<Self> {
        None
    }

    fn from_list<'de, A: SeqAccess<'de>>(list: A) -> Result<Option<Self>, A::Error> {
        IgnoredAny.visit_seq(list).map(|_| None)
    }

    fn from_map<'de, A: MapAccess<'de>>(map: A) -> Result<Option<Self>, A::Error> {
        IgnoredAny.visit_map(map).map(|_| None)
    }
}

impl Shape for u64 {
    fn from_number(number: u64) -> Option<Self> {
        Some(number)
    }
}

impl Shape for String {
    fn from_text(text: &str) -> Option<Self> {
        Some(text.into())
    }
}

/// A `T`, or `None` if the value has another shape.
pub(super) struct Lenient<T>(pub(super) Option<T>);

impl<'de, T: Shape> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyShape(PhantomData)).map(Self)
    }
}

/// A field of a map, which has a value only if it came once and in the right shape.
pub(super) struct Field<T> {
    seen: bool,
    pub(super) value: Option<T>,
}

impl<T: Shape> Field<T> {
    pub(super) const MISSING: Self = Self { seen: false, value: None };

    pub(super) fn read<'de, A: MapAccess<'de>>(&mut self, map: &mut A) -> Result<(), A::Error> {
        let Lenient(value) = map.next_value()?;
        *self = Self { seen: true, value: value.filter(|_| !self.seen) };
        Ok(())
    }
}

pub(super) struct AnyShape<T>(pub(super) PhantomData<T>);

impl<'de, T: Shape> Visitor<'de> for AnyShape<T> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a samedice snapshot")
    }

    fn visit_unit<E: Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_none<E: Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_f64<E: Error>(self, _: f64) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Option<T>, E> {
        Ok(number.try_into().ok().and_then(T::from_number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Option<T>, E> {
        Ok(T::from_number(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Option<T>, E> {
        Ok(T::from_text(text))
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Option<T>, E> {
        Ok(T::from_bytes(bytes))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Option<T>, A::Error> {
        T::from_list(list)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Option<T>, A::Error> {
        T::from_map(map)
    }
}
