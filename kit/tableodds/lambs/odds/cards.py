"""Exact odds in the lamb game."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from tableodds.display.numbers import percent_text, short_text
from tableodds.display.sheet import Sheet
from tableodds.display.shown import noted
from tableodds.errors import InputError, NoAnswerError, brief, whole_number
from tableodds.lambs.play.rules import Rules, checked, deck
from tableodds.lambs.play.view import Cards, View
from tableodds.probability.distribution import Distribution
from tableodds.words import joined, say

MOST_PLAYS = 3
STEP_DIGIT = 1000  # more than the steps that one round can give an event
_EVEN_DRAW = "It assumes that the moves so far tell nothing about the unseen cards."


def trait_total(rules: Rules | None, event: str, *, drawn: int) -> Distribution[int]:
    """Return the total, over so many cards from the full deck, of the trait that an event counts.

    >>> trait_total(Rules(players=4), "Raid", drawn=5).mean
    Fraction(235, 53)
    """
    rules = checked(rules)
    rules.board(event)
    totals = deck(rules).total({card.name: card.traits[event] for card in rules.cards}, drawn=drawn)
    return noted(totals, rules.basis("copies", "leave", "traits", "trait"))


def _checked_view(view: View) -> View:
    if not isinstance(view, View):
        raise InputError(f"Give a view, such as game.view(game.player), not {brief(view)}.")
    return view


def rival_hand(view: View, seat: int) -> Distribution[Any]:
    """Return the distribution of what another seat holds, given the cards seen."""
    seat = whole_number(seat, "seat", 0, _checked_view(view).rules.players - 1)
    if seat == view.seat:
        raise InputError(f"This is the view of seat {seat}, whose hand is known: see view.hand.")
    return noted(
        view.unseen.hands(view.hand_sizes[seat]), joined(" ", (_EVEN_DRAW, view.unseen._note))
    )


def next_card(view: View) -> Distribution[Any]:
    """Return the distribution of any one unseen card: the deck's next, or a rival's next."""
    if not _checked_view(view).unseen.size:
        raise NoAnswerError("Every card has been seen, so no unseen card comes next.")
    return noted(view.unseen.draw(), joined(" ", (_EVEN_DRAW, view.unseen._note)))


class _Round(NamedTuple):
    """How the round may stand. Boards are alike here, so they are sorted; "" is an unseen card."""

    free_boards: tuple[Cards, ...]
    gained: Cards
    retired: frozenset[int]


def event_chances(view: View, plays: int = 1) -> Sheet[str, Fraction]:
    """Return the exact chance that each event arrives this round, under one assumption.

    Each player who is still in plays ``plays`` more cards and then retires, always to an evenly
    chosen board. A player who cannot play retires at once.
    """
    if not _checked_view(view).moves:
        raise NoAnswerError("The game is over, so no event will arrive. Look back with undo().")
    plays, rules = whole_number(plays, "plays", 0, MOST_PLAYS), view.rules
    gained = _cards_gained(view, plays)
    chances = {event.name: chance_of_arriving(view, event.name, gained) for event in rules.events}
    cards = {0: "no more cards", 1: "one more card"}.get(plays, say("{plays} more cards", plays))
    assumption = say(
        "Exact if each player who is still in plays {cards} and then retires, choosing boards at "
        "random.",
        cards,
    )
    rows = [[event, short_text(chance), percent_text(chance)] for event, chance in chances.items()]
    header, note = ["Event", "Chance", "Percent"], joined(" ", (assumption, rules.basis()))
    return Sheet("Arriving this round", chances, header, rows, note)


def _cards_gained(view: View, plays: int) -> dict[Cards, Fraction]:
    rules = view.rules
    free = tuple(
        cards for cards, holder in zip(view.boards, view.pawns, strict=True) if holder is None
    )
    out = frozenset(seat for seat in view.pawns if seat is not None)
    rounds = {_Round(free, (), out): Fraction(1)}
    for turn in range((plays + 1) * rules.players):
        lap, seat = turn // rules.players, (view.player + turn) % rules.players
        can_play = lap < min(plays, view.hand_sizes[seat])
        card = None if not can_play else view.hand[lap] if seat == view.seat else ""
        following: defaultdict[_Round, Fraction] = defaultdict(Fraction)
        for state, chance in rounds.items():
            options = _options(state, seat, card, rules.places)
            for option in options:
                following[option] += chance / len(options)
        rounds = following
    gained: defaultdict[Cards, Fraction] = defaultdict(Fraction)
    for state, chance in rounds.items():
        gained[state.gained] += chance
    return gained


def _options(state: _Round, seat: int, card: str | None, places: int) -> list[_Round]:
    if seat in state.retired:
        return [state]
    boards = state.free_boards
    splits = [(cards, boards[:place] + boards[place + 1 :]) for place, cards in enumerate(boards)]
    plays = [
        state._replace(free_boards=tuple(sorted([*others, tuple(sorted([*cards, card]))])))
        for cards, others in splits
        if card is not None and len(cards) < places
    ]
    return plays or [
        _Round(others, tuple(sorted(state.gained + cards)), state.retired | {seat})
        for cards, others in splits
    ]


def chance_of_arriving(view: View, event: str, gained: Mapping[Cards, Fraction]) -> Fraction:
    rules = view.rules
    # With few chips left, an event comes only if those before it on the square leave it one.
    board = rules.board(event)
    boards = list(range(board + 1)) if view.chips_left <= board else [board]
    colours = [rules.events[place].name for place in boards]
    # One digit for each of those events, so that a single sum carries all their steps.
    digit = {colour: STEP_DIGIT**place for place, colour in enumerate(colours)}
    worth = {card.name: card.steps * digit.get(card.colour, 0) for card in rules.cards}
    to_go = [rules.events[place].steps - view.certain_progress[place] for place in boards]

    def arrives(total: int) -> bool:
        due = [total // STEP_DIGIT**place % STEP_DIGIT >= n for place, n in enumerate(to_go)]
        return due[-1] and sum(due) <= view.chips_left

    cases: defaultdict[tuple[int, int], Fraction] = defaultdict(Fraction)
    for cards, chance in gained.items():
        cases[cards.count(""), sum(worth[card] for card in cards if card)] += chance
    unseen = {drawn: view.unseen.total(worth, drawn=drawn) for drawn in {n for n, _ in cases}}
    return sum(
        (
            chance * (unseen[drawn] + known).chance(arrives)
            for (drawn, known), chance in cases.items()
        ),
        Fraction(0),
    )
