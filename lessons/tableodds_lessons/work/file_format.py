"""The file that keeps a student's work, which is also their hand-in, and its older versions."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from tableodds import TooLargeError
from tableodds.files.formats import Data, Format
from tableodds.files.shapes import fitting, plain, shaped
from tableodds.files.text import MEGABYTE
from tableodds.games.result import Result
from tableodds_lessons.questions.recorded import Run
from tableodds_lessons.work.record import UNTIMED, Help, Part, Work
from tableodds_widgets.core.snapshots import fingerprint

_RUN_2 = re.compile(
    r"Self-reported: ((?:passed all|failed check (\d{1,4}) of) (\d{1,4})(?: checks)?|did not run)\."
)
_RESULT_2 = re.compile(
    r"(?:(?P<turns>\d{1,6}) turns|score (?P<rounded>≈ )?(?P<score>-?[\d./e+-]{1,40})"
    r"|(?P<word>stuck|won|lost))?"
    r" ?(?:won by (?P<winners>nobody|Player \d(?:(?:,| and) Player \d)*))?"
    r"(?P<helped> \(helped\))?(?P<remark> \(.+\).*)?"
)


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
        first = {"at": UNTIMED, "question": key, "seed": old.seed, "given": each.first}
        if each.first and (each.tries > 1 or each.first != each.last):
            attempts[f"1 {key} {each.first}"] = first
        if each.last or each.reason:
            number = max(each.tries, 1 + (each.first != each.last))
            last = {"at": at, "given": each.last, "reason": each.reason, "number": number}
            attempts[f"{number} {key} {each.last}"] = first | last
    for name, state in old.kept.items():
        board = fitting(_Board1, state)
        for place, (seed, result) in enumerate(board.results.items() if board else ()):
            game = {"at": place, "board": name, "result": result, "seed": seed}
            games[f"{name} {seed} {result}"] = game
    return {
        "lesson": old.lesson,
        "id": old.id,
        "seed": old.seed,
        "clock": at,
        "names": old.names,
        "named_at": at,
        "attempts": attempts,
        "hints": {key: each.hints for key, each in old.answers.items()},
        "games": games,
        "widgets": {
            name: {part: plain(Part(at, value)) for part, value in _parts(state).items()}
            for name, state in old.kept.items()
        },
    }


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


@dataclass
class _Work2:
    seed: int
    attempts: dict[str, dict[str, object]] = field(default_factory=dict)
    hints: dict[str, int] = field(default_factory=dict)
    games: dict[str, dict[str, object]] = field(default_factory=dict)


def _from_version_2(data: Data) -> Data:
    """Each fact is converted by itself, so that a part of a file gives what the whole would."""
    old = shaped(_Work2, dict(data))
    attempts = {key: each | _run_in(each.get("reason")) for key, each in old.attempts.items()}
    helps, known = (
        {},
        _hints_in_version_2().get(f"{data.get('lesson')} {data.get('edition', 1)}", {}),
    )
    for question, count in ((name, count) for name, count in old.hints.items() if count > 0):
        shown = Help(UNTIMED, question, "count", count, old.seed)
        helps[f"{count} {question}"] = plain(
            shown.settled(known[question]) if question in known else shown
        )
    for key, game in old.games.items():
        game["result"] = plain(_result_in(shaped(str, game.get("result"), f"games.{key}.result")))
    return {**data, "attempts": attempts, "helps": helps, "games": old.games}


@cache
def _hints_in_version_2() -> Any:
    """Return how many hints our questions then had, so that we can change them and no mark."""
    return json.loads(Path(__file__).with_name("hints_in_version_2.json").read_bytes())


def _run_in(reason: object) -> dict[str, object]:
    """Return the fields that take the place of a reason which tells of a run."""
    if not (found := _RUN_2.fullmatch(str(reason))):
        return {}
    summary, failed, checks = found.groups("0")
    run = Run(int(failed) - 1 if int(failed) else int(checks), int(checks))
    return {"reason": "", "run": plain(run)} if run.summary == summary else {}


def _result_in(words: str) -> Result:
    result = Result("unknown")
    if (found := _RESULT_2.fullmatch(words)) and (
        kinds := [kind for kind in ("turns", "score", "word", "winners") if found[kind]]
    ):
        result = Result(
            found["word"] or kinds[0],  # type: ignore[arg-type]
            turns=int(found["turns"] or 0),
            score=found["score"] or "",
            is_rounded=bool(found["rounded"]),
            winners=[int(seat) - 1 for seat in re.findall(r"\d", found["winners"] or "")],
            helped=bool(found["helped"]),
            other_rules=bool(found["remark"]),
        )
    return result if str(result) == words else replace(result, old_words=words)


WORK_FILE = Format(
    kind=Work,
    label="tableodds work",
    called="a hand-in",
    advice="Use “Download my hand-in” in the lesson.",
    most_megabytes=5,
    migrations=[_from_version_1, _from_version_2],
)


def text_within(work: Work, most: int = WORK_FILE.most_megabytes * MEGABYTE) -> tuple[str, bool]:
    """Return the file, and whether it is whole. Boards and charts make way for the answers."""
    with suppress(TooLargeError):
        if len(content := WORK_FILE.to_bytes(work)) <= most:
            return content.decode(), True
    return WORK_FILE.to_bytes(replace(work, widgets={})).decode(), False
