"""Writes the table of Sobol direction numbers from SciPy's copy, and prints the digest of SciPy's
own points that the tests of samedice-dist expect. Run it from the repository's root."""

from importlib.resources import files
from itertools import islice
from pathlib import Path

import numpy as np
from scipy.stats import qmc

DIMENSIONS = 1111
POLYNOMIAL_BITS = 14
TABLE = Path("crates/samedice-dist/src/position/sobol/joe_kuo.rs")
HEADER = f"""\
//! Direction numbers from Joe and Kuo, "Constructing Sobol sequences with better two-dimensional
//! projections" (2008). Copyright (c) 2008, Frances Y. Kuo and Stephen Joe: see `LICENSE-SOBOL`.
//!
//! Written by `xtask/scipy/sobol.py`.

/// A row for each dimension after the first. From its lowest bit: {POLYNOMIAL_BITS} bits of a primitive
/// polynomial of degree s, and then m(1) to m(s), where m(k) takes k bits.
pub(super) static ROWS: [u128; {DIMENSIONS - 1}] = [
"""


def packed(polynomial: int, initial: list[int]) -> int:
    row, used = polynomial, POLYNOMIAL_BITS
    for k in range(1, polynomial.bit_length()):
        row |= initial[k - 1] << used
        used += k
    return row


def write_table() -> None:
    data = np.load(str(files("scipy.stats") / "_sobol_direction_numbers.npz"))
    pairs = islice(zip(data["poly"].tolist(), data["vinit"].tolist(), strict=True), 1, DIMENSIONS)
    rows = [f"0x{packed(*pair):027X}," for pair in pairs]
    lines = ["    " + " ".join(rows[first : first + 3]) + "\n" for first in range(0, len(rows), 3)]
    TABLE.write_text(HEADER + "".join(lines) + "];\n")


def digest() -> int:
    """FNV-1a 64 over the first 1,024 points, and then over the points 2^k - 1 for k from 1 to 32.

    The latter are the direction numbers. SciPy would step all the way to each, so they are read
    from the array that it steps with."""
    sobol = qmc.Sobol(DIMENSIONS, scramble=False, bits=32)
    points = np.vstack([sobol.random(1024), sobol._sv.T / 2**32])
    state = 0xCBF29CE484222325
    for byte in points.astype("<f8").tobytes():
        state = (state ^ byte) * 0x100000001B3 % 2**64
    return state


if __name__ == "__main__":
    write_table()
    print(f"0x{digest():016X}")
