"""Cards as bytes, for the code that works on whole arrays of games or positions."""

from collections.abc import Iterable
from typing import Any

from numpy.typing import NDArray

from tableodds.stone_age.play.rules import DOG, KINDS

Array = NDArray[Any]

BIT = {kind: 1 << place for place, kind in enumerate(KINDS)}
KIND_OF = {bit: kind for kind, bit in BIT.items()}
DOG_BIT = BIT[DOG]
ANY_KIND = sum(BIT.values())
UNSEEN = ANY_KIND + 1  # set on a card that nobody has been shown


def mask_of(kinds: Iterable[str]) -> int:
    return sum({BIT[kind] for kind in kinds})


def byte_of(card: str | None) -> int:
    return UNSEEN if card is None else BIT[card]
