"""Each catalogue is whole and sound, and reaches questions, paper and notebooks."""

import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from course_plans import LESSONS, plan_of
from manuscripts import RED, lesson_of
from tableodds.cli import main
from tableodds.words import capital, joined, said_in, say, small
from tableodds_classroom.editor.checking import checked_through
from tableodds_classroom.editor.copying import copy_of
from tableodds_classroom.editor.revising import plan_of as plan_of_written
from tableodds_classroom.languages.catalogue import Catalogue, catalogue, codes
from tableodds_classroom.languages.paper import reworded
from tableodds_classroom.paper.teachers_copy import lesson_files, material_files
from tableodds_classroom.site.lesson_page import own_words
from tableodds_lessons.manuscripts.manuscript import Translation
from tableodds_lessons.questions.exercise import texts_of
from tableodds_lessons.written.numbers import Own

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/rewording.json").read_text("utf-8"))
NOT_ENGLISH = {"Guff", "Martin", "Python"}
every_language = pytest.mark.parametrize("code", codes())


def blanks(text):
    return set(re.findall(r"\{(\w+)\}", re.sub(r"\$[^$]+\$", "", text)))


def numbers(text):
    return set(re.findall(r"\d+(?:[./]\d+)?", text))


def in_own_words(language, english):
    return reworded(language, said_in(english), english)


def without_letters(language):
    """A made-up language that has only the blanks, so that any word which shows is English."""

    def bare(own):
        if isinstance(own, list):
            return [*map(bare, own)]
        return "§" + " ".join(f"{{{name}}}" for name in blanks(re.sub("`.*?`", "", own)))

    return replace(language, words={text: bare(own) for text, own in language.words.items()})


def versions_in(lesson):
    plan = plan_of(lesson)
    for seed in range(6):
        yield from (plan.questions.exercise(name, seed) for name in plan.questions.marked())
        yield from (it(Random(seed), level) for it in plan.skills.values() for level in range(3))


def test_no_sentence_is_made_of_itself():
    inner = say("{count} pots", 3)
    bare = Own({"red": "blue"}).filled("[[red]]")
    for text in (
        bare,
        joined(" ", (inner, "")).strip(),
        capital(small(capital(inner))),
        small("Pots"),
    ):
        assert all(made[n] != english for english, made in said_in(text).items() for n in made if n)


def test_paper_says_a_sentence_again_as_a_browser_does():
    language = Catalogue("es", "", **SAMPLE["language"], paragraphs={}, homes={})
    found = {english: reworded(language, SAMPLE["said"], english) for english in SAMPLE["cases"]}
    assert found == SAMPLE["cases"]


@every_language
def test_a_translation_keeps_its_numbers_and_links(code):
    language = catalogue(code)
    for english, own in (language.words | language.paragraphs).items():
        for form in [own] if isinstance(own, str) else own:
            assert numbers(english) <= numbers(form), english
            assert set(re.findall(r"\]\(.*?\)", english)) == set(re.findall(r"\]\(.*?\)", form))


@pytest.mark.parametrize("lesson", LESSONS)
def test_no_version_of_a_question_has_english_left_in_it(lesson):
    made_up, stray = without_letters(catalogue("es")), set()
    for exercise in versions_in(lesson):
        for text in (*texts_of(exercise), *exercise.choices):
            own = in_own_words(made_up, str(text))
            stray |= {own} if set(re.findall("[A-Za-z]?[a-z]{3,}", own)) - NOT_ENGLISH else set()
    assert stray == set()


def test_what_every_page_may_fetch_gives_no_solution_away():
    shared, exercises = catalogue("es").part()["words"], plan_of("carnival").questions.exercises
    assert exercises["dice"].solution in catalogue("es").words_of(["carnival"])
    assert exercises["dice"].solution not in shared
    assert [*catalogue("es").words_in(exercises["dice"].question)] == [exercises["dice"].question]


def test_a_game_at_a_table_has_its_words_on_every_page():
    assert {"go home", "In the basket"} <= catalogue("es").part()["words"].keys()


def test_a_teachers_lesson_brings_no_words_of_lessons_that_it_took_nothing_from():
    own = json.loads(own_words(plan_of_written(lesson_of(RED)), catalogue("es"), {}))["words"]
    assert plan_of("carnival").questions.exercises["dice"].solution not in own
    copy = plan_of_written(copy_of(plan_of("carnival"))[0])
    own = json.loads(own_words(copy, catalogue("es"), {}))["words"]
    assert plan_of("carnival").questions.exercises["dice"].solution in own


def test_what_students_get_on_paper_comes_in_spanish_too():
    pages = lesson_files(plan_of("carnival")) | material_files()
    own = {name: page for name, page in pages.items() if name.endswith(".es.html")}
    assert len(own) == 5
    for name, page in own.items():
        text = re.sub(r"(?s)<style.*?</style>|<[^>]+>", " ", page)
        assert re.findall(r".{20}\b(?:the|and|of|is|you)\b.{20}", text) == [], name
        assert '<html lang="es"' in page
    terms = re.findall(
        "<h2>([A-Z])", own["printables/glossary.es.html"].title().replace("H2", "h2")
    )
    assert terms == sorted(terms) != []


def test_a_folder_keeps_its_spanish_notebooks_beside_the_english(tmp_path):
    assert main(["lessons", str(tmp_path), "--language", "es"]) == 0
    (path,) = tmp_path.glob("03-*.es.ipynb")
    path.unlink()
    assert main(["lessons", str(tmp_path)]) == 0
    own, english = (
        json.loads(it)["cells"] for it in (path.read_bytes(), plan_of("two_moves").notebook)
    )
    code = [[c["source"] for c in cells if c["cell_type"] == "code"] for cells in (own, english)]
    assert code[0] == ["from tableodds_lessons import speak\n\nspeak('es')", *code[1]]
    assert own[0]["source"].startswith(f"# {catalogue('es').words[plan_of('two_moves').title]}")


def translated(text):
    written = lesson_of(RED)
    step = next(each for each in written.steps if each.blocks)
    step.blocks[0].translations["es"] = [Translation("question", RED.text, text)]
    return written, step.id


def test_a_teachers_translation_gets_each_students_numbers():
    written, _ = translated("Hay [[blue]] azules y [[ red ]] rojas.")
    plan = plan_of_written(written)
    language = catalogue("es").with_own([plan.translations])
    for seed in range(5):
        question = plan.questions.exercise(next(iter(plan.questions.exercises)), seed).question
        red, blue = re.findall(r"\d+", question)
        assert in_own_words(language, question) == f"Hay {blue} azules y {red} rojas."


def test_a_translation_that_lacks_a_blank_is_a_fault_and_is_not_used():
    written, step = translated("Hay [[blue]] azules.")
    assert "needs the same blanks" in checked_through(written, set())[step].faults[0].text
    assert plan_of_written(written).translations == {}
