"""What a board says about a model's game: the state, what has just happened, and the hints."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from inspect import signature
from itertools import groupby, pairwise

from tableodds.display.numbers import decimal_text, either, percent_text, plural, short_text
from tableodds.errors import InputError, brief
from tableodds.model.answers import knowledge, showing
from tableodds.model.answers.knowledge import value_words
from tableodds.model.answers.locating import Taken, next_choices
from tableodds.model.knowing import CHOICES, Event
from tableodds.model.listing.graph import Aim
from tableodds.model.listing.walking import place_among
from tableodds.model.playing.game import ModelGame
from tableodds.model.playing.luck import Look, Throw, sight_of
from tableodds.model.scores import Score, share
from tableodds.model.solving.routes import Number
from tableodds.model.table import EVERYONE
from tableodds.model.words import has_own_words, named_parts, words
from tableodds.pieces import Piece, Track
from tableodds.words import capital, joined, say

Namer = Callable[[int], str]
Hint = tuple[str, str, str]  # a move, its value, and how it compares with the best
_ONE = {
    "die": "The die shows {faces}.",
    "coin": "The coin shows {faces}.",
    "spinner": "The spinner stops at {faces}.",
    "bag": "The draw is {faces}.",
    "cards": "The draw is {faces}.",
}
_SEVERAL = {
    "die": "The dice show {faces}.",
    "coin": "The coins show {faces}.",
    "spinner": "The spinners stop at {faces}.",
    "bag": "The draws are {faces}.",
    "cards": "The draws are {faces}.",
}
_UNSEEN = {
    "die": "A die is rolled in secret.",
    "coin": "A coin is tossed in secret.",
    "spinner": "A spinner is spun in secret.",
    "bag": "There is a secret draw.",
    "cards": "Cards are dealt face down.",
}
_BY_CALL = {
    "deal": "The deal is {faces}.",
    "result": "That makes {faces}.",
    "show": "Everyone sees {faces}.",
}


def title(game: ModelGame) -> str:
    return game._source.name


def has_a_secret(game: ModelGame) -> bool:
    return game._position.has_a_secret and not game.over


def counts_scores(game: ModelGame) -> bool:
    return Aim(game.goal).counts_scores


def scores(game: ModelGame, name: Namer) -> list[tuple[str, str]]:
    """Return those that all know. Seat 0's stands alone until another seat has one."""
    points: list[Score] = [
        share(game._position.known_score, seat) for seat in range(game.rules.players)
    ]
    if not (any(points) or counts_scores(game)):
        return []
    seats = range(len(points) if any(points[1:]) or game._has_own_scores else 1)
    what = say("{units} won", plural(game._source.unit, 2)) if game._source.unit else "score"
    return [
        (say("{name}'s {what}", name(n), what) if points[1:] else what, short_text(points[n]))
        for n in seats
    ]


def facts(game: ModelGame, viewer: int | None, name: Namer) -> tuple[str, list[tuple[str, str]]]:
    """Return the state that a seat knows, as a text and as names with values."""
    state, source, history = game._position.on_show, game._source, game._position.news.history
    if source.pieces:
        return "", []
    parts = {} if source.describe or has_own_words(state) else named_parts(state)
    # The board shows whose turn it is, and counts its players from 1.
    found = [(part.replace("_", " "), words(v)) for part, v in parts.items() if part != "seat"]
    if events := [] if game.over else history.events(viewer):
        when = "seen so far" if history.since else "so far in this step"
        found.append((when, joined(", ", (_in_words(each.value) for each in events))))
    text = "" if parts or (state is None and not source.describe) else source.words(state)
    return text, found


def _in_words(value: object) -> str:
    return either(sight_of(value) or ["nothing"], "and")


def is_out_of_date(game: ModelGame) -> bool:
    """Say whether the game has ended in a step that did not lay out how things then stood."""
    return game.over and not game._position.news.laid_out


def pieces_of(game: ModelGame, viewer: int | None) -> list[Piece]:
    """The model's function gets only what the seat knows, so it cannot draw a secret."""
    if not (pieces := game._source.pieces):
        return []
    state, offered = game._position.on_show, {"seen": game.view(viewer).seen, "seat": viewer}
    _, *more = signature(pieces).parameters.values()
    for each in (p for p in more if p.default is p.empty and p.name not in offered):
        raise InputError(f"pieces takes {each.name}. After the state, it can take seen and seat.")
    try:
        made = pieces(state, **{p.name: offered[p.name] for p in more if p.name in offered})
        found = list(made) if isinstance(made, Iterable) else [made]
    except InputError as error:
        raise InputError(f"In pieces, for {brief(state)}: {error}") from None
    for each in (each for each in found if not isinstance(each, Piece)):
        raise InputError(
            f"pieces gave {brief(each)}. Return a list of Counter, Track, Hand, Pile and Grid, "
            "from tableodds.pieces."
        )
    for each in found:
        seats = each.seats if isinstance(each, Track) else [getattr(each, "seat", None) or 0]
        if max(seats, default=0) >= game.rules.players:
            raise InputError(
                f"A {type(each).__name__} has something of seat {max(seats)}, with players="
                f"{game.rules.players}. Seats count from 0, and a Track takes seats= for its pawns."
            )
    return found


def move_for(game: ModelGame, option: object) -> str:
    """Return the name of the move that takes an option, or nothing if it is not on offer."""
    place = place_among(game._position.options, option)
    return "" if place is None else game.moves()[place]


def throws(game: ModelGame, viewer: int | None) -> tuple[list[Throw], list[Throw]]:
    """Return the luck that a seat saw before the last move, and since."""
    news = game._position.news
    # A secret lies face down only until it is revealed.
    face_down = [each for each in news.throws if not each.faces][-1:] if news.history.since else []

    def seen(some: Iterable[Throw]) -> list[Throw]:
        kept = (each for each in some if each.faces or any(each is last for last in face_down))
        return [each for each in kept if Event("", None, viewers=each.viewers).is_seen_by(viewer)]

    return seen(news.throws[: news.old_throws]), seen(news.throws[news.old_throws :])


def keeps_a_secret(game: ModelGame) -> bool:
    """Say whether one is open, or was never revealed."""
    return game._position.has_a_secret


def coming(game: ModelGame) -> Look | None:
    return game._position.coming


def sayings(game: ModelGame) -> list[tuple[str, str]]:
    """Return what the step has said since the last move, each with its drawing's name."""
    return [(e.value, e.form) for e in game._position.news.events if e.kind == "say"]


def log(
    moments: Sequence[ModelGame], viewer: int | None, name: Namer
) -> list[tuple[int | None, str]]:
    """Return the story of each moment in turn. A step with no choice is told as its mover's."""
    lines = story(moments[0], viewer, name)
    for before, now in pairwise(moments):
        told, mover = story(now, viewer, name), before._position.named_seat
        if told and told[0][0] is None and mover is not None and now.rules.players > 1:
            told[0] = mover, say("{name}'s turn. {told}", name(mover), told[0][1])
        lines += told
    return lines


def story(game: ModelGame, viewer: int | None, name: Namer) -> list[tuple[int | None, str]]:
    """Return what a seat has seen since the last move, with the seat that chose, if one did."""
    lines: list[tuple[int | None, str]] = []
    scorer = partial(_scored, game, name)
    seen = (each for each in game._position.news.events if each.is_seen_by(viewer))
    for (kind, viewers, _), run in groupby(seen, _told_with):
        if kind in CHOICES:
            verb = "secretly chose" if viewers < EVERYONE else "chooses"
            lines += [
                (e.seat, say("{name} {verb} {value}.", name(e.seat), verb, words(e.value)))
                for e in run
            ]
        elif kind == "sight":
            who = "Everyone" if viewer is None else name(viewer)
            lines.append(
                (
                    None,
                    say("{who} sees {listed}.", who, either([each.value for each in run], "and")),
                )
            )
        elif kind == "unseen":
            look = next(run).throw.look
            lines.append(
                (
                    None,
                    say("{name}: it is kept secret.", look.name)
                    if look.name
                    else _UNSEEN[look.form],
                )
            )
        elif kind == "meet":
            picks = (each for event in run for each in enumerate(event.value))
            lines.append(
                (
                    None,
                    joined(
                        " ",
                        (say("{name} shows {pick}.", name(n), words(pick)) for n, pick in picks),
                    ),
                )
            )
        elif sentence := _sentence(list(run), _holders(viewers, game, name), scorer):
            seat, before = lines.pop() if lines else (None, "")
            lines.append((seat, joined(" ", (before, sentence)).strip()))
    return lines


def _told_with(event: Event) -> tuple[str, int, object]:
    """Events that are alike in this go into one sentence."""
    if event.kind == "sight":
        return event.kind, 0, None
    return (
        event.kind,
        event.viewers,
        event.throw and (event.throw.look.form, event.throw.look.name, event.was_secret),
    )


def _holders(viewers: int, game: ModelGame, name: Namer) -> str:
    """Return who saw an event when it happened. A sign marks one that is told again to the rest."""
    saw = ~viewers if viewers < 0 else viewers
    names = [name(seat) for seat in range(game.rules.players) if saw >> seat & 1]
    return either(names, "and") if names else ""


def _sentence(events: list[Event], holders: str, scorer: Callable[[int, Score], str]) -> str:
    kind, viewers = events[0].kind, events[0].viewers
    if kind == "say":
        return joined(" ", (each.value for each in events))
    if kind in ("reveal", "part"):
        return ""
    if kind == "score":
        totals = {seat: sum(e.value for e in events if e.seat == seat) for _, _, seat, *_ in events}
        return joined(" ", (scorer(seat, n) for seat, n in totals.items() if n))
    faces = [face for e in events for face in (e.throw.faces if e.throw else [value_words(e)])]
    values = either(faces or ["nothing"], "and")
    if holders:
        return (
            say("{holders} had {values}.", holders, values)
            if viewers < 0
            else say("Only {holders} can see {values}.", holders, values)
        )
    if events[0].was_secret:
        return say("The secret was {values}.", values)
    if kind in _BY_CALL:
        return say(_BY_CALL[kind], faces=values)
    if (look := events[0].throw.look).name:
        return say("{name}: {values}.", look.name, values)
    return say((_SEVERAL if len(faces) > 1 else _ONE)[look.form], faces=values)


def _scored(game: ModelGame, name: Namer, seat: int, points: Score) -> str:
    size = max(points, -points)
    if unit := game._source.unit:
        verb = "gets" if points > 0 else "pays"
        return say(
            "{name} {verb} {size} {units}.", name(seat), verb, short_text(size), plural(unit, size)
        )
    whose = say("{name}'s score", name(seat)) if game.rules.players > 1 else "The score"
    return say(
        "{whose} goes {which} by {size}.", whose, "up" if points > 0 else "down", short_text(size)
    )


def measure(game: ModelGame, name: Namer) -> str:
    """Return what the hints' values are."""
    what = "mean final score" if counts_scores(game) else "chance of winning"
    if game.rules.players > 1:
        what = say("{name}'s {what}", name(_hint_aim(game).whose), what)
    else:
        what = capital(what)
    return say("{what} (a draw is half)", what) if game.goal == "result" else what


def _hint_aim(game: ModelGame) -> Aim:
    seat = game.player if game._source.is_a_free_for_all(game.goal) else 0
    return game._source.own_aim(Aim(game.goal, seat))


def hints(game: ModelGame, name: Namer) -> tuple[list[Hint], list[str]]:
    """Return one for each move, and the chances of any secrets, from what the mover knows."""
    now, view, source = game._position, game.view(game.player), game._source
    if not now.options:
        return [], []
    best, scorer = game.best_play(), _hint_aim(game).scorer
    so_far = share(now.known_score + (0 if source.secrets else now.scored_in_parts), scorer)

    def text(value: Number | None) -> str:
        if value is None or abs(value) == float("inf"):
            return showing.value_text(value)
        return decimal_text(value + so_far, 4) if counts_scores(game) else percent_text(value)

    if source.secrets:
        from tableodds.model.answers.secret_solution import SecretSolution

        assert isinstance(best, SecretSolution)
        advice = best.advice(view.known, name)
        often = (
            say("best, {how_often}", knowledge.how_often(c)) if 0 < c < 1 else "best" * (c == 1)
            for c in advice.mix
        )
        verdicts = [
            a or b.partition(" by ")[0] for a, b in zip(often, advice.verdicts, strict=True)
        ]
        values = [*map(text, advice.values)] or ["–"] * len(verdicts)
        guesses = [say("The chances of {each}.", each) for each in advice.guesses]
        guesses += [best._by_luck] if guesses and not advice.values else []
        return [*zip(now.moves(), values, verdicts, strict=True)], guesses
    seen = [Taken(e.place) if e.options else e.value for e in now.news.history.events(game.player)]
    (place,) = next_choices(source, now.state, seen)
    answers, point = best._spot(source, place, best._shows_fractions)
    judged = zip(now.moves(), showing.shortfalls(answers.of_seat(game.player), point), strict=True)
    return [
        (move, text(value), verdict.partition(" by ")[0]) for move, (value, verdict) in judged
    ], []
