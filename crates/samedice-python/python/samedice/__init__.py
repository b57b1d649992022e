"""Reproducible randomness: the same seed gives the same bits on every platform, in every release.

`Seed(42).fork("loot").rng()` gives a generator, which draws from the distributions here.
`default_rng(42)` has the methods of NumPy's generator. `Indexed` and `samedice.dask` draw by
position, so that values do not depend on how the work is divided. `Keyed` draws by the keys of
a table's rows.
"""

import typing as _typing

from . import dask as dask
from . import math as math
from ._bit_generator import BitGenerator as BitGenerator
from ._catalogue import *  # noqa: F403
from ._distribution import ByQuantile as ByQuantile
from ._distribution import Distribution as Distribution
from ._distribution import Quantile as Quantile
from ._games import Dice as Dice
from ._games import DiceTemplate as DiceTemplate
from ._games import Die as Die
from ._games import Loot as Loot
from ._games import LootDrop as LootDrop
from ._games import LootOdds as LootOdds
from ._games import LootTable as LootTable
from ._games import Roll as Roll
from ._games import RollPart as RollPart
from ._games import SeedBox as SeedBox
from ._generator import Generator as Generator
from ._generator import default_rng as default_rng
from ._keyed import Keyed as Keyed
from ._native import GENERATORS as GENERATORS
from ._native import WGSL as WGSL
from ._native import Bag as Bag
from ._native import Checkpoint as Checkpoint
from ._native import Comparison as Comparison
from ._native import Pity as Pity
from ._native import Rng as Rng
from ._native import Seed as Seed
from ._native import SeedCode as SeedCode
from ._native import Snapshot as Snapshot
from ._native import StableBag as StableBag
from ._native import Streams as Streams
from ._native import Trace as Trace
from ._native import Tracer as Tracer
from ._native import WeightTree as WeightTree
from ._native import __version__ as __version__
from ._native import self_test as self_test
from ._noise import Cell as Cell
from ._noise import Cellular as Cellular
from ._noise import IntNoise as IntNoise
from ._noise import Noise as Noise
from ._noise import Points as Points
from ._noise import Scatter as Scatter
from ._noise import ScatterLayers as ScatterLayers
from ._noise import Warp as Warp
from ._position import Indexed as Indexed
from ._position import Permutation as Permutation
from ._position import Sobol as Sobol
from ._trace_entry import TraceEntry as TraceEntry

if not _typing.TYPE_CHECKING:
    __all__ = [name for name in dir() if not name.startswith("_") and name not in ("dask", "math")]

    # A pickle names a class by its module, and must outlive any change to the private ones.
    for _public in map(globals().get, __all__):
        if isinstance(_public, type) and _public.__module__ != __name__:
            _public.__module__ = __name__

    def __getattr__(name: str) -> _typing.NoReturn:
        # `dask.array.random` looks for this beside a bit generator's class.
        hint = (
            ": use samedice.default_rng, or on Dask samedice.dask.draw" if name == "random" else ""
        )
        raise AttributeError(f"module 'samedice' has no attribute {name!r}{hint}")
