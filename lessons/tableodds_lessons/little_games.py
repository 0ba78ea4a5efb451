"""The games of lessons 16 to 23. A page fetches these only if its lesson uses one."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from tableodds import Deck
from tableodds_lessons.course.and_or_not.flock import FLOCK, SETS
from tableodds_lessons.course.carnival.stall import PRIZE, SPINNER
from tableodds_widgets.explorers.bell import BellWidget
from tableodds_widgets.explorers.bluff_habits import BY_A_DIE, FIXED_HABITS, HabitsWidget
from tableodds_widgets.explorers.bluffing import BluffWidget
from tableodds_widgets.explorers.card_flips import CardFlipsWidget
from tableodds_widgets.explorers.line_ups import LineUpsWidget
from tableodds_widgets.explorers.secret_deck import SecretDeckWidget
from tableodds_widgets.explorers.three_cards import ThreeCardsWidget
from tableodds_widgets.explorers.throws import Throwing, ThrowsWidget
from tableodds_widgets.explorers.venn import VennPuzzle, VennWidget
from tableodds_widgets.notebook.surface import Surface

__all__ = [
    "bell",
    "bluff",
    "bluff_habits",
    "lamb_rings",
    "line_ups",
    "lucky_spinner",
    "secret_deck",
    "three_cards",
]
_TO_SHADE: dict[str, Callable[[bool, bool], bool]] = {
    "A ∩ B: Fun and Strength": lambda a, b: a and b,
    "A ∪ B: Fun or Strength, or both": lambda a, b: a or b,
    "A′: not Fun": lambda a, b: not a,
    "A ∩ B′": lambda a, b: a and not b,
}


def lamb_rings(*, shading: bool = False) -> Surface[VennWidget]:
    """Return a Venn diagram to sort ten lambs into, or with ``shading`` one to shade."""
    return Surface(VennWidget(VennPuzzle(SETS, FLOCK, _TO_SHADE if shading else None)))


def line_ups(size: int, of: int, *, ordered: bool = True) -> Surface[LineUpsWidget]:
    """Return up to four lambs, with which to find every line-up or every hand."""
    names = ["Singer", "Baker", "Knight", "Juggler"][:of]
    return Surface(LineUpsWidget(names, size, is_ordered=ordered))


def bell(chance: str) -> Surface[BellWidget]:
    """Return the hits in more and more flips, under their bell curve."""
    return Surface(BellWidget(Fraction(chance)))


def secret_deck() -> Surface[SecretDeckWidget]:
    """Return one deck after another, each as likely to be rigged as honest."""
    return Surface(SecretDeckWidget())


def three_cards(*, host_knows: bool = True, by_hand: bool = True) -> Surface[ThreeCardsWidget]:
    """Return the game of three cards and a host, to play or else to simulate."""
    return Surface(ThreeCardsWidget(host_knows=host_knows, by_hand=by_hand))


def flips_until_hits(cards: Deck, wanted: Iterable[str]) -> Surface[CardFlipsWidget]:
    """Return cards to flip, with how many flips each hit took."""
    flips = CardFlipsWidget(cards, wanted)
    flips.counts_waits = True
    return Surface(flips)


def bluff() -> Surface[BluffWidget]:
    """Return a game of bluff against a rival who learns."""
    return Surface(BluffWidget())


def bluff_habits(*, by_a_die: bool = False) -> Surface[HabitsWidget]:
    """Return habits to set against that rival: fixed ones, or ones that roll a die."""
    return Surface(HabitsWidget(BY_A_DIE if by_a_die else FIXED_HABITS))


def lucky_spinner() -> Surface[ThrowsWidget]:
    """Return the spinner of the carnival's first stall."""
    thing = Throwing("spinner", SPINNER, 1, puts_back=True)
    return Surface(ThrowsWidget(thing, sum, PRIZE, "How many tokens did a spin pay?"))
