from playwright.sync_api import expect

from model_games import wolf
from secret_games import kuhn
from tableodds import Model
from tableodds_widgets import Board


def test_a_models_game_is_played_with_hints_to_its_end(host):
    model = Model(wolf, (2, 0), players=2, describe=lambda state: f"{state[0]} sheep")
    board = Board(model.game(seed=1))
    shown = host.show(board)
    expect(shown).to_contain_text("2 sheep")
    shown.get_by_label("Hints").check()
    expect(shown.locator("tr.best")).to_contain_text("33.3%")
    while not board.game.over:
        played = len(board.game.history)
        shown.get_by_role("button", name="1", exact=True).click()
        expect(shown).to_have_attribute("data-played", str(played + 1))
    expect(shown.get_by_role("dialog")).to_contain_text("The draw is wolf.")


def test_two_people_pass_one_screen_in_a_game_with_secrets(host):
    board = Board(kuhn().game(seed=1, goal="most"), odds=True)
    shown = host.show(board)
    for seat in 0, 1:
        expect(shown).not_to_contain_text("Player 1 sees")
        shown.get_by_role("button", name=f"I am Player {seat + 1}. Show me").click()
        expect(shown).to_contain_text(f"Player {seat + 1} sees {board.game.view(seat).seen[0]}")
        expect(shown).to_contain_text(f"The chances of Player {2 - seat}'s card")
        shown.get_by_role("button", name="check", exact=True).click()
    expect(shown.get_by_role("dialog")).to_contain_text("The game ends with a score of")
