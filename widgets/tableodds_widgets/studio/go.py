"""One go at a design's game, in the studio or at a stall."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypedDict

from tableodds.designs.design import Design
from tableodds.designs.habits import Habits, weights_for
from tableodds.model.playing import telling
from tableodds.model.playing.game import ModelGame
from tableodds.words import joined, say
from tableodds_widgets.boards.frame.seats import Seats
from tableodds_widgets.boards.model.tabletop import TabletopScene, tabletop
from tableodds_widgets.core.wording import counted

LINES_SHOWN = 30
_GAINS = {
    1: ("You are {tokens} up.", "Player 1 is {tokens} up."),
    0: ("You break even.", "Player 1 breaks even."),
    -1: ("You are {tokens} down.", "Player 1 is {tokens} down."),
}


class GoScene(TypedDict):
    moment: int
    tabletop: TabletopScene
    status: str
    log: list[str]
    is_over: bool
    is_good: bool  # for the first player
    opponent: bool  # whether the page should ask for the computer's move
    cover: str  # the button that shows the mover's secrets, on a screen that friends share


def _following(habits: Habits, seat: int, state: Any, options: Any, seen: Any) -> dict[Any, int]:
    return dict(zip(options, weights_for(habits, seat, state, options, seen), strict=True))


class Go:
    """With ``habits``, the computer plays all but the first player. Otherwise friends do."""

    def __init__(
        self, design: Design, game: ModelGame, habits: Habits | None, moves: Sequence[str] = ()
    ) -> None:
        self.design, self._moments, self._looked_at = design, [game], -1
        others = range(1, design.players)
        seats = ["person" if habits is None else partial(_following, habits, n) for n in others]
        self._seats = Seats.at(game, ["person", *seats])
        for move in moves:
            self._moments.append(self.game.play(move))

    @property
    def game(self) -> ModelGame:
        return self._moments[-1]

    @property
    def moment(self) -> int:
        return len(self._moments)

    def after(self, moment: int, move: str | None) -> ModelGame | None:
        """Return the game after a person's move, or with ``None`` the computer's, unless late."""
        if moment != self.moment or self.game.over:
            return None
        if self._seats.opponent_moves(self.game):
            return self._seats.after_opponent(self.game) if move is None else None
        return None if move is None else self.game.play(move)

    def go_on(self, game: ModelGame | None) -> None:
        self._moments += [game] if game else []

    def look(self) -> None:
        self._looked_at = self.moment

    def _name(self, seat: int) -> str:
        return say("Player {number}", seat + 1) if self.design.players > 1 else "The player"

    def _status(self) -> str:
        game, is_alone = self.game, self.design.players == 1
        if not game.over:
            if self._seats.opponent_moves(game):
                return say("The computer is playing for {name}…", self._name(game.player))
            return "" if is_alone else say("{name}, it is your turn.", self._name(game.player))
        if game.winners:
            won = "You win!" if is_alone else say("{name} wins!", self._name(game.winners[0]))
        elif self.design.has("win", "most") and game.score <= 0:
            won = "No win this time." if is_alone else "Nobody wins."
        else:
            won = "The game is over."
        if not self.design.has_tokens:
            return won
        size = counted(abs(game.score), "token")
        alone, among = _GAINS[(game.score > 0) - (game.score < 0)]
        return joined(" ", (won, say(alone if is_alone else among, tokens=size)))

    def scene(self) -> GoScene:
        game, is_computers = self.game, self._seats.opponent_moves(self.game)
        is_shared = len(self._seats.people) > 1
        viewer = 0 if not is_shared else game.player if self._looked_at == self.moment else None
        is_covered = viewer is None and telling.has_a_secret(game)
        log = telling.log(self._moments[-LINES_SHOWN:], viewer, self._name)
        return {
            "moment": self.moment,
            "tabletop": tabletop(
                game, viewer, self._name, may_move=not (is_computers or is_covered)
            ),
            "status": self._status(),
            "log": [text for _, text in log],
            "is_over": game.over,
            "is_good": game.score > 0 if self.design.has_tokens else 0 in game.winners,
            "opponent": is_computers,
            "cover": say("I am {name}. Show me", self._name(game.player)) if is_covered else "",
        }
