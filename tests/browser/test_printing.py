"""Whatever fits A4's width and Letter's height fits both papers."""

import re

from course_plans import LESSONS, plan_of
from tableodds_classroom.paper.paper_pages import versioned_pages
from tableodds_classroom.paper.papers import MOST_VERSIONS, versions_of
from tableodds_classroom.paper.teachers_copy import teacher_files
from tableodds_lessons.course.units import UNITS

WIDTH, HEIGHTS = 703, {"A4": 1031, "Letter": 965}  # pixels inside the margins
# Columns break by the same rules as pages, and a script can measure them.
AS_PAGES = """([width, height]) => {
  const gap = 400, filled = [], faults = [];
  document.body.style.cssText = `margin:0; max-width:none; width:${width}px; height:${height}px;
    columns:1; column-gap:${gap}px; column-fill:auto`;
  for (const part of document.querySelectorAll("section, .sheet, .card, tr, [role=img], p")) {
    if (part.closest("[hidden]")) continue;
    const boxes = part.getClientRects(), { left, right, bottom } = boxes[0];
    const page = Math.floor((left + 2) / (width + gap));
    if (boxes.length > 1 || bottom > height + 1) faults.push(`split: ${part.textContent}`);
    if (right - page * (width + gap) > width + 1) faults.push(`cut: ${part.textContent}`);
    filled[page] = Math.max(filled[page] ?? 0, bottom / height);
  }
  if (filled.length > 1 && Math.min(...filled) < 0.25) faults.push(`nearly empty: ${filled}`);
  return faults;
}"""


def test_every_printable_fits_both_papers(browser):
    files = teacher_files([*map(plan_of, LESSONS)]).items()
    pages = {name: content.decode() for name, content in files if name.endswith(".html")}
    for name, unit in UNITS.items():
        made = versions_of(unit, MOST_VERSIONS, 1)
        pages[name], pages[f"{name} key"] = versioned_pages(unit, made, 1)
    tab, faults = browser.new_page(), []
    tab.emulate_media(media="print")
    for name, text in pages.items():
        tab.set_content(text.replace(": page;", ": column;"))
        for paper, height in HEIGHTS.items():
            faults += [(name, paper, fault) for fault in tab.evaluate(AS_PAGES, [WIDTH, height])]
    tab.set_content(pages["teacher/units/first-chances-test.html"])
    counts = [len(re.findall(rb"/Type /Page\b", tab.pdf(format=paper))) for paper in HEIGHTS]
    tab.close()
    assert faults == []
    assert counts == [8, 8]
