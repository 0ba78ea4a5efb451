"""A small chain's wait and long run, exactly and in words."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypedDict

from tableodds.display.numbers import Number, decimal_text, either, percent_text, plural
from tableodds.words import joined, say
from tableodds_widgets.explorers.chain_edits import Draft

MOST_ENDS_NAMED = 3
ANY_END = -1  # as a goal, every state that keeps whatever comes


class ChainWait(TypedDict):
    mean: str
    why: str


@dataclass(frozen=True)
class LongRun:
    shares: list[Fraction]  # of visits, as a mean over all walkers from the start
    kind: str
    why: str


def brief_fraction(value: Number) -> str:
    """Return a fraction that can be read at a glance, or nothing."""
    if isinstance(value, float) or value.denominator >= 1000 or abs(value.numerator) >= 10**6:
        return ""
    return str(value)


def brief_chance(chance: Fraction) -> str:
    """Return a chance in a few letters, marked if it is rounded."""
    percent = percent_text(chance)
    if fraction := brief_fraction(chance):
        return fraction
    if percent[0].isalpha():
        return percent.replace("under ", "<").replace("over ", ">")
    return percent if (chance * 1000).denominator == 1 else f"≈{percent}"


def _steps(mean: Number) -> str:
    fraction, decimal = brief_fraction(mean), decimal_text(mean, 4)
    sign = "=" if Fraction(decimal) == mean else "≈"
    if fraction == decimal:
        return joined(" ", (fraction, plural("step", mean)))
    return say("{mean} steps", f"{fraction} {sign} {decimal}".strip().removeprefix("= "))


@lru_cache(maxsize=16)
def _wait_numbers(draft: Draft, start: int, goal: int) -> tuple[Fraction, Number]:
    # Counting from the first step gives the wait to come back, where the start is the goal.
    goals = draft.ends if goal == ANY_END else [goal]
    wait = draft.numbered.wait(draft.numbered.after(1, start), until=goals)
    return wait.chance, 1 + wait.given_it_ends().mean if wait.chance else 0


def wait_for(draft: Draft, start: int, goal: int) -> ChainWait:
    if goal == ANY_END and start in draft.ends:
        return {"mean": _steps(Fraction(0)), "why": "The walkers start at an end."}
    if goal == ANY_END and not draft.ends:
        return {"mean": "infinite", "why": "No state keeps a walker for good."}
    chance, mean = _wait_numbers(draft, start, goal)
    source, target = draft.names[start], "an end" if goal == ANY_END else draft.names[goal]
    trip = (
        say("back to {target}", target)
        if start == goal
        else say("from {source} to {target}", source, target)
    )
    if chance == 1:
        return {
            "mean": _steps(mean),
            "why": say("That is how long it takes, on average, to get {trip}.", trip),
        }
    if not chance:
        return {"mean": "infinite", "why": say("No path leads {trip}.", trip)}
    return {
        "mean": "infinite",
        "why": say(
            "A walker gets {trip} with a chance of only {chance}. Those that do take {steps} on "
            "average.",
            trip,
            brief_chance(chance),
            _steps(mean),
        ),
    }


def long_run(draft: Draft, start: int) -> LongRun:
    chain, names = draft.numbered, draft.names
    closed: list[tuple[Any, ...]] = [each.states for each in chain.classes() if each.closed]
    ends = chain.ends_up(start)
    chances = {group: ends[group if len(group) > 1 else group[0]] for group in closed}
    shares = [Fraction(0)] * len(names)
    for within in chain.stationaries():
        group = next(group for group in closed if within[group[0]])
        for state in group:
            shares[state] = chances[group] * within[state]
    reached = [group for group in closed if chances[group]]
    if len(reached) > 1:
        likeliest = sorted(reached, key=lambda group: -chances[group])
        fates = [
            say("{group} ({chances})", _group(g, names), brief_chance(chances[g]))
            for g in likeliest
        ]
        if len(fates) > MOST_ENDS_NAMED:
            fates[MOST_ENDS_NAMED:] = ["elsewhere"]
        why = say("Each walker gets stuck: {listed}. The long run is their average.", either(fates))
        return LongRun(shares, "It splits", why)
    kind, why = _one_end(reached[0], chain.period(reached[0][0]), start, names)
    if len(closed) > 1:
        why += " Another start can end differently."
    return LongRun(shares, kind, why)


def _one_end(
    group: tuple[object, ...], period: int, start: int, names: list[str]
) -> tuple[str, str]:
    if len(group) == 1:
        return "It ends", say(
            "Sooner or later every walker is {group}, and stays.", _group(group, names)
        )
    if period == 1:
        return "It settles", "A crowd's bars and the share of visits both close in on the long run."
    # Walkers that come from outside may enter out of step, and then their spread can settle.
    spread = "never settles" if start in group else "may never settle"
    return "It cycles", (
        say(
            "A walker can come back only in a multiple of {period} steps. So where they are "
            "{spread}, but their share of visits does.",
            period,
            spread,
        )
    )


def _group(group: tuple[object, ...], names: list[str]) -> str:
    members = [name for state, name in enumerate(names) if state in group]
    return joined(" ", ("at" if len(members) == 1 else "among", either(members, "and")))
