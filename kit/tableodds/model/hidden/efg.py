"""A game as Gambit's extensive form, with a line for each node of its tree."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from tableodds.errors import NoAnswerError, TooLargeError, brief
from tableodds.model.listing.graph import Aim
from tableodds.model.listing.tree import Moment, Tree, opening
from tableodds.model.scores import Score, share
from tableodds.model.solving.evidence import weigh_the_evidence
from tableodds.model.solving.routes import check_no_unknowns
from tableodds.model.table import NOBODY, End
from tableodds.model.words import distinct_words, words

MOST_NODES = 1_000_000


def _plain(text: str) -> str:
    """Gambit's labels are printable ASCII, and not every reader knows an escaped quote."""
    letters = ("'" if c == '"' else c if " " <= c <= "~" and c != "\\" else "_" for c in text)
    return " ".join("".join(letters).split())


def _names(values: Sequence[Any]) -> list[str]:
    return [f'"{name}"' for name in distinct_words([_plain(words(v)) or "_" for v in values])]


def _payoffs(end: End, score: Score, aims: list[Aim]) -> list[Any]:
    if aims[0].counts_scores:
        return [aim.sign(aim.seat) * share(score, aim.scorer) for aim in aims]
    own = [aim.shown(Fraction(aim.prize(end))) for aim in aims]
    return [own[0], 1 - own[0]] if len(aims) == 2 else own


def _lines(tree: Tree, aims: list[Aim]) -> Iterator[str]:
    numbers: list[dict[Hashable, int]] = [{} for _ in range(tree.players)]
    waiting: list[tuple[Moment, Score, int, int]] = [(opening(tree.start), 0, 0, 0)]
    count = 0
    while waiting:
        moment, score, steps, root = waiting.pop()
        node = moment.node
        if node.kind == "state" and (steps := steps + 1) > len(tree.states):
            raise NoAnswerError(
                f"Play can come back to a state, as on the way to {brief(node.values[0])}, so the "
                "game has no tree. Count the rounds in the state, and end the game."
            )
        score += node.values[0] if node.kind == "score" else 0
        root = root if moment.history.since else count  # what all know has a number of its own
        if node.kind == "end":
            payoffs = _payoffs(node.values[0], score, aims)
            yield f't "" {(count := count + 1)} "" {{ {", ".join(map(str, payoffs))} }}'
        elif node.weights:
            chances = (Fraction(weight, sum(node.weights)) for weight in node.weights)
            pairs = map("{} {}".format, _names(node.values), chances)
            yield f'c "" {(count := count + 1)} "" {{ {" ".join(pairs)} }} 0'
        elif node.seat != NOBODY:
            own, count = numbers[node.seat], count + 1
            number = own.setdefault((root, moment.known.key), len(own) + 1)
            options = " ".join(_names(node.values))
            yield f'p "" {node.seat + 1} {number} "{node.seat}:{number}" {{ {options} }} 0'
        if count > MOST_NODES:
            raise TooLargeError(f"The game's tree has over {MOST_NODES:,} nodes. Cut it down.")
        waiting += [(later, score, steps, root) for later in moment.onward()][::-1]


def efg_text(tree: Tree, name: str, aims: list[Aim]) -> str:
    check_no_unknowns(tree.unknowns)
    weigh_the_evidence(tree)
    seats = " ".join(f'"Seat {seat}"' for seat in range(tree.players))
    return "\n".join([f'EFG 2 R "{_plain(name)}" {{ {seats} }}', '""', *_lines(tree, aims), ""])
