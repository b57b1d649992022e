"""Prints crates/samedice-dist/src/math/coefficients.rs. Needs mpmath.

The numbers are frozen, so this is a record of where they came from. Each polynomial interpolates
its function at Chebyshev's nodes, which is within a bit or two of the best fit.
"""

import struct
from collections.abc import Callable, Iterable

import mpmath as mp
from mpmath import mpf

mp.mp.dps = 60


def fit(function: Callable[[mpf], mpf], start: float, end: float, count: int) -> list[mpf]:
    """The first `count` coefficients, from the constant term up."""
    return list(reversed(mp.chebyfit(function, [mpf(start), mpf(end)], count)))


def odd_rest(function: Callable[[mpf], mpf], slope: mpf) -> Callable[[mpf], mpf]:
    """The P with function(x) = slope x + x^3 P(x^2)."""
    return lambda z: (function(mp.sqrt(z)) / mp.sqrt(z) - slope) / z


def wide(value: mpf) -> list[mpf]:
    return [value, value - float(value)]


def bits(value: mpf) -> int:
    return int.from_bytes(struct.pack(">d", float(value)), "big")


def from_bits(word: int) -> mpf:
    return mpf(struct.unpack(">d", word.to_bytes(8, "big"))[0])


def lines(words: Iterable[int], indent: int) -> str:
    texts = [f"0x{word:019_x}," for word in words]
    return "".join(
        " " * indent + " ".join(texts[i : i + 4]) + "\n" for i in range(0, len(texts), 4)
    )


def print_list(name: str, doc: str, values: list[mpf]) -> None:
    print(f"\n/// {doc}\npub(crate) const {name}: [f64; {len(values)}] = floats([")
    print(lines(map(bits, values), 4) + "]);")


def print_table(name: str, doc: str, rows: list[list[mpf]]) -> None:
    print(f"\n/// {doc}\npub(crate) static {name}: [[f64; {len(rows[0])}]; {len(rows)}] = [")
    for row in rows:
        text = lines(map(bits, row), 8)
        inside = text.strip(" ,\n") if len(row) < 4 else f"\n{text}    "
        print(f"    floats([{inside}]),")
    print("];")


def logarithm_row(index: int) -> list[mpf]:
    centre = from_bits(bits(mpf(1)) + ((index - 75) << 45))
    steps = 128 if centre < 1 else 256
    inverse = mp.nint(steps / centre) / steps
    head = mp.nint(-mp.ln(inverse) * 2**32) / 2**32
    return [inverse, head, -mp.ln(inverse) - head]


def scaled_erfc_row(index: int) -> list[mpf]:
    centre = from_bits(bits(mpf(1)) + (index << 50) + (1 << 49)) - 1
    reach = 2 ** (index // 4) / 8

    def scaled(x: mpf) -> mpf:
        return mp.erfc(x) * mp.exp(x * x)

    value = scaled(centre)
    slope = 2 * centre * value - 2 / mp.sqrt(mp.pi)
    rest = fit(lambda d: ((scaled(centre + d) - value) / d - slope) / d, -reach, reach, 14)
    return [*wide(value), slope, *rest]


def ln_gamma_terms() -> list[mpf]:
    first, second = 1 - mp.euler, (mp.zeta(2) - 1) / 2
    rest = fit(lambda t: ((mp.loggamma(2 + t) / t - first) / t - second) / t, -0.5, 0.5, 20)
    return wide(first) + wide(second) + rest


def normal_score(w: mpf) -> tuple[mpf, mpf]:
    """For w = -ln(4 q (1 - q)): the score with q above it, and 1 - 2 q."""
    middle = mp.sqrt(-mp.expm1(-w))
    q = mp.exp(-w) / (2 * (1 + middle))
    return mp.findroot(lambda z: mp.ln(mp.ncdf(-z) / q), mp.sqrt(2 * w)), middle


def normal_tail_row(index: int) -> list[mpf]:
    centre = from_bits(bits(mpf(2)) + (index << 51) + (1 << 50))
    reach = 2 ** (index // 2) / 2
    return fit(lambda d: normal_score((centre + d) ** 2)[0], -reach, reach, 26)


def main() -> None:
    print(
        "//! Written by `xtask/mpmath/coefficients.py`. Coefficients run from the lowest power up."
    )
    print("\nuse super::parts::floats;")
    print_table(
        "LOGARITHMS",
        "For each slice of [0.705, 1.41): a short c near 1 / x, and -ln c as a head and a tail.",
        [logarithm_row(index) for index in range(128)],
    )
    print_table(
        "POWERS_OF_TWO",
        "2^(n / 64), as a head and a tail.",
        [wide(2 ** (mpf(n) / 64)) for n in range(64)],
    )
    print("\n/// 2 / π in binary: a word of zeros, then the bits after the point.")
    whole = int(mp.workprec(1400)(lambda: mp.floor(2 / mp.pi * 2 ** (64 * 19)))())
    print("pub(crate) static TWO_OVER_PI: [u64; 20] = [")
    print(lines(((whole >> 64 * (19 - n)) % 2**64 for n in range(20)), 4) + "];")
    for name, function, slope, end, count in [
        ("atan", mp.atan, mpf(1), 0.4143, 12),
        ("asin", mp.asin, mpf(1), 0.5, 14),
        ("tanh", mp.tanh, mpf(1), 0.25, 8),
        ("erf", mp.erf, 2 / mp.sqrt(mp.pi), 0.5, 10),
    ]:
        doc = f"The coefficients of x^3, x^5, .. in {name} x, up to x = {end}."
        print_list(f"{name.upper()}_TERMS", doc, fit(odd_rest(function, slope), 0, end**2, count))
    print_table(
        "SCALED_ERFC",
        "e^(x²) erfc x about the centre of each slice. The constant term is a head and a tail.",
        [scaled_erfc_row(index) for index in range(20)],
    )
    print_list(
        "LN_GAMMA_TERMS",
        "ln Γ(2 + t) / t, up to |t| = ½. The first two terms are each a head and a tail.",
        ln_gamma_terms(),
    )
    print_list(
        "NORMAL_MIDDLE",
        "The score with q above it, over 1 - 2q, in powers of w - 3.125, where w = -ln(4q (1 - q)).",
        fit(lambda d: mp.fdiv(*normal_score(3.125 + d)), -3.125, 3.125, 26),
    )
    print_table(
        "NORMAL_TAILS",
        "That score itself, about the centre of each slice of √w: 2 to 3, 3 to 4, 4 to 6, and so on.",
        [normal_tail_row(index) for index in range(8)],
    )


if __name__ == "__main__":
    main()
