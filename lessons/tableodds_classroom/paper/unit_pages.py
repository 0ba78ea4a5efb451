"""Write a unit's plan, as Markdown."""

from tableodds_classroom.paper.markdown import paragraphs, table, with_key
from tableodds_classroom.paper.notes import PHASE_NAMES
from tableodds_classroom.paper.papers import MOST_VERSIONS, READY_VERSIONS
from tableodds_lessons.course.library import course_lessons
from tableodds_lessons.plans.units import Day, Unit


def _title(day: Day) -> str:
    return f"Lesson {course_lessons()[day.lesson].heading}" if day.lesson else day.title


def _to_print(name: str, unit: Unit, day: Day) -> str:
    if day.lesson:
        return with_key("Homework", f"../homework/{course_lessons()[day.lesson].stem}")
    if day.sheet:
        return with_key(f"{day.sheet.capitalize()} sheet", f"{name}-{day.sheet}")
    return with_key("Test", f"{name}-test") if day is unit.days[-1] else "Nothing"


def _lesson_day(day: Day) -> list[str]:
    plan = course_lessons()[day.lesson]
    note, stem = plan.note, plan.stem
    if note is None:
        return [day.tip, f"**Open** [the lesson](../../{stem}.ipynb)."]
    minutes = ", ".join(f"{p.lower()} {m}" for p, m in zip(PHASE_NAMES, note.minutes, strict=True))
    return [
        f"{note.goal} {day.tip}",
        f"- **Open** [the lesson](../../{stem}.ipynb), and have [its note](../notes/{stem}.md) to "
        "hand. With no computers, use the "
        f"{with_key('worksheet', f'../printables/worksheet-{stem}')}.\n"
        f"- **Minutes:** {minutes}.\n"
        f"- **When late:** {note.when_late}\n"
        f"- **Homework:** {with_key('six questions', f'../homework/{stem}')}. Set 1 to 4 for "
        "everyone, and 5 and 6 as a challenge.",
    ]


def _other_day(name: str, unit: Unit, day: Day) -> list[str]:
    return [
        table(["Minutes", "What to do"], day.plan),
        f"**Print:** {_to_print(name, unit, day)}."
        if _to_print(name, unit, day) != "Nothing"
        else "",
        f"**Homework:** {day.homework or 'None.'}",
    ]


def unit_text(name: str, unit: Unit) -> str:
    days = list(enumerate(unit.days, start=1))
    parts = [
        f"# {unit.title}",
        f"{unit.who}, at 45 minutes a day. The timings are a plan, and have not been tried in a "
        "class. [Your syllabus](../syllabus.md) · [All the teacher's pages](../README.md)",
        f"**Goal:** {unit.goal}",
        f"**Needs:** {unit.needs}",
        f"**Materials:** {unit.materials} [The cards](../printables/cards.html), [tally "
        "sheets](../printables/tally-sheets.html) and [the glossary](../printables/glossary.html) "
        "are ready to print.",
        "## The days, and what to print",
        table(
            ["Day", "What", "For each student"],
            [[n, _title(day), _to_print(name, unit, day)] for n, day in days],
        ),
        f"Everything fits A4 and Letter, in black and white. {unit.changes}",
    ]
    for n, day in days:
        parts.append(f"## Day {n}: {_title(day)}")
        parts += _lesson_day(day) if day.lesson else _other_day(name, unit, day)
    return paragraphs(
        *parts,
        "## More versions of the test",
        f"The test above has {READY_VERSIONS} versions, and its key starts with a marking guide. "
        "Anyone with this copy can read those. For new numbers, in up to "
        f"{MOST_VERSIONS} versions, run this on a computer that has tableodds:",
        f"```sh\ntableodds test-papers {name} my-tests --versions 4\n```",
    )
