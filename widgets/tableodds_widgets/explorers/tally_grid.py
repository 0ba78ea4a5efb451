"""A grid for the projector, into which a class's results and predictions are tapped."""

import warnings
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any, ClassVar, NamedTuple, TypedDict

from tableodds import Distribution, Tally, TooLargeError
from tableodds.errors import whole_number
from tableodds.files.report import ReadReport
from tableodds.files.shapes import fitting
from tableodds.files.text import MEGABYTE
from tableodds.probability.observed import counts_html
from tableodds.probability.seeds import LARGEST_SEED, checked_seed
from tableodds.reading.tallies.sources import LONGEST_PASTE
from tableodds.words import joined, say
from tableodds_widgets.core.actions import Upload, action
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.table_preview import Correction, PreviewScene, TablePreview
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.explorers.tally_log import TallyKind, TallyLog
from tableodds_widgets.explorers.tally_pastes import Pasted, in_grid, results_preview

LARGEST_FILE = 2 * MEGABYTE
SAMPLE_PAIRS = 15
MOST_OUTCOMES = 60


class TallyChoice(TypedDict):
    label: str
    detail: str


class TallyGridScene(TypedDict):
    question: str
    outcomes: list[str]
    results: list[int]
    predictions: list[int]
    simulated: bool
    comparing: bool
    chart: str
    verdict: str
    notice: str
    asking: str
    choices: list[TallyChoice]
    preview: PreviewScene | None
    most_bytes: int


class _Question(NamedTuple):
    """What the teacher must settle before a paste is added."""

    text: str | None = ""  # the paste, unless it was a file
    asking: str = ""
    answers: tuple[tuple[TallyChoice, Callable[[], None]], ...] = ()


class TallyGridWidget(Widget[TallyGridScene]):
    boxes: ClassVar = {"paste": LONGEST_PASTE + 1}  # so that too much is refused, not cut
    checks_own_fit = True
    _sample_seed: int | None
    _preview: TablePreview[Pasted] | None

    def __init__(
        self, exact: Distribution[Any], question: str, outcomes: Iterable[Hashable]
    ) -> None:
        self._exact, self._question = exact, question
        self._outcomes = list(outcomes) or list(exact)
        whole_number(len(self._outcomes), "The number of outcomes", 1, MOST_OUTCOMES)
        # An entry holds outcomes by name. Two that are written alike, as 1 and "1", are numbered.
        self._named: dict[str, Hashable] = {}
        for place, outcome in enumerate(self._outcomes):
            self._named[f"{outcome} {place}" if str(outcome) in self._named else str(outcome)] = (
                outcome
            )
        super().__init__(question, self._outcomes)
        self._restore({})

    @property
    def exact(self) -> Distribution[Any]:
        return self._exact

    def row(self, row: TallyKind) -> Tally:
        return Tally({self._named[name]: n for name, n in self._log.counts(row).items()})

    @action
    def tap(self, row: TallyKind, place: int) -> None:
        self._log.tap(row, self._name_at(place))
        self._say("")

    @action
    def remove(self, row: TallyKind, place: int) -> None:
        is_removed = self._log.remove(row, self._name_at(place))
        self._say(
            say("Removed one {row} of {outcomes}.", row[:-1], self._outcomes[place])
            if is_removed
            else ""
        )

    @action
    def clear(self) -> None:
        """A simulated class goes alone, since the real results are out of sight behind it."""
        is_cleared = self._sample_seed is None and self._log.clear()
        self._say("Cleared. Undo brings it all back." if is_cleared else "")

    @action
    def undo(self) -> None:
        if self._sample_seed is None:
            self._log.undo()
        self._say("")

    def _name_at(self, place: int) -> str:
        return list(self._named)[whole_number(place, "place", 0, len(self._outcomes) - 1)]

    def _say(self, notice: str) -> None:
        """Any change ends a simulation, and outdates a question about a paste."""
        self._sample_seed, self._notice, self._open = None, notice, _Question()

    def add_text(self, text: str) -> None:
        """Add results for code, which is asked no questions."""
        with warnings.catch_warnings(action="ignore"):  # the grid shows what was left out
            tally = Tally.from_text(text)
        assert tally.report
        self._add_paste(self._by_name(in_grid(tally, self._outcomes)), Counter(), tally.report)

    @action
    def paste(self, text: str) -> None:
        if len(text) > LONGEST_PASTE:
            raise TooLargeError("That is too much text. Paste only the column of results.")
        self._say("")
        self._preview = results_preview(text, self._outcomes)
        if (pasted := self._preview.value) and pasted.is_plain:
            self.keep_table()

    @action
    def open_file(self, file: Upload) -> None:
        file.check_size(LARGEST_FILE, "Keep only the results in it.")
        self._say("")
        self._preview = results_preview(file, self._outcomes)

    @action
    def correct_table(self, correction: Correction) -> None:
        self._preview = self._preview and self._preview.corrected(correction)

    @action
    def keep_table(self) -> None:
        if self._preview:
            pasted, given = self._preview.settled(), self._preview.given
            self._preview = None
            text = given if isinstance(given, str) else None
            self._offer(text, self._by_name(pasted.tally), pasted.report)

    @action
    def drop_table(self) -> None:
        self._preview = None

    @action
    def choose(self, place: int, text: str) -> None:
        """Answer the open question. If the box has been edited since, its text is read afresh."""
        if not self._open.answers:
            return
        if self._open.text not in (None, text):
            self.paste(text)
        else:
            self._open.answers[whole_number(place, "place", 0, len(self._open.answers) - 1)][1]()

    def _by_name(self, tally: Tally) -> Counter[str]:
        counts = tally.counts
        return Counter({name: counts[o] for name, o in self._named.items() if o in counts})

    def _offer(self, text: str | None, pasted: Counter[str], report: ReadReport) -> None:
        """Add a paste, unless it repeats an earlier one."""
        earlier = self._log.repeated_in(pasted)
        add_all = partial(self._add_paste, pasted, Counter(), report)
        if not earlier:
            return add_all()
        new, old = (pasted - earlier).total(), earlier.total()
        again = TallyChoice(
            label=say("Add all {total}", pasted.total()), detail="they are from other games"
        )
        if not new:
            asking = "You have pasted these results before. Add them again?"
            return self._ask(text, asking, (again, add_all))
        only_new = TallyChoice(
            label=say("Add only the {new} new", new), detail="the list has grown"
        )
        return self._ask(
            text,
            say(
                "This has the {old} that you pasted before, and {new} more. Which should be added?",
                old,
                new,
            ),
            (only_new, partial(self._add_paste, pasted, earlier, report)),
            (again, add_all),
        )

    def _ask(
        self, text: str | None, asking: str, *answers: tuple[TallyChoice, Callable[[], None]]
    ) -> None:
        nothing = TallyChoice(label="Add nothing", detail=""), partial(self._say, "Nothing added.")
        self._open = _Question(text, asking, (*answers, nothing))

    def _add_paste(self, pasted: Counter[str], known: Counter[str], report: ReadReport) -> None:
        self._log.paste(pasted, known)
        said = [report.omissions, *report.notes, report.summary]
        self._say(
            joined(" ", [say("Added {total}.", (pasted - known).total()), *filter(None, said)])
        )
        self._typed.pop("paste", None)

    @action
    def simulate(self) -> None:
        self._sample_seed, self._notice = checked_seed(None), ""

    @action
    def compare(self, on: bool) -> None:
        self._comparing, self._notice = on, ""

    def _parts(self) -> dict[str, object]:
        return {"comparing": self._comparing, "sample": self._sample_seed, **self._log.parts()}

    def _restore(self, snapshot: Snapshot) -> None:
        self._log, self._open = TallyLog(snapshot, self._named), _Question()
        self._preview = None
        self._comparing = snapshot.get("comparing") is True
        seed = fitting(int, snapshot.get("sample"))
        self._sample_seed = None if seed is None else seed % LARGEST_SEED
        misfits = "Some kept results are not in this grid. They stay in your work."
        self._notice = misfits if self._log.has_misfits else ""

    def _scene(self) -> TallyGridScene:
        simulated, results = self._sample_seed is not None, self.row("results")
        if simulated:
            results = Tally(self._exact.sample(SAMPLE_PAIRS, seed=self._sample_seed))
        whose = (
            "{total} results from a SIMULATED class"
            if simulated
            else "{total} results from the class"
        )
        title = say(whose, results.total)
        exact = self._exact if self._comparing else None
        counts, predicted = results.counts, self.row("predictions").counts
        return {
            "question": self._question,
            "outcomes": [str(outcome) for outcome in self._outcomes],
            "results": [counts.get(outcome, 0) for outcome in self._outcomes],
            "predictions": [predicted.get(outcome, 0) for outcome in self._outcomes],
            "simulated": simulated,
            "comparing": self._comparing,
            "chart": counts_html(counts, title, exact, outcomes=self._outcomes) if counts else "",
            "verdict": results.compare(exact).verdict if exact and counts else "",
            "notice": self._notice,
            "asking": self._open.asking,
            "choices": [choice for choice, _ in self._open.answers],
            "preview": self._preview.scene() if self._preview else None,
            "most_bytes": LARGEST_FILE,
        }

    def __str__(self) -> str:
        return f"{self._question}\n{self.row('results')}\nCall .paste(text) to add results."
