"""A public name whose code is with the catalogues. This is imported only when it is used."""

from tableodds_classroom.languages.in_notebook import speak

__all__ = ["speak"]
