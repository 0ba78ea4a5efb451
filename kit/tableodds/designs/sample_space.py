"""The ways that a design's game can go, as a table, a tree or a chain."""

from fractions import Fraction
from math import prod
from typing import Any, NamedTuple

from markupsafe import Markup

from tableodds.designs.odds import Odds
from tableodds.designs.situations import differing, fact_words, facts_of
from tableodds.display.diagram import diagram
from tableodds.display.markup import picture, table, tag
from tableodds.display.numbers import short_text
from tableodds.display.tokens import EDGE
from tableodds.markov.base import links_of
from tableodds.markov.chain import Chain
from tableodds.markov.showing.drawing import diagram_parts
from tableodds.model.drawing import stages_of
from tableodds.model.listing.graph import Aim
from tableodds.model.playing.luck import Thrown
from tableodds.model.scores import share
from tableodds.model.table import End
from tableodds.words import joined, say

MOST_LEAVES, MOST_LISTED, MOST_STAGES, MOST_STATES, MOST_DRAWN = 40, 220, 6, 30, 9
ROW, LETTER = 24, 7.5


class Way(NamedTuple):
    """A path through the game. With no ``ending``, play goes on from there."""

    values: tuple[Any, ...]
    chances: tuple[Fraction, ...]
    ending: str
    is_good: bool  # for the first player

    @property
    def chance(self) -> Fraction:
        return prod(self.chances, start=Fraction(1))


def signed(tokens: Fraction | int) -> str:
    text = short_text(abs(Fraction(tokens)))
    near, size = ("≈ ", text[1:].strip()) if text.startswith("≈") else ("", text)
    return f"{near}{'−' if tokens < 0 else '+' if tokens else ''}{size}"


def _winner(odds: Odds, end: End) -> str:
    if odds.design.players == 1:
        return "win" if end.winners else "no win"
    return say("Player {number} wins", end.winners[0] + 1) if end.winners else "nobody wins"


def ways_of(odds: Odds, most: int) -> list[Way]:
    """Return the paths, as far as there is room to follow them all."""
    stages, ways = stages_of(odds.match), [Way((), (), "", False)]

    def way(values: tuple[Any, ...], chances: tuple[Fraction, ...]) -> Way:
        end, _, score = stages._played(values)
        if not isinstance(end, End):
            return Way(values, chances, "", False)
        if odds.design.has_tokens:
            return Way(values, chances, signed(share(score, 0)), share(score, 0) > 0)
        return Way(values, chances, _winner(odds, end), 0 in end.winners)

    for _ in range(MOST_STAGES):
        forks = [None if each.ending else stages(each.values) for each in ways]
        if not any(fork is not None for fork in forks):
            break
        if sum(1 if fork is None else len(fork) for fork in forks) > most:
            break
        ways = [
            later
            for each, fork in zip(ways, forks, strict=True)
            for later in (
                [each]
                if fork is None
                else [way((*each.values, v), (*each.chances, c)) for v, c in fork.items()]
            )
        ]
    return ways if ways[0].values else []


def _label(value: object) -> str:
    return (
        joined(", ", map(str, value.faces))
        if type(value) is Thrown
        else say("choose {value}", value)
    )


def _ending(way: Way) -> Markup:
    return tag("span", way.ending or "…", class_="to-ending good" if way.is_good else "to-ending")


def _about(odds: Odds) -> str:
    whose = "Player 1's" if odds.design.players > 1 else "the player's"
    return (
        say("{whose} tokens won or lost, with the price paid", whose)
        if odds.design.has_tokens
        else "who wins"
    )


def _grid(odds: Odds, ways: list[Way]) -> Markup:
    """Two throws, where every pair is as likely as any other."""
    firsts, seconds = (list(dict.fromkeys(way.values[n] for way in ways)) for n in (0, 1))
    cells = {way.values: _ending(way) for way in ways}
    rows = [[_label(a), *(cells.get((a, b), "") for b in seconds)] for a in firsts]
    note = say(
        "Each of the {ways} boxes has chance {chance}. It shows {about}.",
        len(ways),
        ways[0].chance,
        _about(odds),
    )
    return tag("p", note) + tag(
        "div", table(["", *map(_label, seconds)], rows), class_="to-scroll", tabindex=0
    )


def outcomes_table(odds: Odds, most: int = MOST_LISTED) -> Markup:
    """Return nothing if there are too many to list."""
    ways = ways_of(odds, MOST_LISTED)
    if not ways or not all(way.ending for way in ways):
        return Markup()
    is_even = len({way.chance for way in ways}) == 1
    if is_even and all(len(way.values) == 2 for way in ways):
        return _grid(odds, ways)
    if len(ways) > most:
        return Markup()

    def product(way: Way) -> str:
        factors = [str(each) for each in way.chances if each != 1]
        return f"{' × '.join(factors)} = {way.chance}" if factors[1:] else str(way.chance)

    rows = [[joined(" → ", map(_label, way.values)), product(way), _ending(way)] for way in ways]
    note = say("There are {ways} outcomes. The result is {about}.", len(ways), _about(odds))
    note += " Each choice is the best one." if odds.design.has("choose") else ""
    return tag("p", note) + table(["Outcome", "Chance", "How it ends"], rows)


def tree(odds: Odds) -> Markup:
    if not (ways := ways_of(odds, MOST_LEAVES)):
        return Markup()
    rows: dict[tuple[Any, ...], list[int]] = {}
    chances: dict[tuple[Any, ...], Fraction] = {}
    for row, way in enumerate(ways):
        for length in range(len(way.values) + 1):
            rows.setdefault(way.values[:length], []).append(row)
        chances |= {way.values[: n + 1]: chance for n, chance in enumerate(way.chances)}
    words = {
        path: _label(path[-1]) + f" ({chance})" * (chance < 1) for path, chance in chances.items()
    }
    starts = [0.0, 30.0]  # of each stage's words
    for depth in range(1, max(map(len, words)) + 1):
        starts.append(
            starts[-1] + 34 + LETTER * max(len(w) for p, w in words.items() if len(p) == depth)
        )

    def y(path: tuple[Any, ...]) -> float:
        return ROW * ((rows[path][0] + rows[path][-1]) / 2 + 0.5)

    shapes = []
    for path, text in words.items():
        x, before = starts[len(path)], path[:-1]
        left = starts[len(before)] + LETTER * len(words.get(before, "")) + 2
        shapes.append(tag("path", d=f"M{left} {y(before)}L{x - 4} {y(path)}", stroke=EDGE))
        shapes.append(tag("text", text, x=x, y=y(path) + 4))
    endings = [joined(": ", (way.chance, way.ending or "goes on…")) for way in ways]
    for way, text in zip(ways, endings, strict=True):
        kind = "to-ending good" if way.is_good else "to-ending"
        shapes.append(tag("text", text, x=starts[-1] - 20, y=y(way.values) + 4, class_=kind))
    width = starts[-1] - 20 + (LETTER + 0.8) * max(map(len, endings))
    drawn = picture(width, ROW * len(ways), say("A tree of {ways} paths.", len(ways)), *shapes)
    note = say(
        "Multiply along a path to get its chance. Each ends with that, and {about}.", _about(odds)
    )
    return tag("p", note) + tag(
        "div",
        tag("div", drawn, style=f"min-width:{0.95 * width:.0f}px"),
        class_="to-scroll",
        tabindex=0,
    )


def _names(odds: Odds) -> list[str]:
    graph = odds.match._game.graph
    points = [point for point in range(1, len(graph.keys)) if point not in graph.ends]
    situations = differing([facts_of(odds.runner, graph.keys[point]) for point in points])
    has_winners = odds.design.has("win", "most")
    names = {
        point: _winner(odds, end) if has_winners else "end" for point, end in graph.ends.items()
    }
    names[0] = "start"
    for point, facts in zip(points, situations, strict=True):
        name = plain = fact_words(facts) or "again"
        while name in names.values():
            name = say(
                "{plain} ({number})",
                plain,
                sum(each.startswith(plain) for each in names.values()) + 1,
            )
        names[point] = name
    return [names[point] for point in range(len(graph.keys))]


def chain(odds: Odds) -> Markup:
    """Return each state's equation, which is how a game that goes round is worked out."""
    game, has_tokens = odds.match._game, odds.design.has_tokens
    if game.source.secrets or len(game.graph.keys) > MOST_STATES:
        return Markup()
    graph, names = game.graph.for_seat(0), _names(odds)
    answers, letter = (
        game.answers(graph, Aim("most" if has_tokens else "win")),
        "E" if has_tokens else "P",
    )

    def later(target: int, score: Fraction | int) -> str:
        if target in graph.ends:
            return f"({signed(score)})" if has_tokens else str(int(0 in graph.ends[target].winners))
        unknown = f"{letter}({names[target]})"
        return f"({signed(score)} + {unknown})" if score else unknown

    edges, rows = [], []
    for point, name in enumerate(names):
        (action,) = graph.actions(point)
        links = [
            (t, Fraction(weight, graph.total(action)), s) for t, weight, s in graph.links(action)
        ]
        edges += [(name, names[target], chance) for target, chance, _ in links]
        if point not in graph.ends:
            terms = " + ".join(f"{chance} × {later(target, s)}" for target, chance, s in links)
            value = short_text(answers.value(point))
            rows.append(tag("li", tag("b", f"{letter}({name})"), f" = {terms} = ", tag("b", value)))
    drawn = (
        diagram(*diagram_parts(links_of(Chain.from_edges(edges)), []), "The chain.")
        if len(names) <= MOST_DRAWN
        else ""
    )
    means = (
        "the expected tokens still to come" if has_tokens else "the chance of winning from there"
    )
    return (
        tag("div", drawn, class_="to-scroll", tabindex=0)
        + tag("p", say("Each state has an equation for {letter}, which is {means}.", letter, means))
        + tag("ul", *rows, class_="to-equations")
    )
