"""The carnival as a student, or a pair, sees it: the stalls, a go at one, and their own."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal, TypedDict

from tableodds import InputError
from tableodds.designs.design import Design
from tableodds.designs.lacks import lacks
from tableodds.designs.limits import LONGEST_NAME
from tableodds.designs.models import rules_text
from tableodds.designs.sentences import terms_words
from tableodds.probability.chances import read_number
from tableodds_classroom.room.carnival import report, showing
from tableodds_classroom.room.carnival.ground import LONGEST_EXPLANATION, Ground, Stage
from tableodds_classroom.room.carnival.stall import PICTURES, Stall, Standing, rules_html
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.scripts import DrawnApart
from tableodds_widgets.core.snapshots import fingerprint
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.studio.editor_scene import piece_scene
from tableodds_widgets.studio.go import GoScene
from tableodds_widgets.studio.shelf import Kept

Page = Literal["stalls", "own", "report"]


class Booth(TypedDict):
    id: int
    name: str
    picture: str
    terms: str
    price: int
    is_own: bool
    verdict: str  # once the carnival is over


class AtABooth(TypedDict):
    booth: Booth
    rules: str
    why_not: str
    go: GoScene | None
    is_playing: bool


class DesignChoice(TypedDict):
    key: str
    name: str
    rules: str
    lack: str
    picture: str  # to start with
    prediction: str  # if they gave it before they saw the exact answer, and so must keep it


class OwnStall(TypedDict):
    booth: Booth
    standing: Standing
    prediction: str
    note: str  # from the teacher, or why the room refused it
    rules: str
    takings: list[str]
    chart: str


class OwnReport(TypedDict):
    student: int
    name: str
    explanation: str
    is_handed_in: bool
    html: str


class CarnivalScene(TypedDict):
    stage: Stage
    page: Page
    purse: int
    booths: list[Booth]
    at: AtABooth | None
    own: OwnStall | None
    designs: list[DesignChoice]
    pictures: list[str]
    reports: list[OwnReport]
    question: str
    rubric: str
    style: str
    longest: list[int]  # of a name, and of an explanation


class Stroller(Widget[CarnivalScene], DrawnApart):
    """It gets nothing of a stall that is not approved, but for its own."""

    def __init__(
        self,
        ground: Ground,
        students: Sequence[int],
        name_of: Callable[[int], str],
        designs: Callable[[], list[Kept]],
    ) -> None:
        super().__init__()
        self._ground, self._students, self._name_of, self._designs = (
            ground,
            students,
            name_of,
            designs,
        )
        self._page: Page = "stalls"
        self._at = self._version = 0
        self._shown_play = 0  # a finished one stays on show only for the page that played it

    def scene(self) -> CarnivalScene:
        if self._version != (version := self._ground.version_for(self._students)):
            self._version, self._drawn = version, None
        return super().scene()

    @action
    def look(self, page: Page, stall: int) -> None:
        self._page, self._at, self._shown_play = page, stall, 0

    @action
    def begin(self, stall: int) -> None:
        self._ground.begin(self._students, stall)
        self._shown_play = self._ground.plays[self._students[0]].id

    @action
    def move(self, moment: int, move: str | None) -> None:
        self._ground.move(self._students[0], moment, move)

    @action
    def offer(self, design: str, name: str, picture: str, prediction: str) -> None:
        chosen = next((each for each in self._designs() if _key(each.design) == design), None)
        if not chosen:
            raise InputError("That game has just changed. Look at it again, and then offer it.")
        prediction = self._predicted(chosen) or prediction
        self._ground.offer(self._students, chosen.design, name, picture, prediction)

    @action
    def explain(self, student: int, text: str, hands_in: bool) -> None:
        if student in self._students:
            self._ground.explain(student, text, hands_in)

    def _predicted(self, kept: Kept) -> str:
        if stall := self._ground.approved_before(self._students, kept.design):
            return stall.offered.prediction
        if not kept.own_answer or kept.answered_for != fingerprint(rules_text(kept.design)):
            return ""
        with suppress(InputError):  # the stall takes what the player loses
            gain = read_number(kept.own_answer)
            return f"{float(-gain.value):g}" if gain.is_decimal else str(-gain.value)
        return ""

    def _choice(self, kept: Kept) -> DesignChoice:
        design, is_unfinished = kept.design, bool(lacks(kept.design))
        lack = (
            "It is not finished."
            if is_unfinished
            else "It has no tokens." * (not design.has_tokens)
        )
        art = piece_scene(design.pieces[0])["art"] if design.pieces else ""
        return {
            "key": _key(design),
            "name": design.name,
            "rules": "" if is_unfinished else rules_html(design),
            "lack": lack,
            "picture": art if art in PICTURES.split() else "tent",
            "prediction": self._predicted(kept),
        }

    def _booth(self, stall: Stall) -> Booth:
        return {
            "id": stall.id,
            "name": stall.offered.name,
            "picture": stall.offered.picture,
            "terms": terms_words(stall.design),
            "price": stall.design.price,
            "is_own": not stall.owners.keys().isdisjoint(self._students),
            "verdict": stall.verdict()[0] if self._ground.stage == "over" and stall.is_open else "",
        }

    def _at_a_booth(self) -> AtABooth | None:
        """A game that is not finished comes before all else, since no other can begin."""
        play = self._ground.plays.get(self._students[0])
        if play and not play.is_counted and self._page == "stalls":
            self._at, self._shown_play = play.stall.id, play.id
        play = play if play and play.id == self._shown_play else None
        stall = self._ground.stalls.get(self._at) if self._page == "stalls" else None
        if not stall or not (stall.is_open or play):
            return None
        return {
            "booth": self._booth(stall),
            "rules": stall.rules,
            "why_not": self._ground.why_not(self._students, stall)
            if stall.is_open
            else "This stall has closed.",
            "go": play.go.scene() if play else None,
            "is_playing": bool(play and not play.is_counted),
        }

    def _own(self, stall: Stall) -> OwnStall:
        """The exact answer waits for the approval, after which the prediction cannot change."""
        is_told = self._page == "own" and (stall.is_open or bool(stall.takings))
        return {
            "booth": self._booth(stall),
            "standing": stall.offered.standing,
            "prediction": stall.offered.prediction,
            "note": stall.note,
            "rules": stall.rules if self._page == "own" else "",
            "takings": showing.takings_words(stall) if is_told else [],
            "chart": showing.takings_chart(stall) if is_told else "",
        }

    def _reports(self) -> list[OwnReport]:
        stalls = ((n, self._ground.stall_of([n])) for n in self._students)
        return [
            {
                "student": n,
                "name": self._name_of(n),
                "explanation": stall.owners[n].explanation,
                "is_handed_in": stall.owners[n].is_handed_in,
                "html": report.report_html(stall, self._name_of(n), stall.owners[n]),
            }
            for n, stall in stalls
            if stall and (stall.is_open or stall.takings)
        ]

    def _scene(self) -> CarnivalScene:
        ground, page, at = self._ground, self._page, self._at_a_booth()
        own, is_report = ground.stall_of(self._students), page == "report"
        may_offer = page == "own" and not (own and own.is_open)
        paid = at["booth"]["price"] if at and at["is_playing"] else 0
        return {
            "stage": ground.stage,
            "page": page,
            "purse": ground.purse(self._students[0]) - paid,
            "booths": [self._booth(s) for s in ground.current if s.is_open]
            if page == "stalls" and not at
            else [],
            "at": at,
            "own": self._own(own) if own else None,
            "designs": [*map(self._choice, self._designs())] if may_offer else [],
            "pictures": PICTURES.split() if may_offer else [],
            "reports": self._reports() if is_report else [],
            "question": report.QUESTION if is_report else "",
            "rubric": report.rubric_html() if is_report else "",
            "style": report.STYLE if is_report else "",
            "longest": [LONGEST_NAME, LONGEST_EXPLANATION],
        }


def _key(design: Design) -> str:
    return fingerprint([design.name, rules_text(design)])
