"""Answers in Spanish words."""

from fractions import Fraction

import pytest

from tableodds import InputError
from tableodds.probability import numerals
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
    "es un 1/6": "1/6",
    "un doscientos dieciseisavo": "1/216",
    "P(cinco o seis) = 1/3": "1/3",
    "P(X = 1 o 2) = 33'3%": "0.333",
    "1'625": "13/8",
    "182 formas": "182",
    "quinientas cincuenta y dos maneras distintas": "552",
    "6 partidos": "6",
    "1 partido por 6": "1/6",
    "como 100": "100",
    "100 más o menos": "100",
    "dos tercios creo": "2/3",
    "media ficha": "1/2",
    "menos dos": "-2",
    "creo que es 3 sobre 8": "3/8",
    "7 turnos de media": "7",
    "3 cartas de las 16": "3/16",
}


@pytest.mark.parametrize(("said", "meant"), SAID.items())
def test_a_number_is_read_in_spanish(said, meant):
    assert Typed.read(said).value == Fraction(meant)


UNCLEAR = (
    "once|once in six|dos tres|0,5 de 8|2,5 mil|1'5 mil|dos coma cinco mil|3'5 4|1 o 2"
    "|tres o cuatro|un cuarto o tres cuartos|un cuarto = un medio|un cuarto = 1/2"
)


@pytest.mark.parametrize("said", UNCLEAR.split("|"))
def test_what_may_mean_something_else_is_not_guessed(said):
    with pytest.raises(InputError):
        Typed.read(said)


def test_languages_that_share_words_do_not_spoil_one_another(monkeypatch):
    both = (
        numerals.Numerals({"un": 1, "dos": 12}, {"tiers": 3}, {"i": "and"}),
        *numerals._languages(),
    )
    monkeypatch.setattr(numerals, "_languages", lambda: both)
    for said in "un tiers", "un tercio", "i think 1/3":
        assert Typed.read(said).value == Fraction(1, 3)
    with pytest.raises(InputError):
        Typed.read("dos")
