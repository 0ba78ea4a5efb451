"""Exact odds and best play for a game that is written as one function."""

from tableodds.model.answers.match import Match
from tableodds.model.answers.solution import Solution
from tableodds.model.model import Model
from tableodds.model.table import Table

__all__ = ["Match", "Model", "Solution", "Table"]
