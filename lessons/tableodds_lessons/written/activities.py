"""Make a board or an explorer of an activity's form. Each loads only the game that it shows."""

import json
import re
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any

import tableodds
import tableodds_widgets as widgets
from tableodds import Distribution, InputError
from tableodds.errors import unknown_name
from tableodds_lessons import experiments
from tableodds_lessons.manuscripts.manuscript import Activity
from tableodds_lessons.written import luck
from tableodds_lessons.written.numbers import Own
from tableodds_widgets.notebook.surface import Surface

if TYPE_CHECKING:
    from tableodds.designs import Design

FOR_ALL = Own()
UNITS = {"spinner": "spin", "bag": "draw", "die": "roll", "coin": "toss"}
_AXES = {"count": "Hits", "gap": "Difference", "": "Result"}


def _reading(
    form: Activity,
) -> tuple[luck.Thing, Callable[[luck.Throws], Hashable], Distribution[Any]]:
    """Return the thing, what is read from its throws, and the chances of that."""
    thing = luck.thing_of(form.luck, FOR_ALL)
    measure, chances = luck.measure_of(form.event, thing), luck.measures(thing, form.event)
    if not luck.is_an_event(form.event):
        return thing, measure, chances
    holds = luck.verdict_of(form.event, FOR_ALL)

    def said(value: object) -> str:
        return "hit" if holds(value) else "miss"

    return thing, lambda throws: said(measure(throws)), chances.map(said)


def _axis(form: Activity) -> str:
    measure = "" if luck.is_an_event(form.event) else form.event.measure
    return _AXES.get(measure, measure.capitalize())


def _throws(form: Activity) -> object:
    from tableodds_widgets.explorers.throws import Throwing, ThrowsWidget

    thing, read, chances = _reading(form)
    return Surface(ThrowsWidget(Throwing(*thing), read, chances, form.words.strip()))


def _sampler(form: Activity) -> object:
    thing, _, chances = _reading(form)
    unit = UNITS[thing.kind] if thing.times == 1 else "try"
    return widgets.Sampler(chances, unit=unit, axis=_axis(form), compare=form.shows_odds)


def _long_run(form: Activity) -> object:
    luck.verdict_of(form.event, FOR_ALL)
    return experiments.long_runs(_reading(form)[2], "hit")


def _drawing(form: Activity) -> object:
    return widgets.GuessChart(_reading(form)[2], question=form.words.strip(), axis=_axis(form))


def _tally(form: Activity) -> object:
    question = form.words.strip() or "What did each pair get?"
    return widgets.TallyGrid(_reading(form)[2], question=question)


def _flips(form: Activity) -> object:
    thing = luck.thing_of(form.luck, FOR_ALL)
    luck.measure_of(form.event, thing)
    wanted = [*map(luck.label_of, form.event.labels)]
    return widgets.CardFlips(thing.deck, wanted, flips=thing.times)


def _fill_in(form: Activity) -> object:
    from tableodds_lessons.written.fill_ins import fill_in

    if not form.words.strip() and (luck.is_an_event(form.event) or (form.grid and form.grid.find)):
        raise InputError("Say in words which chance they are to find.")
    return Surface(fill_in(form, FOR_ALL, form.words.strip(), form.shows_odds))


def _chain(form: Activity) -> object:
    from tableodds_lessons.written.fill_ins import cells_of

    cells = cells_of(form.grid).items()
    edges = [(*place, FOR_ALL.value(cell.strip() or "0")) for place, cell in cells]
    chain = tableodds.Chain.from_edges(edges)
    return widgets.GraphExplorer(chain) if form.kind == "graph" else widgets.ChainExplorer(chain)


def _walk(form: Activity) -> object:
    steps = [
        FOR_ALL.count(each, "Each step", 1, 24) for each in re.findall(r"[^,;\s]+", form.steps)
    ]
    return widgets.MartinsWalk(steps, circle=form.circle)


def _seats(form: Activity, players: int) -> list[str]:
    return ["person", *[form.opponent] * (players - 1)]


def _table_game(form: Activity) -> object:
    board: Any
    kit: Any
    if form.kind == "lambs":
        board, kit, rules = widgets.EventBoards, tableodds.lambs, dict[str, Any]()
    elif form.kind == "village":
        board, kit = widgets.Village, tableodds.village
        rules = {"huts_to_win": form.huts, "martin": form.has_martin}
    else:
        board, kit, rules = widgets.GoodsCircle, tableodds.stone_age, {"huts_to_win": form.huts}
    game = kit.Game(kit.Rules(players=form.players, **rules))
    return board(game, seats=_seats(form, form.players), odds=form.shows_odds)


def design_of(form: Activity) -> "Design":
    from tableodds.designs.limits import parsed

    if form.design is None:
        raise InputError("Choose a game from the studio.")
    return parsed(json.dumps(form.design).encode(), "The game")


def _model_game(form: Activity) -> object:
    from tableodds import classics, designs

    models: dict[str, Callable[[], tableodds.Model]] = {
        "snakes": lambda: classics.snakes_and_ladders(form.players),
        "noughts": classics.noughts_and_crosses,
        "bluff": classics.bluff,
        "berries": experiments.berry_race,
        "game": lambda: designs.model_of(design_of(form)),
    }
    if form.opponent not in ("person", "random"):
        raise unknown_name(form.opponent, "an opponent", ["person", "random"])
    model = models[form.kind]()
    return widgets.Board(model.game(), seats=_seats(form, model.players), odds=form.shows_odds)


def _studio(form: Activity) -> object:
    first = None if form.design is None else design_of(form)
    return widgets.Studio(first, closed=not form.shows_odds)


_MAKERS: dict[str, Callable[[Activity], object]] = {
    "throws": _throws,
    "sampler": _sampler,
    "long run": _long_run,
    "drawing": _drawing,
    "tally": _tally,
    "flips": _flips,
    "walk": _walk,
    "studio": _studio,
    "huts": lambda _: widgets.HutExplorer(),
    "rule lab": lambda _: experiments.rule_lab(),
    "lamb deck": lambda _: widgets.DeckExplorer(),
    **dict.fromkeys(["tree", "table", "two-way"], _fill_in),
    **dict.fromkeys(["chain", "graph"], _chain),
    **dict.fromkeys(["goods circle", "lambs", "village"], _table_game),
    **dict.fromkeys(["snakes", "noughts", "bluff", "berries", "game"], _model_game),
}


def made(form: Activity) -> object:
    if form.kind not in _MAKERS:
        raise unknown_name(form.kind, "an activity", _MAKERS)
    return _MAKERS[form.kind](form)
