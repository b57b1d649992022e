"""Our generators behind NumPy's interface for them."""

import operator
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self, SupportsIndex, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from ._arguments import as_flag
from ._native import Lock, Rng, Seed, connect
from ._types import Size

SeedLike: TypeAlias = (
    Seed
    | Rng
    | SupportsIndex
    | Sequence[SupportsIndex | Sequence[SupportsIndex]]
    | NDArray[np.integer]
    | np.random.SeedSequence
)


def to_seed(seed: object) -> Seed:
    """The `Seed` for anything that NumPy takes as one."""
    if seed is None:
        raise TypeError(
            "a seed is needed, or the run cannot be repeated; "
            "for a new one, pass samedice.Seed.from_entropy() and print it"
        )
    if isinstance(seed, Seed):
        return seed
    if isinstance(seed, Rng):
        return Seed.from_text(seed.state)
    if isinstance(seed, np.random.SeedSequence):
        return Seed.from_data(seed.generate_state(8).astype("<u4").tobytes())
    if isinstance(seed, np.random.Generator | np.random.BitGenerator | np.random.RandomState):
        raise TypeError(
            f"NumPy's {type(seed).__name__} is no seed: pass the seed that it was given"
        )
    if isinstance(seed, list | tuple | range) or (isinstance(seed, np.ndarray) and seed.ndim):
        return Seed.from_data(b"".join(Seed(number).to_bytes() for number in _flattened(seed)))
    return Seed(cast(SupportsIndex, seed))


def _flattened(seed: Any) -> Iterator[Any]:
    if isinstance(seed, np.ndarray):
        yield from seed.flat
    elif isinstance(seed, list | tuple | range):
        for part in seed:
            yield from _flattened(part)
    else:
        yield seed


def _child_count(n_children: int) -> int:
    count = operator.index(n_children)
    if not 0 <= count <= 10**7:
        raise ValueError("n_children must be from 0 to 1e7; for more, use Seed.index or Indexed")
    return count


class SeedSequence(np.random.SeedSequence):
    """A `Seed` whose children are its `index(0)`, `index(1)` and so on.

    With a `source`, each `spawn` draws their parent from it instead, so that a snapshot covers it.
    With an `origin`, that sequence counts the children, so that all who share it spawn new ones.

    Were it not of NumPy's class, `dask.array.random` would silently seed a PCG64 from it.
    """

    # A generator's lock, since one of `threading` would stay locked in a forked process.
    _spawning = Lock(Seed(0).rng())

    def __init__(
        self,
        seed: Seed,
        kind: str,
        spawned: int = 0,
        source: Rng | None = None,
        origin: np.random.SeedSequence | None = None,
    ) -> None:
        super().__init__(np.frombuffer(seed.to_bytes(), "<u4"))
        self.seed, self.kind, self.source = seed, kind, source
        self._spawned, self._origin = spawned, origin

    @property
    def entropy(self) -> Seed:  # type: ignore[override]
        """The seed that repeats the run. Log it as text, and read it with `Seed.parse`."""
        if self.source is not None:
            raise AttributeError("a generator that draws from an Rng has no seed: log its state")
        return self.seed

    @property
    def n_children_spawned(self) -> int:  # type: ignore[override]
        return self._spawned if self._origin is None else self._origin.n_children_spawned

    def spawn(self, n_children: int) -> list["SeedSequence"]:
        return [SeedSequence(it, self.kind) for it in self._next_seeds(n_children)]

    def _next_seeds(self, n_children: int) -> list[Seed]:
        count = _child_count(n_children)
        if self.source is None:
            with self._spawning:
                parent, first = self.seed, self.n_children_spawned
                self._skip_children(count)
        else:
            parent, first = Seed.from_data(self.source.bytes(16)), 0
        return [parent.index(it) for it in range(first, first + count)]

    def _skip_children(self, count: int) -> None:
        if self._origin is None:
            self._spawned += count
        elif isinstance(self._origin, SeedSequence):
            self._origin._skip_children(count)
        else:
            self._origin.spawn(count)

    def __reduce__(self) -> tuple[Any, ...]:
        fields = self.seed, self.kind, self._spawned, self.source, self._origin
        return BitGenerator._seed_sequence, fields

    def __repr__(self) -> str:
        return f"<{self.seed}, with {self.n_children_spawned} children spawned>"


class BitGenerator(np.random.BitGenerator):
    """Our random words, for `numpy.random.Generator` and for SciPy's `rng=`.

    The samplers are then NumPy's, so the values may change with its version. Given an `Rng`,
    such as a stream, it draws from that one.
    """

    def __init__(self, seed: SeedLike, kind: str | None = None) -> None:
        # NumPy's generators keep the address of `_rng`, so it must never be replaced.
        if hasattr(self, "_rng"):
            raise TypeError("a BitGenerator cannot be made twice: set its state")
        origin = seed if isinstance(seed, np.random.SeedSequence) else None
        if isinstance(seed, SeedSequence):
            origin = seed._origin or seed
            kind = kind or seed.kind
            seed = seed.seed
        root = to_seed(seed)
        rng = seed if isinstance(seed, Rng) else root.rng(kind)
        if kind not in (None, rng.kind):
            raise ValueError(f"the generator is a {rng.kind}, not a {kind}")
        super().__init__(SeedSequence(root, rng.kind, 0, rng if rng is seed else None, origin))
        self._rng, self._lock = rng, Lock(rng)
        connect(self.capsule, rng)

    # Pickles name this, since it is reached through a public class.
    @classmethod
    def _seed_sequence(cls, *fields: Any) -> SeedSequence:
        return SeedSequence(*fields)

    @property
    def lock(self) -> Lock:  # type: ignore[override]
        """While a thread holds it, others wait to draw from `rng`, or from its registry."""
        return self._lock

    def random_raw(self, size: Size | None = None, output: bool = True) -> Any:
        """Words of 64 random bits, or None if no `output` is wanted."""
        # NumPy's method would take a lock of its own.
        wanted = output is True or as_flag("output", output)
        words = self._rng.next_u64(size)
        return words if wanted else None

    @property
    def rng(self) -> Rng:
        """The generator behind it. A draw from either moves both."""
        return self._rng

    @property
    def state(self) -> Mapping[str, Any]:
        """The `state` of `rng`, and its `position` if it is a stream. Assign it to go back."""
        with self._lock:
            state, position = self._rng.state, self._rng.position
        common = {"bit_generator": "samedice", "state": state}
        return common if position is None else {**common, "position": position}

    @state.setter
    def state(self, value: Mapping[str, Any]) -> None:
        if not isinstance(value, Mapping):
            raise TypeError(f"state must be a dictionary, not {type(value).__name__}")
        if value.get("bit_generator") != "samedice" or "state" not in value:
            raise ValueError("the state is not that of a samedice.BitGenerator")
        if unknown := value.keys() - {"bit_generator", "state", "position"}:
            raise ValueError(f"the state has the unknown key {unknown.pop()!r}")
        self._rng._go_to(value["state"], value.get("position"))

    def spawn(self, n_children: int) -> list[Self]:
        """New bit generators, from the seed's `index(0)`, `index(1)` and so on.

        If it was given an `Rng`, each call draws a new seed for them from that.
        """
        sequence = cast(SeedSequence, self.seed_seq)
        return self._rng._attempt(
            lambda: [type(self)(it, sequence.kind) for it in sequence._next_seeds(n_children)]
        )

    def __reduce__(self) -> tuple[Any, ...]:
        it = cast(SeedSequence, self.seed_seq)
        fields = it.seed, it.n_children_spawned, it.source is not None, it._origin
        return type(self), (self._rng,), fields

    def __setstate__(self, state: Any) -> None:
        seed, spawned, draws, *origin = state
        source = self._rng if draws else None
        sequence = SeedSequence(seed, self._rng.kind, spawned, source, *origin)
        super().__setstate__((self.state, sequence))  # type: ignore[misc]  # NumPy's stub lacks it.

    def __copy__(self) -> Self:
        """As in NumPy, the copy has a state of its own."""
        twin = type(self)(Rng.parse(self._rng.state))
        twin.__setstate__(self.__reduce__()[2][:3])
        return twin
