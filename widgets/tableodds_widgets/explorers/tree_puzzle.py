"""What a tree asks: label each stage, choose paths, multiply along them, and add them up."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from tableodds import Chain, Deck, Model
from tableodds.model import Match
from tableodds.words import joined, say
from tableodds_widgets.explorers.models import fitting_event, label, product, shares_of, total
from tableodds_widgets.explorers.puzzle import TAPPED, Blank, Puzzle
from tableodds_widgets.explorers.tree_branches import Branch, Source, list_branches

ASKED_BY_STAGE = (3, 4, 2, 1, 1, 1)
Mistakes = list[tuple[Fraction | str, str]]


class TreePuzzle(Puzzle):
    def __init__(
        self,
        source: Source,
        stages: int | None = None,
        *,
        replace: bool = False,
        start: object = None,
        event: Callable[[Any], object] | None = None,
        question: str = "",
        filled: bool | None = None,
    ) -> None:
        super().__init__(str(question))
        self.branches = list_branches(source, stages, replace, start)
        self.deck = source if isinstance(source, Deck) else None
        self.is_a_game = isinstance(source, Model | Match)
        filled = self.is_a_game and event is None if filled is None else filled
        self.replace, self.filled = replace, filled
        self.facts = _facts(source, self.branches, replace)
        self.stages = max(len(branch.path) for branch in self.branches)
        self.ends = {n: branch for n, branch in enumerate(self.branches) if branch.is_end}
        self.chances = [self._chance(branch) for branch in self.branches]
        self.products = {n: self._product(branch) for n, branch in self.ends.items()}
        self.taps: dict[int, Blank] = {}
        self.sum: Blank | None = None
        self.conclusion = "At every fork, the chances add up to 1."
        for stage in range(0 if filled else self.stages):
            pairs = zip(self.chances, self.branches, strict=True)
            blanks = [blank for blank, branch in pairs if len(branch.path) == stage + 1]
            prompt = "Tap + to grow the tree, and give each branch its chance."
            self.add(prompt, blanks, ASKED_BY_STAGE[stage])
        if event is not None:
            self._ask_about(event)

    def _ask_about(self, event: Callable[[Any], object]) -> None:
        self.has_event = True
        fits = fitting_event(event, [branch.path for branch in self.ends.values()])
        wanted = [n for n, fit in zip(self.ends, fits, strict=True) if fit]
        for n, branch in self.ends.items():
            self.taps[n] = Blank(
                self.name(say("choose {words}", branch.words)),
                TAPPED if n in wanted else None,
                nudge=say(
                    "That path is {words}. Read the question again: does it fit?", branch.words
                ),
                praise=say("{words} fits.", branch.words),
            )
        self.add("Tap the end of every path that fits the question.", [*self.taps.values()])
        if long := [self.products[n] for n in wanted if len(self.branches[n].path) > 1]:
            self.add("What is the chance of a whole yellow path?", long, 2)
        shares = [product(self.branches[n].shares) for n in wanted]
        chance = total(shares)
        self.conclusion = "To follow a path, multiply its chances."
        if len(wanted) > 1:
            mistakes: Mistakes = [
                (product(shares).value, "Only one path happens, this or that. So add them."),
                (
                    Fraction(*map(sum, zip(*shares, strict=True))),
                    "That adds the bottoms too. The bottom names the size of the pieces, so keep "
                    "it.",
                ),
                (
                    Fraction(len(wanted), len(self.ends)),
                    "That counts the paths as equally likely. Use each path's own chance.",
                ),
                *(
                    (share.value, "That is just one of the paths. Count them all.")
                    for share in shares
                ),
            ]
            nudge = "Add the chances of the yellow paths."
            name = self.name("all chosen paths")
            self.sum = Blank(name, chance.value, str(chance), nudge, mistakes, is_chance=True)
            self.add(
                "Put the yellow paths together. What is the chance of any of them?", [self.sum]
            )
            self.conclusion = (
                "Multiply along each path, and then add the paths."
                if long
                else "Only one branch happens, so their chances add."
            )

    def _chance(self, branch: Branch) -> Blank:
        share, name = branch.shares[-1], label(branch.path[-1])
        mistakes = self._card_mistakes(branch, self.deck) if self.deck else []
        if len(branch.path) > 1:
            whole = product(branch.shares).value
            mistakes.append((whole, "That is the whole path. A branch has just its own step."))
        kinds = "That counts the branches as equally likely. Is one easier to get than another?"
        mistakes.append((Fraction(1, len(branch.fork)), kinds))
        mistakes.append((1 - share.value, "That is the chance that it does not happen."))
        nudge, praise = (
            say("Suppose that you are at this fork. How likely is “{name}” next?", name),
            "",
        )
        if self.deck:
            nudge = say(
                "Count what could be drawn at this fork. What share of that is “{name}”?", name
            )
            praise = say(
                "“{name}” is {top} of the {bottom} that are there.", name, share.top, share.bottom
            )
        words = self.name(branch.words)
        return Blank(words, share.value, str(share), nudge, mistakes, praise, is_chance=True)

    def _card_mistakes(self, branch: Branch, deck: Deck) -> Mistakes:
        *gone, kind = branch.path
        copies, size = deck[kind], branch.shares[0].bottom
        left, rest = copies - gone.count(kind), size - len(gone)
        mistakes: Mistakes = []
        if gone and self.replace and rest > 0:
            mistakes = [(Fraction(left, rest), "Each one is put back, so nothing has changed.")]
        elif gone and not self.replace:
            mistakes = [
                (Fraction(copies, size), "That was so at the start. What was drawn is gone now."),
                (Fraction(left, size), "One fewer of that kind, yes. There are fewer in all, too."),
                (Fraction(copies, rest), "Fewer in all, yes. But one of this kind has gone."),
                (Fraction(left - 1, rest), "Look along the path: which kind has really gone?"),
            ]
        top, bottom = branch.shares[-1]
        if top < bottom:
            odds = "That sets this kind against the others. Divide by all of them together."
            mistakes.append((Fraction(top, bottom - top), odds))
        return mistakes

    def _product(self, branch: Branch) -> Blank:
        chance, values = product(branch.shares), [share.value for share in branch.shares]
        added = "That adds along the path. Each step keeps only a share of the last, so multiply."
        mistakes: Mistakes = [
            (sum(values, Fraction()), added),
            (Fraction(*map(sum, zip(*branch.shares, strict=True))), added),
            *((value, "That is just one branch. The path needs all of them.") for value in values),
            (Fraction(1, len(self.ends)), "That counts the paths as equally likely. Are they?"),
        ]
        if self.deck and not self.replace:
            fresh = shares_of(self.deck, "The deck")
            unchanged = math.prod((fresh[kind].value for kind in branch.path), start=Fraction(1))
            mistakes.append((unchanged, "That forgets what is gone. Use the path's own chances."))
        return Blank(
            self.name(say("path {words}", branch.words)),
            chance.value,
            str(chance),
            "Every branch of the path must happen. Take a share of a share.",
            mistakes,
            f"{' × '.join(map(str, branch.shares))} = {chance}.",
            is_chance=True,
        )


def _facts(source: Source, branches: list[Branch], replace: bool) -> str:
    """Return what a student needs in order to label the tree. A function cannot be put in words."""

    def listed(branch: Branch) -> str:
        return joined(
            ", ",
            (
                say("{label} ({share})", label(outcome), share)
                for outcome, share in branch.fork.items()
            ),
        )

    if isinstance(source, Deck):
        cards = joined(", ", (joined(" × ", (n, label(kind))) for kind, n in source.items() if n))
        then = say(" What is drawn {which}.", "goes back" if replace else "stays out")
        return cards + "." + then if any(branch.parent >= 0 for branch in branches) else cards + "."
    if isinstance(source, Chain):
        later = {
            label(branch.path[-2]): listed(branch) for branch in branches if branch.parent >= 0
        }
        rows = [say("After {state}: {row}.", state, row) for state, row in later.items()]
        return joined(" ", [say("At first: {listed}.", listed(branches[0])), *rows])
    return say("Each time: {listed}.", listed(branches[0])) if isinstance(source, Mapping) else ""
