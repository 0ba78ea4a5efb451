"""Change values in a rule file's data, without a file."""

from collections.abc import Mapping
from numbers import Integral
from typing import Any

from tableodds.errors import InputError, brief, unknown_name
from tableodds.lambs.rule_files.rule_file import Data, RuleFile, Section

Place = tuple[str, ...]  # the heading of a section, such as ("cards", "Witch")


def sections(file: RuleFile) -> dict[Place, Section]:
    found: dict[Place, Section] = {("table",): file.table, ("cleric",): file.cleric}
    found |= {("events", name): section for name, section in file.events.items()}
    return found | {("cards", name): section for name, section in file.cards.items()}


def find(file: RuleFile, key: str, value: Any) -> tuple[Place, Data]:
    """Return the section that a dotted key is in, and the change to make there."""
    if not isinstance(key, str):
        raise InputError(f'Name the value in words, such as "table.hand", not {brief(key)}.')
    traits, value = [event.values["trait"] for event in file.events.values()], _as_toml(value)
    # Names may hold dots, so list every key rather than split this one.
    changes: dict[str, tuple[Place, Data]] = {}
    for place, (values, _) in sections(file).items():
        heading = ".".join(place)
        changes |= {f"{heading}.{field}": (place, {field: value}) for field in values}
        for trait in traits if "traits" in values else ():
            change = {"traits": values["traits"] | {trait: value}}
            changes[f"{heading}.traits.{trait}"] = place, change
    for spelling in key, key.replace('"', ""):  # the file puts quotes round "Grave Robber"
        if spelling in changes:
            return changes[spelling]
    raise unknown_name(key, "a key of the rule file, which uses the printed names", changes)


def _as_toml(value: Any) -> Any:
    """Turn tuples and NumPy's integers into what a file would hold."""
    if isinstance(value, Mapping):
        return {name: _whole(entry) for name, entry in value.items()}
    return list(map(_whole, value)) if isinstance(value, list | tuple) else _whole(value)


def _whole(value: Any) -> Any:
    is_whole = isinstance(value, Integral) and not isinstance(value, bool)
    return int(value) if is_whole else value


def applied(data: Data, place: Place, changes: Data) -> Data:
    """Make the changes in ``data``, as house rules, and return it."""
    section = data
    for name in place:
        section = section[name]
    for key, value in changes.items():
        section.pop(key, None)
        section.get("rulebook", {}).pop(key, None)
        section.setdefault("house", {})[key] = value
    return data
