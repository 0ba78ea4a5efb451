"""A page of a sentence or two, in the room's colours."""

from markupsafe import Markup

from tableodds.display.markup import document, tag


def notice_page(title: str, *body: Markup) -> str:
    style = "body{background:var(--to-page);color:var(--to-ink);font:var(--to-large)/1.5 "
    style += "var(--to-font);margin:3em auto;max-width:32em;padding:0 1em}a{color:inherit}"
    style += "input,button{font:inherit}"
    return document(title, style, tag("main", tag("h1", title), *body), follows_device=True)
