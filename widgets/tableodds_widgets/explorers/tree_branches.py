"""List the branches of a tree, from a deck, a distribution, a chain, a model or a function."""

import dataclasses
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from tableodds import Chain, Deck, Model
from tableodds.errors import InputError, TooLargeError, brief, whole_number
from tableodds.model import Match
from tableodds.model.drawing import stages_of
from tableodds.words import joined, say
from tableodds_widgets.explorers.models import Share, called, label, shares_of

MOST_PATHS = 36
MOST_STAGES = 6
Path = tuple[Hashable, ...]
NextStage = Callable[[Any], Mapping[Any, Any] | None]
Source = Mapping[Any, Any] | Chain | Model | Match | NextStage


@dataclass(frozen=True)
class Branch:
    path: Path
    shares: tuple[Share, ...]  # of each branch from the root to here
    parent: int  # a place in the list, or -1 at the root
    fork: Mapping[Hashable, Share]  # this branch and those beside it
    is_end: bool
    chooser: str = ""  # in a game
    ending: str = ""

    @property
    def name(self) -> str:
        return joined("", (self.chooser, label(self.path[-1]), self.ending))

    @property
    def words(self) -> str:
        return joined(" → ", map(label, self.path))


def list_branches(source: Source, stages: int | None, replace: bool, start: object) -> list[Branch]:
    """Return every branch, each followed by all that grow from it."""
    if isinstance(source, Model | Match):
        return _game_branches(source, stages, replace, start)
    follow = _next_stage(source, replace, start)
    if stages is not None:
        stages = whole_number(stages, "stages", 1, MOST_STAGES)
    elif not callable(source):
        stages = 2
    if isinstance(source, Deck) and not replace and (stages or 0) > source.size:
        raise InputError(
            say("The deck has {size} cards, so {stages} cannot be drawn.", source.size, stages)
        )
    branches: list[Branch] = []

    def fork_after(path: Path) -> dict[Hashable, Share]:
        model = None if len(path) == stages else follow(path)
        if model is None or (isinstance(model, Mapping) and not model):
            return {}
        if len(path) == MOST_STAGES:
            raise TooLargeError(
                f"A tree has at most {MOST_STAGES} stages. Give stages=, or let the function "
                "return None where a path ends."
            )
        if isinstance(model, Mapping) and not isinstance(model, Deck):
            _check_paths(len(model))
        return shares_of(
            model, say("The stage after {path}", brief(path)) if path else "The first stage"
        )

    def grow(path: Path, shares: tuple[Share, ...], fork: dict[Hashable, Share]) -> None:
        parent = len(branches) - 1
        for outcome, share in fork.items():
            onward = fork_after((*path, outcome))
            branches.append(Branch((*path, outcome), (*shares, share), parent, fork, not onward))
            _check_paths(sum(branch.is_end for branch in branches))
            grow((*path, outcome), (*shares, share), onward)

    grow((), (), fork_after(()))
    if not branches:
        raise InputError("The tree has no first stage. For the empty path, give a Distribution.")
    return branches


def _game_branches(game: Model | Match, stages: int | None, *options: Any) -> list[Branch]:
    """With no ``stages``, it goes as deep as there is room for."""
    follow = stages_of(game)
    if follow(()) is None:
        raise InputError("The game has no chance and no choice, so there is no tree to draw.")
    for depth in range(MOST_STAGES, 0, -1) if stages is None else [stages]:
        try:
            found = list_branches(follow, depth, *options)
            break
        except TooLargeError:
            if depth == 1 or stages is not None:
                raise
    endings = (follow.ending(each.path) if each.is_end else None for each in found)
    marks = (
        "" if ending is None else say(": {ending}", ending) if ending else " …"
        for ending in endings
    )
    return [
        dataclasses.replace(each, chooser=follow.chooser(each.path), ending=mark)
        for each, mark in zip(found, marks, strict=True)
    ]


def _next_stage(source: Source, replace: bool, start: object) -> NextStage:
    if replace and not isinstance(source, Deck):
        raise InputError("replace is for a Deck, whose cards can go back. Leave it out.")
    if isinstance(source, Chain):
        return lambda path: source.after(1, path[-1] if path else start)
    if start is not None:
        raise InputError("start is for a Chain. Leave it out.")
    if isinstance(source, Deck) and not replace:
        return source.without
    if isinstance(source, Mapping):
        return lambda _: source
    if callable(source):
        return lambda path: called(source, "The tree's function", path)
    raise InputError(
        say(
            "A tree grows from a Deck, a Distribution, a Chain, a Model or a function, not "
            "{source}.",
            brief(source),
        )
    )


def _check_paths(count: int) -> None:
    if count > MOST_PATHS:
        raise TooLargeError(
            say(
                "That tree has more than {most_paths} paths, which is the limit. Take fewer "
                "stages, or merge outcomes with .map, as in die(6).map(lambda roll: roll == 6).",
                MOST_PATHS,
            )
        )
