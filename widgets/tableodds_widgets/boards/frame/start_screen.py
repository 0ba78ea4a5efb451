"""What the start screen offers: who plays, how well the computer does, and which variant."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple, TypedDict

from tableodds import InputError
from tableodds.errors import brief, unknown_name
from tableodds.games.rules import BaseRules
from tableodds.words import say
from tableodds_widgets.boards.frame.seats import LONGEST_NAME, PERSON, Sitter

LONGEST_SEED = 30
AS_SET_UP = "This page's rules"


class Variant(NamedTuple):
    about: str
    rules: Callable[[int], BaseRules]  # for so many players


class Option(TypedDict):
    value: str
    label: str


class StartScene(TypedDict):
    counts: list[int]
    sitters: list[Sitter]
    kinds: list[Option]
    variants: list[Option]
    variant: str
    longest_name: int
    can_go_back: bool


def offered(variants: Mapping[str, Variant], own: BaseRules) -> dict[str, Variant]:
    """Return the variants, with the board's own rules first if they are none of them."""
    if variant_of(variants, own):
        return dict(variants)

    def for_players(players: int) -> BaseRules:
        return (
            own if players == own.players else own.from_data(own.to_data() | {"players": players})
        )

    return {AS_SET_UP: Variant("As this board was set up.", for_players), **variants}


def variant_of(variants: Mapping[str, Variant], rules: BaseRules) -> str | None:
    for name, variant in variants.items():
        with suppress(InputError):  # it is not for so many players
            if variant.rules(rules.players) == rules:
                return name
    return None


def rules_of(variants: Mapping[str, Variant], name: str, players: int) -> BaseRules:
    if name not in variants:
        raise unknown_name(name, "a variant", variants)
    return variants[name].rules(players)


def kind_label(kind: str, levels: Mapping[str, str]) -> str:
    if kind == PERSON:
        return "A person"
    return (
        say("Computer: {levels} ({kind})", levels[kind], kind)
        if kind in levels
        else say("Computer: {kind}", kind)
    )


def start_scene(
    variants: Mapping[str, Variant],
    rules: BaseRules,
    sitters: list[Sitter],
    kinds: Mapping[str, str],
    counts: list[int],
    can_go_back: bool,
) -> StartScene:
    return {
        "counts": counts,
        "sitters": sitters,
        "kinds": [{"value": kind, "label": label} for kind, label in kinds.items()],
        "variants": [{"value": name, "label": each.about} for name, each in variants.items()],
        "variant": variant_of(variants, rules) or next(iter(variants)),
        "longest_name": LONGEST_NAME,
        "can_go_back": can_go_back,
    }


def typed_seed(text: str) -> int | None:
    seed = text.strip()
    if seed and not (seed.isdecimal() and len(seed) <= LONGEST_SEED):
        raise InputError(
            say(
                "The seed {seed} is not a whole number. Type one such as 7, or leave the box "
                "empty for a fresh deal.",
                brief(seed),
            )
        )
    return int(seed) if seed else None
