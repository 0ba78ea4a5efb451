"""Write grades as Canvas and Moodle import them, with the identifiers of their own class lists."""

import re
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from tableodds import InputError
from tableodds.files.spreadsheets import as_text, csv_bytes
from tableodds_classroom.gradebook.scores import Column, StudentScores, rounded
from tableodds_classroom.lists.class_lists import Member
from tableodds_classroom.lists.identifiers import EMAIL, IDENTIFIER, heading_key, is_address

Columns = Sequence[Column]
Rows = Sequence[StudentScores]
_FORMULA = re.compile(r'(^|[;\t\r\n])[\s"]*[-=+@]')
_HARMLESS = re.compile(r"[-+]?\d*")


def _kept(cell: str) -> str:
    """Return a cell unchanged, unless a spreadsheet that opened the file might run it."""
    return as_text(cell) if _FORMULA.search(cell) and not _HARMLESS.fullmatch(cell) else cell


def _identifiers(member: Member) -> dict[str, str]:
    return {heading_key(heading): value for heading, value in member.identifiers.items()}


def _item_name(column: Column) -> str:
    """The first word keeps it apart from the teacher's other grades, and from names like "ID"."""
    return f"tableodds {column.title}"


class _System(ABC):
    name: str
    needs: str

    @abstractmethod
    def _keys(self, rows: Rows) -> list[str]:
        """Return what the system will know each student by, or "" where it has nothing."""

    @abstractmethod
    def _table(self, columns: Columns, rows: Rows) -> list[list[object]]: ...

    @abstractmethod
    def _how(self, rows: Rows) -> str: ...

    def why_not(self, columns: Columns, rows: Rows) -> str:
        if all(self._reasons(rows)):
            return (
                f"{self.name} knows students by {self.needs}, and nobody here has one of their "
                f"own. Export the grades from {self.name} as CSV, and give that as the class list."
            )
        if not self.batches(columns, rows):
            return f"There are no marks for {self.name} yet. Export them once there are."
        return ""

    def batches(self, columns: Columns, rows: Rows) -> list[list[int]]:
        """Group the lessons, by their places, in which just the same students have marks."""
        known, batches = self._known(rows), defaultdict(list)
        points = [row.points for row in known]
        for place in (place for place, column in enumerate(columns) if column.out_of):
            batches[tuple(own[place] is not None for own in points)].append(place)
        return [places for marked, places in batches.items() if any(marked)]

    def files(self, columns: Columns, rows: Rows, *, with_blanks: bool) -> list[bytes]:
        """Both systems take an empty cell for "no grade", and neither has a sign for "leave it".

        So unless blanks are asked for, no file has a cell without a mark.
        """
        if why := self.why_not(columns, rows):
            raise InputError(why)
        batches, known = self.batches(columns, rows), self._known(rows)
        if with_blanks:
            return [self._file(columns, known, sorted(p for batch in batches for p in batch))]
        return [
            self._file(columns, [row for row in known if row.points[places[0]] is not None], places)
            for places in batches
        ]

    def _file(self, columns: Columns, rows: Rows, places: list[int]) -> bytes:
        cut = [row._replace(scores=[row.scores[place] for place in places]) for row in rows]
        return csv_bytes(self._table([columns[place] for place in places], cut), _kept)

    def advice(self, columns: Columns, rows: Rows, *, with_blanks: bool) -> list[str]:
        names: dict[str, list[str]] = {}
        for row, why in zip(rows, self._reasons(rows), strict=True):
            if why:
                names.setdefault(why, []).append(row.member.label)
        left_out = [
            f"Left out of the file for {self.name}, {why}: {', '.join(group)}."
            for why, group in names.items()
        ]
        how = [self._how(self._known(rows))]
        if with_blanks:
            how.append(f"A blank erases any grade that was typed in {self.name}.")
        elif (count := len(self.batches(columns, rows))) > 1:
            how.append(
                f"A blank would erase a grade that was typed in {self.name}, so there are {count} "
                "files, each with only the students who have marks in its columns. Import each."
            )
        return [*how, *left_out]

    def _known(self, rows: Rows) -> Rows:
        return [row for row, why in zip(rows, self._reasons(rows), strict=True) if not why]

    def _reasons(self, rows: Rows) -> list[str]:
        """Say why each student is left out. One unknown key makes Moodle refuse a whole file."""
        keys = self._keys(rows)
        times = Counter(keys)

        def why(row: StudentScores, key: str) -> str:
            if not key:
                is_listed = row.is_listed and row.member.identifiers
                return "with no identifier" if is_listed else "as not on the class list"
            if _kept(key) != key:
                return "with an identifier that a spreadsheet would run as a formula"
            return "with an identifier that another student has" if times[key] > 1 else ""

        return list(map(why, rows, keys))


class _Canvas(_System):
    name, needs = "Canvas", "its ID, SIS User ID or SIS Login ID"
    # Canvas drops a column with such words in its name, and takes such a row for the points.
    _RESERVED = re.compile(
        r"(Current|Final|Override) (Score|Points|Grade|Status)|Points Possible",
    )

    def _keys(self, rows: Rows) -> list[str]:
        return [self._key(_identifiers(row.member)) for row in rows]

    def _key(self, ids: dict[str, str]) -> str:
        # Another system's "ID" could be that of somebody else in Canvas.
        is_canvas = ids.keys() & {"sisuserid", "sisloginid", "section"}
        found = (ids.get(name) for name in ("id", "sisuserid", "sisloginid"))
        return next(filter(None, found), "") if is_canvas else ""

    def _table(self, columns: Columns, rows: Rows) -> list[list[object]]:
        ids = [_identifiers(row.member) for row in rows]
        extra = [h for h in ("Integration ID", "Root Account") if heading_key(h) in ids[0]]
        headings = ["ID", "SIS User ID", "SIS Login ID", *extra, "Section"]  # in just this order
        # "Quiz (101)" would be the grades of Canvas's assignment 101.
        names = [re.sub(r"\((\d+)\)$", r"[\1]", self._plain(_item_name(c))) for c in columns]
        students: list[list[object]] = [
            [
                self._plain(row.member.name_cells.get("Student", row.member.name)),
                *(own.get(heading_key(heading)) for heading in headings),
                *map(rounded, row.points),
            ]
            for row, own in zip(rows, ids, strict=True)
        ]
        points: list[object] = [
            "Points Possible",
            *[""] * len(headings),
            *(c.out_of for c in columns),
        ]
        return [["Student", *headings, *names], points, *students]

    def _plain(self, text: str) -> str:
        return self._RESERVED.sub(lambda found: found[0].replace(" ", "-"), text)

    def _how(self, rows: Rows) -> str:
        return "In Canvas, choose Grades, then Import."


class _Moodle(_System):
    name, needs = "Moodle", "an ID number, an email address or a username"
    _FIELDS = (
        ("ID number", "idnumber|idnummer"),
        ("Email address", EMAIL.pattern),
        ("Username", "username"),
    )

    def _mapping(self, rows: Rows) -> tuple[str, str]:
        """Return the heading that identifies the most students, and Moodle's name for it."""
        filled = Counter(h for row in rows for h, value in row.member.identifiers.items() if value)
        pairs = [
            (heading, field)
            for field, pattern in self._FIELDS
            for heading in filled
            if re.fullmatch(pattern, heading_key(heading))
        ]
        # Whatever Moodle's language calls them, addresses are addresses.
        unknown = (h for h in filled if not IDENTIFIER.fullmatch(heading_key(h)))
        pairs += [
            (heading, "Email address")
            for heading in unknown
            if any(is_address(row.member.identifiers.get(heading, "")) for row in rows)
        ]
        return max(pairs, key=lambda pair: filled[pair[0]], default=("", ""))

    def _keys(self, rows: Rows) -> list[str]:
        heading, _ = self._mapping(rows)
        return [row.member.identifiers.get(heading, "") for row in rows]

    def _table(self, columns: Columns, rows: Rows) -> list[list[object]]:
        people = [
            {**(row.member.name_cells or {"Name": row.member.name}), **row.member.identifiers}
            for row in rows
        ]
        headings = list(dict.fromkeys(heading for person in people for heading in person))
        return [
            [*headings, *(f"{_item_name(column)} (%)" for column in columns)],
            *(
                [*map(person.get, headings), *map(self._grade, row.points, columns)]
                for row, person in zip(rows, people, strict=True)
            ),
        ]

    def _grade(self, points: Fraction | None, column: Column) -> object:
        """A new grade item is out of 100, and only "-" leaves it without a grade."""
        return "-" if points is None or not column.out_of else rounded(100 * points / column.out_of)

    def _how(self, rows: Rows) -> str:
        heading, field = self._mapping(rows)
        return (
            f"In Moodle, choose Grades, then Import. Map from “{heading}” to “{field}”, and each "
            "column to a new grade item, or to the one made last time. Grades are out of 100."
        )


SYSTEMS = {"canvas": _Canvas(), "moodle": _Moodle()}
