"""A solution in words and tables: the values of states, and why a move is best."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import Any

from markupsafe import Markup

from tableodds.display.markup import folded, number_html, panel, table, tag
from tableodds.display.numbers import decimal_text, either, is_short, short_text
from tableodds.display.sheet import Figure, Sheet
from tableodds.errors import NoAnswerError
from tableodds.model.answers.source import Source
from tableodds.model.listing.graph import Aim, Midway, place_of
from tableodds.model.scores import Score
from tableodds.model.solving.routes import Answers, Number, gap
from tableodds.model.table import NOBODY, End
from tableodds.model.words import distinct_words, words

FIRST_STATES = 12
MOST_OPTIONS, MOST_OUTCOMES = 12, 6
UNDEFINED = "not defined"
Spot = tuple[Answers, int]  # a point, with the answers that have it


def value_text(value: Number | None) -> str:
    return UNDEFINED if value is None else Figure(value)


def _short(value: Number | None) -> str:
    return UNDEFINED if value is None else Figure(value, short_text(value))


def where(source: Source, state: Any, seen: Sequence[Any]) -> str:
    return source.words(state) + (f", after {either(map(words, seen), 'and')}" if seen else "")


def measure(aim: Aim, players: int) -> str:
    """Return what a value is, for the head of a column."""
    what = {"win": "chance of winning", "result": "result"}.get(aim.goal, "mean score")
    return f"Seat {aim.whose}'s {what}" if players > 1 else what.capitalize()


def headline(source: Source, aim: Aim, value: Number, error: float | None) -> str:
    what, number = measure(aim, source.players).lower(), value_text(value)
    what += " (its chance of winning, plus half that of a draw)" * (aim.goal == "result")
    if error is not None and not math.isinf(value):
        # Rounded up, so that the printed bound holds too.
        bound = f", to within {error * 1.1:.1e}" if error else ""
        number = f"{value!r}{bound} (in floating point)"
    if number.startswith("≈"):
        number = f"about{number[1:]}"
    return f"the {what} is {number}" if source.players == 1 else f"{what} is {number}"


def solution_html(
    title: str, about: Sequence[str], value: Number, sheet: Sheet[Any, Any]
) -> Markup:
    parts = [*(tag("p", each) for each in about), table(sheet._header, sheet._rows)]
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
        if graph.choosers and graph.choosers[point] != NOBODY:
            return f"as seat {graph.choosers[point]} plays"
        if point in graph.plays or point in graph.copies:
            return "within a part"
        has_later = any(type(graph.keys[target]) is Midway for target in graph.following(point))
        return "depends on chance" if has_later else "no choice"
    options = source.choice(graph.keys[point])[1]
    move = words(options[answers.action(point) - graph.first_action[point]])
    return f"{move} (seat {graph.seats[point]})" if source.players > 1 else move


def some_states(
    source: Source, states: Sequence[Any], spots: Sequence[Spot], aim: Aim, note: str
) -> Sheet[Any, Number]:
    values, rows = {}, []
    for state, (solved, point) in zip(states, spots, strict=True):
        if (value := _value(solved, point)) is not None:
            values[state] = value
        move = "" if value is None else _best_move(source, solved, point)
        rows.append([source.words(state), move, value_text(value)])
    return Sheet(
        source.name, values, ["State", "Best move", measure(aim, source.players)], rows, note
    )


def first_states(answers: Answers) -> tuple[list[Any], str]:
    """Return them, with a note on the rest."""
    every = (key for key in answers.graph.keys if type(key) not in (Midway, End))
    states = list(islice(every, FIRST_STATES))
    others = sum(1 for _ in every)
    note = f"And {others:,} more. Ask for any with table(states), map() or why(state)."
    return states, note if others else ""


class Later(Mapping[Any, Number]):
    """Exact answers that are shown in floats, and worked out only when one is looked up."""

    def __init__(self, names: Collection[Any], find: Callable[[], Mapping[Any, Number]]) -> None:
        self._names, self._find = names, cache(find)

    def __getitem__(self, name: Any) -> Number:
        return self._find()[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[Any]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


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
    if graph.seats[point] == NOBODY:
        return _without_a_choice(source, answers, point)
    answers = answers.of_seat(graph.seats[point])
    names, judged = distinct_words(options), shortfalls(answers, point)
    chosen, seat = answers.action(point) - graph.first_action[point], graph.seats[point]
    sign, what = answers.aim.sign(seat), measure(answers.aim, source.players)

    def order(place: int) -> tuple[bool, Number]:
        value = judged[place][0]
        return place != chosen, math.inf if value is None else -sign * value

    places = sorted(range(len(options)), key=order)[:MOST_OPTIONS]
    rows = [[names[place], value_text(judged[place][0]), judged[place][1]] for place in places]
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
        f"At {where(source, state, seen)}", values, ["Option", what, "Verdict"], rows, note
    )
    actions = graph.actions(point)
    sheet.sums = [
        folded(f"Where {names[place]} leads", table(*_outcomes(source, answers, actions[place])))
        for place in places[:3]
    ]
    return sheet


def key_for(option: Any, name: str) -> Any:
    try:
        hash(option)
    except TypeError:
        return name
    return option


def _without_a_choice(source: Source, answers: Answers, point: int) -> Reasons:
    graph, state = answers.graph, place_of(answers.graph.keys[point])[0]
    what, value = measure(answers.aim, source.players), value_text(_value(answers, point))
    if point in graph.ends:
        return Reasons(f"At {source.words(state)}", {}, [what], [[value]], "The game is over.")
    action, scores = graph.first_action[point], "its score plus " * answers.aim.counts_scores
    found = ((graph.keys[target], _value(answers, target)) for target in graph.reached(action))
    values = {
        place_words(source, key) if type(key) is Midway else key: value
        for key, value in found
        if value is not None
    }
    note = (
        f"There is no move to make here. Each chance, times {scores}the value, adds up to {value}."
    )
    return Reasons(
        f"At {source.words(state)}", values, *_outcomes(source, answers, action, MOST_OPTIONS), note
    )


def _outcomes(
    source: Source, answers: Answers, action: int, most: int = MOST_OUTCOMES
) -> tuple[list[str], list[list[str]]]:
    graph, counts = answers.graph, answers.aim.counts_scores
    merged: dict[tuple[int, Score], int] = {}
    for target, weight, score in graph.links(action):
        merged[target, score * counts] = merged.get((target, score * counts), 0) + weight
    likeliest = sorted(merged.items(), key=lambda pair: -pair[1])
    rows = [
        [
            place_words(source, graph.keys[target]),
            _short(Fraction(weight, graph.total(action))),
            *([_short(Fraction(score))] if counts else []),
            _short(_value(answers, target)),
        ]
        for (target, score), weight in likeliest[:most]
    ]
    after = [*["Scores"] * counts, f"{measure(answers.aim, source.players)} from there"]
    if rest := likeliest[most:]:
        chance = Fraction(sum(weight for _, weight in rest), graph.total(action))
        rows.append([f"{len(rest):,} more", _short(chance), *[""] * len(after)])
    return ["Next", "Chance", *after], rows


def place_words(source: Source, key: Any) -> str:
    if type(key) is Midway:
        return f"after {either(map(words, source.choice(key)[2]), 'and')}"
    if type(key) is End and source.players == 1 and key.result is None:
        return "the end, with a win" if key.winners else "the end"
    return source.words(key)
