//! Stands in for the vector module on processors that have no vector path.

use crate::FillPath;
pub(crate) use crate::fill::scalar as fill_bytes;

pub(crate) fn path() -> FillPath {
    FillPath::Scalar
}
