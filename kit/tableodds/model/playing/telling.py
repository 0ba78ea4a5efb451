"""What a board says about a model's game: the state, what has just happened, and the hints."""

from collections.abc import Callable
from itertools import groupby

from tableodds.display.numbers import decimal_text, either, percent_text, short_text
from tableodds.model.answers import knowledge, showing
from tableodds.model.answers.knowledge import value_words
from tableodds.model.knowing import CHOICES, Event
from tableodds.model.listing.graph import Aim, Midway
from tableodds.model.playing.game import ModelGame
from tableodds.model.solving.routes import Number
from tableodds.model.table import EVERYONE
from tableodds.model.words import has_own_words, named_parts, words

Namer = Callable[[int], str]
Hint = tuple[str, str, str]  # a move, its value for seat 0, and how it compares with the best
_OPENINGS = {
    "roll": ("The die shows", "The dice show"),
    "draw": ("The draw is", "The draws are"),
    "deal": ("The deal is", "The deals are"),
    "flip": ("The flip says", "The flips say"),
    "show": ("Everyone sees", "Everyone sees"),
}


def title(game: ModelGame) -> str:
    return game._source.name


def has_a_secret(game: ModelGame) -> bool:
    return game._position.has_a_secret and not game.over


def counts_scores(game: ModelGame) -> bool:
    return Aim(game.goal).counts_scores


def facts(game: ModelGame, viewer: int | None, scorer: str) -> tuple[str, list[tuple[str, str]]]:
    """Return the state that a seat knows, as a text and as names with values."""
    view, source, history = game.view(viewer), game._source, game._position.news.history
    parts = {} if source.describe or has_own_words(view.state) else named_parts(view.state)
    # The board shows whose turn it is, and counts its players from 1.
    found = [(name.replace("_", " "), words(v)) for name, v in parts.items() if name != "seat"]
    if events := [] if game.over else history.events(viewer):
        name = "seen so far" if history.since else "so far in this step"
        found.append((name, ", ".join(map(value_words, events))))
    if view.score or counts_scores(game):
        found.append((f"{scorer}'s score" if scorer else "score", short_text(view.score)))
    return "" if parts or (view.state is None and not source.describe) else view.text, found


def story(
    game: ModelGame, viewer: int | None, name: Namer, scorer: str
) -> list[tuple[int | None, str]]:
    """Return what a seat has seen since the last move, with the seat that chose, if one did."""
    lines: list[tuple[int | None, str]] = []
    seen = (each for each in game._position.news.events if each.is_seen_by(viewer))
    for (kind, viewers), run in groupby(seen, lambda e: (e.kind, e.kind != "sight" and e.viewers)):
        if kind in CHOICES:
            verb = "secretly chose" if viewers < EVERYONE else "chooses"
            lines += [(e.seat, f"{name(e.seat)} {verb} {words(e.value)}.") for e in run]
        elif kind == "sight":
            who = "Everyone" if viewer is None else name(viewer)
            lines.append((None, f"{who} sees {either([each.value for each in run], 'and')}."))
        elif kind == "meet":
            picks = (each for event in run for each in enumerate(event.value))
            lines.append((None, " ".join(f"{name(n)} shows {words(pick)}." for n, pick in picks)))
        elif sentence := _sentence(list(run), _holders(viewers, game, name), scorer):
            seat, before = lines.pop() if lines else (None, "")
            lines.append((seat, f"{before} {sentence}".strip()))
    return lines


def _holders(viewers: int, game: ModelGame, name: Namer) -> str:
    """Return who saw an event when it happened. A sign marks one that is told again to the rest."""
    saw = ~viewers if viewers < 0 else viewers
    names = [name(seat) for seat in range(game.rules.players) if saw >> seat & 1]
    return either(names, "and") if names else ""


def _sentence(events: list[Event], holders: str, scorer: str) -> str:
    kind, viewers = events[0].kind, events[0].viewers
    if kind == "say":
        return " ".join(each.value for each in events)
    if kind == "reveal":
        return ""
    if kind == "score":
        whose, points = f"{scorer}'s score" if scorer else "The score", sum(e.value for e in events)
        way = "up" if points > 0 else "down"
        return f"{whose} goes {way} by {short_text(abs(points))}." if points else ""
    values = either(map(value_words, events), "and")
    if holders:
        return f"{holders} had {values}." if viewers < 0 else f"Only {holders} can see {values}."
    return f"{_OPENINGS[kind][len(events) > 1]} {values}."


def measure(game: ModelGame, name: Namer) -> str:
    """Return what the hints' values are."""
    if counts_scores(game):
        whose = f"{name(0)}'s mean" if game.rules.players > 1 else "Mean"
        return f"{whose} final score"
    chance = f"{name(0)}'s chance of winning" if game.rules.players > 1 else "Chance of winning"
    return f"{chance} (a draw is half)" if game.goal == "result" else chance


def hints(game: ModelGame, name: Namer) -> tuple[list[Hint], list[str]]:
    """Return one for each move, and the chances of any secrets, from what the mover knows."""
    now, view, source = game._position, game.view(game.player), game._source
    if not now.options:
        return [], []

    def text(value: Number | None) -> str:
        if value is None or abs(value) == float("inf"):
            return showing.value_text(value)
        return decimal_text(value + view.score, 4) if counts_scores(game) else percent_text(value)

    best = game.best_play()
    if source.secrets:
        from tableodds.model.answers.secret_solution import BY_LUCK, SecretSolution

        assert isinstance(best, SecretSolution)
        advice = best.advice(view.known, name)
        often = (
            f"best, {knowledge.how_often(c)}" if 0 < c < 1 else "best" * (c == 1)
            for c in advice.mix
        )
        verdicts = [
            a or b.partition(" by ")[0] for a, b in zip(often, advice.verdicts, strict=True)
        ]
        values = [*map(text, advice.values)] or ["–"] * len(verdicts)
        guesses = [f"The chances of {each}." for each in advice.guesses]
        guesses += [BY_LUCK] if guesses and not advice.values else []
        return [*zip(now.moves(), values, verdicts, strict=True)], guesses
    answers = source.answers(game.goal, best._exact)
    point = answers.graph.index[Midway(now.state, now.path) if now.path else now.state]
    judged = zip(now.moves(), showing.shortfalls(answers, point), strict=True)
    return [
        (move, text(value), verdict.partition(" by ")[0]) for move, (value, verdict) in judged
    ], []
