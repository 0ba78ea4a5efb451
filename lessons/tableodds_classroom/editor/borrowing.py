"""Turn a question that code makes into a form. Its words are then the teacher's, for good.

One whose numbers vary is made many times. What differs between those versions becomes blanks.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from string import ascii_lowercase

from tableodds_lessons.manuscripts.manuscript import Borrowed, Choice, Mistake, Question, Version
from tableodds_lessons.plans.plan import Plan
from tableodds_lessons.questions.exercise import Exercise, answer_kind, outcome_of
from tableodds_lessons.questions.question_set import TICKET, varies

SEEDS, MOST_VERSIONS = 80, 30
_TOKEN = re.compile(r"(\d+(?:[.,/]\d+)*|[^\W\d]+)")
Tokens = list[list[str]]


def _key_text(answer: object) -> str:
    """A fraction keeps its line even if it is whole, since that says how it is asked for."""
    if isinstance(answer, Fraction):
        return f"{answer.numerator}/{answer.denominator}"
    return str(answer) if isinstance(answer, int | str) else ""


def _tokens(exercise: Exercise) -> Tokens:
    """Return its question, solution and hints, then pairs of an answer and a reply, and its key."""
    kind, texts = answer_kind(exercise), [exercise.question, exercise.solution, *exercise.hints]
    found = [_TOKEN.split(text) for text in texts]
    for choice in exercise.choices:
        found += [_TOKEN.split(choice), _TOKEN.split(exercise.wrong.get(choice, ""))]
    for wrong, reply in () if exercise.choices else exercise.wrong.items():
        found += [[kind.as_meant(wrong).removeprefix("≈ ")], _TOKEN.split(reply)]
    return [*found, [_key_text(exercise.answer) if kind.entry == "number" else ""]]


def _alike(plan: Plan, name: str) -> list[tuple[int, Exercise]]:
    """Return the most versions that differ only word for word, each with its seed."""
    groups = defaultdict[object, dict[str, tuple[int, Exercise]]](dict)
    for seed in range(SEEDS if varies(plan.questions.marked()[name]) else 1):
        tokens = _tokens(made := plan.questions.exercise(name, seed))
        shape = len(made.hints), len(made.choices), *map(len, tokens)
        groups[shape].setdefault(f"{tokens} {answer_kind(made).key} {made.picture}", (seed, made))
    return [*max(groups.values(), key=len).values()][:MOST_VERSIONS]


def _with_blanks(versions: Sequence[Tokens]) -> tuple[list[str], dict[tuple[str, ...], str]]:
    blanks: dict[tuple[str, ...], str] = {}

    def token(each: tuple[str, ...]) -> str:
        if len(set(each)) == 1:
            return each[0]
        name = ascii_lowercase[len(blanks) % 26] * (1 + len(blanks) // 26)
        return f"[[{blanks.setdefault(each, name)}]]"

    texts = zip(*versions, strict=True)
    return ["".join(map(token, zip(*text, strict=True))) for text in texts], blanks


def _right(exercise: Exercise) -> list[int]:
    keys = answer_kind(exercise).key.split("\n")
    return [place for place, choice in enumerate(exercise.choices) if choice in keys]


def question_from(plan: Plan, name: str) -> Question | None:
    """A teacher's notebook lends nothing, so only its numbers and choices can be copied."""
    seeds, made = zip(*_alike(plan, name), strict=True)
    (text, solution, *rest, key), blanks = _with_blanks([*map(_tokens, made)])
    first, rights = made[0], [*map(_right, made)]
    hints, rest = rest[: len(first.hints)], rest[len(first.hints) :]
    pairs = list(zip(rest[::2], rest[1::2], strict=True))
    is_ticked_alike = all(each == rights[0] for each in rights)
    versions = [
        Version(
            seed, {n: each[place] for each, n in blanks.items()}, [] if is_ticked_alike else right
        )
        for place, (seed, right) in enumerate(zip(seeds, rights, strict=True))
    ]
    question = Question(
        text=text,
        solution=solution,
        hints=hints,
        places=first.places,
        is_ticket=name == TICKET,
        versions=versions if seeds[1:] or seeds[0] else [],
    )
    if first.choices:
        choices = [Choice(t, n in rights[0], reply) for n, (t, reply) in enumerate(pairs)]
        question = replace(question, kind="choices", choices=choices)
    else:
        is_a_number = answer_kind(first).entry == "number"
        mistakes = [Mistake(*pair) for pair in pairs]
        key = "" if plan.package and seeds[1:] else key
        question = replace(
            question, kind="number" if is_a_number else "ours", key=key, mistakes=mistakes
        )
    if not plan.package:
        return question if first.picture is None and (question.key or first.choices) else None
    lent = [None if each is None else True for each in (first.picture, first.more)]
    return replace(question, borrowed=Borrowed(plan.lesson, plan.edition, name, *lent))


def guess_from(plan: Plan) -> Question:
    guess = plan.questions.prediction
    assert guess
    least, most = (f"{each:g}".replace("inf", "") for each in guess.between or (0, 0))
    has_picture = plan.package and guess.picture is not None
    return Question(
        "guess",
        guess.question,
        solution=outcome_of(guess),
        choices=[Choice(str(each)) for each in guess.choices],
        least=least if guess.between else "",
        most=most if guess.between else "",
        borrowed=Borrowed(plan.lesson, plan.edition, "prediction", True) if has_picture else None,
    )
