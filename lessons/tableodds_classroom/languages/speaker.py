"""The line of a notebook that puts the boards and questions on its page into a language."""

from typing import TypedDict

from tableodds_classroom.languages.catalogue import Part, catalogue
from tableodds_widgets.core.widget import Widget


class SpeakerScene(TypedDict):
    code: str
    name: str
    part: Part


class Speaker(Widget[SpeakerScene]):
    def __init__(self, code: str) -> None:
        super().__init__()
        self._language = catalogue(code)

    def _scene(self) -> SpeakerScene:
        language = self._language
        return {"code": language.code, "name": language.name, "part": language.part(None)}

    def __str__(self) -> str:
        return self._language.name
