"""Still pictures of the games, for questions on a screen and on paper."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence

from markupsafe import Markup

from tableodds import Deck, lambs
from tableodds.display.markup import picture, table, tag, text_table
from tableodds.display.shown import Shown
from tableodds.display.tokens import FIXED, THEMED
from tableodds.words import joined, say
from tableodds_lessons.glossary import figures
from tableodds_widgets.art import art

BACK = "?"  # a card that lies face down
WIDE, HIGH, GAP = 52, 66, 6
_NAMES = {"dog": "Guff", BACK: "face down", "construction site": "build", "trading post": "trade"}
_DRAWINGS = {BACK: "back", "construction site": "hut", "trading post": "post", "other": "lamb"}
_INK, _GRASS = FIXED["bark"], THEMED["clover"][0]


class Picture(Shown):
    """Markup, with the words that stand for it where nothing can be drawn."""

    def __init__(self, words: str, markup: Markup) -> None:
        self._words, self._markup = words, markup

    def __repr__(self) -> str:
        return self._words

    def _repr_html_(self) -> str:
        return self._markup


def _drawn(width: float, height: float, words: str, *shapes: Markup, zoom: float = 1) -> Picture:
    whole = tag("g", *shapes, transform=f"scale({zoom})")
    return Picture(words, picture(width * zoom, height * zoom, words, whole))


def _dealt(
    width: int, height: int, words: str, shapes: Sequence[Markup], across: int = 0, zoom: float = 1
) -> Picture:
    """Each card is a drawing of its own, so that a narrow page gets more rows, not small print."""
    size = {"width": width * zoom, "height": height * zoom, "viewBox": f"0 0 {width} {height}"}
    cards = (tag("svg", each, **size) for each in shapes)
    row = f"display:flex;flex-wrap:wrap;max-width:{(across or len(shapes)) * width * zoom + 1}px"
    return Picture(words, tag("div", *cards, role="img", aria_label=words, style=row))


def _art(name: str, x: float, y: float, size: float) -> Markup:
    drawing = art(_DRAWINGS.get(name, name.lower()))
    return tag("svg", drawing, x=x, y=y, width=size, height=size, overflow="visible")


def _text(
    words: object, x: float, y: float, size: int = 13, fill: str = "currentColor", **more: object
) -> Markup:
    return tag("text", words, x=x, y=y, font_size=size, text_anchor="middle", fill=fill, **more)


def _box(x: float, y: float, width: float, height: float, fill: str, edge: str = "wood") -> Markup:
    size = {"width": width, "height": height, "rx": 7}
    return tag("rect", x=x, y=y, **size, fill=fill, stroke=FIXED[edge], stroke_width=1.5)


def _card(kind: str, x: float, y: float) -> Markup:
    if kind == BACK:
        return _box(x, y, WIDE, HIGH, FIXED["hide"]) + _art(kind, x + 8, y + 15, 36)
    face, middle = _box(x, y, WIDE, HIGH, FIXED["parchment"]), x + WIDE / 2
    if kind.isdigit():
        return face + _text(kind, middle, y + 44, 30, _INK)
    name = _NAMES.get(kind, kind)
    squeezed = {"data_width": WIDE - 3, "lengthAdjust": "spacingAndGlyphs"}
    squeezed |= {"textLength": WIDE - 3} if len(name) > 7 else {}
    return face + _art(kind, x + 6, y + 6, 40) + _text(name, middle, y + 60, 13, _INK, **squeezed)


def _counted(kinds: Sequence[str]) -> str:
    return joined(
        ", ", (joined(" × ", (n, _NAMES.get(kind, kind))) for kind, n in Deck(kinds).items())
    )


def cards(kinds: Deck | Iterable[str], *, labels: Sequence[str] = (), most: int = 9) -> Picture:
    """Return cards in even rows of at most ``most``, with any labels under them."""
    laid = [k for k, n in kinds.items() for _ in range(n)] if isinstance(kinds, Deck) else [*kinds]
    rows = math.ceil(len(laid) / most)
    across, down = math.ceil(len(laid) / rows), HIGH + GAP + 16 * bool(labels)
    shapes = [_card(str(kind), 2, 2) for kind in laid]
    named = list(zip(labels, laid, strict=False))
    for place, (label, _) in enumerate(named):
        shapes[place] += _text(label, 2 + WIDE / 2, HIGH + 17)
    in_order = joined(
        ", ", (joined(": ", (label, _NAMES.get(kind, kind))) for label, kind in named)
    )
    words = say("Cards. {in_order}.", in_order or _counted([*map(str, laid)]))
    return _dealt(WIDE + GAP, down, words, shapes, across, 1.25 if len(laid) == across <= 6 else 1)


def hut(needs: Sequence[str]) -> Picture:
    """Return a hut above the goods that it needs."""
    width = max(len(needs), 2) * 44 + 12
    left = (width - len(needs) * 44) / 2 + 3
    shapes = [_box(1, 2, width, 138, _GRASS), _art("hut", width / 2 - 32, 8, 66)]
    shapes += [_text("needs", width / 2, 88, 12, _INK)]
    shapes += [_art(good, left + 44 * n, 95, 38) for n, good in enumerate(needs)]
    return _drawn(width + 2, 142, say("A hut that needs: {listed}.", joined(", ", needs)), *shapes)


def circle(kinds: int | Sequence[str], martin: int | None = 1) -> Picture:
    """Return cards in a ring, clockwise from the top. A number gives so many numbered cards."""
    laid = [str(n + 1) for n in range(kinds)] if isinstance(kinds, int) else kinds
    radius = max(86.0, len(laid) * 13.6)
    middle = radius + 46

    def at(place: int, distance: float) -> tuple[float, float]:
        angle = 2 * math.pi * place / len(laid)
        return middle + distance * math.sin(angle), middle - distance * math.cos(angle)

    shapes = [tag("circle", cx=middle, cy=middle, r=middle - 1, fill=_GRASS)]
    for place, kind in enumerate(laid):
        x, y = at(place, radius)
        shapes.append(_card(kind, x - WIDE / 2, y - HIGH / 2))
    words = say(
        "A circle of cards, clockwise: {listed}.", joined(", ", (_NAMES.get(k, k) for k in laid))
    )
    if martin is not None:
        x, y = at(martin - 1, radius - 56)
        shapes += [_art("martin", x - 23, y - 23, 46), _text("↻", middle, middle + 26, 26, _INK)]
        words += say(" Martin is at card {martin}.", martin)
    return _drawn(2 * middle, 2 * middle, words, *shapes, zoom=0.95)


def die_faces(hits: Collection[int], words: tuple[str, str] = ("miss", "hit")) -> Picture:
    """Return the six faces of a die, with the hits in gold."""
    spots = ["4", "08", "048", "0268", "02468", "023568"]  # places on a grid of three by three
    shapes = []
    for n, face in enumerate(spots):
        x, y = 2 + n % 3 * 58, 2 + n // 3 * 70
        shapes.append(_box(x, y, 50, 50, FIXED["sun" if n + 1 in hits else "white"]))
        for row, column in (divmod(int(spot), 3) for spot in face):
            shapes.append(
                tag("circle", cx=x + 12 + 13 * column, cy=y + 12 + 13 * row, r=4.5, fill=_INK)
            )
        shapes.append(_text(words[n + 1 in hits], x + 25, y + 64, 12))
    return _drawn(
        172,
        142,
        say("A die. “{words}” is on {listed}.", words[1], joined(", ", map(str, hits))),
        *shapes,
    )


def lamb_cards(rules: lambs.Rules, names: Sequence[str]) -> Picture:
    """Return kinds of lamb card, each with its colour, its traits and its copies."""
    events, drawn, words = [event.name for event in rules.events], [], []
    for card in map(rules.card, names):
        traits = [
            joined(" ", (e.trait, card.traits[e.name])) for e in rules.events if card.traits[e.name]
        ]
        shapes = [_banded(card.colour, events.index(card.colour), 164), _art(card.name, 22, 29, 72)]
        shapes += [
            _text(card.name, 58, 118, 16, _INK),
            _text(say("{copies} copies", card.copies), 58, 182),
        ]
        shapes += [_text(trait, 58, 134 + 13 * k, 12, _INK) for k, trait in enumerate(traits)]
        drawn.append(Markup().join(shapes))
        words.append(
            say(
                "{working}, of colour {colour}: {listed}.",
                joined(" × ", (card.copies, card.name)),
                card.colour,
                joined(", ", traits),
            )
        )
    return _dealt(122, 188, joined(" ", words), drawn)


def _banded(event: str, number: int, height: int) -> Markup:
    colour = f"event-{number}"
    band = _box(2, 2, 112, 22, FIXED[colour], colour) + _text(event, 58, 18, 13, "#fff")
    return _box(2, 2, 112, height, FIXED["card"], colour) + band


def events(rules: lambs.Rules) -> Picture:
    """Return the lamb game's events, each with the trait that counts in it."""
    drawn = [
        _banded(event.name, n, 132)
        + _art(event.name, 20, 30, 76)
        + _text(say("{trait} counts", event.trait), 58, 124, 13, _INK)
        for n, event in enumerate(rules.events)
    ]
    words = joined(
        " ", (say("{name}: {trait} counts.", event.name, event.trait) for event in rules.events)
    )
    return _dealt(122, 138, words, drawn)


def grid(corner: str, rows: Mapping[str, Mapping[str, object]]) -> Picture:
    """Return a small table, from each row's values by their columns."""
    header = [corner, *next(iter(rows.values()))]
    lines = [[name, *map(str, row.values())] for name, row in rows.items()]
    return Picture(text_table(header, lines), table(header, lines))


def venn(sets: Sequence[str], counts: Sequence[object]) -> Picture:
    """The counts are of the first set only, both, the second only, and neither."""
    regions = say("only {sets}", sets[0]), "both", say("only {sets}", sets[1]), "neither"
    told = joined(
        "; ", (joined(": ", (region, n)) for region, n in zip(regions, counts, strict=True))
    )
    words = say("A Venn diagram. {told}.", told)
    return Picture(words, figures.venn(words, sets, counts))


def frequency_tree(first: Sequence[str], second: Sequence[str], boxes: Sequence[object]) -> Picture:
    """The ``boxes`` are the total, the two that it splits into, and the four ends."""
    names = ["in all", *first, *(say("{a} and {b}", a, b) for a in first for b in second)]
    told = joined("; ", (joined(": ", (name, box)) for name, box in zip(names, boxes, strict=True)))
    words = say("A frequency tree. {told}.", told)
    return Picture(words, figures.tree(words, [*first, *second, *second], boxes))


def beside(*parts: Shown) -> Picture:
    """Return pictures side by side, or one under another on a narrow page."""
    row = "display:flex;flex-wrap:wrap;gap:12px 24px;align-items:center"
    markup = tag("div", *(Markup(part._repr_html_()) for part in parts), style=row)
    return Picture(joined(" ", map(str, parts)), markup)
