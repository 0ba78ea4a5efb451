"""Answers in Spanish words."""

from fractions import Fraction

import pytest

from tableodds import InputError
from tableodds.probability.typed_numbers import Typed

SAID = {
    "tres de cuatro": "3/4",
    "tres de cada cuatro": "3/4",
    "Un tercio": "1/3",
    "75 por ciento": "3/4",
    "el setenta y cinco por ciento": "3/4",
    "la mitad": "1/2",
    "dos y medio": "5/2",
    "cinco treinta y seisavos": "5/36",
    "un dieciseisavo": "1/16",
    "dos terceras partes": "2/3",
    "once de dieciséis": "11/16",
    "cero coma veinticinco": "1/4",
    "uno entre mil doscientos noventa y seis": "1/1296",
    "media = 3,5": "7/2",
    "prob de seis = 1/6": "1/6",
    "la media es tres y media": "7/2",
    "la tercera parte": "1/3",
    "0'125": "1/8",
    "2'5": "5/2",
    "2 mil": "2000",
    "1/2 o 50%": "1/2",
    "cero coma cero cinco": "1/20",
    "menos dos": "-2",
    "creo que es 3 sobre 8": "3/8",
    "7 turnos de media": "7",
    "3 cartas de las 16": "3/16",
}


@pytest.mark.parametrize(("said", "meant"), SAID.items())
def test_a_number_is_read_in_spanish(said, meant):
    assert Typed.read(said).value == Fraction(meant)


@pytest.mark.parametrize(
    "said", ["once", "once in six", "dos tres", "0,5 de 8", "2,5 mil", "1 o 2"]
)
def test_what_may_mean_something_else_is_not_guessed(said):
    with pytest.raises(InputError):
        Typed.read(said)
