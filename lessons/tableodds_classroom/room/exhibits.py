"""What a class can be shown of its own work: guesses, drawings, results and reasons."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from tableodds.display.markup import tag
from tableodds.display.typesetting import typeset
from tableodds.words import joined, say
from tableodds_classroom.room import charts
from tableodds_classroom.room.contributions import (
    Contribution,
    drawings_of,
    guesses_of,
    reasons_of,
    results_of,
)
from tableodds_lessons.plans.plan import Plan
from tableodds_lessons.questions.question_set import TICKET
from tableodds_lessons.work.record import Work


@dataclass(frozen=True)
class Exhibit:
    key: str
    step: int | None
    kind: str  # such as "Guesses", "Drawings", "Results" or "Reasons"
    question: str
    read: Callable[[Work], list[Contribution]]
    draw: Callable[[Sequence[Any], bool], Markup]  # of the values, and whether it is revealed


class Entry(NamedTuple):
    contribution: Contribution
    students: Sequence[int]
    class_id: int
    is_shown: bool


def exhibits_of(plan: Plan) -> Iterator[Exhibit]:
    questions = plan.questions
    for place, step in enumerate(each.activities for each in plan.steps):
        found: list[tuple[str, str, Any, Any]] = []
        if guess := step.guess:
            read, draw = partial(guesses_of, guess=guess), partial(charts.guesses_chart, guess)
            found.append(
                ("Guesses and outcome" if guess.outcome else "Guesses", guess.question, read, draw)
            )
        for sketch in step.sketches:
            read = partial(drawings_of, sketch=sketch)
            found.append(
                ("Drawings", sketch.question, read, partial(charts.drawings_chart, sketch))
            )
        for each in step.experiments:
            read = partial(results_of, experiment=each)
            found.append(("Results", each.question, read, partial(charts.results_chart, each)))
        for name in (n for n in step.questions if n == TICKET or n in questions.writing):
            asked = questions.writing.get(name, "The exit ticket")
            found.append(
                ("Reasons", asked, partial(reasons_of, question=name), lambda *_: Markup())
            )
        for number, parts in enumerate(found):
            yield Exhibit(f"{plan.link} {place} {number}", place, *parts)


Source = tuple[int, Sequence[int], Sequence[Contribution]]  # a class, its students, and theirs


def entries_of(sources: Iterable[Source], choices: Mapping[str, bool]) -> list[Entry]:
    """Words show once the teacher has chosen them, and numbers until they are taken out.

    A copy of somebody's work adds nothing, and a deal counts only the first time that it is played.
    """
    entries, deals = dict[str, Entry](), dict[str, str]()
    for class_id, students, contributions in sources:
        for each in contributions:
            if each.deal and not each.apart and deals.setdefault(each.deal, each.item) != each.item:
                each = each._replace(apart="same deal")
            is_shown = not each.apart and choices.get(each.item, each.value is not None)
            entries.setdefault(each.item, Entry(each, students, class_id, is_shown))
    return list(entries.values())


def values_in(entries: Iterable[Entry]) -> list[Any]:
    shown = (entry.contribution.value for entry in entries if entry.is_shown)
    return [value for value in shown if value is not None]


def exhibit_html(exhibit: Exhibit, entries: Sequence[Entry], is_revealed: bool) -> Markup:
    quotes = [e.contribution for e in entries if e.is_shown and e.contribution.value is None]
    whys = [entry.contribution.apart for entry in entries if entry.contribution.apart]
    apart = joined(
        ", ", (say("{why} ({count})", why, whys.count(why)) for why in sorted(set(whys)))
    )
    chart = exhibit.draw(values_in(entries), is_revealed)
    chart += tag("p", say("Kept apart: {apart}.", apart), class_="to-small") if apart else ""
    return tag(
        "div",
        tag("h2", typeset(exhibit.question)),
        *([tag("div", chart, class_="to-class-chart")] if chart else []),
        charts.quotations([(each.text, each.answer) for each in quotes]),
        class_="to-exhibit",
    )
