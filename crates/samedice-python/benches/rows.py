"""The calls that beside_numpy.py times. Their parameters are random, and new for each call."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

import samedice as sd

_random = np.random.default_rng(2027)


def reseed(row: "Row") -> None:
    """Makes a row's arguments the same in every run, whatever ran before it."""
    _random.bit_generator.state = np.random.PCG64(list(row.ours.encode())).state


# Makes an argument for a call of `n` values.
Maker = Callable[[int], Any]


@dataclass
class Row:
    """A statement sees its `arguments`, `rng`, `n`, and `size`, which is None if `n` is 1."""

    ours: str
    arguments: dict[str, Maker] = field(default_factory=dict)
    # What it is compared with, unless that is the same statement on NumPy's generator.
    peer: str | None = None
    # How many values make one item, so that a call for a million values has fewer items.
    width: int = 1


@dataclass
class Range:
    """Integers between two integers. Floats above 0 are spread evenly over their logarithms."""

    low: float
    high: float

    def array(self, n: int) -> Any:
        if isinstance(self.low, int):
            return _random.integers(self.low, int(self.high), n)
        if self.low > 0:
            return np.exp(_random.uniform(math.log(self.low), math.log(self.high), n))
        return _random.uniform(self.low, self.high, n)

    def one(self, _: int) -> Any:
        return self.array(1).item()


PLACE, SCALE, SHAPE = Range(-9.0, 9.0), Range(0.1, 10.0), Range(0.3, 30.0)
CHANCE, COUNT, BOUND = Range(0.02, 0.98), Range(1, 200), Range(2, 100_000)

METHODS: dict[str, dict[str, Range]] = {
    "beta": {"a": SHAPE, "b": SHAPE},
    "binomial": {"trials": COUNT, "p": CHANCE},
    "chisquare": {"df": SHAPE},
    "exponential": {"scale": SCALE},
    "f": {"dfnum": SHAPE, "dfden": SHAPE},
    "gamma": {"shape": SHAPE, "scale": SCALE},
    "geometric": {"p": CHANCE},
    "gumbel": {"loc": PLACE, "scale": SCALE},
    "hypergeometric": {"good": Range(50, 500), "bad": Range(50, 500), "taken": Range(1, 100)},
    "integers": {"low": Range(-9, 1), "high": BOUND},
    "laplace": {"loc": PLACE, "scale": SCALE},
    "logistic": {"loc": PLACE, "scale": SCALE},
    "lognormal": {"mean": PLACE, "sigma": Range(0.1, 2.0)},
    "logseries": {"p": CHANCE},
    "negative_binomial": {"wins": SHAPE, "p": CHANCE},
    "noncentral_chisquare": {"df": SHAPE, "nonc": SCALE},
    "noncentral_f": {"dfnum": SHAPE, "dfden": SHAPE, "nonc": SCALE},
    "normal": {"loc": PLACE, "scale": SCALE},
    "pareto": {"a": SHAPE},
    "poisson": {"lam": Range(0.1, 300.0)},
    "power": {"a": SHAPE},
    "random": {},
    "rayleigh": {"scale": SCALE},
    "standard_cauchy": {},
    "standard_exponential": {},
    "standard_gamma": {"shape": SHAPE},
    "standard_normal": {},
    "standard_t": {"df": SHAPE},
    "triangular": {"left": Range(-9.0, 0.0), "mode": CHANCE, "right": Range(1.0, 9.0)},
    "uniform": {"low": Range(-9.0, 0.0), "high": SCALE},
    "vonmises": {"mu": Range(-3.0, 3.0), "kappa": SHAPE},
    "wald": {"mean": SCALE, "scale": SCALE},
    "weibull": {"a": SHAPE},
    "zipf": {"a": Range(1.2, 5.0)},
}


def _shares(length: int) -> Maker:
    return lambda _: _random.dirichlet(np.ones(length))


def _floats(n: int) -> Any:
    return _random.random(n)


def _rows_of_four(n: int) -> Any:
    return _random.random((n, 4))


def _some_zeros(n: int) -> Any:
    return SCALE.array(n) * (np.arange(n) % 7 > 0)


def _covariance(side: int) -> Maker:
    def make(_: int) -> Any:
        factor = _random.normal(size=(side, 2 * side))
        return factor @ factor.T

    return make


def _steep(length: int) -> Maker:
    weights = 1 / np.arange(1, length + 1) ** 2
    return lambda _: weights / weights.sum()


def _methods() -> Iterator[Row]:
    for name, ranges in METHODS.items():
        yield Row(
            f"rng.{name}({', '.join([*ranges, 'size'])})",
            {key: it.one for key, it in ranges.items()},
        )


def _arrays() -> Iterator[Row]:
    for name, ranges in METHODS.items():
        if ranges:
            arguments: dict[str, Maker] = {f"{key}_s": it.array for key, it in ranges.items()}
            yield Row(f"rng.{name}({', '.join(arguments)})", arguments)
    means: dict[str, Maker] = {"means": Range(1.0, 9.0).array}
    for call in ("normal(means, 1)", "uniform(0, means)", "poisson(means)", "beta(means, 2)"):
        yield Row(f"rng.{call}", means)
    yield Row("rng.binomial(1, chances)", {"chances": CHANCE.array})
    yield Row("rng.integers(bounds)", {"bounds": BOUND.array})
    yield Row("rng.multinomial(counts, p5)", {"counts": COUNT.array, "p5": _shares(5)}, width=5)
    rows: dict[str, Maker] = {"p5_s": lambda n: _random.dirichlet(np.ones(5), n)}
    yield Row("rng.multinomial(count, p5_s)", {"count": COUNT.one, **rows}, width=5)
    yield Row("rng.exponential(some_zeros)", {"some_zeros": _some_zeros})


_OTHERS = [
    Row("rng.normal(size=size)"),
    Row("rng.normal(loc, scale, (n, 2))", {"loc": PLACE.one, "scale": SCALE.one}, width=2),
    Row("rng.random(size, np.float32)"),
    Row("rng.random(out=x)", {"x": _floats}),
    Row("rng.standard_normal(size, np.float32)"),
    Row("rng.standard_normal(out=x)", {"x": _floats}),
    Row("rng.standard_exponential(size, np.float32)"),
    Row("rng.standard_gamma(shape, size, np.float32)", {"shape": SHAPE.one}),
    Row("rng.integers(0, 2, size, bool)"),
    Row("rng.integers(0, 256, size, np.uint8)"),
    Row("rng.integers(0, high, size, np.int8)", {"high": Range(2, 128).one}),
    Row("rng.integers(0, high, size, np.int16)", {"high": Range(2, 30_000).one}),
    Row("rng.integers(0, high, size, np.int32)", {"high": BOUND.one}),
    Row("rng.integers(0, 2**64, size, np.uint64)"),
    Row("rng.bytes(n)"),
    Row("rng.choice(count, size)", {"count": BOUND.one}),
    Row("rng.choice(x100, size)", {"x100": lambda _: _floats(100)}),
    Row("rng.choice(['a', 'b', 'c'], size)"),
    Row("rng.choice(5, size, p=p5)", {"p5": _shares(5)}),
    Row("rng.choice(500, size, p=p500)", {"p500": _shares(500)}),
    Row("rng.choice(50_000, size, p=p50000)", {"p50000": _shares(50_000)}),
    Row("rng.choice(2 * n, size, replace=False)"),
    Row("rng.choice(10 * n, size, replace=False)"),
    Row("rng.choice(10**9, size, replace=False)"),
    Row("rng.choice(2 * n, size, False, p)", {"p": lambda n: _shares(2 * n)(n)}, width=4),
    Row("rng.permutation(n)"),
    Row("rng.permutation(x)", {"x": _floats}),
    Row("rng.permutation(rows4)", {"rows4": _rows_of_four}, width=4),
    Row("rng.shuffle(x)", {"x": _floats}),
    Row("rng.shuffle(rows4)", {"rows4": _rows_of_four}, width=4),
    Row("rng.shuffle(items)", {"items": lambda n: list(range(n))}),
    Row("rng.permuted(x)", {"x": _floats}),
    Row("rng.permuted(rows4, axis=0)", {"rows4": _rows_of_four}, width=4),
    Row("rng.permuted(rows4, axis=1)", {"rows4": _rows_of_four}, width=4),
    Row("rng.dirichlet(alpha5, size)", {"alpha5": lambda _: SHAPE.array(5)}, width=5),
    Row("rng.multinomial(count, p5, size)", {"count": COUNT.one, "p5": _shares(5)}, width=5),
    Row("rng.multinomial(10, [0.2, 0.3, 0.5], size)", width=3),
    Row("rng.multinomial(500, p200, size)", {"p200": _shares(200)}, width=200),
    Row(
        "rng.multivariate_hypergeometric(colors5, taken, size)",
        {"colors5": lambda _: Range(20, 200).array(5), "taken": Range(1, 100).one},
        width=5,
    ),
    Row(
        "rng.multivariate_normal(mean3, cov, size)",
        {"mean3": lambda _: PLACE.array(3), "cov": _covariance(3)},
        width=3,
    ),
    Row("rng.spawn(n)", width=1000),
]

# Parameters for which NumPy has a short cut, or was once the faster. The means leave them out.
_CORNERS = [
    Row("rng.beta(0.01, 0.01, size)"),
    Row("rng.f(2, 2, size)"),
    Row("rng.vonmises(0, 0, size)"),
    Row("rng.vonmises(0, 1e7, size)"),
    Row("rng.binomial(zeros, 0.5)", {"zeros": lambda n: np.zeros(n, int)}),
    Row("rng.hypergeometric(good_s, good_s, 1)", {"good_s": Range(1, 50).array}, width=4),
    Row("rng.choice(20_000, size, p=steep)", {"steep": _steep(20_000)}),
    Row("rng.multinomial(0, p20, size)", {"p20": _shares(20)}, width=20),
    Row("rng.multinomial(1, p1000, size)", {"p1000": _shares(1000)}, width=1000),
    Row("rng.multinomial(1, steep, size)", {"steep": _steep(200)}, width=200),
    Row("rng.multinomial(1, steep1000, size)", {"steep1000": _steep(1000)}, width=1000),
    Row(
        "rng.multivariate_hypergeometric(colors20, 1, size, 'count')",
        {"colors20": lambda _: Range(3, 50).array(20)},
        width=200,
    ),
    Row(
        "rng.multivariate_hypergeometric(colors1000, 1, size, 'count')",
        {"colors1000": lambda _: Range(3, 50).array(1000)},
        width=1000,
    ),
    Row(
        "rng.multivariate_hypergeometric(colors20, 50, size, 'count')",
        {"colors20": lambda _: Range(3, 50).array(20)},
        width=200,
    ),
    Row(
        "rng.multivariate_normal(mean400, cov, size, method='cholesky')",
        {"mean400": lambda _: PLACE.array(400), "cov": _covariance(400)},
        width=1000,
    ),
    Row(
        "rng.multivariate_normal(mean200, cov, size, method='cholesky')",
        {"mean200": lambda _: PLACE.array(200), "cov": _covariance(200)},
        width=1000,
    ),
]

WORLD = sd.Seed(42)
_CHEST = {"coin": 70, "gem": {"weight": "5 + 2 * @luck", "count": "1d3 + @luck"}}

NAMES = {
    "math": math,
    "np": np,
    "sd": sd,
    "world": WORLD,
    "own": WORLD.rng(),
    "normal": sd.Normal(170, 8),
    "indexed": sd.Indexed(WORLD),
    "height": WORLD.fork("height"),
    "attack": sd.DiceTemplate("2d6 + @bonus"),
    "chest": sd.Loot({"chest": _CHEST}).table("chest"),
}

_BEYOND = [
    Row("own.draw(normal, size)", peer="rng.normal(170, 8, size)"),
    Row("indexed.draw(normal, size)", peer="rng.normal(170, 8, size)"),
    Row(
        "own.float_f32(2, 5, size)",
        peer="2 + 3 * rng.random(size, np.float32)",
    ),
    Row(
        "sd.Keyed(world, ids).draw('height', normal)",
        {"ids": lambda n: BOUND.array(n).tolist()},
        "[height.index(it).rng().draw(normal) for it in ids]",
        width=4,
    ),
    Row(
        "sd.Keyed(world, names).draw('height', normal)",
        {"names": lambda n: [f"person-{it}" for it in BOUND.array(n).tolist()]},
        "[height.fork(it).rng().draw(normal) for it in names]",
        width=4,
    ),
    Row(
        "own.draw(sd.Categorical(p500), size)",
        {"p500": _shares(500)},
        "rng.choice(500, size, p=p500)",
    ),
    Row(
        "own.draw(sd.IntNormal(1700, spread), size)",
        {"spread": COUNT.one},
        "np.rint(rng.normal(1700, spread, size)).astype(int)",
    ),
    Row(
        "own.draw(sd.IntExponential(mean), size)",
        {"mean": COUNT.one},
        "np.rint(rng.exponential(mean, size)).astype(int)",
    ),
    Row("own.draw(sd.Ratio(k, 200), size)", {"k": COUNT.one}, "rng.integers(200, size=size) < k"),
    Row(
        "own.draw(sd.IntWeights(w5), size)",
        {"w5": lambda _: COUNT.array(5)},
        "rng.choice(5, size, p=w5 / w5.sum())",
    ),
    Row(
        "own.draw(sd.StablePick(ids5), size)",
        {"ids5": lambda _: BOUND.array(5).cumsum()},
        "rng.choice(ids5, size)",
    ),
    *(
        Row(f"sd.math.{ours}(x)", {"x": SCALE.array}, f"np.{theirs}(x)")
        for ours, theirs in [("exp", "exp"), ("ln", "log"), ("sin", "sin"), ("sqrt", "sqrt")]
    ),
    Row("sd.math.sum(x)", {"x": PLACE.array}, "math.fsum(x)"),
    Row(
        "own.draw(attack.given(bonus=bonus), size)",
        {"bonus": COUNT.one},
        "rng.integers(1, 7, size) + rng.integers(1, 7, size) + bonus",
    ),
    Row(
        "for it in lucks: own.draw(chest.given(luck=it))",
        {"lucks": lambda n: Range(0, 9).array(n).tolist()},
        "for it in lucks: rng.random() * (75 + 2 * it) < 70 or rng.integers(1, 4) + it",
        width=100,
    ),
]

# `default_rng` beside NumPy's, and then what NumPy lacks beside what one would write with it.
TABLES = {
    "scalars": [*_methods(), *_OTHERS],
    "arrays": list(_arrays()),
    "corners": _CORNERS,
    "beyond": _BEYOND,
}
