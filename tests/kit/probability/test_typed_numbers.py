"""A typed number is read as what it says, or refused. It is never read as another."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableodds import InputError
from tableodds.probability.typed_numbers import Typed

FORMS = {
    "5/8": "it\u2019s 5/8|It\u2018s 5/8|it\u02bcs 5/8|its 5/8|I think that\u00b4s 5/8!|(5/8)|[5/8]|"
    "{5/8}|(5/8).|“5/8”|$5/8$|(5)/(8)|P = (5/8)|(5/8 = 0.625)|it is (5/8)|(5 in 8 chance)|"
    "\uff08\uff15\uff0f\uff18\uff09|5\u22158|\u200e5/8|5 chances in 8|five chances out of eight|"
    "5 times out of 8|5 in every 8|5 cards out of 8 cards|a 5-in-8 chance|(62.5%)|62,5 por ciento",
    "1/6": "1 chance in 6|one chance in six|there\u2019s 1 chance in 6|"
    "1 posibilidad entre 6|1 en 6",
    "3/4": "3 de 4|3 de cada 4|3 out of 4|3 de las 4 cartas|3 veces de cada 4|es 3 sobre 4|3 sur 4",
    "-1/4": "-$0.25|$-0.25|\u2212$0.25|- $ .25|minus $0.25|-0,25 €|-€0.25|\u2013£0.25|-₹0.25|"
    "-0.25 dollars|-US$0.25|-$1/4|-$0.25 per game|E = -$0.25|-(1/4)|(-1/4)|(-$0.25)|\ufe630.25|"
    "menos 0,25 euros|Answer: -1/4|-£0.25 each",
    "1250": "$1,250|1,250 dollars|£1,250.00|1.250,00 €|1\u2019250.0|1 250,0",
}
REFUSED = (
    "($0.25)|$(0.25)|(0,25 €)|25¢|25 cents|25p|-$-0.25|$0.25 loss|2(5/8)|(5)(8)|(5/8|(1/2)/(1/4)|"
    "-(-5)|0.5 of 8|0,5 de 8|half of 8|50% de 8|5 times 8|3 a 1|entre 3 y 4|2 million in 5|"
    "it isn\u2019t 5/8|P <= 5/8|5$8|$|()|1,25,0.5|(5) 8|"
    "0 or 1/2|3.5 or 4|1/4 = 0|50/50"
)


@pytest.mark.parametrize("value", FORMS)
def test_each_way_of_writing_a_number(value):
    found = {form: Typed.read(form).value for form in FORMS[value].split("|")}
    assert found == dict.fromkeys(found, Fraction(value))


@pytest.mark.parametrize("text", REFUSED.split("|"))
def test_what_has_two_readings_or_none_is_refused(text):
    with pytest.raises(InputError):
        Typed.read(text)


OPENINGS = st.sampled_from(["", "it\u2019s ", "The answer is ", "P = ", "es ", "about "])
BRACKETS = st.sampled_from(["{}", "({})", "[ {} ]", "“{}”", "({})."])
OVERS = st.sampled_from(["/", " chances in ", " out of ", " de ", " de cada ", " times in every "])


@settings(max_examples=200)
@given(OPENINGS, BRACKETS, st.integers(0, 5000), OVERS, st.integers(1, 5000))
def test_words_and_brackets_never_change_a_fraction(opening, brackets, top, over, bottom):
    text = opening + brackets.format(f"{top:,}{over}{bottom:,}")
    assert Typed.read(text) == (Fraction(top, bottom), None)


@settings(max_examples=200)
@given(
    OPENINGS,
    st.sampled_from(["", "-", "\u2212", "\u2013", "minus "]),
    st.sampled_from(["{0}${1}", "{0}{1} €", "{0}£ {1}", "{0}{1} pesos", "{0}¥{1}"]),
    st.integers(0, 10**9),
    st.booleans(),
)
def test_an_amount_keeps_its_size_and_its_sign(opening, sign, layout, cents, has_comma):
    digits = f"{cents // 100:,}.{cents % 100:02}"
    digits = digits.translate(str.maketrans(",.", ".,")) if has_comma else digits
    amount = Fraction(-cents if sign else cents, 100)
    assert Typed.read(opening + layout.format(sign, digits)) == (amount, 2)
