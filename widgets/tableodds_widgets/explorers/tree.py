"""A tree that the student grows and labels. Chosen paths multiply and add in view."""

from typing import TypedDict

from tableodds.errors import whole_number
from tableodds.files.shapes import fitting
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.explorers.fill_in import FillFrame, FillIn, Slot, slot_text
from tableodds_widgets.explorers.models import label, product, tints, total
from tableodds_widgets.explorers.puzzle import TAPPED
from tableodds_widgets.explorers.tree_branches import Path
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

ROOT = -1
MOST_CARDS_DRAWN = 60


class TreeNode(TypedDict):
    id: int
    parent: int
    label: str
    words: str
    tint: str
    chance: Slot
    weight: float  # 0 until the chance is known
    grows: bool
    is_end: bool
    lit: bool
    missed: bool
    factors: str
    product: Slot | None


class PileCard(TypedDict):
    tint: str
    gone: bool


class TreeScene(TypedDict):
    frame: FillFrame
    stages: int
    longest: int  # of all its labels, so that nothing shifts as the tree grows
    nodes: list[TreeNode]
    grows_at_once: bool
    can_choose: bool
    parts: list[float]  # the chosen paths' chances, as far as they are known
    terms: list[str]
    sum: Slot | None
    facts: str
    deck: list[PileCard]
    pile: list[PileCard]  # the deck at a fork where the student went wrong


class TreeWidget(FillIn[TreePuzzle, TreeScene]):
    @action
    def grow(self, node: int) -> None:
        if self._can_grow(whole_number(node, "node", ROOT, len(self.puzzle.branches) - 1)):
            self._grown.add(node)

    @action
    def grow_all(self) -> None:
        if self.puzzle.filled:
            self._grown = {branch.parent for branch in self.puzzle.branches}

    @action
    def tap(self, node: int) -> None:
        if node in self.puzzle.ends and self.is_finished:
            self._choose({node}, self._tapped())
        elif node in self.puzzle.taps:
            self.enter(self.puzzle.taps[node].name, TAPPED)

    def _tapped(self) -> set[int]:
        return {n for n, blank in self.puzzle.taps.items() if blank.name in self._entries}

    def _can_grow(self, node: int) -> bool:
        # A branch is followed by its first child.
        return node not in self.puzzle.ends and (
            self.puzzle.filled or self._is_asked(self.puzzle.chances[node + 1])
        )

    def _with_ancestors(self, nodes: set[int]) -> set[int]:
        found = set(nodes)
        for node in reversed(range(len(self.puzzle.branches))):
            if node in found:
                found.add(self.puzzle.branches[node].parent)
        return found

    def _forks(self, chosen: set[int]) -> set[int]:
        """Return the nodes whose branches show."""
        puzzle = self.puzzle
        labelled = {n for n, blank in enumerate(puzzle.chances) if self._knows(blank)}
        shown = chosen if puzzle.filled and not self._reached else labelled
        grown = {n for n in self._grown if n < len(puzzle.branches) and self._can_grow(n)}
        return self._with_ancestors(grown | {puzzle.branches[n].parent for n in shown})

    def _scene(self) -> TreeScene:
        puzzle, branches = self.puzzle, self.puzzle.branches
        chosen = self._tapped() if self._chosen is None else self._chosen & puzzle.ends.keys()
        forks, lit = self._forks(chosen), self._with_ancestors(chosen)
        colours = tints([*map(label, puzzle.deck or ()), *(label(b.path[-1]) for b in branches)])
        nodes: list[TreeNode] = [
            {
                "id": n,
                "parent": branch.parent,
                "label": branch.name,
                "words": branch.words,
                "tint": colours[label(branch.path[-1])],
                "chance": self._slot(puzzle.chances[n]),
                "weight": float(branch.shares[-1].value) * self._knows(puzzle.chances[n]),
                "grows": n not in forks and self._can_grow(n),
                "is_end": branch.is_end,
                "lit": n in lit,
                "missed": n in puzzle.taps and puzzle.taps[n].name in self._missed,
                "factors": self._factors(n) if n in chosen else "",
                "product": self._slot(puzzle.products[n]) if n in chosen else None,
            }
            for n, branch in enumerate(branches)
            if branch.parent in forks
        ]
        known = [n for n in sorted(chosen) if self._knows(puzzle.products[n])]
        shares = [product(branches[n].shares) for n in known]
        summed = self._slot(puzzle.sum) if puzzle.sum and chosen else None
        if self.is_finished and shares:
            summed = {"name": "sum", "state": "given", "text": total(shares).in_full()}
        bare = puzzle.filled and any(branch.parent not in forks for branch in branches)
        choose = "Tap the ends of paths, to add them up."
        if puzzle.stages > 1:
            choose = "Tap the ends of paths, to multiply along them and add them up."
        frame = self._frame("Tap + to grow the tree." if bare else choose)
        if bare and not self.is_finished:
            frame["prompt"] = say("Tap + to grow the tree. {prompt}", frame["prompt"])
        missed = [b for n, b in enumerate(branches) if puzzle.chances[n].name in self._missed]
        return {
            "frame": frame,
            "stages": puzzle.stages,
            "longest": max(len(branch.name) for branch in branches),
            "nodes": nodes,
            "grows_at_once": bare,
            "can_choose": self.is_finished or any(map(self._is_asked, puzzle.taps.values())),
            "parts": [float(share.value) for share in shares],
            "terms": [slot_text(self._slot(puzzle.products[n])) for n in sorted(chosen)],
            "sum": summed,
            "facts": puzzle.facts if puzzle.deck or not puzzle.filled else "",
            "deck": self._pile(colours, ()),
            "pile": self._pile(colours, missed[0].path[:-1]) if missed else [],
        }

    def _factors(self, node: int) -> str:
        """While a product is asked for, the times signs would give the method away."""
        shares = self.puzzle.branches[node].shares
        is_shown = len(shares) > 1 and self._knows(self.puzzle.products[node])
        return " × ".join(map(str, shares)) if is_shown else ""

    def _pile(self, colours: dict[str, str], drawn: Path) -> list[PileCard]:
        deck, gone = self.puzzle.deck, () if self.puzzle.replace else drawn
        if not deck or deck.size > MOST_CARDS_DRAWN:
            return []
        return [
            {"tint": colours[label(kind)], "gone": copy < gone.count(kind)}
            for kind, copies in deck.items()
            for copy in range(copies)
        ]

    def _parts(self) -> dict[str, object]:
        return super()._parts() | {"grown": sorted(self._grown)}

    def _restore(self, snapshot: Snapshot) -> None:
        super()._restore(snapshot)
        self._grown = {n for n in fitting(list[int], snapshot.get("grown")) or () if n >= ROOT}
        if self.puzzle.is_a_game:
            self.grow_all()

    def __str__(self) -> str:
        lines = [
            f"{'    ' * (len(b.path) - 1)}{slot_text(self._slot(blank))} {b.name}"
            for b, blank in zip(self.puzzle.branches, self.puzzle.chances, strict=True)
        ]
        return self._in_words("\n".join([f"A tree of {len(self.puzzle.ends)} paths", *lines]))
