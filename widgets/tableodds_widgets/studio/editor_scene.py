"""A design as the studio's editor shows it: its pieces, its sentences, and what can be added."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, TypedDict

from tableodds import lambs, pieces, stone_age
from tableodds.designs.blanks import EMPTY, Parts
from tableodds.designs.design import LOOPS, LUCKY, Design, Piece, Rule, RuleKind
from tableodds.designs.examples import PLAIN_PIECES, piece
from tableodds.designs.lacks import Lack
from tableodds.designs.running import look_of
from tableodds.designs.sentences import Sentence, piece_words, plain
from tableodds_widgets.art import art_for
from tableodds_widgets.boards.model.tabletop import TrackScene, track_scene
from tableodds_widgets.core.wording import good_name
from tableodds_widgets.explorers.models import tints
from tableodds_widgets.explorers.thrown import ThrowScene, throw_scene

_PICTURES = {"deck": "cards", "counter": "points", "track": "flag"}
# What each kind of rule is called on its tile, and the group that the tile is in.
_TILES: dict[RuleKind, tuple[str, str]] = {
    "luck": ("Roll, spin or draw", "luck"),
    "choose": ("Let a player choose", "luck"),
    "if": ("If …", "flow"),
    "win": ("Win", "prize"),
    "pay": ("Pay tokens", "prize"),
    "end": ("End the game", "prize"),
    "most": ("Highest wins", "prize"),
    "until": ("Repeat until …", "flow"),
    "repeat": ("Repeat 3 times", "flow"),
    "turns": ("Take turns", "flow"),
    "each": ("Each player once", "flow"),
    "add": ("Add to a counter", "count"),
    "take": ("Take from a counter", "count"),
    "set": ("Set a counter", "count"),
    "move": ("Move on a track", "count"),
    "show": ("Show the secrets", "luck"),
    "refill": ("Put everything back", "luck"),
}


class SentencePart(TypedDict):
    kind: Literal["words", "menu", "swap", "number", "text", "more"]
    key: str
    label: str
    shown: str
    about: str
    options: list[str]
    is_empty: bool


class RuleScene(TypedDict):
    id: str
    group: str
    words: str
    head: list[SentencePart]
    foot: list[SentencePart]
    lack: str
    rules: list["RuleScene"] | None
    otherwise: list["RuleScene"] | None


class PieceScene(TypedDict):
    piece: Piece
    art: str
    words: str
    tints: list[str]  # of its sides
    thrown: ThrowScene | None
    track: TrackScene | None


class PieceTile(TypedDict):
    name: str
    art: str


class RuleTile(TypedDict):
    kind: RuleKind
    label: str
    group: str
    in_secret: bool


@cache
def ready_pieces() -> dict[str, tuple[Piece, str]]:
    """Return each with its drawing. The two games' decks have the usual rules' cards."""
    goods = stone_age.Game.piles(stone_age.Rules())["goods"]
    flock = {card.name: card.copies for card in lambs.Rules(names="young").cards}
    suits = dict.fromkeys(("hearts", "diamonds", "clubs", "spades"), 13)
    return {
        **{
            name: (each, _PICTURES.get(each.kind, each.kind)) for name, each in PLAIN_PIECES.items()
        },
        "Suits": (piece("deck", "Suits", suits), "cards"),
        "Goods cards": (
            piece("deck", "Goods", {good_name(k): goods.count(k) for k in goods}),
            "berry",
        ),
        "Lamb cards": (piece("deck", "Lambs", flock), "shepherd"),
    }


def rule_tiles(design: Design) -> list[RuleTile]:
    """Those that the game has no use for yet are left out."""
    is_alone, has_a_bag = design.players == 1, any(each.runs_down for each in design.pieces)
    useless = {
        "most": is_alone,
        "each": is_alone,
        "show": not design.has_secrets,
        "refill": not has_a_bag,
    }
    tiles: list[RuleTile] = [
        {"kind": kind, "label": label, "group": group, "in_secret": False}
        for kind, (label, group) in _TILES.items()
        if not useless.get(kind)
    ]
    for tile in (each for each in tiles if each["kind"] == "turns" and is_alone):
        tile["label"] = "Repeat until the game ends"
    return [
        *tiles,
        {"kind": "luck", "label": "Roll or draw in secret", "group": "luck", "in_secret": True},
    ]


def piece_scene(each: Piece) -> PieceScene:
    colours = tints(side.label for side in each.sides)
    jumps, labels = {j.start: j.end for j in each.jumps}, {m.square: m.label for m in each.marks}
    track = None
    if each.kind == "track":
        empty = pieces.Track(each.most, [], jumps=jumps, labels=labels, circle=each.is_a_circle)
        track = track_scene(empty, str)
    return {
        "piece": each,
        "art": art_for(each.name)
        if each.kind == "counter" and art_for(each.name)
        else _PICTURES.get(each.kind, each.kind),
        "words": piece_words(each),
        "tints": [colours[side.label] for side in each.sides],
        "thrown": throw_scene(look_of(each), None) if each.kind in LUCKY else None,
        "track": track,
    }


def _parts(parts: Parts) -> list[SentencePart]:
    return [
        {
            "kind": "words",
            "key": "",
            "label": "",
            "shown": each,
            "about": "",
            "options": [],
            "is_empty": False,
        }
        if isinstance(each, str)
        else {
            "kind": each.kind,
            "key": each.key,
            "label": each.label,
            "shown": each.shown_as or each.label,
            "about": each.about,
            "options": list(each.options),
            "is_empty": each.label == EMPTY,
        }
        for each in parts
    ]


def rule_scenes(design: Design, lacks: Sequence[Lack]) -> list[RuleScene]:
    lacking = dict(lacks)

    def scene(rule: Rule, in_turns: bool) -> RuleScene:
        sentence, inside = (
            Sentence(design, rule, in_turns),
            in_turns or rule.kind in ("each", "turns"),
        )
        head = sentence.head()
        return {
            "id": rule.id,
            "group": _TILES[rule.kind][1],
            "words": plain(head),
            "head": _parts(head),
            "foot": _parts(sentence.foot()),
            "lack": lacking.get(rule.id, ""),
            "rules": [scene(r, inside) for r in rule.rules]
            if rule.kind in ("if", *LOOPS)
            else None,
            "otherwise": [scene(r, inside) for r in rule.otherwise] if rule.kind == "if" else None,
        }

    return [scene(rule, False) for rule in design.rules]
