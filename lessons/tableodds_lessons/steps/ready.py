"""The first line of a lesson. That it shows at all proves that widgets can be drawn."""

from typing import TypedDict

from tableodds_lessons.work.open_work import OpenWork
from tableodds_widgets.core.widget import Widget


class ReadyScene(TypedDict):
    news: str


class ReadyLine(Widget[ReadyScene]):
    def __init__(self, page: OpenWork) -> None:
        super().__init__()
        self._page, self._opening, work = page, page.openings, page.work
        whose = f" of {', '.join(work.names)}" * bool(work.names)
        advice = "Not yours? Start afresh under “Hand in”, at the bottom."
        resumed = f"The saved work{whose} is back. {advice}"
        self._news = page.problem or resumed * (not work.is_blank)
        page.follow(ReadyLine, self.redraw)

    def _scene(self) -> ReadyScene:
        return {"news": self._news * (self._page.openings == self._opening)}

    def __str__(self) -> str:
        return "The lesson is set up."
