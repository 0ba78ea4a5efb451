"""The lessons that a room offers, with their questions and their guides."""

import asyncio
import marshal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tableodds import InputError
from tableodds.files.writing import write_whole
from tableodds_classroom.gradebook.marking import Edition
from tableodds_classroom.install.copying import fingerprint
from tableodds_classroom.room.guides import GUIDE_TEXT, Guide
from tableodds_classroom.site.notebooks import MOST_SECONDS, Notebook
from tableodds_classroom.site.python import our_code
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.questions.question_set import QuestionSet
from tableodds_lessons.work.live_class import BY_NAME
from tableodds_widgets.core.widget import error_text

# Without anywidget, a lesson hands its widgets to the runner as they are.
_MAKE = "import sys, runpy; sys.modules['anywidget'] = None; runpy.run_module(%r, None, '__main__')"


class Course:
    def __init__(
        self,
        lessons: Sequence[Notebook],
        own: Mapping[Edition, QuestionSet],
        kept_in: Path | None = None,
    ) -> None:
        self.lessons, self.own = {each.link: each for each in lessons}, own
        self._cache = kept_in  # with its guides kept, a room that starts again is at once as it was
        self._titles = {each.link: f"{n}. {each.title}" for n, each in enumerate(lessons, start=1)}
        self.problems: dict[str, str] = {}
        self.on_ready: Callable[[], None] = lambda: None
        self._guides: dict[str, Guide | None] = {}
        self._links = {BY_NAME + each.lesson: each.link for each in lessons if each.lesson}
        self._maker = ThreadPoolExecutor(1)

    def title(self, link: str) -> str:
        return self._titles.get(link, "")

    def link_of(self, page: str) -> str:
        """Return a page's link, which a notebook gives as its lesson's name."""
        return self._links.get(page, page)

    def questions(self, guide: Guide) -> QuestionSet:
        key = guide.lesson, guide.edition
        return self.own[key] if key in self.own else questions_of(*key)

    def guide(self, link: str) -> Guide | None:
        """Return the guide if it is ready. Otherwise it is made, and ``on_ready`` is called."""
        if link in self.lessons and link not in self._guides:
            self._guides[link] = None
            making = asyncio.get_running_loop().run_in_executor(self._maker, self._make, link)
            making.add_done_callback(lambda _: self.on_ready())
        return self._guides.get(link)

    def _make(self, link: str) -> None:
        try:
            guide = self._kept_guide(self.lessons[link])
            asked = self.questions(guide)
            for name in asked.marked():  # the first making of some is slow, and would hold up all
                asked.exercise(name, 0)
            self._links[BY_NAME + guide.lesson], self._guides[link] = link, guide
        except Exception as error:
            self.problems[link] = f"This lesson cannot be followed live. {error_text(error)}"

    def _kept_guide(self, notebook: Notebook) -> Guide:
        if not self._cache:
            return _guide_of(notebook)
        inputs = marshal.dumps([notebook.content, notebook.data, _code_mark()], 2)
        path = self._cache / f"{notebook.link}.{fingerprint(inputs)[:16]}.json"
        with suppress(InputError):
            return GUIDE_TEXT.read(path)
        guide = _guide_of(notebook)
        with suppress(InputError, OSError):  # it is only made again next time
            self._cache.mkdir(exist_ok=True)
            for stale in self._cache.glob(f"{notebook.link}.{'?' * 16}.json"):
                stale.unlink()
            write_whole(path, GUIDE_TEXT.to_bytes(guide))
        return guide

    def close(self) -> None:
        self._maker.shutdown(wait=False, cancel_futures=True)


@cache
def _code_mark() -> str:
    own = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("guide*.py"))]
    return fingerprint(marshal.dumps([our_code(teacher=True), own], 2))


def _guide_of(notebook: Notebook) -> Guide:
    code = _MAKE % f"{__package__}.guide_making"
    with TemporaryDirectory() as folder:
        for name, content in (notebook.data | {notebook.file: notebook.content}).items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        command = [sys.executable, "-c", code, notebook.file, "added" * notebook.is_added]
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=MOST_SECONDS)
    if done.returncode:
        raise InputError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    return GUIDE_TEXT.parse(done.stdout, "The lesson's guide")
