//! Stands in for the vector module on processors that have no vector path.

use crate::FillPath;

pub(crate) fn path() -> FillPath {
    FillPath::Scalar
}

/// Leaves all of `out` to the scalar loop.
#[inline]
pub(crate) fn fill<'a, G>(_: &mut G, out: &'a mut [u8]) -> &'a mut [u8] {
    out
}
