"""Bad input raises an ordinary error that names the cause, and draws nothing."""

import math

import numpy as np
import pytest

import samedice as sd

SEED = sd.Seed(1)
NORMAL = sd.Normal(0, 1)
READ_ONLY = np.broadcast_to(0.0, 3)
DATES = np.array(["2026-01-01"], "M8[ns]")
MASKED = np.ma.array([1, 2], mask=[False, True])
CHEST = sd.Loot({"chest": {"coin": 1}})


def habits(rng):
    return sd.default_rng(rng)


REFUSALS = [
    (lambda _: sd.Seed("42"), TypeError, "from_text"),
    (lambda _: sd.Seed(4.0), TypeError, "integer"),
    (lambda _: sd.Seed(-(2**63) - 1), ValueError, "at least -2"),
    (lambda _: SEED.index(-1), ValueError, "index must be from 0"),
    (lambda _: SEED.rng("mt19937"), ValueError, "known ones are"),
    (lambda _: sd.default_rng(), TypeError, "from_entropy"),
    (lambda _: sd.default_rng(np.random.default_rng(1)), TypeError, "no seed"),
    (lambda _: sd.Streams(SEED).stream(""), ValueError, "name"),
    (lambda _: sd.Streams(SEED).load(sd.Streams(SEED, "pcg32").snapshot()), ValueError, "pcg32"),
    (lambda _: sd.Indexed(42), TypeError, r"Seed\(42\)"),
    (lambda _: sd.Normal(0, -1), ValueError, "^std_dev must be from 0 to 1e100$"),
    (lambda _: sd.Normal("0", 1), TypeError, "mean must be a number"),
    (lambda _: sd.Normal([1, 2], [1, 2, 3]), ValueError, r"\(2,\) and \(3,\)"),
    (lambda _: sd.Poisson([[1, 2], [math.nan, 3]]), ValueError, r"mean .* index \[1, 0\]"),
    (lambda _: sd.Binomial([1, 2.5, 4], 0.5), ValueError, "n must be a whole number"),
    (lambda _: sd.Uniform([0, 2, 1], [3, 1, 2]), ValueError, r"at least start.*\[1\]"),
    (lambda _: sd.WeightedDistinct([1, 1], [1, 2]), ValueError, "one length"),
    (lambda _: sd.MultivariateNormal([0, 0], [1, 0, 0, 1]), ValueError, "square matrix"),
    (lambda _: sd.ByQuantile(sd.Zeta(2)), TypeError, "Zeta has no quantiles"),
    (lambda _: sd.Permutation(SEED, 5).get([1, 5]), ValueError, "index"),
    (lambda _: sd.Indexed(SEED).draw_for([0.5], NORMAL), TypeError, "ids"),
    (lambda _: sd.Indexed(SEED).draw_for([-1], NORMAL), ValueError, "ids"),
    (lambda _: sd.Sobol(SEED, 2).points(2, start=2**32 - 1), ValueError, r"2\^32"),
    (lambda _: sd.Noise(SEED).at([0] * 5), ValueError, "1 to 4"),
    (lambda _: sd.Dice("d1!"), ValueError, "explode"),
    (lambda _: sd.Loot({"chest": {"coin": -1}}), ValueError, "coin"),
    (lambda _: sd.Loot({"chest": {"coin": math.nan}}), ValueError, "coin"),
    (lambda _: CHEST.table("boss"), ValueError, "boss"),
    (lambda _: CHEST.table("chest").at_version(-1), ValueError, "version"),
    (lambda _: sd.Loot("loot.toml"), TypeError, "Loot.read"),
    (lambda _: sd.Streams(42), TypeError, r"Seed\(42\)"),
    (lambda _: sd.Seed.from_code("7K3QN-X9D2M"), ValueError, "mistyped"),
    (lambda _: sd.Sobol(None, 2), TypeError, "seed"),
    (lambda _: sd.Indexed(SEED).draw_for(np.arange(9) % 7 == 0, NORMAL), TypeError, "flatnonzero"),
    (lambda _: sd.Permutation(SEED, 5).get([True, False]), TypeError, "flatnonzero"),
    (lambda _: sd.Indexed(SEED).draw_for(DATES, NORMAL), TypeError, "datetime64"),
    (lambda _: sd.default_rng(DATES), TypeError, "datetime64"),
    (lambda _: SEED.at({5, 2}), TypeError, "sequence, not set"),
    (lambda _: sd.Loot({"c": {None: 5}}), TypeError, "'c': a name must be"),
    (lambda _: sd.Poisson(MASKED), TypeError, "mean has masked values"),
    (lambda _: sd.Normal(math.nan, 1), ValueError, "mean must be"),
    (lambda rng: habits(rng).choice([1, 2], 10, [0.5, 0.5]), TypeError, "replace must be True or"),
    (lambda rng: habits(rng).choice([1, 2], False), TypeError, "size"),
    (lambda rng: habits(rng).permuted(MASKED, out=np.zeros(2)), TypeError, "mask"),
    (lambda rng: rng.shuffle(MASKED.copy().harden_mask()), TypeError, "hard mask"),
    (lambda rng: habits(rng).bit_generator.seed_seq.entropy, AttributeError, "log its state"),
    (lambda rng: rng.draw(CHEST.table("chest"), 2), ValueError, "loop"),
    (lambda rng: rng.draw(sd.Normal), TypeError, "distribution"),
    (lambda rng: rng.draw(NORMAL, -1), ValueError, "size"),
    (lambda rng: rng.draw(NORMAL, 1e3), TypeError, "size must be an integer"),
    (lambda rng: rng.draw(NORMAL, 2**55), MemoryError, "allocate"),
    (lambda rng: rng.draw(NORMAL, (2**40, 2**40)), MemoryError, "not enough memory"),
    (lambda rng: rng.draw(sd.UniformText("ab", 10**6), 10**9), MemoryError, "not enough memory"),
    (lambda rng: rng.draw(sd.Poisson([1, 2]), 3), ValueError, "broadcast"),
    (lambda rng: rng.draw(NORMAL, out=np.empty(3, np.float32)), TypeError, "dtype float64"),
    (lambda rng: rng.draw(NORMAL, 2, out=np.empty(3)), ValueError, "shape"),
    (lambda rng: rng.draw(sd.UnitSphere(), out=np.empty((4, 2))), ValueError, r"\(4, 3\)"),
    (lambda rng: rng.draw(NORMAL, out=READ_ONLY), ValueError, "read-only"),
    (lambda rng: rng.int(2, 1), ValueError, "max must be at least min"),
    (lambda rng: rng.int(0, 2**63, 1), ValueError, "max"),
    (lambda rng: rng.pick([]), ValueError, "no items"),
    (lambda rng: rng.pick({1, 2}), TypeError, "sequence"),
    (lambda rng: rng.shuffle((1, 2)), TypeError, "mutable"),
    (lambda rng: rng.shuffle(READ_ONLY), ValueError, "read-only"),
    (lambda rng: rng.shuffle(np.frombuffer(bytes(24))), ValueError, "read-only"),
    (lambda rng: rng.bytes(2**55), MemoryError, None),
    (lambda rng: setattr(rng, "state", SEED.rng("pcg32").state), ValueError, "belongs to pcg32"),
    (lambda rng: habits(rng).normal(0, -1), ValueError, "^scale must be"),
    (lambda rng: habits(rng).poisson([1, -1]), ValueError, r"^lam must be .* \[1\]"),
    (lambda rng: habits(rng).exponential(-1), ValueError, "^scale must be"),
    (lambda rng: habits(rng).uniform(2, 1), ValueError, "^high must be at least low"),
    (lambda rng: habits(rng).integers(3, 3), ValueError, "below high"),
    (lambda rng: habits(rng).integers(257, dtype=np.uint8), ValueError, "uint8"),
    (lambda rng: habits(rng).choice(3, p=[1, 1, 1]), ValueError, "sum to 1"),
    (lambda rng: habits(rng).choice(3, 2, False, [1, 0, 0]), ValueError, "fewer above 0"),
    (lambda rng: habits(rng).multinomial(3, [0.7, 0.7, 0]), ValueError, "at most 1"),
]


@pytest.mark.parametrize(("call", "error", "message"), REFUSALS)
def test_a_refusal_names_its_cause(call, error, message):
    rng = SEED.rng()
    with pytest.raises(error, match=message):
        call(rng)
    assert rng == SEED.rng()
