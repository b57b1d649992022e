"""Checks and conversions of arguments."""

import operator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._types import Floats


def as_shape(size: Any, name: str = "size") -> tuple[int, ...]:
    try:
        shape = tuple(map(operator.index, size if np.iterable(size) else [size]))
    except TypeError:
        raise TypeError(f"{name} must be an integer or a sequence of them, not {size!r}") from None
    if min(shape, default=0) < 0:
        raise ValueError(f"{name} must be at least 0")
    return shape


def as_axis(axis: int, axes: int) -> int:
    if not -axes <= operator.index(axis) < axes:
        raise np.exceptions.AxisError(f"an array of {axes} dimensions has no axis {axis}")
    return axis % axes


def as_floats(name: str, value: ArrayLike) -> Floats:
    array = np.asarray(value)
    if array.dtype.kind not in "fiub":
        raise TypeError(f"{name} must be a number or an array of them, not {array.dtype}")
    return array.astype(np.float64, copy=False)


def as_indices(name: str, values: ArrayLike) -> NDArray[np.uint64]:
    array = np.asarray(values)
    if array.dtype.kind not in "iu":
        # NumPy makes floats of an empty list, and of one with both small and huge integers.
        try:
            array = np.asarray(
                np.frompyfunc(operator.index, 1, 1)(np.asarray(values, object)), object
            )
        except TypeError:
            raise TypeError(f"{name} must be of integers, not of {array.dtype}") from None
    if array.size and not 0 <= int(array.min()) <= int(array.max()) < 2**64:
        raise ValueError(f"{name} must be from 0 to 2^64 - 1")
    return array.astype(np.uint64, copy=False)
