import re
from fractions import Fraction
from xml.etree import ElementTree

import mistune
import pytest

from course_plans import LESSONS, plan_of
from tableodds import Deck, die
from tableodds_classroom.paper import markdown, notes, on_paper, paper_puzzles, worksheets
from tableodds_classroom.paper.answer_words import key_words, mistakes, puzzle_of
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.questions.exercise import Exercise, answer_kind
from tableodds_lessons.questions.recorded import is_code
from tableodds_widgets import OutcomeTable, Tree, TwoWayTable

every_lesson = pytest.mark.parametrize("lesson", LESSONS)
CARDS = Deck({("red", "star"): 3, ("red", "plain"): 7, ("blue", "star"): 5, ("blue", "plain"): 9})
PICTURES = {
    "tree": Tree(Deck({"pot": 3, "tooth": 6}), event=lambda path: path[1] == "pot"),
    "outcomes": OutcomeTable(die(2), die(3), event=lambda total: total == 4),
    "two ways": TwoWayTable(CARDS, lambda c: c[0], lambda c: c[1], find="red", given="star"),
}


def parsed(markup):
    return ElementTree.fromstring(f"<div>{markup}</div>")


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def grid(markup):
    return [[cell.text or "" for cell in row] for row in parsed(markup).iter("tr")]


def asking(name):
    return Exercise(question="How likely?", answer=PICTURES[name])


@every_lesson
def test_a_worksheet_asks_all_but_the_python_under_the_numbers_on_screen(lesson):
    page, content = worksheets.worksheet(plan_of(lesson)), questions_of(lesson)
    sections = [
        *map(words, parsed(page[page.index("<body") : page.index("</html")]).iter("section"))
    ]
    for number, name in enumerate(content.exercises, start=1):
        exercise = content.exercise(name, worksheets.PAPER_SEED)
        found = [text for text in sections if re.search(rf"Question {number}\b", text)]
        assert [" ".join(exercise.question.split()) in text for text in found] == (
            [True] if not is_code(exercise) else []
        )
    assert content.prediction.question in sections[0]
    assert content.exercise("exit ticket", worksheets.PAPER_SEED).question in sections[-1]
    assert all(any(prompt in text for text in sections) for prompt in content.writing.values())


@every_lesson
def test_the_note_and_the_solutions_leave_nothing_out(lesson):
    note, solutions = (
        notes.note_text(plan_of(lesson), LESSONS[lesson].note),
        notes.solutions_text(plan_of(lesson)),
    )
    for number, step in enumerate(plan_of(lesson).steps, start=1):
        assert f"**{number}** {step.title}" in note
    for heading, exercise in worksheets.paper_exercises(questions_of(lesson)).values():
        assert f"\n| {heading} |" in note
        assert not is_code(exercise) or f"```python\n{answer_kind(exercise).key}\n```" in solutions
    assert solutions.endswith(
        f"{LESSONS[lesson].note.extension_answer or LESSONS[lesson].note.extension}\n"
    )


def test_a_cell_can_have_other_words_for_paper():
    sheet = worksheets.worksheet(plan_of("martin"))
    assert "so it changes every turn" in sheet
    assert "That calls for a function" not in sheet


def test_a_tree_prints_with_empty_boxes_and_its_key_fills_them():
    blank = parsed(on_paper.question(asking("tree")))
    assert not re.search(r"\d/\d", words(blank))
    solved = words(parsed(paper_puzzles.drawn(puzzle_of(asking("tree")), solved=True)))
    assert solved == "3/9 pot 2/8 pot 6/8 tooth 6/9 tooth 3/8 pot 5/8 tooth ✓ 6/72 ✓ 18/72"


def test_tables_print_with_the_gaps_that_the_screen_has():
    assert grid(on_paper.question(asking("outcomes")))[1:] == [
        ["1", "2", "3", "4"],
        ["2", "", "", ""],
    ]
    assert grid(on_paper.question(asking("two ways"))) == [
        ["", "star", "plain", "Total"],
        ["red", "", "7", "10"],
        ["blue", "5", "", "14"],
        ["Total", "", "", "24"],
    ]


@pytest.mark.parametrize(
    ("name", "key", "slip"),
    [
        ("tree", "24/72 = 1/3 (33.3%)", "1/48"),
        ("outcomes", "2/6 = 1/3", "1/4"),
        ("two ways", "3/8", "3/10"),
    ],
)
def test_a_pictures_key_is_its_final_chance(name, key, slip):
    assert key_words(asking(name)) == key
    assert mistakes(asking(name))[0][0].startswith(f"{slip} for ")


def test_a_row_has_a_labelled_box_for_each_number():
    half = Fraction(1, 2)
    row = Exercise(question="?", answer={"A": half / 2, "B": 1}, wrong={(half, half): "No."})
    assert [words(box) for box in parsed(on_paper.question(row)).iter("span")] == ["A", "B"]
    assert mistakes(row) == [("A: 1/2; B: 1/2", "No.")]


def test_an_authors_text_stays_text():
    text = "Is P(A | B) < 2 * x_1 * <b>y</b>?"
    several = Exercise(question=text, choices=[text, "No"], answer={text})
    assert words(parsed(on_paper.question(several))).count(text) == 2
    render = mistune.create_markdown(plugins=["table"], escape=False)
    assert grid(render(markdown.table(["Ask"], [[markdown.plain(text)]]))) == [["Ask"], [text]]
