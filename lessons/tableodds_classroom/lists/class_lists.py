"""Read a class list: plain names, a table, or the export of a school's system."""

import re
import string
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tableodds import TooLargeError
from tableodds.display.numbers import either
from tableodds.files.report import ReadReport
from tableodds.reading.tables.doubts import row_doubt
from tableodds.reading.tables.layout import Doubt, Layout, column_letters
from tableodds.reading.tables.rows import NoTableError, Reason, Row, SourceTable, words_in
from tableodds.reading.tables.summaries import summary_label
from tableodds_classroom.lists.columns import (
    NAMES,
    Roles,
    ends_unlike,
    find_columns,
    system_of,
)
from tableodds_classroom.lists.identifiers import (
    SECTION,
    agreements,
    heading_key,
    is_address,
    lasting,
    personal,
    telling_apart,
)
from tableodds_lessons.work.names import as_spelt, name_key

MOST_STUDENTS, MOST_NAMESAKES, LONGEST_NAME, MOST_OFFERED = 5000, 50, 200, 3
_STAFF = re.compile(
    r"teacher|instructor|\bta\b|admin|aide|guardian|parent|proctor|relative|observer|designer"
    r"|manager|staff|lehrer|trainer"
)
_NOBODY = {"points possible", "test student", "student test"}
_GRADEBOOK_ROWS = {"points", "date", "max points"}
_REPORTED = {
    "name": "names",
    "first": "first names",
    "middle": "the middles of names",
    "surname": "surnames",
    "preferred": "preferred names",
    "id": "identifiers",
    "section": "sections",
}


@dataclass(frozen=True)
class Member:
    """One student of a class list. Two who share a name differ in their ``identifiers``."""

    name: str
    also_called: str = ""  # with the preferred first name
    # Both are by the list's own headings and in its order, so that an export can repeat them.
    identifiers: Mapping[str, str] = field(default_factory=dict, hash=False)
    name_cells: Mapping[str, str] = field(default_factory=dict, hash=False, compare=False)
    told_by: str = field(default="", compare=False)  # an identifier, if there is a namesake

    @property
    def label(self) -> str:
        return f"{self.name} ({self.told_by})" if self.told_by else self.name


class ClassList(NamedTuple):
    members: list[Member]
    lines: list[int]  # on which they stand
    system: str  # whose export it seems to be, if anybody's
    report: ReadReport


class _Entry(NamedTuple):
    row: Row
    member: Member


def told_apart(members: Sequence[Member]) -> list[Member]:
    """Return the members, with ``told_by`` set for those who share a name."""
    places = defaultdict(list)
    for place, member in enumerate(members):
        places[name_key(member.name)].append(place)
    marks: dict[int, str] = {}
    for group in places.values():
        marks.update(
            zip(group, telling_apart([members[p].identifiers for p in group]), strict=True)
        )
    return [replace(member, told_by=marks[place]) for place, member in enumerate(members)]


def read_class_list(table: SourceTable) -> ClassList:
    if len(table.rows) > MOST_STUDENTS:
        raise TooLargeError(f"It has over {MOST_STUDENTS:,} rows. Give the list of one class.")
    _split_single_line(table)
    heading, roles = find_columns(table)
    system, entries = system_of(heading), []
    for row in table.under(heading):
        entry = _Entry(row, _member(row, heading, roles))
        if reason := _why_no_student(table, entry, heading, roles):
            table.leave_out(row, *reason)
        else:
            entries.append(entry)
    entries = _without_repeats(table, heading, roles, _without_strays(table, heading, entries))
    if not entries:
        raise NoTableError("It names no student. Give one name on each line.")
    if system:
        table.notes.append(f"It looks like an export of {system}.")
    if system == "OneRoster" and "role" not in roles.values():
        table.notes.append("It gives no roles, so any teachers in it are listed as students.")
    used = {
        words: either(map(heading.column_name, columns), "and")
        for role, words in _REPORTED.items()
        if (columns := table.found.columns(role))
    }
    rows, members = [each.row for each in entries], [each.member for each in entries]
    report = table.report(heading, used, rows)
    return ClassList(told_apart(members), [row.line for row in rows], system, report)


def _split_single_line(table: SourceTable) -> None:
    """Several names on the only line are a list."""
    cells = [cell for cell in table.rows[0].cells if cell != ""] if len(table.rows) == 1 else []
    is_heading = bool(cells) and (system_of(table.rows[0]) or "name" in words_in(str(cells)))
    if len(cells) > 2 and not is_heading and not re.search(r"[\d@]", str(cells)):
        table.rows = [Row(line, (cell,)) for line, cell in enumerate(cells, start=1)]


def _member(row: Row, heading: Row, roles: Roles) -> Member:
    whole, first, middle, surname, preferred = (
        _spaced(row.text(c) for c in roles if roles[c] == role) for role in NAMES
    )
    whole = _in_spoken_order(re.sub(r"^(\d+[.)]|[-•*]) ", "", whole))  # a list's numbering
    if whole and first and not surname:
        surname, whole = whole, ""
    name = _joined(whole or first, _spaced([middle, surname]))
    other = _joined(preferred, _spaced([middle, surname]) or name.partition(" ")[2])
    identifiers = {
        _kept_under(heading, column, role): row.text(column)
        for column, role in roles.items()
        if role in ("id", "section")
    }
    cells = {_kept_under(heading, c, roles[c]): row.text(c) for c in roles if roles[c] in NAMES}
    if not preferred:
        return Member(name, "", identifiers, cells if heading.cells else {})
    return Member(name or other, other, identifiers, cells)


def _kept_under(heading: Row, column: int, role: str) -> str:
    if role == "section" and not SECTION.fullmatch(heading_key(heading.cell(column))):
        return "Section"
    return heading.text(column) or heading.column_name(column)


def _spaced(parts: Iterable[str]) -> str:
    return " ".join(part for part in parts if part)


def _joined(first: str, surname: str) -> str:
    """Either may be a whole name already."""
    for part, whole in (first, surname), (surname, first):
        if part and f" {part} " in f" {whole.replace(',', ' ')} " and len(whole) > len(part):
            return _in_spoken_order(whole)
    return _spaced([first, surname])


def _in_spoken_order(name: str) -> str:
    surname, comma, first = name.partition(",")
    is_turned = comma and "," not in first and not re.fullmatch(r" ?([JS]r\.?|I+|IV)", first)
    return f"{first.strip()} {surname.strip()}".strip() if is_turned else name


def _why_no_student(table: SourceTable, entry: _Entry, heading: Row, roles: Roles) -> Reason | None:
    row, name = entry.row, entry.member.name
    if not name.strip(string.punctuation):
        return Reason("has no name")
    if len(name) > LONGEST_NAME:
        return Reason("is too long for a name", row.quoted())
    if table.is_kept(row):
        return None
    label = summary_label(name, ["students", "pupils"])
    nobody = _NOBODY | _GRADEBOOK_ROWS if len(row.cells) > 1 else _NOBODY
    if " ".join(words_in(name)) in nobody or (label and label.is_sure):
        return Reason("is not a student", name)
    if row.text(0).startswith("# "):
        return Reason("is a comment", row.quoted())
    role = _spaced(row.text(c) for c in roles if roles[c] == "role").casefold()
    if _STAFF.search(role) and "student" not in role:
        return Reason(f"has the role {role}", name)
    for column, cell in enumerate(row.cells):
        is_gone = str(cell).casefold() in ("tobedeleted", "inactive")
        if is_gone and heading.text(column) == "status" and system_of(heading) == "OneRoster":
            return Reason(f"has the status {cell}", name)
    return None


def _without_strays(table: SourceTable, heading: Row, entries: list[_Entry]) -> list[_Entry]:
    """A title or a footer has figures, unlike the names, and stands out. One sign is a doubt."""
    figured = [each.row for each in entries if _has_figures(each.member.name)]
    figured = figured if 2 * len(figured) <= len(entries) else []
    standing_out = _standing_out(table, heading, entries)
    kept, doubtful = [], []
    for entry in entries:
        signs = [entry.row in figured, entry.row in standing_out]
        is_sure = table.is_kept(entry.row) or _is_enrolled(entry, heading)
        if all(signs) and not is_sure:
            table.leave_out(entry.row, "is a title or a footer", entry.row.quoted())
            continue
        kept.append(entry)
        if any(signs) and not is_sure:
            doubtful.append(entry.row)
    for row in doubtful:
        table.ask(row_doubt([row], "is not like the others", "a student", on_command_line=True))
    return kept


def _is_enrolled(entry: _Entry, heading: Row) -> bool:
    """A row with an address, or with a school system's identifier, is nobody's footer."""
    values = personal(entry.member.identifiers).values()
    return any(map(is_address, values)) or bool(values and system_of(heading))


def _has_figures(name: str) -> bool:
    return bool(re.search(r"(^| )\d|:( |$)", name))


def _standing_out(table: SourceTable, heading: Row, entries: list[_Entry]) -> list[Row]:
    if len(entries) < 2:
        return []
    rows, out = [each.row for each in entries], table.last_rows_apart()
    if 2 * sum(len(row.cells) > 1 for row in rows) > len(rows):
        out += [
            row
            for row in (rows[0], *rows[-2:])
            if len(row.cells) == 1 and _has_figures(row.text(0))
        ]
    is_title = not heading.cells and len(rows) > 2
    if is_title and rows[1].line - rows[0].line > rows[2].line - rows[1].line:
        out.append(rows[0])
    single = [each.row for each in entries if " " not in each.member.name]
    if 4 * len(single) <= len(entries):  # as "Girls" is, among whole names
        out += [row for row in single if len(row.cells) == 1]
    *above, last = entries
    has_no_identifier = not personal(last.member.identifiers)
    is_unknown = has_no_identifier and all(personal(each.member.identifiers) for each in above)
    cells = enumerate(last.row.cells)
    is_a_count = any(str(n) == str(len(above)) and not _holds_a_number(above, c) for c, n in cells)
    is_a_phrase = ends_unlike(last.member.name, [each.member.name for each in above])
    is_bare = len(last.row.cells) == 1 and all(len(each.row.cells) > 1 for each in above)
    if is_a_count or is_a_phrase or is_bare or (is_unknown and " " not in last.member.name):
        out.append(last.row)
    return out


def _holds_a_number(entries: list[_Entry], column: int) -> bool:
    return any(entry.row.text(column).isdigit() for entry in entries)


def _without_repeats(
    table: SourceTable, heading: Row, roles: Roles, entries: list[_Entry]
) -> list[_Entry]:
    """A row repeats another only if an identifier says so, as for a student in two sections."""
    kept: list[_Entry] = []
    namesakes: defaultdict[object, list[tuple[Row, dict[str, str]]]] = defaultdict(list)
    shared = _shared_headings(entries)
    for entry in entries:
        own, earlier = personal(entry.member.identifiers), namesakes[as_spelt(entry.member.name)]
        alike = [each for each in earlier[-MOST_NAMESAKES:] if all(agreements(own, each[1]))]
        telling = {
            key: value for key, value in own.items() if key in lasting(own) and key not in shared
        }
        same = [row for row, theirs in alike if agreements(telling, theirs)]
        unclear = [row for row, _ in alike]
        if same and not table.is_kept(entry.row):
            table.leave_out(entry.row, f"repeats {entry.member.name} of line {same[0].line}")
            continue
        if unclear and not table.is_kept(entry.row):
            table.ask(_namesake_doubt(unclear[0], entry, heading, roles))
        kept.append(entry)
        earlier.append((entry.row, own))
    return kept


def _shared_headings(entries: list[_Entry]) -> set[str]:
    """Return those under which two names have one value, as when each section counts from 1."""
    names = defaultdict(set)
    for entry in entries:
        for pair in personal(entry.member.identifiers).items():
            names[pair].add(as_spelt(entry.member.name))
    return {heading for (heading, _), having in names.items() if len(having) > 1}


def _namesake_doubt(first: Row, entry: _Entry, heading: Row, roles: Roles) -> Doubt:
    row = entry.row
    question = (
        f"Lines {first.line} and {row.line} both name {entry.member.name}, and no identifier "
        "tells them apart. Are they two students?"
    )
    fix = f"If so, add --keep {row.line}. If not, add --skip {row.line}."
    differing = [
        c for c in range(len(row.cells)) if c not in roles and row.text(c) != first.text(c)
    ]
    answers = {
        f"Yes, and {heading.column_name(c)} tells them apart": Layout.of_roles({c: "id"})
        for c in differing[:MOST_OFFERED]
    }
    if differing:
        fix += f" If a column tells them apart, add --column {column_letters(differing[0])}=id."
    answers["Yes, keep both"] = Layout(keep=[row.line])
    answers[f"No, leave out line {row.line}"] = Layout(skip=[row.line])
    return Doubt(question, fix, answers, [first.line, row.line])
