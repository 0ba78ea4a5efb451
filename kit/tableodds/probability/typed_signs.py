"""Take away what keyboards and habits put round a typed number: odd signs, brackets and money."""

import re
import unicodedata

from tableodds.errors import InputError
from tableodds.probability.thousands import ungrouped

_ALIKE = {
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2796\ufe58\ufe63",
    "'": "\u2018\u2019\u201b\u02bc\u2032\u00b4`",
    '"': "\u201c\u201d\u201e«»",
    "/": "\u2215",
}
_PLAIN = (
    {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)}  # from East Asian keyboards
    | {ord(sign): plain for plain, signs in _ALIKE.items() for sign in signs}
    | dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"), "")  # unseen, from pasting
)
_PAIRS = ("()", "[]", "{}", '""', "''", "$$")  # the last as in LaTeX
_MONEY = r"(?:(?:us|[acr]|au|ca|mx|nz)?\$|£|¤|usd|eur|gbp)"
_MONEY_WORDS = r"(?:dollars?|euros?|pounds?|pesos?|d[oó]lar(?:es)?)"
_MONEY_BEFORE = re.compile(rf"([-+]?) ?{_MONEY} ?([-+]?) ?([\d.,].*)")
_MONEY_AFTER = re.compile(rf"(.*\d) ?(?:{_MONEY}|{_MONEY_WORDS})")
_SMALL_CHANGE = re.compile(r".*\d ?(¢|c|p|cents?|pence|centavos?|c[eé]ntimos?)")
_DOLLARS = re.compile(r"-?[$£]-?\d.*|.*(dollars|pounds)")  # in which a comma marks thousands


class MixedUpError(InputError):
    """An answer has numbers in it but is not one number. The message is for the student."""


def with_plain_signs(text: str) -> str:
    """Return lower-case text with one sign for each meaning. ``¤`` is any other currency's."""
    signs = (
        "¤" if unicodedata.category(sign) == "Sc" and sign not in "$£¢" else sign
        for sign in text.translate(_PLAIN)
    )
    return " ".join("".join(signs).casefold().split())


def unbracketed(text: str) -> str:
    """Return text without the brackets or quotes round the whole of it.

    >>> unbracketed("[(5/8)]"), unbracketed("(1/4); (3/4)")
    ('5/8', '(1/4); (3/4)')
    """
    text = text.strip()
    while len(text) > 1 and text[0] + text[-1] in _PAIRS and _stays_open(text[:-1], text[-1]):
        text = text[1:-1].strip()
    return text


def _stays_open(text: str, closing: str) -> bool:
    depth = 1
    for sign in text[1:]:
        if sign == closing:
            depth -= 1
        elif sign == text[0]:
            depth += 1
        if not depth:
            return False
    return True


def without_money(text: str) -> str:
    """Return an amount as a bare number.

    >>> [without_money(text) for text in ("-$0.25", "$-0.25", "-0,25 ¤", "$1,250")]
    ['-0.25', '-0.25', '-0,25', '1250']
    """
    if _SMALL_CHANGE.fullmatch(text):
        raise MixedUpError("Type just the number, in the unit that the question uses.")
    sure_marks = "," if _DOLLARS.fullmatch(text) else ""
    if before := _MONEY_BEFORE.fullmatch(text):
        text = "".join(before.groups())
    return ungrouped(after[1] if (after := _MONEY_AFTER.fullmatch(text)) else text, sure_marks)


def check_is_no_bracketed_amount(text: str) -> None:
    """An accountant's ($5) is a loss, and anybody else's is a gain."""
    if re.search(rf"\({_MONEY} ?[\d.,]+\)|{_MONEY} ?\([\d.,]+\)|\([\d.,]+ ?{_MONEY}\)", text):
        raise MixedUpError("Leave the brackets out. If you mean a loss, use a minus sign.")
