"""Try a lesson in a Python of its own, so that no lesson can hold up a class.

It reads a request from each line of its input, and answers on a line of its output.
"""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, TypedDict

if __name__ == "__main__":  # as on a student's page
    sys.modules["anywidget"] = None  # type: ignore[assignment]

from tableodds import InputError
from tableodds.files.shapes import as_json
from tableodds_classroom.editor import checking, revising
from tableodds_classroom.paper.markdown import markdown
from tableodds_lessons.glossary.entries import with_entries
from tableodds_lessons.manuscripts import notebook
from tableodds_lessons.manuscripts.lesson_file import PICTURE_NAME, picture_address
from tableodds_lessons.manuscripts.manuscript import Activity, Manuscript
from tableodds_lessons.manuscripts.naming import asked_in
from tableodds_lessons.steps.lesson import open_work_of
from tableodds_lessons.steps.runner import Output, Runner
from tableodds_lessons.work.storage import FOLDER
from tableodds_lessons.written.activities import design_of
from tableodds_widgets.core.actions import Download, action, perform
from tableodds_widgets.core.widget import error_text

if TYPE_CHECKING:
    from tableodds.designs.odds import Odds

MOST_GAINS = 12


class Shown(TypedDict):
    outputs: list[Output]
    download: Download | None


class Rehearsed(TypedDict):
    """A step as a student sees it. An output's name begins with its block's place, from 1."""

    take: str  # which tells it from every other
    text: str
    outputs: list[Output]
    conclusion: str
    found: dict[str, checking.Tried]


def _html(text: str, written: Manuscript) -> str:
    def address(found: re.Match[str]) -> str:
        return picture_address(found[0], written.pictures.get(found[0], ""))

    html = PICTURE_NAME.sub(address, with_entries(str(markdown(text))))
    return re.sub(r'<img src="(?!data:)[^"]*"', "<img", html)  # nothing is fetched from elsewhere


def _events(odds: "Odds") -> Iterator[tuple[str, Fraction]]:
    many = len(odds.chances) > 1
    for seat, chance in enumerate(odds.chances, start=1):
        who = f"player {seat}" if many else "the player"
        if chance or not odds.design.has_tokens:
            yield f"The chance that {who} wins", chance
            yield f"The chance that {who} does not win", 1 - chance
    if odds.design.has_tokens:
        yield "The first player's expected gain, after the price", odds.means[0]
        yield "The fair price", odds.fair_price
        gains = sorted(odds.gains.items())
        if gains:
            yield "The chance of a gain", sum((p for n, p in gains if n > 0), Fraction())
            yield "The chance of a loss", sum((p for n, p in gains if n < 0), Fraction())
        for gain, chance in gains[:MOST_GAINS]:
            yield f"The chance of gaining exactly {gain}", chance


class Rehearsal:
    def __init__(self) -> None:
        self._runner, self._take = Runner(), ""

    @action
    def check(self, written: Manuscript, pictures: list[str]) -> dict[str, checking.Tried]:
        return checking.checked_through(written, set(pictures))

    @action
    def changes(self, published: Manuscript, draft: Manuscript) -> list[revising.Change]:
        return revising.changes(published, draft)

    @action
    def show(self, written: Manuscript, pictures: list[str], step: str, seed: int) -> Rehearsed:
        """A hidden step shows too. What has a fault is left out, so that the rest can run."""
        steps = [
            replace(each, is_hidden=each.is_hidden and each.id != step) for each in written.steps
        ]
        written = replace(written, steps=steps, name="preview", earlier=[])
        found, own = self.check(written, pictures), next(s for s in steps if s.id == step)
        sound = {name for name, each in found.items() if not any(f.stops for f in each.faults)}
        runnable = replace(
            written,
            steps=[replace(s, blocks=[b for b in s.blocks if b.id in sound]) for s in steps],
        )
        shutil.rmtree(FOLDER, ignore_errors=True)
        self._runner, self._take = Runner(), os.urandom(8).hex()
        self._runner.run(
            0, f"{notebook.pictures_code(runnable)}\n{notebook.set_up(runnable, seed)}"
        )
        open_work_of(self._runner.names["lesson"]).open_all(True)
        outputs: dict[str, Output] = {}
        for number, block in enumerate(own.blocks, start=1):
            if block.id in sound:
                news = self._runner.run(number, notebook.block_code(block, asked_in(runnable)))
                outputs |= {each["name"]: each for each in json.loads(news)["outputs"]}
        return {
            "take": self._take,
            "text": _html(f"{notebook.heading_of(written, own)}\n\n{own.text}", written),
            "outputs": [*outputs.values()],
            "conclusion": _html(own.conclusion, written),
            "found": found,
        }

    @action
    def press(self, take: str, name: str, message: object) -> Shown:
        if take != self._take:
            raise InputError("This preview is out of date.")
        shown: Shown = json.loads(self._runner.act(name, json.dumps(message)))
        return shown

    @action
    def events(self, design: object) -> list[list[str]]:
        """Return what can be asked about a studio game, with each exact answer."""
        from tableodds.designs.budget import LONG
        from tableodds.designs.odds import odds_of

        odds = odds_of(design_of(Activity("game", design=design)), LONG)
        return [[words, f"{n.numerator}/{n.denominator}"] for words, n in _events(odds)]


def main() -> None:
    rehearsal, out = Rehearsal(), sys.stdout
    for line in sys.stdin.buffer:
        try:
            with redirect_stdout(sys.stderr):
                reply = as_json({"result": perform(rehearsal, json.loads(line))})
        except Exception as error:
            reply = as_json({"error": error_text(error)})
        print(reply, file=out, flush=True)


if __name__ == "__main__":
    main()
