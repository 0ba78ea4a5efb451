"""The built-in ways to play the Stone Age card game."""

from dataclasses import dataclass, replace

from tableodds.errors import whole_number
from tableodds.stone_age.play.view import View, check_in_play

PLANNED_TURNS = 5


def memory(view: View) -> list[int]:
    """Choose evenly among the moves with the best chance of a card this turn."""
    chances = {step: view.chance_of_card(step) for step in view.moves}
    highest = max(chances.values())
    return [step for step, chance in chances.items() if chance == highest]


@dataclass(frozen=True)
class Forgetful:
    recall: int

    @property
    def __name__(self) -> str:
        return "forgetful" if self == forgetful() else f"forgetful({self.recall})"

    def __call__(self, view: View) -> list[int]:
        return memory(recalled(view, self.recall))


def forgetful(recall: int = 3) -> Forgetful:
    """Return the strategy that plays as ``memory`` on just the last ``recall`` cards shown."""
    return Forgetful(whole_number(recall, "recall", most=1_000_000))


def recalled(view: View, turns: int) -> View:
    """Return the view of someone who recalls only the last few turns.

    Each turn leaves one shown card face down in the circle. What lies open stays known.
    """
    recent = view.log[max(len(view.log) - turns, 0) :]
    places = {turn.place for turn in recent}
    forgotten = max(len(view.stack) - 1 - sum(len(turn.spent) for turn in recent), 0)
    return replace(
        view,
        circle=tuple(card if place in places else None for place, card in enumerate(view.circle)),
        stack=(view.stack[0], *[None] * forgotten, *view.stack[1 + forgotten :]),
    )


def best(view: View) -> list[int]:
    """Choose the moves with the best chance of a hut in five turns, as if playing alone."""
    return best_moves(view)


def rival(view: View) -> list[int]:
    """Choose the moves that gain most on the others over the next few turns, theirs included."""
    from tableodds.stone_age.strategies.rivalry import best_steps_in

    check_in_play(view)
    is_best = best_steps_in(view)
    return [step for step in view.moves if is_best[step - 1]]


def best_moves(view: View, within: int = PLANNED_TURNS) -> list[int]:
    """Return the moves that give the best chance of finishing the hut in so many turns, alone.

    Ties go to the best chance in one turn fewer, and so on, and last to the best chance of a
    card now. Without that, a player who is sure of the hut could put it off for ever.
    """
    from tableodds.stone_age.strategies import planning

    check_in_play(view)
    plan = planning.Plan(view.rules, planning.states_of([view]), whole_number(within, "within", 1))
    is_best = plan.best_moves()[:, 0]
    return [step for step in view.moves if is_best[step - 1]]
