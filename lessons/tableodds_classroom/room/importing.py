"""Bring a class list, and hand-in files, into a class."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import count

from tableodds import InputError
from tableodds_classroom.gradebook.piles import Gathered
from tableodds_classroom.lists.class_lists import ClassList, Member, told_apart
from tableodds_classroom.lists.identifiers import heading_key, short_form
from tableodds_classroom.lists.matching import Matcher, offers
from tableodds_classroom.lists.preview import list_preview
from tableodds_classroom.room import limits
from tableodds_classroom.room.recognising import clashing_headings, recognise
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.roster import Pupil, tidy_name
from tableodds_classroom.room.store.database import NotSavedError
from tableodds_lessons.work.names import name_key
from tableodds_widgets.core.actions import Upload
from tableodds_widgets.core.table_preview import TablePreview
from tableodds_widgets.core.wording import counted


def class_list_preview(room: Room, class_id: int, given: Upload | str) -> TablePreview[ClassList]:
    return list_preview(given, partial(_adding_label, room, class_id))


def _adding_label(room: Room, class_id: int, listed: ClassList) -> str:
    if len(listed.members) > limits.MOST_STUDENTS:
        raise InputError(f"It has over {limits.MOST_STUDENTS} students. Give one class's list.")
    known = len(recognise(listed.members, room.roster.pupils(class_id)))
    new = counted(len(listed.members) - known, "student")
    if known == len(listed.members):
        return f"Update {counted(known, 'student')}"
    return f"Add {new}, and update {known}" if known else f"Add {new}"


def add_class_list(room: Room, class_id: int, listed: ClassList, is_whole: bool) -> list[str]:
    """Add who is new, and give the others their identifiers. Nobody is removed."""
    pupils = room.roster.pupils(class_id)
    known = recognise(listed.members, pupils)
    others = [pupil for pupil in pupils if pupil not in known.values()]
    # A school system's own numbers replace any others. Nothing else replaces them.
    clashing = set() if listed.system else clashing_headings(listed.members, pupils)
    members = [_without(member, clashing) for member in listed.members]
    members = told_apart([*members, *(pupil.member for pupil in others)])
    with room.database.changing():
        for pupil, member in zip(others, members[len(listed.members) :], strict=True):
            _tell_from_namesake(room, pupil, member)
        for place, pupil in known.items():
            _tell_from_namesake(room, pupil, members[place])
            room.roster.set_listed(pupil.id, members[place])
        for place, member in enumerate(members[: len(listed.members)]):
            if place not in known:
                student = room.roster.add_pupil(class_id, _free_name(room, class_id, member))
                room.roster.set_listed(student, member)
    added = counted(len(listed.members) - len(known), "student")
    news = [f"Added {added}. Here already: {len(known)}." if known else f"Added {added}."]
    for place, pupil in known.items():
        if name_key(members[place].name) not in map(name_key, (pupil.name, pupil.member.name)):
            news.append(
                f"{pupil.name} has the same identifier as {members[place].name} on this list, so "
                "they are one student. Press Change if the name should be the new one."
            )
    if clashing:
        news.append("This list numbers the students in another way, so they keep their old IDs.")
    if others and is_whole:
        names = ", ".join(pupil.name for pupil in others)
        news.append(f"Not on this list, and kept as they are: {names}.")
    return news


def _without(member: Member, headings: set[str]) -> Member:
    kept = {h: value for h, value in member.identifiers.items() if heading_key(h) not in headings}
    return replace(member, identifiers=kept)


def _tell_from_namesake(room: Room, pupil: Pupil, member: Member) -> None:
    """A student who has gained a namesake gets the identifier too, unless renamed already."""
    if member.told_by and name_key(pupil.name) == name_key(member.name):
        room.roster.rename(pupil, _free_name(room, pupil.class_id, member))


def _free_name(room: Room, class_id: int, member: Member) -> str:
    """Classmates see this name, so it has only enough of an identifier to know one's own by."""
    tag = short_form(member.told_by)
    name = member.name[: limits.LONGEST_NAME - 6 - (len(tag) + 3 if tag else 0)]
    name = tidy_name(f"{name} ({tag})" if tag else name)
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(each for each in names if not room.roster.named(class_id, each))


def add_hand_ins(room: Room, class_id: int, files: Iterable[Upload]) -> list[str]:
    """A file joins its student's live work, so whatever came both ways counts once."""
    pile, pupils = Gathered(), room.roster.pupils(class_id)
    for upload in files:
        pile.add(upload.name, upload.content)
    members = {replace(p.member, name=p.name, also_called=p.member.name): p for p in pupils}
    matcher, problems, taken = Matcher(list(members)), pile.problems, 0
    for file, work in pile.works:
        matches = matcher.matches(work.names, file)
        if strangers := [match for match in matches if not match.member]:
            names = ", ".join(f"“{match.typed}”" for match in strangers)
            near = " ".join(offers(strangers, list(members)))
            problems.append(
                f"{file} is not added for {names}. {near or 'No student has that name.'} Add or "
                "rename the student, and drop the file again."
            )
        problems += [f"{file} has no name in it, and is not added."] if not matches else []
        try:
            if owners := [members[match.member].id for match in matches if match.member]:
                room.records.keep(class_id, owners, work)
                taken += 1
        except NotSavedError:
            raise
        except InputError as error:
            problems.append(f"{file} is not added. {error}")
    return [f"Added {counted(taken, 'hand-in')}.", *problems]
