"""Puts a benchmark's tables into docs/python.md."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs/python.md"


def _find(title: str, text: str) -> re.Match[str]:
    found = re.search(rf"^\| {re.escape(title)} \|.*\n(?:\|.*\n)*", text, re.MULTILINE)
    assert found, f"{PAGE} has no table whose first column is {title!r}"
    return found


def calls_in(title: str) -> list[str]:
    """The code in the first column of the table that has this title."""
    return re.findall(r"^\| `(.*?)` \|", _find(title, PAGE.read_text("utf-8"))[0], re.MULTILINE)


def causes_in(title: str) -> dict[str, str]:
    """The last column of that table, by the code in its first."""
    table = _find(title, PAGE.read_text("utf-8"))[0]
    return dict(re.findall(r"^\| `(.*?)` \|.*\| (.*) \|$", table, re.MULTILINE))


def replace_table(title: str, lines: list[str]) -> None:
    text = PAGE.read_text("utf-8")
    start, end = _find(title, text).span()
    PAGE.write_text(text[:start] + "\n".join(lines) + "\n" + text[end:], "utf-8")
