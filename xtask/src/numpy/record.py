"""Makes random calls to NumPy and CPython, and prints each as `CALL ARGUMENTS => RESULTS`.

A line that starts a generator names its system. A list among the arguments comes last.
"""

import math
import platform
import random
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

# A call's words, and how to make it.
Call = tuple[list[Any], Callable[[], Any]]

CALLS_PER_START = 30
DTYPES = ["bool", "int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64"]
ODD_FLOATS = [0.0, -0.0, -1.0, 1e308, -1e308, 5e-324, math.inf, math.nan]

chooser = random.Random(0)


def words(value: Any) -> Iterator[str]:
    if isinstance(value, (np.ndarray, np.generic)):
        value = value.tolist()
    if isinstance(value, (list, tuple)):
        for item in value:
            yield from words(item)
    elif value is not None:
        yield str(int(value) if isinstance(value, bool) else value)


def show(call: list[Any], result: Any = None) -> None:
    print(*words(call), "=>", *words(result))


def any_bits(most: int) -> int:
    """Often 0, a power of two or its neighbour."""
    bits = chooser.choice([chooser.randint(0, most), chooser.randrange(0, most + 1, 8)])
    return chooser.choice([chooser.getrandbits(bits), (1 << bits) - 1, 1 << bits >> 1])


def any_float(low: float, high: float) -> float:
    return chooser.choice(ODD_FLOATS) if chooser.random() < 0.1 else chooser.uniform(low, high)


def any_size() -> int:
    return chooser.choice([0, 1, 2, 3, 5, 6, chooser.randrange(40), chooser.randrange(700)])


def any_range(dtype: str) -> tuple[int, int]:
    """Both ends are included. A few ranges are empty."""
    least, greatest = (0, 1) if dtype == "bool" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
    span = any_bits((greatest - least).bit_length())
    low = chooser.randint(least, greatest - span)
    return (low + span, low) if chooser.random() < 0.03 else (low, low + span)


def any_weights() -> list[float]:
    weights = [chooser.choice([0, 1, 1, 1e-9]) * chooser.random() for _ in range(any_size())]
    return weights + ([any_float(-1, 1)] if chooser.random() < 0.2 else [])


def any_probabilities() -> list[float]:
    weights = any_weights()
    total = (sum(weights) or 1) * chooser.choice([1, 1, 1, 1, 1 + 1e-8, 1 + 2e-8])
    return [weight / total for weight in weights]


def any_sample() -> tuple[int, int]:
    """A population and a size, often on either side of a point where the method changes."""
    size = any_size()
    pool = 21 + (4 ** math.ceil(math.log(size * 3, 4)) if size > 5 else 0)
    count = chooser.choice([size, 2 * size, pool, 10_000, 20 * size, 50 * size])
    return max(0, count + chooser.randint(-1, 1)), size


def shuffled(rng: Any, count: int) -> list[int]:
    items = list(range(count))
    rng.shuffle(items)
    return items


def numpy_calls(rng: Any) -> Iterator[Call]:
    """The calls that `Generator` and `RandomState` share."""
    size, (count, few), p = any_size(), any_sample(), any_probabilities()
    a, b = any_float(-9, 1), any_float(0, 9)
    some = chooser.randint(0, len(p) * 3 // 4)
    yield ["random", size], lambda: rng.random(size)
    yield ["uniform", size + 1, a, b], lambda: rng.uniform(a, b, size + 1)
    yield ["standard_normal", 20 * size + 1], lambda: rng.standard_normal(20 * size + 1)
    yield ["normal", size + 1, a, b], lambda: rng.normal(a, b, size + 1)
    yield ["standard_exponential", 20 * size], lambda: rng.standard_exponential(20 * size)
    yield ["exponential", size + 1, b], lambda: rng.exponential(b, size + 1)
    yield ["choice", size, count], lambda: rng.choice(np.arange(count), size)
    yield ["choice_distinct", few, count], lambda: rng.choice(count, few, replace=False)
    yield ["choice_weighted", size, p], lambda: rng.choice(len(p), size, p=p)
    yield ["choice_distinct_weighted", some, p], lambda: rng.choice(len(p), some, False, p)
    yield ["shuffle", size], lambda: shuffled(rng, size)
    yield ["permutation", size], lambda: rng.permutation(size)


def generator_calls(rng: np.random.Generator) -> Iterator[Call]:
    size, dtype, (count, few) = any_size(), chooser.choice(DTYPES), any_sample()
    (low, high), huge = any_range(dtype), any_bits(63)
    yield from numpy_calls(rng)
    yield ["state"], lambda: pcg_state(rng)
    yield ["random_f32", size], lambda: rng.random(size, np.float32)
    yield ["integers", size, dtype, low, high], lambda: rng.integers(low, high, size, dtype, True)
    yield ["integer", 1, dtype, low, high], lambda: rng.integers(low, high + 1, dtype=dtype)
    yield ["choice_distinct", 3, huge], lambda: rng.choice(huge, 3, replace=False)
    yield ["choice_unshuffled", few, count], lambda: rng.choice(count, few, False, shuffle=False)


def legacy_calls(rng: np.random.RandomState) -> Iterator[Call]:
    # NumPy's annotations of `randint` take only a literal name.
    dtype: Any
    size, dtype = any_size(), chooser.choice(DTYPES)
    low, high = any_range(dtype)
    yield from numpy_calls(rng)
    yield ["state"], lambda: legacy_state(rng)
    yield ["integers", size, dtype, low, high], lambda: rng.randint(low, high + 1, size, dtype)
    yield ["integer", 1, dtype, low, high], lambda: rng.randint(low, high + 1, dtype=dtype)


def python_calls(rng: random.Random) -> Iterator[Call]:
    def many(draw: Callable[..., Any], *arguments: Any) -> Callable[[], list[Any]]:
        return lambda: [draw(*arguments) for _ in range(size)]

    size, bits, (count, few) = any_size(), chooser.randint(0, 128), any_sample()
    (low, high), weights, huge = any_range("int64"), any_weights(), any_bits(63)
    step = chooser.choice([1, -1]) * any_bits(chooser.choice([8, 63]))
    start, stop = (low, high) if step > 0 else (high, low)
    a, b, items = any_float(-9, 9), any_float(-9, 9), range(len(weights))
    yield ["state"], lambda: rng.getstate()[1:]
    yield ["random", size], many(rng.random)
    yield ["getrandbits", size, bits], many(rng.getrandbits, bits)
    yield ["randrange", size, low, high], many(rng.randrange, low, high)
    yield ["randrange", size, start, stop, step], many(rng.randrange, start, stop, step)
    yield ["randint", size, low, high], many(rng.randint, low, high)
    yield ["uniform", size, a, b], many(rng.uniform, a, b)
    yield ["gauss", size, a, b], many(rng.gauss, a, b)
    yield ["choice", size, count], many(rng.choice, range(count))
    # With no items, the original would draw before it fails.
    yield ["choices", size, huge or 1], lambda: rng.choices(range(huge or 1), k=size)
    yield ["choices_weighted", size, weights], lambda: rng.choices(items, weights, k=size)
    yield ["choices_cumulative", 9, weights], lambda: rng.choices(items, cum_weights=weights, k=9)
    yield ["shuffle", size], lambda: shuffled(rng, size)
    yield ["sample", few, count], lambda: rng.sample(range(count), few)
    yield ["sample", 3, huge], lambda: rng.sample(range(huge), 3)


def pcg_state(rng: np.random.Generator) -> list[int]:
    state = rng.bit_generator.state
    return [state["state"]["state"], state["state"]["inc"], state["has_uint32"], state["uinteger"]]


def legacy_state(rng: np.random.RandomState) -> list[Any]:
    _, key, pos, has_gauss, gauss = rng.get_state()
    return [key, pos, gauss if has_gauss else None]


def play(make_calls: Callable[[], Iterable[Call]]) -> None:
    for _ in range(CALLS_PER_START):
        call, make = chooser.choice(list(make_calls()))
        try:
            show(call, make())
        except (ValueError, IndexError, OverflowError):
            show(call, "error")


def play_generator() -> None:
    entropy = [any_bits(128) for _ in range(chooser.choice([0, 1, 1, 1, 2, 7]))]
    sequence = np.random.SeedSequence(entropy[0] if len(entropy) == 1 else entropy)
    show(["SeedSequence", "new", entropy])
    for _ in range(chooser.randrange(3)):
        first, second, key = chooser.randrange(3), chooser.randint(1, 3), any_bits(64)
        if chooser.random() < 0.5:
            sequence.spawn(first)
            sequence = sequence.spawn(second)[-1]
            show(["SeedSequence", "spawn", first, second])
        else:
            sequence = np.random.SeedSequence(
                sequence.entropy, spawn_key=(*sequence.spawn_key, key)
            )
            show(["SeedSequence", "child", key])
    show(["generate_state", 9], sequence.generate_state(9))
    rng = np.random.default_rng(sequence)
    show(["Generator", "new"])
    play(lambda: generator_calls(rng))
    show(["Generator", "from_state", pcg_state(rng)])
    play(lambda: generator_calls(rng))


def play_legacy() -> None:
    seeds = [any_bits(32) for _ in range(chooser.choice([1, 1, 2, 624, 700]))]
    is_list = len(seeds) > 1 or chooser.random() < 0.3
    rng = np.random.RandomState(seeds if is_list else seeds[0])
    show(["RandomState", "from_list" if is_list else "new", seeds])
    play(lambda: legacy_calls(rng))
    show(["RandomState", "from_state", legacy_state(rng)])
    play(lambda: legacy_calls(rng))


def play_python() -> None:
    seed = any_bits(128)
    rng = random.Random(chooser.choice([1, -1]) * seed)
    show(["Random", "new", seed])
    play(lambda: python_calls(rng))
    show(["Random", "from_state", rng.getstate()[1:]])
    play(lambda: python_calls(rng))


np.seterr(all="ignore")
print(f"NumPy {np.__version__} and Python {platform.python_version()}")
for _ in range(int(sys.argv[1])):
    play_generator()
    play_legacy()
    play_python()
