"""The lamb game's cards, sorted by whether they have any Fun and any Strength."""

from tableodds import lambs
from tableodds.words import joined
from tableodds_widgets.explorers.venn import REGIONS, Member

_RULES = lambs.Rules(players=4, names="young")
_COUNTS_IN = {event.trait: event.name for event in _RULES.events}
SETS = "Fun", "Strength"


def _member(name: str) -> Member:
    has = {trait: _RULES.card(name).traits[event] for trait, event in _COUNTS_IN.items()}
    facts = [joined(" ", (trait, amount)) for trait, amount in has.items() if amount]
    return Member(name, facts, (has[SETS[0]] > 0, has[SETS[1]] > 0))


FLOCK = [_member(card.name) for card in _RULES.cards]
KINDS = [sum(each.inside == region for each in FLOCK) for region in REGIONS]
COPIES = [
    sum(_RULES.card(each.name).copies for each in FLOCK if each.inside == region)
    for region in REGIONS
]
