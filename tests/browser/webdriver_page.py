"""Use a page through WebDriver's commands, waiting for each thing as Playwright would."""

import time

from browser.jupyter_lab import PATIENCE_MS

SHIFT, CONTROL, ENTER = "\ue008", "\ue009", "\ue006"
BACKSPACE, TAB, ESCAPE, END = "\ue003", "\ue004", "\ue00c", "\ue010"
FIND = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find((each) => each.getClientRects().length
  && `${each.getAttribute("aria-label")} ${each.innerText}`.includes(text)) ?? null"""


class Refused(Exception):
    """The browser could not carry out a command."""


def until(attempt, what, despite=Refused):
    deadline, problem = time.monotonic() + PATIENCE_MS / 1000, None
    while time.monotonic() < deadline:
        try:
            if found := attempt():
                return found
        except despite as error:
            problem = error
        time.sleep(0.05)
    raise AssertionError(f"Waited in vain for {what}.") from problem


class Page:
    def __init__(self, send):
        self.send = send

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def find(self, selector, text=""):
        """Return the first such element that shows, and has the text in it or in its label."""
        return self.run(FIND, selector, text)

    def see(self, selector, text=""):
        return until(lambda: self.find(selector, text), f"{selector} with {text!r}")

    def click(self, selector, text=""):
        def attempt():
            if element := self.find(selector, text):
                self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
                self.send("ElementClick", id=next(iter(element.values())))
            return element

        until(attempt, f"a click on {selector} with {text!r}")

    def type(self, text, holding=""):
        keys = [(way, key) for key in text.replace("\n", ENTER) for way in ("keyDown", "keyUp")]
        keys = [("keyDown", holding), *keys, ("keyUp", holding)] if holding else keys
        actions = [{"type": way, "value": key} for way, key in keys]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def fill(self, selector, text):
        self.click(selector)
        self.type("a", holding=CONTROL)
        self.type(text)
