"""The studio: a design, and beside it one go, a thousand goes and the exact answer."""

import re
from dataclasses import replace
from random import Random
from typing import Literal, TypedDict

from tableodds.designs import editing
from tableodds.designs.budget import LONG, QUICK
from tableodds.designs.design import Design, Piece, RuleKind
from tableodds.designs.examples import examples
from tableodds.designs.lacks import lacks
from tableodds.designs.limits import DESIGN_FILE, LONGEST_LABEL, LONGEST_NAME, parsed
from tableodds.designs.models import model_to_play, rules_text
from tableodds.designs.odds import Odds, odds_of
from tableodds.designs.python_step import python_of
from tableodds.designs.sentences import rule_lines, terms_words
from tableodds.designs.showing import trials_html
from tableodds.designs.trials import Trials, try_out
from tableodds.errors import InputError, TooLargeError, unknown_name
from tableodds.files.text import MEGABYTE
from tableodds.probability.chances import read_number
from tableodds.words import say
from tableodds_widgets.core.actions import Download, Upload, action
from tableodds_widgets.core.scripts import DrawnApart
from tableodds_widgets.core.snapshots import Snapshot, fingerprint
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.studio import editor_scene as editor
from tableodds_widgets.studio.answers import (
    AnswerScene,
    View,
    answer_scene,
    question_for,
    set_beside,
)
from tableodds_widgets.studio.go import Go, GoScene
from tableodds_widgets.studio.shelf import Shelf

Tab = Literal["Play", "Play 1,000 times", "Exact answer", "Show as Python"]
Effort = Literal["quick", "long"]
PLAYS, LONGEST_ANSWER = 1000, 30


class GameTile(TypedDict):
    key: str
    name: str
    art: str
    about: str


class BenchScene(TypedDict):
    """The design that is open."""

    key: str  # another design has another, and a change does not
    name: str
    players: int
    price: int
    prize: int
    pieces: list[editor.PieceScene]
    rules: list[editor.RuleScene]
    piece_tiles: list[editor.PieceTile]
    rule_tiles: list[editor.RuleTile]
    added: str  # the piece or the rule that has just come
    lack: str
    problem: str  # why it has no exact answer
    mark: str  # of its rules
    wanted: Effort | None  # what the page should ask for next
    tab: Tab
    go: GoScene | None
    has_friends: bool
    trials: str
    answer: AnswerScene | None
    question: str  # which must be answered before the exact answer shows
    own_answer: str
    python: str


class StudioScene(TypedDict):
    own: list[GameTile]
    examples: list[GameTile]
    bench: BenchScene | None
    can_undo: bool
    can_redo: bool
    is_held: bool  # as the page last said
    longest: list[int]  # of a name, and of a label
    most_bytes: int


class _Results:
    """What is known of one set of rules. Any change to them starts afresh."""

    def __init__(self, design: Design) -> None:
        self.mark, self.lacks = fingerprint(rules_text(design)), lacks(design)
        self.wanted: Effort | None = None if self.lacks else "quick"
        self.odds: Odds | None = None
        self.problem, self.trials = "", Trials()
        self.go: Go | None = None


class StudioWidget(Widget[StudioScene], DrawnApart):
    checks_own_fit = True

    def __init__(self, first: Design | None, is_closed: bool) -> None:
        super().__init__(first)
        self._first, self._is_closed, self._is_held = first, is_closed, False
        self._shelf, self._added, self._has_friends = Shelf(), "", False
        self._tab: Tab = "Play"
        self._view: View = "Working"
        self._known: _Results | None = None
        self._restore({})

    def _parts(self) -> dict[str, object]:
        return self._shelf.parts()

    def _restore(self, snapshot: Snapshot) -> None:
        self._shelf.restore(snapshot)
        if self._first and not self._shelf.kept:
            self._shelf.add(self._first)

    @property
    def design(self) -> Design:
        if self._shelf.open not in self._shelf.kept:
            raise InputError("No game is open. Choose one, or start a new one.")
        return self._shelf.kept[self._shelf.open].design

    @property
    def _results(self) -> _Results:
        if not self._known or self._known.mark != fingerprint(rules_text(self.design)):
            self._known = _Results(self.design)
        return self._known

    def _change(self, design: Design, added: str = "") -> None:
        self._shelf.change(design)
        self._added = added or self._added

    @action
    def open(self, key: str) -> None:
        """With no key, go back to all the games."""
        self._shelf.open, self._added = key if key in self._shelf.kept else "", ""

    @action
    def start(self, example: str) -> None:
        names = {each.design.name for each in self._shelf.kept.values()}
        blank = next(name for n in range(1, 99) if (name := say("My game {n}", n)) not in names)
        self._shelf.add(examples().get(example) or Design(blank, price=2, prize=5))
        self._added = ""

    @action
    def delete(self, key: str) -> None:
        self._shelf.delete(key)

    @action
    def undo(self, back: bool) -> None:
        self._shelf.go(back)

    @action
    def save(self) -> Download:
        stem = re.sub(r"\W+", "-", self.design.name).strip("-") or "game"
        return {"name": f"{stem}.json", "text": DESIGN_FILE.to_bytes(self.design).decode()}

    @action
    def load(self, file: Upload) -> None:
        self._shelf.add(parsed(file.content, file.name))

    @action
    def rename(self, name: str) -> None:
        self._change(replace(self.design, name=" ".join(name.split())))

    @action
    def set_terms(self, players: int | None, price: int | None, prize: int | None) -> None:
        given = {"players": players, "price": price, "prize": prize}
        self._change(replace(self.design, **{k: n for k, n in given.items() if n is not None}))  # type: ignore[arg-type]

    @action
    def add_piece(self, name: str) -> None:
        if name not in editor.ready_pieces():
            raise unknown_name(name, "a piece", editor.ready_pieces())
        self._change(*editing.with_piece(self.design, editor.ready_pieces()[name][0]))

    @action
    def change_piece(self, piece: Piece) -> None:
        self._change(editing.with_piece_changed(self.design, piece))

    @action
    def remove_piece(self, key: str) -> None:
        self._change(editing.without_piece(self.design, key))

    @action
    def add_rule(self, kind: RuleKind, inside: str, otherwise: bool, in_secret: bool) -> None:
        self._change(*editing.with_rule(self.design, kind, inside, otherwise, in_secret=in_secret))

    @action
    def fill(self, rule: str, blank: str, given: str) -> None:
        self._change(editing.with_blank_filled(self.design, rule, blank, given))

    @action
    def move_rule(self, rule: str, by: int) -> None:
        self._change(editing.with_rule_moved(self.design, rule, by))

    @action
    def copy_rule(self, rule: str) -> None:
        self._change(editing.with_copy(self.design, rule))

    @action
    def remove_rule(self, rule: str) -> None:
        self._change(editing.without_rule(self.design, rule))

    @action
    def look(self, tab: Tab, view: View | None) -> None:
        self._tab, self._view = tab, view or self._view

    @action
    def work_out(self, effort: Effort | None, is_held: bool) -> None:
        """The page asks once it has drawn a change, and for a long try once the changes pause."""
        self._is_held = is_held
        if self._shelf.open and effort and (results := self._results).wanted == effort:
            results.wanted = None
            try:
                results.odds = odds_of(self.design, QUICK if effort == "quick" else LONG)
                results.go = None if self.design.players > 1 else results.go  # it now plays well
            except TooLargeError as error:
                results.wanted, results.problem = (
                    ("long", "") if effort == "quick" else (None, str(error))
                )
            except InputError as error:
                results.problem = str(error)
        self.redraw()

    @action
    def give_answer(self, text: str) -> None:
        text = text.strip()[:LONGEST_ANSWER]
        try:
            read_number(text)
        except InputError:
            raise InputError("Give one number, such as -0.5 or 3/8.") from None
        if self._is_locked:
            self._shelf.answer(text, self._results.mark)

    @property
    def _is_locked(self) -> bool:
        is_answered = self._shelf.kept[self._shelf.open].answered_for == self._results.mark
        return (self._is_closed or self._is_held) and not is_answered

    @property
    def _go(self) -> Go:
        results = self._results
        if not results.go:
            habits = None if self._has_friends else results.odds.habits if results.odds else {}
            game = model_to_play(self.design, habits or {}).game()
            results.go = Go(self.design, game, habits)
        return results.go

    @action
    def play(self, moment: int, move: str | None) -> None:
        self._go.go_on(self._go.after(moment, move))

    @action
    def uncover(self) -> None:
        self._go.look()

    @action
    def play_again(self, has_friends: bool) -> None:
        self._results.go, self._has_friends = None, has_friends

    @action
    def play_many(self) -> None:
        self._tab, results = "Play 1,000 times", self._results
        if not results.lacks:
            results.trials = Trials()
            try_out(
                self.design,
                PLAYS,
                results.odds.habits if results.odds else {},
                Random(),
                results.trials,
            )

    def _tile(self, key: str, design: Design, art: str) -> GameTile:
        first = editor.piece_scene(design.pieces[0])["art"] if design.pieces else "tent"
        return {"key": key, "name": design.name, "art": art or first, "about": terms_words(design)}

    def _scene(self) -> StudioScene:
        shelf = self._shelf
        own = sorted(shelf.kept.items(), key=lambda each: -each[1].changed_at)
        return {
            "own": [] if shelf.open else [self._tile(key, each.design, "") for key, each in own],
            "examples": []
            if shelf.open
            else [self._tile(k, each, k) for k, each in examples().items()],
            "bench": self._bench() if shelf.open else None,
            "can_undo": shelf.can_go(True),
            "can_redo": shelf.can_go(False),
            "is_held": self._is_held,
            "longest": [LONGEST_NAME, LONGEST_LABEL],
            "most_bytes": DESIGN_FILE.most_megabytes * MEGABYTE,
        }

    def _bench(self) -> BenchScene:
        design, results, kept = self.design, self._results, self._shelf.kept[self._shelf.open]
        tab, odds = None if results.lacks else self._tab, None if self._is_locked else results.odds
        has_trials = tab == "Play 1,000 times" and (results.trials.plays or results.trials.cut_off)
        view = self._view if tab == "Exact answer" else None
        own = kept.own_answer if kept.answered_for == results.mark else ""
        return {
            "key": kept.first_id,
            "name": design.name,
            "players": design.players,
            "price": design.price,
            "prize": design.prize,
            "pieces": [*map(editor.piece_scene, design.pieces)],
            "rules": editor.rule_scenes(design, results.lacks),
            "piece_tiles": [
                {"name": n, "art": art} for n, (_, art) in editor.ready_pieces().items()
            ],
            "rule_tiles": editor.rule_tiles(design),
            "added": self._added,
            "lack": results.lacks[0].words if results.lacks else "",
            "problem": results.problem,
            "mark": results.mark,
            "wanted": results.wanted,
            "tab": self._tab,
            "go": self._go.scene() if tab == "Play" else None,
            "has_friends": self._has_friends,
            "trials": trials_html(design, results.trials, odds) if has_trials else "",
            "answer": answer_scene(odds, view) if odds else None,
            "question": question_for(design) if self._is_locked else "",
            "own_answer": set_beside(read_number(own).value, own, odds) if own and odds else "",
            "python": python_of(design) if tab == "Show as Python" else "",
        }

    def __str__(self) -> str:
        if not self._shelf.open:
            return "The studio, with no game open."
        lines = (f"{'    ' * depth}{words}" for depth, words in rule_lines(self.design))
        return "\n".join([self.design.name, terms_words(self.design), *lines])
