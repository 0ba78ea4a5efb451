"""A student writes any strategy for a model, and gets its chance against the best one."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypedDict

from tableodds import InputError
from tableodds.display.numbers import either, percent_text
from tableodds.model import Model, Solution
from tableodds.words import say
from tableodds_lessons.questions.python_errors import explain
from tableodds_lessons.questions.python_running import Program, sendable, tidied
from tableodds_lessons.questions.python_task import LONGEST_CODE
from tableodds_lessons.questions.python_values import shown
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.scripts import DrawnApart
from tableodds_widgets.core.snapshots import Log, Snapshot
from tableodds_widgets.core.widget import Widget

MOST_SHOWN = 6


@dataclass(frozen=True)
class Challenge:
    """``arguments`` gives what ``choose`` is told in a state, or None if it is the rival's turn."""

    model: Model
    best: Callable[[], Solution]
    starter: str
    options: Sequence[str]
    arguments: Callable[[Any], tuple[object, ...] | None]
    words: Callable[[Any], str]


@dataclass(frozen=True)
class _Attempt:
    chance: float
    best: float
    advice: str


class StrategyBar(TypedDict):
    name: str
    share: float
    text: str


class StrategyScene(TypedDict):
    starter: str
    bars: list[StrategyBar]
    advice: str


class StrategyLabWidget(Widget[StrategyScene], DrawnApart):
    """Results are kept, so that nothing has to run to show them again."""

    boxes: ClassVar = {"code": LONGEST_CODE}

    def __init__(self, challenge: Challenge) -> None:
        super().__init__(challenge.starter)
        self._challenge = challenge
        self._restore({})

    @action
    def run(self, code: str) -> None:
        self.write("code", code := tidied(code[:LONGEST_CODE]))
        model, best, moves = self._challenge.model, self._challenge.best(), self._moves(code)
        chance = model.match([lambda state, _: moves[state], best], exact=False).chance(0)
        self._attempts.add(_Attempt(float(chance), float(best.value), self._advice(best, moves)))

    def _moves(self, code: str) -> dict[Hashable, str]:
        """Ask about every state at once, so that one budget covers all of the student's code."""
        challenge, program, moves, fault = self._challenge, Program(), dict[Hashable, Any](), ""
        calls = [(s, given) for s in challenge.model.states if (given := challenge.arguments(s))]
        call = ""
        try:
            program.load(code)
            with program.watched():
                # Then backwards, which shows up a strategy that counts its calls or uses random.
                for state, given in [*calls, *calls[::-1]] if "choose" in program.names else ():
                    call = f"choose{given}"
                    move = program.names["choose"](*given)
                    if fault := self._fault(call, move, moves.setdefault(state, move)):
                        break
        except BaseException as error:
            fault = explain(error).text + (say(" That was in {call}.", call) if call else "")
        if fault or not moves:
            raise InputError(
                sendable(fault or "Keep the function's name: it must be called choose.")
            )
        return moves

    def _fault(self, call: str, move: object, before: object) -> str:
        options = self._challenge.options
        if type(move) is not str or move not in options:
            return say(
                "{call} gave {shown}. Return {listed}.",
                call,
                shown(move),
                either(map(repr, options)),
            )
        if move != before:
            return say(
                "{call} gave two different answers. Use only what it is told: no random, and no "
                "counting of rolls.",
                call,
            )
        return ""

    def _advice(self, best: Solution, moves: dict[Hashable, str]) -> str:
        """Name the first real mistake. States come nearest first, so it is one that happens."""
        for state, move in moves.items():
            if move != (better := best.best(state)):
                values = best.why(state)
                if values[better] - values[move] > 0.005:
                    return say(
                        "One to think about. {state} You say “{move}”. From there, that wins "
                        "{values} at most, and “{better}” wins {values2}.",
                        self._challenge.words(state),
                        move,
                        percent_text(values[move]),
                        better,
                        percent_text(values[better]),
                    )
        return "No move of yours costs as much as one game in 200. Well done!"

    def is_tried(self, times: int | None) -> bool:
        return len(self._attempts.entries) >= (times or 1)

    def _parts(self) -> dict[str, object]:
        return self._attempts.parts()

    def _restore(self, snapshot: Snapshot) -> None:
        self._attempts = Log("attempt", _Attempt, snapshot)

    def _scene(self) -> StrategyScene:
        attempts = self._attempts.values()
        named = [(say("Your try {n}", n), each.chance) for n, each in enumerate(attempts, start=1)]
        named = [
            *named[-MOST_SHOWN:],
            *(("The best strategy", each.best) for each in attempts[-1:]),
        ]
        return {
            "starter": self._challenge.starter,
            "bars": [
                {"name": name, "share": share, "text": percent_text(share)} for name, share in named
            ],
            "advice": attempts[-1].advice if attempts else "",
        }

    def __str__(self) -> str:
        return say(
            "Change this strategy, and set it against the best:\n{starter}", self._challenge.starter
        )
