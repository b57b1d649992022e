"""What the classes of the distributions share."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar, Generic, Self, cast

import numpy as np
from numpy.typing import ArrayLike

from ._arguments import as_flag, as_floats
from ._lazy import Outline, is_lazy, map_elements, outline
from ._native import Family, Sampler, log_normal_from_mean_cv, read_by_quantile, read_distribution
from ._types import Scalar

_CLASSES: dict[str, type["Distribution[Any]"]] = {}


class Distribution(Generic[Scalar]):
    """A recipe for values, which `Rng.draw` and `Indexed.draw` take. It never changes.

    A number among its parameters may be an array, and a list may have leading axes. They are
    broadcast together, and each value is drawn with its own. `Keyed` and `samedice.dask.draw` leave
    a Dask array lazy, and check its numbers when it is computed. Any other call computes it.
    """

    _family: ClassVar[Family]
    _names: ClassVar[tuple[str, ...]] = ()
    _is_lazy = False
    # The constructor sets this, unless it would compute a Dask collection. Every draw looks it up,
    # which is quickest while the class has nothing of the name.
    _ready: Sampler
    # Those of its parameters that were pandas columns, for `Keyed` to compare with its keys'.
    _indexes: Sequence[Any] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "_family" in vars(cls):
            _CLASSES[cls.__name__] = cls

    def __init__(self, *arguments: object) -> None:
        if (sampler := Sampler.of_numbers(self._family, arguments)) is not None:
            self._ready = sampler
        elif any(map(is_lazy, arguments)):
            self._is_lazy = True
            self._arguments, self._outline = outline(self._family, self._names, arguments)
        else:
            self._ready = Sampler(self._family, arguments)
            if any(hasattr(it, "iloc") for it in arguments):
                self._indexes = _indexes_of(arguments, self._family.value_axes())

    @property
    def _sampler(self) -> Sampler:
        return self._computed if self._is_lazy else self._ready

    @cached_property
    def _computed(self) -> Sampler:
        return Sampler(self._family, self._recipe())

    @cached_property
    def _outline(self) -> Sampler | Outline:
        return self._sampler

    @property
    def _maker(self) -> Callable[..., "Distribution[Scalar]"]:
        """Makes one like this from other `_arguments`."""
        return type(self)

    @property
    def dtype(self) -> np.dtype[Scalar]:
        """The dtype of an array of its values."""
        return self._outline.dtype

    @property
    def parameter_shape(self) -> tuple[int, ...]:
        """The shape to which its parameters broadcast."""
        return self._outline.shape

    @property
    def value_shape(self) -> tuple[int, ...]:
        """The shape of one value: `()`, unless it is a vector."""
        return self._outline.value_shape

    @classmethod
    def from_json(cls, text: str) -> Self:
        """The one that `to_json` wrote. `Distribution.from_json` takes any of the catalogue."""
        name, arguments = read_distribution(text)
        found = _CLASSES[name]
        if not issubclass(found, cls) and not issubclass(cls, found):
            raise ValueError(f"the JSON is that of a {name}, not of a {cls.__name__}")
        return (found if issubclass(found, cls) else cls)(*arguments)

    def to_json(self) -> str:
        """Its name and parameters, as Rust's `AnyDistribution` reads them."""
        return self._sampler.to_json()

    @cached_property
    def _arguments(self) -> list[tuple[Any, int]]:
        return self._sampler.arguments()

    def _recipe(self) -> tuple[Any, ...]:
        """Arguments that would make it again."""
        return tuple(argument for argument, _ in self._arguments)

    def _select(self, block: tuple[slice, ...]) -> "Distribution[Scalar]":
        """The distribution of one block of an array that is drawn from this one."""

        def select(argument: Any, axes: int) -> Any:
            if axes == 0:
                return argument
            parts = zip(block[-axes:], argument.shape, strict=False)
            return argument[tuple(slice(None) if length == 1 else part for part, length in parts)]

        if not self.parameter_shape:
            return self
        return self._maker(*(select(*it) for it in self._arguments))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._recipe()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Distribution) or type(other) is not type(self):
            return NotImplemented
        return all(map(_are_equal, self._recipe(), other._recipe()))

    def __hash__(self) -> int:
        numbers = (it for it in self._recipe() if not (_is_array(it) or isinstance(it, dict)))
        return hash((type(self), *numbers))

    def __repr__(self) -> str:
        pairs = zip(self._names, self._recipe(), strict=True)
        return f"{type(self).__name__}({', '.join(f'{name}={it!r}' for name, it in pairs)})"


def require_distribution(value: object) -> None:
    if not isinstance(value, Distribution):
        found = type(value).__name__
        raise TypeError(f"distribution must be a distribution such as Normal(0, 1), not {found}")


def _indexes_of(arguments: Sequence[Any], value_axes: Sequence[int | None]) -> list[Any]:
    """The index of each pandas argument that has a row for each value."""
    pairs = zip(arguments, value_axes, strict=True)
    return [it.index for it, axes in pairs if hasattr(it, "iloc") and axes == it.ndim - 1]


def _is_array(value: object) -> bool:
    return isinstance(value, np.ndarray) or is_lazy(value)


def _are_equal(one: Any, other: Any) -> bool:
    has_array = _is_array(one) or _is_array(other)
    return bool(np.array_equal(one, other) if has_array else one == other)


class Parameter:
    """A read-only attribute that gives an argument back. They stand in the constructor's order."""

    def __set_name__(self, owner: type[Distribution[Any]], name: str) -> None:
        self._place = len(owner._names)
        owner._names = (*owner._names, name)

    def __get__(self, instance: Distribution[Any] | None, owner: object = None) -> Any:
        if instance is None:
            return self
        argument = instance._recipe()[self._place]
        return dict(argument) if isinstance(argument, dict) else argument

    def __set__(self, instance: Distribution[Any], value: object) -> None:
        raise AttributeError("a distribution never changes: make a new one")


class Quantile(Distribution[Scalar]):
    """A distribution that has quantiles. Each method's argument broadcasts with the parameters."""

    def cdf(self, x: ArrayLike) -> Any:
        """The probability of a value of at most `x`."""
        return self._sampler.cdf(x)

    def upper_tail(self, x: ArrayLike) -> Any:
        """The probability of a value above `x`, which keeps its digits where `1 - cdf` would not."""
        return self._sampler.upper_tail(x)

    def quantile(self, p: ArrayLike) -> Any:
        """The least value whose `cdf` reaches `p`, as a float."""
        return self._sampler.quantile(p)

    def upper_quantile(self, p: ArrayLike) -> Any:
        """The least value whose `upper_tail` is at most `p`, as a float."""
        return self._sampler.upper_quantile(p)


class ByQuantile(Distribution[Scalar]):
    """Draws the quantile of one random word, so a value moves smoothly with the parameters.

    Use it to compare two settings on the same luck. The `antithetic` form has the opposite luck.
    """

    distribution = Parameter()
    antithetic = Parameter()

    def __init__(self, distribution: Quantile[Scalar], antithetic: bool = False) -> None:
        if not isinstance(distribution, Quantile):
            raise TypeError(f"{type(distribution).__name__} has no quantiles")
        self._inner, self._antithetic = distribution, as_flag("antithetic", antithetic)
        self._indexes = distribution._indexes
        if distribution._is_lazy:
            self._is_lazy = True
            self._arguments, self._outline = distribution._arguments, distribution._outline
        else:
            self._ready = distribution._sampler.by_quantile(self._antithetic)

    @cached_property
    def _computed(self) -> Sampler:
        return self._inner._sampler.by_quantile(self._antithetic)

    @property
    def _maker(self) -> Callable[..., Distribution[Scalar]]:
        return partial(_by_quantile, self._inner._maker, self._antithetic)

    @classmethod
    def from_json(cls, text: str) -> Self:
        """The one that `to_json` wrote."""
        inner, antithetic = read_by_quantile(text)
        return cls(Quantile.from_json(inner), antithetic)

    def to_json(self) -> str:
        """The form of Rust's `ByQuantile<AnyDistribution>`."""
        flag = str(self._antithetic).lower()
        return f'{{"distribution":{self._inner.to_json()},"antithetic":{flag}}}'

    def _recipe(self) -> tuple[Any, ...]:
        return self._inner, self._antithetic


def _by_quantile(make: Callable[..., Any], antithetic: bool, *arguments: object) -> ByQuantile[Any]:
    return ByQuantile(make(*arguments), antithetic)


class FromMeanCv:
    """The second constructor of `LogNormal`."""

    @classmethod
    def from_mean_cv(cls, mean: ArrayLike, cv: ArrayLike) -> Self:
        """The distribution whose own mean is `mean`, and whose standard deviation is `cv * mean`."""
        given = [
            it if is_lazy(it) else as_floats(name, it) for name, it in [("mean", mean), ("cv", cv)]
        ]
        make = cast(Callable[..., Self], cls)
        if any(map(is_lazy, given)):
            return make(*(map_elements(partial(_mu_or_sigma, which), given) for which in (0, 1)))
        made = make(*_mu_and_sigma(*given))
        vars(made)["_indexes"] = _indexes_of((mean, cv), (0, 0))
        return made


def _mu_and_sigma(mean: Any, cv: Any) -> Any:
    return np.vectorize(log_normal_from_mean_cv, otypes=[float, float])(mean, cv)


def _mu_or_sigma(which: int, mean: Any, cv: Any) -> Any:
    return _mu_and_sigma(mean, cv)[which]
