"""Prints crates/samedice-dist/tests/math/tails.txt. Needs mpmath and SciPy.

SciPy picks the points, and mpmath works out their tails from the definitions. With a number as its
argument, it adds that many rounds of random parameters, for a longer run.
"""

import math
import random
import sys
import warnings
from collections.abc import Callable, Iterator

import mpmath as mp
from mpmath import mpf
from scipy import stats

# Enough for 1 - p to keep the digits of a tail of 1e-300.
mp.mp.dps = 360
INF = math.inf


def bell_tail(ln_density: Callable[[mpf], mpf], start: mpf, mode: mpf, width: mpf) -> mpf:
    """The integral of a narrow bell up to `start`, by quadrature away from its mode."""
    step = mp.sign(start - mode + width * 1e-40) * width / (1 + abs(start - mode) / width)
    with mp.workdps(50):
        top = ln_density(start)
        knots = [0, 2, 5, 10, 20, 40, 70]
        area = mp.quad(
            lambda t: mp.exp(ln_density(start + t * step) - top), knots, method="gauss-legendre"
        )
        tail = abs(step) * area * mp.exp(top)
    return 1 - tail if step > 0 else tail


def rising_sum(ratio: Callable[[int], mpf]) -> mpf:
    total, term, n = mpf(1), mpf(1), 0
    while term > total * mp.eps:
        n += 1
        term *= ratio(n)
        total += term
    return total


def gamma(a: mpf, x: mpf) -> mpf:
    ln_norm = mp.loggamma(a)
    if a > 2000:
        return bell_tail(lambda s: a * s - mp.exp(s) - ln_norm, mp.ln(x), mp.ln(a), a**-0.5)
    if x > 1e4:
        return mpf(1)
    return mp.exp(a * mp.ln(x) - x - ln_norm) / a * rising_sum(lambda n: x / (a + n))


def beta(a: mpf, b: mpf, odds: mpf) -> mpf:
    if odds > 1:
        return 1 - beta(b, a, 1 / odds)
    ln_norm = mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(a + b)

    def ln_density(s: mpf) -> mpf:
        return a * s - (a + b) * mp.log1p(mp.exp(s)) - ln_norm

    if min(a, b) > 2000:
        return bell_tail(ln_density, mp.ln(odds), mp.ln(a / b), mp.sqrt(1 / a + 1 / b))
    x = odds / (1 + odds)
    if b * x > a + 2e4:
        return mpf(1)
    return mp.exp(ln_density(mp.ln(odds))) / a * rising_sum(lambda n: (a + b + n - 1) * x / (a + n))


def triangular(x: mpf, low: mpf, mode: mpf, high: mpf) -> mpf:
    if x <= mode:
        return (x - low) ** 2 / ((high - low) * (mode - low))
    return 1 - (high - x) ** 2 / ((high - low) * (high - mode))


def truncated_normal(x: mpf, mean: mpf, std_dev: mpf, low: mpf, high: mpf) -> mpf:
    sign = -1 if low > mean else 1
    start, middle, end = (mp.ncdf(sign * (it - mean) / std_dev) for it in (low, x, high))
    return (middle - start) / (end - start)


def pert_shapes(low: float, mode: float, high: float, shape: float) -> tuple[float, float]:
    return 1 + shape * (mode - low) / (high - low), 1 + shape * (high - mode) / (high - low)


# Each distribution's CDF, and SciPy's form of it.
DEFINITIONS: dict[str, tuple[Callable[..., mpf], Callable[..., stats.distributions.rv_frozen]]] = {
    "uniform": (lambda x, a, b: (x - a) / (b - a), lambda a, b: stats.uniform(a, b - a)),
    "log-uniform": (lambda x, a, b: mp.ln(x / a) / mp.ln(b / a), stats.loguniform),
    "triangular": (triangular, lambda a, c, b: stats.triang((c - a) / (b - a), a, b - a)),
    "cauchy": (lambda x, m, s: 0.5 + mp.atan((x - m) / s) / mp.pi, stats.cauchy),
    "laplace": (
        lambda x, m, s: 0.5 - mp.sign(x - m) * mp.expm1(-abs(x - m) / s) / 2,
        stats.laplace,
    ),
    "logistic": (lambda x, m, s: 1 / (1 + mp.exp((m - x) / s)), stats.logistic),
    "gumbel": (lambda x, m, s: mp.exp(-mp.exp((m - x) / s)), stats.gumbel_r),
    "exponential": (lambda x, rate: -mp.expm1(-rate * x), lambda rate: stats.expon(0, 1 / rate)),
    "rayleigh": (lambda x, s: -mp.expm1(-((x / s) ** 2) / 2), lambda s: stats.rayleigh(0, s)),
    "weibull": (
        lambda x, s, k: -mp.expm1(-((x / s) ** k)),
        lambda s, k: stats.weibull_min(k, 0, s),
    ),
    "pareto": (lambda x, s, k: 1 - (s / x) ** k, lambda s, k: stats.pareto(k, 0, s)),
    "frechet": (
        lambda x, m, s, k: mp.exp(-((s / (x - m)) ** k)),
        lambda m, s, k: stats.invweibull(k, m, s),
    ),
    "normal": (mp.ncdf, stats.norm),
    "log-normal": (
        lambda x, m, s: mp.ncdf(mp.ln(x), m, s),
        lambda m, s: stats.lognorm(s, 0, math.exp(m)),
    ),
    "truncated-normal": (
        truncated_normal,
        lambda m, s, a, b: stats.truncnorm((a - m) / s, (b - m) / s, m, s),
    ),
    "gamma": (lambda x, a, s: gamma(a, x / s), lambda a, s: stats.gamma(a, 0, s)),
    "chi-squared": (lambda x, d: gamma(d / 2, x / 2), stats.chi2),
    "beta": (lambda x, a, b: beta(a, b, x / (1 - x)), stats.beta),
    "pert": (
        lambda x, a, c, b, shape: beta(*pert_shapes(a, c, b, shape), (x - a) / (b - x)),
        lambda a, c, b, shape: stats.beta(*pert_shapes(a, c, b, shape), a, b - a),
    ),
    "fisher-f": (lambda x, m, n: beta(m / 2, n / 2, m * x / n), stats.f),
    "student-t": (lambda x, d: 0.5 + mp.sign(x) * beta(mpf(0.5), d / 2, x * x / d) / 2, stats.t),
    "geometric": (lambda k, p: 1 - (1 - p) ** (k + 1), lambda p: stats.geom(p, -1)),
    "poisson": (lambda k, mean: 1 - gamma(k + 1, mean), stats.poisson),
    "binomial": (lambda k, n, p: 1 - beta(k + 1, n - k, p / (1 - p)), stats.binom),
    "negative-binomial": (lambda k, r, p: beta(r, k + 1, p / (1 - p)), stats.nbinom),
}

CASES: dict[str, list[tuple[float, ...]]] = {
    "uniform": [(-3, 0)],
    "log-uniform": [(1e-100, 1e100), (3, 3.001)],
    "triangular": [(0, 0, 3), (-7, -6, 0)],
    "cauchy": [(0, 3)],
    "laplace": [(0, 3)],
    "logistic": [(0, 3)],
    "gumbel": [(1, 3)],
    "exponential": [(0.3,)],
    "rayleigh": [(3,)],
    "weibull": [(3, 0.7), (3, 1e9)],
    "pareto": [(3, 1.1)],
    "frechet": [(0, 3, 1.7)],
    "normal": [(0, 1), (170, 1e-3)],
    "log-normal": [(1, 0.3), (-300, 30)],
    "truncated-normal": [(0, 1, 10, 11), (0, 1, 38, INF), (0, 1, -101, -100), (0, 1, 0, 1e-9), (1, 3, -2, 50), (-1e4, 1, 0, 1)],
    "gamma": [(1e-100, 1), (1e-3, 1e100), (0.3, 3), (1, 1), (9.9, 3), (99, 1), (101, 1), (1e8, 0.3), (1e15, 3)],
    "chi-squared": [(1,)],
    "beta": [(1e-100, 3), (1e-5, 1e-4), (0.5, 0.5), (0.01, 1e15), (2.5, 0.3), (3, 1e12), (30, 70), (190, 200), (201, 202), (101, 1e5), (1e15, 3e14)],
    "pert": [(0, 1, 8, 4)],
    "fisher-f": [(3, 7), (1e10, 1.5)],
    "student-t": [(0.3,), (1,), (4.5,), (1e15,)],
    "geometric": [(0.3,), (1e-12,)],
    "poisson": [(1e-3,), (28.1,), (700,), (1e9,)],
    "binomial": [(1000, 0.49), (10**15, 1e-14), (10**10, 0.999)],
    "negative-binomial": [(0.01, 0.3), (3.5, 1e-9), (1e6, 0.6)],
}  # fmt: skip


def random_cases(rounds: int) -> Iterator[tuple[str, tuple[float, ...]]]:
    rng = random.Random(1)

    def shape() -> float:
        return 10 ** rng.uniform(*rng.choice([(-100, 0), (-3, 1), (-1, 3.5), (0, 15)]))

    for _ in range(rounds):
        low = rng.uniform(-5, 5) * rng.choice([1, 10])
        yield "truncated-normal", (0, 1, low, low + 10 ** rng.uniform(-6, 2))
        yield "gamma", (shape(), 10 ** rng.uniform(-3, 3))
        yield "beta", (shape(), shape())
        yield "beta", (shape(), shape())
        yield "student-t", (10 ** rng.uniform(-0.5, 5),)
        yield "binomial", (int(10 ** rng.uniform(0, 9)), rng.random() ** 3)


def print_case(name: str, parameters: tuple[float, ...]) -> None:
    cdf, form = DEFINITIONS[name]
    peer, exact = form(*parameters), [mpf(it) for it in parameters]
    is_count = hasattr(peer.dist, "pmf")
    # The third and fourth lie either side of 4 standard deviations, where methods change.
    tails = [1e-290, 1e-15, 2e-5, 5e-5, 0.1, 0.49]
    picked = {*peer.ppf(tails), *peer.isf(tails)}
    if name in ("gamma", "beta") and min(parameters) < 1:
        picked |= {1e-250, 0.499, 0.501, 1.49, 1.51}
    start, end = peer.support()
    for x in sorted(float(x) for x in picked if start - is_count < x < end):
        if abs(x) < 1e-300 and not is_count:
            continue
        lower = cdf(mpf(x), *exact)
        tail = min(lower, 1 - lower)
        if tail < 1e-300:
            continue
        # How far x moves for a change in the tail's logarithm.
        nudge = abs(mpf(x)) * 1e-20
        play = 0 if is_count else tail * nudge / (cdf(x + nudge, *exact) - lower)
        side = "lower" if lower < 0.5 else "upper"
        print(name, *parameters, "|", x, side, float(tail), mp.nstr(mpf(play), 2))


def main() -> None:
    warnings.simplefilter("ignore")
    print("# Written by xtask/mpmath/tails.py.")
    print("# name, parameters | x, its smaller tail, that tail, and the tail over the density")
    fixed = [(name, parameters) for name, cases in CASES.items() for parameters in cases]
    for name, parameters in [*fixed, *random_cases(int(sys.argv[1]) if sys.argv[1:] else 0)]:
        print_case(name, parameters)


if __name__ == "__main__":
    main()
