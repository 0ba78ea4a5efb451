"""The names under which students' work keeps a lesson and its answers. Once given, they stay."""

import re
import secrets
from itertools import chain, count

from tableodds.display.letters import without_accents
from tableodds_lessons.manuscripts.manuscript import Manuscript, Question
from tableodds_lessons.questions.question_set import PREDICTION, TICKET


def new_name(title: str) -> str:
    """It is also the address of the lesson's page, and its file's name."""
    words = re.findall("[a-z0-9]+", without_accents(title).casefold())[:4]
    return f"{'-'.join(words)[:40].rstrip('-') or 'lesson'}-{secrets.token_hex(3)}"


def _wish(question: Question) -> str:
    if question.kind == "writing":
        return "your reason"
    if question.borrowed:
        return question.borrowed.name
    words = re.findall(r"[^\W\d_]+", re.sub(r"\[\[.*?\]\]|\\\w+", "", question.text.casefold()))
    return " ".join(words[:4])[:40] or "question"


def with_names(written: Manuscript) -> dict[str, str]:
    """Return a name for every block that has ever asked something."""
    names = dict(written.names)
    for block in written.shown_blocks():
        if block.question and block.id not in names:
            wish, taken = _wish(block.question), {PREDICTION, TICKET, *names.values()}
            options = chain([wish], (f"{wish} {n}" for n in count(2)))
            names[block.id] = next(name for name in options if name not in taken)
    return names


def asked_in(written: Manuscript) -> dict[str, tuple[str, Question]]:
    """Return the name and the question of each block that students see, by its id."""
    names = with_names(written)

    def name_of(block: str, question: Question) -> str:
        if question.kind == "guess":
            return PREDICTION
        return TICKET if question.is_ticket else names[block]

    asked = ((block.id, block.question) for block in written.shown_blocks())
    return {block: (name_of(block, each), each) for block, each in asked if each}
