"""Public names whose code is in the classroom's package. This is imported only when one is used."""

from tableodds_classroom.gradebook.in_notebook import HandInReader
from tableodds_classroom.languages.in_notebook import speak

__all__ = ["HandInReader", "speak"]
