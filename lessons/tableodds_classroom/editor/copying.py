"""Make a manuscript of any tried plan. Its words are copied, so no upgrade changes them."""

import re
import secrets
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote

from tableodds import InputError
from tableodds_classroom.editor.borrowing import guess_from, question_from
from tableodds_lessons.importing.caching import fingerprint
from tableodds_lessons.manuscripts.known_code import is_known, shown_in
from tableodds_lessons.manuscripts.lesson_file import LONGEST_TITLE, kind_of_picture
from tableodds_lessons.manuscripts.manuscript import (
    Activity,
    Block,
    DraftStep,
    Manuscript,
    Question,
)
from tableodds_lessons.plans.plan import Code, Plan, Step

_PICTURE = re.compile(r"!\[([^\]]*)\]\(([^)\s]+)[^)]*\)")


def new_id() -> str:
    return secrets.token_hex(4)


def picture_name(content: bytes) -> str:
    return f"picture-{fingerprint(content)[:8]}.{kind_of_picture(content)}"


def _note(plan: Plan) -> str:
    if not (note := plan.note):
        return plan.own_note
    asks = (f"- {question} *{answer}*" for pairs in note.ask for question, answer in pairs)
    parts = {
        "Goal": note.goal,
        "Needs": note.needs,
        "When late": note.when_late,
        "Materials": note.materials,
        "With no computer": f"{note.no_computer} {note.on_paper}",
        "Extension": f"{note.extension} *{note.extension_answer}*",
        "Questions to ask": "\n\n" + "\n".join(asks),
    }
    return "\n\n".join(f"**{heading}:** {text}" for heading, text in parts.items())


class _Copier:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._shown = plan, {code.number: each for code, each in shown_in(plan)}
        self._ids: dict[str, str] = {}  # of the questions so far, by name
        self.pictures: dict[str, str] = {}
        self.left_out: list[str] = []

    def _picture(self, found: re.Match[str]) -> str:
        source = unquote(found[2]).removeprefix("./")
        with suppress(InputError, ValueError):
            content = self._plan.data.get(source) or b64decode(source.partition(";base64,")[2])
            self.pictures[name := picture_name(content)] = b64encode(content).decode()
            return f"![{found[1]}]({name})"
        self.left_out.append(f"the picture “{found[1]}”")
        return ""

    def _text(self, text: str) -> str:
        return _PICTURE.sub(self._picture, text).strip()

    def _questions(self, step: Step) -> Iterator[tuple[str, Block]]:
        """Yield each with what its cell has in it."""
        asked, does = self._plan.questions, step.activities
        if does.looks_back:
            yield "look_back(", Block(new_id(), activity=Activity("look back"))
        elif does.guess:
            yield "predict(", Block(new_id(), guess_from(self._plan))
        for name in does.questions:
            if name in asked.writing:
                question: Question | None = Question("writing", asked.writing[name])
            elif not (question := question_from(self._plan, name)):
                self.left_out.append(f"a question of “{step.title}”")
                continue
            yield name, Block(self._ids.setdefault(name, new_id()), question)

    def _blocks(self, step: Step) -> list[Block]:
        def place(clue: str) -> int:
            return next((code.number for code in step.code if clue in code.source), 10**6)

        placed = [(place(clue), block) for clue, block in self._questions(step)]
        for number in (code.number for code in step.code if code.number in self._shown):
            if is_known((shown := self._shown[number]).code):
                activity = replace(shown, after=self._ids.get(shown.after, ""))
                placed.append((number, Block(new_id(), activity=activity)))
            else:
                self.left_out.append(f"an activity of “{step.title}”")
        return [block for _, block in sorted(placed, key=lambda pair: pair[0])]

    def step(self, step: Step) -> DraftStep:
        whole = "\n\n".join(each for each in step.blocks if not isinstance(each, Code))
        heading = re.match(r"(##?) (.*)", whole)
        text, ending = (
            whole[heading.end() if heading else 0 :].strip(),
            "\n\n".join(step.conclusion),
        )
        return DraftStep(
            new_id(),
            (heading[2] if heading else step.title)[:LONGEST_TITLE],
            self._text(text),
            self._blocks(step),
            self._text(ending),
            paper_text=None if step.paper_text == text else step.paper_text,
            paper_conclusion=None if step.paper_conclusion == ending else step.paper_conclusion,
        )


def copy_of(plan: Plan) -> tuple[Manuscript, list[str]]:
    """Return it, and what only Python can make and so is left out. Hand in is added by itself."""
    copier = _Copier(plan)
    steps = [*map(copier.step, plan.steps)]
    if (
        steps[1:]
        and not steps[-1].blocks
        and any("hand_in(" in c.source for c in plan.steps[-1].code)
    ):
        steps.pop()
    steps[0] = replace(steps[0], title="" if steps[0].title == plan.title else steps[0].title)
    title = plan.title[:LONGEST_TITLE]
    return Manuscript(title, steps, _note(plan), pictures=copier.pictures), copier.left_out
