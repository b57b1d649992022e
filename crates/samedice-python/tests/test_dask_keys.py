"""Keys and parameters that are Dask's stay lazy, and give the same bits for any partitions."""

import math
import os
import subprocess
import sys

import dask
import dask.array as da
import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest
from catalogue_examples import CATALOGUE, name_of
from distributed import Client
from numpy.testing import assert_array_equal
from test_dask import cluster

import samedice as sd

WORLD = sd.Seed(42)
AGES = np.arange(300) % 90 + 1.0
IDS = np.arange(300) * 7 - 100
FRAME = pd.DataFrame({"name": [f"p{it}" for it in IDS], "day": IDS % 5, "age": AGES}, index=IDS)


@pytest.fixture(autouse=True)
def nothing_is_computed_unasked():
    def refuse(*_, **__):
        raise AssertionError("something was computed")

    with dask.config.set(scheduler=refuse):
        yield


def computed(lazy):
    values = lazy.compute(scheduler="synchronous")
    assert lazy.dtype == values.dtype
    return values


MAKERS = [
    lambda x: sd.Normal(x, 2),
    lambda x: sd.Normal(AGES, x),
    lambda x: sd.Binomial(x.astype(int), 0.3),
    lambda x: sd.ByQuantile(sd.Poisson(x), antithetic=True),
    lambda x: sd.LogNormal.from_mean_cv(x, 0.5),
    lambda x: sd.Categorical(np.stack([x, 100 - x], axis=-1)),
    lambda x: sd.WeightedDistinct(np.stack([x, x, 100 - x], axis=-1), 2),
    lambda x: sd.MultivariateNormal(np.stack([x, -x], axis=-1), [[2, 1], [1, 2]]),
    lambda x: sd.UniformText("abc", x.astype(int)),
    lambda x: sd.Normal(x.max(), 1),
]


@pytest.mark.parametrize("make", MAKERS)
def test_parameters_and_keys_stay_lazy(make):
    plain, lazy = make(AGES), make(da.from_array(AGES, 70))
    assert (lazy.dtype, lazy.value_shape) == (plain.dtype, plain.value_shape)
    for shape, chunks in [(300, "auto"), ((2, 300), (1, 110))]:
        drawn = sd.dask.draw(WORLD, lazy, shape, chunks)
        expected = sd.Indexed(WORLD).draw(plain, shape)
        assert drawn.shape == expected.shape
        assert_array_equal(computed(drawn), expected, strict=True)

    expected, ids = sd.Keyed(WORLD, IDS, IDS % 5).draw("x", plain), da.from_array(IDS, 130)
    for keys, distribution in [(ids, plain), (ids, lazy), (list(IDS), lazy)]:
        drawn = sd.Keyed(WORLD, keys, IDS % 5).draw("x", distribution)
        assert_array_equal(computed(drawn), expected, strict=True)


def test_a_draw_has_the_chunks_that_were_asked_for_or_else_the_parameters():
    normal = sd.Normal(da.ones((4, 6), chunks=(3, 2)), da.ones((4, 1), chunks=2))
    assert sd.dask.draw(WORLD, normal, chunks=(4, 5)).chunks == ((4,), (5, 1))
    assert sd.dask.draw(WORLD, normal).chunks == ((3, 1), (2, 2, 2))
    expected = sd.Indexed(WORLD).draw(sd.Normal(1, 1), (4, 6))
    assert_array_equal(computed(sd.dask.draw(WORLD, normal)), expected)


@pytest.mark.parametrize("plain", CATALOGUE, ids=name_of)
def test_any_other_call_computes_a_parameter(plain):
    given = (it if isinstance(it, str | dict) else da.asarray(it) for it in plain._recipe())
    with dask.config.set(scheduler="synchronous"):
        lazy = type(plain)(*given)
        assert (lazy.dtype, lazy.value_shape) == (plain.dtype, plain.value_shape)
        assert_array_equal(WORLD.rng().draw(lazy, 3), WORLD.rng().draw(plain, 3))


def test_keys_and_parameters_of_unknown_length():
    ids, ages = da.from_array(IDS, 70), da.from_array(AGES, 70)
    drawn = sd.Keyed(WORLD, ids[ages > 50]).draw("x", sd.Poisson(ages[ages > 50]))
    assert_array_equal(computed(drawn), sd.Keyed(WORLD, IDS).draw("x", sd.Poisson(AGES))[AGES > 50])


def test_mistakes():
    ids, rows = da.from_array(IDS, 70), dd.from_pandas(FRAME, 3)
    with pytest.raises(ValueError, match="cannot be broadcast"):
        sd.Keyed(WORLD, ids).draw("x", sd.Poisson(AGES[1:]))
    with pytest.raises(ValueError, match="one length"):
        sd.Keyed(WORLD, ids, [1]).draw("x", sd.Unit())
    with pytest.raises(TypeError, match="beside a Dask series"):
        sd.Keyed(WORLD, rows["name"]).draw("x", sd.Poisson(AGES))
    with pytest.raises(TypeError, match="each column as an argument"):
        sd.Keyed(WORLD, rows)
    unsound = sd.dask.draw(WORLD, sd.Poisson(ids))
    with pytest.raises(ValueError, match="mean must be"):
        computed(unsound)


def populated(frame):
    people = sd.Keyed(WORLD, frame["name"], frame["day"])
    return frame.assign(
        visits=people.draw("visits", sd.Poisson(frame["age"])),
        income=people.draw("income", sd.LogNormal.from_mean_cv(frame["age"], 0.5)),
        choice=people.draw("choice", sd.Categorical(frame[["age", "day"]])),
        coin=sd.Keyed(WORLD, frame.index).draw("coin", sd.Bernoulli(0.5)),
    )


def test_a_cluster_gives_the_same_frame_and_sum_for_any_partitions():
    expected = populated(FRAME)
    with dask.config.set(scheduler=None):
        local = cluster()
    with local, Client(local, set_as_default=False) as client:
        for partitions in [1, 2, 7]:
            rows = dd.from_pandas(FRAME, partitions)
            for lazy in [populated(rows), rows.map_partitions(populated, meta=expected)]:
                pd.testing.assert_frame_equal(
                    client.compute(lazy).result(), expected, check_dtype=False, check_exact=True
                )
                total = client.compute(sd.dask.sum(lazy["income"])).result()
                assert total == math.fsum(expected["income"])


def test_a_sum_has_the_same_bits_for_any_chunks():
    terms = WORLD.rng().draw(sd.Cauchy(0, 1), (40, 50))
    arrays = [da.from_array(terms, it) for it in [-1, (7, 9), (40, 3), ((0, 39, 1), 25)]]
    assert {float(computed(sd.dask.sum(it))) for it in arrays} == {math.fsum(terms.flat)}
    assert len({float(computed(it.sum())) for it in arrays}) > 1
    assert computed(sd.dask.sum(arrays[1][arrays[1] > 0])) == math.fsum(terms[terms > 0])
    assert computed(sd.dask.sum(arrays[1][0, 0])) == terms[0, 0]


def test_under_query_planning():
    script = """if True:
        import dask.array as da, numpy as np, samedice as sd
        seed, ids = sd.Seed(1), np.arange(20)
        lazy, plain = da.from_array(ids, 7), sd.Poisson(ids)
        drawn = sd.Keyed(seed, lazy).draw("x", sd.Poisson(lazy))
        assert "_array_expr" in type(drawn).__module__
        assert (drawn.compute() == sd.Keyed(seed, ids).draw("x", plain)).all()
        assert (sd.dask.draw(seed, sd.Poisson(lazy)).compute() == sd.Indexed(seed).draw(plain)).all()
        assert sd.dask.sum(lazy).compute() == 190
    """
    planning = {**os.environ, "DASK_ARRAY__QUERY_PLANNING": "True"}
    subprocess.run([sys.executable, "-c", script], env=planning, check=True)


def test_a_parameter_from_a_table_in_another_order_is_refused():
    rows = dd.from_pandas(pd.DataFrame({"id": [1, 2, 3], "age": [30.0, 20, 10]}), npartitions=1)
    people = sd.Keyed(WORLD, rows.sort_values("age")["id"])
    with pytest.raises(ValueError, match="another index than the keys"):
        people.draw("x", sd.Normal(rows["age"], 1)).compute(scheduler="synchronous")
