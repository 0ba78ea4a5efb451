"""The guide teaches one rule at a time, when the game first calls for it. No deal is rigged."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypedDict


class Tip(NamedTuple):
    """``part`` names the pieces to point at. A tip that ``asks`` for a move is ended by one."""

    name: str
    part: str
    text: str
    asks: bool = False


class GuideScene(TypedDict):
    number: int
    name: str
    part: str
    text: str
    waits: bool  # for "Got it", and so do the opponents


@dataclass
class Guide:
    on: bool = False
    told: list[str] = field(default_factory=list)

    def next(self, tips: Iterable[Tip]) -> Tip | None:
        return next((tip for tip in tips if tip.name not in self.told), None) if self.on else None

    def scene(self, tip: Tip | None) -> GuideScene | None:
        name, part, text, asks = tip or Tip(
            "", "", "Play on. I will speak up when something new happens.", True
        )
        number = len(self.told) + 1 if tip else 0
        return (
            {"number": number, "name": name, "part": part, "text": text, "waits": not asks}
            if self.on
            else None
        )
