"""The board of the Stone Age card game."""

from collections.abc import Callable, Sequence
from functools import partial

from tableodds import stone_age
from tableodds.display.numbers import either
from tableodds.errors import unknown_name, whole_number
from tableodds.files.shapes import fitting
from tableodds.stone_age.odds import EXACT_STRATEGIES
from tableodds.stone_age.strategies import PLANNED_TURNS
from tableodds.stone_age.view import card_name
from tableodds_widgets.boards.frame.board import BoardWidget, FrameScene
from tableodds_widgets.boards.frame.seats import Seat
from tableodds_widgets.boards.goods_circle import odds, scene
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.background import SlowAnswer
from tableodds_widgets.core.snapshots import Snapshot

MOST_TURNS_AHEAD = 10


class GoodsCircleScene(FrameScene):
    steps: list[int]
    martin: int
    cards: list[scene.CircleCard]
    stack: str
    stack_label: str
    players: list[scene.HutBuilder]
    hint: list[int]
    last: scene.LastFlip | None
    odds: odds.NextCardOdds | None
    question: str  # names what is being worked out slowly, if anything is
    answer: odds.SlowOdds | None
    problem: str


class GoodsCircleWidget(BoardWidget[stone_age.Game, GoodsCircleScene]):
    _odds_label = "Show a perfect memory and the odds"

    def __init__(
        self, game: stone_age.Game, seats: Sequence[Seat] | None, show_odds: bool, pace: float
    ) -> None:
        self._within, self._strategy = PLANNED_TURNS, "best"
        self._hinted: tuple[str, list[int]] = ("", [])
        self._slow = SlowAnswer[odds.SlowOdds](self.redraw)
        super().__init__(game, seats, show_odds, pace)

    @action
    def hint(self) -> None:
        moves = stone_age.best_moves(self._game.view(), self._within)
        self.session.mark_helped()
        self._hinted = self._moment, moves
        self._notice = (
            f"Hint: move {either(moves)}. With a perfect memory, that gives the "
            f"best chance of the hut within {self._within} turns."
        )

    @action
    def look_ahead(self, within: int, strategy: str) -> None:
        if strategy not in EXACT_STRATEGIES:
            raise unknown_name(strategy, "a strategy with exact odds", EXACT_STRATEGIES)
        self._within = whole_number(within, "Turns ahead", 1, MOST_TURNS_AHEAD)
        self._strategy = strategy

    @action
    def work_out(self, question: str) -> None:
        """The page asks for this once it has painted, so that slow work never holds up a click."""
        if question == self._question and (job := self._slow_job()):
            self._slow.start(question, job)

    @property
    def _question(self) -> str:
        return f"{self._moment} {self._within} {self._strategy}" if self._slow_job() else ""

    def _slow_job(self) -> Callable[[], odds.SlowOdds] | None:
        game = self._game
        if game.over:
            return partial(odds.review, game, self._seats) if game.turns else None
        ask = partial(odds.longer_odds, game.view(), self._within, self._strategy)
        return ask if self._odds else None

    def _parts(self) -> dict[str, object]:
        return {**super()._parts(), "within": self._within, "strategy": self._strategy}

    def _restore(self, snapshot: Snapshot) -> None:
        super()._restore(snapshot)
        within, strategy = fitting(int, snapshot.get("within")) or 0, snapshot.get("strategy")
        self._within = within if 1 <= within <= MOST_TURNS_AHEAD else PLANNED_TURNS
        self._strategy = str(strategy) if str(strategy) in EXACT_STRATEGIES else "best"

    def _log(self) -> list[str]:
        return [scene.turn_text(turn, self._seats) for turn in self._game.view().log]

    def _prompt(self) -> str:
        return f"{self._seats.name(self._game.player)}: pick a card with a yellow number."

    def _help(self) -> list[str]:
        return scene.help_lines(self._game.rules)

    def _scene(self) -> GoodsCircleScene:
        view, question = self._game.view(), self._question
        top, (answer, problem) = str(view.stack[0]), self._slow.to(question)
        shows_odds = self._odds and view.moves
        return {
            **self._frame(),
            "steps": list(view.rules.steps),
            "martin": view.martin,
            "cards": scene.cards(view, self._odds),
            "stack": top,
            "stack_label": f"The stack, with {card_name(top)} on top",
            "players": scene.players(self._game, self._seats),
            "hint": self._hinted[1] if self._hinted[0] == self._moment else [],
            "last": scene.last_flip(view),
            "odds": odds.next_card(view, self._within, self._strategy) if shows_odds else None,
            "question": question,
            "answer": answer,
            "problem": problem,
        }
