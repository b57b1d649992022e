"""Draws by key: each value depends on the seed, its quantity's name and its row's key alone."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arguments import is_masked_array
from ._distribution import Distribution, require_distribution
from ._lazy import as_dask_array, is_frame, is_lazy, map_blocks, map_partitions
from ._native import Keys, Seed, keyed_draw, require_seed
from ._types import Scalar


class Keyed:
    """The rows of a table, each of which draws by its own key.

    A column of keys is a list, a NumPy array, or a pandas, Polars, Arrow or Dask column. It holds
    integers, texts or UUIDs, and is not copied. Several columns make one key together.

    A value does not depend on the order of the rows, on the other rows, or on the library that
    holds them. Equal keys draw equal values. pandas columns, as keys or as parameters, must all
    have one index.
    """

    def __init__(self, seed: Seed, keys: Any, *more_keys: Any) -> None:
        self._seed = require_seed(seed)
        self._columns = [list(it) if isinstance(it, Iterator) else it for it in (keys, *more_keys)]
        self._keys: Keys | None = None
        self._index: Any = None
        if not any(map(is_lazy, self._columns)):
            self._keys = Keys([_readable(it) for it in self._columns])
            indexes: list[Any] = [it.index for it in self._columns if hasattr(it, "iloc")]
            self._index = next(iter(indexes), None)
            self._require_rows(indexes, "the columns of keys have different indexes")
        elif any(getattr(it, "ndim", 1) != 1 for it in self._columns):
            raise TypeError("keys must have one axis: pass each column as an argument of its own")

    def draw(
        self, name: str, distribution: Distribution[Scalar], *, out: NDArray[Scalar] | None = None
    ) -> Any:
        """Each row's value of the quantity `name`. A parameter may have a row for each.

        A row draws from `seed.fork(name).fork(key).rng()`, with `index` for an integer key, even one
        that is written as a text. The result is an array, in the order of the keys. For a pandas series
        and no `out`, it is a series with the same index, or a frame for vectors. If a key or a
        parameter is a Dask collection, so is the result.
        """
        quantity = self._seed.fork(name)
        require_distribution(distribution)
        if self._keys is not None and not distribution._is_lazy:
            values = self._array(quantity, distribution, out)
            is_plain = self._index is None or out is not None
            return values if is_plain else _labelled(values, self._index, name)
        if out is not None:
            raise TypeError("out cannot be filled from Dask's keys or parameters")
        draw = partial(_draw_part, self._seed, name)
        if any(is_lazy(it) and is_frame(it) for it in self._columns):
            return map_partitions(draw, self._columns, distribution, name)
        return map_blocks(draw, [as_dask_array(it) for it in self._columns], distribution)

    def _array(
        self, quantity: Seed, distribution: Distribution[Any], out: NDArray[Any] | None = None
    ) -> NDArray[Any]:
        assert self._keys is not None
        self._require_rows(distribution._indexes, "a parameter has another index than the keys")
        values: NDArray[Any] = keyed_draw(self._keys, quantity, distribution, out)
        return values

    def _require_rows(self, indexes: Sequence[Any], fault: str) -> None:
        """Rows are matched by position, which for another index would pair the wrong ones."""
        own = self._index
        if own is not None and any(len(it) == len(own) and not it.equals(own) for it in indexes):
            raise ValueError(
                f"{fault}: take both from one table, or call to_numpy() to match them by position"
            )

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._seed, *self._columns)

    def __repr__(self) -> str:
        rows = "Dask's" if self._keys is None else self._keys.rows
        return f"<Keyed of {rows} rows, under {self._seed}>"


def _draw_part(seed: Seed, name: str, distribution: Distribution[Any], *columns: Any) -> Any:
    return Keyed(seed, *columns)._array(seed.fork(name), distribution)


def _labelled(values: NDArray[Any], index: Any, name: str) -> Any:
    from pandas import DataFrame, Series

    if values.ndim == 1:
        return Series(values, index, name=name, copy=False)
    return DataFrame(values, index, copy=False)


def _readable(column: Any) -> Any:
    """The column in Arrow's memory, or in a form whose slices are lists or NumPy arrays."""
    if type(column) is list:
        return column
    is_pandas = type(column).__module__.partition(".")[0] == "pandas" and hasattr(column, "ndim")
    if is_pandas or hasattr(column, "iloc"):
        return _from_pandas(column)
    if hasattr(column, "__arrow_c_stream__") or hasattr(column, "__arrow_c_array__"):
        return column
    if isinstance(column, Sequence) and not isinstance(column, str | bytes | bytearray):
        return column if isinstance(column, list | tuple | range) else list(column)
    if not hasattr(column, "__array__") or np.ndim(column) == 0:
        raise TypeError(f"keys must be a list, an array or a column, not {type(column).__name__}")
    if is_masked_array(column):
        _refuse_missing(np.ma.getmaskarray(column))
    return np.asarray(column)


def _from_pandas(column: Any) -> Any:
    """pandas would export a copy of any column that is not Arrow's already, and needs pyarrow."""
    if getattr(column, "ndim", 1) != 1 or getattr(column, "nlevels", 1) != 1:
        raise TypeError("keys must have one axis: pass each column as an argument of its own")
    values = getattr(column, "array", column)
    if getattr(values.dtype, "storage", None) == "pyarrow":
        return values.__arrow_array__()
    if values.dtype.name == "category":
        if len(values) and values.codes.min() < 0:
            _refuse_missing(values.codes < 0)
        return _Sliced(values.codes, np.asarray(values.categories).take)
    if not isinstance(column.dtype, np.dtype):
        _refuse_missing(values.isna())
    return _Sliced(values, np.asarray)


def _refuse_missing(is_missing: NDArray[np.bool_]) -> None:
    if is_missing.any():
        raise ValueError(f"row {is_missing.argmax()} has no key: give it one, or drop the row")


class _Sliced:
    """A column that is converted one slice at a time."""

    def __init__(self, column: Any, convert: Any) -> None:
        self._column, self._convert = column, convert

    def __len__(self) -> int:
        return len(self._column)

    def __getitem__(self, rows: slice) -> Any:
        return self._convert(self._column[rows])
