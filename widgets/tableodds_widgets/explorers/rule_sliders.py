"""Sliders for the card game's rules, with what follows from them underneath."""

from abc import abstractmethod
from collections.abc import Hashable, Mapping
from fractions import Fraction
from typing import ClassVar, TypedDict

from tableodds import InputError, Tally, stone_age
from tableodds.display.markup import number_html, panel, table
from tableodds.display.numbers import percent_text
from tableodds.errors import brief, unknown_name, whole_number
from tableodds.files.shapes import fitting
from tableodds.probability.observed import counts_html
from tableodds.probability.seeds import LARGEST_SEED, checked_seed
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.widget import Widget

LONGEST_SHOWN = 20
GAMES_FOR_A_WAIT, GAMES_IN_THE_LAB = 10_000, 50_000
STRATEGIES = ("random", "forgetful", "memory")
LABELS = {
    "circle": "Cards in the circle",
    "copies": "Copies of each good",
    "dogs": "Dogs",
    "max_step": "Longest step",
    "huts_to_win": "Huts to win",
}


class RuleSlider(TypedDict):
    rule: str
    label: str
    value: int
    least: int
    most: int


class RuleSlidersScene(TypedDict):
    title: str
    sliders: list[RuleSlider]
    strategies: list[str]  # empty where nobody plays
    strategy: str
    result: str  # the last one that the rules allowed
    problem: str


class _RuleSliders(Widget[RuleSlidersScene]):
    _title: ClassVar[str]
    _usual_spans: ClassVar[Mapping[str, tuple[int, int]]]
    _strategies: ClassVar[tuple[str, ...]] = ()

    def __init__(self, rules: stone_age.Rules) -> None:
        self._first: dict[str, int] = {rule: rules.to_data()[rule] for rule in self._usual_spans}
        self._spans = {
            rule: (min(least, self._first[rule]), max(most, self._first[rule]))
            for rule, (least, most) in self._usual_spans.items()
        }
        super().__init__(self._first)
        self._restore({})

    @action
    def slide(self, rule: str, value: int) -> None:
        if rule not in self._spans:
            raise unknown_name(rule, "a rule with a slider", self._spans)
        self._values[rule] = whole_number(value, rule, *self._spans[rule])

    @action
    def play(self, strategy: str) -> None:
        """Play new games."""
        if strategy not in self._strategies:
            raise unknown_name(strategy, "a strategy", self._strategies)
        self._strategy, self._seed = strategy, checked_seed(None)

    def _parts(self) -> dict[str, object]:
        return {**self._values, "strategy": self._strategy, "seed": self._seed}

    def _restore(self, snapshot: Snapshot) -> None:
        self._values, self._last_result = dict(self._first), ""
        for rule, (least, most) in self._spans.items():
            if (value := fitting(int, snapshot.get(rule))) is not None and least <= value <= most:
                self._values[rule] = value
        strategy = snapshot.get("strategy")
        self._strategy = str(strategy) if strategy in self._strategies else "forgetful"
        self._seed = (fitting(int, snapshot.get("seed")) or checked_seed(None)) % LARGEST_SEED

    def _scene(self) -> RuleSlidersScene:
        problem = ""
        try:
            self._last_result = self._result()
        except InputError as error:
            problem = str(error)
        return {
            "title": self._title,
            "sliders": [
                {"rule": r, "label": LABELS[r], "value": self._values[r], "least": a, "most": b}
                for r, (a, b) in self._spans.items()
            ],
            "strategies": list(self._strategies),
            "strategy": self._strategy,
            "result": self._last_result,
            "problem": problem,
        }

    @abstractmethod
    def _result(self) -> str: ...


def simulated_waits(rules: stone_age.Rules, games: int, seed: int) -> Tally:
    """Return the turns that solo games took, with the long ones as "later", and "never"."""
    run = stone_age.simulate(rules, "random", games, seed, progress=False)
    built = run.turns_when(0).map(lambda turns: turns if turns <= LONGEST_SHOWN else "later")
    return built + Tally({"later": run.unfinished, "never": run.stuck})


def exact_waits(rules: stone_age.Rules) -> Mapping[Hashable, Fraction]:
    return stone_age.hut_wait(rules).distribution(LONGEST_SHOWN)


class HutWaitWidget(_RuleSliders):
    _title = "The wait for a hut"
    _usual_spans: ClassVar = {
        "circle": (3, 12),
        "copies": (2, 5),
        "dogs": (0, 4),
        "max_step": (1, 6),
    }

    def __init__(self, rules: stone_age.Rules | None) -> None:
        if not isinstance(rules, stone_age.Rules | None):
            raise InputError(f"Give stone_age.Rules(players=2) or the like, not {brief(rules)}.")
        super().__init__(rules or stone_age.Rules())

    @property
    def rules(self) -> stone_age.Rules:
        return stone_age.Rules(players=1, huts_to_win=1, **self._values)

    def _result(self) -> str:
        rules = self.rules
        wait = stone_age.hut_wait(rules)
        facts = [
            ["Mean turns, if the hut is built", number_html(wait.given_it_ends().mean)],
            ["Chance of getting stuck", number_html(1 - wait.chance)],
            ["Built within 5 turns", percent_text(wait.within(5))],
        ]
        title = say(
            "{games_for_a_wait} simulated games beside the exact chances", f"{GAMES_FOR_A_WAIT:,}"
        )
        counts = simulated_waits(rules, GAMES_FOR_A_WAIT, seed=1).counts
        chart = counts_html(counts, title, exact_waits(rules), axis="turns")
        return (
            panel(say("Exact, for {cards} cards and random moves", rules.cards), table([], facts))
            + chart
        )

    def __str__(self) -> str:
        return "Sliders for the wait for a hut. Without them, use stone_age.hut_wait(rules)."


class RuleLabWidget(_RuleSliders):
    _title, _strategies = "Try other rules", STRATEGIES
    _usual_spans: ClassVar = {
        "circle": (5, 12),
        "max_step": (1, 6),
        "copies": (2, 5),
        "dogs": (0, 4),
        "huts_to_win": (1, 7),
    }

    def __init__(self) -> None:
        super().__init__(stone_age.Rules())

    def _result(self) -> str:
        rules = stone_age.Rules(players=2, **self._values)
        run = stone_age.simulate(
            rules, self._strategy, GAMES_IN_THE_LAB, self._seed, progress=False
        )
        return run._repr_html_()

    def __str__(self) -> str:
        return "Sliders for the rules. Without them, use stone_age.simulate(rules, 'forgetful')."
