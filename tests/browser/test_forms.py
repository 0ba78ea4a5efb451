"""A lesson's forms, on a page with no Jupyter."""

import pytest
from playwright.sync_api import expect

from browser.accessibility import violations
from tableodds import Deck, die
from tableodds_lessons import Exercise, Lesson
from tableodds_widgets import Tree


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def quiz():
    questions = {
        "totals": Exercise(question="Each total?", answer=die(2) + die(2)),
        "fur": Exercise(
            question="Fur?", answer={"Otter", "Vole"}, choices=["Otter", "Heron", "Vole"]
        ),
        "socks": Exercise(question="Socks?", answer=Tree(Deck({"red": 3, "blue": 5}))),
    }
    return Lesson("quiz", questions, ticket=Exercise(question="Last?", answer="5/8"))


def test_a_distribution_and_several_choices_are_answered_by_hand(host):
    lesson, page = quiz(), host.page
    host.show(lesson.ask("totals"), lesson.ask("fur"))
    for outcome, chance in ("2", "1/4"), ("3", "one half"), ("4", "25%"):
        page.get_by_label(outcome, exact=True).press_sequentially(chance)
    for animal in "Vole", "Heron", "Otter", "Heron":
        page.get_by_label(animal).click()
    for form in page.locator("section").all():
        form.get_by_role("button", name="Check").click()
        expect(form.get_by_role("status")).to_contain_text("Yes!")
    assert violations(page, "main") == []


def test_an_edited_ticket_is_no_longer_called_kept_and_unsent_text_comes_back(host):
    page = host.page
    ticket = host.show((lesson := quiz()).exit_ticket(), lesson.ask("socks"))
    page.get_by_label("Your answer").fill("5/8")
    page.get_by_label("How do you know?").fill("I counted")
    page.get_by_role("button", name="Keep my answer").click()
    expect(ticket).to_contain_text("Kept for your teacher")
    page.get_by_label("Your answer").fill("3/")
    expect(ticket).not_to_contain_text("Kept")
    page.get_by_role("button", name="Grow the first").click()
    page.get_by_label("red", exact=True).fill("3/")
    for _ in range(100):
        if "red=3/" in lesson._open.work.snapshot("picture: socks").values():
            break
        page.wait_for_timeout(50)

    host.show((lesson := quiz()).exit_ticket(), lesson.ask("socks"))
    expect(page.get_by_label("Your answer")).to_have_value("3/")
    expect(page.get_by_label("red", exact=True)).to_have_value("3/")
