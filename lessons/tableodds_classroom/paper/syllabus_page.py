"""Set the lessons and the tests against each syllabus, as Markdown."""

from tableodds_classroom.paper.markdown import paragraphs, table
from tableodds_lessons.course.library import course_lessons
from tableodds_lessons.course.syllabuses import SYLLABUSES, Point
from tableodds_lessons.course.units import UNITS
from tableodds_lessons.plans.plan import Plan


def _lessons(code: str, point: Point) -> str:
    def practises(plan: Plan) -> bool:
        is_noted = plan.note is not None and code in plan.note.standards
        return is_noted or not {*plan.skills, *plan.pictured}.isdisjoint(point.skills.split())

    found = filter(practises, course_lessons(only_ours=True).values())
    return ", ".join(f"[{plan.number}](notes/{plan.stem}.md)" for plan in found) or "none"


def _questions(point: Point) -> str:
    found = {
        unit.title: [
            str(n) for n, item in enumerate(unit.test, start=1) if item.name in point.skills.split()
        ]
        for unit in UNITS.values()
    }
    return (
        "; ".join(f"{title}: {', '.join(asked)}" for title, asked in found.items() if asked)
        or "none"
    )


def syllabus_text() -> str:
    parts = [
        "# The course and your syllabus",
        "Each point is in our own words, and no exam board has reviewed this. Markov chains, "
        "graphs and mixed strategies are in none of the three. [All the teacher's "
        "pages](README.md)",
    ]
    for name, _, checked, points, not_covered in SYLLABUSES:
        rows = [
            [code, point.says, _lessons(code, point), _questions(point)]
            for code, point in points.items()
        ]
        parts += [
            f"## {name}",
            checked,
            table(["Code", "Asks", "Lessons", "Test questions"], rows),
            f"**Not covered:** {not_covered}",
        ]
    return paragraphs(*parts)
