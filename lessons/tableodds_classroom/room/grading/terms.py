"""The terms of set work as the teacher's form has them: who, when, and by what rules."""

from dataclasses import dataclass, replace

from tableodds_classroom.room.set_work import times
from tableodds_classroom.room.set_work.assignments import Assignment

_CALLED = {
    "title": "Title",
    "students": "Students",
    "opens": "Opens",
    "due": "Due",
    "late": "Percentage that late work loses",
    "weight": "Weight",
    "tries": "Tries",
    "shows_solutions": "Solutions",
    "minutes": "Minutes",
    "with_python": "Python",
    "paper_marks": "Full mark",
}


@dataclass(frozen=True, kw_only=True)
class Terms:
    """The two times are as they are typed, in the ``zone``. Blank, they are now and never."""

    title: str
    students: list[int] | None = None
    opens: str
    due: str
    zone: str
    late: int | None = None
    weight: int
    tries: int
    shows_solutions: bool
    minutes: int
    with_python: bool
    paper_marks: int


def terms_of(work: Assignment) -> Terms:
    fields = {name: getattr(work, name) for name in (*_CALLED, "zone")}
    fields["opens"] = times.as_typed(work.opens or None, work.zone)
    fields["due"] = times.as_typed(work.due, work.zone)
    return Terms(**fields)


def on_terms(work: Assignment, terms: Terms) -> Assignment:
    zone, title = terms.zone, " ".join(terms.title.encode(errors="replace").decode().split())
    times.local(0, zone)  # which refuses an unknown one
    opens = (
        times.moment(terms.opens, zone, "Opens") if terms.opens else min(work.opens, times.now())
    )
    due = times.moment(terms.due, zone, "Due") if terms.due else None
    changed = replace(replace(work, **vars(terms)), title=title, opens=opens, due=due)
    changed.check()
    return changed


def differences(before: Assignment, after: Assignment, names: dict[int, str]) -> str:
    def said(value: object, name: str) -> str:
        if isinstance(value, list):
            return ", ".join(names[each] for each in value if each in names)
        if value is None or value == "":
            return {"students": "the whole class", "late": "not taken"}.get(name, "none")
        if isinstance(value, bool):
            return "on" if value else "off"
        return str(value).replace("T", " ") if name in ("opens", "due") else str(value)

    old, new = vars(terms_of(before)), vars(terms_of(after))
    return " ".join(
        f"{called}: from {said(old[name], name)} to {said(new[name], name)}."
        for name, called in _CALLED.items()
        if old[name] != new[name]
    )
