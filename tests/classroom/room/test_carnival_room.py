"""The carnival in a room: approval, the count, restarts, and what each screen is sent."""

import json
import shutil
import zipfile
from dataclasses import replace
from io import BytesIO
from math import comb

import pytest

from at_the_carnival import Stroller, approve_all, stroller, work_with
from live_room import RefusedError, room_in
from studio_games import COIN, INVENTED, POINTS
from tableodds.designs.examples import examples
from tableodds.model.playing import telling
from tableodds_classroom.gradebook.piles import Gathered
from tableodds_classroom.room.carnival.appraisal import appraised, band_of
from tableodds_classroom.room.carnival.appraiser import Appraiser
from tableodds_classroom.room.carnival.stall import Offered, Stall

DICE, DOORS, RACE = (examples()[name] for name in ("die", "door", "flag"))
RUIN = INVENTED["gambler's ruin"][0]


@pytest.fixture
def quickly(monkeypatch):
    """Spares each stall the start of a process."""
    monkeypatch.setattr(Appraiser, "_run", lambda _, design: appraised(design))


def binomial_edges(plays, chance):
    total, edges = 0, []
    for wins in range(plays + 1):
        total += comb(plays, wins) * chance**wins * (1 - chance) ** (plays - wins)
        edges += [wins] * (sum(total >= edge for edge in (0.025, 0.975)) - len(edges))
    return edges


@pytest.mark.parametrize(("chance", "prize"), [(5 / 18, 6), (1 / 120, 100), (0.9, 1)])
def test_the_band_is_that_of_the_binomial_distribution(chance, prize):
    rows = band_of({2: 1 - chance, 2 - prize: chance})
    for plays, low, high in (row for row in rows if row[0] < 600):
        fewest, most = binomial_edges(plays, chance)
        assert (low, high) == (2 * plays - prize * most, 2 * plays - prize * fewest)


@pytest.mark.parametrize(
    ("changes", "takings", "verdict"),
    [
        ({}, [2], ("Only looked generous", "Most plays miss its big prize.")),
        ({"prize": 4}, [2], ("Favours the stall", "")),
        ({"prize": 4}, [-2], ("Only looked generous", "Its visitors were lucky.")),
        ({"price": 5, "prize": 18}, [5], ("Fair", "")),
        ({"prize": 8}, [2], ("Really generous", "")),
    ],
)
def test_what_a_stall_really_is(changes, takings, verdict):
    design = replace(DICE, **changes)
    assert (
        Stall(1, Offered("", "", "", ""), design, appraised(design), {}, takings).verdict()
        == verdict
    )


def test_a_stall_is_unseen_until_it_is_approved(room, desk):
    otter, vole = stroller(room, desk, "Otter"), stroller(room, desk, "Vole")
    desk.do("set_fair", stage="open")
    own = otter.offer(replace(DICE, name="Rude name"))
    assert (own["standing"], own["takings"]) == ("waiting", [])
    with pytest.raises(RefusedError, match="closed"):
        vole.begin(own["booth"]["id"])
    desk.do("project", key="carnival")
    wall = room.screen("projector", desk.id)
    assert "Rude" not in "".join([*vole.heard, *wall.heard])
    otter.offer(DICE)
    with pytest.raises(RefusedError, match="just been changed"):
        desk.do("judge_stalls", stalls=[own["booth"]["id"]], is_approved=True, note="")
    approve_all(desk)
    vole.until(lambda: vole.scene["booths"])
    wall.until(lambda: DICE.name in wall.scene["exhibit"])
    assert "Otter" not in "".join(wall.heard)


@pytest.mark.usefixtures("quickly")
def test_the_count_adds_up_and_outlasts_a_restart(tmp_path, course):
    with room_in(tmp_path, course) as room:
        desk = room.new_class()
        otter, vole = stroller(room, desk, "Otter", "Stoat"), stroller(room, desk, "Vole")
        otter.offer(DOORS)
        (stall,) = approve_all(desk)
        with pytest.raises(RefusedError, match="your own stall"):
            otter.begin(stall)
        wins = 0
        for _ in range(8):
            vole.begin(stall)
            wins += vole.finish()["is_good"]
        assert vole.scene["purse"] == 50 - 8 * 3 + 6 * wins
        assert desk.look("carnival")["fair"]["stalls"][0]["plays"] == 8
        vole.begin(stall)
        before = vole.do("move", moment=1, move="B")
        with pytest.raises(RefusedError, match="Finish the game"):
            vole.do("begin", stall=stall)
        desk.do("set_fair", stage="over")
    with room_in(tmp_path, course) as room:
        vole = Stroller(room, vole.token)
        assert (vole.scene["at"]["go"], vole.scene["purse"]) == (
            before["at"]["go"],
            before["purse"],
        )
        assert vole.do("move", moment=1, move="C")["at"]["go"] == before["at"]["go"]
        vole.finish()
        taken = room.call(lambda running: sum(running.ground(desk.id).stalls[stall].takings))
        assert vole.scene["purse"] + taken == 50
        assert "In 9 plays" in Stroller(room, otter.token).look("own")["own"]["takings"][-1]
        with pytest.raises(RefusedError, match="is over"):
            vole.do("begin", stall=stall)


@pytest.mark.usefixtures("quickly")
def test_tokens_run_out_and_a_computer_plays_the_others(room, desk):
    stroller(room, desk, "Otter").offer(RACE)
    (stall,), vole = approve_all(desk), stroller(room, desk, "Vole")
    desk.do("set_fair", tokens=1)
    with pytest.raises(RefusedError, match="enough tokens"):
        vole.begin(stall)
    desk.do("set_fair", tokens=2)
    vole.begin(stall)
    assert vole.scene["purse"] == 0
    assert any("Player 2's turn" in line for line in vole.finish()["log"])
    assert vole.scene["purse"] in (0, 4)
    seat = room.device(vole.token, "play")
    seat.until(lambda: any(f"stall-{stall}" in text for text in seat.heard))


@pytest.mark.usefixtures("quickly")
@pytest.mark.parametrize(
    ("design", "words"),
    [
        (
            replace(RUIN, price=1, pieces=[COIN, replace(POINTS, start=-20, most=20)]),
            "too long for a stall",
        ),
        (INVENTED["de Méré"][0], "needs tokens"),
        (replace(DICE, price=101), "could lose 101"),
    ],
)
def test_a_game_that_cannot_be_a_stall_is_told_why(room, desk, design, words):
    own = stroller(room, desk, "Otter").offer(design)
    assert (own["standing"], words in own["note"]) == ("refused", True)
    assert approve_all(desk) == []


@pytest.mark.usefixtures("quickly")
def test_a_stall_that_is_sent_back_keeps_its_plays_and_its_report(room, desk):
    otter, vole = stroller(room, desk, "Otter"), stroller(room, desk, "Vole")
    otter.offer(DICE)
    (stall,) = approve_all(desk)
    assert otter.look("own")["designs"] == []
    vole.begin(stall)
    vole.finish()
    (report,) = otter.look("report")["reports"]
    otter.do("explain", student=report["student"], text="=1+1 <b>", hands_in=True)
    vole.do("explain", student=report["student"], text="not mine", hands_in=False)
    assert b"=1+1 &lt;b&gt;" in room.get(f"teach/carnival?class={desk.id}")[1]
    assert room.get(f"teach/carnival?class={desk.id}", secret="")[0] == 403
    files = zipfile.ZipFile(BytesIO(room.get(f"teach/download?class={desk.id}&what=everything")[1]))
    assert b"'=1+1" in files.read("carnival/stalls.csv")
    assert json.loads(files.read(f"carnival/stall-{stall}.json"))["name"] == DICE.name
    desk.do("judge_stalls", stalls=[stall], is_approved=False, note="Cheaper, please")
    assert otter.look("own")["own"]["note"] == "Cheaper, please"
    otter.offer(DOORS)
    approve_all(desk)
    assert otter.look("report")["reports"][0]["explanation"] == "=1+1 <b>"
    purse = vole.look()["purse"]
    desk.do("remove", student=report["student"])
    assert (vole.look()["booths"], vole.scene["purse"]) == ([], purse)
    assert room.call(lambda running: running.database.run("SELECT * FROM stalls")) == []


@pytest.mark.usefixtures("quickly")
def test_a_merged_student_keeps_their_stall(room, desk):
    stroller(room, desk, "Otter").offer(DICE)
    stroller(room, desk, "Stoat")
    desk.do("merge", student=desk.student("Otter")["id"], into=desk.student("Stoat")["id"])
    assert desk.look("carnival")["fair"]["stalls"][0]["owners"] == ["Stoat"]
    assert "studio" not in json.dumps(desk.until(lambda: desk.look("gradebook")["marks"]))


def test_a_stored_carnival_opens_whole(tmp_path, course, samples):
    shutil.copy(samples / "room-v4.sqlite", tmp_path / "room.sqlite")
    with room_in(tmp_path, course) as room:
        (stall,) = room.screen("desk", 1).look("carnival")["fair"]["stalls"]
        assert (stall["name"], stall["plays"], stall["expected"], stall["handed_in"]) == (
            "Three doors",
            3,
            "−1",
            1,
        )
        (play,) = room.call(lambda running: [*running.ground(1).plays.values()])
        assert play.go.game.history == ("B",)


@pytest.mark.usefixtures("quickly")
def test_the_same_rules_keep_their_prediction_and_their_plays(tmp_path, course):
    with room_in(tmp_path, course) as room:
        desk = room.new_class()
        otter, vole = stroller(room, desk, "Otter"), stroller(room, desk, "Vole")
        otter.offer(DOORS, prediction="2 tokens")
        (stall,) = approve_all(desk)
        vole.begin(stall)
        vole.finish()
        vole.begin(stall)
        desk.do("judge_stalls", stalls=[stall], is_approved=False, note="Another name, please")
        own = otter.offer(replace(DOORS, name="Knock knock"), prediction="-1")
        assert (own["prediction"], own["standing"]) == ("2", "waiting")
        with pytest.raises(RefusedError, match="just been changed"):
            desk.do("judge_stalls", stalls=[stall], is_approved=True, note="")
        vole.finish()
        before = desk.look("carnival")["fair"]["stalls"]
        assert [(each["name"], each["plays"]) for each in before] == [("Knock knock", 2)]
    with room_in(tmp_path, course) as room:
        assert room.screen("desk", desk.id).look("carnival")["fair"]["stalls"] == before


@pytest.mark.usefixtures("quickly")
def test_a_stall_has_the_name_that_the_teacher_read_and_the_answer_that_came_first(room, desk):
    otter, vole = stroller(room, desk, "Otter"), stroller(room, desk, "Vole")
    otter.send_work(work_with(replace(RACE, name="Rude name"), own_answer="-1/4"))
    (choice,) = otter.look("own")["designs"]
    otter.do("offer", design=choice["key"], name="Derby", picture="tent", prediction="0")
    otter.until(lambda: otter.scene["own"]["standing"] == "waiting")
    assert choice["prediction"] == otter.scene["own"]["prediction"] == "1/4"
    (stall,) = approve_all(desk)
    assert (
        room.call(lambda r: telling.title(r.ground(desk.id).stalls[stall].model.game())) == "Derby"
    )
    vole.begin(stall)
    assert "Rude" not in "".join(vole.heard)


@pytest.mark.usefixtures("quickly")
def test_an_export_with_a_carnival_is_read_with_no_complaint(room, desk):
    stroller(room, desk, "Otter").offer(DICE)
    gathered = Gathered()
    gathered.add("all.zip", room.get(f"teach/download?class={desk.id}&what=everything")[1])
    assert (gathered.problems, gathered.works) == ([], [])
