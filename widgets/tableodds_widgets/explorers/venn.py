"""A Venn diagram of two sets: sort things into it, or shade what an expression means."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypedDict

from tableodds.words import joined, say
from tableodds_widgets.explorers.fill_in import FillFrame, FillIn, Slot
from tableodds_widgets.explorers.puzzle import Blank, Puzzle

Inside = tuple[bool, bool]
REGIONS: tuple[Inside, ...] = (True, False), (True, True), (False, True), (False, False)
_FACTS = (
    "Those lambs have neither {first} nor {second}.",
    "Those lambs have {first}, but no {second}.",
    "Those lambs have both {first} and {second}.",
)


class Member(NamedTuple):
    name: str
    facts: Sequence[str]
    inside: Inside


class VennRegion(TypedDict):
    name: str
    members: list[str]
    tap: Slot | None
    is_shaded: bool


class VennCard(TypedDict):
    name: str
    facts: list[str]


class VennScene(TypedDict):
    frame: FillFrame
    sets: list[str]
    regions: list[VennRegion]
    card: VennCard | None


class VennPuzzle(Puzzle):
    """With expressions to ``shade``, each a test of being in the two sets, it comes sorted."""

    def __init__(
        self,
        sets: tuple[str, str],
        members: Sequence[Member],
        shade: Mapping[str, Callable[[bool, bool], bool]] | None = None,
    ) -> None:
        super().__init__("")
        self.sets, self.members, self.is_sorted = sets, members, bool(shade)
        first, second = sets
        self.regions = [say("Only {first}", first), "Both", say("Only {second}", second), "Neither"]
        if shade:
            for words, test in shade.items():
                self._add_shading(words, test)
            self.conclusion = "All shaded. Each of these events is a set of regions."
        else:
            for member in members:
                self._add_sorting(member)
            self.conclusion = "All sorted. Each lamb is in exactly one of the four regions."

    def _add_sorting(self, member: Member) -> None:
        def reply(tried: Inside) -> str:
            wrong = next(n for n in (0, 1) if tried[n] != member.inside[n])
            return say(
                "Look at the card again. Does the {name} have any {sets}?",
                member.name,
                self.sets[wrong],
            )

        region = self.regions[REGIONS.index(member.inside)]
        others = zip(self.regions, REGIONS, strict=True)
        mistakes = [(name, reply(each)) for name, each in others if name != region]
        praise = say("{name}: {region}.", member.name, region)
        blank = Blank(self.name(member.name), region, region, mistakes=mistakes, praise=praise)
        self.add("Drag the lamb to where it belongs, or tap that place.", [blank])

    def _add_shading(self, words: str, test: Callable[[bool, bool], bool]) -> None:
        blanks = []
        for region, inside in zip(self.regions, REGIONS, strict=True):
            has, lacks = (
                [n for n, is_in in zip(self.sets, inside, strict=True) if is_in == wanted]
                for wanted in (True, False)
            )
            facts = say(_FACTS[len(has)], *has, *lacks)
            blanks.append(
                Blank(
                    self.name(joined(", ", (words, region))),
                    "yes" if test(*inside) else None,
                    nudge=say("{facts} So they do not belong.", facts),
                    praise=say("{facts} So they belong.", facts),
                )
            )
        self.add(say("Tap every region of {words}.", words), blanks)


class VennWidget(FillIn[VennPuzzle, VennScene]):
    def _scene(self) -> VennScene:
        puzzle, reached = self.puzzle, self._reached
        placed = puzzle.members if puzzle.is_sorted else puzzle.members[:reached]
        card = None if puzzle.is_sorted or self.is_finished else puzzle.members[reached]
        return {
            "frame": self._frame(""),
            "sets": list(puzzle.sets),
            "regions": [self._region(place, placed) for place in range(len(REGIONS))],
            "card": {"name": card.name, "facts": list(card.facts)} if card else None,
        }

    def _region(self, place: int, placed: Sequence[Member]) -> VennRegion:
        steps, tap, is_shaded = self.puzzle.steps, None, False
        if self.puzzle.is_sorted:
            # What has just been finished stays shaded until the next one is begun.
            is_begun = not self.is_finished and steps[self._reached].count(self._entries)
            shown = steps[self._reached if is_begun or self._missed else max(self._reached - 1, 0)]
            is_shaded = shown.blanks[place].name in self._entries
            tap = None if self.is_finished else self._slot(steps[self._reached].blanks[place])
        return {
            "name": self.puzzle.regions[place],
            "members": [each.name for each in placed if each.inside == REGIONS[place]],
            "tap": tap,
            "is_shaded": is_shaded,
        }

    def __str__(self) -> str:
        rows = (f"{r['name']}: {', '.join(r['members']) or '?'}" for r in self.scene()["regions"])
        return "\n".join([f"A Venn diagram of {' and '.join(self.puzzle.sets)}.", *rows])
