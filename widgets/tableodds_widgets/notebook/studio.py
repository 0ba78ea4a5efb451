"""The studio, as an ipywidget."""

from tableodds import InputError, Model
from tableodds.designs import Design, model_of
from tableodds.errors import brief
from tableodds_widgets.notebook.surface import Surface
from tableodds_widgets.studio.studio import StudioWidget


class Studio(Surface[StudioWidget]):
    """Invent a game by tapping, play it, and see its exact odds.

    It opens on ``design``, or else on the examples. With ``closed``, the exact answer shows only
    once the student has given their own.
    """

    def __init__(self, design: Design | None = None, *, closed: bool = False) -> None:
        if not isinstance(design, Design | None):
            raise InputError(f"Give designs.load_design('my-game.json'), not {brief(design)}.")
        super().__init__(StudioWidget(design, bool(closed)))

    @property
    def design(self) -> Design:
        """The game that is open, as it stands."""
        return self._widget.design

    @property
    def model(self) -> Model:
        return model_of(self.design)
