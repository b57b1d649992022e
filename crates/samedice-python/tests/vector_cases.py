"""How Python makes each case of the vector files.

A case is a function of the count that its line states, and of the groups of its pattern.
"""

import json
import math
from collections import defaultdict

import numpy as np
from vector_format import Wide, cases, parse, show, summary

import samedice as sd

SEED = sd.Seed(42)
KIND = f"({'|'.join(sd.GENERATORS)})"
CASES = defaultdict(list)


def case(file, pattern):
    def register(make):
        CASES[f"{file}.txt"].append((pattern, make))
        return make

    return register


def value(file, pattern, make):
    case(file, pattern)(lambda _, *groups: show(make(*groups)))


def table(file, pattern, make):
    case(file, pattern)(lambda count, *groups: summary([make(n, *groups) for n in range(count)]))


def draws(file, pattern, draw):
    case(file, pattern)(lambda count, *groups: run(count, lambda rng: draw(rng, *groups)))


def run(count, draw, rng=None):
    rng = rng or SEED.rng()
    return summary([draw(rng) for _ in range(max(count, 1))], rng)


def run_both(count, draw, kind=None, convert=lambda it: it):
    """`draw(rng, size)` in a loop, which must also be what it gives in bulk."""
    line = run(count, lambda rng: convert(draw(rng, None)), SEED.rng(kind))
    rng = SEED.rng(kind)
    values = draw(rng, count)
    assert summary(values, rng) == line
    return line


def sample(count, distribution, kind=None):
    convert = np.float32 if distribution.dtype == np.float32 else lambda it: it
    return run_both(count, lambda rng, size: rng.draw(distribution, size), kind, convert)


def named(name):
    return getattr(sd, name.title().replace("-", "").replace("_", ""))


def fields(text):
    return {key: parse(it) for key, it in (pair.split("=", 1) for pair in text.split(" ") if pair)}


# Generators

value("generators", f"{KIND} text", lambda kind: SEED.rng(kind).state)
value("generators", f"{KIND} bytes", lambda kind: SEED.rng(kind).to_bytes())
value("generators", f"{KIND} from (.*)", lambda kind, seed: sd.Seed.parse(seed).rng(kind))
value("generators", "parse (.*)", sd.Rng.parse)


@case("generators", f"{KIND} (?:next|fill)_(u32|u64)")
def words(count, kind, width):
    return run_both(count, getattr(sd.Rng, f"next_{width}"), kind)


@case("generators", rf"{KIND} fill_(bytes|u32) (\d+)")
def fills(count, kind, what, length):
    fill = sd.Rng.bytes if what == "bytes" else sd.Rng.next_u32
    return run(count, lambda rng: fill(rng, int(length)), SEED.rng(kind))


@case("generators", rf"{KIND} advance (\d+)")
def advance(_, kind, steps):
    rng = SEED.rng(kind)
    rng.advance(int(steps))
    return rng.state


# Seeds

value("seeds", r"new (\d+)", lambda number: sd.Seed(int(number)))
value("seeds", r"index (\d+)", lambda index: SEED.index(int(index)))
value("seeds", r'fork ("[^"]*")', lambda name: SEED.fork(json.loads(name)))
value("seeds", "at (.*)", lambda place: SEED.at(parse(place)))
value("seeds", "bytes", SEED.to_bytes)
value(
    "seeds",
    "(from_text|from_input|parse) (.*)",
    lambda how, text: getattr(sd.Seed, how)(json.loads(text)),
)
table("seeds", "from_data .*", lambda n: sd.Seed.from_data(bytes(it % 256 for it in range(n))))
table("seeds", "index n", SEED.index)


@case("seeds", 'fork "next" of the last')
def forks(count):
    seeds = [SEED]
    seeds.extend(seeds[-1].fork("next") for _ in range(count))
    return summary(seeds[1:], seeds[-1])


# Everyday draws


@case("draws", r"int (-?\d+)\.\.(=?)(-?\d+)(?: on (pcg32))?")
def ints(count, first, inclusive, end, kind):
    first, last = int(first), int(end) - (not inclusive)
    # The file's cases of 128-bit types are those from -1, and the widest.
    convert = Wide if first == -1 or last >= 2**64 else int
    if convert is Wide or last >= 2**63:
        return run(count, lambda rng: convert(rng.int(first, last)))
    return run_both(count, lambda rng, size: rng.int(first, last, size), kind)


@case("draws", r"float (\w+)\.\.(\w+)")
def floats(count, start, end):
    return run_both(count, lambda rng, size: rng.float(parse(start), parse(end), size))


case("draws", "unit")(lambda count: run_both(count, sd.Rng.unit))
case("draws", "unit_f32")(lambda count: run_both(count, sd.Rng.unit_f32, convert=np.float32))
case("draws", "chance (.*)")(
    lambda count, p: run_both(count, lambda rng, size: rng.chance(parse(p), size))
)
draws("draws", "pick (.*)", lambda rng, items: rng.pick(parse(items)))


@case("draws", r"shuffle 0\.\.(\d+)")
def shuffles(count, length):
    def shuffled(rng, items):
        rng.shuffle(items)
        return items

    line = run(count, lambda rng: rng.permutation(int(length)))
    assert run(count, lambda rng: shuffled(rng, list(range(int(length))))) == line
    assert run(count, lambda rng: shuffled(rng, np.arange(int(length)))) == line
    return line


draws(
    "draws",
    r"shuffle (\d+) items, then next_u64",
    lambda rng, n: (rng.permutation(int(n)), rng.next_u64())[1],
)


# Distributions


def from_catalogue(name, text):
    arguments = fields(text)
    if name == "stable-table":
        pairs = (entry.split(":") for entry in arguments["entries"])
        arguments["entries"] = [(key, parse(weight)) for key, weight in pairs]
    if name == "multivariate-normal":
        flat = arguments["covariance"]
        side = math.isqrt(len(flat))
        arguments["covariance"] = np.reshape(flat, (side, side)) if side**2 == len(flat) else [flat]
    return named(name)(**arguments)


case("catalogue", "([a-z0-9-]+)(.*)")(lambda count, *call: sample(count, from_catalogue(*call)))


@case(
    "distributions",
    r"(uniform|(?:log_)?normal|exponential|gamma|beta|triangular|bernoulli|geometric|poisson) (\[.*)",
)
def in_depth(count, name, arguments):
    return sample(count, named(name)(*parse(arguments)))


@case("distributions", r"stable_table (\S+) (\S+)")
def stable_table(count, names, weights):
    return sample(count, sd.StableTable(zip(parse(names), parse(weights), strict=True)))


@case("distributions", r"partial_shuffle (\d+) of 0\.\.52")
def partial_shuffles(count, taken):
    def hand(rng):
        deck = list(range(52))
        rng.partial_shuffle(deck, int(taken))
        return deck[: int(taken)]

    return run(count, hand)


for pattern, make in {
    r"(unit_[a-z]+)": lambda name: [named(name)()],
    r"uniform_int -3\.\.=9": lambda: [sd.UniformInt(-3, 9)],
    r"binomial (\d+) (\w+)": lambda n, p: [sd.Binomial(int(n), parse(p))],
    "alias_table (.*)": lambda weights: [sd.AliasTable(parse(weights))],
    "unit on pcg32": lambda: [sd.Unit(), "pcg32"],
    "standard normal on pcg32": lambda: [sd.Normal(0, 1), "pcg32"],
    "standard exponential on pcg32": lambda: [sd.Exponential(1), "pcg32"],
}.items():
    case("distributions", pattern)(lambda count, *it, make=make: sample(count, *make(*it)))

draws(
    "distributions",
    r"distinct_indices (\d+) of (\d+)",
    lambda rng, count, n: rng.distinct_indices(int(n), int(count)),
)
draws(
    "distributions",
    "latin_hypercube 3 points in 2 dimensions",
    lambda rng: rng.latin_hypercube(2, 3).ravel(),
)


# Quantiles

NORMAL = sd.Normal(0, 1)
PROBABILITIES = parse(dict(cases("quantiles.txt"))["each p"])

case("quantiles", "normal 0 1 (antithetic )?draws")(
    lambda count, antithetic: sample(count, sd.ByQuantile(NORMAL, bool(antithetic)))
)
table("quantiles", r"normal 0 1 quantile of 2\^-n", lambda n: NORMAL.quantile(0.5**n))


@case("quantiles", r"([a-z-]+)(.*) (draws|ends)")
def with_tails(count, name, arguments, what):
    it, rng = named(name)(*map(parse, arguments.split())), None
    if what == "draws":
        rng = SEED.rng()
        values = rng.draw(sd.ByQuantile(it), count).astype(float)
    else:
        values = np.column_stack(
            [it.quantile(PROBABILITIES), it.upper_quantile(PROBABILITIES)]
        ).ravel()
    return summary(np.column_stack([values, it.cdf(values), it.upper_tail(values)]), rng)


# Draws by position

INDEXED = sd.Indexed(SEED)


def sobol(name, dimensions=19):
    return sd.Sobol(SEED, dimensions) if name == "scrambled" else sd.Sobol.unscrambled(dimensions)


case("position", r"indexed rng (\d+) next_u64")(
    lambda count, index: run(count, sd.Rng.next_u64, INDEXED.rng(int(index)))
)
table("position", "indexed rng n next_u64", lambda n: INDEXED.rng(n).next_u64())
table("position", "indexed draw n normal 0 1", lambda n: INDEXED.draw(NORMAL, start=n))
case("position", "indexed draw_into 3n .*")(lambda count: summary(INDEXED.draw(NORMAL, (count, 3))))
case("position", r"permutation (\d+) get n")(
    lambda count, n: summary(sd.Permutation(SEED, int(n)).get(range(count)))
)
value(
    "position",
    r"permutation (\d+) (get|position) (\d+)",
    lambda n, how, it: getattr(sd.Permutation(SEED, int(n)), how)(int(it)),
)
case("position", r"sobol (\w+) coordinate n (\d+)")(
    lambda count, name, axis: summary(sobol(name).points(count)[:, int(axis)])
)
case("position", r"sobol (\w+) points_into (\d+), .*")(
    lambda _, name, start: summary(sobol(name).points(3, start=int(start)).ravel())
)
value("position", "sobol with 0 dimensions", lambda: sobol("scrambled", 0))


# Streams


def played(kind):
    streams = sd.Streams(SEED, kind)
    streams.stream("weather").next_u32()
    streams.stream("idle")
    streams.stream("loot").next_u64(2)
    streams.stream("loot").bytes(5)
    streams.stream("é\n").advance(3 * 2**63 + 1)
    return streams


def form(streams, name):
    return streams.checksum() if name == "checksum" else getattr(streams.snapshot(), f"to_{name}")()


def reloaded():
    streams = sd.Streams(SEED.fork("other"))
    streams.stream("new")
    streams.load(sd.Snapshot.from_json(played(None).snapshot().to_json()))
    return streams


@case("streams", "(stream|reloaded) (loot|new) (next_u64|position)")
def stream_words(count, registry, name, what):
    stream = (sd.Streams(SEED) if registry == "stream" else reloaded()).stream(name)
    values = stream.next_u64(count or 100)
    return summary(values) if what == "next_u64" else show(stream.position)


value("streams", "fresh (.*)", lambda name: form(sd.Streams(SEED), name))
value("streams", f"{KIND} (.*)", lambda kind, name: form(played(kind), name))
value("streams", "reloaded (checksum|bytes)", lambda name: form(reloaded(), name))
value("streams", "from_json (.*)", lambda text: sd.Snapshot.from_json(text).to_json())
value("streams", "from_bytes (.*)", lambda digits: sd.Snapshot.from_bytes(bytes.fromhex(digits)))


# Games

DUNGEON = sd.Loot.from_json(dict(cases("games.txt"))["loot file"])

case("games", 'dice "(.*)"')(lambda count, text: sample(count, sd.Dice(text)))
value("games", 'dice ends "(.*)"', lambda text: [sd.Dice(text).min, sd.Dice(text).max])
value("games", 'dice printed "(.*)"', sd.Dice)
draws(
    "games",
    'dice kept "(.*)"',
    lambda rng, text: [die.kept for die in sd.Dice(text).roll(rng).dice],
)
draws(
    "games",
    r'loot "(\w+)" version (\d)',
    lambda rng, name, version: [
        f"{it.item}*{it.count}" for it in rng.draw(DUNGEON.table(name).at_version(int(version)))
    ],
)


# Noise


def noise(text):
    settings = fields(text)
    settings["fractal"] = settings["fractal"].lower()
    if "warp" in settings:
        settings["warp"] = sd.Warp(*settings["warp"])
    return sd.Noise(SEED, **settings)


case("noise", "noise (.*) over (.*)")(
    lambda _, settings, grid: summary(noise(settings).fill(**fields(grid)).ravel())
)
value("noise", "noise (.*) at (.*)", lambda settings, point: noise(settings).at(parse(point)))
value("noise", "noise (.*)", noise)
