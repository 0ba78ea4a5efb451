"""Public names whose code is on the teacher's side. This is imported only when one is used."""

from tableodds_classroom.gradebook.in_notebook import HandInReader

__all__ = ["HandInReader"]
