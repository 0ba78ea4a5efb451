"""The limits on combining distributions. Long numbers count for more than short ones."""

from tableodds.errors import TooLargeError, count_text

MOST_PAIRS = 20_000_000
MOST_OUTCOMES = 5_000_000
_ADVICE = "Merge outcomes with .map first, or estimate with .sample."


def product_cost(bits: int, other_bits: int) -> float:
    """Return how many steps on short numbers take as long as one on numbers of these lengths."""
    return max(1, bits * (other_bits + 30) / 300_000)


def check_pairs(pairs: int, cost: float = 1) -> None:
    if pairs > MOST_PAIRS / cost:
        reason = " for chances with so many digits" if cost > 1 else ""
        raise TooLargeError(
            f"That means combining {count_text(pairs)} pairs of outcomes, and the limit is "
            f"{int(MOST_PAIRS / cost):,}{reason}. {_ADVICE}"
        )


def check_outcomes(count: int) -> None:
    if count > MOST_OUTCOMES:
        raise TooLargeError(
            f"That makes more than {MOST_OUTCOMES:,} outcomes, which is the limit. {_ADVICE}"
        )
