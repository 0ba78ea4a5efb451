"""Bring a class list, and hand-in files, into a class."""

from collections.abc import Iterable
from itertools import count

from tableodds import InputError
from tableodds.files.tables import read_table
from tableodds_lessons.room import limits
from tableodds_lessons.room.room import Room
from tableodds_lessons.room.roster import Pupil, tidy_name
from tableodds_lessons.room.store.database import NotSavedError
from tableodds_lessons.teacher.class_lists import ONE_SHEET, Member, read_class_list
from tableodds_lessons.teacher.matching import Matcher, offers
from tableodds_lessons.teacher.piles import Gathered
from tableodds_lessons.work.names import name_key
from tableodds_widgets.core.actions import Upload
from tableodds_widgets.core.wording import counted


def add_class_list(
    room: Room, class_id: int, name: str, content: bytes, is_whole: bool
) -> list[str]:
    """Add who is new, and give the others their identifiers. Nobody is removed."""
    listed = read_table(name, read_class_list, several_sheets=ONE_SHEET, content=content)
    if len(listed.members) > limits.MOST_STUDENTS:
        raise InputError(f"{name} has over {limits.MOST_STUDENTS} students. Give one class's list.")
    roster = room.roster
    free, added = roster.pupils(class_id), 0
    with room.database.changing():
        for member in listed.members:
            if known := _known(member, free, listed.members):
                free.remove(known)
            added += not known
            student = (
                known.id
                if known
                else roster.add_pupil(class_id, _free_name(room, class_id, member))
            )
            roster.set_listed(student, member)
    others = ", ".join(pupil.name for pupil in free)
    return [
        f"Added {counted(added, 'student')}; {len(listed.members) - added} were here already.",
        *[f"Not on this list, and kept as they are: {others}."] * bool(free and is_whole),
        str(listed.report),
    ]


def _known(member: Member, pupils: list[Pupil], members: list[Member]) -> Pupil | None:
    """Go by the same row, or else by a name that nobody else on the list has."""
    key = name_key(member.name)
    is_alone = sum(name_key(each.name) == key for each in members) == 1
    same = [pupil for pupil in pupils if pupil.listed and pupil.member == member]
    named = [p for p in pupils if is_alone and key in (name_key(p.name), name_key(p.member.name))]
    return next(iter(same or named), None)


def _free_name(room: Room, class_id: int, member: Member) -> str:
    name = tidy_name(member.name[: limits.LONGEST_NAME - 6])
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(each for each in names if not room.roster.named(class_id, each))


def add_hand_ins(room: Room, class_id: int, files: Iterable[Upload]) -> list[str]:
    """A file joins its student's live work, so whatever came both ways counts once."""
    pile, pupils = Gathered(), room.roster.pupils(class_id)
    for upload in files:
        pile.add(upload.name, upload.content)
    members = {Member(p.name, p.member.name, {"": f"number {p.id}"}): p for p in pupils}
    matcher, problems, taken = Matcher(list(members)), pile.problems, 0
    for file, work in pile.works:
        matches = matcher.matches(work.names)
        if strangers := [match for match in matches if not match.member]:
            names = ", ".join(f"“{match.typed}”" for match in strangers)
            near = " ".join(offers(strangers, list(members)))
            problems.append(
                f"{file} is not added for {names}. {near or 'No student has that name.'} Add or "
                "rename the student, and drop the file again."
            )
        problems += [f"{file} has no name in it, and is not added."] * (not matches)
        try:
            if owners := [members[match.member].id for match in matches if match.member]:
                room.records.keep(class_id, owners, work)
                taken += 1
        except NotSavedError:
            raise
        except InputError as error:
            problems.append(f"{file} is not added. {error}")
    return [f"Added {counted(taken, 'hand-in')}.", *problems]
