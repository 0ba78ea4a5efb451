"""Write a manuscript as a notebook. Its words reach the code only as quoted constants."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import MISSING, fields, is_dataclass
from typing import Any

from tableodds import InputError
from tableodds_lessons.manuscripts.known_code import is_known
from tableodds_lessons.manuscripts.lesson_file import PICTURE_NAME, picture_address, pictures_in
from tableodds_lessons.manuscripts.manuscript import (
    Activity,
    Block,
    DraftStep,
    Manuscript,
    Question,
)
from tableodds_lessons.manuscripts.naming import asked_in
from tableodds_lessons.manuscripts.translations import messages_of
from tableodds_lessons.questions.question_set import PREDICTION, TICKET

Cell = dict[str, Any]
Asked = Mapping[str, tuple[str, Question]]
UNKNOWN_CODE = (
    "This activity has code that this tableodds does not know, so it is not run. Upgrade "
    "tableodds, or remove the activity."
)
HAND_IN = "## Hand in\n\nThe numbers at the top show any steps that you have not finished."
_OF_THE_CELL = {"tries", "after", "is_for_projector", "is_kept", "is_ticket"}
_WIDTH = 96


def _given(value: Any) -> Any:
    """Return plain data, without the fields that have their defaults."""
    if isinstance(value, list):
        return [*map(_given, value)]
    if not is_dataclass(value):
        return value
    usual = {
        each.name: each.default if each.default_factory is MISSING else each.default_factory()
        for each in fields(value)
    }
    return {name: _given(each) for name, each in vars(value).items() if each != usual[name]}


def _bracketed(opening: str, parts: list[str], closing: str) -> str:
    line = f"{opening}{', '.join(parts)}{closing}"
    if len(line) < _WIDTH - 16 and "\n" not in line:
        return line
    inside = "".join(f"\n{part}," for part in parts).replace("\n", "\n    ")
    return f"{opening}{inside}\n{closing}"


def _constant(data: object) -> str:
    if isinstance(data, dict):
        return _bracketed("{", [f"{k!r}: {_constant(v)}" for k, v in data.items()], "}")
    return _bracketed("[", [*map(_constant, data)], "]") if isinstance(data, list) else repr(data)


def _call(function: str, value: Question | Activity) -> str:
    given = {k: _constant(v) for k, v in _given(value).items() if k not in _OF_THE_CELL}
    if "picture" in given:
        given["picture"] = f"PICTURES.get({given['picture']})"
    return _bracketed(f"written.{function}(", [f"{k}={v}" for k, v in given.items()], ")")


def _question(question: Question) -> str:
    return repr(question.text) if question.kind == "writing" else _call("question", question)


def set_up(written: Manuscript, seed: int | None = None) -> str:
    asked = dict(asked_in(written).values())
    guess, ticket = asked.pop(PREDICTION, None), asked.pop(TICKET, None)

    def named(is_writing: bool) -> str:
        own = {n: q for n, q in asked.items() if (q.kind == "writing") == is_writing}
        return _bracketed("{", [f"{n!r}: {_question(q)}" for n, q in own.items()], "}")

    earlier = [f"({e.name!r}, {_question(e.question)}, {e.is_mended})" for e in written.earlier]
    arguments = [
        repr(written.name),
        named(is_writing=False),
        f"prediction={_call('guess', guess)}" if guess else "",
        f"ticket={_question(ticket)}" if ticket else "",
        f"writing={named(is_writing=True)}" if named(is_writing=True) != "{}" else "",
        f"earlier={_bracketed('[', earlier, ']')}" if earlier else "",
        "" if seed is None else f"seed={seed}",
    ]
    making = _bracketed("lesson = Lesson(", [*filter(None, arguments)], ")")
    return (
        "# Set-up: this lesson's questions.\nfrom tableodds_lessons import Lesson, written\n\n"
        f"{making}\nlesson.begin()"
    )


def pictures_code(written: Manuscript) -> str:
    questions = [*asked_in(written).values(), *written.earlier]
    used = pictures_in(questions) & set(written.pictures)
    addresses = {name: picture_address(name, written.pictures[name]) for name in sorted(used)}
    return f"# The questions' pictures.\nPICTURES = {addresses!r}"


def block_code(block: Block, asked: Asked) -> str:
    if block.question:
        name, _ = asked[block.id]
        method = "write" if block.question.kind == "writing" else "ask"
        fixed = {PREDICTION: "lesson.predict()", TICKET: "lesson.exit_ticket()"}
        return fixed.get(name, f"lesson.{method}({name!r})")
    activity = block.activity
    assert activity
    if activity.kind == "look back":
        return "lesson.look_back()"
    if activity.kind == "ours" and not is_known(activity.code):
        raise InputError(UNKNOWN_CODE)
    before, _, shown = activity.code.rpartition("\n") if activity.kind == "ours" else ("", "", "")
    after, question = asked.get(activity.after, (TICKET, Question()))
    waits = after not in (TICKET, PREDICTION) and question.kind != "writing"
    arguments = [
        shown or _call("activity", activity),
        f"keep={f'activity {block.id}'!r}" if activity.is_kept else "",
        f"tries={activity.tries}" if activity.tries > 0 else "",
        f"after={after!r}" if waits else "",
    ]
    return f"{before}\n{_bracketed('lesson.show(', [*filter(None, arguments)], ')')}".strip()


def heading_of(written: Manuscript, step: DraftStep) -> str:
    """The first step is headed by the lesson's title."""
    title, own = " ".join(written.title.split()), " ".join(step.title.split())
    if step is next((each for each in written.steps if not each.is_hidden), None):
        return f"# {title}" + (f"\n\n### {own}" if own and own != title else "")
    return f"## {own or 'Next'}"


def _text(name: str, text: str, written: Manuscript, on_paper: str | None) -> Cell:
    shown = {n: written.pictures[n] for n in PICTURE_NAME.findall(text) if n in written.pictures}
    attached = {n: {f"image/{n.rpartition('.')[2]}": content} for n, content in shown.items()}
    return {
        "cell_type": "markdown",
        "id": name,
        "metadata": {} if on_paper is None else {"on_paper": on_paper},
        "source": PICTURE_NAME.sub(lambda found: f"attachment:{found[0]}", text.strip()),
        **({"attachments": attached} if attached else {}),
    }


def _code(name: str, source: str, **metadata: object) -> Cell:
    unrun: Cell = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "id": name, "metadata": metadata, "source": source, **unrun}


def _cells(written: Manuscript) -> Iterator[Cell]:
    asked, hidden = asked_in(written), {"source_hidden": True}
    for place, step in enumerate(each for each in written.steps if not each.is_hidden):
        # A large heading would begin a step of its own.
        conclusion = re.sub(r"^\s*##? ", "### ", step.conclusion.strip())
        text = f"{heading_of(written, step)}\n\n{step.text}"
        yield _text(step.id, text, written, step.paper_text)
        if not place:
            if "PICTURES" in (first := set_up(written)):
                yield _code("set_up_pictures", pictures_code(written), jupyter=hidden)
            yield _code("set_up", first, jupyter=hidden)
        for block in step.blocks:
            tags = ["projector"] if block.activity and block.activity.is_for_projector else []
            yield _code(block.id, block_code(block, asked), tags=tags)
        if conclusion:
            yield _text(f"{step.id}_end", conclusion, written, step.paper_conclusion)
    yield _text("hand_in", HAND_IN, written, None)
    yield _code("hand_in_form", "lesson.hand_in()")


def notebook_of(written: Manuscript) -> bytes:
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    about = {"steps": True, "note": written.note, "translations": messages_of(written)}
    metadata = {"kernelspec": kernel, "tableodds": about}
    whole = {"cells": [*_cells(written)], "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, indent=1).encode()
