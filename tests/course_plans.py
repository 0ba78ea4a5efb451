"""The course's plans, and libraries of made-up lessons."""

from functools import cache

from tableodds_lessons.course.library import Library, course_lessons
from tableodds_lessons.importing.caching import cache_folder
from tableodds_lessons.importing.trying import tried
from tableodds_lessons.plans.plan import Plan

LESSONS = course_lessons()


@cache
def plan_of(lesson):
    return tried(LESSONS[lesson], cache_folder())


def library_of(questions):
    """Take questions by their lesson's name and edition."""
    return Library(Plan.of_questions(name, asked) for (name, _), asked in questions.items())
