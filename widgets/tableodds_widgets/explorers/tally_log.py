"""All that was done to a tally grid. A removal is an entry too, so it merges and can be undone."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Literal

from tableodds import TooLargeError
from tableodds.words import say
from tableodds_widgets.core.snapshots import Log, Snapshot

MOST_ENTRIES = 5000
TallyKind = Literal["results", "predictions"]


@dataclass
class _Entry:
    """One tap, paste, removal or Clear. Undo takes it back whole."""

    row: TallyKind
    counts: dict[str, int]  # what it adds, by outcome
    pasted: dict[str, int] = field(default_factory=dict)  # with what was there already
    # These name the entries that they take from, so what another tab adds meanwhile stays.
    removes: dict[str, str] = field(default_factory=dict)  # one of this outcome
    clears: list[str] = field(default_factory=list)


class TallyLog:
    def __init__(self, snapshot: Snapshot, names: Collection[str]) -> None:
        self._log = Log("entry", _Entry, snapshot)
        kept = self._log.entries
        self._log.entries = {
            key: entry
            for key, entry in kept.items()
            if all(name in names and count > 0 for name, count in entry.counts.items())
        }
        self.has_misfits = len(self._log.entries) < len(kept)

    def parts(self) -> dict[str, object]:
        """Empty fields are left out, since most entries are taps and there may be thousands."""
        return {
            part: {name: value for name, value in vars(entry).items() if value or name == "counts"}
            for part, entry in self._log.parts().items()
        }

    def counts(self, row: TallyKind) -> Counter[str]:
        return _sum(self._left(row).values())

    def tap(self, row: TallyKind, name: str) -> None:
        self._add(_Entry(row, {name: 1}))

    def paste(self, pasted: Counter[str], known: Counter[str]) -> None:
        self._add(_Entry("results", dict(pasted - known), pasted=dict(pasted)))

    def remove(self, row: TallyKind, name: str) -> bool:
        """Take one from the newest entry that has one, and say if any had."""
        holders = [key for key, counts in self._left(row).items() if counts[name]]
        if holders:
            self._log.add(_Entry(row, {}, removes={holders[-1]: name}))
        return bool(holders)

    def clear(self) -> bool:
        keys = [*self._left("results"), *self._left("predictions")]
        if keys:
            self._log.add(_Entry("results", {}, clears=keys))
        return bool(keys)

    def undo(self) -> None:
        if self._log.entries:
            self._log.entries.popitem()

    def repeated_in(self, pasted: Counter[str]) -> Counter[str]:
        """Return the largest earlier paste that is within this one, in any order or layout."""
        left = self._left("results")
        pastes = {key: e for key, e in self._log.entries.items() if key in left and _whole(e)}
        earlier = [*map(_whole, pastes.values()), _sum(Counter(e.counts) for e in pastes.values())]
        # A result that was removed here may have been mended at its source too.
        removed = Counter(
            name for e in self._log.values() for key, name in e.removes.items() if key in pastes
        )
        within = (each for whole in earlier for each in (whole, whole - removed) if each <= pasted)
        return max(within, key=Counter.total, default=Counter())

    def _left(self, row: TallyKind) -> dict[str, Counter[str]]:
        """Return what is left of each entry that still counts."""
        entries = self._log.entries
        left = {key: Counter(entry.counts) for key, entry in entries.items() if entry.row == row}
        for entry in entries.values():
            for key in entry.clears:
                left.pop(key, None)
            for key in entry.removes.keys() & left.keys():
                left[key] -= Counter([entry.removes[key]])
        return {key: counts for key, counts in left.items() if counts}

    def _add(self, entry: _Entry) -> None:
        held = self.counts("results") + self.counts("predictions")
        if held.total() + sum(entry.counts.values()) > MOST_ENTRIES:
            raise TooLargeError(
                say(
                    "Nothing was added, because the grid holds at most {most_entries} entries. "
                    "Add fewer, or clear it first.",
                    f"{MOST_ENTRIES:,}",
                )
            )
        self._log.add(entry)


def _whole(entry: _Entry) -> Counter[str]:
    """Return all of a paste. One that an earlier release kept is known by its several results."""
    return Counter(entry.pasted or (entry.counts if sum(entry.counts.values()) > 1 else {}))


def _sum(counters: Iterable[Counter[str]]) -> Counter[str]:
    total = Counter[str]()
    for counts in counters:
        total.update(counts)
    return total
