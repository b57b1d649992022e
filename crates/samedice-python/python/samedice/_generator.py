"""The methods of NumPy's `Generator`, on our samplers."""

# NumPy's annotations have dozens of overloads, where these methods have one form each.
# mypy: disable-error-code="override"

import sys
from collections.abc import Callable, MutableSequence
from functools import partial
from importlib import import_module
from operator import index
from typing import Any, Literal, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._arguments import as_axis, as_flag, as_floats, as_items
from ._bit_generator import BitGenerator, SeedLike
from ._native import Family, Rng, as_numbers, methods
from ._selection import (
    choice,
    fill_in_blocks,
    integers,
    mended_covariances,
    permuted,
    permuted_into,
    shape_of,
    take_shuffled,
    zipf,
)
from ._types import Floats, Size

# A Python number if there is no `size` and no parameter is an array, and otherwise an array.
Drawn: TypeAlias = Any

# For the calls that src/methods/ leaves to this file. The errors use NumPy's names, given here.
_DIRICHLET = Family("dirichlet", ["alpha"])
_EXPONENTIAL = Family("exponential", ["1 / scale"])
_GAMMA = Family("gamma", ["shape", "scale"])
_HYPERGEOMETRIC = Family("hypergeometric", ["ngood + nbad", "ngood", "nsample"])
_MULTIVARIATE_HYPERGEOMETRIC = Family("multivariate-hypergeometric", ["colors", "nsample"])
_MULTIVARIATE_NORMAL = Family("multivariate-normal", ["mean", "cov"])
_UNIFORM_INT = Family("uniform-int")

_DOUBLE, _SINGLE = np.float64, np.float32
_INTEGERS = (int, np.integer)


def default_rng(seed: "SeedLike | BitGenerator | Generator | None" = None) -> "Generator":
    """A generator with the methods of NumPy's, whose numbers never change. They are not NumPy's.

    The seed is an integer, a list of them, a `Seed` or NumPy's `SeedSequence`. Given an `Rng`,
    such as a stream, it draws from that one. None is refused.
    """
    if isinstance(seed, Generator):
        return seed
    return Generator(seed if isinstance(seed, BitGenerator) else BitGenerator(cast(SeedLike, seed)))


class Generator(np.random.Generator):
    """A `numpy.random.Generator` whose every method is replaced by ours. See `default_rng`.

    The keywords and meanings stay. Each method names the distribution that it draws from, whose limits apply.
    """

    # Without a dictionary, its methods are found sooner.
    __slots__ = ("_draw", "_rng")

    def __init__(self, bit_generator: BitGenerator) -> None:
        if not isinstance(bit_generator, BitGenerator):
            found = type(bit_generator).__name__
            raise TypeError(f"bit_generator must be a samedice.BitGenerator, not {found}")
        super().__init__(bit_generator)
        self._rng = bit_generator.rng
        self._draw = self._rng._draw_from
        # `numba.typeof` may be called before numba has loaded its extensions.
        if sys.modules.get("numba"):
            import_module("samedice._numba")

    @property
    def bit_generator(self) -> BitGenerator:
        """The source of its words. A draw from either moves both."""
        return cast(BitGenerator, super().bit_generator)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.bit_generator,)

    def __repr__(self) -> str:
        return f"<samedice.Generator at {self._rng.state}>"

    __str__ = __repr__

    def beta(self, a: ArrayLike, b: ArrayLike, size: Size | None = None) -> Drawn:
        """`Beta(a, b)`."""
        return methods.beta(self._rng, size, a, b)

    def binomial(self, n: ArrayLike, p: ArrayLike, size: Size | None = None) -> Drawn:
        """`Binomial(n, p)`."""
        return methods.binomial(self._rng, size, n, p)

    def bytes(self, length: int) -> bytes:
        """Random bytes. They are not fit for keys or passwords."""
        return self._rng.bytes(length)

    def chisquare(self, df: ArrayLike, size: Size | None = None) -> Drawn:
        """`ChiSquared(df)`."""
        return methods.chisquare(self._rng, size, df)

    def choice(
        self,
        a: ArrayLike,
        size: Size | None = None,
        replace: bool = True,
        p: ArrayLike | None = None,
        axis: int = 0,
        shuffle: bool = True,
    ) -> Any:
        """Items of `a`, or numbers below it. They are in a random order, whatever `shuffle` is."""
        if replace is not True or shuffle is not True:
            replace, _ = as_flag("replace", replace), as_flag("shuffle", shuffle)
        return choice(self._rng, a, size, replace, p, axis)

    def dirichlet(self, alpha: ArrayLike, size: Size | None = None) -> Drawn:
        """`Dirichlet(alpha)`."""
        return self._draw(_DIRICHLET, size, alpha)

    def exponential(self, scale: ArrayLike = 1.0, size: Size | None = None) -> Drawn:
        """`Exponential(1 / scale)`, or 0 where `scale` is."""
        if (values := methods.exponential(self._rng, size, scale)) is not None:
            return values
        if isinstance(scale, int) and 1 <= scale <= 1e100:
            # Python divides by an integer above 2^53 without rounding that first.
            return self._draw(_EXPONENTIAL, size, 1 / scale)
        if (values := methods.exponential_over(self._rng, size, scale)) is not None:
            return values
        scales = as_floats("scale", scale)
        is_usual = (scales >= 1e-100) & (scales <= 1e100)
        if is_usual.all():
            return self._draw(_EXPONENTIAL, size, 1 / scales)
        if not (is_usual | (scales == 0)).all():
            raise ValueError("scale must be 0, or from 1e-100 to 1e100")
        values = self._draw(_EXPONENTIAL, size, 1 / np.where(scales == 0, 1, scales))
        values *= scales != 0
        return values if isinstance(values, np.ndarray) else float(values)

    def f(self, dfnum: ArrayLike, dfden: ArrayLike, size: Size | None = None) -> Drawn:
        """`FisherF(dfnum, dfden)`."""
        return methods.f(self._rng, size, dfnum, dfden)

    def gamma(self, shape: ArrayLike, scale: ArrayLike = 1.0, size: Size | None = None) -> Drawn:
        """`Gamma(shape, scale)`."""
        return methods.gamma(self._rng, size, shape, scale)

    def geometric(self, p: ArrayLike, size: Size | None = None) -> Drawn:
        """`Geometric(p)` plus 1: the trials up to and with the first success."""
        return methods.geometric(self._rng, size, p)

    def gumbel(
        self, loc: ArrayLike = 0.0, scale: ArrayLike = 1.0, size: Size | None = None
    ) -> Drawn:
        """`Gumbel(loc, scale)`."""
        return methods.gumbel(self._rng, size, loc, scale)

    def hypergeometric(
        self, ngood: ArrayLike, nbad: ArrayLike, nsample: ArrayLike, size: Size | None = None
    ) -> Drawn:
        """`Hypergeometric(ngood + nbad, ngood, nsample)`."""
        if (values := methods.hypergeometric(self._rng, size, ngood, nbad, nsample)) is not None:
            return values
        bad = _addable("nbad", nbad)
        if not np.all(bad >= 0):
            raise ValueError("nbad must be at least 0")
        return self._draw(_HYPERGEOMETRIC, size, _addable("ngood", ngood) + bad, ngood, nsample)

    def integers(
        self,
        low: ArrayLike,
        high: ArrayLike | None = None,
        size: Size | None = None,
        dtype: DTypeLike = np.int64,
        endpoint: bool = False,
    ) -> Drawn:
        """Integers from `low` up to `high`, which is left out unless `endpoint` is set.

        Without `high`, they are from 0 up to `low`.
        """
        if high is None:
            low, high = 0, low
        if (values := methods.integers(self._rng, size, low, high, dtype, endpoint)) is not None:
            return values
        endpoint = as_flag("endpoint", endpoint)
        values = methods.integers_over(self._rng, _UNIFORM_INT, size, low, high, dtype, endpoint)
        if values is not None:
            return values
        return self._rng._attempt(partial(integers, self._rng, low, high, size, dtype, endpoint))

    def laplace(
        self, loc: ArrayLike = 0.0, scale: ArrayLike = 1.0, size: Size | None = None
    ) -> Drawn:
        """`Laplace(loc, scale)`."""
        return methods.laplace(self._rng, size, loc, scale)

    def logistic(
        self, loc: ArrayLike = 0.0, scale: ArrayLike = 1.0, size: Size | None = None
    ) -> Drawn:
        """`Logistic(loc, scale)`."""
        return methods.logistic(self._rng, size, loc, scale)

    def lognormal(
        self, mean: ArrayLike = 0.0, sigma: ArrayLike = 1.0, size: Size | None = None
    ) -> Drawn:
        """`LogNormal(mean, sigma)`: both belong to the logarithm."""
        return methods.lognormal(self._rng, size, mean, sigma)

    def logseries(self, p: ArrayLike, size: Size | None = None) -> Drawn:
        """`LogSeries(p)`."""
        return methods.logseries(self._rng, size, p)

    def multinomial(self, n: ArrayLike, pvals: ArrayLike, size: Size | None = None) -> Drawn:
        """`Multinomial(n, pvals)`, where the last outcome has whatever the others leave of 1."""
        return methods.multinomial(self._rng, size, n, pvals)

    def multivariate_hypergeometric(
        self,
        colors: ArrayLike,
        nsample: int,
        size: Size | None = None,
        method: Literal["marginals", "count"] = "marginals",
    ) -> Drawn:
        """`MultivariateHypergeometric(colors, nsample)`. Both methods give the same values."""
        _require_among("method", method, ("marginals", "count"))
        counts = as_numbers("colors", colors)
        if counts.shape == (0,):
            # The library needs one kind of item, of which there may be none.
            return self._draw(_MULTIVARIATE_HYPERGEOMETRIC, size, [0], nsample)[..., :0]
        return self._draw(_MULTIVARIATE_HYPERGEOMETRIC, size, colors, nsample)

    def multivariate_normal(
        self,
        mean: ArrayLike,
        cov: ArrayLike,
        size: Size | None = None,
        check_valid: Literal["warn", "raise", "ignore"] = "warn",
        tol: float = 1e-8,
        *,
        method: Literal["svd", "eigh", "cholesky"] = "svd",
    ) -> Drawn:
        """`MultivariateNormal(mean, cov)`.

        A matrix that is not symmetric and positive semidefinite to within `tol` is refused, whatever
        `check_valid` is. There is one factorisation, whatever `method` is.
        """
        _require_among("check_valid", check_valid, ("warn", "raise", "ignore"))
        _require_among("method", method, ("svd", "eigh", "cholesky"))
        if type(tol) is float and tol == 1e-8:
            # This tolerance admits all that the library's own does.
            try:
                return self._draw(_MULTIVARIATE_NORMAL, size, mean, cov)
            except ValueError:
                pass
        return self._draw(_MULTIVARIATE_NORMAL, size, mean, mended_covariances(cov, tol))

    def negative_binomial(self, n: ArrayLike, p: ArrayLike, size: Size | None = None) -> Drawn:
        """`NegativeBinomial(n, p)`: the failures before `n` successes."""
        return methods.negative_binomial(self._rng, size, n, p)

    def noncentral_chisquare(
        self, df: ArrayLike, nonc: ArrayLike, size: Size | None = None
    ) -> Drawn:
        """`NoncentralChiSquared(df, nonc)`."""
        return methods.noncentral_chisquare(self._rng, size, df, nonc)

    def noncentral_f(
        self, dfnum: ArrayLike, dfden: ArrayLike, nonc: ArrayLike, size: Size | None = None
    ) -> Drawn:
        """`NoncentralF(dfnum, dfden, nonc)`."""
        return methods.noncentral_f(self._rng, size, dfnum, dfden, nonc)

    def normal(
        self, loc: ArrayLike = 0.0, scale: ArrayLike = 1.0, size: Size | None = None
    ) -> Drawn:
        """`Normal(loc, scale)`."""
        return methods.normal(self._rng, size, loc, scale)

    def pareto(self, a: ArrayLike, size: Size | None = None) -> Drawn:
        """`Pareto(1, a)` less 1, so that it starts at 0."""
        return methods.pareto(self._rng, size, a)

    def permutation(self, x: ArrayLike, axis: int = 0) -> NDArray[Any]:
        """The numbers below `x`, or a copy of the array `x`, shuffled along an axis."""
        if isinstance(x, _INTEGERS):
            as_axis(axis, 1)
            return self._rng.permutation(max(index(x), 0))
        array = as_items(x)
        length = array.shape[as_axis(axis, array.ndim)]
        if array.ndim == 1 and type(array) is np.ndarray:
            return permuted(self._rng, array, None)
        return self._rng._attempt(partial(take_shuffled, self._rng, array, length, axis))

    def permuted(
        self, x: ArrayLike, *, axis: int | None = None, out: NDArray[Any] | None = None
    ) -> NDArray[Any]:
        """A copy of `x` with each line along `axis` shuffled on its own, or else all of it."""
        if out is None:
            return permuted(self._rng, x, axis)
        return permuted_into(self._rng, x, axis, out)

    def poisson(self, lam: ArrayLike = 1.0, size: Size | None = None) -> Drawn:
        """`Poisson(lam)`."""
        return methods.poisson(self._rng, size, lam)

    def power(self, a: ArrayLike, size: Size | None = None) -> Drawn:
        """`Beta(a, 1)`."""
        return methods.power(self._rng, size, a)

    def random(
        self,
        size: Size | None = None,
        dtype: DTypeLike = np.float64,
        out: NDArray[Any] | None = None,
    ) -> Drawn:
        """Floats in [0, 1)."""
        if dtype is not _DOUBLE and _is_single(dtype):
            return methods.random_f32(self._rng, size, out)
        if size is None and out is None:
            return self._rng._one_unit()
        return methods.random(self._rng, size, out)

    def rayleigh(self, scale: ArrayLike = 1.0, size: Size | None = None) -> Drawn:
        """`Rayleigh(scale)`."""
        return methods.rayleigh(self._rng, size, scale)

    def shuffle(self, x: NDArray[Any] | MutableSequence[Any], axis: int = 0) -> None:
        """Shuffle a list, or an array along an axis, in place."""
        if isinstance(x, np.ndarray):
            if x.ndim == 0:
                raise TypeError("an array of 0 dimensions cannot be shuffled")
            axis = as_axis(axis, x.ndim)
            self._rng.shuffle(x.swapaxes(0, axis) if axis else x)
        elif index(axis) == 0:
            self._rng.shuffle(x)
        else:
            raise NotImplementedError("only an array can be shuffled along another axis than 0")

    def spawn(self, n_children: int) -> "list[Generator]":
        """New generators, from the seed's `index(0)`, `index(1)` and so on.

        If it draws from an `Rng`, such as a stream, each call draws a new seed for them from that.
        """
        return [type(self)(child) for child in self.bit_generator.spawn(n_children)]

    def standard_cauchy(self, size: Size | None = None) -> Drawn:
        """`Cauchy(0, 1)`."""
        return methods.standard_cauchy(self._rng, size)

    def standard_exponential(
        self,
        size: Size | None = None,
        dtype: DTypeLike = np.float64,
        method: Literal["zig", "inv"] = "zig",
        out: NDArray[Any] | None = None,
    ) -> Drawn:
        """`Exponential(1)`. Both methods give the same values."""
        if type(method) is not str or method != "zig":
            _require_among("method", method, ("zig", "inv"))
        if dtype is not _DOUBLE and _is_single(dtype):
            return methods.standard_exponential_f32(self._rng, size, out)
        return methods.standard_exponential(self._rng, size, out)

    def standard_gamma(
        self,
        shape: ArrayLike,
        size: Size | None = None,
        dtype: DTypeLike = np.float64,
        out: NDArray[Any] | None = None,
    ) -> Drawn:
        """`Gamma(shape, 1)`."""
        if dtype is _DOUBLE or not _is_single(dtype):
            return methods.standard_gamma(self._rng, size, shape, out)
        if (values := methods.standard_gamma_f32(self._rng, size, shape, out)) is not None:
            return values
        if out is None:
            values = methods.standard_gamma_f32_over(self._rng, _GAMMA, size, shape)
            if values is not None:
                return values
        shapes = [as_floats("shape", shape)]
        return _singles(self._rng, self.standard_gamma, shapes, size, out)

    def standard_normal(
        self,
        size: Size | None = None,
        dtype: DTypeLike = np.float64,
        out: NDArray[Any] | None = None,
    ) -> Drawn:
        """`Normal(0, 1)`, or `NormalF32(0, 1)`."""
        if dtype is not _DOUBLE and _is_single(dtype):
            return methods.standard_normal_f32(self._rng, size, out)
        return methods.standard_normal(self._rng, size, out)

    def standard_t(self, df: ArrayLike, size: Size | None = None) -> Drawn:
        """`StudentT(df)`."""
        return methods.standard_t(self._rng, size, df)

    def triangular(
        self, left: ArrayLike, mode: ArrayLike, right: ArrayLike, size: Size | None = None
    ) -> Drawn:
        """`Triangular(left, mode, right)`."""
        return methods.triangular(self._rng, size, left, mode, right)

    def uniform(
        self, low: ArrayLike = 0.0, high: ArrayLike = 1.0, size: Size | None = None
    ) -> Drawn:
        """`Uniform(low, high)`, which never gives `high`."""
        return methods.uniform(self._rng, size, low, high)

    def vonmises(self, mu: ArrayLike, kappa: ArrayLike, size: Size | None = None) -> Drawn:
        """`VonMises(mu, kappa)`."""
        return methods.vonmises(self._rng, size, mu, kappa)

    def wald(self, mean: ArrayLike, scale: ArrayLike, size: Size | None = None) -> Drawn:
        """`InverseGaussian(mean, scale)`."""
        return methods.wald(self._rng, size, mean, scale)

    def weibull(self, a: ArrayLike, size: Size | None = None) -> Drawn:
        """`Weibull(1, a)`."""
        return methods.weibull(self._rng, size, a)

    def zipf(self, a: ArrayLike, size: Size | None = None) -> Drawn:
        """`Zeta(a)`, on condition that the value is below 2^63."""
        if (values := methods.zipf(self._rng, size, a)) is not None:
            return values
        return self._rng._attempt(partial(zipf, self._rng, a, size))


def _addable(name: str, value: ArrayLike) -> NDArray[Any]:
    """Numbers whose sum with others of the kind cannot wrap. Integers are the quicker to draw with."""
    counts = as_numbers(name, value)
    if counts.dtype == np.int64 and counts.max(initial=0) < 2**52:
        return counts
    return counts.astype(np.float64, copy=False)


def _require_among(name: str, value: str, allowed: tuple[str, ...]) -> None:
    if not isinstance(value, str) or value not in allowed:
        raise ValueError(f"{name} must be one of {allowed}, not {value!r}")


def _is_single(dtype: DTypeLike) -> bool:
    if dtype is _SINGLE:
        return True
    kind = np.dtype(dtype)
    if kind.kind != "f" or kind.itemsize not in (4, 8) or not kind.isnative:
        raise TypeError(f"dtype must be float32 or float64, not {kind}")
    return kind.itemsize == 4


def _singles(
    rng: Rng,
    draw: Callable[..., Drawn],
    parameters: list[Floats],
    size: Size | None,
    out: NDArray[Any] | None,
) -> Drawn:
    """The values of a sampler that has only double precision, rounded to single."""
    if out is None:
        if size is None and not any(it.ndim for it in parameters):
            return float(np.float32(draw(*parameters)))
        out = np.empty(shape_of(size, *parameters), np.float32)
    elif not isinstance(out, np.ndarray) or out.dtype != np.float32:
        raise TypeError("out must be an array of float32")
    elif not out.flags.writeable:
        raise ValueError("out is read-only")
    elif size is not None and tuple(shape_of(size)) != out.shape:
        raise ValueError(f"out must have the shape {tuple(shape_of(size))}, not {out.shape}")
    return rng._attempt(partial(fill_in_blocks, out, parameters, draw))
