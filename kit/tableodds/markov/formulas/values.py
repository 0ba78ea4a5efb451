"""Put values into a chain's unknowns, and step it along while it has them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from tableodds.display.numbers import ratio
from tableodds.errors import TooLargeError
from tableodds.markov.transitions.links import Links, Weights, make_links
from tableodds.probability.chances import read_weight, whole_weights
from tableodds.probability.formulas.formula import Values, value_at
from tableodds.probability.formulas.results import Basis

MOST_STEPS, MOST_WORK = 1000, 10**9  # the second is in bits of the formulas that are moved


def basis_of(links: Links, start: Weights) -> Basis:
    return Basis.of(weight for row in (start, *links.rows) for weight in row.values())


def weights_at(weights: Weights, values: Values) -> Weights:
    readings = ((key, read_weight(value_at(weight, values))) for key, weight in weights.items())
    return whole_weights(readings, lambda: "The chances", normalise=True)


def links_at(links: Links, values: Values) -> Links:
    return make_links(links.index, [weights_at(row, values) for row in links.rows])


def each_step(
    links: Links, start: Weights, steps: int, stop: Collection[int] = ()
) -> Iterator[dict[int, Any]]:
    """Yield the chances at the start and after each step. What has entered ``stop`` is dropped."""
    now, work = {state: ratio(w, sum(start.values())) for state, w in start.items()}, 0
    yield now
    for _ in range(steps):
        following = defaultdict[int, Any](int)
        for state in now.keys() - stop:
            share = now[state] / links.totals[state]
            work += len(links.rows[state]) * getattr(share, "bit_length", lambda: 64)()
            for target, weight in links.rows[state].items():
                following[target] += share * weight
        if steps > MOST_STEPS or work > MOST_WORK:
            raise TooLargeError(
                f"With unknowns the limit is {MOST_STEPS:,} steps, or fewer in a large chain, and "
                f"not {steps:,}. Give values with .at() first."
            )
        yield (now := dict(following))
