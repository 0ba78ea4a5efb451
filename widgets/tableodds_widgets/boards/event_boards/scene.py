"""Put a view of the lamb game into the words and pictures that the board shows."""

from typing import TypedDict

from tableodds import lambs
from tableodds.display.numbers import either
from tableodds.lambs.odds.outlook import Outlook, outlooks
from tableodds.lambs.play.rules import Event
from tableodds.lambs.play.scoring import effect_points
from tableodds.lambs.play.view import PLAY, RETIRE, View, trait_total
from tableodds.words import joined, say
from tableodds_widgets.boards.event_boards.cards import Lamb, lamb, rule_text
from tableodds_widgets.boards.event_boards.story import effects
from tableodds_widgets.boards.frame.pieces import Player, player
from tableodds_widgets.boards.frame.seats import Seats
from tableodds_widgets.core.wording import counted


class Change(TypedDict):
    before: int
    after: int


class EventChange(Change):
    arrives: bool
    note: str


class Preview(TypedDict):
    """What taking a board would do. It uses only what lies open."""

    points: Change
    effects: list[str]
    traits: list[Change]
    events: list[EventChange]
    summary: str


class EventBoard(TypedDict):
    name: str
    trait: str
    rule: str
    steps: int
    progress: int
    coming: int
    places: int
    cards: list[Lamb]
    holder: int | None
    edge: int
    play: str
    take: str
    preview: Preview | None


class Shepherd(Player):
    out: bool
    score: int
    totals: list[int]
    line: list[Lamb]


class LastTurn(TypedDict):
    seat: int
    board: int
    played: bool
    cards: int
    ends_round: bool


class EventOdds(TypedDict):
    header: list[str]
    rows: list[list[str]]
    note: str
    why: str


def boards(view: View, seats: Seats, previews: bool) -> list[EventBoard]:
    rules = view.rules
    return [
        {
            "name": event.name,
            "trait": event.trait,
            "rule": rule_text(event),
            "steps": event.steps,
            "progress": view.progress[place],
            "coming": view.certain_progress[place],
            "places": rules.places,
            "cards": [lamb(rules, name) for name in view.boards[place]],
            "holder": view.pawns[place],
            "edge": event.edge,
            "play": joined(" ", (PLAY, event.name)),
            "take": joined(" ", (RETIRE, event.name)),
            "preview": preview(view, seats, place)
            if previews and view.pawns[place] is None
            else None,
        }
        for place, event in enumerate(rules.events)
    ]


def preview(view: View, seats: Seats, board: int) -> Preview:
    rules, seat, gained = view.rules, view.player, view.boards[board]
    line, score = view.lines[seat], view.scores[seat]
    points = effect_points(rules, seat, line, gained, view.scores)[seat]
    traits, events, due = list[Change](), list[EventChange](), list[Event]()
    for place, event in enumerate(rules.events):
        total = trait_total(rules, line + gained, event.name)
        traits.append({"before": view.total(seat, event.name), "after": total})
        before = view.certain_progress[place]
        after = before + sum(c.steps for c in map(rules.card, gained) if c.colour == event.name)
        arrives = after >= event.steps and len(due) < view.chips_left
        if arrives:
            counts = total + event.edge * (place == board)
            note = _arrival_note(
                view, place, due, _standing(view, place, counts, len(line + gained))
            )
            due.append(event)
        elif after >= event.steps:
            note = "The last chip goes to an earlier event."
        else:
            note = say("{steps} to go.", counted(event.steps - after, "step"))
        events.append({"before": before, "after": after, "arrives": arrives, "note": note})
    gains = [
        f"+{c['after'] - c['before']} {e.trait}"
        for e, c in zip(rules.events, traits, strict=True)
        if c["after"] > c["before"]
    ]
    if points:
        gains.append(f"+{counted(points, 'point')}")
    return {
        "points": {"before": score, "after": score + points},
        "effects": list(effects(rules, seats, seat, line, gained, view.scores)),
        "traits": traits,
        "events": events,
        "summary": joined(", ", gains) or "no lambs",
    }


def _arrival_note(view: View, place: int, earlier: list[Event], standing: str) -> str:
    """Events come in the boards' order. An earlier one may use the last chip, or take lambs."""
    others_to_take = sum(pawn is not None for pawn in view.pawns) < view.rules.players - 1
    doubt = ", if a chip is left" if others_to_take and place >= view.chips_left else ""
    takers = either([event.name for event in earlier if event.cards_lost] or [""], "and")
    outlook = say("Arrives this round{doubt}. {standing}", doubt, standing)
    return say("{outlook} {takers} may take lambs first.", outlook, takers) if takers else outlook


def _standing(view: View, place: int, total: int, lambs_in_line: int) -> str:
    event = view.rules.events[place]
    if event.rule == "enough":
        return say("You would count {total}, and need {number}.", total, event.per * lambs_in_line)
    if event.rule == "each":
        return say("You would count {total}, and every {per} scores.", total, event.per)
    rivals = (seat for seat in range(view.rules.players) if seat != view.player)
    best = max(view.total(s, event.name) + event.edge * (view.pawns[place] == s) for s in rivals)
    return say("You would count {total}. The best rival has {best} so far.", total, best)


def players(game: lambs.Game, seats: Seats) -> list[Shepherd]:
    view, rules = game.view(), game.rules
    return [
        {
            **player(game, seats, seat),
            "out": seat in view.pawns,
            "score": view.scores[seat],
            "totals": [view.total(seat, event.name) for event in rules.events],
            "line": [lamb(rules, name) for name in view.lines[seat]],
        }
        for seat in range(rules.players)
    ]


def last_turn(view: View) -> LastTurn | None:
    if not view.log:
        return None
    turn = view.log[-1]
    return {
        "seat": turn.player,
        "board": view.rules.board(turn.board),
        "played": turn.action == PLAY,
        "cards": len(turn.cards),
        "ends_round": turn.pilgrim is not None,
    }


def _outlook_text(outlook: Outlook) -> str:
    """Only what holds however people play is said without doubt."""
    if outlook.is_ruled_out or outlook.is_sure:
        return "certain" if outlook.is_sure else "impossible"
    percent = 5 * round(20 * outlook.chance)
    return {0: "under 5%", 100: "over 95%"}.get(percent, say("about {percent}%", percent))


def odds(view: View) -> EventOdds:
    unseen = view.unseen
    colours = unseen.map(lambda name: view.rules.card(name).colour)
    rows = [
        [event, _outlook_text(outlook), f"{colours.get(event, 0)}/{unseen.size}"]
        for event, outlook in outlooks(view).items()
    ]
    counts = joined(", ", (joined(" ", (count, name)) for name, count in unseen.items() if count))
    return {
        "header": ["Event", "Arrives this round", "An unseen card has its colour"],
        "rows": rows,
        "note": "A percentage is an estimate. It supposes that boards are taken at random, once "
        "they are nearly full. Your choices can change it.",
        "why": say(
            "{size} cards are unseen, in the deck and in other hands: {counts}. Each is equally "
            "likely to be played next by a rival.",
            unseen.size,
            counts or "none",
        ),
    }
