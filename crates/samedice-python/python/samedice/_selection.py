"""What NumPy's `integers`, `choice` and a few other methods mean, on our draws."""

import math
import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._arguments import as_axis, as_floats, as_items, is_masked_array
from ._native import Family, Rng, Sampler, as_numbers, as_shape, mend_covariance, methods
from ._types import Floats, Size

_BLOCK = 2**16
_ZETA = Family("zeta", ["a"])


def fill_in_blocks(
    out: NDArray[Any], parameters: Sequence[NDArray[Any]], draw: Callable[..., NDArray[Any]]
) -> NDArray[Any]:
    """Fills `out` from `draw(*parameters, size)`, whose dtype may be wider, without a whole copy."""
    if out.size <= _BLOCK:
        out[...] = draw(*parameters, out.shape)
        return out
    if np.broadcast_shapes(out.shape, *(it.shape for it in parameters)) != out.shape:
        raise ValueError(f"the parameters cannot be broadcast to {out.shape}")
    flat = out.reshape(-1) if out.flags.c_contiguous else out.flat
    for first in range(0, out.size, _BLOCK):
        block = slice(first, min(first + _BLOCK, out.size))
        parts = (np.broadcast_to(it, out.shape).flat[block] if it.ndim else it for it in parameters)
        flat[block] = draw(*parts, block.stop - first)
    return out


def shape_of(size: Size | None, *parameters: NDArray[Any]) -> Sequence[int]:
    """The shape of a draw, which the parameters set if `size` does not."""
    if size is None:
        return np.broadcast(*parameters).shape
    return as_shape("size", size)


def integers(
    rng: Rng, low: ArrayLike, high: ArrayLike, size: Size | None, dtype: DTypeLike, endpoint: bool
) -> Any:
    """The values do not depend on `dtype`."""
    kind = np.dtype(dtype)
    if kind.kind not in "iub":
        raise TypeError(f"dtype must be an integer type or bool, not {kind}")
    if size is not None and 0 in as_shape("size", size):
        return np.empty(as_shape("size", size), kind)
    first, last = _whole("low", low), _whole("high", high)
    if _any(first > last if endpoint else first >= last):
        raise ValueError(f"low must be {'at most' if endpoint else 'below'} high")
    if not endpoint:
        last = last - 1
    least, greatest = (
        (0, 1) if kind.kind == "b" else (np.iinfo(kind.str).min, np.iinfo(kind.str).max)
    )
    if any(_any(end < least) or _any(end > greatest) for end in (first, last)):
        raise ValueError(f"low and high must be within the range of {kind}")

    if size is None and isinstance(first, int) and isinstance(last, int):
        value = rng.int(first, last)
        return dtype(value) if dtype is int or dtype is bool else kind.type(value)

    # A draw depends on the width of its range alone, so that of a uint64 can be moved into int64.
    shift = 2**63 if greatest >= 2**63 else 0
    ends = [
        np.asarray(np.asarray(it, object) - shift if shift else it, np.int64)
        for it in (first, last)
    ]

    def draw(first: NDArray[np.int64], last: NDArray[np.int64], size: Size) -> NDArray[Any]:
        values = rng.int(first, last, size)
        return values.view(np.uint64) ^ np.uint64(shift) if shift else values

    values = fill_in_blocks(np.empty(shape_of(size, *ends), kind), ends, draw)
    if size is None and values.ndim == 0:
        return values.item() if dtype is int or dtype is bool else values[()]
    return values


def _any(condition: Any) -> bool:
    """Without the microseconds that `np.any` takes over one boolean."""
    return condition if isinstance(condition, bool) else bool(condition.any())


def _whole(name: str, value: ArrayLike) -> Any:
    """A Python integer, or an array whose arithmetic is exact. NumPy too cuts off a fraction."""
    array = as_numbers(name, value)
    if array.dtype.kind in "ib":
        return array.astype(np.int64, copy=False) if array.ndim else int(array)
    try:
        return np.frompyfunc(int, 1, 1)(np.asarray(value, object))
    except (ValueError, OverflowError):
        raise ValueError(f"{name} must be finite") from None


def choice(
    rng: Rng, a: ArrayLike, size: Size | None, replace: bool, p: ArrayLike | None, axis: int
) -> Any:
    if type(a) is int and -(2**63) <= a < 2**64:
        operator.index(axis)
        return _indices(rng, a, size, replace, p)
    items, axis = as_items(a), operator.index(axis)
    if items.ndim == 0:
        if items.dtype.kind not in "iu":
            raise ValueError(f"a must be a sequence or an integer, not {type(a).__name__}")
        return _indices(rng, int(items), size, replace, p)
    population = items.shape[as_axis(axis, items.ndim)]
    if size is None and items.ndim == 1:
        return items[_indices(rng, population, size, replace, p)]
    return rng._attempt(partial(_take, rng, items, size, replace, p, axis))


def _take(
    rng: Rng, items: NDArray[Any], size: Size | None, replace: bool, p: ArrayLike | None, axis: int
) -> NDArray[Any]:
    indices = np.asarray(_indices(rng, items.shape[axis], size, replace, p))
    before, after = items.shape[:axis], items.shape[axis:][1:]
    return items.take(indices.ravel(), axis).reshape(before + indices.shape + after)


def _indices(
    rng: Rng, population: int, size: Size | None, replace: bool, p: ArrayLike | None
) -> Any:
    if size is None and p is None and population > 0:
        return rng.int(0, population - 1)
    shape = () if size is None else as_shape("size", size)
    count = math.prod(shape)
    if count == 0:
        return np.empty(shape, np.int64)
    if population <= 0:
        raise ValueError("a must not be empty, unless size is 0")
    if not replace and count > population:
        raise ValueError(f"cannot take {count} of {population} items without replacement")
    if p is not None:
        indices = methods.weighted_choice(rng, shape, population, p, replace)
        return int(indices) if size is None else indices
    if replace:
        return rng.int(0, population - 1, shape)
    return rng._attempt(lambda: rng.distinct_indices(population, count).reshape(shape))


def take_shuffled(rng: Rng, array: NDArray[Any], length: int, axis: int) -> NDArray[Any]:
    return array.take(rng.permutation(length), axis)


def permuted(rng: Rng, x: ArrayLike, axis: int | None) -> NDArray[Any]:
    array = as_items(x).copy()
    if type(array) is not np.ndarray:
        array = np.ma.array(array, hard_mask=False)
    methods.permute(rng, array, None if axis is None else as_axis(axis, array.ndim))
    return array


def permuted_into(rng: Rng, x: ArrayLike, axis: int | None, out: NDArray[Any]) -> NDArray[Any]:
    array = as_items(x)
    if not isinstance(out, np.ndarray) or not _can_hold(out.dtype, array.dtype):
        raise TypeError(f"out must be an array that can hold {array.dtype}")
    if is_masked_array(array) and getattr(out, "hardmask", True):
        raise TypeError("out must have a soft mask, since x has a mask")
    if out.shape != array.shape or not out.flags.writeable:
        raise ValueError("out must be writeable, and have the shape of x")
    if out.dtype is array.dtype and type(out) is np.ndarray:
        out[...] = permuted(rng, array, axis)
    else:
        # The assignment may fail.
        rng._attempt(lambda: out.__setitem__(..., permuted(rng, array, axis)))
    return out


def _can_hold(wide: np.dtype[Any], narrow: np.dtype[Any]) -> bool:
    return wide is narrow or np.can_cast(narrow, wide)


def zipf(rng: Rng, a: ArrayLike, size: Size | None) -> Any:
    def draw(exponents: Floats, size: int | tuple[int, ...]) -> Any:
        return rng._zipf(np.full(size, exponents)).reshape(size)

    exponents = as_floats("a", a)
    Sampler(_ZETA, [exponents])  # It checks them.
    if size is None and exponents.ndim:
        return rng._zipf(exponents).reshape(exponents.shape)
    values = fill_in_blocks(np.empty(shape_of(size, exponents), np.int64), [exponents], draw)
    return int(values) if size is None and values.ndim == 0 else values


def mended_covariances(cov: ArrayLike, tol: float) -> Floats:
    """Each matrix, or if rounding has made it invalid, a valid one within `tol` of it."""
    matrices, slack = as_floats("cov", cov).copy(), as_floats("tol", tol)
    if slack.ndim or not slack >= 0:
        raise ValueError("tol must be one number, and at least 0")
    if matrices.ndim < 2 or matrices.shape[-1] != matrices.shape[-2] or matrices.size == 0:
        return matrices
    for matrix in matrices.reshape(-1, *matrices.shape[-2:]):
        matrix[...] = mend_covariance(matrix, len(matrix), float(slack))
    return matrices
