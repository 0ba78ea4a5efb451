"""The files of the teacher's edition."""

from pathlib import Path

from tableodds_lessons.course.catalogue import NOTEBOOKS, note_of
from tableodds_lessons.teacher import notes, printables


def teacher_notebooks() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.ipynb"))}


def teacher_files() -> dict[str, bytes]:
    texts = {
        "README.md": notes.overview_text(),
        "printables/cards.html": printables.cards_page(),
        "printables/tally-sheets.html": printables.tally_page(),
    }
    for name, stem in NOTEBOOKS.items():
        texts[f"notes/{stem}.md"] = notes.note_text(name)
        texts[f"solutions/{stem}.md"] = notes.solutions_text(name)
        if note_of(name).on_paper:
            texts[f"printables/worksheet-{stem}.html"] = printables.worksheet(name)
    files = teacher_notebooks() | {name: text.encode() for name, text in texts.items()}
    return {f"teacher/{name}": content for name, content in files.items()}
