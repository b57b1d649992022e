"""One example of each distribution, from the vectors."""

from vector_cases import from_catalogue
from vector_format import cases

import samedice as sd

_lines = [
    name for name, result in cases("catalogue.txt") if result != "rejected" and " on [" not in name
]
_first_of_each = {line.split(" ")[0]: line for line in reversed(_lines)}

CATALOGUE = [from_catalogue(*line.partition(" ")[::2]) for line in _first_of_each.values()]
EXAMPLES = [
    *CATALOGUE,
    sd.Dice("4d6kh3"),
    sd.ByQuantile(sd.Poisson(30), antithetic=True),
    sd.ByQuantile(sd.Bernoulli(0.3)),
    sd.ByQuantile(sd.Gamma(2, 3)),
]


def name_of(distribution):
    return type(distribution).__name__
