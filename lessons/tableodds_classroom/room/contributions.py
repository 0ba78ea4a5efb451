"""Read from one piece of work what it adds to the class's charts. All of it may be nonsense."""

import hashlib
import re
from collections.abc import Hashable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from tableodds import InputError
from tableodds.display.numbers import label_text
from tableodds.files.shapes import fitting
from tableodds.games.result import Result
from tableodds.probability.chances import read_number
from tableodds.probability.comparison import as_outcome
from tableodds_lessons.plans.activities import Experiment, Guess, Sketch
from tableodds_lessons.questions.number_answers import Number
from tableodds_lessons.questions.question_set import PREDICTION
from tableodds_lessons.work.record import Work
from tableodds_widgets.explorers.guess_chart import TALLEST

MOST_RESULTS = 20  # from one student, so that nobody outweighs the class
LONGEST_QUOTE, LONGEST_SCORE = 400, 40


class Contribution(NamedTuple):
    """``item`` names it in the teacher's choices. It changes with any words that it holds."""

    item: str
    text: str
    value: Any = None  # what a chart takes; without one, the text is a quotation
    apart: str = ""  # why it is not in the chart
    deal: str = ""
    answer: str = ""  # with which a quotation begins


def item_for(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:20]


def _quote(work: Work, said: str, reason: str) -> list[Contribution]:
    text = f"{said}: {reason}" if said else reason
    text = text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…"
    return [Contribution(item_for(work.id, text), text, answer=said)] if reason else []


def reasons_of(work: Work, question: str) -> list[Contribution]:
    answer = work.answer(question)
    return _quote(work, answer.last.replace("\n", "; "), answer.reason)


def guesses_of(work: Work, guess: Guess) -> list[Contribution]:
    """Only a number or one of the choices goes into the chart, so no words slip through."""
    given = work.answer(PREDICTION).as_first_given()
    value: Hashable = given.last if given.last in guess.choices else None
    if given.last and not guess.choices:
        with suppress(InputError, OverflowError):
            typed = Number(1000, places=0).read(given.last[:100])
            scale = 100 if guess.is_of_100 and given.last.endswith("%") else 1
            value = float(typed.value * scale) if typed else "for ever"
    in_chart = Contribution(item_for(work.id, PREDICTION), given.last[:100], value)
    return ([in_chart] if value is not None else []) + _quote(work, given.last, given.reason)


def _parts(work: Work, widget: str, pattern: str) -> list[tuple[str, object]]:
    parts = sorted(work.widgets.get(widget, {}).items())
    return [(name, part.value) for name, part in parts if re.fullmatch(f"\\w+ {pattern}", name)]


def drawings_of(work: Work, sketch: Sketch) -> list[Contribution]:
    for _, value in _parts(work, sketch.widget, "locked"):
        heights = fitting(list[int], value) or []
        if len(heights) == len(sketch.labels) and 0 <= min(heights) <= max(heights) <= TALLEST:
            whole = (sum(heights) if sketch.is_shape else TALLEST) or 1
            shares = [height / whole for height in heights]
            return [Contribution(item_for(work.id, sketch.widget), "A drawing", shares)]
    return []


def outcomes_of(experiment: Experiment) -> list[Hashable]:
    return [int(name) if re.fullmatch(r"-?\d+", name) else name for name in experiment.exact]


def results_of(work: Work, experiment: Experiment) -> list[Contribution]:
    readers = {"turns": _games, "winner": _games, "throws": _throws, "flips": _flips}
    readers |= {"waits": _waits, "two-way": _cells}
    return list(readers.get(experiment.kind, _tries)(work, experiment))[:MOST_RESULTS]


def _flips(work: Work, experiment: Experiment) -> Iterator[Contribution]:
    for name, value in _parts(work, experiment.widget, "try .+"):
        if hits := fitting(list[bool], value):
            result = "hit" if hits[0] else "miss"
            yield Contribution(item_for(name), result, result)


def _waits(work: Work, experiment: Experiment) -> Iterator[Contribution]:
    flips, outcomes = 0, outcomes_of(experiment)
    for flip in _flips(work, experiment):
        flips += 1
        if flip.value == "hit":
            yield Contribution(flip.item, str(flips), as_outcome(flips, outcomes))
            flips = 0


def _cells(work: Work, experiment: Experiment) -> Iterator[Contribution]:
    for name, value in _parts(work, experiment.widget, "result .+"):
        if isinstance(value, str) and value in experiment.cells:
            yield Contribution(item_for(name), value, value)


def _throws(work: Work, experiment: Experiment) -> Iterator[Contribution]:
    outcomes = dict(zip(experiment.exact, outcomes_of(experiment), strict=True))
    for name, value in _parts(work, experiment.widget, "throw .+"):
        if isinstance(value, str) and value in outcomes:
            yield Contribution(item_for(name), value, outcomes[value])


def _games(work: Work, experiment: Experiment) -> Iterator[Contribution]:
    """A game that was undone and finished again counts once, as it first ended."""
    seen, outcomes = set[str](), outcomes_of(experiment)
    for key, game in sorted(work.games.items(), key=lambda pair: pair[1]):
        result, played = game.result, key.partition("-")[0]
        if game.board != experiment.widget or result.kind == "unknown" or played in seen:
            continue
        seen.add(played)
        value = _winner(result) if experiment.kind == "winner" else _amount(result)
        if value is None:
            continue
        apart = "helped" if result.helped else "other rules" if result.other_rules else ""
        if game.seed and game.seed == experiment.set_deal:
            apart = apart or "the lesson's own deal"
        is_turns = result.kind == "turns" and isinstance(value, int)
        text = f"{value} turns" if is_turns else label_text(value)
        yield Contribution(item_for(played), text, as_outcome(value, outcomes), apart, game.seed)


def _winner(result: Result) -> str:
    if result.kind == "stuck":
        return "stuck"
    if len(result.winners) == 1 and 0 <= result.winners[0] < 9:
        return f"Player {result.winners[0] + 1}"
    return "nobody" if result.kind == "winners" and not result.winners else "a tie"


def _amount(result: Result) -> int | Fraction | str | None:
    if result.kind == "turns":
        return result.turns if 0 <= result.turns < 10**6 else None
    if result.kind == "score" and len(result.score) <= LONGEST_SCORE:
        with suppress(InputError):
            value = read_number(result.score).value
            return int(value) if value.denominator == 1 else value
    return result.kind if result.kind in ("stuck", "won", "lost") else None


def _tries(work: Work, experiment: Experiment) -> Iterator[Contribution]:
    if experiment.kind == "steps":
        found = [(name, fitting(int, v)) for name, v in _parts(work, experiment.widget, "step .+")]
    else:
        tries = ((n, fitting(list[bool], v)) for n, v in _parts(work, experiment.widget, "try .+"))
        count = sum if experiment.kind == "hits" else any
        found = [(name, int(count(hits)) if hits else None) for name, hits in tries]
    kept, size = [(name, value) for name, value in found if value is not None], experiment.group
    for start in range(0, len(kept) - size + 1, size):
        total = sum(value for _, value in kept[start : start + size])
        if abs(total) < 1000:
            apart = "" if str(total) in experiment.exact else "impossible"
            yield Contribution(item_for(kept[start][0]), str(total), total, apart)
