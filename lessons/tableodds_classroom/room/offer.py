"""The lessons that a room offers. Each is tried when it is first wanted, and off the loop."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

from tableodds import InputError
from tableodds_classroom.languages.catalogue import (
    Catalogue,
    catalogue,
)
from tableodds_classroom.room.set_work.assignments import Item
from tableodds_lessons.course.library import Library, course_lessons
from tableodds_lessons.importing.caching import fingerprint
from tableodds_lessons.importing.trying import tried
from tableodds_lessons.plans.plan import Plan, part_of
from tableodds_lessons.work.live_class import BY_NAME
from tableodds_widgets.core.widget import error_text

HOME_PAGE = "home"


class Offer:
    def __init__(self, lessons: Sequence[Plan], library: Library, cache: Path) -> None:
        lessons = [plan if plan.lesson else library.with_its_lesson(plan) for plan in lessons]
        self.lessons = {plan.link: replace(plan, number=n) for n, plan in enumerate(lessons, 1)}
        self._given = dict(self.lessons)
        self.written: dict[str, str] = {}  # a mark of each that is from the editor, by link
        self.library, self._cache = library, cache
        self.settable: dict[str, list[tuple[Item, str]]] = {}  # by link, each with an example
        self.problems: dict[str, str] = {}
        self.on_ready: Callable[[], None] = lambda: None
        self._tried: dict[str, Plan] = {}
        self._links = {BY_NAME + plan.lesson: plan.link for plan in lessons if plan.lesson}
        self._trier = ThreadPoolExecutor(1)
        self._trials: dict[str, asyncio.Future[None]] = {}

    def set_written(self, plans: Sequence[Plan], offered: Collection[str]) -> None:
        """Take the lessons from the editor. One that is not offered still marks its work."""
        marks = {p.link: fingerprint(p.notebook)[:16] for p in plans if p.link in offered}
        for link, _ in marks.items() ^ self.written.items():
            for known in self._tried, self._trials, self.problems, self.settable:
                known.pop(link, None)
        lessons = self._given | {plan.link: plan for plan in plans if plan.link in offered}
        self.lessons = {
            link: replace(plan, number=n) if link in marks else plan
            for n, (link, plan) in enumerate(lessons.items(), 1)
        }
        self.written = marks
        self._links = {n: link for n, link in self._links.items() if link in lessons}
        self._links |= {BY_NAME + link: link for link in marks}
        self.library.set_written(plans)

    def mark_of(self, page: str) -> str:
        """Return what changes when a page has to be loaded again."""
        if page == HOME_PAGE:
            return fingerprint(repr([*map(self.title, self.written)]).encode())[:16]
        return self.written.get(page, "")

    def language(self, code: str, lesson: str | None = None) -> Catalogue:
        """Return a catalogue with the teacher's translations of one lesson in it, or of all."""
        plans = (plan for plan in self.lessons.values() if lesson in (None, plan.lesson))
        own = [plan.translations for plan in plans if code in plan.translations]
        return catalogue(code).with_own(own) if own else catalogue(code)

    def title(self, link: str) -> str:
        return self.lessons[link].heading if link in self.lessons else ""

    def link_of(self, page: str) -> str:
        """Return a page's link, which a notebook gives as its lesson's name."""
        return self._links.get(page, page)

    def link_to(self, lesson: str) -> str:
        """Return the link of a lesson by its name, if the room offers it."""
        return self._links.get(BY_NAME + lesson, "")

    def plan(self, link: str) -> Plan | None:
        """Return the plan if it is ready. Otherwise it is tried, and ``on_ready`` is called."""
        if link in self.lessons and link not in self._trials:
            trying = self._trials[link] = asyncio.create_task(self._try(link))
            trying.add_done_callback(lambda _: self.on_ready())
        return self._tried.get(link)

    async def ready(self, link: str) -> Plan:
        """Wait for the plan, as it is by the time that it has been tried."""
        while not (plan := self.plan(link)):
            if link not in self.lessons or link in self.problems:
                raise InputError(self.problems.get(link, "The room has no such lesson."))
            await asyncio.shield(self._trials[link])
        return plan

    def try_soon(self, plan: Plan) -> "asyncio.Future[Plan]":
        """What is found is kept, so that the plan is then ready at once."""
        return asyncio.get_running_loop().run_in_executor(self._trier, tried, plan, self._cache)

    def whole(self, plan: Plan) -> Plan:
        """Return it tried, and with its questions. That is too slow for the loop."""
        plan = tried(plan, self._cache)
        if not plan.lesson:
            raise InputError(f"{plan.file} shows nothing through a Lesson.")
        return replace(plan, own_questions=self.library.plan((plan.lesson, plan.edition)).questions)

    async def _try(self, link: str) -> None:
        mark, loop = self.written.get(link), asyncio.get_running_loop()
        try:
            plan = await loop.run_in_executor(self._trier, self._warmed, self.lessons[link])
        except Exception as error:
            if mark == self.written.get(link):
                self.problems[link] = f"This lesson cannot be followed live. {error_text(error)}"
        else:
            if mark == self.written.get(link):  # and it has not been published again meanwhile
                self._links[BY_NAME + plan.lesson], self._tried[link] = link, plan

    def _warmed(self, plan: Plan) -> Plan:
        """The first making of its parts is slow, and would hold up everybody."""
        plan = self.whole(plan)
        part_of(plan.package, "note")
        self._load(plan)
        for name in plan.questions.marked():
            plan.questions.exercise(name, 0)
        return plan

    def _load(self, plan: Plan) -> None:
        for make in (plan.skills | plan.pictured).values():
            make(Random(0), 0)

    def load_soon(self, lessons: Collection[str]) -> None:
        """Import their questions before a class asks for them all at once."""
        for plan in course_lessons(only_ours=True).values():
            if plan.lesson in lessons:
                self._trier.submit(self._load, plan)

    def close(self) -> None:
        self._trier.shutdown(wait=False, cancel_futures=True)
