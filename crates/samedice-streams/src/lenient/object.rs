//! Reading an object's fields, and keeping its faults for later.

use alloc::string::{String, ToString};

use serde::de::{Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess};

use super::{Lenient, Shape};

/// An unknown field's name is kept for a message, and no further than this.
const MAX_QUOTED_CHARS: usize = 80;

/// A struct of [`Field`]s.
pub(crate) trait Fields: Default {
    /// In the order of writing, since some formats store a struct as a list of its values.
    const NAMES: &[&str];

    /// Reads the field that has this name, which is one of [`NAMES`](Self::NAMES).
    fn read<'de, D: Deserializer<'de>>(&mut self, name: &str, value: D) -> Result<(), D::Error>;
}

/// A field, which has a value only if it came once and in the right shape.
pub(crate) struct Field<T> {
    pub(crate) is_present: bool,
    pub(crate) value: Option<T>,
}

impl<T> Default for Field<T> {
    fn default() -> Self {
        Self { is_present: false, value: None }
    }
}

impl<T: Shape> Field<T> {
    pub(crate) fn read<'de, D: Deserializer<'de>>(&mut self, value: D) -> Result<(), D::Error> {
        let Lenient(value) = Lenient::deserialize(value)?;
        *self = Self { is_present: true, value: value.filter(|_| !self.is_present) };
        Ok(())
    }
}

/// An object that has been read to its end, whatever it held.
#[derive(Default)]
pub(crate) struct Object<T> {
    pub(crate) fields: T,
    /// The name of the first field that does not belong.
    pub(crate) unknown: Option<String>,
}

impl<T: Fields> Shape for Object<T> {
    fn from_map<'de, A: MapAccess<'de>>(mut map: A) -> Result<Option<Self>, A::Error> {
        let mut object = Self::default();
        while let Some(Lenient(key)) = map.next_key::<Lenient<String>>()? {
            let key = key.unwrap_or_default();
            if T::NAMES.contains(&key.as_str()) {
                map.next_value_seed(Named(&mut object.fields, &key))?;
            } else {
                map.next_value::<IgnoredAny>()?;
                object.unknown.get_or_insert_with(|| key.chars().take(MAX_QUOTED_CHARS).collect());
            }
        }
        Ok(Some(object))
    }

    fn from_list<'de, A: SeqAccess<'de>>(mut list: A) -> Result<Option<Self>, A::Error> {
        let mut object = Self::default();
        for name in T::NAMES {
            if list.next_element_seed(Named(&mut object.fields, name))?.is_none() {
                return Ok(Some(object));
            }
        }
        while list.next_element::<IgnoredAny>()?.is_some() {
            object.unknown.get_or_insert_with(|| T::NAMES.len().to_string());
        }
        Ok(Some(object))
    }
}

/// Reads a value into the field of this name.
struct Named<'a, T>(&'a mut T, &'a str);

impl<'de, T: Fields> DeserializeSeed<'de> for Named<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<(), D::Error> {
        self.0.read(self.1, value)
    }
}
