"""A lesson's notebook in another language. Its code and its saved work are the English one's."""

import json
import re

from tableodds_classroom.languages.catalogue import Catalogue


def own_name(file: str, language: Catalogue) -> str:
    return re.sub(r"\.(ipynb|html)$", rf".{language.code}.\1", file)


def own_notebook(notebook: bytes, language: Catalogue) -> bytes:
    whole = json.loads(notebook)
    for cell in (each for each in whole["cells"] if each["cell_type"] == "markdown"):
        text = language.text("".join(cell["source"]))
        cell["source"] = re.sub(r"[\w-]+\.ipynb(?=\))", lambda it: own_name(it[0], language), text)
    first = next(each for each in whole["cells"] if each["cell_type"] == "code")
    speaking = f"from tableodds_lessons import speak\n\nspeak({language.code!r})"
    cell = {**first, "id": "language", "source": speaking}
    whole["cells"].insert(whole["cells"].index(first), cell)
    return json.dumps(whole, indent=1, ensure_ascii=False).encode()
