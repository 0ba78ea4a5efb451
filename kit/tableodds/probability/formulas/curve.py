"""A formula's values from 0 to 1, for a chart."""

from fractions import Fraction

from tableodds.display.curves import Curve, Curves
from tableodds.errors import InputError
from tableodds.probability.formulas import ratios
from tableodds.probability.formulas.formula import Formula

POINTS, MOST_TERMS = 100, 20_000
LEVELS = (Fraction(1, 4), Fraction(1, 2), Fraction(3, 4))  # of a second unknown


def curves_of(formula: Formula) -> Curves | None:
    across, *others = formula.unknowns
    if len(others) > 1 or ratios.size(formula._ratio) > MOST_TERMS:
        return None
    places = [Fraction(n, POINTS) for n in range(POINTS + 1)]
    cases = {f"{name} = {level}": {name: level} for name in others for level in LEVELS} or {"": {}}
    lines = [
        Curve(name, _without_poles([_height(formula, {across: x, **case}) for x in places]))
        for name, case in cases.items()
    ]
    return Curves([*map(float, places)], lines, across, "value")


def _height(formula: Formula, values: dict[str, Fraction]) -> float | None:
    """Where a chance is 0 the formula may not hold, and the line stops just short."""
    try:
        lowest = min((each._plainly_at(values) for each in formula._chances), default=1)
        is_sure = lowest > 0 or (lowest == 0 and formula._truth is None)
        return float(formula._plainly_at(values)) if is_sure else None
    except (InputError, OverflowError):
        return None


def _without_poles(heights: list[float | None]) -> list[float | None]:
    """A mean that runs off to infinity at one end would flatten all the rest."""
    sizes = sorted(abs(height) for height in heights if height is not None)
    most = max(1, 4 * sizes[len(sizes) * 3 // 4]) if sizes else 0
    return [height if height is not None and abs(height) <= most else None for height in heights]
