"""A question as it is printed: its words, its picture, room to work, and a place to answer."""

from markupsafe import Markup

from tableodds.display.markup import document, tag
from tableodds.display.typesetting import typeset
from tableodds_classroom.paper import paper_puzzles
from tableodds_classroom.paper.answer_words import puzzle_of
from tableodds_lessons.questions.exercise import Exercise, Prediction, answer_kind
from tableodds_lessons.questions.showing import html_of
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

# A4 is the narrower paper and Letter the shorter, so with these margins 186 by 255 mm fits both.
# No size is named, so that the printer's own paper is used.
_STYLE = """
@page { margin: 12mm; }
body { color: #000; font: 11pt/1.35 var(--to-font); margin: 12mm auto; max-width: 186mm; }
@media print { body { margin: 0 auto; } }
@media screen { .sheet + .sheet, .new-page { margin-top: 20mm; } }
h1 { font-size: 17pt; margin: 0; } h2 { font-size: 12pt; margin: 0 0 1mm; }
math { text-indent: 0; } math[display] { margin: 1.5mm 0; }
a[href^="#term-"] { color: inherit; text-decoration: none; }
p, ul, ol { margin: 0 0 1.5mm; } pre { white-space: pre-wrap; }
header { border-bottom: 2px solid; margin-bottom: 2mm; padding-bottom: 1mm; }
.top { align-items: baseline; display: flex; gap: 6mm; justify-content: space-between; }
.top > :last-child:not(:first-child) { flex: none; }
section { break-inside: avoid; display: flex; flex-direction: column; padding: 2mm 0; }
section + section { border-top: 1px solid #888; }
header.bare, section:has(> .line:last-child) + section { border: 0; }
.writing .line + p { margin-top: 3mm; }
.with-last { break-before: avoid; }
.sheet { break-before: page; display: flex; flex-direction: column; min-height: 250mm; }
.sheet:first-child { break-before: auto; } .sheet > section { flex: auto; }
.new-page { break-before: page; }
.work { display: flex; flex: auto; flex-wrap: wrap; gap: 2mm 4mm; }
.figure { max-width: 100%; } .figure svg[role=img] { zoom: .78; }
.figure svg[role=img]:has([data-arrow]) { max-height: 56mm; width: auto; zoom: 1; }
.puzzle svg[role=img] { max-height: 170mm; zoom: 1; }
.room { display: flex; flex: 1 1 50mm; flex-direction: column; justify-content: flex-end;
  min-height: 32mm; }
.sheet .room { min-height: 20mm; } .room.wide { flex-basis: 100%; }
.room.small { flex-basis: auto; min-height: 0; }
.boxes { align-items: flex-end; display: flex; flex-wrap: wrap; gap: 2mm 4mm;
  justify-content: flex-end; }
.boxes span { align-items: center; display: flex; font-size: 10pt; gap: 2mm; }
.box { border: 1.5px solid; border-radius: 1mm; display: inline-block; height: 11mm; width: 22mm; }
.choice { margin-left: 7mm; text-indent: -7mm; }
.tick { border: 1.5px solid; display: inline-block; height: 3.5mm; margin-right: 3mm;
  vertical-align: -.6mm; width: 3.5mm; }
.tick.one { border-radius: 50%; }
.line { align-items: flex-end; border-bottom: 1px solid #666; display: flex; font-size: 10pt;
  height: 8mm; }
.conclusion { border-left: 3px solid; margin-top: 2mm; padding-left: 3mm; }
.conclusion :last-child { margin-bottom: 0; } .aside { font-size: 9.5pt; font-weight: normal; }
table.ruled, .text table { border-collapse: collapse; margin: 1mm 0; }
.ruled td, .ruled th, .text td, .text th { border: 1px solid #444; padding: 1mm 2mm; }
.ruled tr { break-inside: avoid; }
.boxed td, .boxed th { height: 7mm; min-width: 10mm; text-align: center; }
.boxed .fits { border: 3px solid #000; font-weight: bold; }
.results { table-layout: fixed; width: 100%; } .results td { height: 6mm; }
.key { font-size: 9.5pt; line-height: 1.25; width: 100%; }
table.key { font-size: 9pt; line-height: 1.2; }
.key td, .key th { text-align: left; vertical-align: top; } .key p { margin: 0; }
"""


def printed(title: str, *body: Markup) -> str:
    return document(title, _STYLE, *body)


def top(title: Markup, aside: object = "") -> Markup:
    """Return a title, with a few small words at the far end of its line."""
    return tag("div", title, tag("span", aside, class_="aside"), class_="top")


def lines(label: str, count: int = 1) -> Markup:
    return Markup().join(tag("div", "" if n else label, class_="line") for n in range(count))


def figure(picture: object) -> Markup:
    return Markup() if picture is None else tag("div", html_of(picture), class_="figure")


def _boxes(*labels: str) -> Markup:
    boxes = (tag("span", label, tag("i", class_="box")) for label in labels)
    return tag("div", *boxes, class_="boxes")


def _choices(asked: Exercise | Prediction, several: bool) -> Markup:
    mark = tag("i", class_="tick" if several else "tick one")
    how = "Tick every one that is right." if several else "Tick one."
    choices = (tag("p", mark, typeset(str(choice)), class_="choice") for choice in asked.choices)
    return tag("div", tag("p", how, class_="aside"), *choices)


def _work(picture: Markup, answer: Markup, size: str = "small") -> Markup:
    return tag("div", picture, tag("div", answer, class_=f"room {size}"), class_="work")


def guess(prediction: Prediction) -> Markup:
    answer = _choices(prediction, False) if prediction.choices else _boxes("My guess")
    work = _work(figure(prediction.picture), answer)
    return tag("p", typeset(prediction.question)) + work + lines("Because")


def question(exercise: Exercise) -> Markup:
    kind, words, picture = (
        answer_kind(exercise),
        tag("p", typeset(exercise.question)),
        figure(exercise.picture),
    )
    if puzzle := puzzle_of(exercise):
        blank = tag("div", paper_puzzles.drawn(puzzle, solved=False), class_="figure puzzle")
        answer = _boxes("Answer") if paper_puzzles.final_chance(puzzle) else Markup()
        how = tag("p", paper_puzzles.instructions(puzzle), class_="aside")
        if isinstance(puzzle, TreePuzzle) and not any(map(str.isdigit, exercise.question)):
            words += tag("p", puzzle.facts)  # which would only repeat a question that has numbers
        return words + how + _work(picture + blank, answer)
    if exercise.choices:
        return words + _work(picture, _choices(exercise, kind.entry == "several"))
    boxes = _boxes(*kind.labels or ["Answer"])
    return words + _work(picture, boxes, "wide" if kind.labels else "")
