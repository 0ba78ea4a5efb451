"""The syllabus's words: each is explained, named in a lesson, and opened by its links."""

import re
from xml.etree import ElementTree

import pytest

from course_plans import LESSONS
from tableodds_classroom.paper.markdown import markdown
from tableodds_lessons.course.standards import OF_SKILLS
from tableodds_lessons.course.syllabuses import SYLLABUSES
from tableodds_lessons.glossary.entries import entry, terms_in, with_entries
from tableodds_lessons.glossary.terms import TERMS


@pytest.mark.parametrize("term", TERMS)
def test_an_entry_has_a_meaning_and_a_picture(term):
    _, meaning, figure = ElementTree.fromstring(f"<div>{entry(term)}</div>")
    assert 5 < len(meaning.text.split()) <= 45
    assert re.search("svg|table", ElementTree.tostring(figure, "unicode"))


def test_every_link_has_its_term_and_every_term_is_named_in_bold_by_a_lesson():
    text = "".join(plan.text for plan in LESSONS.values())
    assert set(re.findall(r"\(#term-(.+?)\)", text)) == set(TERMS)
    assert set(re.findall(r"\*\*\]\(#term-(.+?)\)", text)) == set(TERMS)


def test_a_link_holds_its_entry_and_an_unknown_one_is_only_its_words():
    html = with_entries(markdown("An [*event*](#term-event), and [a <b>](#term-none)."))
    assert f'<a href="#term-event"><em>event</em><template>{entry("event")}</template></a>' in html
    assert html.endswith("and a &lt;b&gt;.</p>\n")


def test_a_question_links_whole_terms_and_no_everyday_word():
    words = "In the event, find the relative frequency and the probability distribution. Mistrials?"
    assert set(terms_in(words)) == {"relative frequency", "probability distribution"}


@pytest.mark.parametrize("syllabus", SYLLABUSES, ids=lambda each: each.name)
def test_a_syllabus_names_only_skills_that_there_are(syllabus):
    named = {skill for point in syllabus.points.values() for skill in point.skills.split()}
    assert {"spinners_and_bags", "tree_diagram"} & named
    assert named <= OF_SKILLS.keys()
