"""Every line of the vector files either runs here, or is listed with the reason why it cannot."""

import re

import pytest
from vector_cases import CASES
from vector_format import FOLDER, cases

# Mock generators, the maths and the compatibility modules are for Rust alone.
RUST_ONLY = {"compat.txt", "math.txt", "more_math.txt", "python.txt", "scripted.txt"}

NO_CASE = {
    "catalogue.txt": {r".* on \[.*": "a mock generator"},
    "distributions.txt": {"(weight_tree|pick_from_iter) .*": "not in the package"},
    "draws.txt": {"float_f32 .*": "not in the package", "partial_shuffle 2 .*": "items of no size"},
    "games.txt": {"(code|bag|pity) .*": "not in the package", "loot file": "an input"},
    "noise.txt": {"(cellular|scatter) .*": "not in the package"},
    "quantiles.txt": {"uniform-int .*": "it has no quantiles by name", "each p": "an input"},
    "seeds.txt": {"(fmix32|fnv).*": "not in the package"},
    "streams.txt": {"(trace|notes) .*": "not in the package"},
}


def expressible():
    for file in sorted({path.name for path in FOLDER.glob("*.txt")} - RUST_ONLY):
        for name, result in cases(file):
            if not any(re.fullmatch(pattern, name) for pattern in NO_CASE.get(file, ())):
                yield pytest.param(file, name, result, id=f"{file} {name[:80]}")


@pytest.mark.parametrize(("file", "name", "expected"), list(expressible()))
def test_a_line_of_the_vectors(file, name, expected):
    matches = [(re.fullmatch(pattern, name), make) for pattern, make in CASES[file]]
    matches = [(match.groups(), make) for match, make in matches if match]
    assert matches, "add this to vector_cases.py, or to NO_CASE"
    groups, make = matches[0]
    if expected == "rejected":
        with pytest.raises(ValueError):
            make(0, *groups)
    else:
        count = re.search(r" count=(\d+) digest=", expected)
        assert make(int(count[1]) if count else 0, *groups) == expected
