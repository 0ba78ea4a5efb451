"""A game goes from nothing to a stall, is played at, and is reported on."""

import re

import pytest
from playwright.sync_api import expect

from browser.in_a_room import check, give, tab
from browser.in_the_studio import invent_doubles, rule, tap, verdict
from browser.made_up_language import in_any_language
from browser.student import open_link, wait_until_saved
from studio_games import INVENTED
from tableodds.designs.examples import examples
from tableodds_classroom.room.carnival.appraisal import appraised
from tableodds_classroom.room.carnival.report import report_html, reports_page
from tableodds_classroom.room.carnival.stall import Offered, Report, Stall

SLOW = 60_000


def sheets(page, paper="A4"):
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, margin=margins)))


def join(room, page, code, name):
    page.goto(f"{room.link}?class={code}")
    give(page, "Type your name", name)
    expect(page.get_by_text(f"{name}, you are in")).to_be_visible()


def test_a_site_keeps_a_students_games(site, page):
    with page.context.expect_event("request", lambda asked: "flint" in asked.url, timeout=SLOW):
        open_link(page, f"{site}/studio/")  # before any answer needs it
    invent_doubles(page)
    expect(verdict(page)).to_contain_text("a player loses about 1.17 tokens a play")
    tap(page, "Exact answer")
    expect(page.locator(".to-figures")).to_contain_text("1/6 (16.7%)")
    expect(page.get_by_role("link", name="Open a stall")).to_have_count(0)
    wait_until_saved(page)
    page.goto(f"{site}/studio/?exact=closed")
    expect(rule(page, "Roll Die twice")).to_be_visible(timeout=SLOW)
    expect(verdict(page)).to_contain_text("Is it fair? Work it out", timeout=SLOW)


def test_from_nothing_to_a_stall_and_its_report(room, device):
    teacher, desk, otter, vole = room.new_class(), device(), device(), device()
    desk.goto(f"{room.link}teach/?secret={room.secret}#class={teacher.id}")
    tab(desk, "Carnival")
    desk.get_by_label("Keep the studio's exact answer closed").check()
    join(room, otter, teacher.code, "Otter")
    otter.get_by_role("link", name="Invent a game").click()
    wait_until_saved(otter)
    invent_doubles(otter)
    tap(otter, "Exact answer")
    expect(otter.get_by_text("Work it out yourself first.")).to_be_visible()
    expect(otter.locator(".to-figures")).to_have_count(0)
    give(otter, "How many tokens can a player expect", "-7/6")
    expect(otter.get_by_text("You worked out -7/6, and that is right.")).to_be_visible()
    check(otter)

    otter.get_by_role("link", name="Open a stall").click()
    otter.get_by_label("balloon").check()
    check(otter)
    in_any_language(otter, "Doubles")
    expect(otter.get_by_label("Your prediction")).to_have_value("7/6")
    tap(otter, "Send it to my teacher")
    expect(otter.get_by_text("waiting for your teacher")).to_be_visible(timeout=SLOW)
    join(room, vole, teacher.code, "Vole")
    vole.get_by_role("link", name="At the carnival").click()
    expect(vole.get_by_text("The carnival has not opened yet")).to_be_visible()
    expect(vole.get_by_text("Doubles")).to_have_count(0)
    expect(desk.get_by_text("exact +7/6 ≈ +1.17")).to_be_visible()
    check(desk)
    tap(desk, "Approve Doubles")
    tap(desk, "2. Open to play")

    tap(vole, "Raise hand")
    expect(desk.locator(".to-messages")).to_contain_text("The carnival")
    tap(vole, re.compile("Doubles"))
    tap(vole, "Play for 2 tokens")
    expect(vole.locator(".to-purse")).to_contain_text("48")
    vole.reload()
    tap(vole, "Roll the die")
    expect(vole.locator(".to-go-status")).to_contain_text("You are")
    dice = [each.get_attribute("aria-label") for each in vole.locator(".to-thrown.new").all()]
    purse = "53" if dice[0] == dice[1] else "48"
    check(vole)
    in_any_language(vole, "Doubles", "Vole")
    vole.reload()
    expect(vole.locator(".to-purse")).to_contain_text(purse)
    expect(otter.get_by_text("In 1 play the stall took")).to_be_visible()

    tap(otter, "My report")
    otter.get_by_label("Is your game fair").fill("Only <b>6</b> of 36 outcomes win.")
    tap(otter, "Hand it in")
    expect(otter.get_by_text("✓ Handed in")).to_be_visible()
    check(otter)
    in_any_language(otter, "Doubles")
    assert sheets(otter) == 1
    tap(desk, "3. Over: show the truth")
    desk.get_by_label("Show the carnival on the projector").check()
    expect(desk.get_by_role("row").filter(has_text="Doubles")).to_contain_text("1 of 1")
    desk.goto(f"{room.link}teach/projector#class={teacher.id}")
    expect(desk.get_by_text("Visitors can expect −1.17.")).to_be_visible()
    expect(desk.get_by_text("Otter")).to_have_count(0)
    in_any_language(desk, "Doubles")
    desk.goto(f"{room.link}teach/carnival?class={teacher.id}")
    expect(desk.get_by_text("Only <b>6</b> of 36 outcomes win.")).to_be_visible()
    assert sheets(desk) == 2


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_longest_reports_take_one_sheet_each(page, paper):
    written, reports = Report(("It is not fair, because the luck was bad. " * 20)[:800]), []
    for design in *examples().values(), *(each for each, *_ in INVENTED.values()):
        odds = appraised(design)
        if not odds.problem:
            stall = Stall(1, Offered(design.name, "tent", "1", ""), design, odds, {}, [1, -2] * 9)
            reports.append(report_html(stall, "Otter", written))
    page.set_content(reports_page("Reports", reports))
    assert sheets(page, paper) == len(reports) > 10
