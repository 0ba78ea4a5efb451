"""A lone figure that turns tokens at random, as a Markov chain."""

from functools import lru_cache
from typing import Any, NamedTuple

from tableodds.display.shown import noted
from tableodds.markov.chain import Chain
from tableodds.markov.transitions.links import State, Weights, make_links
from tableodds.markov.wait import Wait
from tableodds.probability.distribution import Distribution
from tableodds.village.game import Game
from tableodds.village.play.rules import SITE, TOKENS, Rules

START = "start"
_MODEL = "For a lone figure that turns tokens at random and never rides, under reported rules."


class TokenState(NamedTuple):
    """Where the figure stands, and which tokens are face up."""

    space: str
    face_up: tuple[str, ...]


AT_SITE = TokenState(SITE, ())


def token_chain(rules: Rules | None = None) -> Chain:
    """Return the chain over a lone figure's space and the face-up tokens. It never rides.

    It begins in "start", which is the construction site before any token is turned. Where the
    tokens lie plays no part, because each face-down one is equally likely to be picked.
    """
    return _token_chain(Game._checked_rules(rules).spaces)


@lru_cache(maxsize=2)
def _token_chain(spaces: tuple[str, ...]) -> Chain:
    rules = Rules(spaces=spaces)
    ends = {space: [rules.destination(space, token) for token in TOKENS] for space in spaces}
    found, numbers, rows = (
        [(SITE, 0)],
        {(SITE, 0): 0},
        list[Weights](),
    )  # a bit for each face-up token
    for space, face_up in found:  # the list grows as we go
        row: Weights = {}
        for bit, end in enumerate(ends[space]):
            if not face_up >> bit & 1:
                target = (end, 0 if end == SITE else face_up | 1 << bit)
                number = numbers.setdefault(target, len(found))
                if number == len(found):
                    found.append(target)
                row[number] = row.get(number, 0) + 1
        rows.append(row)
    names = [
        tuple(t for bit, t in enumerate(TOKENS) if up >> bit & 1) for up in range(1 << len(TOKENS))
    ]
    states: list[State] = [*(TokenState(space, names[up]) for space, up in found), START]
    return Chain(
        make_links({state: n for n, state in enumerate(states)}, [*rows, rows[0]]), START, "turn"
    )


def space_shares(rules: Rules | None = None) -> Distribution[Any]:
    """Return the long-run share of that figure's turns that end on each space."""
    return noted(token_chain(rules).stationary().map(lambda state: state.space), _MODEL)


def site_wait(rules: Rules | None = None) -> Wait:
    """Return the turns that it takes from the construction site until it is there again."""
    return token_chain(rules).wait(until=[AT_SITE])
