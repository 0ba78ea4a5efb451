"""The file that keeps a student's work, which is also their hand-in, and its older versions."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

from tableodds.files.formats import Data, Format
from tableodds.files.shapes import fitting, plain, shaped
from tableodds_lessons.work.record import Attempt, FinishedGame, Part, Work
from tableodds_widgets.core.snapshots import fingerprint


@dataclass
class _Answer1:
    first: str = ""
    last: str = ""
    tries: int = 0
    hints: int = 0
    reason: str = ""


@dataclass
class _Board1:
    game: dict[str, object]
    helped: bool = False
    results: dict[str, str] = field(default_factory=dict)


@dataclass
class _Work1:
    lesson: str
    id: str
    seed: int
    saved: str = ""
    names: list[str] = field(default_factory=list)
    answers: dict[str, _Answer1] = field(default_factory=dict)
    kept: dict[str, object] = field(default_factory=dict)


def _from_version_1(data: Data) -> Data:
    """Every id follows from the content, so that two old copies also merge with nothing twice."""
    old, at = shaped(_Work1, dict(data)), 1
    with suppress(ValueError, OverflowError, OSError):
        at = max(round(datetime.fromisoformat(old.saved).timestamp() * 1000), at)
    attempts, games = {}, {}
    for key, each in old.answers.items():
        if each.first and (each.tries > 1 or each.first != each.last):
            attempts[f"1 {key} {each.first}"] = Attempt(0, key, old.seed, each.first)
        if each.last or each.reason:
            number = max(each.tries, 1 + (each.first != each.last))
            last = Attempt(
                at,
                key,
                old.seed,
                each.last,
                each.reason,
                "",
                number,
            )
            attempts[f"{number} {key} {each.last}"] = last
    for name, state in old.kept.items():
        board = fitting(_Board1, state)
        for place, (seed, result) in enumerate(board.results.items() if board else ()):
            games[f"{name} {seed} {result}"] = FinishedGame(place, name, result, seed)
    work = Work(
        lesson=old.lesson,
        id=old.id,
        seed=old.seed,
        clock=at,
        names=old.names,
        named_at=at,
        attempts=attempts,
        hints={key: each.hints for key, each in old.answers.items() if each.hints > 0},
        games=games,
        widgets={
            name: {part: Part(at, value) for part, value in _parts(state).items()}
            for name, state in old.kept.items()
        },
    )
    return {name: plain(value) for name, value in vars(work).items()}


def _parts(state: object) -> dict[str, object]:
    """Return a kept board or tally grid as the parts of its snapshot."""
    if board := fitting(_Board1, state):
        # One id for all, since the old format kept one game: the newest copy's counts.
        return {f"game {0:017}": {"game": board.game, "helped": board.helped}}
    taps = fitting(list[list[str]], state)
    if taps is None or any(len(tap) != 2 for tap in taps):
        return {"version 1": state}
    return {
        f"entry {place:011x}{fingerprint(tap)[:6]}": {"row": tap[0], "counts": {tap[1]: 1}}
        for place, tap in enumerate(taps)
    }


WORK_FILE = Format(
    kind=Work,
    label="tableodds work",
    called="a hand-in",
    advice="Use “Download my hand-in” in the lesson.",
    most_megabytes=5,
    migrations=[_from_version_1],
)
