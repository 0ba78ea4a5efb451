"""A game as data, as the studio saves it, and the model that it makes."""

from tableodds.designs.design import Design
from tableodds.designs.limits import load_design
from tableodds.designs.models import model_of
from tableodds.designs.python_step import python_of

__all__ = ["Design", "load_design", "model_of", "python_of"]
