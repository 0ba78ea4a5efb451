"""A student's one-page report on their stall, and the rubric that it is marked by."""

from collections.abc import Iterable

from markupsafe import Markup

from tableodds.display.markup import document, table, tag
from tableodds.words import recall, say
from tableodds_classroom.room.carnival.showing import takings_chart, takings_words
from tableodds_classroom.room.carnival.stall import Report, Stall
from tableodds_widgets.art import art

QUESTION = (
    "Is your game fair, and how do you know? Why did your takings differ from what was expected, "
    "and what would happen in 10,000 plays?"
)
LEVELS = "3: secure", "2: nearly", "1: starting", "0"
RUBRIC = {
    "The game": (
        "Its own game, with two or more stages of luck, or unequal chances.",
        "An example with its pieces or rules changed.",
        "An example with a new price or prize.",
        "No stall.",
    ),
    "The prediction": (
        "It is the expected takings, exactly or rounded.",
        "One slip explains the gap, such as the sign or the price, and the report finds it.",
        "It rightly says who gains.",
        "It does not.",
    ),
    "Fairness": (
        "Argues from the outcomes, their chances and the expected value.",
        "Quotes the expected value, and says what it means.",
        "Argues from the chance of winning or the prize alone.",
        "No reason.",
    ),
    "Luck and the long run": (
        "Uses the band, and says that the takings for each play settle as plays grow.",
        "Puts the gap down to chance, and expects the long run to be nearer.",
        "Notes the gap, or expects luck to be paid back.",
        "No comparison.",
    ),
}
STYLE = (
    ".to-report{break-after:page;font:var(--to-small)/1.35 var(--to-font);max-width:190mm;"
    "overflow-wrap:anywhere}"
    ".to-report:last-child{break-after:auto}"
    "@media print{.to-report{max-width:none;zoom:var(--fit,1)}"
    ".to-report-parts{grid-template-columns:1fr 1fr!important}}"
    ".to-report header{align-items:center;display:flex;gap:1em}.to-report header "
    "svg{flex:none;width:4em}"
    ".to-report h2{font-size:1.7em;margin:0}.to-report p{margin:.3em 0}"
    ".to-report h3{border-bottom:1px solid var(--to-edge);font-size:1.1em;margin:.7em 0 .3em}"
    ".to-report-parts{display:grid;gap:0 2em;"
    "grid-template-columns:repeat(auto-fit,minmax(19em,1fr))}"
    ".to-report-parts>*{min-width:0;overflow-x:auto}.to-report .to-ending.good{font-weight:900}"
    ".to-report :is(td,th){overflow-wrap:normal;padding:.05em .35em!important}"
    ".to-report.rubric "
    ":is(td,th){padding:.5em!important;text-align:left!important;vertical-align:top}"
)
LINES_ON_A_SHEET, LINES_BESIDES, LINES_IN_A_ROW, LETTERS_IN_A_LINE = 46, 32, 1.2, 95
TOO_MANY = (
    "There are too many outcomes for this page. The expected value's table groups them by what "
    "they gain."
)


def rubric_html() -> Markup:
    rows = ([name, *levels] for name, levels in RUBRIC.items())
    note = "There are 12 points. What a stall happened to take earns none."
    parts = tag("h2", "Rubric"), tag("p", note), table(["", *LEVELS], rows)
    return tag("article", *parts, class_="to-report rubric")


def _fit(stall: Stall, explanation: str) -> float:
    """Return how much to shrink a report for one sheet of A4 or Letter, by counting its lines."""
    odds = stall.odds
    sentences = [Markup(each).striptags() for each in stall.rules.split("</li>")]
    lines = sum(1 + len(text) // LETTERS_IN_A_LINE for text in (*sentences, explanation))
    rows = max(odds.sample_space.count("<tr"), odds.working.count("<tr") + 3)
    return min(1, LINES_ON_A_SHEET / (LINES_BESIDES + lines + LINES_IN_A_ROW * rows))


def report_html(stall: Stall, name: str, report: Report) -> Markup:
    def part(title: str, *content: Markup) -> Markup:
        return tag("div", tag("h3", title), *content)

    odds, state = stall.odds, "handed in" if report.is_handed_in else "not handed in yet"
    recall(odds.said)
    heading = tag(
        "div",
        tag("h2", stall.offered.name, translate="no"),
        tag("p", say("A report by {name}, {state}", name, state)),
    )
    parts = [
        part("Sample space", Markup(odds.sample_space) or tag("p", TOO_MANY)),
        part("Expected value, for a visitor", Markup(odds.working)),
        part("What happened", takings_chart(stall, 330)),
        part("Takings", *(tag("p", line) for line in takings_words(stall))),
    ]
    written = " ".join(report.explanation.split())
    explanation = (
        tag("p", written, translate="no") if written else tag("p", "Nothing is written yet.")
    )
    return tag(
        "article",
        tag("header", art(stall.offered.picture), heading),
        part("Rules", stall.rules),
        tag("div", *parts, class_="to-report-parts"),
        part("My explanation", tag("p", tag("i", QUESTION)), explanation),
        class_="to-report",
        style=f"--fit:{_fit(stall, report.explanation):.2f}",
    )


def reports_page(title: str, reports: Iterable[Markup]) -> str:
    return document(title, STYLE, tag("main", *reports))
