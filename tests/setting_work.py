"""Set work and answer it as the desk and a student's page do."""

import re
from fractions import Fraction

from tableodds_classroom.room.set_work import times

ZONE = "America/New_York"
USUAL = {"title": "Work", "opens": "", "due": "", "zone": ZONE, "late": 0, "weight": 1, "tries": 3}
USUAL |= {"shows_solutions": True, "minutes": 10, "with_python": False, "paper_marks": 10}
# Each is a lesson's link, and how the title of one of its questions starts.
COUNTING = "1", "Find a chance by counting equally likely cards (easier)"
CHOICE, TREE = ("1", "Question 6"), ("5", "Label a tree")
TOTALS, TWO_WAY = ("3", "Fill in a table"), ("10", "Complete a two-way table")


def in_minutes(minutes):
    return times.as_typed(times.now() + minutes * times.MINUTE, ZONE)


def view(desk, *where):
    return desk.look("work", "-".join(map(str, where)))["work"]


def menus(desk, link):
    view(desk, "new", link)
    desk.until(lambda: not desk.scene["open"]["work"]["menus"]["waiting"])
    return desk.scene["open"]["work"]["menus"]


def set_work(desk, what, source="", content=None, **terms):
    menus(desk, source if what in ("lesson", "homework") else "")
    content = {"what": what, "source": source, **(content or {})}
    return desk.do("set_work", content=content, terms=USUAL | terms)["work"]["task"]["row"]["id"]


def set_quiz(desk, *questions, is_timed=True, asks_why=False, **terms):
    picks = [
        {"link": link, "number": number, "asks_why": asks_why}
        for link, title in questions
        for number, each in enumerate(menus(desk, link)["offered"])
        if each["title"].startswith(title)
    ]
    assert len(picks) == len(questions)
    return set_work(desk, "quiz", content={"picks": picks, "is_timed": is_timed}, **terms)


def sitter(desk, work, name):
    return next(each for each in view(desk, work)["task"]["sitters"] if each["name"] == name)


def counted_chance(question):
    """Answer COUNTING, or the first of its homework, from its words alone, as a student does."""
    if counters := re.match(r"A bag holds (\d+) red, (\d+) blue and (\d+)", question):
        return Fraction(int(counters[1]), sum(map(int, counters.groups())))
    deck, wanted = re.match(r"A deck has (.+?)\. .* probability of an? (\w+)", question).groups()
    counts = {
        kind.replace("teeth", "tooth")[:3]: int(n) for n, kind in re.findall(r"(\d+) (\w+)", deck)
    }
    return Fraction(counts[wanted[:3]], sum(counts.values()))


class Paper:
    def __init__(self, device, work):
        self.device, self.work, self.place, self.posed = device, work, 0, None
        self.take("look")

    def take(self, step, *given, **more):
        self.place = more.pop("place", self.place)
        version = self.posed["version"] if self.posed else 0
        move = {"place": self.place, "version": version, "typed_at": times.now(), **more}
        given = [*map(str, given)]
        self.scene = self.device.ask("move", work=self.work, step=step, given=given, **move)[
            "paper"
        ]
        self.posed = self.scene["posed"] or self.posed
        return self.scene

    @property
    def right(self):
        return counted_chance(self.posed["question"])

    def sit(self, *given, reason=""):
        self.take("start")
        self.take("save", *given or [self.right], reason=reason)
        return self.take("finish")
