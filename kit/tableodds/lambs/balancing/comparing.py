"""What does a change to the rules do to the balance? The same trials, before and after."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from tableodds.display.sheet import Sheet
from tableodds.errors import InputError
from tableodds.lambs.balancing.aims import Aim, Trials, Verdict, aims_by_topic
from tableodds.lambs.balancing.blame import Blame
from tableodds.lambs.balancing.verdicts import Balance
from tableodds.lambs.play.rules import Rules, checked
from tableodds.probability.estimate import Estimate, estimate_difference
from tableodds.words import joined, say

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_CHANGES_LISTED = 12


class Change(NamedTuple):
    """One measure under both sets of rules. ``blame`` is for a failure after the change."""

    before: Estimate
    after: Estimate
    difference: Estimate
    aim: str
    verdicts: tuple[Verdict, Verdict]
    blame: Blame | None


def compare_balance(
    before: Rules | None,
    after: Rules | None,
    games: int = 2000,
    seed: int | None = None,
    *,
    executor: Executor | None = None,
    progress: bool = True,
) -> Sheet[str, Change]:
    """Run the trials of ``balance`` on two sets of rules, and estimate what the change does."""
    before, after = checked(before), checked(after)
    if before.players != after.players:
        raise InputError(
            f"The rules before are for {before.players} players, and those after for "
            f"{after.players}. Give both the same players, since the aims depend on them."
        )
    before = before.with_names(after.names)
    trials = Trials(games, seed, executor=executor, progress=progress)
    now, changes = Balance(after, trials), {}
    for name, aim in _earlier_aims(before, after):
        old, new = trials.estimate(before, aim), now[name].estimate
        verdicts = aim.verdict(old), now.verdicts[name]
        difference = estimate_difference(new, old)
        changes[name] = Change(old, new, difference, aim.text, verdicts, now.blame.get(name))
    rows = [
        [
            name,
            *(e._brief() for e in change[:3]),
            change.aim,
            joined(" → ", dict.fromkeys(change.verdicts)),
        ]
        for name, change in changes.items()
    ]
    header = ["Measure", "Before", "After", "Change", "Aim", "Verdict"]
    intervals = "Intervals are 95%. That of a change treats the two sides as independent."
    note = "\n".join([_what_changed(before, after), now.note, intervals])
    title = say("Balance before and after, with {players} players", after.players)
    return Sheet(title, changes, header, rows, note)


def _earlier_aims(before: Rules, after: Rules) -> Iterator[tuple[str, Aim]]:
    """Pair each aim after with one before: by name, or in order where events were renamed."""
    old = {aim.name: aim for aim in chain(*aims_by_topic(before))}
    names = [aim.name for aim in chain(*aims_by_topic(after))]
    renamed = (aim for name, aim in old.items() if name not in names)
    return ((name, old.get(name) or next(renamed)) for name in names)


def _what_changed(before: Rules, after: Rules) -> str:
    old, new = ({rule.name: rule.value for rule in rules.origins()} for rules in (before, after))
    for values, rules in (old, before), (new, after):
        values["the boards"] = joined(", ", (event.name for event in rules.events))
    changes = [
        say("{key}, from {get} to {get2}", key, old.get(key, "absent"), new.get(key, "absent"))
        for key in old | new
        if old.get(key) != new.get(key)
    ]
    if len(changes) > MOST_CHANGES_LISTED:
        changes[MOST_CHANGES_LISTED:] = [
            say("and {number} more", len(changes) - MOST_CHANGES_LISTED)
        ]
    return say("Changed: {listed}.", joined("; ", changes) or "no value that affects play")
