"""The courses that are installed: ours, and any that a package names in an entry point."""

import json
from collections.abc import Iterator
from pathlib import Path

GROUP = "tableodds.courses"
OURS = "What are the odds?"
OUR_PACKAGES = "tableodds", "tableodds_widgets", "tableodds_lessons", "tableodds_classroom"
LISTED = Path(__file__).with_name("courses.json")  # on a site, where packages' metadata is slow


def courses() -> Iterator[tuple[str, str]]:
    """Yield the title and the package of each. Ours is first, so its lessons wait for no other."""
    yield OURS, "tableodds_lessons.course"
    if LISTED.exists():
        yield from json.loads(LISTED.read_bytes())
    else:
        from importlib.metadata import entry_points

        yield from sorted((each.name, each.value) for each in entry_points(group=GROUP))


def page_packages() -> list[str]:
    """Return the packages that a page's Python has, apart from those that we depend on."""
    return list(
        dict.fromkeys([*OUR_PACKAGES, *(package.partition(".")[0] for _, package in courses())])
    )
