"""What seats know, in words."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from tableodds.display.numbers import either, percent_text, plural
from tableodds.model.knowing import CHOICES, Event, History
from tableodds.model.listing.tree import Tree
from tableodds.model.table import EVERYONE
from tableodds.model.words import words
from tableodds.probability.distribution import Distribution

LONGEST_BOTTOM = 100  # of a chance that is told as "1 time in 3"
NOT_THERE = "none"
_CALLED = {"choose": "choice", "together": "choice"}
_OWN = {"roll": "having rolled", "flip": "having flipped", "choice": "having chosen"}


def what_was_seen(tree: Tree | None, players: int) -> str:
    """Return the line with which every solution says what it took each seat to know."""
    if tree is None:
        who = (
            "the player sees" if players == 1 else f"{'both' if players == 2 else 'all'} seats see"
        )
        return (
            f"Nothing is secret: {who} the state, and every roll, draw and choice so far, before "
            "choosing. To hide one, give it seen_by=()."
        )
    said = ["What table.say says tells a seat nothing: use table.show."] * tree.has_sayings
    return " ".join([*(_seen_by(tree, seat) for seat in range(players)), *said])


def _seen_by(tree: Tree, seat: int) -> str:
    seen, unseen = set[str](), set[str]()
    for kind, viewers in tree.calls:
        if kind not in ("together", "show"):
            (seen if viewers >> seat & 1 else unseen).add(_CALLED.get(kind, kind))
    saw = [f"{'some of ' * (k in unseen)}the {k}s" for k in sorted(seen)]
    if any(kind == "show" and viewers >> seat & 1 for kind, viewers in tree.calls):
        saw.append("what it was shown")
    if any(kind == "together" for kind, _ in tree.calls):
        saw.append("choices made together once both were made")
    missed = f", but no {either(sorted(unseen - seen))}" if unseen - seen else ""
    return f"Seat {seat} saw {either(saw or ['only the start'], 'and')}{missed}."


def value_words(event: Event) -> str:
    if event.kind in ("deal", "meet") or (event.kind == "show" and type(event.value) is tuple):
        return either(map(words, event.value), "and") if event.value else "nothing"
    return ("yes" if event.value else "no") if event.kind == "flip" else words(event.value)


def _public_words(event: Event) -> str:
    if event.kind in (*CHOICES, "meet"):
        return value_words(event)
    if event.kind == "show":
        return f"seeing {value_words(event)}"
    return f"a {event.kind} of {value_words(event)}"


def situation(history: History, seat: int) -> str:
    """Return what a seat has seen, as in "holding Q, after check"."""
    own, common = defaultdict[str, list[str]](list), []
    for place, event in enumerate(history.events(seat)):
        if event.viewers == EVERYONE or place < len(History(None, history.public).events(seat)):
            common.append(_public_words(event))
        else:
            verb = _OWN.get(_CALLED.get(event.kind, event.kind), "holding")
            own[verb].append(value_words(event))
    parts = [f"{verb} {either(values, 'and')}" for verb, values in own.items()]
    parts += [f"after {', then '.join(common)}"] if common else []
    return ", ".join(parts)


def _secrets(history: History, seat: int, seats: Sequence[str]) -> dict[str, str]:
    found, counts = {}, Counter[str]()
    for event in (each for each in history.since if not each.is_seen_by(seat)):
        holders = [name for other, name in enumerate(seats) if event.is_seen_by(other)]
        name = "card" if event.kind == "show" else _CALLED.get(event.kind, event.kind)
        name = f"{holders[0]}'s {name}" if holders else f"the {name}"
        counts[name] += 1
        found[name if counts[name] == 1 else f"{name} {counts[name]}"] = value_words(event)
    return found


def chances_of_secrets(
    chances: Sequence[tuple[History, Fraction]], seat: int, seats: Sequence[str]
) -> dict[str, Distribution[str]]:
    """Return, for each call that a seat has not seen, the chances of what it gave."""
    secrets = [(_secrets(history, seat, seats), chance) for history, chance in chances]
    names, found = dict.fromkeys(name for each, _ in secrets for name in each), {}

    def kinds(among: Iterable[str]) -> int:
        return len({tuple(map(each.get, among)) for each, _ in secrets})

    # A deal that was then shown to the seats, card by card, says nothing more than their cards do.
    held = [name for name in names if not name.startswith("the ")]
    for name in held if held and kinds(held) == kinds(names) else names:
        weights = defaultdict[str, Fraction](Fraction)
        for each, chance in secrets:
            weights[each.get(name, NOT_THERE)] += chance
        found[name] = Distribution(dict(sorted(weights.items())), normalise=True)
    return found


def chance_words(chance: Fraction) -> str:
    return str(chance) if chance.denominator <= LONGEST_BOTTOM else percent_text(chance)


def how_often(chance: Fraction) -> str:
    """
    >>> [how_often(Fraction(n, d)) for n, d in ((1, 3), (0, 1), (100, 777))]
    ['1 time in 3', 'never', '12.9% of the time']
    """
    if chance in (0, 1):
        return "always" if chance else "never"
    if chance.denominator > LONGEST_BOTTOM:
        return f"{percent_text(chance)} of the time"
    return f"{chance.numerator} {plural('time', chance.numerator)} in {chance.denominator}"


def mix_words(names: Iterable[str], mix: Iterable[Fraction]) -> str:
    played = [(name, chance) for name, chance in zip(names, mix, strict=True) if chance]
    return played[0][0] if len(played) == 1 else ", ".join(f"{n} {how_often(c)}" for n, c in played)
