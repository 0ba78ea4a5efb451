"""A stall's rules and takings as markup, and the whole fair for the projector."""

from fractions import Fraction

from markupsafe import Markup

from tableodds.designs.showing import rounded, tokens_text
from tableodds.display.curves import Curve, Curves
from tableodds.display.markup import tag
from tableodds.words import say
from tableodds_classroom.room.carnival.ground import Ground
from tableodds_classroom.room.carnival.stall import Stall
from tableodds_widgets.art import art
from tableodds_widgets.core.wording import counted

MOST_POINTS, FEWEST_PLAYS_DRAWN = 60, 10
BAND = "the band, for 19 fairs in 20"


def takings_chart(stall: Stall, widest: int = 560) -> Markup:
    plays = len(stall.takings)
    last = max(plays, FEWEST_PLAYS_DRAWN)
    places = sorted({*range(0, last, -(-last // MOST_POINTS)), last, plays})
    lines = [
        Curve("taken", [sum(stall.takings[:n]) if n <= plays else None for n in places]),
        Curve("expected", [float(stall.expected) * n for n in places]),
        Curve("predicted", [float(stall.predicted) * n for n in places]),
    ]
    band = [stall.band(n) for n in places]
    return Curves(places, lines, "plays", "tokens taken", band=band, band_name=BAND).html(widest)


def takings_words(stall: Stall) -> list[str]:
    plays, taken, odds = len(stall.takings), sum(stall.takings), stall.odds
    lines = [
        say(
            "Expected takings: {tokens_text} a play. Predicted: {prediction}.",
            tokens_text(stall.expected),
            stall.offered.prediction,
        )
    ]
    if odds.at_random and Fraction(odds.at_random) != stall.expected:
        guessing = tokens_text(Fraction(odds.at_random))
        lines.append(
            say(
                "That is from visitors who choose well. From those who just guess, it is "
                "{guessing}.",
                guessing,
            )
        )
    if not plays:
        return [*lines, "Nobody has played yet."]
    low, high = stall.band(plays)
    where = "inside" if low <= taken <= high else "above" if taken > high else "below"
    return [
        *lines,
        say(
            "In {plays} the stall took {taken}, which is {fraction} a play. That is {where} the "
            "band, which runs from {low} to {high}.",
            counted(plays, "play"),
            rounded(taken),
            rounded(Fraction(taken, plays)),
            where,
            rounded(round(low)),
            rounded(round(high)),
        ),
    ]


def _booth(stall: Stall, is_over: bool) -> Markup:
    plays = len(stall.takings)
    lines = [
        tag("span", say("{tokens} a go", counted(stall.design.price, "token"))),
        tag("span", counted(plays, "play")),
    ]
    verdict, why = stall.verdict() if is_over else ("", "")
    if is_over:
        seen = (
            say("They got {fraction} a play.", rounded(Fraction(-sum(stall.takings), plays)))
            if plays
            else "Nobody played."
        )
        lines = [
            tag("strong", verdict),
            tag("span", why),
            tag(
                "span", say("Visitors can expect {number}. {seen}", rounded(-stall.expected), seen)
            ),
        ]
    picture = tag("span", art(stall.offered.picture), class_="to-art")
    return tag("li", picture, tag("b", stall.offered.name), *lines, class_="looked" if why else "")


def fair_html(ground: Ground) -> Markup:
    """It names no student, and sorts by nothing that luck decides."""
    stalls, is_over = [each for each in ground.current if each.is_open], ground.stage == "over"
    plays = sum(len(each.takings) for each in stalls)
    heading = {
        "planning": "The carnival is being built.",
        "open": say("The carnival is open! {plays} so far.", counted(plays, "play")),
        "over": "Which stalls only looked generous?",
    }
    booths = tag("ul", *(_booth(each, is_over) for each in stalls), class_="to-booths")
    return tag("h2", heading[ground.stage]) + booths
