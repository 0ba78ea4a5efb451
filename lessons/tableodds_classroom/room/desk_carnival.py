"""The part of the teacher's page that runs the carnival."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypedDict, TypeVar

from markupsafe import Markup

from tableodds.designs.showing import rounded, tokens_text
from tableodds.files.spreadsheets import csv_bytes
from tableodds_classroom.room.carnival import report
from tableodds_classroom.room.carnival.ground import Stage
from tableodds_classroom.room.carnival.stall import Stall, Standing
from tableodds_classroom.room.desk_class import AtAClass
from tableodds_classroom.room.room import Room
from tableodds_widgets.core.actions import action

SceneT = TypeVar("SceneT")


class StallRow(TypedDict):
    id: int
    name: str
    picture: str
    owners: list[str]
    standing: Standing
    note: str
    rules: str
    prediction: str
    expected: str
    plays: int
    taken: str
    handed_in: int


class FairScene(TypedDict):
    stage: Stage
    tokens: int
    stalls: list[StallRow]
    without: list[str]  # the students who have offered none
    rubric: str
    style: str


def _row(room: Room, stall: Stall) -> StallRow:
    has_odds = stall.appraisal and not stall.appraisal.problem
    return {
        "id": stall.id,
        "name": stall.offered.name,
        "picture": stall.offered.picture,
        "owners": [*map(room.name_of, stall.owners)],
        "standing": stall.offered.standing,
        "note": stall.note,
        "rules": stall.rules,
        "prediction": stall.offered.prediction,
        "expected": tokens_text(stall.expected) if has_odds else "",
        "plays": len(stall.takings),
        "taken": rounded(sum(stall.takings)),
        "handed_in": sum(each.is_handed_in for each in stall.owners.values()),
    }


def fair_scene(room: Room, class_id: int) -> FairScene:
    ground = room.ground(class_id)
    owners = {student for stall in ground.current for student in stall.owners}
    return {
        "stage": ground.stage,
        "tokens": ground.tokens,
        "stalls": [_row(room, stall) for stall in (*ground.current, *ground.replaced)],
        "without": [pupil.name for pupil in room.roster.pupils(class_id) if pupil.id not in owners],
        "rubric": report.rubric_html(),
        "style": report.STYLE,
    }


def reports_of(room: Room, class_id: int) -> Iterator[Markup]:
    """Yield the rubric, and then a page for each student whose stall has been worked out."""
    yield report.rubric_html()
    ground = room.ground(class_id)
    for pupil in room.roster.pupils(class_id):
        for stall in (s for s in ground.current if pupil.id in s.owners and s.odds.band):
            yield report.report_html(stall, pupil.name, stall.owners[pupil.id])


def carnival_files(room: Room, class_id: int) -> dict[str, bytes]:
    stalls = room.ground(class_id).stalls.values()
    rows = [
        [
            s.id,
            s.offered.name,
            name,
            s.offered.standing,
            float(s.predicted),
            float(s.expected),
            len(s.takings),
            sum(s.takings),
            written.explanation,
        ]
        for s in stalls
        for name, written in zip(map(room.name_of, s.owners), s.owners.values(), strict=True)
    ]
    heading = [
        "Stall",
        "Name",
        "Student",
        "Standing",
        "Predicted",
        "Expected",
        "Plays",
        "Taken",
        "Explanation",
    ]
    files = {f"carnival/stall-{each.id}.json": each.offered.design.encode() for each in stalls}
    return files | ({"carnival/stalls.csv": csv_bytes([heading, *rows])} if rows else {})


class RunningTheFair(AtAClass[SceneT]):
    @action
    def set_fair(self, stage: Stage | None, tokens: int | None) -> None:
        ground = self._room.ground(self._class.id)
        ground.set_up(stage or ground.stage, ground.tokens if tokens is None else tokens)

    @action
    def judge_stalls(self, stalls: list[int], is_approved: bool, note: str) -> None:
        for stall in stalls:
            self._room.ground(self._class.id).judge(stall, is_approved, note)

    @action
    def hold_answers(self, on: bool) -> None:
        self._roster.set_access(self._class_id, replace(self._class.access, holds_answers=on))
        self._room.show(self._class_id)
        self._room.tell(self._class_id)
