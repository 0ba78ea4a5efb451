"""One table, which plays one game: who sits there, what may happen next, and its stored form."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from secrets import randbits
from typing import Self

from tableodds import InputError
from tableodds.errors import unknown_name, whole_number
from tableodds.files.formats import Format
from tableodds.games.game import Strategy, restored, saved_form
from tableodds.games.saving import Saved
from tableodds.games.strategies import find_strategy
from tableodds.words import say, small
from tableodds_classroom.room.tables.menu import Level, Offer, offer_of, offer_of_a_design
from tableodds_widgets.boards.frame.seats import AnyGame
from tableodds_widgets.boards.frame.start_screen import rules_of
from tableodds_widgets.core.snapshots import milliseconds

MOST_MOVES = 1000
Students = Collection[int]


@dataclass(frozen=True)
class Place:
    """One seat. From the deal on it stays its owners', so that nobody else ever sees its hand."""

    owners: list[int] = field(default_factory=list)
    seated: list[int] = field(default_factory=list)  # those of them who have not left the table
    has_stand_in: bool = False

    @property
    def is_computers(self) -> bool:
        return self.has_stand_in or not self.seated


@dataclass(frozen=True)
class Result:
    turns: int
    winners: list[int]
    at: int


@dataclass(frozen=True)
class Record:
    number: int  # what the class calls the table
    game: str
    variant: str
    level: Level
    places: list[Place]
    after: str = ""  # the table whose players wanted to play again
    saved: Saved | None = None
    result: Result | None = None
    design: str = ""  # the studio's file, if the game is a stall's


TABLE_FILE = Format(
    kind=Record,
    label="tableodds table",
    called="a table",
    advice="Close it, and open another.",
    most_megabytes=1,
)


def _without(students: list[int], others: Students) -> list[int]:
    return [student for student in students if student not in others]


@dataclass(frozen=True)
class GameTable:
    """It never changes, so a change that cannot be stored is simply dropped."""

    id: str
    record: Record
    game: AnyGame | None = None  # from the deal, for as long as somebody sits here

    def __post_init__(self) -> None:
        whole_number(
            len(self.places), "The number of seats", min(self.offer.counts), max(self.offer.counts)
        )
        if self.record.variant not in self.offer.variants:
            raise unknown_name(self.record.variant, "a variant", self.offer.variants)

    @classmethod
    def from_bytes(cls, key: str, content: bytes) -> Self:
        name = "This table"
        table = cls(key, record := TABLE_FILE.parse(content, name))
        if record.saved and table.seated:
            table = replace(table, game=restored(table.kind, record.saved, name))
        game, seats = table.game, len(record.places)
        if game and (game.rules.players != seats or game.over != bool(record.result)):
            raise TABLE_FILE.damaged(name, "Its game does not fit its seats or its result.")
        if record.result and not (record.saved and {*record.result.winners} <= {*range(seats)}):
            raise TABLE_FILE.damaged(name, "Its result does not fit its game.")
        if not table.seated and not record.result:
            raise TABLE_FILE.damaged(name, "Nobody sits at it.")
        return table

    @property
    def offer(self) -> Offer:
        design = self.record.design
        return offer_of_a_design(design) if design else offer_of(self.record.game)

    @property
    def kind(self) -> type[AnyGame]:
        return self.offer.kind(len(self.places))

    @property
    def title(self) -> str:
        """Another variant has another title, since its games should not be pooled."""
        offer, variant = self.offer, self.record.variant
        is_usual = variant == next(iter(offer.variants))
        return offer.title if is_usual else say("{title} ({variant})", offer.title, small(variant))

    @property
    def places(self) -> list[Place]:
        return self.record.places

    @property
    def seated(self) -> set[int]:
        return {student for place in self.places for student in place.seated}

    @property
    def is_waiting(self) -> bool:
        return self.record.saved is None

    @property
    def strategies(self) -> tuple[Strategy | None, ...]:
        """Nobody plays for those who leave after the end."""
        computers = self.offer.computers
        computer = find_strategy(self.kind, computers.get(self.record.level, computers["easy"]))
        is_over = self.record.result is not None
        return tuple(
            computer if place.is_computers and not (is_over and place.owners) else None
            for place in self.places
        )

    def seat_for(self, students: Students) -> int | None:
        """Return where they could sit down: before the deal any free seat, and then their own."""
        for seat, place in enumerate(self.places):
            is_theirs = not set(students).isdisjoint(place.owners) and not self.record.result
            if not place.owners if self.is_waiting else is_theirs:
                return seat
        return None

    def _with_places(self, places: list[Place]) -> Self:
        table = replace(self, record=replace(self.record, places=places))
        return table if table.seated else replace(table, game=None)

    def _with_place(self, seat: int, place: Place) -> Self:
        return self._with_places([*self.places[:seat], place, *self.places[seat + 1 :]])

    def joined_by(self, students: Students) -> Self:
        seat = self.seat_for(students)
        if seat is None:
            why = "is full" if self.is_waiting else "has started without you"
            raise InputError(
                say("Table {number} {why}. Choose another, or open one.", self.record.number, why)
            )
        place = self.places[seat]
        owners = place.owners or list(students)
        seated = [each for each in owners if each in students or each in place.seated]
        return self._with_place(seat, Place(owners, seated))

    def left_by(self, seat: int, students: Students) -> Self:
        place = self.places[seat]
        seated = _without(place.seated, students)
        owners = seated if self.is_waiting else place.owners
        return self._with_place(seat, replace(place, owners=owners, seated=seated))

    def cleared(self) -> Self:
        return self._with_places([Place(place.owners) for place in self.places])

    def with_stand_in(self, seat: int, on: bool) -> Self:
        return self._with_place(seat, replace(self.places[seat], has_stand_in=on))

    def with_student(self, old: int, new: int | None, *, may_sit: bool) -> Self:
        """Hand ``old``'s seat to ``new``, unless that would give one student two seats here."""
        has_seat = any(new in place.owners for place in self.places)
        owner = None if has_seat or (self.is_waiting and not may_sit) else new

        def swapped(students: list[int], heir: int | None) -> list[int]:
            heirs = [heir] if heir is not None and old in students else []
            return [*_without(students, [old]), *heirs]

        sitter = owner if may_sit else None
        return self._with_places(
            [
                replace(p, owners=swapped(p.owners, owner), seated=swapped(p.seated, sitter))
                for p in self.places
            ]
        )

    def dealt(self) -> Self:
        kind = self.kind
        rules = rules_of(self.offer.variants, self.record.variant, len(self.places))
        # The usual seed is so short that the cards on show would give it away.
        return self.with_game(kind(rules, deal=kind(rules, randbits(128)).deal))

    def with_game(self, game: AnyGame) -> Self:
        if len(game.history) > MOST_MOVES:
            raise InputError(
                say(
                    "A game has at most {most_moves} moves. Leave this table, and open another.",
                    f"{MOST_MOVES:,}",
                )
            )
        result = Result(game.turns, list(game.winners), milliseconds()) if game.over else None
        record = replace(self.record, saved=saved_form(game), result=result)
        return replace(self, record=record, game=game)
