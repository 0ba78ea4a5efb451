"""How a call for chance looks on a board: as a die, a coin, a spinner, a bag or cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from tableodds.display.numbers import either
from tableodds.model.knowing import Event
from tableodds.model.words import words

Form = Literal["die", "coin", "spinner", "bag", "cards"]

CALLS = "roll", "flip", "draw", "deal"
MOST_SECTORS = 24


@dataclass(frozen=True)
class Look:
    """``sides`` are all that it can show, with their weights, unless they are very many."""

    form: Form
    name: str = ""
    sides: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class Thrown:
    """A value that says which piece gave it. Whoever sees it knows that, even beside a secret."""

    look: Look
    faces: tuple[Any, ...]

    def __hash__(self) -> int:
        return hash(self.faces)

    def __str__(self) -> str:
        return either(self.faces, "and")


class Throw(NamedTuple):
    """What some seats saw of a call. With no faces, they saw only that it was made."""

    look: Look
    faces: tuple[str, ...]
    viewers: int


A_CARD = Look("cards")


def look_of(kind: str, values: Sequence[Any], weights: Sequence[int], form: Any) -> Look:
    if type(values[0]) is Thrown:
        return values[0].look
    if kind == "flip":
        is_fair = len(weights) == 2 and weights[0] == weights[1]
        form = "coin" if is_fair else "spinner"
    elif kind != "draw":
        form = "die" if kind == "roll" else "cards"
    if kind == "deal" or len(values) > MOST_SECTORS:
        return Look(form)
    names = (faces_of(kind, value, form)[0] for value in values)
    return Look(form, "", tuple(zip(names, weights, strict=True)))


def faces_of(kind: str, value: Any, form: Form) -> tuple[str, ...]:
    if kind == "flip" and form == "coin":
        return ("heads" if value else "tails",)
    return sight_of(value) if kind in ("flip", "deal") else (words(value),)


def sight_of(value: Any) -> tuple[str, ...]:
    """Return a value's faces by the value alone."""
    if type(value) is Thrown:
        return tuple(map(words, value.faces))
    if type(value) is tuple:
        return tuple(map(words, value))
    return (("yes" if value else "no") if type(value) is bool else words(value),)


def throw_of(event: Event, beside_a_secret: bool) -> Throw:
    """Beside a secret, a seat gets the value alone: the call or its chances could tell more."""
    if type(event.value) is Thrown:
        return Throw(event.value.look, sight_of(event.value), event.viewers)
    if beside_a_secret or event.kind == "show":
        return Throw(A_CARD, sight_of(event.value), event.viewers)
    look = look_of(event.kind, event.options, event.weights, event.form)
    return Throw(look, faces_of(event.kind, event.value, look.form), event.viewers)
