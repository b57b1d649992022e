"""`Keyed` is the hand-written fork, whatever holds the keys."""

import datetime
import decimal
import pickle
import subprocess
import sys
import tracemalloc
import uuid
from itertools import pairwise

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet
import pytest
from catalogue_examples import EXAMPLES, name_of
from numpy.testing import assert_array_equal

import samedice as sd

WORLD = sd.Seed(42)
NORMAL = sd.Normal(170, 8)

# More than a block of the extension's, with repeats.
ROWS = 9000
SMALL = [n * 37 % 101 for n in range(ROWS)]
WIDE = [(n * 0x9E3779B97F4A7C15) % 2**64 - 2**63 for n in range(ROWS)]
UUIDS = [uuid.UUID(int=(n * 3**79) % 2**128) for n in SMALL]
WORDS = ["", "ada", "17", "017", "-5", "-0", "é🎲", "a\0b", "twelve bytes", "thirteen bytes"]
TEXTS = [WORDS[n] if n < len(WORDS) else str(it) for n, it in zip(SMALL, UUIDS, strict=True)]


def child(seed, key):
    text = str(key)
    is_number = text.lstrip("-").isdecimal() and str(int(text)) == text
    return seed.index(int(text) % 2**64) if is_number else seed.fork(text)


def by_hand(*columns, distributions=None):
    values = []
    for row, keys in enumerate(zip(*columns, strict=True)):
        seed = WORLD.fork("height")
        for key in keys:
            seed = child(seed, key)
        values.append(seed.rng().draw(distributions[row] if distributions else NORMAL))
    return np.array(values)


def heights(*columns, distribution=NORMAL):
    return sd.Keyed(WORLD, *columns).draw("height", distribution)


def chunked(keys, convert):
    """Chunks of odd lengths, some empty, each of which starts within its buffers."""
    ends = [0, 0, 3, 3, 8191, 8200, len(keys)]
    parts = (convert(keys[-5:] + keys[start:end])[5:] for start, end in pairwise(ends))
    return pa.chunked_array(parts)


ANY_KEYS = {
    "list": list,
    "tuple": tuple,
    "iterator": iter,
    "objects": lambda it: np.array(it, object),
    "pandas": pd.Series,
    "pandas objects": lambda it: pd.Series(it, dtype=object, index=range(len(it), 0, -1)),
    "pandas index": pd.Index,
    "pandas categorical": lambda it: pd.Series(it, dtype="category"),
    "pandas on arrow": lambda it: pd.Series(pd.arrays.ArrowExtensionArray(chunked(it, pa.array))),
    "arrow": pa.array,
    "arrow chunks": lambda it: chunked(it, pa.array),
}
PLAIN_KEYS = {
    "numpy": np.array,
    "numpy strided": lambda it: np.array(it[::-1]).repeat(2)[::-2],
    "numpy swapped": lambda it: np.array(it).astype(np.array(it).dtype.newbyteorder()),
    "numpy scalars": lambda it: list(np.array(it)),
    "numpy texts": lambda it: np.array(list(map(str, it)), np.dtypes.StringDType()),
    "pandas nullable": pd.array,
    "pandas texts": lambda it: pd.Series(list(map(str, it)), dtype="string[python]"),
    "arrow dictionaries": lambda it: chunked(it, lambda part: pa.array(part).dictionary_encode()),
    "arrow large texts": lambda it: chunked(it, lambda p: pa.array(p).cast(pa.large_string())),
    "arrow views": lambda it: chunked(it, lambda p: pa.array(map(str, p), pa.string_view())),
    "polars": pl.Series,
    "polars chunks": lambda it: pl.concat([pl.Series(it)[:7], pl.Series(it)[7:]], rechunk=False),
    "polars categorical": lambda it: pl.Series(it).cast(pl.String).cast(pl.Categorical),
    "polars enum": lambda it: pl.Series(map(str, it), dtype=pl.Enum(sorted({*map(str, it)}))),
}


@pytest.mark.parametrize(
    ("keys", "holders"),
    [(WIDE, ANY_KEYS | PLAIN_KEYS), (TEXTS, ANY_KEYS | PLAIN_KEYS), (UUIDS, ANY_KEYS)],
    ids=["integers", "texts", "uuids"],
)
def test_every_kind_of_column_equals_the_hand_written_fork(keys, holders):
    expected = by_hand(keys)
    for name, hold in holders.items():
        assert_array_equal(heights(hold(keys)), expected, name, strict=True)


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"])
def test_an_integer_is_one_key_in_every_type(dtype):
    keys = [np.iinfo(dtype).min, 7, np.iinfo(dtype).max]
    array = np.array(keys, dtype)
    coded = pa.DictionaryArray.from_arrays(np.array([2, 1, 0], dtype), array[::-1])
    for column in [keys, array, pa.array(array), pl.Series(array), pd.Series(array), coded]:
        assert_array_equal(heights(column), by_hand(keys))


def test_several_columns_are_taken_in_order():
    assert_array_equal(heights(pl.Series(TEXTS), range(ROWS)), by_hand(TEXTS, range(ROWS)))
    assert heights([1], [2]) != heights([2], [1])
    with pytest.raises(ValueError, match=r"one length, not \[2, 1\]"):
        heights([1, 2], [1])


@pytest.mark.parametrize("distribution", [*EXAMPLES, sd.Dice("3d6")], ids=name_of)
def test_every_distribution(distribution):
    expected = by_hand(TEXTS[:40], distributions=[distribution] * 40)
    assert heights(TEXTS[:40], distribution=distribution).tolist() == expected.tolist()
    assert heights([], distribution=distribution).shape == (0, *distribution.value_shape)


@pytest.mark.parametrize(
    "make",
    [
        lambda x: sd.Normal(x, 2),
        lambda x: sd.Weibull(2, x),
        lambda x: sd.ByQuantile(sd.Poisson(x), antithetic=True),
        lambda x: sd.Categorical(np.stack([x, np.ones_like(x), 100 - x], axis=-1)),
        lambda x: sd.Dirichlet(np.stack([x, x], axis=-1)),
    ],
)
def test_parameters_may_differ_from_row_to_row(make):
    numbers = np.linspace(1, 99, ROWS)
    expected = by_hand(WIDE, distributions=[make(it) for it in numbers])
    assert_array_equal(heights(pa.array(WIDE), distribution=make(numbers)), expected)
    with pytest.raises(ValueError, match="cannot be broadcast"):
        heights(WIDE[1:], distribution=make(numbers))


def test_a_parameter_may_be_any_librarys_column():
    expected = heights([1, 2], distribution=sd.Poisson([30, 4000]))
    for hold in [pd.Series, pd.array, pl.Series, pa.array, lambda it: pa.chunked_array([it])]:
        assert_array_equal(heights([1, 2], distribution=sd.Poisson(hold([30, 4000]))), expected)


def test_values_survive_shuffles_filters_and_files(tmp_path):
    frame = pd.DataFrame({"text": TEXTS, "number": WIDE, "id": UUIDS})
    frame = frame[~frame["text"].str.contains("\0") & (frame["text"] != "")]
    frame = frame.assign(kind=frame["text"].astype("category"))
    names = list(frame.columns)
    frame["height"] = heights(*(frame[it] for it in names))
    frame = frame.sample(frac=0.3, random_state=1)

    parquet, csv = tmp_path / "rows.parquet", tmp_path / "rows.csv"
    frame.to_parquet(parquet)
    frame.to_csv(csv)
    for read in [
        frame,
        pd.read_parquet(parquet),
        pa.parquet.read_table(parquet),
        # Polars has no type for UUIDs, and would read them as bytes.
        pl.read_parquet(parquet).with_columns(id=pl.Series(map(str, frame["id"]))),
        pd.read_csv(csv),
        pd.read_csv(csv, dtype=str),
        pl.read_csv(csv),
        pl.read_csv(csv, infer_schema=False),
    ]:
        assert_array_equal(heights(*(read[it] for it in names)), frame["height"])


@pytest.mark.parametrize("hold", [list, np.array, pd.Series, pd.Categorical, pl.Series, pa.array])
@pytest.mark.parametrize(
    ("key", "words"),
    [
        (1.0, "floats: .* integers"),
        (True, "booleans: convert"),
        (datetime.datetime(2024, 1, 31), "dates or times: convert"),
        (b"ada", "bytes: decode"),
        (decimal.Decimal(1), "[Dd]ecimals?: convert"),
    ],
)
def test_what_is_no_key_says_how_to_convert_it(hold, key, words):
    with pytest.raises(TypeError, match=words):
        sd.Keyed(WORLD, hold([key]))


def test_a_missing_key_names_its_row():
    texts, numbers = [*TEXTS, None], [*SMALL, None]
    null_category = pa.array(texts).dictionary_encode(null_encoding="encode")
    for column in [
        *(hold(texts) for hold in [list, pd.Series, pd.Categorical, pl.Series]),
        *(hold(numbers) for hold in [pd.array, pl.Series, lambda it: chunked(it, pa.array)]),
        *([*TEXTS, np.nan], np.ma.masked_less([*SMALL, -1], 0), null_category),
    ]:
        with pytest.raises(ValueError, match=f"row {ROWS} has no key"):
            sd.Keyed(WORLD, column)
    assert_array_equal(heights(pa.array(texts)[:-1]), heights(TEXTS))


def test_other_mistakes_are_refused():
    table = {"a": [1], "b": [2]}
    for keys in [
        pd.DataFrame(table),
        pl.DataFrame(table),
        pa.table(table),
        [(1, 2)],
        np.ones((2, 2), int),
    ]:
        with pytest.raises(TypeError, match="each column as an argument"):
            sd.Keyed(WORLD, keys)
    periods = pd.period_range("2024", periods=1)
    for keys in ["ada", 7, None, periods, pa.array(periods), pl.Series([object()])]:
        with pytest.raises(TypeError, match="keys must be"):
            sd.Keyed(WORLD, keys)
    for keys in [[2**64], [-(2**63) - 1], ["\ud800"], np.array(["\ud800"])]:
        with pytest.raises(ValueError, match="the key of row 0"):
            sd.Keyed(WORLD, keys)
    shrinking = [1, 2]
    keyed = sd.Keyed(WORLD, shrinking)
    shrinking.pop()
    with pytest.raises(ValueError, match="changed its length"):
        keyed.draw("height", NORMAL)


def test_it_keeps_arrows_memory_for_as_long_as_it_lives():
    before = pa.total_allocated_bytes()
    for hold in [pa.array, lambda it: chunked(it, pa.array)]:
        keyed = pickle.loads(pickle.dumps(sd.Keyed(WORLD, hold(TEXTS))))
        assert_array_equal(keyed.draw("height", NORMAL), heights(TEXTS))
        keyed = sd.Keyed(WORLD, hold(TEXTS))._keys
        assert pa.total_allocated_bytes() > before
        del keyed
        assert pa.total_allocated_bytes() == before


def test_a_column_is_neither_copied_nor_turned_into_objects():
    out, texts = np.empty(40 * ROWS), pd.Series(TEXTS * 40)
    for column in [
        np.arange(len(out), dtype="i4"),
        texts,
        texts.astype("category"),
        pl.Series(texts),
    ]:
        tracemalloc.start()
        sd.Keyed(WORLD, column).draw("height", NORMAL, out=out)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < len(out)


def test_pandas_needs_no_pyarrow_and_samedice_imports_neither():
    script = """if True:
        import sys, samedice as sd
        assert not {"pandas", "polars", "pyarrow", "dask"} & set(sys.modules)
        sys.modules["pyarrow"] = None
        import pandas as pd
        draw = lambda keys: list(sd.Keyed(sd.Seed(1), keys).draw("x", sd.Unit()))
        for dtype in ["str", "category", "Int64"]:
            assert draw(pd.Series([5, 2]).astype(dtype)) == draw([5, 2])
    """
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_pandas_row_keeps_its_value_after_a_sort():
    df = pd.DataFrame({"id": list("abcd"), "age": [40.0, 30, 20, 10]})
    people = sd.Keyed(WORLD, df["id"])
    df["before"] = people.draw("height", NORMAL)
    df = df.sort_values("age")
    df["after"] = people.draw("height", NORMAL)
    df[["x", "y"]] = people.draw("heading", sd.UnitCircle())
    assert df["after"].equals(df["before"])
    assert_array_equal(
        df[["x", "y"]], sd.Keyed(WORLD, list("dcba")).draw("heading", sd.UnitCircle())
    )


@pytest.mark.parametrize(
    "make",
    [
        lambda df: sd.Normal(df["age"], 1),
        lambda df: sd.ByQuantile(sd.Poisson(df["age"])),
        lambda df: sd.LogNormal.from_mean_cv(df["age"], 1),
        lambda df: sd.Categorical(df[["age", "age"]]),
    ],
)
def test_a_pandas_parameter_in_another_order_is_refused(make):
    df = pd.DataFrame({"id": list("abcd"), "age": [40.0, 30, 20, 10]})
    people = sd.Keyed(WORLD, df["id"])
    assert len(people.draw("x", make(df.copy()))) == 4
    with pytest.raises(ValueError, match="another index than the keys"):
        people.draw("x", make(df.sort_values("age")))


def test_pandas_keys_must_have_one_index_but_a_list_of_weights_may_have_its_own():
    ids = pd.Series([5, 6])
    with pytest.raises(ValueError, match="different indexes"):
        sd.Keyed(WORLD, ids, ids[::-1])
    weights = pd.Series({"bus": 0.0, "car": 1.0})
    assert sd.Keyed(WORLD, ids).draw("x", sd.Categorical(weights)).tolist() == [1, 1]
