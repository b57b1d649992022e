//! The places that a value may have in a user's save.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::erased::{Subject, Within};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Field {
    level: u8,
    value: Within,
    gold: u8,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    turn: u8,
    #[serde(flatten)]
    rest: T,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Tagged {
    Field { value: Within },
    Itself(Within),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", content = "content")]
enum Adjacent {
    Itself(Within),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged {
    Field { value: Within },
}

pub(crate) fn all() -> [(&'static str, Rc<dyn Subject>); 7] {
    [
        ("a field", Rc::new(Field::default())),
        ("a field of a flattened struct", Rc::new(Flattened::<Field>::default())),
        ("flattened", Rc::new(Flattened::<Within>::default())),
        ("a field of a tagged enum", Rc::new(Tagged::Field { value: Within {} })),
        ("the variant of a tagged enum", Rc::new(Tagged::Itself(Within {}))),
        ("beside its tag", Rc::new(Adjacent::Itself(Within {}))),
        ("a field of an untagged enum", Rc::new(Untagged::Field { value: Within {} })),
    ]
}
