"""What has happened to set work. Every mark and every clock is worked out from these alone."""

from fractions import Fraction
from typing import Literal, NamedTuple

EVERYBODY, WHOLE = 0, -1  # in the place of one student, and of one question
ANY_ANSWER = "any answer"  # in the place of one wrong idea

Deed = Literal[
    "started",  # a test
    "asked",  # ``number`` of choices; ``idea`` tells its numbers from others; ``text`` is its key
    "saved",  # the latest that is in its boxes, typed at the time in ``number``
    "wrote",  # the latest reason, likewise
    "too late",  # what arrived after the end, with its reason. The teacher sees it.
    "tried",  # in homework. ``text`` is the reply, and ``idea`` is what wrong answers share.
    "practised",  # the same, once no try is left
    "hinted",
    "saw solution",
    "finished",
    "saw marks",
]
# For each of these, ``text`` is the teacher's words or ours, and the latest of a kind stands.
Change = Literal[
    "set",
    "changed",
    "paused",
    "resumed",
    "released",  # ``number`` is 1, or 0 to take that back
    "extra time",  # ``number`` of minutes
    "reopened",  # for that many
    "own due",  # at the time in ``number``, or with 0 the class's
    "excused",  # 1 or 0
    "marked",  # the reason that is in ``given``
    "overridden",  # with no ``points``, the room's mark is back
    "commented",
    "accepted",  # the ``idea``, with 1 or 0
    "merged",
]


class Fact(NamedTuple):
    kind: Deed | Change
    student: int = EVERYBODY
    place: int = WHOLE
    text: str = ""
    given: tuple[str, ...] = ()  # what was in each box
    points: Fraction | None = None
    number: int = 0
    idea: str = ""
    at: int = 0
    id: int = 0
