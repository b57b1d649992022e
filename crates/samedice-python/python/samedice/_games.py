"""Dice, loot and the seed box."""

import json
import math
import operator
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal, Self

import numpy as np

from ._distribution import Distribution, Parameter
from ._native import DiceExpression, LootTables, OpenExpression, Rng, Seed, SeedCode, read_seed_box

_NO_VALUES: Mapping[str, Any] = MappingProxyType({})


@dataclass(frozen=True)
class SeedBox:
    """What a player typed into a game's seed box, and the `reading` that it was given."""

    seed: Seed
    reading: Literal["code", "number", "written", "text"]
    code: SeedCode | None

    @classmethod
    def read(cls, text: str) -> Self:
        """A seed code, a number, a written seed or else a text. A mistyped code is refused."""
        return cls(*read_seed_box(text))


@dataclass(frozen=True)
class Die:
    """One die of a `Roll`. `faces` has one more for each explosion, and `group` counts from 0."""

    group: int
    sides: int
    faces: list[int]
    value: int
    kept: bool
    label: str | None = None


@dataclass(frozen=True)
class RollPart:
    """A labelled part of a `Roll`, such as `(2d6 + 3)[fire]`, with its own total and dice."""

    label: str
    total: int
    kept: bool
    dice: list[Die]


@dataclass(frozen=True)
class Roll:
    """A total, every die in the order thrown, and every part that has a label."""

    total: int
    dice: list[Die]
    parts: list[RollPart] = field(default_factory=list)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A stored roll may have no parts.
        vars(self).update({"parts": [], **state})


class Dice(Distribution[np.int64]):
    """A roll in the notation that players type, such as `2d20kh1 + 5`. Drawing gives its total."""

    notation = Parameter()

    def __init__(self, notation: str) -> None:
        self._expression = DiceExpression(notation)
        self._ready = self._expression.sampler()

    @classmethod
    def from_json(cls, text: str) -> Self:
        """The one that `to_json` wrote: its notation, as a JSON string."""
        return cls(json.loads(text.removeprefix("\ufeff")))

    def _recipe(self) -> tuple[Any, ...]:
        return (self._expression.notation(),)

    def __str__(self) -> str:
        return self._expression.notation()

    def roll(self, rng: Rng) -> Roll:
        """The total that `rng.draw` would give, with each die that led to it."""
        return self._expression.roll(rng, (Roll, Die, RollPart))

    @property
    def min(self) -> int:
        """The least total that can come up."""
        return self._expression.ends()[0]

    @property
    def max(self) -> int:
        """The greatest total that can come up."""
        return self._expression.ends()[1]

    def mean(self) -> float:
        """The mean total."""
        return self._expression.mean()

    def odds(self) -> dict[int, float]:
        """The chance of each total, from the least up. They are calculated, not sampled."""
        return dict(self._expression.odds())


class DiceTemplate:
    """Dice notation that names values from the game, such as `1d8 + @str`."""

    def __init__(self, notation: str) -> None:
        self._expression = OpenExpression(notation)

    @property
    def value_names(self) -> list[str]:
        """The names of the values that it needs, without their `@`."""
        return self._expression.value_names()

    def given(self, values: Mapping[str, Any] = _NO_VALUES, /, **named: Any) -> Dice:
        """The dice with these values, such as `str=3`, each of which must be a whole number."""
        return Dice(self._expression.given(values, named))

    def __str__(self) -> str:
        return self._expression.notation()

    def __repr__(self) -> str:
        return f"DiceTemplate({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, DiceTemplate) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self),)


@dataclass(frozen=True)
class LootDrop:
    """A stack of one item, with the `properties` that its entry's `with` rolled."""

    item: str
    count: int
    properties: dict[str, Any] = field(default_factory=dict, hash=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A pickle may lack the properties.
        vars(self).update({"properties": {}, **state})


@dataclass(frozen=True)
class LootOdds:
    """An item's chance to drop in one roll, and how many of it drop on average."""

    chance: float
    mean: float


class Loot:
    """Named loot tables that can roll each other. An edit moves only the drops that it must.

    `tables` has the form of a loot file, such as `{"chest": {"coin": 70, "gem": 5}}`.
    """

    def __init__(self, tables: Mapping[str, Mapping[str, Any]]) -> None:
        if isinstance(tables, str | os.PathLike):
            raise TypeError("tables must be a mapping: use Loot.read, from_toml or from_json")
        self._tables = LootTables(json.dumps(_plain(tables, "the loot")))

    @classmethod
    def _of(cls, tables: LootTables) -> Self:
        loot = cls.__new__(cls)
        loot._tables = tables
        return loot

    @classmethod
    def from_json(cls, text: str) -> Self:
        """The tables in a text of JSON."""
        # Pickles come this way, and must keep their rolls even where a person's text is refused as
        # ambiguous. Unlike a person or a minifier, 0.1.1 wrote no white space outside its strings,
        # and no integer but a version.
        skeleton = re.sub(r'"(?:since|until)":\d+|"(?:[^"\\]|\\.)*+"?', "", text)
        is_stored = re.search(r"\s|:\d+[,}]", skeleton) is None
        return cls._of(LootTables.from_json(text, is_stored))

    @classmethod
    def from_toml(cls, text: str) -> Self:
        """The tables in a text of TOML."""
        return cls._of(LootTables.from_toml(text))

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        """The tables in a `.toml` or `.json` file."""
        with Path(path).open("rb") as file:
            try:
                return cls._of(LootTables.from_file(file, Path(path).suffix[1:]))
            except ValueError as error:
                raise ValueError(f"{path}: {error}") from None

    def to_json(self) -> str:
        """The text that `from_json` reads."""
        return self._tables.to_json()

    @property
    def table_names(self) -> list[str]:
        """The tables' names, sorted."""
        return self._tables.names()

    @property
    def latest_version(self) -> int:
        """The greatest `since` or `until` of any entry, or 0. Store it with a new world."""
        return self._tables.latest_version()

    def fingerprint(self) -> int:
        """For a handshake: it differs between two files if any roll could, in every language."""
        return self._tables.fingerprint()

    def table(self, name: str) -> "LootTable":
        """The table of this name, in the latest version."""
        return LootTable(self, name, self.latest_version)

    def __eq__(self, other: object) -> bool:
        return self._tables == other._tables if isinstance(other, Loot) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self.table_names))

    def __repr__(self) -> str:
        return f"<Loot with the tables {self.table_names}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_json, (self.to_json(),)


def _plain(value: Any, place: str, depth: int = 0) -> Any:
    """The value in the types that JSON has."""
    if depth > 90:
        raise ValueError(f"{place} is nested deeper than a loot file can be")
    if isinstance(value, np.generic) and value.dtype.kind in "biuf":
        value = value.item()
    if isinstance(value, Fraction | Decimal):
        value = int(value) if math.isfinite(value) and value == int(value) else float(value)
    if isinstance(value, Mapping):
        return {
            _name(key, place): _plain(it, f"{place}, {key!r}" if depth else repr(key), depth + 1)
            for key, it in value.items()
        }
    if isinstance(value, list | tuple):
        return [_plain(it, place, depth + 1) for it in value]
    if isinstance(value, float) and not np.isfinite(value):
        raise ValueError(f"{place}: a number must be finite")
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, Dice | DiceTemplate):
        return str(value)
    raise TypeError(f"{place}: loot cannot hold a {type(value).__name__}")


def _name(key: object, place: str) -> str | int:
    if isinstance(key, str):
        return key
    if isinstance(key, int | np.integer) and not isinstance(key, bool):
        return operator.index(key)
    raise TypeError(f"{place}: a name must be a text or an integer, not {key!r}")


@dataclass(frozen=True)
class LootTable:
    """One table of a `Loot`, at one version. `rng.draw` of it gives a list of `LootDrop`."""

    loot: Loot
    name: str
    version: int
    _values: tuple[tuple[str, float | bool | str], ...] | None = field(default=None, kw_only=True)

    # `Rng.draw` asks for this first, and an `AttributeError` would take longer than a roll.
    _ready = None

    def __post_init__(self) -> None:
        self.loot._tables.check(self.name, self.version, self._values)

    @property
    def value_names(self) -> list[str]:
        """The values that it needs, sorted. It cannot be drawn until it is given them."""
        return self.loot._tables.value_names(self.name)

    def given(self, values: Mapping[str, Any] = _NO_VALUES, /, **named: Any) -> Self:
        """The table with these values, such as `luck=3`, in place of any that it had.

        A value is a number, a bool or a str. Those that the table does not need are ignored.
        """
        # `replace` takes several times as long, and would check the values again.
        table = object.__new__(type(self))
        own = table.__dict__
        own.update(self.__dict__)
        own["_values"] = self.loot._tables.given(self.name, self.version, values, named)
        return table

    def at_version(self, version: int) -> Self:
        """The same table, as it is in another version."""
        return replace(self, version=version)

    def _roll(self, rng: Rng) -> list[LootDrop]:
        return self.loot._tables.roll(self.name, self.version, self._values, rng, LootDrop)

    def odds(self) -> dict[str, LootOdds]:
        """The odds of each item that can drop. They are calculated, not sampled."""
        rows = self.loot._tables.odds(self.name, self.version, self._values)
        return {item: LootOdds(chance, mean) for item, chance, mean in rows}
