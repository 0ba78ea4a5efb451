"""A student's page at the carnival, with no browser."""

from live_room import Device, RefusedError, blank
from tableodds.designs.models import rules_text
from tableodds.files.shapes import plain
from tableodds_widgets.core.snapshots import fingerprint
from tableodds_widgets.studio.shelf import Shelf


def work_with(*designs, own_answer=""):
    shelf = Shelf()
    for design in designs:
        shelf.add(design)
        shelf.answer(own_answer, fingerprint(rules_text(design)))
    return blank("studio", edition=1).with_parts("designs", plain(shelf.parts()))


class Stroller(Device):
    def __init__(self, room, token):
        self.scene = None
        super().__init__(room.address, token, "carnival")
        room.lines.append(self)
        self.until(lambda: self.scene)

    def hear(self, message):
        super().hear(message)
        if message["is"] == "screen":
            state = message["changed"]["carnival"]
            self.scene, self.error = state["scene"], state["error"]

    def do(self, action, **arguments):
        self.ask("act", name="carnival", message={"do": action, **arguments})
        if self.error:
            raise RefusedError(self.error)
        return self.scene

    def look(self, page="stalls", stall=0):
        return self.do("look", page=page, stall=stall)

    def offer(self, design, prediction="1", waits=True, picture="tent"):
        self.send_work(work_with(design))
        key = next(
            each["key"] for each in self.look("own")["designs"] if each["name"] == design.name
        )
        self.do("offer", design=key, name=design.name, picture=picture, prediction=prediction)
        self.until(lambda: not waits or self.scene["own"]["standing"] != "checking")
        return self.scene["own"]

    def begin(self, stall):
        self.look("stalls", stall)
        return self.do("begin", stall=stall)["at"]

    def finish(self, pick=lambda moves: moves[0]):
        while self.scene["at"]["is_playing"]:
            self.do("move", **next_move(self.scene["at"]["go"], pick))
        return self.scene["at"]["go"]


def next_move(go, pick):
    shown = go["tabletop"]
    moves = [each["move"] for each in shown["buttons"]]
    moves += [card["move"] for hand in shown["hands"] for card in hand["cards"] if card["move"]]
    return {"moment": go["moment"], "move": None if go["opponent"] else pick(moves)}


def stroller(room, desk, *names):
    return Stroller(room, room.join(desk.code, *names).token)


def approve_all(desk):
    waiting = [
        s["id"] for s in desk.look("carnival")["fair"]["stalls"] if s["standing"] == "waiting"
    ]
    desk.do("judge_stalls", stalls=waiting, is_approved=True, note="")
    desk.do("set_fair", stage="open")
    return waiting
