"""Times samedice beside `numpy.random.default_rng`, and prints a table of the ratios.

The two take turns, and each time is the least of its turns.
"""

import timeit

import numpy as np

import samedice

TURNS = 25
MILLION = 1_000_000

# The work, our statement, and NumPy's if that is another.
BULK = [
    ("normal", "rng.normal(170, 8, MILLION)", None),
    ("Gamma(2.5)", "rng.gamma(2.5, 4, MILLION)", None),
    ("Poisson(4)", "rng.poisson(4, MILLION)", None),
    ("floats in [0, 1)", "rng.random(MILLION)", None),
    ("floats in a range", "rng.uniform(2, 5, MILLION)", None),
    ("integers below 1,000", "rng.integers(1000, size=MILLION)", None),
    ("a permutation", "rng.permutation(MILLION)", None),
    ("Poisson over an array of means, from 0 to 10", "rng.poisson(means)", None),
    ("Poisson over an array of means, from 0 to 100", "rng.poisson(large_means)", None),
    ("normal over an array of means", "rng.normal(means, 8)", None),
    ("binomial over an array of counts", "rng.binomial(counts, 0.3)", None),
    ("`Indexed` normals", "indexed.draw(normal, MILLION)", "rng.normal(170, 8, MILLION)"),
]
SINGLE = [
    ("one `normal(170, 8)`", "rng.normal(170, 8)", None),
    ("one `draw` of a `Normal`", "own.draw(normal)", "rng.normal(170, 8)"),
    ("one `random()`", "rng.random()", None),
    ("one `integers(1, 21)`", "rng.integers(1, 21)", None),
    ("one call for ten normals", "rng.normal(170, 8, 10)", None),
    ("one `multinomial` of three outcomes", "rng.multinomial(20, [0.2, 0.3, 0.5])", None),
]


def compare(work: str, ours: str, theirs: str | None, calls: int, values: int) -> None:
    seed = samedice.Seed(42)
    means = seed.fork("means").rng().float(0, 10, MILLION)
    names = {
        "MILLION": MILLION,
        "means": means,
        "large_means": 10 * means,
        "counts": (5 * means).astype(np.int64),
        "own": seed.rng(),
        "indexed": samedice.Indexed(seed),
        "normal": samedice.Normal(170, 8),
    }
    timers = [
        timeit.Timer(ours, globals={**names, "rng": samedice.default_rng(42)}),
        timeit.Timer(theirs or ours, globals={**names, "rng": np.random.default_rng(42)}),
    ]
    turns = [[timer.timeit(calls) for timer in timers] for _ in range(TURNS)]
    our_time, their_time = np.min(turns, axis=0) * 1e9 / (calls * values)
    print(f"| {work} | {our_time:.1f} | {their_time:.1f} | {their_time / our_time:.1f} |")


def main() -> None:
    print(f"| work | samedice, ns a value | NumPy {np.__version__} | times as fast |")
    print("| --- | ---: | ---: | ---: |")
    for row in BULK:
        compare(*row, calls=1, values=MILLION)
    for row in SINGLE:
        compare(*row, calls=5000, values=1)


if __name__ == "__main__":
    main()
