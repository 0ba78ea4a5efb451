"""A solution in words and tables: the values of states, and why a move is best."""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import islice
from typing import Any

from markupsafe import Markup

from tableodds.display.markup import folded, number_html, panel, table, tag
from tableodds.display.numbers import decimal_text, either, is_short, number_text, short_text
from tableodds.display.sheet import Sheet
from tableodds.errors import NoAnswerError
from tableodds.model.answers.source import Source
from tableodds.model.listing.graph import Midway
from tableodds.model.solving.routes import Answers, Number, gap
from tableodds.model.scores import Score
from tableodds.model.table import NOBODY, End
from tableodds.model.words import distinct_words, words

FIRST_STATES = 12
MOST_OPTIONS, MOST_OUTCOMES = 12, 6
UNDEFINED = "not defined"


def value_text(value: Number | None) -> str:
    if value is None:
        return UNDEFINED
    return "minus infinite" if value == -math.inf else number_text(value)


def _short(value: Number | None) -> str:
    return value_text(value) if value is None or value == -math.inf else short_text(value)


def measure(goal: str, players: int) -> str:
    """Return what a value is, for the head of a column."""
    what = {"win": "chance of winning", "result": "result"}.get(goal, "mean score")
    return f"Seat 0's {what}" if players > 1 else what.capitalize()


def headline(source: Source, goal: str, value: Number, error: float | None) -> str:
    what, number = measure(goal, source.players).lower(), value_text(value)
    what += " (its chance of winning, plus half that of a draw)" * (goal == "result")
    if error is not None and not math.isinf(value):
        # Rounded up, so that the printed bound holds too.
        bound = f", to within {error * 1.1:.1e}" if error else ""
        number = f"{value!r}{bound} (in floating point)"
    if number.startswith("≈"):
        number = f"about{number[1:]}"
    return f"the {what} is {number}" if source.players == 1 else f"{what} is {number}"


def solution_html(title: str, seen: str, value: Number, sheet: Sheet[Any, Any]) -> Markup:
    parts = [tag("p", seen), table(sheet._header, sheet._rows)]
    if isinstance(value, Fraction) and not is_short(value):
        parts.insert(0, tag("div", number_html(value, folded_as="The exact fraction")))
    return panel(title, tag("div", *parts), note=sheet.note)


def _value(answers: Answers, point: int) -> Number | None:
    try:
        return answers.value(point)
    except NoAnswerError:
        return None


def _best_move(source: Source, answers: Answers, point: int) -> str:
    graph = answers.graph
    if graph.seats[point] == NOBODY:
        has_later = any(type(graph.keys[target]) is Midway for target in graph.following(point))
        return "depends on chance" if has_later else "no choice"
    options = source.choice(graph.keys[point])[1]
    move = words(options[answers.action(point) - graph.first_action[point]])
    return f"{move} (seat {graph.seats[point]})" if source.players > 1 else move


def some_states(
    source: Source, goal: str, states: Sequence[Any], answers: Sequence[Answers], note: str = ""
) -> Sheet[Any, Number]:
    values, rows = {}, []
    for state, solved in zip(states, answers, strict=True):
        point = solved.graph.index[state]
        if (value := _value(solved, point)) is not None:
            values[state] = value
        move = "" if value is None else _best_move(source, solved, point)
        rows.append([source.words(state), move, value_text(value)])
    header = ["State", "Best move", measure(goal, source.players)]
    return Sheet(source.name, values, header, rows, note)


def first_states(source: Source, answers: Answers) -> Sheet[Any, Number]:
    every = (key for key in answers.graph.keys if type(key) not in (Midway, End))
    states = list(islice(every, FIRST_STATES))
    others = sum(1 for _ in every)
    note = f"And {others:,} more. Ask for any with table(states), map() or why(state)."
    return some_states(
        source, answers.aim.goal, states, [answers] * len(states), note if others else ""
    )


class Reasons(Sheet[Any, Number]):
    """Each option's value, shown with the sum that gives it."""

    sums: Sequence[Markup] = ()

    def _repr_html_(self) -> str:
        grid = tag("div", table(self._header, self._rows), *self.sums)
        return panel(self._title, grid, note=self.note)


def worths(answers: Answers, point: int) -> list[Number | None]:
    found: list[Number | None] = []
    for action in answers.graph.actions(point):
        try:
            found.append(answers.worth(action))
        except NoAnswerError:
            found.append(None)
    return found


def shortfalls(answers: Answers, point: int) -> list[tuple[Number | None, str]]:
    """Return each option's value, with how it compares with the best."""
    values = worths(answers, point)
    chosen = answers.action(point) - answers.graph.first_action[point]
    best, verdicts = values[chosen], list[str]()
    for action, value in zip(answers.graph.actions(point), values, strict=True):
        if len(verdicts) == chosen:
            verdicts.append("best")
        elif value is None or best is None:
            verdicts.append("")
        elif answers.is_a_gift(point, action):
            verdicts.append("gives a draw or a win away")
        elif value == best or (isinstance(value, float) and _is_close(value, best, answers.error)):
            loops = set(answers.graph.reached(action)) == {point}
            verdicts.append("gets nowhere" if loops else "as good")
        elif math.inf in (abs(value), abs(best)):
            verdicts.append("worse by an infinite amount")
        else:
            verdicts.append(f"worse by {decimal_text(gap(best, value), 3)}")
    return list(zip(values, verdicts, strict=True))


def _is_close(value: float, best: Number, error: float) -> bool:
    return abs(value - best) <= 2 * error


def reasons(source: Source, answers: Answers, point: int) -> Reasons:
    graph, (state, options, seen) = answers.graph, source.choice(answers.graph.keys[point])
    names, judged = distinct_words(options), shortfalls(answers, point)
    chosen, seat = answers.action(point) - graph.first_action[point], graph.seats[point]
    sign, what = answers.aim.sign(seat), measure(answers.aim.goal, source.players)

    def order(place: int) -> tuple[bool, Number]:
        value = judged[place][0]
        return place != chosen, math.inf if value is None else -sign * value

    places = sorted(range(len(options)), key=order)[:MOST_OPTIONS]
    rows = [[names[place], value_text(judged[place][0]), judged[place][1]] for place in places]
    after = f", after {either(map(words, seen), 'and')}" if seen else ""
    aim = what.lower() if source.players > 1 else f"the {what.lower()}"
    who = f"Seat {seat}'s best" if source.players > 1 else "The best"
    note = (
        f"{who} move is {names[chosen]}. With best play after each option, none makes "
        f"{aim} {'higher' if sign > 0 else 'lower'}."
    )
    if len(options) > len(places):
        note += f" {len(options) - len(places):,} more options are not shown."
    values = {
        key_for(option, name): value
        for option, name, (value, _) in zip(options, names, judged, strict=True)
        if value is not None
    }
    sheet = Reasons(
        f"At {source.words(state)}{after}", values, ["Option", what, "Verdict"], rows, note
    )
    actions = graph.actions(point)
    sheet.sums = [
        folded(f"Where {names[place]} leads", _outcomes(source, answers, actions[place], what))
        for place in places[:3]
    ]
    return sheet


def key_for(option: Any, name: str) -> Any:
    try:
        hash(option)
    except TypeError:
        return name
    return option


def _outcomes(source: Source, answers: Answers, action: int, what: str) -> Markup:
    graph, counts = answers.graph, answers.aim.counts_scores
    merged: dict[tuple[int, Score], int] = {}
    for target, weight, score in graph.links(action):
        merged[target, score * counts] = merged.get((target, score * counts), 0) + weight
    likeliest = sorted(merged.items(), key=lambda pair: -pair[1])
    rows = [
        [
            _place_words(source, graph.keys[target]),
            short_text(Fraction(weight, graph.total(action))),
            *([short_text(score)] if counts else []),
            _short(_value(answers, target)),
        ]
        for (target, score), weight in likeliest[:MOST_OUTCOMES]
    ]
    after = ["Scores", f"{what} from there"] if counts else [f"{what} from there"]
    if rest := likeliest[MOST_OUTCOMES:]:
        chance = Fraction(sum(weight for _, weight in rest), graph.total(action))
        rows.append([f"{len(rest):,} more", short_text(chance), *[""] * len(after)])
    return table(["Next", "Chance", *after], rows)


def _place_words(source: Source, key: Any) -> str:
    if type(key) is Midway:
        return f"a choice after {either(map(words, source.choice(key)[2]), 'and')}"
    if type(key) is End and source.players == 1:
        return "the end, with a win" if key.winners else "the end"
    return source.words(key)
