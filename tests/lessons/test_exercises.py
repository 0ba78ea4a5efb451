import math
import re
from fractions import Fraction

import pytest

from course_plans import LESSONS
from driving import ask_for_help, scene, send
from tableodds import InputError
from tableodds_classroom.paper.answer_words import puzzle_of
from tableodds_lessons import Exercise, Lesson, Prediction
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.questions.exercise import answer_kind
from tableodds_lessons.questions.question_set import varies
from tableodds_lessons.questions.recorded import is_code
from tableodds_lessons.questions.trying_out import try_out


def every_question():
    for lesson, edition in ((n, e + 1) for n in LESSONS for e in range(questions_of(n).edition)):
        content = questions_of(lesson, edition)
        for name, question in content.marked().items():
            made = (content.exercise(name, seed) for seed in range(80 if varies(question) else 1))
            versions = {(each.question, answer_kind(each).key): each for each in made}
            assert len(versions) > 1 or not varies(question)
            if not is_code(content.exercise(name, 0)):  # those have tests of their own
                yield pytest.param(versions.values(), id=f"{lesson} {edition}: {name}")


every_exercise = pytest.mark.parametrize("versions", list(every_question()))
TWO_THIRDS = Exercise(
    question="?", answer=Fraction(2, 3), wrong={"1/2": "Count."}, hints=["a", "b"], solution="So."
)


def value_of(exercise):
    """Return the one number that an exercise asks for, if it does."""
    if puzzle := puzzle_of(exercise):
        last = puzzle.steps[-1].blanks[0]
        return last.answer if last.is_chance else None
    is_number = answer_kind(exercise).entry == "number" and exercise.answer != math.inf
    return exercise.answer if is_number else None


@every_exercise
def test_the_right_answer_is_accepted_in_every_form(versions):
    for exercise in versions:
        forms = [answer_kind(exercise).key if puzzle_of(exercise) else exercise.answer]
        if value_of(exercise) is not None and not puzzle_of(exercise):
            value, places = float(exercise.answer), exercise.places
            forms += [f"{value:.3f}", f"{value:.{places}f}".replace(".", ","), f"{value:.1%}"]
        assert {exercise.check(form).tone for form in forms} == {"right"}


@every_exercise
def test_each_known_wrong_answer_gets_its_own_reply(versions):
    for exercise in versions:
        assert exercise.wrong or puzzle_of(exercise)
        assert exercise.solution
        for mistake, reply in exercise.wrong.items():
            assert exercise.check(mistake) == ("wrong", f"Not yet. {reply}")


@pytest.mark.parametrize("lesson", LESSONS)
def test_no_misconception_gives_the_key_of_a_ticket_or_a_question(lesson):
    faults = try_out(questions_of(lesson), 100)
    assert {name: found for name, found in faults.items() if found} == {}


NUMBER = r"\(?\d[\d,]*(?:\.\d+)?(?:/\d+)?\)?"
SUM = rf"{NUMBER}(?: [-+×÷−] {NUMBER})+"


def worked_out(written):
    python = written.replace(",", "").translate(str.maketrans("×÷−", "*/-"))
    return eval(re.sub(r"[\d./]*\d", lambda number: f"Fraction('{number[0]}')", python))


def concludes(solution, value):
    """Say whether the last number written is this value, to the last digit that it shows."""
    written, percent = re.findall(rf"({NUMBER})(%?)", solution)[-1]
    scale = 100 if percent else 1
    places = len(written.partition(".")[2])
    slack = Fraction(1, 2 * 10**places) if places else 0
    return abs(worked_out(written.strip("(),")) - Fraction(value) * scale) <= slack


@every_exercise
def test_a_solution_has_sound_arithmetic_and_ends_on_the_answer_and_no_mistake(versions):
    for exercise in versions:
        text, value = exercise.solution.removesuffix(" Does 8 have as many?"), value_of(exercise)
        for left, right in re.findall(rf"(?<![\w/])({SUM}) = ({NUMBER})(?![\w/%]| [-+×÷−])", text):
            assert worked_out(left) == worked_out(right), text
        if value is not None:
            assert concludes(text, value), text
            assert [mistake for mistake in exercise.wrong if concludes(text, mistake)] == [], text


@pytest.mark.parametrize(
    ("tone", "answers"),
    [
        ("right", "2/3|4/6|0.67|0,66|.667|66.7 %|67%|2 out of 3|about 0.6667|0.67."),
        ("wrong", "1/2|0.5|0.68|67/100|1|0|-2/3"),
        ("unclear", "|0.7|66.7|most|1/0|__import__('os')|1-1/3|<b>"),
    ],
)
def test_how_answers_are_judged(tone, answers):
    assert {given: TWO_THIRDS.check(given).tone for given in answers.split("|")} == dict.fromkeys(
        answers.split("|"), tone
    )


def test_a_wrong_answer_that_is_right_is_caught_when_it_is_written():
    with pytest.raises(InputError, match="is right"):
        Exercise(question="?", answer="1/2", wrong={"0.5": "No."}, solution="")


@pytest.fixture
def lesson():
    guess = Prediction(question="How many?", outcome="Seven.")
    return Lesson("test", {"one": TWO_THIRDS}, prediction=guess, ticket=TWO_THIRDS)


def test_hints_come_in_steps_and_the_solution_needs_a_try(lesson):
    card = lesson.ask("one")
    assert "So." not in str(card.get_state()["scene"])
    assert ask_for_help(card) == "Hint 1: a"
    assert ask_for_help(card) == "Hint 1: a Hint 2: b"
    assert "one try first" in ask_for_help(card)
    assert "Count." in send(card, answer="50%")
    assert "Solution: So." in ask_for_help(card)
    assert send(card, answer="2/3") == "Yes! So."
    assert lesson.ask("one").scene["answer"] == "2/3"


def test_a_form_says_how_to_write_its_answer(lesson):
    for form in lesson.ask("one"), lesson.exit_ticket():
        assert scene(form)["how"] == "A fraction, a decimal to 2 places, or a percentage."


def test_a_prediction_needs_a_reason_and_comes_before_the_result(lesson):
    card, look_back = lesson.predict(), lesson.look_back()
    assert "Seven" not in send(look_back)
    assert "one number" in send(card, answer="lots", reason="x")
    assert "why" in send(card, answer="5", reason=" ")
    send(card, answer="5 turns", reason="A hunch")
    send(card, answer="7", reason="I peeked")
    assert send(look_back) == "You said “5 turns”, because: “A hunch” Seven."


def test_a_result_stays_out_of_the_page_until_the_guess_is_locked(lesson):
    gate = lesson.show(Fraction(5, 8))
    assert "5/8" not in gate.children[0].value + repr(gate)
    send(lesson.predict(), answer="5", reason="A hunch")
    assert "5/8" in gate.children[0].value


def test_an_exit_ticket_gives_no_feedback(lesson):
    card = lesson.exit_ticket()
    replies = {send(card, answer=given, reason="r").replace(given, "") for given in ("2/3", "1/2")}
    assert len(replies) == 1


def test_a_seed_gives_each_student_numbers_of_their_own():
    def sums(rng):
        number = int(rng.random() * 10**6)
        return Exercise(question=f"Double {number}.", answer=2 * number)

    asked = [
        Lesson("sums", {"double": sums}, seed=n).ask("double").scene["question"] for n in (1, 1, 2)
    ]
    assert asked[0] == asked[1] != asked[2]


@pytest.mark.parametrize("given", ["2500", "2,500", "2.500", "2 500 games"])
def test_a_large_count_may_have_a_thousands_mark(given):
    assert Exercise(question="How many?", answer=2500).check(given).tone == "right"
