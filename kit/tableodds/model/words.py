"""States and options as people read them, in the same words in every process."""

import dataclasses
import re
from typing import Any

from tableodds.display.numbers import label_text
from tableodds.probability.deck import Deck
from tableodds.words import joined, say

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


def named_parts(value: Any) -> dict[str, Any]:
    """Return the fields of a named tuple or a dataclass, and nothing for any other value."""
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return dict(zip(value._fields, value, strict=True))
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return {}


def has_own_words(value: Any) -> bool:
    return any("__str__" in vars(kind) for kind in type(value).__mro__[:-1])


def words(value: Any) -> str:
    """Return a state, an option or a card as text.

    >>> words(("take", frozenset("ba"), None))
    '(take, {a, b}, None)'
    """
    if not has_own_words(value) and (parts := named_parts(value)):
        return joined(
            ", ",
            (joined(" ", (name.replace("_", " "), words(part))) for name, part in parts.items()),
        )
    if isinstance(value, Deck):
        return f"[{', '.join(sorted(f'{words(k)} × {n}' for k, n in value.items() if n))}]"
    if isinstance(value, set | frozenset):
        return f"{{{', '.join(sorted(map(words, value)))}}}"
    if type(value) is tuple:
        return f"({', '.join(map(words, value))})"
    if callable(value) and hasattr(value, "__name__"):
        return str(value.__name__)
    return _ADDRESS.sub("", label_text(value))


def distinct_words(options: Any) -> tuple[str, ...]:
    """Return a different name for each option, even for those that read alike.

    >>> distinct_words([1, "1", True])
    ('1', '1 (2)', 'True')
    """
    names: dict[str, None] = {}
    for option in options:
        name = plain = words(option).strip() or repr(option)
        copies = 1
        while name in names:
            copies += 1
            name = say("{plain} ({copies})", plain, copies)
        names[name] = None
    return tuple(names)
