"""Cards, tally sheets and the glossary, as pages that need nothing else to print."""

from collections.abc import Callable

from markupsafe import Markup

from tableodds import stone_age
from tableodds.display.markup import document, tag
from tableodds.stone_age.play.rules import HUTS, goods_cards
from tableodds.words import joined
from tableodds_classroom.gradebook.sheet import PRINT_STYLE
from tableodds_lessons.glossary.entries import entry, in_alphabet
from tableodds_widgets.art import art

_STYLE = """
.page { break-after: page; }
.line { border-bottom: 1px solid var(--to-edge); display: block; height: 8mm; }
.cards { display: flex; flex-wrap: wrap; }
.card { border: 1px dashed var(--to-edge); box-sizing: border-box; break-inside: avoid;
  height: 48mm; padding-top: 5mm; text-align: center; width: 36mm; }
.card svg { display: block; margin: 0 auto 2mm; width: 27mm; }
.hut { height: 44mm; padding-top: 2mm; width: 60mm; }
.hut svg { display: inline; margin: 0 1mm; width: 16mm; }
.glossary { columns: 80mm; font-size: 10pt; gap: 8mm; }
.glossary section { border-top: 1px solid var(--to-edge); break-inside: avoid; padding: 2mm 0 3mm; }
.glossary :is(h2, p, figure) { margin: 0 0 1mm; } .glossary h2 { font-size: 12pt; }
.glossary svg { display: block; zoom: .7; } .glossary figcaption { font-style: italic; }
.glossary table { width: auto; } .glossary :is(td, th) { border-width: 0; height: auto; }
.number { font-size: 48pt; line-height: 36mm; }
"""


def _printable(title: str, *body: Markup) -> str:
    return document(title, PRINT_STYLE + _STYLE, *body)


def cards_page() -> str:
    kinds = [*goods_cards(stone_age.Rules(players=2)), "martin"]
    names = {"dog": "Guff", "martin": "Martin"}
    goods = [tag("div", art(kind), names.get(kind, kind), class_="card") for kind in kinds]
    steps = [tag("div", step, class_="card number") for step in (1, 2, 3, 4)]
    huts = [
        tag(
            "div",
            tag("div", art("hut")),
            *map(art, hut),
            tag("div", joined(", ", hut)),
            class_="card hut",
        )
        for hut in HUTS
    ]
    first = "One page for each pair, on thick paper. Lessons on paper use these."
    return _printable(
        "Cards",
        tag("div", tag("p", first), tag("div", *goods, *steps, class_="cards"), class_="page"),
        tag("p", "Huts, for playing the whole game. Which huts there are is a house rule."),
        tag("div", *huts, class_="cards"),
    )


def glossary_page(named: Callable[[str], str] = str) -> str:
    entries = (tag("section", entry(term)) for term in in_alphabet(named))
    return _printable("Glossary", tag("h1", "Glossary"), tag("div", *entries, class_="glossary"))


def _grid(header: list[str], rows: int) -> Markup:
    blank = tag("tr", *(tag("td") for _ in header))
    return tag("table", tag("tr", *(tag("th", name) for name in header)), *[blank] * rows)


def tally_page() -> str:
    columns = ["Result", "Tally marks", "Count", "Share of all", "Exact chance"]
    pairs = _grid(["Pair", "Prediction", "Result", "Tries"], 18)
    return _printable(
        "Tally sheets",
        tag(
            "div",
            tag("h1", "Our tally"),
            _field("Names"),
            _field("What we count"),
            _grid(columns, 10),
            _field("What we count"),
            _grid(columns, 10),
            class_="page",
        ),
        tag("h1", "The class's tally"),
        _field("What we count"),
        pairs,
        _grid(columns, 7),
    )


def _field(label: str) -> Markup:
    return tag("p", tag("span", f"{label}:", class_="line"))
