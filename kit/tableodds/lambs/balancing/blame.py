"""Find the card behind an aim that fails, by playing again without it.

Other cards take the suspect's place. Just taking it out would shorten the game, and that alone
moves most of the measures. Only an unusual card is a suspect, because replacing an ordinary one
can happen to offset a fault that lies in the events or the table.
"""

from collections.abc import Sequence
from itertools import combinations, cycle, islice
from statistics import median
from typing import NamedTuple

from tableodds.errors import InputError
from tableodds.lambs.balancing.aims import Aim, Trials
from tableodds.lambs.play.rules import Card, Rules
from tableodds.probability.estimate import Estimate

UNUSUAL = 0.5  # as a share of the middle card's strength or copies
MOST_SUSPECTS = 4
Suspects = tuple[str, ...]


class Blame(NamedTuple):
    """The card or cards that make an aim fail, and the ``estimate`` once others replace them."""

    cards: Suspects
    estimate: Estimate


def replacing(rules: Rules, suspects: Suspects) -> Rules | None:
    """Return the rules with the suspects' copies shared among the other cards, if that is legal.

    A suspect may be to blame for being too common, so copies beyond the commonest other card's
    are not replaced.
    """
    others = {card.name: card.copies for card in rules.cards if card.name not in suspects}
    usual = max(others.values(), default=0)
    spare = sum(min(rules.card(name).copies, usual) for name in suspects)
    for name in islice(cycle(list(others)), spare):
        others[name] += 1
    try:
        for name, copies in (others | dict.fromkeys(suspects, 0)).items():
            rules = rules.with_card(name, copies=copies)
    except InputError:
        return None
    return rules


def _strength(card: Card) -> int:
    return sum(map(abs, card.traits.values())) + card.amount


def _unusual(rules: Rules) -> list[str]:
    """Return the cards that are far stronger, weaker or commoner than the middle one."""
    strength = max(median(map(_strength, rules.cards)), 1)
    copies = median(card.copies for card in rules.cards)
    oddness = {
        card.name: max(abs(_strength(card) / strength - 1), card.copies / copies - 1)
        for card in rules.cards
    }
    oddest = sorted(oddness, key=lambda name: -oddness[name])[:MOST_SUSPECTS]
    return [name for name in oddness if name in oddest and oddness[name] > UNUSUAL]


def find_blame(rules: Rules, topic: Sequence[Aim], trials: Trials) -> dict[str, Blame]:
    """Return the blame for each aim of one topic that fails, or nothing if no card stands out."""
    failing = [aim for aim in topic if aim.verdict(trials.estimate(rules, aim)) == "fails"]
    if not failing:
        return {}

    def mended_without(suspects: Suspects) -> bool:
        changed = replacing(rules, suspects)
        return changed is not None and all(
            _cures(aim, trials.estimate(rules, aim), trials.estimate(changed, aim))
            if aim in failing
            else aim.verdict(trials.estimate(changed, aim)) != "fails"
            for aim in sorted(topic, key=lambda aim: aim not in failing)
        )

    # Cards that are each too strong cover for one another, so try them together too.
    unusual = _unusual(rules)
    groups = (group for n in range(len(unusual)) for group in combinations(unusual, n + 1))
    suspects = next(filter(mended_without, groups), ())
    others = ((card.name,) for card in rules.cards if (card.name,) != suspects)
    # If replacing some other card does as well, the fault is in neither.
    if not suspects or any(map(mended_without, others)):
        return {}
    changed = replacing(rules, suspects)
    assert changed is not None
    return {aim.name: Blame(suspects, trials.estimate(changed, aim)) for aim in failing}


def _cures(aim: Aim, before: Estimate, after: Estimate) -> bool:
    """Ask for intervals that do not meet: among so many trials, one would pass less by luck."""
    return aim.least <= after.value <= aim.most and (
        after.high < before.low or after.low > before.high
    )
