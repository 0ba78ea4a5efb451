"""What installed packages add through entry points. Our own games come in the same way."""

from collections.abc import Callable
from importlib.metadata import EntryPoint, entry_points
from typing import Any, TypeVar

from tableodds.errors import InputError, listing, unknown_name

T = TypeVar("T")


def plug_in_names(group: str) -> list[str]:
    """Return a group's names, ours first. Nothing is imported."""
    entries = sorted(entry_points(group=group), key=lambda entry: not _is_ours(entry))
    return list(dict.fromkeys(entry.name for entry in entries))


def load_plug_in(group: str, name: str, what: str, checked: Callable[[Any], T]) -> T:
    """Import just this one, and return what ``checked`` makes of it. No package displaces ours."""
    entries = list(entry_points(group=group, name=name))
    entries = list(filter(_is_ours, entries)) or entries
    if not entries:
        raise unknown_name(name, what, plug_in_names(group))
    packages = listing(entry.dist.name for entry in entries if entry.dist)
    if len(entries) > 1:
        raise InputError(f"Several packages add {name!r}: {packages}. Uninstall all but one.")
    try:
        return checked(entries[0].load())
    except (Exception, SystemExit) as error:  # somebody else's code may fail in any way
        raise InputError(
            f"The package {packages} adds {name!r} as {entries[0].value}, which does not work "
            f"({type(error).__name__}: {error}). Mend that package, or uninstall it."
        ) from error


def _is_ours(entry: EntryPoint) -> bool:
    return entry.value.startswith("tableodds.")
