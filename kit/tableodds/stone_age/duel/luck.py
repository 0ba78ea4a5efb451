"""How much of a two-player game was luck and how much was skill, and which moves cost most."""

from dataclasses import dataclass
from math import ceil

from tableodds.display.markup import panel, table, text_table
from tableodds.display.shown import Shown
from tableodds.errors import InputError, NoAnswerError, brief
from tableodds.stone_age.duel.judging import (
    ESTIMATE,
    EXACT,
    NOTHING,
    Amount,
    JudgedMove,
    judged,
    result_of,
)
from tableodds.stone_age.duel.sampling import Sliced, finished
from tableodds.stone_age.game import Game

WORST_MOVES = 3
ABOUT = (
    "Luck is how much the unseen cards changed the chance of winning as they showed. Skill is the "
    "rest: how well one player chose, against the other. Late moves are worked out for best play. "
    "Earlier ones are estimated from games played on by memory, and their ± is a 95% interval. "
    "The chance at the deal also allows for better play than that."
)


@dataclass(frozen=True)
class LuckAndSkill(Shown):
    """For each seat, ``start + luck + skill`` is its ``result``: 1 for a win, and otherwise 0."""

    start: tuple[Amount, ...]
    result: tuple[Amount, ...]
    moves: tuple[JudgedMove, ...]

    @property
    def luck(self) -> tuple[Amount, ...]:
        return tuple(sum((move.luck[seat] for move in self.moves), NOTHING) for seat in (0, 1))

    @property
    def skill(self) -> tuple[Amount, ...]:
        return tuple(self.result[seat] - self.start[seat] - self.luck[seat] for seat in (0, 1))

    @property
    def worst(self) -> tuple[JudgedMove, ...]:
        """The moves that clearly lost, with the greatest loss first."""
        mistakes = (move for move in self.moves if move.better)
        return tuple(sorted(mistakes, key=lambda move: -move.lost.value))

    def _tables(self) -> list[tuple[list[str], list[list[str]]]]:
        parts = zip(self.start, self.luck, self.skill, self.result, strict=True)
        totals = [
            [
                str(seat),
                in_points(start),
                in_points(luck, "+"),
                in_points(skill, "+"),
                in_points(end),
            ]
            for seat, (start, luck, skill, end) in enumerate(parts)
        ]
        worst = [
            [*map(str, (m.turn, m.seat, m.move, m.better)), in_points(m.lost), m.lost.kind]
            for m in self.worst[:WORST_MOVES]
        ]
        tables = [
            (["Seat", "Start, in points", "Luck", "Skill", "End"], totals),
            (["Costliest turn", "Seat", "Move", "Better", "Points lost", "Kind"], worst),
        ]
        return [(header, rows) for header, rows in tables if rows]

    def __str__(self) -> str:
        return "\n\n".join([*(text_table(*each) for each in self._tables()), ABOUT])

    def _repr_html_(self) -> str:
        return panel("Luck and skill", *(table(*each) for each in self._tables()), note=ABOUT)


def in_points(amount: Amount, sign: str = "") -> str:
    """Write an amount in percentage points. The ± also covers what rounding moves it by."""
    scale = 1 if amount.kind == ESTIMATE else 10
    points = round(float(amount.value) * 100 * scale) / scale
    error = ceil((amount.error * 100 + abs(points - amount.value * 100)) * scale) / scale
    return f"{points:{sign}g}{'' if amount.kind == EXACT else f' ±{error:g}'}"


def weighing(game: Game) -> Sliced[LuckAndSkill]:
    start, moves = yield from judged(game)
    return LuckAndSkill(tuple(start), tuple(result_of(game)), tuple(moves))


def luck_and_skill(game: Game) -> LuckAndSkill:
    """Split a finished two-player game into luck and skill, and find the moves that cost most.

    Each number says whether it is exact, bounded or an estimate, and has its ``error``.
    """
    if not isinstance(game, Game):
        raise InputError(f"Give a stone_age.Game, such as board.game, not {brief(game)}.")
    if game.rules.players != 2 or not game.over or not game.turns:
        raise NoAnswerError(
            "Luck and skill are weighed once two players have played a game to its end. "
            "stone_age.review marks the moves of any game."
        )
    return finished(weighing(game))
