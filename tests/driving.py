"""Stand in for the page: send a widget actions through its notebook class, and read its scene."""

from base64 import b64encode

from tableodds_widgets.notebook.surface import Surface


def surface(shown):
    return shown if isinstance(shown, Surface) else surface(shown.children[0])


def scene(shown):
    return surface(shown).scene


def error(shown):
    return surface(shown).error


def typed(shown):
    return surface(shown).get_state()["_boxes"]["typed"]


def attempt(shown, do, **arguments):
    """Send an action, and return the file that comes back, if one does."""
    page, sent = surface(shown), [None]
    page.send = sent.append
    page._handle_custom_msg({"do": do, "moment": page.scene.get("moment"), **arguments}, [])
    return sent[-1]


def act(shown, do, **arguments):
    download = attempt(shown, do, **arguments)
    assert error(shown) == ""
    return download


def correct(shown, do, what, value="", place=0):
    """Change one thing about a table that is being previewed."""
    act(shown, do, correction={"what": what, "value": value, "place": place})


def upload(name, content):
    content = content.encode() if isinstance(content, str) else content
    return {"name": name, "base64": b64encode(content).decode()}


def replies(form):
    said = [*(reply["text"] for reply in scene(form)["replies"]), scene(form)["kept"]]
    return " ".join(said).strip()


def send(form, answer="", reason=""):
    attempt(form, "send", answer=answer, reason=reason)
    return replies(form)


def ask_for_help(form):
    act(form, "help")
    return replies(form)
