"""Put a view of the lamb game into the words and pictures that the board shows."""

from typing import TypedDict

from tableodds import lambs
from tableodds.display.numbers import either, percent_text
from tableodds.lambs.rules import Card, Event
from tableodds.lambs.view import PLAY, RETIRE, Arrival, Turn, View
from tableodds_widgets.boards.frame.pieces import Player, player
from tableodds_widgets.boards.frame.seats import Seats


class Lamb(TypedDict):
    name: str
    colour: int
    event: str
    traits: list[int]
    effect: str
    label: str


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
    pilgrim: str
    play: str
    take: str


class Shepherd(Player):
    note: str
    score: int
    totals: list[int]
    line: list[Lamb]


class EventOdds(TypedDict):
    header: list[str]
    rows: list[list[str]]
    note: str
    why: str


def _points(count: int) -> str:
    return f"{count} point{'s' * (count != 1)}"


def effect_text(card: Card) -> str:
    return {
        "points": f"+{_points(card.amount)}",
        "team": f"+{card.amount} per twin",
        "steal": f"steals {card.amount}",
        "hasten": f"{card.steps} steps",
        "loyal": "never lost",
    }.get(card.effect, "")


def rule_text(event: Event) -> str:
    winners, losers = {
        "most": (f"Score with the most {event.trait}.", "With the least,"),
        "enough": (f"Score with {event.per} {event.trait} per card.", "If not,"),
        "each": (f"Score for every {event.per} {event.trait}.", "With less,"),
    }[event.rule]
    cards = f"lose {event.cards_lost} card{'s' * (event.cards_lost > 1)}"
    costs = ["pay the chip"] * event.pays + [cards] * bool(event.cards_lost)
    return f"{winners} {losers} {' and '.join(costs)}." if costs else winners


def help_lines(rules: lambs.Rules) -> list[str]:
    return [
        f"Printed: on your turn, play your leftmost card to a board. Each holds {rules.places}.",
        "House: or take a board's cards and its sheep, and sit out the rest of the round.",
        "House: when all have taken a board, each card taken moves the event of its colour one "
        f"step. The {rules.pilgrim} walks to the next board and moves that event too.",
        "House: an event whose track is full arrives and turns over a chip. Whoever scores gains "
        "the chip's number. Whoever took that board's sheep counts a bonus in its trait.",
        "House: a card's effect happens as you take it. A twin is a card of the same kind that "
        "you already have. Stolen points come from the richest rival. "
        "“2 steps” moves its event twice, and no event takes a card that is “never lost”.",
        "Printed: the cards that you have taken are your line. Its traits count in the events.",
        "The game ends when the deck cannot refill the hands or the chips run out (house). "
        "The most points wins (printed).",
        "Keyboard: go round the buttons with Tab or the arrows, and press Enter.",
    ]


def card(rules: lambs.Rules, name: str) -> Lamb:
    kind = rules.card(name)
    traits = [kind.traits[event.name] for event in rules.events]
    spoken = [f"{e.trait} {n}" for e, n in zip(rules.events, traits, strict=True) if n]
    return {
        "name": name,
        "colour": rules.board(kind.colour),
        "event": kind.colour,
        "traits": traits,
        "effect": effect_text(kind),
        "label": ", ".join(
            filter(None, [name, f"moves {kind.colour}", *spoken, effect_text(kind)])
        ),
    }


def _changes(points: tuple[int, ...]) -> list[str]:
    return [
        f"Player {seat + 1} {'gains' if change > 0 else 'loses'} {_points(abs(change))}"
        for seat, change in enumerate(points)
        if change
    ]


def arrival_text(arrival: Arrival) -> str:
    losses = [
        f"Player {seat + 1} loses {either(lost, 'and')}"
        for seat, lost in enumerate(arrival.lost)
        if lost
    ]
    results = "; ".join([*_changes(arrival.points), *losses]) or "Nobody scores"
    totals = ", ".join(map(str, arrival.totals))
    return f"{arrival.event} arrives with a chip of {arrival.stakes}. Totals: {totals}. {results}."


def round_end(rules: lambs.Rules, turn: Turn) -> list[str]:
    events = [arrival_text(arrival) for arrival in turn.arrivals] or ["No event arrives."]
    return [f"The {rules.pilgrim} walks to {turn.pilgrim}.", *events]


def turn_text(turn: Turn, seats: Seats) -> str:
    name = seats.name(turn.player)
    if turn.action == PLAY:
        return f"{name} plays {turn.cards[0]} to {turn.board}."
    cards = either(turn.cards, "and") if turn.cards else "no cards"
    sentences = [f"{name} takes {turn.board}, with {cards}."]
    sentences += [f"{change}." for change in _changes(turn.points)]
    if turn.pilgrim is not None:
        sentences.append("The round ends.")
    return " ".join(sentences)


def boards(view: View) -> list[EventBoard]:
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
            "cards": [card(rules, name) for name in view.boards[place]],
            "holder": view.pawns[place],
            "edge": event.edge,
            "pilgrim": rules.pilgrim if place == view.pilgrim else "",
            "play": f"{PLAY} {event.name}",
            "take": f"{RETIRE} {event.name}",
        }
        for place, event in enumerate(rules.events)
    ]


def players(game: lambs.Game, seats: Seats) -> list[Shepherd]:
    view, rules = game.view(), game.rules
    return [
        {
            **player(game, seats, seat),
            "note": f"{rules.cleric} out"
            if seat in view.pawns
            else "starts" * (seat == view.start),
            "score": view.scores[seat],
            "totals": [view.total(seat, event.name) for event in rules.events],
            "line": [card(rules, name) for name in view.lines[seat]],
        }
        for seat in range(rules.players)
    ]


def odds(view: View) -> EventOdds:
    chances, unseen = lambs.event_chances(view), view.unseen
    colours = unseen.map(lambda name: view.rules.card(name).colour)
    rows = [
        [event, percent_text(chance), f"{colours.get(event, 0)}/{unseen.size}"]
        for event, chance in chances.items()
    ]
    counts = ", ".join(f"{count} {name}" for name, count in unseen.items() if count)
    why = (
        f"{unseen.size} cards are unseen, in the deck and in other hands: {counts or 'none'}. "
        "Each is equally likely to be played next by a rival."
    )
    header = ["Event", "Arrives this round", "An unseen card has its colour"]
    return {"header": header, "rows": rows, "note": chances.note, "why": why}
