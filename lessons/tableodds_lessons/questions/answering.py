"""What each kind of answer says: how to write it, its key, and how an attempt is judged."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal

from tableodds import InputError
from tableodds_widgets.explorers.puzzle import Judgement

Entry = Literal["number", "one", "several", "row", "picture", "code"]  # how a form asks for it
RIGHT, WRONG = Judgement("right", ""), Judgement("wrong", "")


class AnswerKind(ABC):
    entry: ClassVar[Entry]
    how: str = ""  # to write it, which gives nothing of it away
    labels: Sequence[str] = ()  # of its boxes, if it has several
    key: str

    @abstractmethod
    def judge(self, given: object) -> Judgement:
        """An answer is only ever read, never run."""

    def as_text(self, given: object) -> str:
        """Return an answer from Python as the text that a form would have sent."""
        return str(given)

    def as_meant(self, mistake: object) -> str:
        """Return an author's wrong answer as a student would write it."""
        return self.as_text(mistake)

    def lacks(self, given: str) -> str:
        """Return why an answer cannot be taken at all. It says nothing of right or wrong."""
        tone, text, _ = self.judge(given)
        return text if tone == "unclear" else ""

    def two_ways(self, given: str) -> str:
        """Return a question about a number such as 1,296, which regions read differently."""
        return ""

    def query(self, given: str) -> str:
        """Return a doubt about how an answer is written. It says nothing of right or wrong."""
        return ""

    def reading(self, given: object) -> str:
        """Return how an answer was understood, if that is not plain from what was typed."""
        return ""

    def is_mistake(self, mistake: object, given: object) -> bool:
        return False

    def check_mistake(self, mistake: object) -> None:
        """Refuse an author's wrong answer that no student could give."""
        raise InputError("a picture has its own replies. Drop wrong and choices.")
