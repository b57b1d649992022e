"""The record that the native traces give."""

from dataclasses import dataclass
from datetime import timedelta

import numpy as np


@dataclass(frozen=True, kw_only=True)
class TraceEntry:
    """One use of a stream; or a note, whose name is in `stream`.

    JavaScript records a `column`, and Bevy a `system`.
    """

    tick: int | None
    stream: str
    file: str
    line: int
    column: int | None
    system: str | None
    steps: int
    note: int | float | str | bytes | timedelta | np.timedelta64 | None
