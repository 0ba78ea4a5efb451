"""Count the steps in observed sequences."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from typing import Any

from tableodds.errors import InputError, TooLargeError, brief
from tableodds.markov.transitions.labelled import is_missing
from tableodds.markov.transitions.links import MOST_STATES, State

MOST_OBSERVATIONS = 20_000_000
_EXAMPLE = 'Give a list of sequences, such as [["rain", "rain", "snow"]] or [frame["weather"]].'


def count_steps(sequences: Any) -> dict[State, Counter[State]]:
    """Return how often each state was followed by each, in the order in which they were seen."""
    counts: dict[State, Counter[State]] = {}
    left = MOST_OBSERVATIONS
    for place, sequence in enumerate(_in_order(sequences, "The data"), start=1):
        row = None
        for seen in _in_order(sequence, f"Sequence {place}"):
            if (left := left - 1) < 0 or len(counts) > MOST_STATES:
                raise TooLargeError(
                    f"A fit takes {MOST_OBSERVATIONS:,} observations of {MOST_STATES:,} states. "
                    "Check that each sequence ends, or count the steps and use from_edges."
                )
            if type(seen) not in (str, int) and (seen := _state(seen, place)) is None:
                row = None
                continue
            if row is not None:
                row[seen] += 1
            row = counts[seen] if seen in counts else counts.setdefault(seen, Counter())
    if not any(counts.values()):
        raise InputError(f"No state is followed by another, so there is nothing to fit. {_EXAMPLE}")
    return counts


def _in_order(items: Any, what: str) -> Iterable[Any]:
    """Text would be read letter by letter, and a table by its headings."""
    if isinstance(items, Mapping) and what == "The data":
        return items.values()
    if type(items).__name__ == "SeriesGroupBy":
        return (group for _, group in items)
    if (
        isinstance(items, str | bytes | Set | Mapping)
        or hasattr(items, "columns")
        or not isinstance(items, Iterable)
    ):
        letters = " For its letters, use list(text)." if isinstance(items, str) else ""
        raise InputError(f"{what} is {brief(items)}, which is no sequence. {_EXAMPLE}{letters}")
    return items


def _state(seen: Any, place: int) -> State:
    if is_missing(seen):
        return None
    if type(seen).__module__ == "numpy" and not getattr(seen, "shape", ()):
        seen = seen.item()
    try:
        hash(seen)
    except TypeError:
        raise InputError(
            f"Sequence {place} holds {brief(seen)}, which cannot be a state. {_EXAMPLE}"
        ) from None
    # One gap turns a column of whole numbers into floats.
    return int(seen) if isinstance(seen, float) and seen.is_integer() else seen
