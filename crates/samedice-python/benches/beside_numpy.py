"""Times samedice beside `numpy.random.default_rng`, and prints NumPy's time over ours.

The two take turns on the same arguments, and each time is the least CPU time of its turns.
"""

import argparse
import os
import re
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

# A thread's CPU time would miss the work of OpenBLAS's other threads, and count its waits for them.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
import page
from rows import NAMES, TABLES, Row, reseed

import samedice

SIZES = [1, 10, 1000, 1_000_000]
TURN_NS = 600_000
MOST_CALLS = 300
# The tables of `default_rng`, and what the page calls their means.
MEANS = {
    "scalars": "geometric mean, with one set of parameters",
    "arrays": "geometric mean, with parameters for each value",
}


@dataclass
class Cell:
    """The nanoseconds that one call takes."""

    table: str
    call: str
    size: int
    ours: float
    theirs: float

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours


def loop_of(statement: str, row: Row, n: int, rng: object) -> Callable[[list[Any]], float]:
    """A function that runs the statement on each of a list of arguments, and gives the mean time."""
    names: dict[str, Any] = {**NAMES, "rng": rng, "n": n, "size": None if n == 1 else n}
    exec(f"def loop(calls):\n for [{', '.join(row.arguments)}] in calls:\n  {statement}", names)

    def timed(calls: list[Any]) -> float:
        start = time.thread_time_ns()
        names["loop"](calls)
        return (time.thread_time_ns() - start) / len(calls)

    return timed


def measure(table: str, row: Row, size: int) -> Cell:
    n = min(size, max(SIZES) // row.width)
    reseed(row)
    loops = [
        loop_of(row.ours, row, n, samedice.default_rng(42)),
        loop_of(row.peer or row.ours, row, n, np.random.default_rng(42)),
    ]

    def arguments(count: int) -> list[Any]:
        return [[make(n) for make in row.arguments.values()] for _ in range(count)]

    calls = arguments(1)
    turns = [[loop(calls) for loop in loops] for _ in range(2)]
    if (slower := max(turns[-1])) < 4 * TURN_NS:
        calls = arguments(int(np.clip(3 * TURN_NS / slower, 3, MOST_CALLS)))
        turns = [[loop(calls) for loop in loops] for _ in range(5)]
    ours, theirs = np.min(turns, axis=0)
    return Cell(table, row.ours.removeprefix("rng."), size, ours, theirs)


def line(cells: list[Cell], with_times: bool) -> str:
    def shown(it: Cell) -> str:
        times = f" ({it.ours:,.0f} / {it.theirs:,.0f})" if with_times else ""
        return f"{it.ratio:.{2 if it.ratio < 2 else 1}f}{times}"

    return f"| `{cells[0].call}` | {' | '.join(map(shown, cells))} |"


def heading(title: str, sizes: list[int]) -> str:
    return f"| {title} | {' | '.join(f'{it:,}' for it in sizes)} |\n| --- |{' ---: |' * len(sizes)}"


def mean(cells: list[Cell]) -> float:
    return statistics.geometric_mean(it.ratio for it in cells)


def summarise(cells: list[Cell]) -> None:
    print()
    for table in dict.fromkeys(it.table for it in cells):
        print(f"Geometric mean of {table}: {mean([it for it in cells if it.table == table]):.2f}")
    if methods := [it for it in cells if it.table in MEANS]:
        lost = sorted((it for it in methods if it.ratio < 1), key=lambda it: it.ratio)
        print(f"default_rng: {mean(methods):.2f} over {len(methods)} cells, {len(lost)} below 1")
        for it in lost[:20]:
            print(f"  {it.ratio:.2f} {it.call}, for {it.size:,}")


def write_page(rows: list[list[Cell]]) -> None:
    """The page chooses the calls that it shows, and gets every other method that loses somewhere."""
    shown, means = page.calls_in("call"), []
    for table, title in MEANS.items():
        columns = zip(*(it for it in rows if it[0].table == table), strict=True)
        means.append(f"| {title} | {' | '.join(f'{mean(list(it)):.1f}' for it in columns)} |")
    chosen = [line(it, False) for call in shown for it in rows if it[0].call == call]
    page.replace_table("call", [heading("call", SIZES), *means, *chosen])
    lost = [it for it in rows if it[0].table != "beyond" and any(cell.ratio < 1 for cell in it)]
    title = "where NumPy wins"
    causes = page.causes_in(title)
    explained = [f"{line(it, False)} {causes.get(it[0].call, 'not profiled')} |" for it in lost]
    names, rule = heading(title, SIZES).splitlines()
    page.replace_table(title, [f"{names} cause |", f"{rule} --- |", *explained])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", nargs="?", default="", help="a regex for 'TABLE CALL'")
    parser.add_argument("--sizes", type=lambda it: list(map(int, it.split(","))), default=SIZES)
    parser.add_argument("--times", action="store_true", help="also print both times, in ns a call")
    parser.add_argument("--write", action="store_true", help="put the figures in docs/python.md")
    options = parser.parse_args()
    if options.write and (options.filter or options.sizes != SIZES):
        parser.error("--write needs the whole table")

    print(f"samedice {samedice.__version__} beside NumPy {np.__version__}")
    measured: list[list[Cell]] = []
    for table, rows in TABLES.items():
        rows = [it for it in rows if re.search(options.filter, f"{table} {it.ours}")]
        if rows:
            print(f"\n{heading(table, options.sizes)}")
        for row in rows:
            measured.append([measure(table, row, size) for size in options.sizes])
            print(line(measured[-1], options.times), flush=True)
    summarise([cell for row in measured for cell in row])
    if options.write:
        write_page(measured)


if __name__ == "__main__":
    main()
