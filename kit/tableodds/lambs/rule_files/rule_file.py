"""Read and check the lamb game's TOML rule file."""

import re
import tomllib
from collections.abc import Callable, Collection
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from tableodds.errors import InputError, brief, listing, unknown_name, whole_number
from tableodds.files.formats import Migration, upgraded
from tableodds.files.shapes import ShapeError
from tableodds.files.text import FilePath, read_text

MIGRATIONS: tuple[Migration, ...] = ()
MOST_MEGABYTES = 1
MOST_KINDS = 40
LONGEST_NAME = 24
BOARDS = 4
OUR_FILE = Path(__file__).with_name("lambs.toml")
MARKS = ("rulebook", "house")
EFFECTS_WITH_AMOUNT = ("points", "team", "steal", "hasten")
PLAIN_EFFECTS = ("loyal", "none")

Data = dict[str, Any]
Check = Callable[[Any, str], Any]
_REQUIRED: Any = object()


class Section(NamedTuple):
    """One checked table of the file, and the keys in it that are marked rulebook."""

    values: Data
    marked: frozenset[str]


class RuleFile(NamedTuple):
    table: Section
    cleric: Section
    events: dict[str, Section]
    cards: dict[str, Section]


def read(path: FilePath, encoding: str | None = None) -> Data:
    """Return a rule file's data, once it has passed every check."""
    text = read_text(path, MOST_MEGABYTES, encoding)
    try:
        data = tomllib.loads(text)
        check(data)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: {error}. {_syntax_advice(text, str(error))}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except (RecursionError, ValueError):
        raise InputError(f"{path} is nested too deeply or holds a huge number. Mend it.") from None
    return data


def _syntax_advice(text: str, message: str) -> str:
    where = re.search(r"line (\d+)", message)
    line = text.split("\n")[int(where[1]) - 1] if where else ""
    if re.search("[“”„\u2018\u2019]", line):
        return 'That line has curly quotes. Type straight ones, like "this".'
    if "\u00a0" in line:
        return "That line has a no-break space. Delete its spaces and type them again."
    if "overwrite" in message or "twice" in message:
        return "Something is given twice there. Keep one."
    return 'Each line is a [heading] or key = value, with words in "straight quotes".'


@cache
def ours() -> Data:
    return read(OUR_FILE, "utf-8")


def check(data: Data) -> RuleFile:
    """Return the file's sections with defaults filled in, or refuse its first mistake by key."""
    try:
        data = dict(upgraded(data, MIGRATIONS))
    except ShapeError:
        advice = f"Put version = {len(MIGRATIONS) + 1} at the top."
        raise InputError(f"The version is missing or wrong. {advice}") from None
    _check_keys(data, "the top of the file", ("version", "table", "cleric", "events", "cards"))
    events = {
        _name(name, "The name of an event"): _section(table, _key("events", name), _EVENT)
        for name, table in _table(data.get("events"), "events").items()
    }
    if len(events) != BOARDS:
        raise InputError(f"events has {listing(events)}. The square needs exactly {BOARDS}.")
    traits = partial(_traits, known=[event.values["trait"] for event in events.values()])
    card: dict[str, tuple[Any, Any]] = _CARD | {
        "colour": (_one_of(events), _REQUIRED),
        "traits": (traits, {}),
    }
    cards = {
        _name(name, "The name of a card"): _section(table, _key("cards", name), card)
        for name, table in _table(data.get("cards"), "cards").items()
    }
    whole_number(len(cards), "The number of kinds in cards", 1, MOST_KINDS)
    cleric = _section(data.get("cleric"), "cleric", _CLERIC | {"traits": (traits, {})})
    _check_names(events, cards)
    return RuleFile(_section(data.get("table"), "table", _TABLE), cleric, events, cards)


def _check_names(events: dict[str, Section], cards: dict[str, Section]) -> None:
    traits = [event.values["trait"] for event in events.values()]
    young_traits = [e.values["young_trait"] or e.values["trait"] for e in events.values()]
    lists = {"trait in events": traits, "young_trait in events": young_traits}
    for group, sections in ("events", events), ("cards", cards):
        lists[f"young in {group}"] = [s.values["young"] or name for name, s in sections.items()]
    for key, names in lists.items():
        for name in names:
            if names.count(name) > 1:
                raise InputError(f"{key}: {name!r} is used twice. Give each a name of its own.")
    shared = (events.keys() & cards.keys()) | (
        set(lists["young in events"]) & set(lists["young in cards"])
    )
    for name in shared:
        raise InputError(f"{name!r} is in both cards and events. Give each a name of its own.")
    for name, card in cards.items():
        if card.values["leave"] > card.values["copies"]:
            raise InputError(f"{_key('cards', name)}.leave is more than its copies. Lower it.")


def _key(group: str, name: str) -> str:
    return f"{group}.{name}" if name.isidentifier() else f'{group}."{name}"'


def _table(value: Any, key: str) -> Data:
    if not isinstance(value, dict):
        found = "is missing" if value is None else f"is {brief(value)}, not a table"
        raise InputError(f"{key} {found}. Compare with the file that `tableodds rules` writes.")
    return value


def _check_keys(table: Data, place: str, known: Collection[str]) -> None:
    for key in table:
        if key not in known:
            raise unknown_name(key, f"a key for {place}", known)


def _section(table: Any, place: str, fields: dict[str, tuple[Check, Any]]) -> Section:
    table = _table(table, place)
    _check_keys(table, place, [*fields, *MARKS])
    given = {key: value for key, value in table.items() if key not in MARKS}  # these are house
    for mark in MARKS:
        marked = _table(table.get(mark, {}), f"{place}.{mark}")
        _check_keys(marked, f"{place}.{mark}", fields)
        for key in given.keys() & marked.keys():
            raise InputError(f"{place}.{key} is given twice. Keep rulebook.{key} or house.{key}.")
        given |= marked
    for key, (_, default) in fields.items():
        if default is _REQUIRED and key not in given:
            raise InputError(f"{place}.{key} is missing. Add a line house.{key} = … to [{place}].")
    values = {
        key: check(given[key], f"{place}.{key}") if key in given else default
        for key, (check, default) in fields.items()
    }
    return Section(values, frozenset(table.get("rulebook", ())))


def _number(least: int, most: int) -> Check:
    return partial(whole_number, least=least, most=most)


def _name(value: Any, key: str) -> str:
    fits = isinstance(value, str) and 0 < len(value) <= LONGEST_NAME
    if not fits or not value.isprintable() or value != value.strip():
        raise InputError(
            f"{key} must be 1 to {LONGEST_NAME} printable characters in quotes, with no space at "
            f"either end, not {brief(value)}."
        )
    return str(value)


def _one_of(options: Collection[str]) -> Check:
    def check(value: Any, key: str) -> Any:
        if not isinstance(value, str) or value not in options:
            raise unknown_name(value, f"a choice for {key}", options)
        return value

    return check


def _flag(value: Any, key: str) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"{key} must be true or false, without quotes, not {brief(value)}.")
    return value


def _stakes(value: Any, key: str) -> tuple[int, ...]:
    if not isinstance(value, list) or not value:
        raise InputError(f"{key} must be a list such as [2, 3, 4], not {brief(value)}.")
    return tuple(whole_number(stake, f"Each of {key}", 0, 100) for stake in value)


def _traits(value: Any, key: str, known: Collection[str]) -> dict[str, int]:
    _check_keys(_table(value, key), key, known)
    return {trait: whole_number(n, f"{key}.{trait}", -20, 20) for trait, n in value.items()}


def _effect(value: Any, key: str) -> tuple[str, int]:
    word, *rest = (isinstance(value, str) and value.split()) or [""]
    if word in PLAIN_EFFECTS and not rest:
        return word, 0
    if word in EFFECTS_WITH_AMOUNT and re.fullmatch("[1-9]", " ".join(rest)):
        return word, int(rest[0])
    forms = [*(f"{word} 1" for word in EFFECTS_WITH_AMOUNT), *PLAIN_EFFECTS]
    raise unknown_name(value, f"an effect for {key} (an amount is from 1 to 9)", forms)


_TABLE: dict[str, tuple[Check, Any]] = {
    "hand": (_number(1, 10), _REQUIRED),
    "places": (_number(1, 6), _REQUIRED),
    "points": (_number(0, 100_000), _REQUIRED),
    "chips": (_number(1, 100), _REQUIRED),
    "stakes": (_stakes, _REQUIRED),
    "pilgrim_steps": (_number(1, 10), _REQUIRED),  # at least 1, so that every game ends
    "next_start": (_one_of(["left", "first out", "last out"]), _REQUIRED),
    "young": (_name, ""),
}
_CLERIC: dict[str, tuple[Check, Any]] = {
    "name": (_name, _REQUIRED),
    "copies": (_number(2, 20), _REQUIRED),
    "young": (_name, ""),
}
_EVENT: dict[str, tuple[Check, Any]] = {
    "trait": (_name, _REQUIRED),
    "young": (_name, ""),
    "young_trait": (_name, ""),
    "steps": (_number(1, 12), _REQUIRED),
    "edge": (_number(0, 20), _REQUIRED),
    "rule": (_one_of(["most", "enough", "each"]), _REQUIRED),
    "per": (_number(1, 100), 1),
    "pays": (_flag, False),
    "cards_lost": (_number(0, 20), 0),
}
_CARD: dict[str, tuple[Check, Any]] = {
    "copies": (_number(0, 50), _REQUIRED),
    "leave": (_number(0, 50), 0),
    "young": (_name, ""),
    "effect": (_effect, ("none", 0)),
}
