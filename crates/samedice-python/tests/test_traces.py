"""Checkpoints, and traces that name the user's own lines."""

import pickle
import sys
from dataclasses import astuple
from datetime import timedelta

import numpy as np
import pytest
from scipy import stats

import samedice as sd

SEED = sd.Seed(42)
HERE = "test_traces.py"


def line():
    return sys._getframe(1).f_lineno


def traced(kind=None):
    streams = sd.Streams(SEED, kind)
    streams.tracer.start(10_000)
    return streams


def play(ticks=100, stray_at=None, kind=None):
    """Its trace, and the line of the stray draw. Each tick is first played on a wrong guess."""
    streams, stray_line = traced(kind), None
    combat, crit = streams.stream("combat"), sd.Pity(0.25)
    for tick in range(ticks):
        checkpoint = streams.checkpoint()
        streams.begin_tick(tick)
        combat.unit(1 if stray_at is None else 2)
        streams.restore(checkpoint)
        streams.begin_tick(tick)
        if tick == stray_at:
            _, stray_line = combat.unit(), line()
        streams.note("damage", combat.int(1, 6) * (1 + crit.roll(combat)))
    return streams.tracer.trace(), stray_line


@pytest.mark.parametrize("kind", sd.GENERATORS)
@pytest.mark.parametrize("ignore_sites", [False, True])
def test_a_stray_draw_is_found_with_its_tick_and_line(kind, ignore_sites):
    (host, _), (guest, stray_line) = play(kind=kind), play(stray_at=57, kind=kind)
    guest = sd.Trace.from_json_lines(guest.to_json_lines())
    found = host.compare(guest, ignore_sites=ignore_sites)
    assert not found
    assert (found.agrees, found.tick) == (False, 57)
    if not ignore_sites:
        assert found.stream == "combat"
        assert (found.right.file, found.right.line) == (HERE, stray_line)
    assert f"{HERE}:{stray_line}" in str(found)


def test_runs_that_differ_only_in_what_was_rolled_back_agree():
    found = play()[0].compare(play(stray_at=-1)[0], strict=True)
    assert found
    assert (found.tick, found.stream, found.left, found.right) == (None,) * 4


def test_a_strict_comparison_wants_the_same_ticks():
    short, long = play(10)[0], play(100)[0]
    assert short.ticks == range(10)
    assert short.compare(long)
    assert not short.compare(long, strict=True)
    assert not traced().tracer.trace().compare(traced().tracer.trace())


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng: (rng.unit(), line()),
        lambda rng: (rng.draw(sd.Dice("3d6"), 1000), line()),
        lambda rng: (rng.draw(sd.Loot({"c": {"a": 1, "b": 1}}).table("c")), line()),
        lambda rng: (rng.shuffle([1, 2, 3]), line()),
        lambda rng: (sd.Bag("abc", rng), line()),
        lambda rng: (sd.default_rng(rng).choice(5, 3), line()),
        lambda rng: (stats.norm.rvs(size=9, random_state=sd.default_rng(rng)), line()),
        lambda rng: (np.random.Generator(sd.BitGenerator(rng)).normal(size=1000), line()),
    ],
)
def test_a_call_is_one_entry_at_the_callers_line(draw):
    streams = traced()
    rng = streams.stream("dice")
    _, drawn_at = draw(rng)
    entries = [astuple(it) for it in streams.tracer.trace().entries()]
    assert entries == [(None, "dice", HERE, drawn_at, None, None, rng.position, None)]


def test_a_file_is_named_from_its_top_package_down():
    streams = traced()
    code = compile("rng.unit()", "/home/someone/src/game/rules/combat.py", "exec")
    exec(code, {"__package__": "game.rules", "rng": streams.stream("dice")})
    assert streams.tracer.trace().entries()[0].file == "game/rules/combat.py"


def test_notes_take_large_integers_bytes_and_durations_exactly():
    class Fine(timedelta):  # As pandas has it.
        nanoseconds = 7

    pairs = [
        (2**128 - 1, 2**128 - 1),
        (b"\0\xff", b"\0\xff"),
        (bytearray(b"ok"), b"ok"),
        (timedelta.max, timedelta.max),
        (np.timedelta64(3, "2W"), timedelta(weeks=6)),
        (np.timedelta64(1500, "ms"), timedelta(seconds=1.5)),
        (Fine(microseconds=2), np.timedelta64(2007, "ns")),
        (np.timedelta64(2**62, "s"), f"{2**62}s"),
    ]
    streams = traced()
    for given, _ in pairs:
        streams.note("value", given)
    times = [np.timedelta64(*it) for it in [(-1, "s"), ("NaT", "s"), (1, "Y"), (2**62, "W")]]
    for wrong in [2**128, -(2**127) - 1, timedelta(microseconds=-1), *times]:
        with pytest.raises(ValueError, match="must"):
            streams.note("value", wrong)
    for wrong in [None, [5], {5}, 2j, np.datetime64(2, "ns"), np.ma.array(5, mask=True)]:
        with pytest.raises(TypeError):
            streams.note("value", wrong)
    notes = [entry.note for entry in streams.tracer.trace().entries()]
    assert [(type(it), it) for it in notes] == [(type(it), it) for _, it in pairs]


def test_notes_keep_their_values():
    streams, values = traced(), [-(2**100), np.uint8(7), True, np.True_, 0.1, np.float32(0.5), "é"]
    for value in values:
        streams.note("value", value)
    streams.tracer.stop()
    streams.note("value", "too late")
    assert not streams.tracer.is_on
    assert [entry.note for entry in streams.tracer.trace().entries()] == values


def test_a_trace_and_its_comparison_pickle():
    trace, other = play(5)[0], play(5, stray_at=3)[0]
    stored = pickle.dumps((trace, trace.entries(), trace.compare(other), traced().tracer))
    assert b"samedice._" not in stored
    again, entries, found, tracer = pickle.loads(stored)
    assert (again, entries, str(found)) == (trace, trace.entries(), str(trace.compare(other)))
    assert not tracer.is_on


def test_a_checkpoint_goes_into_a_save():
    streams = sd.Streams(SEED, "pcg32")
    streams.stream("loot").unit()
    checkpoint, snapshot = streams.checkpoint(), streams.snapshot()
    for again in (checkpoint, pickle.loads(pickle.dumps(checkpoint))):
        streams.stream("later").unit()
        streams.reseed(sd.Seed(1))
        assert again.snapshot() == snapshot
        streams.restore(again)
        assert streams.snapshot() == snapshot
    with pytest.raises(ValueError, match="pcg32"):
        sd.Streams(SEED).restore(checkpoint)


def test_a_note_of_an_array_says_what_to_note():
    with pytest.raises(TypeError, match=r"math\.sum"):
        traced().note("x", np.arange(3.0))
