"""What each tab of the teacher's page shows of a class."""

from collections import Counter
from typing import TypedDict

from tableodds_classroom.room.exhibits import Entry, Exhibit
from tableodds_classroom.room.following import AnswerRow, Following, Idea, StudentRow
from tableodds_classroom.room.recognising import as_members
from tableodds_classroom.room.room import TABLES_PAGE, WORK_PAGE, Room
from tableodds_classroom.room.roster import SchoolClass
from tableodds_classroom.site.cards import picture_name
from tableodds_lessons.work.names import name_key


class ClassCard(TypedDict):
    id: int
    name: str
    code: str
    students: int
    here: int
    lesson: str
    picture: str
    is_simulated: bool


class KnockRow(TypedDict):
    number: int
    name: str
    check: str
    about: str
    is_plain: bool  # a listed name that nobody else is using or asking for


class HandRow(TypedDict):
    student: int
    name: str
    where: str


class MessageRow(TypedDict):
    step: int
    text: str
    is_read: bool


class LiveStep(TypedDict):
    title: str
    exhibit: str  # the key of its first one


class LiveScene(TypedDict):
    steps: list[LiveStep]
    rows: list[StudentRow]
    ideas: list[Idea]
    answers: list[AnswerRow]  # of the student who is being looked at
    messages: list[MessageRow]  # to them, in this lesson


class ExhibitLink(TypedDict):
    key: str
    step: int | None
    kind: str
    question: str


class Contributed(TypedDict):
    item: str
    who: str
    text: str
    line: list[float]  # of a drawing
    is_shown: bool
    is_words: bool
    apart: str


class ExhibitsScene(TypedDict):
    links: list[ExhibitLink]
    open: ExhibitLink | None
    html: str
    given: list[Contributed]


class PupilRow(TypedDict):
    id: int
    name: str
    told_by: str  # an identifier, if there is a namesake and the name does not show it
    code: str
    is_here: bool
    is_claimed: bool
    is_listed: bool


def live_scene(room: Room, found: SchoolClass, student: int) -> LiveScene | None:
    link = found.pace.lesson
    if not (plan := room.offer.plan(link)):
        return None
    following = Following(plan, room.records)
    everybody = list(room.everybody(found, plan))
    keys = {exhibit.step: exhibit.key for exhibit in reversed(room.exhibits(found))}
    looked_at = [seen.piece for seen in everybody if seen.pupil.id == student and seen.piece]

    def elsewhere(page: str | None) -> str:
        if page in (None, link):
            return ""
        others = {TABLES_PAGE: "the tables", WORK_PAGE: "set work"}
        return room.offer.title(page or "") or others.get(page or "", "another page")

    return {
        "steps": [{"title": s.title, "exhibit": keys.get(n, "")} for n, s in enumerate(plan.steps)],
        "rows": [following.row(s, elsewhere(s.page), found.pace.is_paused) for s in everybody],
        "ideas": following.ideas(everybody),
        "answers": [row for piece in looked_at for row in following.answers(piece)],
        "messages": [
            {"step": plan.step_at(m["step"]) or 0, "text": m["text"], "is_read": m["is_read"]}
            for m in room.messages.to([student])
            if m["page"] == link
        ],
    }


def hand_rows(room: Room, found: SchoolClass) -> list[HandRow]:
    """Return those who are here with a hand up, with the first to raise it first."""
    here = room.pages_open(found.id)
    raised = ((room.roster.pupil(n), at) for n, at in room.messages.hands.items() if n in here)
    return [{"student": p.id, "name": p.name, "where": where} for p, where in raised if p]


def _link(exhibit: Exhibit) -> ExhibitLink:
    return {
        "key": exhibit.key,
        "step": exhibit.step,
        "kind": exhibit.kind,
        "question": exhibit.question,
    }


def exhibits_scene(room: Room, found: SchoolClass, key: str) -> ExhibitsScene:
    """The teacher sees the truth all along, and who gave what."""
    exhibits = room.exhibits(found)
    links = [*map(_link, exhibits)]
    if not exhibits:
        return {"links": links, "open": None, "html": "", "given": []}
    exhibit = next((each for each in exhibits if each.key == key), exhibits[0])
    entries, names = (
        room.entries(found, exhibit),
        {p.id: p.name for p in room.roster.pupils(found.id)},
    )
    given = [_contributed(entry, names) for entry in entries if entry.class_id == found.id]
    return {
        "links": links,
        "open": _link(exhibit),
        "html": room.html(found, exhibit, True, entries),
        "given": sorted(given, key=lambda each: each["who"].casefold()),
    }


def _contributed(entry: Entry, names: dict[int, str]) -> Contributed:
    each = entry.contribution
    return {
        "item": each.item,
        "who": " and ".join(names[n] for n in entry.students if n in names) or "Nobody",
        "text": each.text,
        "line": [round(share, 3) for share in each.value] if isinstance(each.value, list) else [],
        "is_shown": entry.is_shown,
        "is_words": each.value is None,
        "apart": each.apart,
    }


def pupil_rows(room: Room, found: SchoolClass) -> list[PupilRow]:
    here, pupils = room.pages_open(found.id), room.roster.pupils(found.id)
    members = as_members(pupils)
    return [
        {
            "id": pupil.id,
            "name": pupil.name,
            "told_by": members[pupil.id].told_by,
            "code": pupil.code,
            "is_here": pupil.id in here,
            "is_claimed": bool(pupil.is_claimed),
            "is_listed": bool(pupil.listed),
        }
        for pupil in pupils
    ]


def class_card(room: Room, found: SchoolClass) -> ClassCard:
    plan = room.offer.lessons.get(found.pace.lesson)
    return {
        "id": found.id,
        "name": found.name,
        "code": found.code,
        "students": room.roster.size(found.id),
        "here": len(room.pages_open(found.id)),
        "lesson": room.offer.title(found.pace.lesson),
        "picture": picture_name(plan) if plan else "welcome",
        "is_simulated": found.is_simulated,
    }


def knock_rows(room: Room, found: SchoolClass) -> list[KnockRow]:
    rows: list[KnockRow] = []
    knocks, here = room.door.knocks_at(found.id), room.pages_open(found.id)
    asked = Counter(name_key(knock.request.name) for knock in knocks.values())
    for number, knock in knocks.items():
        pupil = room.roster.named(found.id, name := knock.request.name)
        about = "is new"
        if pupil:
            about = "wants their work back" if pupil.is_claimed else "is on your list"
        if pupil and pupil.id in here:
            about = "is already working on another device"
        shown = pupil.name if pupil else name
        is_plain = not (pupil and pupil.id in here) and asked[name_key(name)] == 1
        rows.append(
            {
                "number": number,
                "name": shown,
                "check": knock.check,
                "about": about,
                "is_plain": is_plain,
            }
        )
    return sorted(rows, key=lambda row: row["name"].casefold())
