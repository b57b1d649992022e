"""Calls to the methods of NumPy's generator. Run as a script, it prints default_rng.txt."""

import numpy as np
from vector_format import summary

import samedice

# Each argument differs from the others, so that a swap shows.
CALLS = [
    ("beta", {"a": 2, "b": 5}),
    ("binomial", {"n": 30, "p": 0.2}),
    ("chisquare", {"df": 3}),
    ("choice", {"a": 7}),
    ("choice", {"a": [3, 5, 8], "p": [0.1, 0.6, 0.3]}),
    ("dirichlet", {"alpha": [1, 2, 5]}),
    ("exponential", {"scale": 4}),
    ("f", {"dfnum": 3, "dfden": 11}),
    ("gamma", {"shape": 2.5, "scale": 4}),
    ("geometric", {"p": 0.3}),
    ("gumbel", {"loc": 1, "scale": 3}),
    ("hypergeometric", {"ngood": 13, "nbad": 39, "nsample": 5}),
    ("integers", {"low": 6}),
    ("integers", {"low": -2, "high": 3, "endpoint": True}),
    ("integers", {"low": 250, "high": 256, "dtype": np.uint8}),
    ("integers", {"low": 0, "high": 2**64, "dtype": np.uint64}),
    ("integers", {"low": 0, "high": 1e3}),
    ("integers", {"low": 2, "dtype": bool}),
    ("laplace", {"loc": 1, "scale": 3}),
    ("logistic", {"loc": 1, "scale": 3}),
    ("lognormal", {"mean": 1, "sigma": 0.5}),
    ("logseries", {"p": 0.7}),
    ("multinomial", {"n": 20, "pvals": [0.1, 0.3, 0.0]}),
    ("multivariate_hypergeometric", {"colors": [5, 10, 20], "nsample": 8}),
    ("multivariate_normal", {"mean": [1, -2], "cov": [[1, 1.5], [1.5, 4]]}),
    ("negative_binomial", {"n": 3.5, "p": 0.3}),
    ("noncentral_chisquare", {"df": 3, "nonc": 7}),
    ("noncentral_f", {"dfnum": 3, "dfden": 11, "nonc": 7}),
    ("normal", {"loc": 1, "scale": 3}),
    ("pareto", {"a": 2.5}),
    ("poisson", {"lam": 4}),
    ("power", {"a": 2.5}),
    ("random", {}),
    ("random", {"dtype": np.float32}),
    ("rayleigh", {"scale": 3}),
    ("standard_cauchy", {}),
    ("standard_exponential", {}),
    ("standard_exponential", {"dtype": "float32"}),
    ("standard_gamma", {"shape": 0.4}),
    ("standard_gamma", {"shape": 3, "dtype": np.float32}),
    ("standard_normal", {}),
    ("standard_normal", {"dtype": np.float32}),
    ("standard_t", {"df": 3}),
    ("triangular", {"left": 1, "mode": 2, "right": 7}),
    ("uniform", {"low": 2, "high": 5}),
    ("vonmises", {"mu": 3, "kappa": 2}),
    ("wald", {"mean": 2, "scale": 5}),
    ("weibull", {"a": 1.7}),
    ("zipf", {"a": 2.2}),
]

GRID = np.arange(24).reshape(2, 3, 4)
LESS_USUAL_CALLS = [
    ("bytes", {"length": 5}),
    ("choice", {"a": ["x", "y"]}),
    ("choice", {"a": np.array(["x", "y"], object)}),
    ("choice", {"a": GRID}),
    ("choice", {"a": GRID, "size": (5, 6), "axis": 1}),
    ("choice", {"a": GRID, "size": 2, "axis": -1, "replace": False}),
    ("choice", {"a": [], "size": 0}),
    ("choice", {"a": 10**12, "size": 3, "replace": False}),
    ("choice", {"a": 3, "replace": False, "p": np.full(3, 1 / 3, np.float32)}),
    ("integers", {"low": 0, "high": 0, "size": 0}),
    ("integers", {"low": [1, 5], "high": [[10], [20]], "dtype": np.int8}),
    ("integers", {"low": 5, "dtype": int}),
    ("multinomial", {"n": [[5], [9]], "pvals": [[0.5, 0.5], [1, 0], [0, 1]]}),
    ("exponential", {"scale": 0}),
    ("permutation", {"x": 5}),
    ("permutation", {"x": GRID, "axis": 2}),
    ("permuted", {"x": GRID, "axis": 1}),
]


def frozen_lines():
    """What Python adds to the samplers is frozen too, in the form of the vectors."""
    yield "# The calls of numpy_calls.py, each made 20 times from default_rng(42). No line may change."
    for name, arguments in CALLS + LESS_USUAL_CALLS:
        rng = samedice.default_rng(42)
        values = [np.ravel(getattr(rng, name)(**arguments)).tolist() for _ in range(20)]
        flat = [value for drawn in values for value in drawn]
        yield f"{name} {' '.join(arguments)} => {summary(flat, rng.bit_generator.rng)}"


if __name__ == "__main__":
    print(*frozen_lines(), sep="\n")
