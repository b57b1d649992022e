//! Serde forms. A distribution is stored as its parameters, and read back through its constructor.

mod uniform_int;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    Bernoulli, Beta, Binomial, Exponential, Gamma, Geometric, LogNormal, Normal, Poisson,
    Triangular, Uniform,
};

/// A struct with one field for each getter, and the call that turns those back into the value.
macro_rules! as_parameters {
    ($($name:ident { $($field:ident: $type:ty),+ } => $construct:expr;)+) => {
        mod stored {$(
            #[derive(serde::Serialize, serde::Deserialize)]
            #[serde(deny_unknown_fields)]
            pub(super) struct $name { $(pub(super) $field: $type),+ }
        )+}

        $(
            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    stored::$name { $($field: self.$field()),+ }.serialize(serializer)
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    let stored::$name { $($field),+ } = Deserialize::deserialize(deserializer)?;
                    $construct.map_err(Error::custom)
                }
            }
        )+
    };
}

as_parameters! {
    Bernoulli { p: f64 } => Self::new(p);
    Beta { alpha: f64, beta: f64 } => Self::new(alpha, beta);
    Binomial { n: u64, p: f64 } => Self::new(n, p);
    Exponential { rate: f64 } => Self::new(rate);
    Gamma { shape: f64, scale: f64 } => Self::new(shape, scale);
    Geometric { p: f64 } => Self::new(p);
    LogNormal { mu: f64, sigma: f64 } => Self::new(mu, sigma);
    Normal { mean: f64, std_dev: f64 } => Self::new(mean, std_dev);
    Poisson { mean: f64 } => Self::new(mean);
    Triangular { min: f64, mode: f64, max: f64 } => Self::new(min, mode, max);
    Uniform { start: f64, end: f64 } => Self::new(start..end);
}

/// A table is stored as the list that its constructor takes.
#[cfg(feature = "alloc")]
mod tables {
    use alloc::vec::Vec;

    use super::{Deserialize, Deserializer, Error, Serialize, Serializer};
    use crate::{AliasTable, StableTable};

    impl Serialize for AliasTable {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.weights().serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for AliasTable {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Self::new(&Vec::deserialize(deserializer)?).map_err(Error::custom)
        }
    }

    impl<T: Serialize> Serialize for StableTable<T> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.entries().serialize(serializer)
        }
    }

    impl<'de, T: AsRef<str> + Deserialize<'de>> Deserialize<'de> for StableTable<T> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Self::new(Vec::deserialize(deserializer)?).map_err(Error::custom)
        }
    }
}
