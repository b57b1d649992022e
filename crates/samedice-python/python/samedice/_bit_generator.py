"""Our generators behind NumPy's interface for them."""

import operator
import threading
from collections.abc import Mapping, Sequence
from typing import Any, Self, SupportsIndex, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from ._native import Rng, Seed, connect

SeedLike: TypeAlias = (
    Seed
    | Rng
    | SupportsIndex
    | Sequence[SupportsIndex]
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
    given: Any = seed.tolist() if isinstance(seed, np.ndarray) else seed
    if isinstance(given, list | tuple | range):
        return Seed.from_data(b"".join(Seed(number).to_bytes() for number in given))
    return Seed(given)


def _child_count(n_children: int) -> int:
    count = operator.index(n_children)
    if not 0 <= count <= 10**7:
        raise ValueError("n_children must be from 0 to 1e7; for more, use Seed.index or Indexed")
    return count


class SeedSequence(np.random.SeedSequence):
    """A `Seed` whose children are its `index(0)`, `index(1)` and so on.

    With a `source`, each `spawn` draws their parent from it instead, so that a snapshot covers it.

    Were it not of NumPy's class, `dask.array.random` would silently seed a PCG64 from it.
    """

    _spawning = threading.Lock()

    def __init__(self, seed: Seed, kind: str, spawned: int = 0, source: Rng | None = None) -> None:
        super().__init__(int.from_bytes(seed.to_bytes(), "little"))
        self.seed, self.kind, self.spawned, self.source = seed, kind, spawned, source

    def spawn(self, n_children: int) -> list["SeedSequence"]:
        count = _child_count(n_children)
        if self.source is None:
            with self._spawning:
                parent, first, self.spawned = self.seed, self.spawned, self.spawned + count
        else:
            parent, first = Seed.from_data(self.source.bytes(16)), 0
        return [SeedSequence(parent.index(it), self.kind) for it in range(first, first + count)]

    def __reduce__(self) -> tuple[Any, ...]:
        return BitGenerator._seed_sequence, (self.seed, self.kind, self.spawned, self.source)

    def __repr__(self) -> str:
        return f"<{self.seed}, with {self.spawned} children spawned>"


class BitGenerator(np.random.BitGenerator):
    """Our random words, for `numpy.random.Generator` and for SciPy's `rng=`.

    The samplers are then NumPy's, so the values may change with its version. Given an `Rng`,
    such as a stream, it draws from that one.
    """

    def __init__(self, seed: SeedLike, kind: str | None = None) -> None:
        # NumPy's generators keep the address of `_rng`, so it must never be replaced.
        if hasattr(self, "_rng"):
            raise TypeError("a BitGenerator cannot be made twice: set its state")
        if isinstance(seed, SeedSequence):
            kind = kind or seed.kind
            seed = seed.seed
        root = to_seed(seed)
        rng = seed if isinstance(seed, Rng) else root.rng(kind)
        if kind not in (None, rng.kind):
            raise ValueError(f"the generator is a {rng.kind}, not a {kind}")
        super().__init__(SeedSequence(root, rng.kind, source=rng if rng is seed else None))
        self._rng = rng
        connect(self.capsule, rng)

    # Pickles name this, since it is reached through a public class.
    @classmethod
    def _seed_sequence(
        cls, seed: Seed, kind: str, spawned: int, source: Rng | None
    ) -> SeedSequence:
        return SeedSequence(seed, kind, spawned, source)

    @property
    def rng(self) -> Rng:
        """The generator behind it. A draw from either moves both."""
        return self._rng

    @property
    def state(self) -> Mapping[str, Any]:
        """A dictionary that holds the `state` of `rng`. Assign one to go back to it."""
        return {"bit_generator": "samedice", "state": self._rng.state}

    @state.setter
    def state(self, value: Mapping[str, Any]) -> None:
        if not isinstance(value, Mapping):
            raise TypeError(f"state must be a dictionary, not {type(value).__name__}")
        if value.get("bit_generator") != "samedice" or "state" not in value:
            raise ValueError("the state is not that of a samedice.BitGenerator")
        self._rng.state = value["state"]

    def spawn(self, n_children: int) -> list[Self]:
        """New bit generators, from the seed's `index(0)`, `index(1)` and so on.

        If it was given an `Rng`, each call draws a new seed for them from that.
        """
        return super().spawn(_child_count(n_children))

    def __reduce__(self) -> tuple[Any, ...]:
        sequence = cast(SeedSequence, self.seed_seq)
        draws = sequence.source is not None
        return type(self), (self._rng,), (sequence.seed, sequence.spawned, draws)

    def __setstate__(self, state: Any) -> None:
        seed, spawned, draws = state
        sequence = SeedSequence(seed, self._rng.kind, spawned, self._rng if draws else None)
        super().__setstate__((self.state, sequence))  # type: ignore[misc]  # NumPy's stub lacks it.

    def __copy__(self) -> Self:
        """As in NumPy, the copy has a state of its own."""
        twin = type(self)(Rng.parse(self._rng.state))
        twin.__setstate__(self.__reduce__()[2])
        return twin
