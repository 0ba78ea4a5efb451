"""Find the heading of a class list and what each column is, and ask where that is unclear."""

import re
from collections import Counter
from itertools import pairwise

from tableodds.errors import brief
from tableodds.reading.tables.layout import UNUSED, Doubt, Layout, column_letters, column_number
from tableodds.reading.tables.rows import (
    MOST_TITLE_ROWS,
    NO_HEADING,
    NoTableError,
    Row,
    SourceTable,
    words_in,
)
from tableodds_classroom.lists.identifiers import (
    EMAIL,
    IDENTIFIER,
    SECTION,
    WHOSE,
    heading_key,
    is_address,
)

Roles = dict[int, str]
ROLES = {
    "name": "Whole name",
    "first": "First name",
    "middle": "Middle part",
    "surname": "Surname",
    "preferred": "Preferred name",
    "id": "ID or email",
    "section": "Section",
    "role": "Role in class",
}
NAMES = ("name", "first", "middle", "surname", "preferred")
SAMPLE_ROWS = 50
_STUDENT = "(?:student|pupil|learner|participant|eleve|alumno)s?|schuler(?:in|innen)?"
# What a heading may say, in lower case and without accents or spaces. The surest comes first.
_HEADINGS = {
    "first": (
        f"{WHOSE}(?:(?:first|given|fore|christian)names?|(?:name)?first|vorname|prenom|voornaam)",
    ),
    "middle": ("tussenvoegsels?",),
    "surname": (
        f"{WHOSE}(?:(?:last|family|sur)names?|(?:name)?last|nachname|familienname|nomdefamille"
        "|apellidos?|achternaam|cognome)",
        "preferred(?:last|family|sur)name",
    ),
    "preferred": ("preferred(?:first|given|fore)?name|nickname|knownas|rufname|roepnaam",),
    "name": (
        "(?:student|pupil|learner|full|(?:whatis)?your|display|schuler)(?:full)?names?",
        "names?|nom|nombre|nome|naam|vollstandigername|sortablename|lastfirst|nomcomplet"
        "|nombrecompleto",
        _STUDENT,
    ),
    "role": ("roles?|rolle",),
}
_SYSTEMS = {  # headings that together show whose export this is
    "OneRoster": ("sourcedid givenname",),
    "Canvas": ("sisuserid", "sisloginid", "student id section"),
    "Moodle": ("firstname idnumber", "identifier fullname", "vorname idnummer"),
    "Google Classroom": ("lastname firstname emailaddress",),
}
_CODE = re.compile(r"\S*[\d@]\S*")  # a number, a login or an address


def system_of(heading: Row) -> str:
    keys = set(map(heading_key, heading.cells))
    fits = (name for name, signs in _SYSTEMS.items() if any({*s.split()} <= keys for s in signs))
    return next(fits, "")


def find_columns(table: SourceTable) -> tuple[Row, Roles]:
    heading = table.said_heading()
    heading = _find_heading(table) if heading is None else heading
    below = table.under(heading)[:SAMPLE_ROWS]
    said = {column_number(letters): role for letters, role in table.said.roles.items()}
    roles = _known_roles(heading, below) or _known_roles(heading, [])
    roles = _identifier_roles(heading, below, roles) | roles | said
    if not _in_role(roles, *NAMES):
        roles |= _names_by_content(table, heading, below, roles)
    if not system_of(heading):
        _ask_about_neighbours(table, heading, below, roles)
    table.found = Layout.of_roles(roles, heading.line)
    return heading, dict(sorted(roles.items()))


def _in_role(roles: Roles, *wanted: str) -> list[int]:
    return sorted(column for column, role in roles.items() if role in wanted)


def _find_heading(table: SourceTable) -> Row:
    """Return the row that names the most columns, since a title may say "Students" too."""
    rows = table.under(NO_HEADING)
    top = rows[:MOST_TITLE_ROWS]
    found = [(row, _known_roles(row, rows[n + 1 : n + SAMPLE_ROWS])) for n, row in enumerate(top)]
    if named := [(row, roles) for row, roles in found if roles]:
        return max(named, key=lambda each: (len(each[1]), len(each[0].cells)))[0]
    if top and _known_roles(top[0], []):  # the names are codes, as A1 is
        return top[0]
    if not table.is_alone:
        raise NoTableError("No column is headed Name. Head one so, or choose the list's sheet.")
    return _unknown_heading(table, rows[:SAMPLE_ROWS])


def _unknown_heading(table: SourceTable, rows: list[Row]) -> Row:
    """With no word that we know, only its shape can show that the first row is a student."""
    if len(rows) < 2:
        return NO_HEADING
    is_wide = Counter(len(row.cells) > 1 for row in rows).most_common(1)[0][0]
    first, *others = [row for row in rows if len(row.cells) > 1] if is_wide else rows
    if is_wide and any(_shape(first)) and any(_shape(row) == _shape(first) for row in others):
        return NO_HEADING
    name, names = first.text(0), [row.text(0) for row in others]
    is_short = " " not in name and len(names) > 1 and all(" " in each for each in names)
    if not (is_wide or is_short or ends_unlike(name, names)) or table.is_kept(first):
        return NO_HEADING
    question = f"Is line {first.line} ({first.quoted()}) the heading, or a student?"
    fix = f"If it is the heading, add --heading {first.line}. If there is none, add --heading 0."
    answers = {"It is the heading": Layout(first.line), "It is a student": Layout(0)}
    table.ask(Doubt(question, fix, answers, [first.line]))
    return first


def _shape(row: Row) -> list[str]:
    """Return what kind of code each cell is, with nothing for words."""
    codes = (str(cell) if _CODE.fullmatch(str(cell)) else "" for cell in row.cells)
    return ["@" if "@" in c else re.sub(r"\D+", "a", re.sub(r"\d+", "0", c)) for c in codes]


def ends_unlike(name: str, others: list[str]) -> bool:
    """Say whether only this one ends in a word with no capital, as a phrase does."""
    last_words = (each.rpartition(" ")[2] for each in (name, *others))
    first, *rest = (word.isalpha() and word.islower() for word in last_words)
    return first and len(rest) > 1 and not any(rest)


def _known_roles(heading: Row, below: list[Row]) -> Roles:
    cells = enumerate(heading.cells)
    keys = {c: heading_key(cell) for c, cell in cells if not _holds_codes(below, c)}
    places: dict[str, int] = {}
    for role, patterns in _HEADINGS.items():
        fits = [c for pattern in patterns for c, key in keys.items() if re.fullmatch(pattern, key)]
        places |= {role: fits[0]} if fits else {}
    surnames = [places["surname"]] if "surname" in places else _two_surnames(heading, below)
    places |= {"surname": surnames[0]} if surnames else {}
    if "first" not in places and "preferred" in places and "name" not in places:
        places["first"] = places.pop("preferred")
    if "name" in places and ("first" in places or "surname" in places):
        # Beside "Surname", "Name" is the first name. Beside "Vorname", it is the surname.
        places.setdefault("surname" if "first" in places else "first", places.pop("name"))
    roles = {column: role for role, column in places.items()} | dict.fromkeys(surnames, "surname")
    return roles if _in_role(roles, *NAMES) else {}


def _two_surnames(heading: Row, below: list[Row]) -> list[int]:
    """Two columns side by side may each say "surname" and a word that we do not know."""
    pattern = _HEADINGS["surname"][0]
    named = [
        column
        for column, cell in enumerate(heading.cells)
        if any(re.fullmatch(pattern, heading_key(word)) for word in words_in(cell))
    ]
    if len(named) != 2 or named[1] != named[0] + 1:
        return []
    # Beside whole names, they are somebody else's.
    rests = ([row.text(c) for c in range(len(row.cells)) if c not in named] for row in below)
    pairs = zip(below, rests, strict=True)
    is_whole = any(row.text(named[0]) in cell.split()[1:] for row, rest in pairs for cell in rest)
    return [] if is_whole else named


def _identifier_roles(heading: Row, below: list[Row], taken: Roles) -> Roles:
    keys = {column: heading_key(heading.cell(column)) for column in _columns(heading, below)}
    keys = {column: key for column, key in keys.items() if column not in taken}
    roles = {c: "section" for c, key in keys.items() if SECTION.fullmatch(key)}
    # A column such as Student identifies too, where other columns hold the names.
    named = (
        c for c, key in keys.items() if IDENTIFIER.fullmatch(key) or re.fullmatch(_STUDENT, key)
    )
    roles |= dict.fromkeys(named, "id")
    if not any(map(EMAIL.fullmatch, keys.values())):
        filled = {column: _cells(below, column) for column in keys}
        addresses = [c for c, cells in filled.items() if cells and all(map(is_address, cells))]
        roles |= dict.fromkeys(addresses if len(addresses) == 1 else [], "id")
    if not heading.cells and not all(_holds_codes(below, column) for column in keys):
        codes = (c for c in keys if _cells(below, c) and _holds_codes(below, c))
        roles |= dict.fromkeys(codes, "id")
    return roles


def _columns(heading: Row, below: list[Row]) -> range:
    return range(max(len(row.cells) for row in (heading, *below)))


def _cells(rows: list[Row], column: int) -> list[str]:
    return [row.text(column) for row in rows if row.text(column)]


def _holds_codes(rows: list[Row], column: int) -> bool:
    """Say whether a column is mostly numbers or addresses. An empty one is no use either."""
    cells = _cells(rows, column)
    codes = [cell for cell in cells if _CODE.fullmatch(cell)]
    wordless = [code for code in codes if "@" in code or not re.search(r"[^\W\d_]{3}", code)]
    return bool(rows) and 2 * len(wordless) >= len(cells)


def _holds_names(rows: list[Row], column: int) -> bool:
    cells = _cells(rows, column)
    return 2 * sum(not _CODE.search(cell) for cell in cells) > len(cells)


def _names_by_content(table: SourceTable, heading: Row, below: list[Row], taken: Roles) -> Roles:
    free = [c for c in _columns(heading, below) if c not in taken and _cells(below, c)]
    worded = [column for column in free if _holds_names(below, column)] or free[:1]
    if len(worded) < 2:
        return dict.fromkeys(worded, "name")
    left, right = worded[:2]
    row = next(row for row in below if row.text(right))
    one, other, a, b = row.text(left), row.text(right), column_letters(left), column_letters(right)
    answers = {
        f"{brief(one)} is the first name and {brief(other)} the surname": ("first", "surname"),
        f"{brief(other)} is the first name and {brief(one)} the surname": ("surname", "first"),
        f"{brief(one)} is the whole name": ("name", UNUSED),
        f"{brief(other)} is the whole name": (UNUSED, "name"),
    }
    layouts = {label: Layout(roles={a: x, b: y}) for label, (x, y) in answers.items()}
    question = f"Which cells of line {row.line} ({row.quoted()}) are the student's name?"
    fix = (
        f"Say so, as with --column {a}=first --column {b}=surname, or with --column {a}=name "
        f"--column {b}={UNUSED}."
    )
    table.ask(Doubt(question, fix, layouts, columns=[left, right]))
    return {left: "first", right: "surname"}


def _ask_about_neighbours(table: SourceTable, heading: Row, below: list[Row], roles: Roles) -> None:
    """Ask about each column that we do not know, and that may hold more of the names."""
    names = _in_role(roles, *NAMES)
    for column in _columns(heading, below):
        if names and column not in roles and _may_be_of_the_name(column, heading, below, roles):
            letters, cell = column_letters(column), _cells(below, column)[0]
            question = (
                f"Is {heading.column_name(column)}, which holds {brief(cell)}, part of the "
                "student's name?"
            )
            fix = (
                f"If so, add --column {letters}=first, =middle or =surname. If not, add --column "
                f"{letters}={UNUSED}."
            )
            answers = {
                "Yes, the first name": Layout(roles={letters: "first"}),
                "Yes, the middle of the name": Layout(roles={letters: "middle"}),
                "Yes, a surname": Layout(roles={letters: "surname"}),
                "No, do not use it": Layout(roles={letters: UNUSED}),
            }
            table.ask(Doubt(question, fix, answers, columns=[column]))


def _may_be_of_the_name(column: int, heading: Row, below: list[Row], roles: Roles) -> bool:
    names, cells = _in_role(roles, *NAMES), _cells(below, column)
    if not _holds_names(below, column) or all(len(cell) == 1 and cell.isascii() for cell in cells):
        return False
    if heading_key(heading.cell(column)) in (heading_key(heading.cell(c)) or None for c in names):
        return True
    if any(left < column < right for left, right in pairwise(names)):
        return True
    is_beside = column in (names[0] - 1, names[-1] + 1)
    is_a_category = 2 * len(set(cells)) <= len(cells)  # as a house or a tutor is
    if _in_role(roles, "first") and _in_role(roles, "surname"):
        return is_beside and not is_a_category
    whole = [cell for c in _in_role(roles, "name") for cell in _cells(below, c)]
    lengths = Counter(len(words_in(cell)) > 1 for cell in whole)
    if lengths[False] >= lengths[True]:  # the surnames are somewhere else
        return not is_a_category or (is_beside and len(set(cells)) > 1)
    # Beside Caio, Maria Clara is a first name too.
    return is_beside and not is_a_category and lengths[False] > 0
