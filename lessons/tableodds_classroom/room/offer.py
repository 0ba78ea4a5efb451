"""The lessons that a room offers. Each is tried when it is first wanted, and off the loop."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

from tableodds import InputError
from tableodds_classroom.room.set_work.assignments import Item
from tableodds_lessons.course.library import Library, course_lessons
from tableodds_lessons.importing.trying import tried
from tableodds_lessons.plans.plan import Plan, part_of
from tableodds_lessons.work.live_class import BY_NAME
from tableodds_widgets.core.widget import error_text


class Offer:
    def __init__(self, lessons: Sequence[Plan], library: Library, cache: Path) -> None:
        lessons = [plan if plan.lesson else library.with_its_lesson(plan) for plan in lessons]
        self.lessons = {plan.link: replace(plan, number=n) for n, plan in enumerate(lessons, 1)}
        self.library, self._cache = library, cache
        self.settable: dict[str, list[tuple[Item, str]]] = {}  # by link, each with an example
        self.problems: dict[str, str] = {}
        self.on_ready: Callable[[], None] = lambda: None
        self._tried: dict[str, Plan | None] = {}
        self._links = {BY_NAME + plan.lesson: plan.link for plan in lessons if plan.lesson}
        self._trier = ThreadPoolExecutor(1)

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
        if link in self.lessons and link not in self._tried:
            self._tried[link] = None
            trying = asyncio.get_running_loop().run_in_executor(self._trier, self._try, link)
            trying.add_done_callback(lambda _: self.on_ready())
        return self._tried.get(link)

    def whole(self, plan: Plan) -> Plan:
        """Return it tried, and with its questions. That is too slow for the loop."""
        plan = tried(plan, self._cache)
        if not plan.lesson:
            raise InputError(f"{plan.file} shows nothing through a Lesson.")
        return replace(plan, own_questions=self.library.plan((plan.lesson, plan.edition)).questions)

    def _try(self, link: str) -> None:
        try:
            plan = self.whole(self.lessons[link])
            # The first making of these is slow, and would hold up everybody.
            part_of(plan.package, "note")
            self._load(plan)
            for name in plan.questions.marked():
                plan.questions.exercise(name, 0)
            self._links[BY_NAME + plan.lesson] = link
            self._tried[link] = plan
        except Exception as error:
            self.problems[link] = f"This lesson cannot be followed live. {error_text(error)}"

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
