"""Cards and tally sheets, as pages that need nothing else to print."""

from markupsafe import Markup

from tableodds import stone_age
from tableodds.display.markup import document, tag
from tableodds.stone_age.play.rules import HUTS, goods_cards
from tableodds_widgets.art import art

_STYLE = """
body { color: var(--to-ink); font: 11pt/1.35 var(--to-font);
  margin: 12mm auto; max-width: 186mm; }
@page { margin: 12mm; }
@media print { body { margin: 0 auto; } }
h1 { font-size: 17pt; margin: 0 0 2mm; } h2 { font-size: 12pt; margin: 4mm 0 1mm; }
p { margin: 1mm 0; } section { break-inside: avoid; } .page { break-after: page; }
.line { border-bottom: 1px solid var(--to-edge); display: block; height: 8mm; }
.cards { display: flex; flex-wrap: wrap; }
.card { border: 1px dashed var(--to-edge); box-sizing: border-box; break-inside: avoid;
  height: 48mm; padding-top: 5mm; text-align: center; width: 36mm; }
.card svg { display: block; margin: 0 auto 2mm; width: 27mm; }
.hut { height: 44mm; padding-top: 2mm; width: 60mm; }
.hut svg { display: inline; margin: 0 1mm; width: 16mm; }
.number { font-size: 48pt; line-height: 36mm; }
table { border-collapse: collapse; margin: 2mm 0 6mm; width: 100%; }
td, th { border: 1px solid var(--to-edge); height: 8mm; padding: 0 2mm; text-align: left; }
"""


def page(title: str, *body: Markup) -> str:
    return document(title, _STYLE, *body)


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
            tag("div", ", ".join(hut)),
            class_="card hut",
        )
        for hut in HUTS
    ]
    first = "One page for each pair, on thick paper. It is all that lessons 1 to 5 use."
    return page(
        "Cards",
        tag("div", tag("p", first), tag("div", *goods, *steps, class_="cards"), class_="page"),
        tag("p", "Huts, for playing the whole game. Which huts there are is a house rule."),
        tag("div", *huts, class_="cards"),
    )


def _grid(header: list[str], rows: int) -> Markup:
    blank = tag("tr", *(tag("td") for _ in header))
    return tag("table", tag("tr", *(tag("th", name) for name in header)), *[blank] * rows)


def tally_page() -> str:
    columns = ["Result", "Tally marks", "Count", "Share of all", "Exact chance"]
    pairs = _grid(["Pair", "Prediction", "Result", "Tries"], 18)
    return page(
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
