"""The game on a board, who plays it, and the games before it. It knows no button."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple

from tableodds import InputError
from tableodds.files.formats import Format
from tableodds.games.game import GameT, restored, saved_form, was_dealt_by_chance
from tableodds.games.result import Result
from tableodds.games.rules import BaseRules
from tableodds.games.saving import SAVED_GAME, Saved
from tableodds.games.strategies import MAX_TURNS
from tableodds.model.playing.game import ModelGame, model_result
from tableodds.words import say
from tableodds_widgets.boards.frame.played import Played, distinct
from tableodds_widgets.boards.frame.seats import PERSON, Seat, Seats, Sitter
from tableodds_widgets.core.snapshots import Log, Snapshot, fingerprint, milliseconds, new_id

GAMES_KEPT = 3  # the one in play, and those that Undo can bring back


class Finish(NamedTuple):
    """How one game ended. Playing a deal again, or to another end, makes another ``id``."""

    id: str
    result: Result
    seed: int | None


@dataclass(frozen=True)
class SavedBoard(Saved):
    """A saved game with its seats. ``load_game`` opens it too, and passes over these."""

    seats: list[Sitter] = field(default_factory=list)
    helped: bool = False


BOARD_FILE = Format(
    **{**vars(SAVED_GAME), "kind": SavedBoard, "advice": "Choose a file made by Save."}
)


@dataclass
class _Kept:
    game: Saved
    helped: bool = False
    seats: list[Sitter] = field(default_factory=list)
    reseated: bool = False
    opened_at: int = -1
    # If the cell's rules or seats are edited, they count, and what was chosen before does not.
    rules_in_code: str = ""
    seats_in_code: str = ""
    copy_of: str = ""  # the game's id, if that is not this part's
    changed_at: int = 0
    went_back: bool = False

    def game_id(self, part: str) -> str:
        return self.copy_of if re.fullmatch(r"[0-9a-f]{17}", self.copy_of) else part


class Session(Generic[GameT]):
    def __init__(self, game: GameT, seats: Sequence[Seat] | None) -> None:
        self.first = Played(new_id(), game, Seats.at(game, seats))
        self._games = [self.first]  # oldest first, with the copies of each side by side
        self._replaced: list[str] = []  # parts that were brought back, and are needed no more
        self.sitting = 0  # grows whenever someone else may have come to the screen
        own = zip(self.first.seats.sitters, self.first.seats.strategies, strict=True)
        self._own: dict[str, Seat] = {sitter.kind: plays for sitter, plays in own if plays}
        self._in_code = fingerprint(game.rules.to_data()), fingerprint(self.first.seats.sitters)

    @property
    def set_up(self) -> object:
        """What the code that made this session says, in every run alike."""
        game = self.first.game
        chosen = () if was_dealt_by_chance(game) else (game.deal, game.history)
        return game.name, game.rules.to_data(), chosen

    @property
    def kinds_of_seat(self) -> list[str]:
        return list(dict.fromkeys([PERSON, *self.first.game.strategies, *self._own]))

    @property
    def now(self) -> Played[GameT]:
        return self._games[-1]

    @property
    def other_copies(self) -> list[Played[GameT]]:
        """This game as it went on elsewhere, with other moves."""
        return [each for each in self._games[:-1] if each.id == self.now.id]

    @property
    def result(self) -> str | None:
        """A finished game in a few words, to call out for a tally."""
        return str(self._result()) if self.now.game.over else None

    def _result(self) -> Result:
        game = self.now.game
        if isinstance(game, ModelGame):
            result = model_result(game)
        elif game.winners:
            seats = list(game.winners) if game.rules.players > 1 else []
            result = Result("turns", game.turns, winners=seats)
        else:
            result = Result("stuck")
        return replace(result, helped=self.now.helped)

    @property
    def finish(self) -> Finish | None:
        """How the game ended, if it was played to its end here."""
        game = self.now.game
        if not game.over or len(game.history) == self.now.opened_at:
            return None
        result = replace(self._result(), other_rules=game.rules != self.first.game.rules)
        return Finish(f"{self.now.id}-{fingerprint(game.history)}", result, game.seed)

    @property
    def can_undo(self) -> bool:
        return self._has_earlier_game or self.now.person_has_moved

    @property
    def _has_earlier_game(self) -> bool:
        return self._games[0].id != self.now.id

    def _go_on(self, played: Played[GameT]) -> None:
        """Put a changed game in the place of its earlier self, in a part of this board's own."""
        others = [each for each in self._games if each.part != played.part]
        changed_at = max(milliseconds(), *(each.changed_at + 1 for each in self._games))
        if not played.is_ours:
            self._replaced.append(played.part)
            played = replace(played, copy=new_id(played.part), is_ours=True)
        self._games = [*others, replace(played, changed_at=changed_at)]

    def play(self, move: object) -> None:
        self._go_on(replace(self.now, game=self.now.game.play(move)))

    def switch_copy(self) -> None:
        """Go on with the copy that has waited longest, so that each comes round in turn."""
        if not self.other_copies:
            raise InputError("This game has no other copy.")
        self.sitting += 1
        self._go_on(self.other_copies[0])

    def follow(self, played: Played[GameT]) -> None:
        """Take the newest state of a game that is held elsewhere."""
        self._games = [played]

    def play_opponent(self) -> None:
        self._go_on(replace(self.now, game=self.now.seats.after_opponent(self.now.game)))

    def play_with_replies(self, move: object) -> None:
        """Make the next person's move, and all the opponents' before and after it."""
        game = self._after_opponents(self._after_opponents(self.now.game).play(move))
        self._go_on(replace(self.now, game=game))

    def _after_opponents(self, game: GameT) -> GameT:
        seats, last_turn = self.now.seats, game.turns + MAX_TURNS
        while seats.opponent_moves(game) and game.turns < last_turn:
            game = seats.after_opponent(game)
        return game

    def mark_helped(self) -> None:
        if not self.now.helped:
            self._go_on(replace(self.now, helped=True))

    def reseat(self, sitters: Sequence[Sitter]) -> None:
        now, seats = self.now, Seats.of(self.now.game, sitters, self._own)
        self.sitting += 1
        reseated = now.reseated or seats.people != now.seats.people
        self._go_on(replace(now, seats=seats, reseated=reseated))

    def undo(self) -> None:
        """Take back the last move of a person, or a new game that was started by mistake."""
        now = self.now
        choices = [moment for moment in now.moments if moment.player in now.seats.people]
        self.sitting += 1
        is_as_opened = len(now.game.history) == now.opened_at
        if self._has_earlier_game and (is_as_opened or not choices):
            self._games.pop()
        elif choices:
            back = replace(now, game=choices[-1], helped=True, opened_at=-1)
            self._go_on(replace(back, went_back=bool(self.other_copies)))
        else:
            raise InputError("Nobody at the board has moved yet, so there is nothing to undo.")

    def new_game(
        self, seed: int | None, rules: BaseRules | None = None, sitters: Sequence[Sitter] = ()
    ) -> None:
        """Deal again. Rules and seats stay as they are, unless others are given."""
        game = self._dealt(rules or self.now.game.rules, seed)
        seats = Seats.of(game, sitters, self._own) if sitters else self.now.seats
        self._begin(Played(new_id(self.now.id), game, seats))

    def _begin(self, played: Played[GameT]) -> None:
        self.sitting += 1
        is_worth_keeping = self.now.person_has_moved or (self.now.reseated and self.now.moments)
        earlier = self._games if is_worth_keeping else self._games[:-1]
        kept = sorted({each.id for each in (*earlier, played)})[-GAMES_KEPT:]
        self._games = [each for each in (*earlier, played) if each.id in kept]

    def _dealt(self, rules: BaseRules, seed: int | None) -> GameT:
        """Return a new deal. Cards that were laid out by hand are laid out again."""
        game = self.first.game
        if seed is None and game.seed is None and rules == game.rules:
            return type(game)(rules, deal=game.deal)
        return type(game)(rules, seed)

    def to_file(self) -> bytes:
        now = self.now
        return BOARD_FILE.to_bytes(
            SavedBoard(**vars(saved_form(now.game)), seats=now.seats.sitters, helped=now.helped)
        )

    def open(self, content: bytes, name: str) -> None:
        saved, kind = BOARD_FILE.parse(content, name), type(self.first.game)
        if saved.game != kind.name:
            raise InputError(
                say("{name} holds another game than this board's. Open it on its own board.", name)
            )
        game = restored(kind, saved, name)
        same_table = game.rules.players == self.now.game.rules.players
        seats = self.now.seats if same_table else Seats.at(game, None)
        if saved.seats:
            # A strategy of somebody's own code is not in the file, so a person takes that seat.
            known = [
                s if s.kind in self.kinds_of_seat else replace(s, kind=PERSON) for s in saved.seats
            ]
            seats = Seats.of(game, known, self._own)
        self._begin(Played(new_id(self.now.id), game, seats, saved.helped, True, len(game.history)))

    def parts(self) -> dict[str, object]:
        removed: dict[str, object] = {say("game {part}", part): None for part in self._replaced}
        return removed | {say("game {part}", each.part): self._kept(each) for each in self._games}

    def _kept(self, played: Played[GameT]) -> _Kept:
        return _Kept(
            saved_form(played.game),
            played.helped,
            played.seats.sitters,
            played.reseated,
            played.opened_at,
            *self._in_code,
            copy_of=played.id,
            changed_at=played.changed_at,
            went_back=played.went_back,
        )

    def restore(self, snapshot: Snapshot) -> bool:
        """Take back the games that fit this board, or deal. Say whether the newest one fitted."""
        kept, found = Log("game", _Kept, snapshot).entries, []
        for part, each in kept.items():
            with suppress(InputError):
                found.append(self._brought_back(part, each))
        games = distinct(found)
        self._replaced = sorted({each.part for each in found} - {each.part for each in games})
        self.sitting += 1
        newest = max((each.game_id(part) for part, each in kept.items()), default="")
        first = self.first.game
        fresh = self._dealt(first.rules, None) if was_dealt_by_chance(first) else first
        self._games = games or [Played(new_id(newest), fresh, self.first.seats)]
        return newest in ("", self.now.id)

    def _brought_back(self, part: str, kept: _Kept) -> Played[GameT]:
        game, seats = restored(type(self.first.game), kept.game, "The kept game"), self.first.seats
        if game.rules != self.first.game.rules and kept.rules_in_code != self._in_code[0]:
            raise InputError("The kept game has other rules.")
        if kept.seats_in_code == self._in_code[1] or game.rules.players != len(seats.names):
            seats = Seats.of(game, kept.seats, self._own)
        reseated = kept.reseated or (bool(kept.seats) and kept.seats != seats.sitters)
        # An older state of our own part, as from a file, must not be written over the newer one.
        ours = [(each.part, each.changed_at) for each in self._games if each.is_ours]
        return Played(
            kept.game_id(part),
            game,
            seats,
            kept.helped,
            reseated,
            kept.opened_at,
            copy=part,
            changed_at=kept.changed_at,
            went_back=kept.went_back,
            is_ours=(part, kept.changed_at) in ours,
        )
