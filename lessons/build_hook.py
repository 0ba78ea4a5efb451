"""Install the students' notebooks beside the extension, whose Fresh copy button fetches them."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

TARGET = "share/jupyter/labextensions/tableodds/static/lessons"


class NotebooksHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for notebook in Path(self.root).glob("lessons/tableodds_lessons/course/*/*.ipynb"):
            build_data["shared_data"][str(notebook)] = f"{TARGET}/{notebook.name}"
