"""A moment in a model's game: a state, and the branches taken so far in its step."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from hashlib import sha256
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

from tableodds.errors import InputError, brief
from tableodds.model.answers.source import Source, check_state
from tableodds.model.knowing import History, Known
from tableodds.model.listing.checks import uses_random
from tableodds.model.listing.stray_chance import random_state
from tableodds.model.listing.walking import Call, Walk, along
from tableodds.model.listing.watching import blaming, deadline, traced_deadline
from tableodds.model.playing.luck import CALLS, Look, look_of
from tableodds.model.playing.news import News
from tableodds.model.scores import Score, share
from tableodds.model.table import EVERYONE, NOBODY, End, Path
from tableodds.model.words import distinct_words, named_parts, words
from tableodds.probability.listed_code import MisuseError
from tableodds.probability.seeds import pick_weighted
from tableodds.words import say

GO_ON = "go on"
MOST_UNSEEN_STEPS = 1000
_ASK_A_MATCH = "For its chances, use model.match."


class ModelView(NamedTuple):
    """What a seat knows. While a secret is open, the state and the score are the last known."""

    state: Any
    options: tuple[Any, ...]
    seen: tuple[Any, ...]  # since that state
    moves: tuple[str, ...]  # the options' names
    score: Score  # seat 0's
    text: str
    known: Known

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class ModelPosition:
    """Play runs on to the next choice. After a whole step with none, it waits for "go on".

    So a game of pure chance can be watched, and one that never ends cannot hang.
    """

    source: Source
    luck: str
    state: Any
    news: News = field(compare=False)
    path: Path = ()
    options: tuple[Any, ...] = ()
    is_secret_choice: bool = False
    player: int = 0
    turns: int = 0
    chances: int = 0  # calls for chance so far; the same call always meets the same luck
    score: Score = 0  # of the steps that are finished
    known_score: Score = 0
    scored_in_parts: Score = 0  # by their steps that are finished, in this step
    end: End | None = None
    told: int = 0  # events of this step that have been in the news
    _later: dict[str, ModelPosition] = field(default_factory=dict, init=False, compare=False)

    @classmethod
    def first(cls, source: Source, luck: str) -> ModelPosition:
        return cls(source, luck, source.start, News(History(source.start)))._opening()

    @property
    def winners(self) -> tuple[int, ...]:
        return self.end.winners if self.end else ()

    @property
    def has_a_secret(self) -> bool:
        return bool(self.news.history.since)

    def moves(self) -> tuple[str, ...]:
        return self._names

    @cached_property
    def _names(self) -> tuple[str, ...]:
        return () if self.end else distinct_words(self.options) or (GO_ON,)

    def sealed(self, move: str) -> str:
        """Return a move as a file holds it, where a secret one cannot be read."""
        if not self.is_secret_choice:
            return move
        whole = f"{self.luck} {self.turns} {len(self.path)} {move}".encode(errors="replace")
        return say("secret {hexdigest}", sha256(whole).hexdigest()[:16])

    def after(self, move: str) -> ModelPosition:
        if move not in self._later:
            self._later[move] = self._after(move)
        return self._later[move]

    def _after(self, move: str) -> ModelPosition:
        fresh = replace(self, news=self.news.at_a_move())
        if self.options:
            fresh = replace(fresh, path=(*self.path, self.moves().index(move)))
        played = fresh._played()
        if played.end or played.options:
            return played
        return played._opening()

    def view(self, seat: int | None) -> ModelView:
        is_told = seat == self.player or not self.has_a_secret
        options, moves = (self.options, self.moves()) if is_told else ((), ())
        known = self.news.history.known(seat, options)
        state, score = self.on_show if self.end else known.state, share(self.known_score, 0)
        return ModelView(state, options, known.seen, moves, score, self.source.words(state), known)

    @property
    def on_show(self) -> Any:
        """The last state that all knew, unless the step has laid out another."""
        return (self.news.laid_out or (self.news.history.state,))[0]

    @cached_property
    def coming(self) -> Look | None:
        """The piece that "go on" will throw first, if all know that."""
        if self.end or self.options or self.has_a_secret:
            return None
        call = _guarded(self.source, self.state, lambda *_: None).waiting
        if call is None or call.kind not in CALLS:
            return None
        return look_of(call.kind, call.values, call.weights, call.form)

    def _opening(self) -> ModelPosition:
        """Play a new step as far as its first choice, if this luck brings one.

        While a secret is open nobody waits, or they could count the steps.
        """
        now = self
        for _ in range(MOST_UNSEEN_STEPS):
            ahead = now._played()
            if ahead.options or (ahead.end and now.has_a_secret):
                return ahead
            if ahead.end or not (now.has_a_secret or ahead.has_a_secret):
                break
            now = ahead
        return now if now.named_seat is None else replace(now, player=now.named_seat)

    @property
    def named_seat(self) -> int | None:
        """Whose step with no choice this is, if a state that all know says so."""
        seat = named_parts(self.state).get("seat")
        is_a_seat = type(seat) is int and seat in range(self.source.players)
        return seat if is_a_seat and not (self.options or self.has_a_secret) else None

    def _played(self) -> ModelPosition:
        """Return the position at this step's next choice, or else at its end."""
        chances, follow = self.chances, along(self.path)

        def pick(walk: Walk, call: Call) -> int | None:
            nonlocal chances
            if len(walk.path) < len(self.path) or call.seat != NOBODY:
                return follow(walk, call)
            chances += 1
            return _by_luck(call, Random(f"{self.luck} {chances}"))

        walk = _guarded(self.source, self.state, pick)
        news = reduce(News.after, walk.events[self.told :], self.news)
        known = self.known_score if news.history.later else self.score
        now = replace(self, chances=chances, news=news, known_score=known)
        if call := walk.waiting:
            midway = replace(now, path=walk.path, told=len(walk.events), player=call.seat)
            midway = replace(midway, scored_in_parts=walk.scored_in_parts)
            is_secret = call.viewers != EVERYONE or now.has_a_secret
            return replace(midway, options=tuple(call.values), is_secret_choice=is_secret)
        now = replace(
            now, path=(), options=(), told=0, turns=self.turns + 1, is_secret_choice=False
        )
        now = replace(now, score=(score := self.score + walk.points))
        if type(walk.result) is End:
            return replace(now, end=walk.result, news=news.at_the_end(), known_score=score)
        try:
            check_state(walk.result)
        except InputError as error:
            raise InputError(f"In the step from {brief(self.state)}: {error}") from None
        news = news.next_step(walk.result)
        known = known if news.history.since else score
        return replace(now, state=walk.result, news=news, known_score=known)


def _in_order(call: Call) -> list[int]:
    """A mapping that was made from a set has another order in every process."""
    places = range(len(call.values))
    return sorted(places, key=lambda n: words(call.values[n])) if call.kind != "roll" else [*places]


def _by_luck(call: Call, rng: Random) -> int:
    places = _in_order(call)
    if call.weights and type(call.weights[0]) is not int:
        raise MisuseError(f"It has an unknown chance, so it cannot be played. {_ASK_A_MATCH}")
    weights = [call.weights[place] for place in places] if call.weights else [1] * len(places)
    return places[pick_weighted(list(accumulate(weights)), rng)]


def _guarded(source: Source, state: Any, pick: Any) -> Walk:
    with blaming(lambda: state), deadline(lambda: pick), traced_deadline(lambda: pick):
        for _ in range(3):  # once may be another thread's doing
            before, walk = random_state(), source.walk(state, pick, enters_parts=True)
            if walk.habits.observes:
                raise MisuseError(f"It calls table.observe, so it cannot be played. {_ASK_A_MATCH}")
            if random_state() == before:
                return walk
        raise uses_random()


def sample_play(source: Source, steps: int, scores: list[Score]) -> Iterator[object]:
    """Yield what some fixed games meet, to tell one model from another, and note the scores."""
    state, rng = source.start, Random(0)
    calls: list[Call] = []

    def pick(walk: Walk, call: Call) -> int:
        calls.append(call)
        return _by_luck(call, rng)

    for _ in range(steps):
        walk = _guarded(source, state, pick)
        for call in calls:
            ways = zip(map(words, call.values), call.weights or [1] * len(call.values), strict=True)
            yield call.kind, call.seat, sorted(ways), *[call.viewers] * (call.viewers != EVERYONE)
        scores.append(walk.points)
        later = words(walk.result)
        is_an_end = type(walk.result) is End  # whose result is part of the mark only if given
        yield str(walk.points), later.removesuffix(", result None") if is_an_end else later
        state = source.start if type(walk.result) is End else walk.result
        calls.clear()
