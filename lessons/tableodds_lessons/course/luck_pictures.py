"""Still pictures of spinners, bags, dice and coins, for questions on a screen and on paper."""

import math
from collections.abc import Hashable, Sequence

from markupsafe import Markup

from tableodds.display.markup import picture, tag
from tableodds.display.tokens import FIXED
from tableodds.words import joined, say
from tableodds_lessons.course.pictures import Picture, grid
from tableodds_widgets.explorers.models import tints

Parts = Sequence[tuple[Hashable, int]]
MOST_SECTORS, MOST_COUNTERS, MOST_DRAWN = 24, 40, 5
_EDGE = {"stroke": FIXED["bark"], "stroke_width": 1.5, "stroke_linejoin": "round"}


def _words(text: object, x: float, y: float, size: float) -> Markup:
    """A pale rim keeps them clear on any colour, and in black and white."""
    rim = {"stroke": FIXED["card"], "stroke_width": 3, "paint_order": "stroke"}
    place = {"x": x, "y": y + size / 3, "text_anchor": "middle", "stroke_linejoin": "round"}
    return tag("text", text, font_size=size, font_weight=800, fill=FIXED["bark"], **place, **rim)


def _counted(parts: Parts) -> str:
    return joined(", ", (joined(" × ", (copies, label)) for label, copies in parts))


def _colours(parts: Parts) -> dict[str, str]:
    return {name: FIXED[tint] for name, tint in tints(str(label) for label, _ in parts).items()}


def spinner(parts: Parts) -> Picture:
    """Return equal sectors to count. If those are too many, each part has one, of its own size."""
    size, colours, radius = sum(n for _, n in parts), _colours(parts), 104
    sectors = [(str(label), n) for label, n in parts if n]
    if is_even := size <= MOST_SECTORS:
        sectors = [(label, 1) for label, copies in sectors for _ in range(copies)]

    def at(share: float, distance: float) -> tuple[float, float]:
        angle = 2 * math.pi * share
        return round(distance * math.sin(angle), 2), round(-distance * math.cos(angle), 2)

    shapes, names, start = list[Markup](), list[Markup](), 0.0
    for label, copies in sectors:
        share = copies / size
        ends = (at(start + share * part, radius) for part in (0, 0.5, 1))
        path = "M0 0L{} {}A{r} {r} 0 0 1 {} {}A{r} {r} 0 0 1 {} {}Z".format(
            *(n for end in ends for n in end), r=radius
        )
        shapes.append(tag("path", d=path, fill=colours[label], **_EDGE))
        middle, text = start + share / 2, label if is_even else joined(": ", (label, copies))
        x, y = at(middle, 66)
        turn = 360 * middle - (90 if middle < 0.5 else 270) if len(text) > 2 and share < 0.2 else 0
        name = _words(text, x, y, min(17, max(9, 112 / len(text))))
        names.append(tag("g", name, transform=f"rotate({turn:.1f} {x} {y})"))
        start += share
    needle = tag("path", d="M-6 4L0-30L6 4A6 6 0 0 1-6 4Z", fill=FIXED["bark"], stroke="#fff")
    needle = tag("g", needle, transform=f"rotate({180 * sectors[0][1] / size:.1f})")
    whole = tag("g", *shapes, *names, needle, transform="translate(106 106)")
    words = say("A spinner with {size} equal parts: {counted}.", size, _counted(parts))
    return Picture(words, picture(212, 212, words, whole))


def bag(parts: Parts) -> Picture:
    counters = [str(label) for label, copies in parts for _ in range(copies)]
    if len(counters) > MOST_COUNTERS:
        return grid("In the bag", {str(label): {"How many": n} for label, n in parts})
    across, colours = min(6, math.ceil(math.sqrt(len(counters) * 1.5))), _colours(parts)
    width, height = 44 * across + 36, 44 * math.ceil(len(counters) / across) + 54
    neck = f"M{width / 2 - 16} 26l-14-23q30 9 60 0l-14 23Z"
    body = {"x": 2, "y": 24, "width": width - 4, "height": height - 26, "rx": 34}
    shapes = [tag("path", d=neck, fill=FIXED["leather"], **_EDGE)]
    shapes.append(tag("rect", **body, fill=FIXED["leather"], **_EDGE))
    for place, label in enumerate(counters):
        x, y = 40 + 44 * (place % across), 60 + 44 * (place // across)
        shapes.append(tag("circle", cx=x, cy=y, r=20, fill=colours[label], **_EDGE))
        shapes.append(_words(label, x, y, min(17, max(8, 66 / len(label)))))
    words = say("A bag with {counted}.", _counted(parts))
    return Picture(words, picture(width, height, words, *shapes))


def _solids(kind: str, parts: Parts, times: int) -> Picture:
    is_coin, count = kind == "coin", min(times, MOST_DRAWN)
    look = {"rx": 28, "fill": FIXED["straw"]} if is_coin else {"rx": 11, "fill": FIXED["white"]}
    text = "H/T" if is_coin else f"1–{len(parts)}"
    shapes = [
        tag("rect", x=2 + 64 * n, y=2, width=56, height=56, **look, **_EDGE)
        + _words(text, 30 + 64 * n, 30, 17)
        for n in range(count)
    ]
    words = (
        say("{times} × a coin.", times)
        if is_coin
        else say("{times} × a die numbered {faces}.", times, text)
    )
    more = (
        _words(say("{times} in all", times), 64 * count + 32, 30, 15) if times > count else Markup()
    )
    return Picture(words, picture(64 * (count + bool(more)) + 4, 60, words, *shapes, more))


def thing(kind: str, parts: Parts, times: int) -> Picture:
    if kind in ("die", "coin"):
        return _solids(kind, parts, times)
    return spinner(parts) if kind == "spinner" else bag(parts)
