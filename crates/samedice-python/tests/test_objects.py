"""Seeds, copies and files."""

import copy
import json
import pickle
from fractions import Fraction

import numpy as np
import pytest
from catalogue_examples import EXAMPLES, name_of

import samedice as sd

SEED = sd.Seed(42)
LOOT = sd.Loot({"chest": {"coin": 0.1 + 0.2, "gem": {"weight": 1, "count": sd.Dice("2d4")}}})
copiers = pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)


def used_streams():
    streams = sd.Streams(SEED, "pcg64")
    streams.stream("loot").unit()
    return streams


def test_self_test_passes():
    assert sd.self_test() is None


@pytest.mark.parametrize(
    "original",
    [*EXAMPLES, sd.Permutation(SEED, 2**64 - 1), sd.Sobol(SEED, 3), sd.Sobol.unscrambled(3)],
    ids=name_of,
)
def test_json_comes_back(original):
    assert type(original).from_json(original.to_json()) == original


def test_json_names_its_distribution():
    text = '{"normal": {"mean": 170, "std_dev": "8"}}'
    assert sd.Distribution.from_json(text) == sd.Normal(170, 8)
    with pytest.raises(ValueError, match="Normal, not of a Cauchy"):
        sd.Cauchy.from_json(text)


def test_one_point_of_noise_is_that_of_an_array():
    noise = sd.Noise(SEED)
    for point in [(0.3,), [1, 2.5], (-3, 0.1, 7), (0.1, 0.2, 2**40, 0.4)]:
        assert noise.at(point) == noise.at(np.array([point]))[0]


def test_wide_and_negative_seeds():
    assert sd.Seed(np.uint64(2**64 - 1)) == sd.Seed(2**64 - 1) == sd.Seed(-1)
    assert sd.Seed(-7) == sd.Seed.from_input("-7")
    assert sd.Seed(2**64) == sd.Seed(0).fork("samedice.wide").index(1)
    assert sd.Seed(5 + (9 << 128)) == sd.Seed(5).fork("samedice.wide").index(0).index(9)
    assert sd.Seed.from_entropy() != sd.Seed.from_entropy()


@copiers
@pytest.mark.parametrize(
    "original",
    [
        *EXAMPLES,
        *(SEED.rng(kind) for kind in sd.GENERATORS),
        SEED,
        sd.Normal([[1], [2]], [3, 4]),
        sd.Indexed(SEED),
        sd.IntNoise(SEED, width=64, amplitude=9, octaves=2),
        sd.Permutation(SEED, 10**15),
        sd.Sobol(SEED, 3),
        sd.Sobol.unscrambled(3),
        sd.Noise(SEED, warp=sd.Warp(1, 2), period=[4, 4]),
        used_streams(),
        used_streams().snapshot(),
        used_streams().checkpoint(),
        sd.Bag("abc", SEED.rng()),
        sd.Pity.guaranteed(0.1 + 0.2, 9).with_misses(3),
        sd.WeightTree([0.1 + 0.2, 0]),
        sd.SeedBox.read("7k3qm x9d2m"),
        sd.Cellular(SEED, metric="manhattan", warp=sd.Warp(1, 2), period=[4]),
        sd.Scatter(SEED, 2),
        sd.ScatterLayers([(sd.Scatter(SEED, 2), 0.5)]),
        sd.StableBag(["a", "é", "a"], SEED.rng()),
        sd.Pity.soft(0.1 + 0.2, 74, 90).with_misses(3),
        sd.DiceTemplate("(@n)D6"),
        sd.Dice("3d6[fire]").roll(SEED.rng()),
        sd.math.sin,
        LOOT,
        LOOT.table("chest"),
        sd.Dice("3d6").roll(SEED.rng()),
    ],
    ids=name_of,
)
def test_everything_is_copied(duplicate, original):
    twin = duplicate(original)
    assert twin == original
    assert repr(twin) == repr(original)
    assert b"samedice._" not in pickle.dumps(original)
    if isinstance(original, sd.Distribution):
        assert hash(twin) == hash(original)
        assert np.array_equal(SEED.rng().draw(twin, (2, 2)), SEED.rng().draw(original, (2, 2)))
    if isinstance(original, sd.Noise):
        assert twin.at((0.3, 0.4)) == original.at((0.3, 0.4))


def test_a_seed_sequence_pickles_by_public_names():
    sequence = sd.BitGenerator(SEED).seed_seq
    sequence.spawn(2)
    stored = pickle.dumps(sequence)
    assert b"samedice._" not in stored
    assert pickle.loads(stored).spawn(1)[0].seed == SEED.index(2)


def test_a_code_gives_its_world_however_it_is_typed():
    assert sd.Seed.from_code("7k3qm x9d2m") == sd.Seed.from_text("7K3QM-X9D2M")


def test_a_snapshot_covers_what_a_stream_spawns():
    streams = sd.Streams(SEED)
    rng = sd.default_rng(streams.stream("market"))
    rng.normal()
    saved = streams.snapshot()
    twins = [copy.deepcopy(rng), np.random.Generator(copy.copy(rng.bit_generator))]
    expected = [child.bit_generator.rng for child in rng.spawn(2) + rng.spawn(1)]
    assert len({child.state for child in expected}) == 3

    streams.load(saved)
    reopened = sd.default_rng(sd.Streams.from_snapshot(saved).stream("market"))
    for again in (rng, reopened, *twins):
        assert [child.bit_generator.rng for child in again.spawn(2) + again.spawn(1)] == expected

    streams.load(saved)
    parent = sd.Seed.from_data(streams.stream("market").bytes(16))
    assert expected[1] == parent.index(1).rng()


def test_distributions_differ_by_their_arguments():
    assert sd.Normal(0, 1) != sd.Normal(0, 2) != sd.Cauchy(0, 2) != sd.Cauchy([0], 2)
    assert repr(sd.Pert(1, 2, 3)) == "Pert(min=1.0, mode=2.0, max=3.0, shape=4.0)"


@copiers
def test_a_copy_goes_on_alone_from_the_same_place(duplicate):
    for make in (sd.default_rng, lambda seed: np.random.Generator(sd.BitGenerator(seed))):
        rng = make(1)
        rng.random()
        rng.spawn(2)
        twin = duplicate(rng)
        assert b"samedice._" not in pickle.dumps(rng)
        assert [twin.random(), twin.spawn(1)[0].random()] == [
            rng.random(),
            rng.spawn(1)[0].random(),
        ]


@copiers
def test_a_stream_stays_with_its_copied_registry(duplicate):
    original = used_streams()
    streams, stream, habits = duplicate(
        (original, original.stream("a"), sd.default_rng(original.stream("b")))
    )
    stream.next_u64()
    habits.random(3)
    assert streams.snapshot().positions() == {"a": 1, "b": 3, "loot": 1}
    assert original == used_streams()


def test_a_copy_of_a_stream_is_independent():
    streams = used_streams()
    stream = streams.stream("loot")
    drawn = copy.copy(stream).unit()
    copy.copy(streams).stream("loot").unit()
    assert streams == used_streams()
    assert stream.unit() == drawn


def test_a_stream_follows_its_registry_back_and_forth():
    streams = used_streams()
    loot, before = streams.stream("loot"), streams.snapshot()
    first = loot.unit()
    assert streams.snapshot().diff(before) == ["loot: 2 steps against 1"]
    streams.load(sd.Snapshot.from_json("\ufeff" + before.to_json() + "\r\n"))
    assert loot.unit() == first
    streams.restart("loot")
    assert loot == SEED.fork("loot").rng("pcg64")
    streams.reseed(sd.Seed(1))
    assert (streams.seed, loot) == (sd.Seed(1), sd.Seed(1).fork("loot").rng("pcg64"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.toml", '[chest]\r\n"épée" = 3\r\ncoin = 1\r\n'),
        ("a.JSON", '{"chest":\r\n{"épée": 3, "coin": 1}}\r\n'),
    ],
)
def test_a_loot_file_reads_however_it_was_saved(tmp_path, name, text, encoding):
    (tmp_path / name).write_bytes(text.encode(encoding))
    loot = sd.Loot.read(tmp_path / name)
    assert loot == sd.Loot({"chest": {"épée": np.int64(3), "coin": 1}})
    odds = loot.table("chest").odds()["épée"]
    assert (odds.chance, odds.mean) == pytest.approx((0.75, 0.75))


@pytest.mark.parametrize("data", [b"", b"[chest", b"[chest]\ncoin = -1", b"[chest]\n'\xe9' = 1"])
def test_a_bad_loot_file_is_named(tmp_path, data):
    (tmp_path / "bad.toml").write_bytes(data)
    with pytest.raises(ValueError, match=r"bad\.toml: "):
        sd.Loot.read(tmp_path / "bad.toml")


def test_toml_may_have_an_inline_table_over_two_lines():
    text = "[c]\ngem = { weight = 1,\n count = 2 }"
    assert sd.Loot.from_toml(text) == sd.Loot({"c": {"gem": {"weight": 1, "count": 2}}})


def from_json(**style):
    return lambda tables: sd.Loot.from_json(json.dumps(tables, **style))


@pytest.mark.parametrize("read", [sd.Loot, from_json(), from_json(separators=(",", ":"))])
@pytest.mark.parametrize("table", [{"Drops": 3}, {"a": {"weight": 1, "count": "250-100"}}])
def test_loot_that_would_be_misread_is_refused(read, table):
    with pytest.raises(ValueError, match='table "c"'):
        read({"c": table})


def test_each_of_many_tables_is_found_without_a_scan():
    loot = sd.Loot({f"t{it}": {"coin": 1} for it in range(100_000)})
    assert [loot.table(name).name for name in loot.table_names] == loot.table_names


def test_loot_takes_numpys_integers_and_fractions():
    assert sd.Loot({"c": {np.int64(5): Fraction(1, 4)}}) == sd.Loot({"c": {"5": 0.25}})


def test_the_odds_of_dice():
    dice = sd.Dice("2d6")
    assert dice.odds() == pytest.approx({it: (6 - abs(it - 7)) / 36 for it in range(2, 13)})
    assert dice.mean() == pytest.approx(7)
    assert dice.roll(SEED.rng()).total == SEED.rng().draw(dice)
