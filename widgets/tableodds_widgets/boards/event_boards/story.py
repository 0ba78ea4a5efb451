"""Account for every point of a lamb game, from its open log alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from tableodds import lambs
from tableodds.display.numbers import either
from tableodds.lambs.play.rules import Event
from tableodds.lambs.play.scoring import effect_points
from tableodds.lambs.play.view import PLAY, Arrival, Cards, Turn, View
from tableodds.words import joined, say
from tableodds_widgets.boards.event_boards.cards import rule_text
from tableodds_widgets.boards.frame.pieces import LogLine
from tableodds_widgets.boards.frame.seats import Seats
from tableodds_widgets.core.wording import counted

LAMBS = "lambs' effects"


class Outcome(TypedDict):
    total: int
    bonus: int  # the part of the total that the board's sheep gave
    points: int
    why: str


class ArrivalStory(TypedDict):
    board: int
    stakes: int
    rule: str
    outcomes: list[Outcome]


def effects(
    rules: lambs.Rules, seats: Seats, seat: int, line: Cards, gained: Cards, scores: Sequence[int]
) -> Iterator[str]:
    """Yield a few words for each gained card that moves points."""
    before = (0,) * rules.players
    for count, name in enumerate(gained, start=1):
        after = effect_points(rules, seat, line, gained[:count], scores)
        change = [new - old for new, old in zip(after, before, strict=True)]
        points, before = counted(change[seat], "point"), after
        if min(change) < 0:
            yield say(
                "{name} steals {points} from {name2}.",
                name,
                points,
                seats.name(change.index(min(change))),
            )
        elif change[seat]:
            whose = " for the team" if rules.card(name).effect == "team" else ""
            yield say("{name} brings {points}{whose}.", name, points, whose)


@dataclass
class Story:
    """``sources`` has each seat's points by where they came from."""

    log: list[LogLine] = field(default_factory=list)
    news: str = ""
    arrivals: list[ArrivalStory] = field(default_factory=list)  # those that the last move brought
    latest_arrivals: list[ArrivalStory] = field(default_factory=list)  # however long ago
    sources: list[Counter[str]] = field(default_factory=list)


class _Teller:
    def __init__(self, rules: lambs.Rules, seats: Seats) -> None:
        self.rules, self.seats, self.round = rules, seats, 1
        self.lines: list[list[str]] = [[] for _ in range(rules.players)]
        self.holders: dict[str, int] = {}
        self.story = Story(sources=[Counter() for _ in range(rules.players)])

    def turn(self, turn: Turn) -> None:
        story, name = self.story, self.seats.name(turn.player)
        story.arrivals = []
        story.news = (
            say("{name} plays {cards} to {board}.", name, turn.cards[0], turn.board)
            if turn.action == PLAY
            else self._take(turn)
        )
        story.log.append({"seat": turn.player, "text": story.news})
        if turn.pilgrim is not None:
            coming = either([each.event for each in turn.arrivals] or ["No event"], "and")
            ending = say(
                "Round {round} ends. The {pilgrim} walks to {pilgrim2}. {coming} {which}.",
                self.round,
                self.rules.pilgrim,
                turn.pilgrim,
                coming,
                "arrives" if len(turn.arrivals) < 2 else "arrive",
            )
            story.log.append({"seat": None, "text": ending})
            story.news += say(" {ending}", ending)
            story.arrivals = [self._arrival(each) for each in turn.arrivals]
            story.latest_arrivals = story.arrivals or story.latest_arrivals
            self.holders, self.round = {}, self.round + 1

    def _take(self, turn: Turn) -> str:
        line, scores = self.lines[turn.player], [each.total() for each in self.story.sources]
        said = list(effects(self.rules, self.seats, turn.player, tuple(line), turn.cards, scores))
        line += turn.cards
        self.holders[turn.board] = turn.player
        self._pay(LAMBS, turn.points)
        cards = either(turn.cards or ["no lambs"], "and")
        return joined(
            " ",
            [
                say(
                    "{name} takes {board}, with {cards}.",
                    self.seats.name(turn.player),
                    turn.board,
                    cards,
                ),
                *said,
            ],
        )

    def _pay(self, source: str, points: Sequence[int]) -> None:
        for sources, change in zip(self.story.sources, points, strict=True):
            sources[source] += change

    def _arrival(self, arrival: Arrival) -> ArrivalStory:
        board = self.rules.board(arrival.event)
        event, outcomes = self.rules.events[board], list[Outcome]()
        for seat, line in enumerate(self.lines):
            why = say(
                "{measured}: {result}.",
                _measured(event, arrival.totals, seat, len(line)),
                _result(arrival, seat),
            )
            bonus = event.edge * (self.holders.get(event.name) == seat)
            outcomes.append(
                {
                    "total": arrival.totals[seat],
                    "bonus": bonus,
                    "points": arrival.points[seat],
                    "why": why,
                }
            )
            text = say(
                "{name}, for a chip of {stakes}. {name2} has {why}",
                event.name,
                arrival.stakes,
                self.seats.name(seat),
                why,
            )
            self.story.log.append({"seat": seat, "text": text})
            for card in arrival.lost[seat]:
                line.remove(card)
        self._pay(event.name, arrival.points)
        return {
            "board": board,
            "stakes": arrival.stakes,
            "rule": rule_text(event),
            "outcomes": outcomes,
        }


def _measured(event: Event, totals: Sequence[int], seat: int, lambs_in_line: int) -> str:
    total = totals[seat]
    has = joined(" ", (total, event.trait))
    if event.rule == "enough":
        enough = "enough" if total >= event.per * lambs_in_line else "too little"
        return say("{has}, {enough} for {lambs}", has, enough, counted(lambs_in_line, "lamb"))
    if event.rule == "each":
        times = total // event.per
        return (
            say("{has}, which is {sets} of {per}", has, counted(times, "full set"), event.per)
            if times
            else say("{has}, less than {per}", has, event.per)
        )
    place = {min(totals): "the least", max(totals): "the most"}.get(total, "not the most")
    return joined(", ", (has, place))


def _result(arrival: Arrival, seat: int) -> str:
    points, lost = arrival.points[seat], arrival.lost[seat]
    verb = "gains" if points > 0 else "pays"
    deeds = [joined(" ", (verb, counted(abs(points), "point")))] if points else []
    if lost:
        deeds.append(say("loses {listed}", either(lost, "and")))
    return either(deeds, "and") if deeds else "no points"


def story_of(view: View, seats: Seats) -> Story:
    teller = _Teller(view.rules, seats)
    for turn in view.log:
        teller.turn(turn)
    return teller.story


def why_won(view: View, seats: Seats) -> list[str]:
    ran_out = "The deck cannot refill the hands" if view.chips_left else "The chips have run out"
    lines = [say("{ran_out}, and the most points wins.", ran_out)]
    for seat, sources in sorted(
        enumerate(story_of(view, seats).sources), key=lambda s: -s[1].total()
    ):
        parts = [
            say("{points} from {source}", points, source)
            for source, points in sources.most_common()
            if points > 0
        ]
        parts += [
            say("{number} lost to {source}", -points, source)
            for source, points in sources.items()
            if points < 0
        ]
        whence = say(": {listed}", either(parts, "and")) if parts else ""
        lines.append(
            say(
                "{name} has {points}{whence}.",
                seats.name(seat),
                counted(view.scores[seat], "point"),
                whence,
            )
        )
    return lines
