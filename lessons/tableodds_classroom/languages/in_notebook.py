"""The language of a notebook's boards and questions."""

from tableodds_classroom.languages.speaker import Speaker
from tableodds_widgets.notebook.surface import Surface


def speak(language: str) -> Surface[Speaker]:
    """Show this, and every board and question on the page is in that language, such as "es"."""
    return Surface(Speaker(language))
