"""A question that the room has stored is judged as its lesson would judge it."""

import re
from fractions import Fraction
from itertools import permutations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from course_plans import LESSONS
from tableodds_classroom.paper.answer_words import puzzle_of
from tableodds_classroom.room.set_work import sources
from tableodds_classroom.room.set_work.asked import ASKED_FILE, frozen
from tableodds_classroom.room.set_work.assignments import Assignment
from tableodds_classroom.room.set_work.facts import Fact
from tableodds_classroom.room.set_work.sitting import Sitting
from tableodds_classroom.room.set_work.times import MINUTE
from tableodds_lessons.course.standards import OF_SKILLS, STANDARDS
from tableodds_lessons.questions.exercise import answer_kind
from tableodds_lessons.questions.recorded import is_code


def stored(exercise):
    return ASKED_FILE.parse(ASKED_FILE.to_bytes(frozen(exercise)), "It")


def in_boxes(exercise, text):
    entry = answer_kind(exercise).entry
    if entry == "several":
        return [each if each in text.split("\n") else "" for each in exercise.choices]
    return text.split("; ") if entry == "row" else [text]


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_question_is_judged_alike_once_stored(lesson):
    plan = LESSONS[lesson]
    skills = (plan.skills | plan.pictured).values()
    made = [plan.questions.exercise(name, 7) for name in plan.questions.marked()]
    made += [skill(Random(n), n % 3) for skill in skills for n in range(6)]
    for exercise in (each for each in made if not is_code(each)):
        asked, kind = stored(exercise), answer_kind(exercise)
        if puzzle_of(exercise):
            key = [box.shown for box in asked.boxes]
            assert len(re.findall(r' name="\d+"', asked.form)) == len(key)
            assert asked.judge(key).share == 1
            for n, shown in enumerate(key):
                assert asked.judge([*key[:n], "" if shown else "yes", *key[n + 1 :]]).share < 1
            continue
        right = kind.as_meant(exercise.answer)
        assert asked.judge(in_boxes(exercise, right)).share == 1
        others = (
            [] if exercise.choices else ["; ".join([n] * asked.size) for n in ("0.4", "7", "x")]
        )
        for text in [*map(kind.as_meant, exercise.wrong), *others]:
            tone, reply = exercise.check(text)
            judged = asked.judge(in_boxes(exercise, text))
            assert judged.share == (tone == "right")
            assert tone == "right" or (judged.reply, judged.is_clear) == (reply, tone == "wrong")


def test_each_skill_has_its_standards():
    skills = {name for plan in LESSONS.values() for name in plan.skills | plan.pictured}
    assert skills == OF_SKILLS.keys()
    assert {code for codes in OF_SKILLS.values() for code in codes} <= STANDARDS.keys()
    assert all(item.standards for item in sources.homework_of(LESSONS["one_flip"]))


@pytest.mark.parametrize("seed", range(15))
def test_the_pictures_keys_match_a_count_from_what_is_shown(seed):
    def shown(lesson):
        (skill,) = LESSONS[lesson].pictured.values()
        asked = stored(skill(Random(seed), 1))
        return asked, Fraction(asked.boxes[-1].exact), re.findall(r">([^<]+)<", asked.form)

    asked, key, _ = shown("a_miss")
    a, b = map(int, re.findall(r"\d+", asked.question))
    pairs = list(permutations("a" * a + "b" * b, 2))
    assert key == Fraction(sum(x != y for x, y in pairs), len(pairs))

    asked, key, _ = shown("two_moves")
    sides = (re.findall(f'scope="{side}">(\\d+)<', asked.form) for side in ("row", "col"))
    totals = [int(x) + int(y) for x, y in product(*sides)]
    least = int(re.search(r"\d+", asked.question)[0])
    assert key == Fraction(sum(total >= least for total in totals), 12)

    asked, key, texts = shown("that_hand")
    blue_star, blue, red_moon, red, _ = (int(text) for text in texts if text.isdigit())
    table = {("blue", "star"): blue_star, ("blue", "moon"): blue - blue_star}
    table |= {("red", "moon"): red_moon, ("red", "star"): red - red_moon}
    sign, colour = re.search(r"has a (\w+)\. .* is (\w+)\?", asked.question).groups()
    assert key == Fraction(table[colour, sign], table["blue", sign] + table["red", sign])


@given(st.lists(st.sampled_from(["", "", "paused", "resumed"]), max_size=30), st.integers(0, 5))
def test_the_clock_matches_a_stopwatch(minutes, extra):
    start, work = 10**12, Assignment(kind="test", minutes=6)
    facts = [Fact("extra time", 1, number=extra, id=1), Fact("started", 1, at=start, id=2)]
    left, is_running = 6 + extra, True
    for minute, event in enumerate(minutes):
        now = start + minute * MINUTE
        if event:
            facts.append(Fact(event, at=now, id=len(facts) + 1))
            is_running = event == "resumed"
        assert Sitting(work, 1, facts, now).time_left == (left * MINUTE or None)
        left -= is_running and left > 0
