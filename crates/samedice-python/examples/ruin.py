"""How often does an insurer go broke within ten years? A Monte Carlo on a Dask cluster.

The answer is the same for any chunk size and any number of workers.
"""

import argparse
import math

from distributed import Client

import samedice

MONTHS = 120
CAPITAL = 50.0
PREMIUMS = 11.0


def count_ruins(client: Client, seed: samedice.Seed, paths: int, chunk: int) -> int:
    # A path's months stay in one chunk, so its float sums are always added in the same order.
    shape, chunks = (paths, MONTHS), (chunk, MONTHS)
    # Each quantity has a fork of its own.
    claims = samedice.dask.draw(seed.fork("claims"), samedice.Gamma(4, 2), shape, chunks)
    storms = samedice.dask.draw(seed.fork("storms"), samedice.Bernoulli(0.05), shape, chunks)
    damage = samedice.dask.draw(seed.fork("damage"), samedice.Pareto(20, 2.5), shape, chunks)

    reserves = CAPITAL + (PREMIUMS - claims - storms * damage).cumsum(axis=1)
    return int(client.compute((reserves < 0).any(axis=1).sum()).result())


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--scheduler", help="a scheduler's address; else a local cluster is started"
    )
    parser.add_argument("--seed", type=samedice.Seed.from_input, default="42")
    parser.add_argument("--paths", type=positive, default=1_000_000)
    parser.add_argument("--chunk", type=positive, default=10_000, help="the paths in one task")
    options = parser.parse_args()

    if options.scheduler:
        client = Client(options.scheduler)
    else:
        client = Client(n_workers=2, host="127.0.0.1", dashboard_address="127.0.0.1:0")
    with client:
        ruins = count_ruins(client, options.seed, options.paths, options.chunk)
    share = ruins / options.paths
    error = math.sqrt(share * (1 - share) / options.paths)
    print(
        f"ruin in {ruins} of {options.paths} paths: {share:.2%}, with a standard error of {error:.2%}"
    )


if __name__ == "__main__":
    main()
