"""Write a unit's plan, as Markdown."""

from tableodds_classroom.paper.markdown import page, table
from tableodds_classroom.paper.notes import PHASE_NAMES
from tableodds_classroom.paper.papers import MOST_VERSIONS
from tableodds_classroom.paper.units import READY_VERSIONS, UNITS, Day
from tableodds_lessons.course.catalogue import NOTEBOOKS, note_of, numbered_title


def with_key(words: str, stem: str) -> str:
    return f"[{words}]({stem}.html) ([key]({stem}-key.html))"


def _title(day: Day) -> str:
    return f"Lesson {numbered_title(day.lesson)}" if day.lesson else day.title


def _to_print(name: str, day: Day) -> str:
    if day.lesson:
        return with_key("Homework", f"../homework/{NOTEBOOKS[day.lesson]}")
    if day.sheet:
        return with_key(f"{day.sheet.capitalize()} sheet", f"{name}-{day.sheet}")
    return with_key("Test", f"{name}-test") if day is UNITS[name].days[-1] else "Nothing"


def _lesson_day(day: Day) -> list[str]:
    note, stem = note_of(day.lesson), NOTEBOOKS[day.lesson]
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


def _other_day(name: str, day: Day) -> list[str]:
    return [
        table(["Minutes", "What to do"], day.plan),
        f"**Print:** {_to_print(name, day)}." * (_to_print(name, day) != "Nothing"),
        f"**Homework:** {day.homework or 'None.'}",
    ]


def unit_text(name: str) -> str:
    unit = UNITS[name]
    days = list(enumerate(unit.days, start=1))
    parts = [
        f"# {unit.title}",
        f"{unit.who}, at 45 minutes a day. The timings are a plan, and have not been tried in a "
        "class. [All the teacher's pages](../README.md)",
        f"**Goal:** {unit.goal}",
        f"**Needs:** {unit.needs}",
        f"**Materials:** {unit.materials} [The cards](../printables/cards.html) and "
        "[tally sheets](../printables/tally-sheets.html) are ready to print.",
        "## The days, and what to print",
        table(
            ["Day", "What", "For each student"],
            [[n, _title(day), _to_print(name, day)] for n, day in days],
        ),
        f"Everything fits A4 and Letter, in black and white. {unit.changes}",
    ]
    for n, day in days:
        parts.append(f"## Day {n}: {_title(day)}")
        parts += _lesson_day(day) if day.lesson else _other_day(name, day)
    return page(
        *parts,
        "## More versions of the test",
        f"The test above has {READY_VERSIONS} versions, and its key starts with a marking guide. "
        "Anyone with this edition can read those. For new numbers, in up to "
        f"{MOST_VERSIONS} versions, run this on a computer that has tableodds:",
        f"```sh\ntableodds test-papers {name} my-tests --versions 4\n```",
    )
