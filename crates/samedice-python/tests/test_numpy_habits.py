"""`default_rng` beside NumPy's own, and `BitGenerator` inside NumPy, SciPy and Dask."""

import copy
import gc
import inspect
import pickle
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import dask.array
import numpy as np
import pytest
from numpy.testing import assert_array_equal
from numpy_calls import CALLS, GRID, LESS_USUAL_CALLS, frozen_lines
from scipy import special, stats
from scipy.stats import qmc

import samedice as sd

METHODS = [
    name
    for name in dir(np.random.Generator)
    if not name.startswith("_") and name != "bit_generator"
]

calls = pytest.mark.parametrize(("name", "arguments"), CALLS)


def both(name):
    return getattr(sd.default_rng(1), name), getattr(np.random.default_rng(1), name)


@pytest.mark.parametrize("name", METHODS)
def test_the_keywords_and_defaults_are_numpys(name):
    def parameters(method):
        return [
            (it.name, it.kind, it.default) for it in inspect.signature(method).parameters.values()
        ]

    ours, theirs = both(name)
    assert parameters(ours) == parameters(theirs)
    assert name in vars(sd.Generator), "NumPy's own sampler would be inherited"
    assert ours.__doc__
    assert name in {*dict(CALLS), "bytes", "permutation", "permuted", "shuffle", "spawn"}


@calls
def test_the_distribution_is_numpys(name, arguments):
    ours, theirs = (
        draw(**arguments, size=20_000).astype(float).reshape(20_000, -1) for draw in both(name)
    )
    # The sums show the correlations of a vector.
    for one, other in [
        *zip(ours.T, theirs.T, strict=True),
        (ours[:, :2].sum(1), theirs[:, :2].sum(1)),
    ]:
        assert stats.ks_2samp(one, other, method="asymp").pvalue > 1e-4


def test_that_comparison_sees_a_tenth_more_scale():
    ours, theirs = both("exponential")
    assert stats.ks_2samp(ours(1.1, 20_000), theirs(1, 20_000), method="asymp").pvalue < 1e-4


def assert_alike(ours, theirs):
    assert type(ours) is type(theirs)
    assert (np.shape(ours), np.asarray(ours).dtype) == (np.shape(theirs), np.asarray(theirs).dtype)


@calls
@pytest.mark.parametrize("size", [None, 3, (2, 3), 0, ()])
def test_the_shapes_and_types_are_numpys(name, arguments, size):
    assert_alike(*(draw(**arguments, size=size) for draw in both(name)))


@calls
def test_one_at_a_time_or_broadcast_the_values_are_the_same(name, arguments):
    one, bulk = (getattr(sd.default_rng(1), name) for _ in range(2))
    expected = bulk(**arguments, size=(2, 3))
    assert_array_equal(np.reshape([one(**arguments) for _ in range(6)], expected.shape), expected)
    for key, it in arguments.items():
        if type(it) in (int, float) and name not in ("choice", "multivariate_hypergeometric"):
            ours, theirs = (draw(**{**arguments, key: np.full((2, 3), it)}) for draw in both(name))
            assert_alike(ours, theirs)
            assert_array_equal(ours, expected)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("random", ()),
        ("standard_normal", ()),
        ("standard_exponential", ()),
        ("standard_gamma", (2,)),
    ],
)
def test_out(name, arguments, dtype):
    out = np.empty((2, 3), dtype)
    assert both(name)[0](*arguments, dtype=dtype, out=out) is out
    assert_array_equal(out, both(name)[0](*arguments, size=(2, 3), dtype=dtype))


@pytest.mark.parametrize(("name", "arguments"), LESS_USUAL_CALLS)
def test_the_less_usual_calls_give_numpys_shapes(name, arguments):
    assert_alike(*(draw(**arguments) for draw in both(name)))


def test_the_values_never_change():
    frozen = Path(__file__).with_name("default_rng.txt").read_text("utf-8")
    assert list(frozen_lines()) == frozen.splitlines()


def test_the_values_are_those_of_our_own_classes():
    rng, ours = sd.default_rng(42), sd.Seed(42).rng()
    assert rng.normal(170, 8) == ours.draw(sd.Normal(170, 8))
    assert rng.integers(1, 21) == ours.int(1, 20)
    assert rng.integers(5, 2**64, dtype=np.uint64) == ours.int(5, 2**64 - 1)
    assert rng.integers(np.int8(-128), np.uint8(255), endpoint=True) == ours.int(
        -128, np.int16(255)
    )
    assert rng.binomial(np.int8(9), np.float64(0.3)) == ours.draw(sd.Binomial(9, 0.3))
    assert rng.geometric(0.1) == ours.draw(sd.Geometric(0.1)) + 1
    assert_array_equal(rng.exponential([3, 0]), ours.draw(sd.Exponential(1 / 3), 2) * [1, 0])
    assert_array_equal(rng.zipf(2.2, 100), ours.draw(sd.Zeta(2.2), 100))


@pytest.mark.parametrize("a", [1.05, 1.001, 1 + 1e-9])
def test_zipf_does_not_pile_up_at_its_greatest_value(a):
    # NumPy's own sampler is no oracle here: by rounding, it accepts too many huge values.
    def cdf(k):
        whole = special.zeta(a) - special.zeta(a, 2.0**63)
        return (special.zeta(a) - special.zeta(a, k + 1)) / whole

    ours, ends = both("zipf")[0](a, 20_000), 2.0 ** np.arange(64)
    counts = np.histogram(ours, [0, *(ends + 0.5)])[0]
    assert stats.chisquare(counts, 20_000 * np.diff(cdf(ends), prepend=0)).pvalue > 1e-4
    assert ours.max() < 2**63 - 1
    one = both("zipf")[0]
    assert [one(a) for _ in range(50)] == ours[:50].tolist()


def test_a_covariance_may_be_off_by_rounding_or_by_tol():
    rng = sd.default_rng(1)
    places = np.linspace(0, 1, 12)
    prior = np.exp(-(np.subtract.outer(places, places) ** 2) / 0.02)
    posterior = prior - prior @ np.linalg.solve(prior, prior)
    assert np.abs(rng.multivariate_normal(np.zeros(12), posterior)).max() < 1e-6
    assert rng.multivariate_normal([0, 5], [[1, 0], [0, -1e-16]])[1] == pytest.approx(5)
    assert rng.multivariate_normal([0, 5], [[1, 0], [0, -1e-4]], tol=1e-3)[1] == pytest.approx(5)
    for cov, tol in [([[1, 0], [0, -1e-4]], 1e-8), ([[1, 0], [0, -1e-16]], 0)]:
        with pytest.raises(ValueError, match="cov"):
            rng.multivariate_normal([0, 5], cov, tol=tol)


def test_many_means_share_one_covariance():
    means, cov = np.arange(500.0)[:, None] + np.zeros(200), np.eye(200) + 0.5
    centred = sd.default_rng(1).multivariate_normal(np.zeros(200), cov, 500)
    assert_array_equal(sd.Seed(1).rng().draw(sd.MultivariateNormal(means, cov)), centred + means)


def test_the_numbers_that_numpy_takes():
    rng, twin = sd.default_rng(1), sd.default_rng(1)
    assert rng.choice(3, p=[Fraction(1, 3)] * 3) == twin.choice(3, p=[1 / 3] * 3)
    assert rng.poisson(Decimal("2.5")) == twin.poisson(2.5)
    assert sd.default_rng([0, [1, 2]]).random() == sd.default_rng([0, 1, 2]).random()


@pytest.mark.parametrize(
    "shuffled",
    [
        lambda rng, x: rng.permuted(x, out=x),
        lambda rng, x: rng.permuted(x, axis=1, out=x),
        lambda rng, x: rng.permuted(x.T, axis=0),
        lambda rng, x: rng.permutation(x),
        lambda rng, x: rng.choice(x, 4, replace=False),
        lambda rng, x: rng.shuffle(x) or x,
        lambda rng, x: rng.shuffle(x, axis=1) or x,
    ],
)
def test_a_mask_moves_with_its_data(shuffled):
    plain = np.arange(30).reshape(5, 6)
    masked = shuffled(sd.default_rng(1), np.ma.array(plain.copy(), mask=plain % 4 == 0))
    assert_array_equal(masked.data, shuffled(sd.default_rng(1), plain))
    assert_array_equal(masked.mask, masked.data % 4 == 0)


@pytest.mark.parametrize(
    "seed", [7, 2**100, [1, 2], sd.Seed(1).fork("a"), np.random.SeedSequence(7)]
)
def test_the_entropy_repeats_the_run(seed):
    parent = sd.default_rng(seed)
    for rng in (parent, parent.spawn(2)[1]):
        again = sd.default_rng(rng.bit_generator.seed_seq.entropy)
        assert again.random() == rng.random()


def child_numbers(rng, count):
    children = [rng.bit_generator.seed_seq.entropy.index(it).rng() for it in range(20)]
    return [children.index(child.bit_generator.rng) for child in rng.spawn(count)]


def test_spawn_goes_on_from_the_children_of_a_seed_sequence():
    assert child_numbers(sd.default_rng(np.random.SeedSequence(1, n_children_spawned=5)), 2) == [
        5,
        6,
    ]


@pytest.mark.parametrize("make", [np.random.SeedSequence, lambda it: sd.BitGenerator(it).seed_seq])
def test_generators_on_one_seed_sequence_spawn_different_children(make):
    sequence = make(1)
    first, second = sd.default_rng(sequence), sd.default_rng(sequence)
    assert child_numbers(first, 2) + child_numbers(second, 2) == [0, 1, 2, 3]
    assert sequence.n_children_spawned == first.bit_generator.seed_seq.n_children_spawned == 4
    first, second = pickle.loads(pickle.dumps((first, second)))
    assert child_numbers(second, 1) + child_numbers(first, 1) == [4, 5]


def test_a_saved_state_puts_a_stream_back_in_its_position():
    streams = sd.Streams(sd.Seed(1))
    rng = sd.default_rng(streams.stream("market"))
    rng.random(3)
    state, checksum = rng.bit_generator.state, streams.checksum()
    rng.random(5)
    rng.bit_generator.state = state
    assert streams.checksum() == checksum


def test_choice_without_replacement_follows_numpys_law():
    ours, theirs = (
        [draw(4, 2, False, [0.5, 0.3, 0.2, 0]) @ [4, 1] for _ in range(3000)]
        for draw in both("choice")
    )
    assert set(ours) == set(theirs)
    assert stats.ks_2samp(ours, theirs, method="asymp").pvalue > 1e-4


def test_a_list_of_pvals_draws_what_a_row_of_them_does():
    for pvals in np.random.default_rng(1).dirichlet(np.ones(9), 200):
        alone, as_row = (sd.default_rng(1).multinomial(10**15, it) for it in (pvals, [pvals]))
        assert_array_equal(alone, as_row[0])


def test_shuffles_along_an_axis():
    order = sd.default_rng(3).permutation(4)
    assert_array_equal(sd.default_rng(3).permutation(GRID, axis=2), GRID[..., order])
    shuffled = GRID.copy()
    sd.default_rng(3).shuffle(shuffled, axis=2)
    assert_array_equal(shuffled, GRID[..., order])

    lines = GRID.copy()
    assert sd.default_rng(3).permuted(lines, axis=2, out=lines) is lines
    assert_array_equal(np.sort(lines), GRID)
    assert len({tuple(line % 4) for line in lines.reshape(6, 4)}) > 1
    assert_array_equal(sd.default_rng(3).permuted(GRID).ravel(), sd.default_rng(3).permutation(24))


@pytest.mark.parametrize("dtype", ["i1", "f2", "f4", "M8[s]", complex, "U3", object])
@pytest.mark.parametrize("axis", [0, 1, 2])
def test_permuted_gives_each_line_its_own_order_whatever_the_dtype(dtype, axis):
    lines = np.moveaxis(GRID, axis, -1)
    orders = sd.Seed(3).rng().permutation(lines.shape[-1], lines.shape[:-1])
    expected = np.moveaxis(np.take_along_axis(lines, orders, -1), -1, axis).astype(dtype)
    assert_array_equal(
        sd.default_rng(3).permuted(GRID.astype(dtype), axis=axis), expected, strict=True
    )


@pytest.mark.parametrize(
    "dtype", [bool, "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4", "q"]
)
def test_integers_do_not_depend_on_the_dtype(dtype):
    low, high = (0, 1) if dtype is bool else (np.iinfo(dtype).min, np.iinfo(dtype).max - 3)
    rng, twin = sd.default_rng(1), sd.Seed(1).rng()
    values = rng.integers(low, high, 5000, dtype, endpoint=True)
    assert values.dtype.char == np.dtype(dtype).char
    assert values.tolist() == [twin.int(low, high) for _ in range(5000)]
    assert rng.integers(low, high, None, dtype, endpoint=True) == twin.int(low, high)


@pytest.mark.parametrize("size", [None, 5, (4, 10), 5000])
def test_a_weighted_choice_draws_from_the_alias_table_however_few_values_it_gives(size):
    p = np.random.default_rng(1).dirichlet(np.full(2000, 0.3))
    expected = sd.Seed(1).rng().draw(sd.AliasTable(p), size)
    assert_array_equal(sd.default_rng(1).choice(len(p), size, p=p), expected, strict=True)


def test_an_integer_scale_is_not_rounded_before_it_is_inverted():
    scale = 2**53 + 1
    assert 1 / scale != 1 / float(scale)
    expected = sd.Seed(1).rng().draw(sd.Exponential(1 / scale), 9)
    assert_array_equal(sd.default_rng(1).exponential(scale, 9), expected)


def test_the_seeds_that_numpy_takes():
    children = np.random.SeedSequence(5).spawn(2)
    seeds = [
        5,
        2**100,
        [5, 0],
        (0, 5),
        np.array([5, 1]),
        [1, 2**127],
        *children,
        *sd.default_rng(5).spawn(2),
    ]
    firsts = [sd.default_rng(seed).random() for seed in seeds]
    assert len(set(firsts)) == len(seeds)
    assert firsts[-1] == sd.Seed(5).index(1).rng().unit()
    # These two mappings belong to Python alone, and are frozen here.
    assert (
        firsts[2] == sd.Seed.from_data(sd.Seed(5).to_bytes() + sd.Seed(0).to_bytes()).rng().unit()
    )
    words = b"".join(int(it).to_bytes(4, "little") for it in children[0].generate_state(8))
    assert firsts[6] == sd.Seed.from_data(words).rng().unit()


@pytest.mark.parametrize("dtype", [np.int8, np.uint16, np.int32])
def test_integers_between_arrays_have_the_dtype_that_was_asked_for(dtype):
    low, high = np.array([1, 2, 3]), np.array([9, 50, 100])
    drawn = sd.default_rng(1).integers(low, high, dtype=dtype)
    assert_array_equal(drawn, sd.default_rng(1).integers(low, high).astype(dtype), strict=True)


@pytest.mark.parametrize("kind", sd.GENERATORS)
def test_numpy_draws_our_words(kind):
    ours, rng = sd.Seed(1).rng(kind), np.random.Generator(sd.BitGenerator(1, kind))
    gc.collect()
    assert_array_equal(rng.random(5), ours.unit(5))
    assert_array_equal(rng.integers(2**32, size=3, dtype=np.uint32), ours.next_u32(3))
    assert_array_equal(rng.bit_generator.random_raw(3), ours.next_u64(3))
    assert rng.spawn(2)[1].bit_generator.rng == sd.Seed(1).index(1).rng(kind)

    state, twin = rng.bit_generator.state, copy.copy(rng.bit_generator)
    first = rng.normal()
    rng.bit_generator.state = state
    assert rng.normal() == first == np.random.Generator(twin).normal()


@pytest.mark.parametrize(
    "use",
    [
        lambda rng: qmc.Sobol(2, rng=rng).random(8),
        lambda rng: qmc.Halton(2, rng=rng).random(8),
        lambda rng: qmc.LatinHypercube(2, rng=rng).random(8),
        lambda rng: (
            stats.bootstrap(
                (np.arange(9.0),), np.mean, n_resamples=50, rng=rng
            ).bootstrap_distribution
        ),
        lambda rng: stats.norm.rvs(size=5, random_state=np.random.default_rng(rng)),
        lambda rng: np.random.RandomState(rng).randn(5),
    ],
)
def test_scipy_follows_our_seed(use):
    assert_array_equal(use(sd.BitGenerator(1)), use(sd.BitGenerator(sd.Seed(1))))
    assert not np.array_equal(use(sd.BitGenerator(1)), use(sd.BitGenerator(2)))
    assert not np.array_equal(use(sd.BitGenerator(1)), use(sd.BitGenerator(1, "pcg32")))


def test_other_libraries_take_our_generator_as_it_is():
    rng, twin = sd.default_rng(1), sd.default_rng(1)
    assert np.random.default_rng(rng) is rng
    assert_array_equal(stats.gamma.rvs(2.5, size=5, random_state=rng), twin.gamma(2.5, size=5))
    assert_array_equal(qmc.Sobol(2, rng=rng).random(8), qmc.Sobol(2, rng=twin).random(8))
    assert stats.bootstrap((np.arange(9.0),), np.mean, n_resamples=50, rng=rng).standard_error > 0
    assert rng.random() != twin.random()


def test_dasks_own_generator_is_refused_and_does_not_fall_back_to_pcg64():
    with pytest.raises(AttributeError, match=r"samedice\.dask\.draw"):
        dask.array.random.default_rng(sd.BitGenerator(1)).random(6, chunks=3)
