"""What the pictures with blanks share: entries, replies, and a place for whoever asks."""

from typing import Any, ClassVar, Generic, Literal, Protocol, TypedDict, TypeVar

from tableodds.display.typesetting import Formulas, formulas_in
from tableodds.errors import unknown_name
from tableodds.files.shapes import fitting
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.explorers.puzzle import Blank, Judgement, Puzzle, record_of, tidy

PuzzleT = TypeVar("PuzzleT", bound=Puzzle)
SceneT = TypeVar("SceneT", covariant=True)
LONGEST_ENTRY = 60
_ENTRY = "entry "


class Slot(TypedDict):
    """A blank on the page. Its text is the answer only once that is "right" or "given"."""

    name: str
    state: Literal["waiting", "open", "wrong", "right", "given"]
    text: str


UNSAID = 'To say here what your event is, add question="…".'


class Framing(TypedDict):
    heading: str
    question: str
    hints: list[str]
    help_label: str
    can_show: bool  # whether the student may have a blank filled in


class FillFrame(Framing):
    prompt: str
    steps: int
    reached: int
    tone: Literal["right", "wrong", "unclear", ""]
    reply: str
    can_restart: bool
    formulas: Formulas


class Asker(Protocol):
    """Whoever sets a picture as a question."""

    def framing(self) -> Framing: ...

    def help(self) -> str:
        """Give more help, or return why not."""

    def record(self, text: str) -> None:
        """Keep a wrong entry, or the finished work. ``Puzzle.mark`` judges either again."""


class FillIn(Widget[SceneT], Generic[PuzzleT, SceneT]):
    boxes: ClassVar = {"blank": 400}  # the name of the blank being typed in, and its text
    checks_own_fit = True  # each entry is judged again on its way back
    _entries: dict[str, str]  # the right ones
    _missed: dict[str, str]  # the latest entry, if it was not right
    _reached: int
    _reply: Judgement | None
    _chosen: set[int] | None

    def __init__(self, puzzle: PuzzleT) -> None:
        super().__init__(type(self).__name__, puzzle.question, puzzle.taken, puzzle.key())
        self.puzzle = puzzle
        self.asker: Asker | None = None
        self._restore({})

    @property
    def is_finished(self) -> bool:
        return self._reached == len(self.puzzle.steps)

    @action
    def enter(self, name: str, text: str) -> None:
        if name not in self.puzzle.places:
            raise unknown_name(name, "a blank of this picture", self.puzzle.places)
        (step, blank), text = self.puzzle.places[name], tidy(text[:LONGEST_ENTRY])
        if step != self._reached or name in self._entries or not text:  # such as a late click
            return
        self._reply, self._missed = blank.judge(text), {}
        if self._typed.get("blank", "").startswith(f"{name}="):
            del self._typed["blank"]
        if self._reply.tone == "right":
            self._entries[name] = text
            self._reached = self.puzzle.reached(self._entries)
        else:
            self._missed = {name: text}
        if self.is_finished:
            self._reply = Judgement("right", self.puzzle.conclusion)
        if self.asker and (self.is_finished or self._reply.tone == "wrong"):
            self.asker.record(record_of(self._missed or self._entries))

    @action
    def show_one(self) -> None:
        if not self.is_finished and self._framing()["can_show"]:
            blanks = self.puzzle.steps[self._reached].blanks
            left = [b for b in blanks if b.answer is not None and b.name not in self._entries]
            blank = next((each for each in left if each.name in self._missed), left[0])
            self.enter(blank.name, blank.shown)

    @action
    def help(self) -> None:
        if self.asker and (refusal := self.asker.help()):
            self._reply = Judgement("unclear", refusal)

    @action
    def restart(self) -> None:
        if not self.asker:
            self._typed.clear()
            self._restore({})

    def _choose(self, places: set[int], tapped: set[int]) -> None:
        """Once the blanks are done, any parts may be chosen. ``tapped`` are where that starts."""
        chosen = tapped if self._chosen is None else self._chosen
        self._chosen, self._reply = chosen - places if places <= chosen else chosen | places, None

    def _knows(self, blank: Blank) -> bool:
        step, _ = self.puzzle.places.get(blank.name, (-1, blank))  # in no step, it is given
        return step < self._reached or blank.name in self._entries

    def _is_asked(self, blank: Blank) -> bool:
        return not self._knows(blank) and self.puzzle.places[blank.name][0] == self._reached

    def _slot(self, blank: Blank) -> Slot:
        name = blank.name
        if self._knows(blank):
            own = name in self._entries
            return {"name": name, "state": "right" if own else "given", "text": blank.shown}
        if name in self._missed:
            return {"name": name, "state": "wrong", "text": self._missed[name]}
        return {"name": name, "state": "open" if self._is_asked(blank) else "waiting", "text": ""}

    def _framing(self) -> Framing:
        if self.asker:
            return self.asker.framing()
        question = self.puzzle.question
        return {
            "heading": "",
            "question": question,
            "hints": [UNSAID] if self.puzzle.has_event and not question else [],
            "help_label": "",
            "can_show": True,
        }

    def _frame(self, afterwards: str) -> FillFrame:
        """``afterwards`` says what there is to do once no blank is left."""
        prompt = afterwards
        if not self.is_finished:
            step = self.puzzle.steps[self._reached]
            prompt, count = step.prompt, step.count(self._entries)
            if 1 < step.needed < sum(blank.answer is not None for blank in step.blanks):
                more = " more" if count else ""
                prompt += say(
                    " Do any {number}{more}, and the rest follow.", step.needed - count, more
                )
        framing = self._framing()
        return {
            **framing,
            "formulas": formulas_in(framing["question"], *framing["hints"]),
            "prompt": prompt,
            "steps": len(self.puzzle.steps),
            "reached": self._reached,
            "tone": self._reply.tone if self._reply else "",
            "reply": self._reply.text if self._reply else "",
            "can_restart": not self.asker,
        }

    def is_tried(self, times: int | None) -> bool:
        return self.is_finished and (self._is_touched or bool(self._entries))

    def _parts(self) -> dict[str, object]:
        chosen = {} if self._chosen is None else {"chosen": sorted(self._chosen)}
        return {**chosen, **{_ENTRY + name: text for name, text in self._entries.items()}}

    def _restore(self, snapshot: Snapshot) -> None:
        self._entries, self._missed = {}, {}
        for step in self.puzzle.steps:
            for blank in step.blanks:
                text = snapshot.get(_ENTRY + blank.name)
                if isinstance(text, str) and blank.judge(text).tone == "right":
                    self._entries[blank.name] = tidy(text)
            if step.count(self._entries) < step.needed:
                break
        self._reached = self.puzzle.reached(self._entries)
        chosen = fitting(list[int], snapshot.get("chosen")) if self.is_finished else None
        self._chosen = None if chosen is None else set(chosen)
        concludes = self.is_finished and self._entries and chosen is None
        self._reply = Judgement("right", self.puzzle.conclusion) if concludes else None

    def _in_words(self, picture: str) -> str:
        framing = self._framing()
        return "\n".join(filter(None, [framing["heading"], framing["question"], picture]))


def slot_text(slot: Slot) -> str:
    return slot["text"] if slot["state"] in ("right", "given") else "?"


class Holder:
    """A host's wrapper of a picture. It lets marking find the picture without importing a host."""

    _widget: Any


def fill_in_of(shown: object) -> FillIn[Puzzle, object] | None:
    widget = shown._widget if isinstance(shown, Holder) else shown
    return widget if isinstance(widget, FillIn) else None
