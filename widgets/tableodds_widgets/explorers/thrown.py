"""A die, a coin, a spinner, a bag or a card as a view draws it, at rest on what it gave."""

from typing import NotRequired, TypedDict

from tableodds.model.playing.luck import Form, Look
from tableodds_widgets.art import art_for
from tableodds_widgets.explorers.models import NAMED_TINTS, label, tints


class FaceScene(TypedDict):
    text: str
    art: str
    tint: str  # a token's name


class Sector(FaceScene):
    share: float


class ThrowScene(TypedDict):
    form: Form
    name: str
    face: FaceScene | None  # None while it is unseen, or yet to be thrown
    sectors: list[Sector]
    has_pips: bool
    stop: NotRequired[int]  # the sector, where several have one face


def face(text: str, tint: str = "") -> FaceScene:
    tint = tint or NAMED_TINTS.get(text.casefold(), "")
    return {"text": label(text) if text.strip() else "", "art": art_for(text), "tint": tint}


def throw_scene(look: Look, shown: str | None) -> ThrowScene:
    is_tinted = look.form in ("spinner", "bag")
    colours = tints(name for name, _ in look.sides) if is_tinted else {}
    sides, total = look.sides if look.form == "spinner" else (), sum(n for _, n in look.sides)
    return {
        "form": look.form,
        "name": look.name,
        "face": None if shown is None else face(shown, colours.get(shown, "")),
        "sectors": [{**face(name, colours[name]), "share": n / total} for name, n in sides],
        "has_pips": bool(look.sides) and all(name in list("123456") for name, _ in look.sides),
    }
