"""What a student is told when their code is run."""

import sys
from fractions import Fraction
from itertools import count

import pytest

from tableodds import InputError
from tableodds_lessons import Exercise, Lesson, PythonTask
from tableodds_lessons.questions import python_running
from tableodds_lessons.questions.python_checking import run_checks
from tableodds_lessons.questions.python_values import agree

SHARE = {
    "solution": "def share(counts, place):\n    return counts[place] / sum(counts)",
    "starter": "def share(counts, place):\n    return 1",
    "inputs": [([4], 0), ([1, 3], 1), ([1, 2], 0), ([1, 1, 5], 2), ([0, 1], 0)],
}
TASK, RIGHT = PythonTask(**SHARE), "return counts[place] / sum(counts)"


def run(*lines):
    return run_checks(TASK, "\n    ".join(["def share(counts, place):", *lines]))


def test_the_first_failure_is_shown_after_those_that_passed():
    report = run("return max(counts) / sum(counts)")
    assert [check.is_right for check in report.checks] == [True, True, False]
    failed = report.checks[-1]
    assert (failed.call, failed.expected) == ("share([1, 2], 0)", "0.333333333333")
    assert (failed.got, report.run.summary) == ("0.666666666667", "failed check 3 of 5")


def test_fractions_pass_and_changing_an_input_harms_no_later_run():
    lines = "from fractions import Fraction", "mine = counts.pop(place)"
    for _ in range(2):
        assert run(*lines, "return Fraction(mine, mine + sum(counts))").is_right


@pytest.mark.parametrize(
    ("expected", "got", "is_same"),
    [
        ({"a": [Fraction(3, 10)]}, {"a": (0.1 + 0.2,)}, True),
        (0, 0.1 + 0.2 - 0.3, True),
        ({1, 2}, frozenset([2, 1]), True),
        (1, True, False),
        ([False], [0], False),
        (10**15, 10**15 + 1, False),
        (0.5, 10**400, False),
        (0.5, float("nan"), False),
        ([1, 2], [1, 2, 3], False),
        ({"a": 1}, {"a": 1, "b": 2}, False),
        (["a"], "a", False),
    ],
    ids=lambda value: type(value).__name__,
)
def test_what_counts_as_the_same(expected, got, is_same):
    assert agree(expected, got) == is_same


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("if place > 0\n        pass", "expected a colon"),
        ("if place = 0: pass", "use `==`"),
        ("place + 1 = x", "only a name"),
        ("return sum(counts", "`(` is opened and never closed"),
        ("return sum(counts))", "no opening bracket"),
        ("return 'dog", "quote mark"),
        ("return 1 ÷ 2", "does not know `÷`"),
        ("return 2place", "left out a `*`"),
        ("return 1 +", "cannot read this line"),
        ("If place: pass", "write `if`, not `If`"),
        ("If (place > 0):\n        pass", "write `if`, not `If`"),
        ("return place > 0 AND place < 2", "write `and`, not `AND`"),
        ("if place => 1: pass", "write `>=`, not `=>`"),
        ("fair = place =< 1", "write `<=`, not `=<`"),
        ("return place >= 47.5% and place < 50", "not mean per cent, so write `47.5`"),
        ("return place >= 47.5%  # fair", "not mean per cent"),
        ("return (place >= 47.5%)", "not mean per cent"),
        ("return 7 % 2 +", "cannot read this line"),
        ("return 'If => 5%' +  # Or =<", "cannot read this line"),
        ("return count[place]", "did you mean `counts`?"),
        ("return true", "did you mean `True`?"),
        ("return sqrt(2)", "`from math import sqrt`"),
        ("return dog", "in quotes"),
        ("total += 1", "`total` is used before"),
        ("return counts / 2", "`/` cannot be used between a list and a whole number"),
        ("return counts > 2", "cannot compare a list with a whole number"),
        ("return 0.5 ^ 2", "`**`"),
        ("return counts(place)", "round brackets follow a list"),
        ("return place[0]", "pick an item from a whole number"),
        ("return 1 in place", "items in it, such as a list, and got a whole number"),
        ("return counts[1 / 2]", "this is a decimal"),
        ("return share(counts)", "`share` is given the wrong number"),
        ("return counts[len(counts)]", "places count from 0"),
        ("return {}['dog']", '`"dog"` is not in that dictionary'),
        ("counts.remove(9)", "not in the list"),
        ("counts.add(9)", "a list has nothing called `.add`"),
        ("return 1 / place", "divides by zero"),
        ("import maths", "cannot find what you import"),
        ("exit()", "use `return`"),
        ("import sys; sys.exit(1)", "use `return`"),
        ("return input('How many?')", "nobody can type"),
        ("assert place, '{oh}'", "`AssertionError` ({oh})"),
    ],
)
def test_an_exception_is_explained_with_its_line(line, said):
    report = run("# a comment", line)
    assert (report.line, report.advice[:8]) == (3, "Line 3: ")
    assert said in report.advice


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("def share(c, p):\nreturn 1", "Line 2: after a line that ends in `:`"),
        ("def share(c, p):\n    x = 1\n     return x", "Line 3: the spaces"),
        ("def share(c, p):\n    x = 1\nreturn x", "Line 3: `return` must be inside"),
        ("def share(c, p): print(1)", "prints but gives nothing back"),
        ("print(1)\ndef share(c, p): 1", "gave nothing back"),
        ("def Share(c, p): return 1", "called `Share`, and it must be called `share`"),
        ("", "no function called `share`"),
        ("def share(c): return 1", "needs 2 names"),
        ("def share(c, p): return '1'", "a number, not text"),
        ("def share(c, p): return True", "a number, not True or False"),
        ("def share(c, p): return round(c[p] / sum(c), 2)", "leave the rounding out"),
        ("def share(c, p): return [10**5000]", "a number, not a list"),
    ],
)
def test_a_function_of_the_wrong_shape_gets_its_own_sentence(code, said):
    assert said in run_checks(TASK, code).advice


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('if place in counts or "dog": pass', 'such as `place == "dog"`'),
        ("low = place == 1 or 2", "such as `place == 2`"),
        ("first = place = 0", "write `place == 0`"),
    ],
)
def test_a_slip_that_raises_nothing_is_blamed_for_a_wrong_result(line, said):
    report = run(line, "return True")
    assert (report.line, report.advice[:7]) == (2, "Line 2:")
    assert said in report.advice
    assert "divides by zero" in run(line, "return 1 / 0").advice


@pytest.mark.parametrize(
    "line", ["wins = losses = 0", "size = len(counts) or 1", "x = place > 0 or False"]
)
def test_sound_code_is_not_taken_for_a_slip(line):
    assert run(line, "return True").advice == "It should return a number, not True or False."


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        "while True:\n        try:\n            for n in counts: pass\n        except: pass",
        "for n in counts: counts.append(n)",
        "return sum(1 for n in iter(int, 1))",
        "return list(iter(lambda: 0, 1))",
    ],
)
def test_endless_code_is_stopped(loop, monkeypatch):
    monkeypatch.setattr(python_running, "MOST_STEPS", 5000)
    before = sys.gettrace(), sys.stdout
    assert run(loop).advice.startswith("Line 2: this ran for too long")
    assert (sys.gettrace(), sys.stdout) == before


@pytest.mark.parametrize("call", ["f()", "try: f()\n        except: f()"])
def test_endless_recursion_is_stopped_while_it_is_shallow(call):
    report = run("def f():", "    print(end='x')", f"    {call}", "f()")
    assert report.advice.startswith("Line 2: the function keeps calling itself")
    assert 90 < len(report.printed) < 150


def test_text_that_could_not_be_sent_is_mended():
    report = run(r"print('\ud800')", r"raise OSError('\ud800')")
    assert (report.printed, report.advice[-4:]) == ("?\n", "(?).")


def test_catching_the_stop_does_not_pass():
    assert not run("try:", "    while True: pass", "except: pass", RIGHT).is_right


def test_slow_steps_are_stopped_by_the_clock(monkeypatch):
    assert run(RIGHT).is_right
    monkeypatch.setattr(python_running, "monotonic", count().__next__)
    assert "too long" in run("for n in range(100): pass", RIGHT).advice


def test_printing_is_shown_for_the_last_call_and_is_bounded(capsys):
    assert run("print(counts)", "return 1").printed == "[1, 3]\n"
    assert run("for n in range(9999): print('x', end='')").printed == "x" * 1000 + "…"
    assert capsys.readouterr().out == ""


def test_a_blank_line_under_a_comment_is_ready_to_type_on():
    starter = "def share(c, p):\n    # Here:\n\n    x = 1\n\n    return x"
    assert PythonTask(**SHARE | {"starter": starter}).starter.split("\n")[2::2] == ["    ", ""]


def test_a_near_miss_is_not_blamed_on_rounding():
    assert run("return counts[place] / sum(counts) * 0.99").advice == ""


def test_long_code_is_refused():
    with pytest.raises(InputError, match="limit is 2,000"):
        run(RIGHT, "#" * 2000)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"solution": "x = 1"}, "must define a function"),
        ({"solution": "def f(:"}, "not valid Python"),
        ({"solution": len}, "source text"),
        ({"inputs": [1]}, "from 3 to 200"),
        ({"inputs": "abc"}, "as a list"),
    ],
)
def test_a_faulty_task_is_refused(change, said):
    with pytest.raises(InputError, match=said):
        PythonTask(**SHARE | change)


@pytest.mark.parametrize("extra", [{"wrong": {1: "No."}}, {"choices": ["a"]}])
def test_a_task_takes_no_replies_or_choices(extra):
    with pytest.raises(InputError, match="Drop wrong and choices"):
        Exercise(question="?", answer=TASK, **extra)


def test_trying_out_finds_an_authors_faults(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def exercise(**change):
        return Exercise(question="?", answer=PythonTask(**SHARE | change))

    questions = {
        "good": exercise(),
        "fails": exercise(inputs=[*SHARE["inputs"], ([0], 0)]),
        "given": lambda rng: exercise(starter=SHARE["solution"]),
        "flat": exercise(solution="def share(c, p): return 2"),
        "random": exercise(solution="import random\ndef share(c, p): return random.random()"),
    }
    found = Lesson("quiz", questions, ticket=exercise()).try_out(2)
    assert found["good"] == []
    assert "fails on share([0], 0). Line 2: this divides by zero" in found["fails"][0]
    assert "starter already passes" in found["given"][0]
    assert "same result" in found["flat"][0]
    assert "fails its own checks" in found["random"][0]
    assert "cannot be the exit ticket" in found["exit ticket"][0]
