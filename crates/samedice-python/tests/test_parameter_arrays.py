"""NumPy's methods over arrays of parameters give what a loop of their single draws gives."""

import numpy as np
import pytest
from catalogue_examples import CATALOGUE, name_of
from numpy.testing import assert_array_equal

import samedice as sd

SEED = sd.Seed(7)
CHOOSER = np.random.default_rng(1)

PLACE, SCALE, SHAPE, CHANCE = (-9.0, 9.0), (0.1, 9.0), (0.3, 4.0), (0.01, 0.99)
METHODS = {
    "beta": [SHAPE, SHAPE],
    "binomial": [(0, 200), CHANCE],
    "chisquare": [(2.0, 9.0)],
    "exponential": [SCALE],
    "gamma": [SHAPE, SCALE],
    "geometric": [CHANCE],
    "hypergeometric": [(50, 500), (50, 500), (0, 100)],
    "integers": [(-9, 1), (2, 2**25)],
    "negative_binomial": [SHAPE, CHANCE],
    "normal": [PLACE, SCALE],
    "pareto": [SHAPE],
    "poisson": [(0.0, 40.0)],
    "uniform": [(-9.0, 0.0), SCALE],
    "zipf": [(1.2, 5.0)],
}


def parameters(name, shapes):
    return [
        (CHOOSER.integers if isinstance(low, int) else CHOOSER.uniform)(low, high, shape)
        for (low, high), shape in zip(METHODS[name], shapes, strict=False)
    ]


def assert_is_a_loop(name, arguments, size=None, kind="xoshiro256starstar", **keywords):
    looped, bulk = (sd.default_rng(SEED.rng(kind)) for _ in range(2))
    found = getattr(bulk, name)(*arguments, size=size, **keywords)
    members = np.broadcast(np.empty(size or ()), *arguments)
    draw = getattr(looped, name)
    expected = [draw(*(it.item() for it in member[1:]), **keywords) for member in members]
    expected = np.array(expected, keywords.get("dtype")).reshape(members.shape)
    assert_array_equal(found, expected, strict=True)
    assert bulk.bit_generator.rng == looped.bit_generator.rng


@pytest.mark.parametrize("name", METHODS)
@pytest.mark.parametrize(
    ("shapes", "size"),
    [
        ([1, 1, 1], None),
        ([300, 300, 300], None),
        ([(), 300, ()], (2, 300)),
        ([(50, 1), 3, (2, 1, 1)], (2, 50, 3)),
        ([(30, 1), (), ()], (30, 40)),
    ],
)
@pytest.mark.parametrize("kind", ["xoshiro256starstar", "pcg32"])
def test_each_method_broadcasts(name, shapes, size, kind):
    assert_is_a_loop(name, parameters(name, shapes), size, kind)


def test_any_shapes_broadcast_across_blocks():
    for _ in range(60):
        size = tuple(CHOOSER.permutation([2, 3, 7, 31, 60])[: CHOOSER.integers(3, 6)].tolist())
        shape = np.where(CHOOSER.random(len(size)) < 0.5, 1, size)[CHOOSER.integers(3) :]
        means = CHOOSER.random(tuple(shape))
        drawn = sd.default_rng(SEED).normal(means, np.zeros(size[-1]), size)
        assert_array_equal(drawn, np.broadcast_to(means, size), strict=True)


@pytest.mark.parametrize("dtype", ["i1", "u1", ">i2", "i4", "u4", "u8", "f4", "f8"])
def test_parameters_may_have_any_dtype_and_order(dtype):
    numbers = np.arange(1, 121).astype(dtype).reshape(8, 15).T[::-1]
    assert_is_a_loop("poisson", [numbers])
    assert_is_a_loop("binomial", [numbers, 0.3])
    assert_is_a_loop("integers", [0, numbers])


@pytest.mark.parametrize("dtype", ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "?"])
@pytest.mark.parametrize("endpoint", [False, True])
def test_arrays_of_bounds_reach_the_ends_of_the_dtype_and_no_further(dtype, endpoint):
    least, most = (0, 1) if dtype == "?" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
    high = min(most + (not endpoint), 2**63 - 1)
    lows, highs = np.array([least, 0, high - 1] * 50), np.array([high, 1, high] * 50)
    assert_is_a_loop("integers", [lows, highs], dtype=np.dtype(dtype), endpoint=endpoint)

    rng = sd.default_rng(SEED)
    wrong = [(1, 0), (-(2**63), -(2**63) if not endpoint else -(2**63) - 1)]
    wrong += [(least - 1, 1)] * (dtype != "i8") + [(0, high + 1)] * (dtype[1:] != "8")
    for low, high in wrong:
        with pytest.raises(ValueError, match="low"):
            rng.integers([0, low], [1, high], dtype=dtype, endpoint=endpoint)
    assert rng.bit_generator.rng == SEED.rng()


@pytest.mark.parametrize("distribution", CATALOGUE, ids=name_of)
def test_every_distribution_takes_arrays_by_key_and_by_index(distribution):
    rows, family = 40, type(distribution)
    pairs = zip(distribution._recipe(), family._family.value_axes(), strict=True)
    arrays = family(*(it if axes is None else np.array([it] * rows) for it, axes in pairs))
    keyed, indexed, ids = sd.Keyed(SEED, list(range(rows))), sd.Indexed(SEED), np.arange(rows)[::-1]
    for draw in (
        lambda it: keyed.draw("quantity", it),
        lambda it: indexed.draw(it, rows, start=7),
        lambda it: indexed.draw_for(ids, it),
        lambda it: SEED.rng().draw(it, rows),
    ):
        assert_array_equal(draw(arrays), draw(distribution), strict=True)


def test_counts_whose_mean_is_zero_take_their_words():
    counts = np.arange(300) % 3
    assert_is_a_loop("poisson", [counts])
    assert_is_a_loop("binomial", [counts, np.arange(300) % 5 / 4])


def test_an_array_without_axes_is_one_number():
    for name, numbers in [("normal", (1.5, 2)), ("binomial", (9, 0.3)), ("exponential", (3,))]:
        ours, plain = (getattr(sd.default_rng(SEED), name) for _ in range(2))
        found, expected = ours(*map(np.array, numbers)), plain(*numbers)
        assert (found, type(found)) == (expected, type(expected))


def test_single_precision_and_scales_of_zero():
    assert_is_a_loop("standard_gamma", parameters("gamma", [20_000]), dtype=np.float32)
    assert_is_a_loop("exponential", [np.arange(200.0) % 7])
    assert_is_a_loop("exponential", [[[2], [-0.0]]], (3, 2, 40))
    assert_is_a_loop("exponential", [np.arange(20_000)[::-1]])


@pytest.mark.parametrize("kind", ["xoshiro256starstar", "pcg32"])
@pytest.mark.parametrize(
    ("trials", "rows", "size"),
    [((), (3000,), None), (50, (50,), None), ((4, 1), (3,), (2, 4, 3)), ((), (3, 1), (3, 100))],
)
def test_multinomial_broadcasts_its_rows(trials, rows, size, kind):
    looped, bulk = (sd.default_rng(SEED.rng(kind)) for _ in range(2))
    n, pvals = CHOOSER.integers(0, 200, trials), CHOOSER.dirichlet(np.ones(5), rows)
    found = bulk.multinomial(n, pvals, size)
    shape = size or np.broadcast_shapes(n.shape, rows)
    n, pvals = np.broadcast_to(n, shape), np.broadcast_to(pvals, (*shape, 5))
    expected = [looped.multinomial(int(n[at]), pvals[at]) for at in np.ndindex(shape)]
    assert_array_equal(found, np.reshape(expected, pvals.shape), strict=True)
    assert bulk.bit_generator.rng == looped.bit_generator.rng


@pytest.mark.parametrize("bad", [-1, 10**15 + 1])
def test_multinomial_names_a_bad_count_and_draws_nothing(bad):
    rng = sd.default_rng(SEED.rng())
    with pytest.raises(ValueError, match="n must"):
        rng.multinomial([3, bad, 4], np.full((3, 2), 0.5))
    assert rng.bit_generator.rng == SEED.rng()


@pytest.mark.parametrize("kind", ["xoshiro256starstar", "pcg32"])
@pytest.mark.parametrize("size", [None, 5, 70_001])
@pytest.mark.parametrize(
    ("low", "high", "dtype"),
    [(0, 2, bool), (1, 2, bool), (3, 19, "u1"), (-128, 128, "i1"), (0, 2**16, "u2"), (-5, 4, "i2")],
)
def test_narrow_integers_are_those_of_int64(low, high, dtype, size, kind):
    narrow, wide = (sd.default_rng(SEED.rng(kind)) for _ in range(2))
    assert_array_equal(narrow.integers(low, high, size, dtype), wide.integers(low, high, size))
    assert narrow.bit_generator.rng == wide.bit_generator.rng


@pytest.mark.parametrize("name", METHODS)
@pytest.mark.parametrize("place", [0, 150, 19_999])
def test_one_bad_parameter_is_named_and_nothing_is_drawn(name, place):
    streams = sd.Streams(SEED)
    rng, before = sd.default_rng(streams.stream("any")), streams.checksum()
    *others, last = parameters(name, [20_000] * 3)
    last[place] = -10
    told = {"exponential": "scale must", "integers": "low must"}.get(name, rf"index \[{place}\]")
    with pytest.raises(ValueError, match=told):
        getattr(rng, name)(*others, last)
    assert streams.checksum() == before


def test_keys_take_a_parameter_for_each_row():
    means = CHOOSER.uniform(0, 40, 20_000)
    drawn = sd.Keyed(SEED, np.arange(len(means))).draw("cases", sd.Poisson(means))
    for row in range(0, len(means), 97):
        assert drawn[row] == SEED.fork("cases").index(row).rng().draw(sd.Poisson(means[row]))
