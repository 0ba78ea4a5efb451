"""One game, played on in copies of the work that meet only later."""

import json
from dataclasses import replace
from functools import reduce
from itertools import permutations
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from tableodds import play_out, stone_age
from tableodds_lessons import Lesson
from tableodds_lessons.steps.lesson import open_work_of
from tableodds_lessons.work import record
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.merging import merge
from tableodds_lessons.work.record import Part, Work
from tableodds_widgets import GoodsCircle
from tableodds_widgets.boards.frame import session
from tableodds_widgets.notebook.surface import widget_of

START = stone_age.Game(stone_age.Rules(players=1, huts_to_win=1), seed=1)


class NoFile:
    """Storage that no other device sees."""

    def catch_up(self, work):
        return work

    save = switch_to = catch_up


class Device:
    def __init__(self, work=None, **options):
        lesson = Lesson("quiz", {})
        self.page, self.board = open_work_of(lesson), GoodsCircle(START, **options)
        self.page.file, self.page.work = NoFile(), work or Work.blank("quiz")
        lesson.show(self.board, keep="game")
        self.widget = widget_of(self.board)

    @property
    def work(self):
        return WORK_FILE.parse(WORK_FILE.to_bytes(self.page.work), "quiz.json")

    @property
    def histories(self):
        """The moves of each copy, with the one on show last."""
        games = self.widget.session
        return [each.game.history for each in (*games.other_copies, games.now)]

    def play(self, *moves):
        for move in moves:
            self.board.play(move)
        return self

    def press(self, do):
        self.widget.act({"do": do, "moment": self.widget.scene()["moment"]})
        assert self.widget.error == ""
        return self

    def receive(self, work):
        self.page.update(lambda ours: merge(ours, work))


def joined(*devices):
    return Device(reduce(merge, (each.work for each in devices)))


def games_in(work):
    return [name for name in work.snapshot("game") if name.startswith("game ")]


def test_both_copies_are_kept_and_the_student_switches_between_them():
    home = Device().play(1)
    school = Device(home.work)
    home.play(2, 2)
    with patch.object(session, "milliseconds", return_value=2**42):
        school.play(3)
    both = joined(home, school)
    assert both.histories == joined(school, home).histories == [(1, 2, 2), (1, 3)]
    assert "2 turns here and 3 turns there" in both.widget.scene()["copies"]
    both.press("switch_copy").play(4)
    assert joined(both, home, school).histories == [(1, 3), (1, 2, 2, 4)]
    assert "helped" not in (both.board.result or "")
    assert both.press("switch_copy").board.game.history == (1, 3)


def test_undo_is_no_second_copy_even_beside_an_old_file():
    before = Device().play(1, 2, 3)
    after = Device(before.work).press("undo").press("undo")
    assert joined(before, after).histories == [(1,)]
    assert joined(before, after.play(4)).histories == [(1, 4)]
    assert joined(before, after).widget.scene()["copies"] == ""


def test_copies_that_agree_are_one_and_stay_one_after_undo():
    first = Device().play(1)
    both = joined(Device(first.work).play(2, 3), Device(first.work).play(2), first.play(2, 3))
    assert both.histories == [(1, 2, 3)]
    both.press("undo").press("undo")
    assert (joined(both, first).histories, len(games_in(both.work))) == ([(1,)], 1)


def test_undo_back_to_where_two_copies_parted_lasts_through_a_reload():
    first = Device().play(1)
    both = joined(Device(first.work).play(2), first.play(3))
    other = both.histories[0]
    assert Device(both.press("undo").work).histories == [other, (1,)]


def test_opening_with_the_odds_on_makes_no_copy():
    first = Device().play(1, 2)
    helped = Device(first.work, odds=True).press("undo").play(3)
    assert joined(first, helped).histories == [(1, 3)]


def test_an_older_file_that_is_played_on_in_the_same_tab_writes_over_nothing():
    tab = Device().play(1)
    older, newer = tab.work, tab.play(2).work
    tab.page.open(older)
    assert sorted(Device(merge(tab.play(3).work, newer)).histories) == [(1, 2), (1, 3)]


def test_a_game_of_the_last_release_is_played_on_in_two_copies():
    work = Device().play(1).work
    [name] = games_in(work)
    part = work.widgets["game"][name]
    old = {k: v for k, v in part.value.items() if k not in ("copy_of", "changed_at", "went_back")}
    work = replace(work, widgets={"game": {name: Part(part.at, old)}})
    devices = Device(work).play(2), Device(work).play(3), Device(work)
    assert sorted(joined(*devices).histories) == [(1, 2), (1, 3)]


def test_only_a_copy_that_is_finished_has_a_result_and_switching_adds_none():
    moves = play_out(START, "memory", seed=1).history
    first = Device().play(moves[0])
    both = joined(Device(first.work).play(*moves[1:]), first.play(moves[1] % 4 + 1))
    for _ in range(3):
        both.press("switch_copy")
    assert [str(each.result) for each in both.work.games.values()] == [f"{len(moves)} turns"]


def test_a_game_is_stored_once_however_often_it_is_opened():
    device = Device().play(1)
    size = len(json.dumps(device.work.snapshot("game")))
    for _ in range(20):
        device = Device(device.work).play(2).press("undo").play(3).press("undo")
    assert len(json.dumps(device.work.snapshot("game"))) <= size
    removals = [part for part in device.work.widgets["game"].values() if part.value is None]
    assert len(removals) == 20  # one for each opening, and not for each move


DEVICE = st.integers(0, 2)
DEED = st.sampled_from([1, 2, 3, "sync", "reload", "switch_copy"])


@given(st.lists(st.tuples(DEVICE, DEED, DEVICE, st.integers(0, 3)), min_size=6, max_size=18))
def test_no_move_is_lost_and_no_copy_made_up_whatever_the_order_and_the_clocks(steps):
    first = Device().play(4)
    devices, reached = [first, Device(first.work), Device(first.work)], {(4,)}
    for number, deed, other, clock in steps:
        device = devices[number]
        with (
            patch.object(record, "milliseconds", return_value=first.page.work.clock + clock),
            patch.object(session, "milliseconds", return_value=clock),
        ):
            if deed == "sync":
                device.receive(devices[other].work)
            elif deed == "reload":
                devices[number] = Device(device.work)
            elif deed == "switch_copy" and len(device.histories) > 1:
                device.press(deed)
            elif deed in device.board.game.moves():
                reached.add(device.play(deed).board.game.history)
    tips = sorted(reached - {history[:-1] for history in reached})
    [histories] = {tuple(joined(*order).histories) for order in permutations(devices)}
    assert sorted(histories) == tips
