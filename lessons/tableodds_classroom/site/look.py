"""What all pages have in common: the header, the styles, the typeface and the pictures' file."""

import json
import re

from markupsafe import Markup

from tableodds.display.markup import document, tag
from tableodds.words import said_in
from tableodds_classroom.languages.catalogue import (
    as_file,
    catalogues,
    language_names,
)
from tableodds_classroom.site.parts import Files
from tableodds_classroom.site.python import BUILT, WEB
from tableodds_widgets.art import art

PICTURES = "scripts/pictures.svg"


def look_files() -> Files:
    own = [BUILT / "look.css", BUILT / "language.js", *sorted(BUILT.glob("*nunito*"))]
    files = {f"scripts/{path.name}": path.read_bytes() for path in own} | {PICTURES: _pictures()}
    return files | {f"scripts/{each.code}.json": as_file(each.part()) for each in catalogues()}


def language_switch(
    root: str, own_part: str = "", shown: object = (), ours: str = "html"
) -> Markup:
    """``own_part`` is the file of the words that only this page has, and ``shown`` its markup.

    ``ours`` selects what is translated.
    """
    parts = [f"{root}scripts/LANGUAGE.json", *filter(None, [own_part])]
    told = json.dumps({"parts": parts, "said": said_in(shown), "ours": ours})
    names = language_names().items()
    options = (tag("option", n, value=code, lang=code, translate="no") for code, n in names)
    menu = tag("select", *options, class_="to-language", aria_label="Language", data_told=told)
    return menu + tag("script", type="module", src=f"{root}scripts/language.js")


def _pictures() -> bytes:
    """The pictures are put together from the boards' drawings, which go into the same file."""
    scenes = (WEB / "pictures.svg").read_text("utf-8")
    drawings = (
        str(art(name)).replace("<svg", f'<symbol id="art-{name}"').replace("</svg>", "</symbol>")
        for name in sorted(set(re.findall(r'"#art-([\w-]+)"', scenes)))
    )
    return scenes.replace("</defs>", f"{''.join(drawings)}</defs>").encode()


def header(*parts: Markup) -> Markup:
    """Return the bar at the top of every page. A page's script may add to it."""
    brand = tag("span", art("martin"), tag("b", "table", tag("span", "odds")), class_="to-brand")
    return tag("header", brand, *parts, class_="to-bar to-masthead")


def way_back(label: str, address: str) -> Markup:
    return tag("a", label, href=address, class_="back")


def sheet(root: str, name: str) -> Markup:
    return Markup('<link rel="stylesheet" href="{}scripts/{}.css">').format(root, name)


def framed(title: str, root: str, *body: Markup) -> str:
    """Return a whole page. ``root`` leads from it to the top of the site, as ``../`` might."""
    return document(title, "", sheet(root, "look"), *body, follows_device=True)
