"""The rules of the lamb game, as a rule file gives them."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple

from tableodds.display.shown import noted
from tableodds.errors import InputError, brief, unknown_name, whole_number
from tableodds.files.text import FilePath
from tableodds.games.rules import HOUSE_TOO, BaseRules, Rule, basis_of
from tableodds.lambs.rule_files import rule_changes, rule_file
from tableodds.lambs.rule_files.rule_file import Data, RuleFile, Section
from tableodds.probability.deck import Deck

Names = Literal["printed", "young"]
NAME_SETS = ("printed", "young")


class Card(NamedTuple):
    """One kind of card. ``colour`` and the keys of ``traits`` are events."""

    name: str
    copies: int
    colour: str
    traits: Mapping[str, int]
    effect: str
    amount: int

    @property
    def steps(self) -> int:
        """How far gaining the card moves its colour's event."""
        return 1 + self.amount * (self.effect == "hasten")


class Event(NamedTuple):
    """One board. The rule file explains the fields."""

    name: str
    trait: str
    steps: int
    edge: int
    rule: str
    per: int
    pays: bool
    cards_lost: int


class Rules(BaseRules):
    """The rules for so many players, from our rule file or from your own ``file``.

    ``names="young"`` gives cards and events the names that suit young classes.

    >>> Rules(players=4).cards[0][:3], Rules(players=2, names="young").cards[0][:3]
    (('Missionary', 6, 'Worship'), ('Singer', 5, 'Concert'))
    """

    players: int
    names: Names
    cards: tuple[Card, ...]
    events: tuple[Event, ...]
    cleric: str
    cleric_traits: Mapping[str, int]
    pilgrim: str
    chips: tuple[int, ...]
    hand: int
    places: int
    points: int
    pilgrim_steps: int
    next_start: str
    _source: str  # the file's data as JSON, which is what a saved game holds
    _file: RuleFile
    _kinds: dict[str, Card]
    _boards: dict[str, int]

    def __init__(
        self, *, players: int = 2, file: FilePath | None = None, names: Names = "printed"
    ) -> None:
        self._load(players, names, rule_file.ours() if file is None else rule_file.read(file))

    def _load(self, players: int, names: Names, data: Data) -> None:
        if names not in NAME_SETS:
            raise unknown_name(names, "a set of names", NAME_SETS)
        players, file = whole_number(players, "players", 2, 4), rule_file.check(data)
        self.__dict__.update(players=players, names=names, _source=json.dumps(data), _file=file)
        events = {key: self._named(key, section) for key, section in file.events.items()}
        every_kind = [self._card(key, section, events) for key, section in file.cards.items()]
        table = file.table.values
        self.__dict__.update(
            _boards={name: place for place, name in enumerate(events.values())},
            _kinds={card.name: card for card in every_kind},
            cards=tuple(card for card in every_kind if card.copies),
            events=tuple(self._event(events[key], s.values) for key, s in file.events.items()),
            cleric=self._named(file.cleric.values["name"], file.cleric),
            cleric_traits=self._traits(file.cleric, events),
            pilgrim=self._named("Pilgrim", file.table),
            chips=(table["stakes"] * table["chips"])[: table["chips"]],
            **{
                key: table[key]
                for key in ("hand", "places", "points", "pilgrim_steps", "next_start")
            },
        )
        self._check_supplies()

    def _check_supplies(self) -> None:
        size, clerics = sum(card.copies for card in self.cards), self._file.cleric.values["copies"]
        if size < self.players * self.hand:
            raise InputError(
                f"The deck has {size} cards, too few for {self.players} hands of {self.hand}. "
                "Raise some copies in cards, or lower table.hand."
            )
        if clerics < self.players:
            raise InputError(f"cleric.copies is {clerics}. Raise it to one for each player.")

    def _named(self, printed: str, section: Section) -> str:
        return (self.names == "young" and section.values["young"]) or printed

    def _traits(self, section: Section, events: dict[str, str]) -> Mapping[str, int]:
        traits = section.values["traits"]
        pairs = self._file.events.items()
        return {events[key]: traits.get(event.values["trait"], 0) for key, event in pairs}

    def _card(self, key: str, section: Section, events: dict[str, str]) -> Card:
        values = section.values
        copies = values["copies"] - (values["leave"] if self.players < 4 else 0)
        colour, traits = events[values["colour"]], self._traits(section, events)
        return Card(self._named(key, section), copies, colour, traits, *values["effect"])

    def _event(self, name: str, values: Data) -> Event:
        trait = (self.names == "young" and values["young_trait"]) or values["trait"]
        return Event(name, trait, *(values[field] for field in Event._fields[2:]))

    def card(self, name: str) -> Card:
        """Return one kind of card, even if no copy of it is in the deck."""
        if name not in self._kinds:
            raise unknown_name(name, "a kind of card", self._kinds)
        return self._kinds[name]

    def with_card(
        self, name: str, *, copies: int | None = None, colour: str | None = None
    ) -> Rules:
        """Return these rules with another number of a card in the deck, or another colour."""
        card = self.card(name)
        changes: Data = {}
        if copies is not None and whole_number(copies, "copies") != card.copies:
            changes |= {"copies": int(copies), "leave": 0}
        if colour is not None and colour != card.colour:
            changes["colour"] = list(self._file.events)[self.board(colour)]
        return self._changed(
            ("cards", list(self._file.cards)[list(self._kinds).index(name)]), changes
        )

    def with_value(self, key: str, value: Any) -> Rules:
        """Return these rules with one value of the rule file changed, which makes it a house rule.

        ``key`` is a name from ``origins()``, or that of one trait. As in the file, cards, events
        and traits go by their printed names, and ``copies`` includes those that ``leave``.

        >>> rules = Rules().with_value("events.Raid.steps", 6)
        >>> rules.with_value("cards.Grave Robber.traits.Faith", 9).card("Grave Robber").traits
        {'Worship': 9, 'Starvation': 0, 'Sabbat': 0, 'Raid': 1}
        """
        return self._changed(*rule_changes.find(self._file, key, value))

    def _changed(self, place: tuple[str, ...], changes: Data) -> Rules:
        data = rule_changes.applied(json.loads(self._source), place, changes)
        return self.from_data(self.to_data() | {"file": data})

    def with_names(self, names: Names) -> Rules:
        """Return the same rules under the "printed" or the "young" names."""
        return self.from_data(self.to_data() | {"names": names})

    def board(self, event: str) -> int:
        """Return an event's place round the square, counted from 0."""
        if not isinstance(event, str) or event not in self._boards:
            raise unknown_name(event, "an event", self._boards)
        return self._boards[event]

    def to_data(self) -> dict[str, Any]:
        return {"players": self.players, "names": self.names, "file": json.loads(self._source)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Rules:
        if data.keys() != {"players", "names", "file"} or not isinstance(data["file"], dict):
            raise InputError(f"The rules need players, names and file, not {brief(list(data))}.")
        rules = cls.__new__(cls)
        rules._load(data["players"], data["names"], data["file"])
        return rules

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("Rules never change. Use with_value, or a rule file of your own.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self.players, self.names, self._source

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_data, (self.to_data(),)

    def origins(self) -> tuple[Rule, ...]:
        """Return each value of the rule file that affects play, with its origin."""
        printed = _printed()
        return tuple(
            Rule(
                key,
                _text(value),
                "rulebook" if marked and printed.get(key, value) == value else "house",
            )
            for key, value, marked in _values(self._file)
        )

    def basis(self, *keys: str) -> str:
        """Say what a result rests on, given the keys of the rule file that it uses.

        A whole game, which names no keys, uses our rules for retiring and for the third phase.
        """
        if not keys or self._file.cards.keys() != _our_file().cards.keys():
            return HOUSE_TOO
        used = (rule for rule in self.origins() if rule.name.startswith(("cards.", "events.")))
        return basis_of(rule for rule in used if rule.name.rpartition(".")[2] in keys)

    def __repr__(self) -> str:
        changed = "" if json.loads(self._source) == rule_file.ours() else ", file=…"
        return f"Rules(players={self.players}, names={self.names!r}{changed})"


def _values(file: RuleFile) -> Iterator[tuple[str, Any, bool]]:
    for place, (values, marked) in rule_changes.sections(file).items():
        for key, value in values.items():
            if not key.startswith("young"):
                # That no copy leaves is part of what is said about the copies.
                source = "copies" if key == "leave" and not value else key
                yield ".".join([*place, key]), value, source in marked


@cache
def _our_file() -> RuleFile:
    return rule_file.check(rule_file.ours())


@cache
def _printed() -> dict[str, Any]:
    return {key: value for key, value, marked in _values(_our_file()) if marked}


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{trait} {amount}" for trait, amount in value.items()) or "none"
    if isinstance(value, tuple) and isinstance(value[0], str):
        return f"{value[0]} {value[1] or ''}".strip()
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def checked(rules: Rules | None) -> Rules:
    if not isinstance(rules, Rules | None):
        raise InputError(f"Give lambs.Rules(players=2) or the like, not {brief(rules)}.")
    return rules or Rules()


def deck(rules: Rules | None = None) -> Deck:
    """Return the cards that are shuffled: all but the Clerics and the copies that leave.

    >>> deck(Rules(players=4)).size, deck(Rules(players=2)).size
    (53, 48)
    """
    rules = checked(rules)
    return noted(
        Deck({card.name: card.copies for card in rules.cards}), rules.basis("copies", "leave")
    )
