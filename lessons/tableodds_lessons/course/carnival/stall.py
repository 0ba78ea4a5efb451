"""The stall that the lesson sizes up."""

from tableodds import Deck

PRICE, SPINNER = 2, ((0, 5), (2, 2), (10, 1))
PRIZE = Deck(dict(SPINNER)).draw()
