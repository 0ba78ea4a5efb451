"""Who is winning, as a bar, and at the end how much was luck and how much was skill."""

from collections.abc import Iterator, Sequence
from math import ceil, floor

from tableodds.display.numbers import percent_text
from tableodds.probability.estimate import Estimate
from tableodds.stone_age.duel.bounds import Race, WinBounds, range_text
from tableodds.stone_age.duel.judging import BOUNDED, ESTIMATE, EXACT, Amount, JudgedMove
from tableodds.stone_age.duel.luck import ABOUT, WORST_MOVES, LuckAndSkill, in_points
from tableodds.stone_age.duel.start import start_of
from tableodds.stone_age.play.view import View
from tableodds.words import joined, say
from tableodds_widgets.boards.frame.seats import Seats
from tableodds_widgets.boards.goods_circle.scene import (
    CostlyMove,
    GameReview,
    LuckReview,
    Pull,
    WinBar,
)
from tableodds_widgets.core.wording import chance_text

STATES_FOR_A_BAR = 600_000  # under a second, or a few in a browser


def _about(value: float, error: float) -> str:
    """The bar and the review both write an estimate so, rounded outwards."""
    low, high = max(floor((value - error) * 100), 0), min(ceil((value + error) * 100), 100)
    return f"{value:.0%} ({low}–{high}%)"


def estimated_bar(shares: Sequence[Estimate]) -> WinBar:
    return {
        "kind": ESTIMATE,
        "label": "Estimate",
        "basis": "if both play perfectly" if len(shares) == 2 else "if all play by memory",
        "shares": [
            {
                "text": _about(s.value, max(s.high - s.value, s.value - s.low)),
                "low": round(s.low * 100, 1),
            }
            for s in shares
        ],
        "rest": "Stripes: not sure",
    }


def proven_bar(bounds: WinBounds) -> WinBar:
    nobody = 1 - sum(bounds.low)
    standoff = say("Grey: nobody wins, {nobody}", percent_text(nobody)) if nobody else ""
    return {
        "kind": EXACT if bounds.exact else BOUNDED,
        "label": "Exact" if bounds.exact else "Proven range",
        "basis": "if both play perfectly",
        "shares": [
            {
                "text": chance_text(low) if bounds.exact else range_text(low, high),
                "low": floor(low * 1000) / 10,
            }
            for low, high in zip(bounds.low, bounds.high, strict=True)
        ],
        "rest": standoff if bounds.exact else "Stripes: not sure",
    }


def proven_bars(view: View) -> Iterator[WinBar]:
    race = Race(start_of(view), STATES_FOR_A_BAR)
    for _ in race.slices(gap=0):
        yield proven_bar(race.bounds())
    yield proven_bar(race.bounds())


def luck_review(weighed: LuckAndSkill, seats: Seats) -> LuckReview:
    return {
        "verdict": _verdict(weighed, seats),
        "pulls": _pulls(weighed),
        "header": ["Chance to win", seats.name(0), seats.name(1)],
        "rows": [
            ["At the deal", *map(_percent, weighed.start)],
            ["Luck added", *(in_points(amount, "+") for amount in weighed.luck)],
            ["Skill added", *(in_points(amount, "+") for amount in weighed.skill)],
            ["At the end", *map(_percent, weighed.result)],
        ],
        "costly": [_costly(move, seats) for move in weighed.worst[:WORST_MOVES]],
        "about": ABOUT,
    }


def _pulls(weighed: LuckAndSkill) -> list[Pull]:
    """The larger pull goes last, so that the first cannot leave the track."""
    start, end = (round(100 * float(each[0].value)) for each in (weighed.start, weighed.result))
    sizes = {"Luck": float(weighed.luck[0].value), "Choices": float(weighed.skill[0].value)}
    first, second = sorted(sizes, key=lambda name: abs(sizes[name]))
    middle = max(0, min(100, start + round(100 * sizes[first])))
    return [
        {"name": first, "start": start, "end": middle},
        {"name": second, "start": middle, "end": end},
    ]


def _verdict(weighed: LuckAndSkill, seats: Seats) -> str:
    def leader(amounts: Sequence[Amount]) -> str:
        clear = [seat for seat, amount in enumerate(amounts) if amount.value > amount.error]
        return seats.name(clear[0]) if len(clear) == 1 else ""

    lucky, wise = leader(weighed.luck), leader(weighed.skill)
    if lucky and lucky == wise:
        more = abs(float(weighed.luck[0].value)) > abs(float(weighed.skill[0].value))
        most = "The cards did more." if more else "The choices did more."
        return say("{lucky} had the luckier cards, and chose better too. {most}", lucky, most)
    if lucky and wise:
        return say("{wise} chose better, but {lucky} had the luckier cards.", wise, lucky)
    if lucky:
        return say("Both chose about as well, and {lucky} had the luckier cards.", lucky)
    if wise:
        return say("The cards favoured nobody much, and {wise} chose better.", wise)
    return "Neither was clearly luckier, and neither clearly chose better."


def move_review(weighed: LuckAndSkill, seats: Seats) -> GameReview:
    summary = []
    for seat in range(2):
        sound = [not move.better for move in weighed.moves if move.seat == seat]
        summary.append(
            say(
                "{name} chose well in {sound} of {sound2} turns.",
                seats.name(seat),
                sum(sound),
                len(sound),
            )
        )
    return {
        "summary": joined(" ", summary),
        "about": "A move is marked only if another was clearly better. Luck plays no part.",
        "header": ["Turn", "Player", "Move", "Chance to win lost", "Better"],
        "rows": [
            [
                *(str(move.turn), seats.name(move.seat), str(move.move)),
                *((_rounded(move.lost), str(move.better)) if move.better else ("–", "–")),
            ]
            for move in weighed.moves
        ],
    }


def _rounded(amount: Amount) -> str:
    if amount.kind == EXACT:
        return percent_text(amount.value)
    return say("about {min}", f"{min(max(amount.value, 0.01), 0.99):.0%}")


def _percent(amount: Amount) -> str:
    if amount.kind == ESTIMATE:
        return _about(float(amount.value), amount.error)
    points, _, error = in_points(amount).partition(" ")
    return f"{points}% {error}".strip()


def _costly(move: JudgedMove, seats: Seats) -> CostlyMove:
    name, before, after = seats.name(move.seat), move.chance + move.lost, move.chance
    return {
        "move": move.turn,
        "seat": move.seat,
        "text": say(
            "Turn {turn}: {name} moved {move}. Moving {better} was better.",
            move.turn,
            name,
            move.move,
            move.better,
        ),
        "detail": say(
            "Their chance to win fell from {rounded} to {rounded2}.",
            _rounded(before),
            _rounded(after),
        ),
    }
