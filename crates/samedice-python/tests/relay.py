"""`relay.py IN OUT`: Python's leg of a run that passes from language to language."""

import sys
from pathlib import Path

import samedice

source, destination = map(Path, sys.argv[1:])
streams = samedice.Streams.from_snapshot(samedice.Snapshot.from_json(source.read_text("utf-8")))
for _ in range(3):
    streams.stream("combat").int(1, 20)
streams.stream("heights").draw(samedice.Normal(170, 8))
streams.stream("python").unit()
destination.write_text(streams.snapshot().to_json(), "utf-8")
print(streams.checksum())
