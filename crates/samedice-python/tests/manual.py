"""`manual.py PAGE...`: runs the Python code of each page, as one script."""

import re
import sys
from pathlib import Path


def run(page):
    text = page.read_text("utf-8")
    blocks = list(re.finditer(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE))
    assert blocks, f"{page} has no code"
    names = {"__name__": "manual"}
    for block in blocks:
        # The padding makes a traceback give the page's own line numbers.
        padding = "\n" * text.count("\n", 0, block.start(1))
        exec(compile(padding + block[1], page, "exec"), names)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        run(Path(argument))
