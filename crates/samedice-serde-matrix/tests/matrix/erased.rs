//! Stand-ins for values of any type.
//!
//! Types times places times formats would take many minutes to compile. Through a stand-in, each
//! is compiled once.

use std::cell::RefCell;
use std::fmt::Debug;
use std::rc::Rc;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A value that can be written, and can tell whether it has come back.
pub(crate) trait Subject: erased_serde::Serialize + 'static {
    fn expect_in(&self, input: &mut dyn erased_serde::Deserializer<'_>)
    -> erased_serde::Result<()>;
}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug + 'static> Subject for T {
    fn expect_in(
        &self,
        input: &mut dyn erased_serde::Deserializer<'_>,
    ) -> erased_serde::Result<()> {
        match erased_serde::deserialize::<T>(input)? {
            read if read == *self => Ok(()),
            read => Err(Error::custom(format_args!("{self:?} came back as {read:?}"))),
        }
    }
}

/// It is written as the value that it stands for, and is read only from that same value.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct StandIn<const LEVEL: usize>;

/// Stands for the save that a format is given.
pub(crate) type Whole = StandIn<0>;

/// Stands for the value inside that save.
pub(crate) type Within = StandIn<1>;

thread_local! {
    static VALUES: RefCell<[Option<Rc<dyn Subject>>; 2]> = RefCell::default();
}

impl<const LEVEL: usize> StandIn<LEVEL> {
    pub(crate) fn stand_for(value: Rc<dyn Subject>) {
        VALUES.with_borrow_mut(|values| values[LEVEL] = Some(value));
    }

    fn value() -> Rc<dyn Subject> {
        VALUES.with_borrow(|values| values[LEVEL].clone()).expect("it stands for something")
    }
}

impl<const LEVEL: usize> Serialize for StandIn<LEVEL> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        erased_serde::serialize(&*Self::value(), serializer)
    }
}

impl<'de, const LEVEL: usize> Deserialize<'de> for StandIn<LEVEL> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let input = &mut <dyn erased_serde::Deserializer>::erase(deserializer);
        Self::value().expect_in(input).map(|()| Self).map_err(Error::custom)
    }
}
