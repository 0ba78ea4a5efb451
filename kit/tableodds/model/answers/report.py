"""One page about a game, for its designer."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from tableodds.display.markup import panel, table, tag, text_table
from tableodds.display.numbers import decimal_text, percent_text
from tableodds.display.shown import Shown
from tableodds.errors import TooLargeError
from tableodds.model.answers import figures, lengths, showing
from tableodds.model.answers.decisions import MOST_SITUATIONS, CloseCall, Decisions
from tableodds.model.answers.fixed_game import FixedGame
from tableodds.model.answers.solving import reply, solved
from tableodds.model.answers.source import Source
from tableodds.model.answers.strategies import seated
from tableodds.model.listing.graph import Aim
from tableodds.model.listing.parts import links_in_full
from tableodds.model.solving.routes import NotFoundError, Number, check_no_unknowns

EXACT_UP_TO, MOST_IDLE, LONGEST_BOTTOM = 10_000, 8, 1000  # links; options; of a fraction


class Skill(NamedTuple):
    """A seat's value against rivals who play at random: if it does too, and at its best."""

    at_random: Number
    at_its_best: Number


class _Section(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""


def is_small(source: Source) -> bool:
    return bool(source.secrets) or links_in_full(source.outline) <= EXACT_UP_TO


def _text(value: Number, is_chance: bool = False) -> str:
    rounded = percent_text(round(float(value), 12)) if is_chance else decimal_text(value, 4)
    is_plain = isinstance(value, Fraction) and 1 < value.denominator <= LONGEST_BOTTOM
    return f"{value} ({rounded})" if is_plain else rounded


class Report(Shown):
    """``best`` and ``random`` map each main figure's name to its value, with that play by all.

    ``skill`` and ``comebacks`` go by seat. ``never_best`` counts the choices that offer each such
    option, and ``closest`` lists the closest decisions. No figure is off by more than ``error``.
    """

    def __init__(self, source: Source, goal: str, exact: bool | None) -> None:
        source.check_goal(goal)
        check_no_unknowns((source.secrets or source.outline).unknowns)
        self._source, self._goal, self._unsolved = source, goal, ""
        self._exact = exact = is_small(source) if exact is None else bool(exact)
        self.best: dict[str, Number] = {}
        self.never_best: dict[str, int] = {}
        self.closest: list[CloseCall] = []
        game = at_random = FixedGame(source, seated("random", source.players), exact)
        self._chances = figures.chances(game)
        self.random = self._chances | figures.means(game)
        self.skill, errors = dict[int, Skill](), [0.0]
        for seat in sorted(set(game.graph.choosers) & set(range(source.players))):
            best = reply(game, Aim(goal, seat))
            self.skill[seat] = Skill(game.value(best._aim), best.value)
            errors.append(best.error)
        try:
            if self.skill:
                solution = solved(source, goal, exact)
                game = FixedGame(source, seated(solution, source.players), exact)
                main = figures.chances(game) | figures.means(game)
                self._found = found = Decisions(solution, game.graph.numbers)
                self.best, self.never_best, self.closest = main, found.never_best, found.closest
                errors.append(2 * solution.error)
        except (NotFoundError, TooLargeError) as why:
            self._unsolved, game = str(why), at_random
        back = ((seat, figures.comeback(game, seat)) for seat in range(source.players))
        self.comebacks = {seat: chance for seat, chance in back if chance is not None}
        self._wins = {seat: game.value(Aim("win", seat)) for seat in self.comebacks}
        self._turn_rule = lengths.turn_rule(game.graph, source)
        self.error = max(*errors, 2 * game.error, at_random.error)

    @property
    def _has_longer_turns(self) -> bool:
        steps = self.random[figures.STEPS]
        return not math.isclose(self.random.get(figures.TURNS, steps), steps)

    def _who(self, seat: int) -> str:
        return f"Seat {seat}" if self._source.players > 1 else "The player"

    def _sections(self) -> Iterator[_Section]:
        plays = {"Best play": self.best, "Random play" if self.skill else "": self.random}
        plays = {name: each for name, each in plays.items() if each}
        rows = [
            [
                name,
                *(
                    _text(p[name], name in self._chances) if name in p else "–"
                    for p in plays.values()
                ),
            ]
            for name in self.best | self.random
            if name != figures.TURNS or self._has_longer_turns
        ]
        notes = [self._unsolved]
        if figures.DRAW in self.random:
            notes.append("A draw is no winner, a shared win or endless play.")
        if self.best and self._source.is_a_free_for_all(self._goal):
            notes.append("No seat gains by leaving this best play alone. There may be others.")
        if self._has_longer_turns:
            notes.append(self._turn_rule)
        elif self._turn_rule is lengths.BY_CHOICES and figures.TURNS not in self.random:
            notes.append("To count turns too, call table.end_turn() where one ends.")
        yield _Section("Chances and length", ["", *plays], rows, " ".join(filter(None, notes)))
        if self.skill:
            yield self._skill()
        else:
            yield _Section("Skill", [], [], "Nobody ever has a choice, so it is all luck.")
        if self.best:
            yield from self._decisions()
        if self.comebacks:
            rows = [
                [self._who(seat), _text(chance, True), percent_text(chance / self._wins[seat])]
                for seat, chance in self.comebacks.items()
            ]
            how = "best play" if self.best else "random play" if self.skill else ""
            note = "A comeback is a win after the seat's chance had halved, at some step or choice."
            title = f"Comebacks, with {how}" if how else "Comebacks"
            yield _Section(title, ["", "Of all games", "Of its wins"], rows, note)

    def _skill(self) -> _Section:
        source, rows = self._source, []
        for seat, values in self.skill.items():
            aim = source.own_aim(Aim(self._goal, seat))
            texts = (_text(value, not aim.counts_scores) for value in values)
            what = showing.measure(aim, source.players)
            rows.append([what if aim.whose == seat else f"Seat {seat}, against that score", *texts])
        title = "Skill, against rivals who play at random" if source.players > 1 else "Skill"
        note = "A result is a win, or half a draw." * (self._goal == "result")
        return _Section(title, ["", "At random", "At its best"], rows, note)

    def _decisions(self) -> Iterator[_Section]:
        count, idle = self._found.count, [*self.never_best.items()]
        among = (
            "the one choice that matters" if count == 1 else f"the {count:,} choices that matter"
        )
        among += "" if self._found.is_whole else f" among the first {MOST_SITUATIONS}"
        if not count:
            note = "No choice matters: wherever there are options, they are worth the same."
        elif idle:
            more = len(idle) - MOST_IDLE
            note = f"Out of {among}." + f" And {more:,} more options." * (more > 0)
        else:
            note = f"None. Each option is best somewhere, in {among}."
        rows = [[name, f"{times:,}"] for name, times in idle[:MOST_IDLE]]
        yield _Section("Options that are never best", ["Option", "Times offered"], rows, note)
        if self.closest:
            rows = [[*each[:3], decimal_text(each.gap, 3)] for each in self.closest]
            note = "Of those that best play can meet. Ties are left out."
            yield _Section(
                "The closest decisions", ["Where", "Best", "Next", "Worse by"], rows, note
            )

    def _basis(self) -> str:
        if not self.error and self._exact:
            return "Every figure is exact, and is rounded only to be shown."
        return (
            f"Every figure is in floating point, and within {self.error * 1.1:.1e} before rounding."
        )

    def __repr__(self) -> str:
        parts = [f"A report on {self._source.name}"]
        for title, header, rows, note in self._sections():
            grid = text_table(header, rows) if rows else ""
            parts.append("\n".join(filter(None, [title, grid, note])))
        return "\n\n".join([*parts, self._basis()])

    def _repr_html_(self) -> str:
        def section(
            title: str, header: Sequence[str], rows: Sequence[Sequence[str]], note: str
        ) -> Markup:
            return tag(
                "section",
                tag("div", title, style="font-weight:600;margin:.5em 0 .2em"),
                tag("div", table(header, rows), style="overflow-x:auto", tabindex=0)
                if rows
                else "",
                tag("div", note, style="margin-top:.3em;font-size:.92em"),
                style="flex:0 1 30em;min-width:0",
            )

        sections = (section(*each) for each in self._sections())
        return panel(f"A report on {self._source.name}", *sections, note=self._basis())
