"""What a notebook's text links to, and which pictures it shows, as Jupyter would draw it."""

from html.parser import HTMLParser

import mistune


class _Values(HTMLParser):
    def __init__(self, text: str, tag: str, attribute: str) -> None:
        super().__init__()
        self._wanted, self.found = (tag, attribute), list[str]()
        self.feed(str(mistune.html(text)))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found += [value for name, value in attrs if value and (tag, name) == self._wanted]


def picture_sources(text: str) -> list[str]:
    """A picture in a comment, or in an example of code, is not shown.

    >>> picture_sources('![](a.png) `![](b.png)` <!-- ![](c.png) --> <img src="d.png">')
    ['a.png', 'd.png']
    """
    return _Values(text, "img", "src").found


def link_targets(text: str) -> list[str]:
    return _Values(text, "a", "href").found
