"""A page of a sentence or two, in the room's colours."""

from markupsafe import Markup
from tornado import web

from tableodds.display.markup import tag
from tableodds_classroom.site.look import framed, header, language_switch
from tableodds_widgets.art import art


def root_of(handler: web.RequestHandler) -> str:
    """Return the way from the page that was asked for to the top of the room."""
    return "../" * (handler.request.path.count("/") - 1) or "./"


def notice_page(handler: web.RequestHandler, title: str, *body: Markup) -> str:
    main = tag("main", art("dog"), tag("h1", title), *body, class_="to-site notice")
    root = root_of(handler)
    return framed(title, root, header(language_switch(root)), main)
