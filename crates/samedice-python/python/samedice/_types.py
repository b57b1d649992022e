"""Names for the annotations."""

from collections.abc import Sequence
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

Size: TypeAlias = SupportsIndex | Sequence[SupportsIndex]
Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]
