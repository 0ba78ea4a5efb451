"""The board of the Stone Age card game."""

from collections.abc import Iterator
from typing import ClassVar

from tableodds import stone_age
from tableodds.display.numbers import either
from tableodds.errors import unknown_name, whole_number
from tableodds.files.shapes import fitting
from tableodds.stone_age.odds.huts import EXACT_STRATEGIES
from tableodds.stone_age.play.view import card_name
from tableodds.stone_age.strategies.built_in import PLANNED_TURNS
from tableodds.words import say
from tableodds_widgets.boards.frame.board import BoardOptions, BoardWidget, FrameScene
from tableodds_widgets.boards.frame.guide import Tip
from tableodds_widgets.boards.frame.one_seat import OneSeat
from tableodds_widgets.boards.frame.pieces import LogLine
from tableodds_widgets.boards.frame.start_screen import Variant
from tableodds_widgets.boards.goods_circle import odds, scene, teaching
from tableodds_widgets.boards.goods_circle.chain import HutChain
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.background import Job, SlowAnswer
from tableodds_widgets.core.snapshots import Snapshot, fingerprint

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
    slices: int  # of that work. The page asks for the next whenever this changes.
    answer: odds.SlowOdds | None
    problem: str


class GoodsCircleWidget(BoardWidget[stone_age.Game, GoodsCircleScene]):
    _odds_label = "Show a perfect memory and the odds"
    _measure, _counts = "Goods collected", (1, 2, 3, 4)
    _levels: ClassVar = {
        "random": "very easy",
        "forgetful": "easy",
        "memory": "hard",
        "best": "planner",
        "rival": "hardest",
    }

    def __init__(self, game: stone_age.Game, options: BoardOptions) -> None:
        self._within, self._strategy = PLANNED_TURNS, "best"
        self._hinted: tuple[str, list[int]] = ("", [])
        self._slow = SlowAnswer[odds.SlowOdds](self.redraw)
        super().__init__(game, options)

    @action
    def hint(self) -> None:
        moves = stone_age.best_moves(self._game.view(), self._within)
        self.session.mark_helped()
        self._hinted = self._moment, moves
        self._notice = say(
            "Hint: move {listed}. With a perfect memory, that gives the best chance of the hut "
            "within {within} turns.",
            either(moves),
            self._within,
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
        now = self.session.now
        # A review stays the same while the game is replayed.
        about = (now.id, now.game.history) if now.game.over else (self._moment, self._odds)
        return fingerprint((about, self._within, self._strategy)) if self._slow_job() else ""

    def _slow_job(self) -> Job[odds.SlowOdds] | None:
        game, has_chain = self.session.now.game, isinstance(self._chain, HutChain)
        if game.over:
            return odds.looking_back(game, self._seats) if game.turns else None
        if self._odds:
            return odds.live(game.view(), self._within, self._strategy, has_chain)
        return odds.beside_a_chain(game.view()) if has_chain else None

    def _parts(self) -> dict[str, object]:
        return {**super()._parts(), "within": self._within, "strategy": self._strategy}

    def _restore(self, snapshot: Snapshot) -> None:
        super()._restore(snapshot)
        within, strategy = fitting(int, snapshot.get("within")) or 0, snapshot.get("strategy")
        self._within = within if 1 <= within <= MOST_TURNS_AHEAD else PLANNED_TURNS
        self._strategy = str(strategy) if str(strategy) in EXACT_STRATEGIES else "best"

    def _log(self) -> list[LogLine]:
        return [
            {"seat": t.player, "text": scene.turn_text(t, self._seats)}
            for t in self._game.view().log
        ]

    def _prompt(self) -> str:
        return "your turn: pick a card with a yellow number."

    def _help(self) -> list[str]:
        return teaching.help_lines(self._game.rules)

    def _variants(self) -> dict[str, Variant]:
        return teaching.VARIANTS

    def _tips(self) -> Iterator[Tip]:
        return teaching.tips(self._game.view(), self._seats)

    def _standing(self, game: stone_age.Game) -> list[int]:
        return teaching.standing(game.view())

    def _why(self, game: stone_age.Game) -> list[str]:
        return teaching.why(game, self._seats)

    def _scene(self) -> GoodsCircleScene:
        view, question = self._game.view(), self._question
        top, (answer, problem) = str(view.stack[0]), self._slow.to(question)
        shows_odds = self._odds and view.moves and self._replaying is None
        return {
            **self._frame(),
            "steps": list(view.rules.steps),
            "martin": view.martin,
            "cards": scene.cards(view, self._odds),
            "stack": top,
            "stack_label": say(
                "The stack, with {card} on top. It fills the next gap.", card_name(top)
            ),
            "players": scene.players(self._game, self._seats),
            "hint": self._hinted[1] if self._hinted[0] == self._moment else [],
            "last": scene.last_flip(view),
            "odds": odds.next_card(view, self._within, self._strategy) if shows_odds else None,
            "question": question,
            "slices": self._slow.slices,
            "answer": answer,
            "problem": problem,
        }


class GoodsCircleSeat(OneSeat[stone_age.Game, GoodsCircleScene], GoodsCircleWidget):
    """The goods circle, from one seat of a shared table. A server has no time for the review."""

    def _slow_job(self) -> None:
        return None
