"""What all pages have in common: the header, the styles, the typeface and the pictures' file."""

import re

from markupsafe import Markup

from tableodds.display.markup import document, tag
from tableodds_classroom.site.parts import Files
from tableodds_classroom.site.python import BUILT, WEB
from tableodds_widgets.art import art

PICTURES = "scripts/pictures.svg"


def look_files() -> Files:
    own = [BUILT / "look.css", *sorted(BUILT.glob("*nunito*"))]
    return {f"scripts/{path.name}": path.read_bytes() for path in own} | {PICTURES: _pictures()}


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
