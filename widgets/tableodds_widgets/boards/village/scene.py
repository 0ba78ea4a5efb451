"""Put a view of the board game into the words and pictures that the board shows."""

from collections import Counter
from typing import Any, TypedDict

from tableodds import village
from tableodds.display.numbers import either
from tableodds.stone_age.play.rules import DOG, GOODS
from tableodds.stone_age.play.view import card_name
from tableodds.village.play.holdings import card_in
from tableodds.village.play.rules import DOGS, POST, SITE
from tableodds.village.play.view import Entry, View
from tableodds.words import capital, joined, say
from tableodds_widgets.boards.frame.pieces import Hut, Player, player
from tableodds_widgets.boards.frame.seats import Seats
from tableodds_widgets.core.wording import chance_text, letter


class Choice(TypedDict):
    move: str
    label: str
    verb: str
    art: list[str]
    card: bool


class Space(TypedDict):
    name: str
    stock: list[str]
    empty: bool
    label: str


class Token(TypedDict):
    move: str
    letter: str
    face: str | None
    up: bool
    label: str


class Villager(Player):
    space: int
    items: list[str]
    cards: list[str]
    label: str
    built: int
    to_build: int


class VillageOdds(TypedDict):
    spaces: list[str]
    facts: list[str]
    why: list[str]


class LastWalk(TypedDict):
    seat: int
    move: str
    steps: int
    swap: list[int]
    gained: str


def token_name(token: str) -> str:
    return say("a {token}", token) if token.isdigit() else say("the {token}", token)


def _result_text(what: str, value: Any, seats: Seats) -> str:
    match what:
        case "token":
            return say("finds {value}", token_name(value))
        case "walk":
            return say("goes to the {value}", value[1])
        case "good":
            return say("takes {card}", card_name(value))
        case "none left":
            return say("finds no {value} left", value)
        case "dog":
            return "takes a dog" + (
                say(" from {name}", seats.name(value)) if value is not None else ""
            )
        case "card":
            return say("draws {card} from the deck", card_name(value))
        case "trade":
            return say("trades {card} for {card2}", card_name(value[0]), card_name(value[1]))
        case "built":
            return say("builds the hut of {listed}", joined(", ", value))
    return say("pays {value}", value)


def entry_text(entry: Entry, seats: Seats) -> str:
    verb, _, rest = entry.move.partition(" ")
    results = dict(entry.results)
    openings = {"ride": "rides with Martin", "stay": "lets Martin go", "done": "is done"}
    opening = (
        say("turns token {letter}", letter(int(rest) - 1)) if verb == "turn" else openings.get(verb)
    )
    if "walk" in results and results.get("token") == results["walk"][1]:
        entry = entry._replace(results=entry.results[1:])  # the picture and the space are the same
    deeds = [_result_text(what, value, seats) for what, value in entry.results if what != "swap"]
    text = say(
        "{name} {listed}.", seats.name(entry.player), either(filter(None, [opening, *deeds]), "and")
    )
    if "swap" in results:
        pair = either((letter(place - 1) for place in results["swap"]), "and")
        text += say(" Tokens turn down, and {pair} swap.", pair)
    return text


def question(view: View) -> str:
    return {
        "turn": "turn over a forest token.",
        "ride": "will you ride with Martin?",
        "trade": "will you trade?",
        "build": "will you build?",
        "pay": say("how will you pay the {listed}?", "".join(view.owed[:1])),
    }[view.moves[0].partition(" ")[0]]


def choices(view: View) -> list[Choice]:
    """Return the moves other than tokens, each with the pictures that go on its button."""
    result: list[Choice] = []
    for move in view.moves:
        verb, *words = move.split()
        pictures = [DOG] if move == "pay Guff" else [w for w in words if w in (*GOODS, DOG)]
        if verb != "turn":
            label = capital(joined(" ", move.split()))
            is_card = verb == "pay" and card_in(" ".join(words)) is not None
            result.append(
                {"move": move, "label": label, "verb": verb, "art": pictures, "card": is_card}
            )
    return result


def _about(space: str) -> str:
    return {
        SITE: "The construction site. Land here to pay for a hut.",
        POST: "The trading post. Land here to swap goods, one for one.",
        DOG: "The dog's space. Land here to take a dog, who counts as any good.",
    }.get(space, say("The {space} space. Land here to take {card}.", space, card_name(space)))


def spaces(view: View, seats: Seats) -> list[Space]:
    dogs = [DOG] * (DOGS - sum(held.dogs for held in view.holdings))
    result: list[Space] = []
    for space in view.rules.spaces:
        stock = (
            view.post
            if space == POST
            else [item for item in (*view.supply, *dogs) if item == space]
        )
        here = [seats.name(seat) for seat, at in enumerate(view.figures) if at == space]
        if space == view.martin:
            here.append("Martin")
        counts = [joined(" ", (count, item)) for item, count in Counter(stock).items()]
        left = (
            say(" It has {listed}.", joined(", ", counts) or "none left") if space != SITE else ""
        )
        label = _about(space) + left + (say(" Here: {listed}.", joined(", ", here)) if here else "")
        result.append(
            {
                "name": space,
                "stock": list(stock),
                "empty": not stock and space != SITE,
                "label": label,
            }
        )
    return result


def tokens(view: View, remembering: bool) -> list[Token]:
    result: list[Token] = []
    for place, token in enumerate(view.tokens, start=1):
        up, name = place in view.face_up, letter(place - 1)
        face = token if up or remembering else None
        state = (
            "face down"
            if not face
            else joined(" ", ("showing" if up else "remembered as", token_name(face)))
        )
        label = say("Token {name}, {state}", name, state)
        result.append(
            {"move": f"turn {place}", "letter": name, "face": face, "up": up, "label": label}
        )
    return result


def players(game: village.Game, seats: Seats) -> list[Villager]:
    view, result = game.view(), list[Villager]()
    for seat, (goods, dogs, cards) in enumerate(view.holdings):
        items = [*goods, *[DOG] * dogs]
        spoken = [*items, *(say("{card} as a card", card_name(card)) for card in cards)]
        result.append(
            {
                **player(game, seats, seat),
                "space": view.rules.spaces.index(view.figures[seat]),
                "items": items,
                "cards": list(cards),
                "label": say("Holds {listed}", joined(", ", spoken) or "nothing"),
                "built": len(view.built[seat]),
                "to_build": view.rules.huts_to_win,
            }
        )
    return result


def huts(view: View, seats: Seats) -> list[Hut]:
    seat = seats.people[0] if len(seats.people) == 1 else view.seat
    held = view.holdings[seat]
    owned = held.goods + held.cards
    return [
        {
            "slots": [
                {"kind": good, "held": hut[: place + 1].count(good) <= owned.count(good)}
                for place, good in enumerate(hut)
            ],
            "label": say(
                "Hut of {listed}. Ticks show what {name} has.", joined(", ", hut), seats.name(seat)
            ),
        }
        for hut in view.huts
    ]


def odds(view: View, seats: Seats) -> VillageOdds:
    unseen = [place for place, token in enumerate(view.tokens, start=1) if token is None]
    place, token = (unseen[0], "an unseen token") if unseen else (None, "a token picked at random")
    ends = view.destinations(place)
    facts = [
        say(
            "Each space shows the exact chance that {token} takes {name} there.",
            token,
            seats.name(view.seat),
        )
    ]
    if view.martin:
        facts.append(say("It meets Martin: {chance}.", chance_text(view.chance_of_martin(place))))
    face_down = [str(t) for n, t in enumerate(view.tokens, start=1) if n not in view.face_up]
    why = [
        say(
            "These tokens are equally likely: {listed}.",
            joined(", ", view.unseen_tokens or face_down),
        )
    ]
    if view.deck:
        facts.append(
            say(
                "With the top card, a hut could be paid: {chance}.",
                chance_text(view.chance_card_completes()),
            )
        )
        cards = joined(
            ", ", (joined(" ", (count, card)) for card, count in view.unseen_cards.items())
        )
        top = view.deck[0]
        why.append(
            say("The top card is {card}.", card_name(top))
            if top
            else say("So are the unseen cards: {cards}.", cards)
        )
    chances = [str(ends[space]) for space in view.rules.spaces]
    return {"spaces": chances, "facts": facts, "why": why}


def last_walk(view: View) -> LastWalk | None:
    if not view.log:
        return None
    entry, ring = view.log[-1], view.rules.spaces
    results = dict(entry.results)
    start, end = map(ring.index, results.get("walk", ring[:1] * 2))
    steps, swap = (end - start) % len(ring), list(results.get("swap", ()))
    gained = DOG if "dog" in results else results.get("good", "")
    return {
        "seat": entry.player,
        "move": entry.move,
        "steps": steps,
        "swap": swap,
        "gained": gained,
    }
