"""Best play in a model with secrets. It is asked by what a seat knows, and may be a mix."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple

from tableodds.display.numbers import decimal_text
from tableodds.display.sheet import Sheet
from tableodds.errors import InputError, NoAnswerError, brief, listing, whole_number
from tableodds.model.answers import knowledge, showing
from tableodds.model.answers.best_map import Axis, BestMap
from tableodds.model.answers.solution import Solution, checked_seen, checked_states
from tableodds.model.hidden.situations import Situations, first_choices, ways_to
from tableodds.model.knowing import Known
from tableodds.model.listing.tree import Moment
from tableodds.model.marks import marks_of
from tableodds.model.solving.routes import Number, gap
from tableodds.model.spreads import whole_sizes
from tableodds.model.words import distinct_words
from tableodds.probability.distribution import Distribution

FIRST_ROWS, MOST_ROWS, MOST_GUESSES = 12, 500, 6


class Advice(NamedTuple):
    """There are no values where the rival's best play never leads."""

    names: tuple[str, ...]
    mix: list[Fraction]
    values: list[Number]
    verdicts: list[str]
    secrets: dict[str, Distribution[str]]

    @property
    def guesses(self) -> list[str]:
        return [f"{name}: {_likeliest(chances)}" for name, chances in self.secrets.items()]


def _likeliest(chances: Distribution[str]) -> str:
    shown = sorted(chances, key=lambda each: -chances[each])[:MOST_GUESSES]
    parts = [f"{each} ({knowledge.chance_words(chances[each])})" for each in shown]
    more = len(chances) - len(shown)
    return ", ".join([*parts, f"or {more:,} more"] if more else parts)


class Reasons(Sheet[Any, Number]):
    """Each option's value. ``mix`` is best play, and ``secrets`` the seat's chances of each."""

    mix: Distribution[Any]
    secrets: Mapping[str, Distribution[str]]


class SecretSolution(Solution):
    _against = "The values are against the rival's best play."
    _by_luck = (
        "These chances are for a rival who moves at random, as its best play never leads here."
    )

    def _situations(self, state: Any, seat: int | None = None) -> Situations:
        return self._source.holding(state).situations(self._goal, self._exact)

    def _at(self, state: Any, exact: bool, seat: int | None = None) -> Number:
        situations = self._situations(state, seat)
        if (root := situations.root(situations.tree.states[state])) not in situations.answers.forms:
            raise self._not_known(state)
        return situations.answers.value(root)

    def _has(self, known: Known) -> bool:
        return self._situations(known.state, known.seat).has(known)

    def _not_known(self, state: Any) -> InputError:
        return NoAnswerError(
            f"No seat knows the state {brief(state)}, since a secret is open there. Give the last "
            "state that all knew, such as the start, and what the seat has seen since, as in "
            "why(start, seen=['Q', 'check'])."
        )

    def _moment(
        self, state: Any, seen: Any, seat: int | None, options: Sequence[Any] | None = None
    ) -> Moment:
        tree, seen, players = self._situations(state).tree, checked_seen(seen), self._source.players
        seats = range(players) if seat is None else [whole_number(seat, "seat", 0, players - 1)]
        moments = (way.moment for each in seats for way in ways_to(tree, state, each, seen))
        found = {
            moment.known.key: moment
            for moment in moments
            if self._has(moment.known)
            and (options is None or marks_of(options) == moment.node.marks)
        }
        if len({each.node.seat for each in found.values()}) > 1:
            raise NoAnswerError(
                "More than one seat may have seen just that. Give seat=, as in seat=0."
            )
        if len(found) > 1:
            raise NoAnswerError(
                "Having seen that, the seat may know more, from the options that it was offered or "
                f"from which choices were its own. table([{brief(state)}]) has each case."
            )
        if not found:
            if tree.states[state] not in tree.known_states:
                raise self._not_known(state)
            first = next(first_choices(tree, state, goes_on=False), None)
            example = f", as in seen={brief(list(first.known.seen))}" if first else ""
            raise NoAnswerError(
                f"Nobody has a choice after seeing {listing(seen) if seen else 'nothing'} since "
                f"{brief(state)}. List all that the seat has seen, its own choices too{example}."
            )
        return next(iter(found.values()))

    def _mix(self, known: Known) -> list[Fraction]:
        """Floats that are all but a simple fraction are told as that. A tiny one may be vital."""
        situations = self._situations(known.state, known.seat)
        mix = situations.mix(known)
        if self._exact and not situations.answers.error:
            return mix
        near = [each.limit_denominator(10**6) for each in mix]
        is_near = all(abs(a - b) <= 1e-13 * a for a, b in zip(mix, near, strict=True))
        return near if is_near and sum(near) == 1 else mix

    def _played(self, known: Known) -> Distribution[Any]:
        weights = Counter[Any]()
        names = distinct_words(known.options)
        for option, name, chance in zip(known.options, names, self._mix(known), strict=True):
            weights[showing.key_for(option, name)] += chance  # type: ignore[assignment]
        return Distribution(weights)

    def _best(self, known: Known) -> Any:
        mix = self._mix(known)
        return known.options[mix.index(Fraction(1))] if 1 in mix else self._played(known)

    def best(self, state: Hashable, seen: Iterable[Any] = (), *, seat: int | None = None) -> Any:
        return self._best(self._moment(state, seen, seat).known)

    def __call__(self, state: Hashable, options: Sequence[Any], seen: Iterable[Any] = ()) -> Any:
        return self._best(self._moment(state, seen, None, options).known)

    def _weights(self, known: Known) -> dict[int, int] | None:
        situations = self._situations(self._source.start, known.seat)
        if not situations.can_play(known):
            return None
        return {n: size for n, size in enumerate(whole_sizes(situations.mix(known))) if size}

    def advice(self, known: Known, name: Callable[[int], str] = "seat {}".format) -> Advice:
        assert known.seat is not None
        situations, mix = self._situations(known.state, known.seat), self._mix(known)
        names, chances = distinct_words(known.options), situations.chances(known)
        names_of_seats = [*map(name, range(self._source.players))]
        behind = chances or situations.chances(known, by_luck=True)
        secrets = knowledge.chances_of_secrets(behind, known.seat, names_of_seats)
        if not (chances and situations.has(known)):
            return Advice(names, mix, [], [""] * len(mix), secrets)
        total = sum((chance for _, chance in chances), Fraction())
        values, slack = situations.values(known, total), 4 * self.error / total
        best = values[mix.index(max(mix))]
        verdicts = [
            "best"
            if chance
            else "as good"
            if gap(best, value) <= slack
            else f"worse by {decimal_text(gap(best, value), 3)}"
            for chance, value in zip(mix, values, strict=True)
        ]
        return Advice(names, mix, values, verdicts, secrets)

    def _knowing(self, moment: Moment) -> str:
        state, source = moment.history.state, self._source
        is_plain = state == source.start and not self._has_rounds
        parts = (
            "" if is_plain else f"at {source.words(state)}",
            knowledge.situation(moment.history, moment.node.seat),
        )
        return ", ".join(filter(None, parts)) or "at the start"

    @property
    def _has_rounds(self) -> bool:
        return len(self._situations(self._source.start).tree.known_states) > 1

    def why(self, state: Hashable, seen: Iterable[Any] = (), *, seat: int | None = None) -> Reasons:
        moment, players = self._moment(state, seen, seat), self._source.players
        known = moment.known
        what = showing.measure(self._situations(state, known.seat).answers.aim, players)
        names, mix, values, verdicts, secrets = advice = self.advice(known)
        texts = [*map(showing.value_text, values)] or [""] * len(names)
        rows = [
            [*row]
            for row in zip(names, map(knowledge.how_often, mix), texts, verdicts, strict=True)
        ]
        rows.sort(key=lambda row: row[1] == "never")
        notes = [f"Its chances of {each}." for each in advice.guesses]
        if not values:
            notes.append(f"{self._by_luck} So the options have no values.")
        elif players > 1:
            notes.append(self._against)
        if 1 not in mix:
            notes.append(
                "The options in a mix are worth the same. Mixing keeps the rival guessing."
            )
        keyed = zip(map(showing.key_for, known.options, names), values, strict=False)
        who = f"Seat {known.seat}" if players > 1 else "The player"
        title = f"{who}, {self._knowing(moment)}: {knowledge.mix_words(names, mix)}"
        sheet = Reasons(
            title, dict(keyed), ["Option", "Play it", what, "Verdict"], rows, " ".join(notes)
        )
        sheet.mix, sheet.secrets = self._played(known), secrets
        return sheet

    def table(self, states: Iterable[Hashable] | None = None) -> Sheet[Any, Any]:
        most, moments = FIRST_ROWS if states is None else MOST_ROWS, list[Moment]()
        for state in [self._source.start] if states is None else checked_states(states):
            self.at(state)
            tree = self._situations(state).tree
            choices = first_choices(tree, state, goes_on=states is None)
            moments += islice((each for each in choices if self._has(each.known)), most + 1)
        mixes, rows = {}, []
        labels = [(each.node.seat, self._knowing(each)) for each in moments[:most]]
        for moment, (seat, knows) in zip(moments, labels, strict=False):
            advice = self.advice(moment.known)
            if labels.count((seat, knows)) > 1:
                knows += f", offered {', '.join(advice.names)}"
            while (seat, knows) in mixes:
                knows += " (in another order of turns)"
            mixes[seat, knows] = self._played(moment.known)
            guesses = "; ".join(advice.guesses) + " *" * (
                bool(advice.secrets) and not advice.values
            )
            rows.append([str(seat), knows, knowledge.mix_words(*advice[:2]), guesses])
        more = "There are more. Ask with table([state]) or why(state, seen)." * (
            len(moments) > most
        )
        more = f"* {self._by_luck} {more}" if any(row[-1].endswith(" *") for row in rows) else more
        header, skipped = (
            ["Seat", "Knows", "Best play", "Its chances of the secrets"],
            self._source.players == 1,
        )
        return Sheet(
            self._source.name, mixes, header[skipped:], [row[skipped:] for row in rows], more
        )

    def map(
        self,
        across: Axis | None = None,
        up: Axis | None = None,
        *,
        where: Callable[[Any], bool] | None = None,
    ) -> BestMap:
        raise NoAnswerError(
            "With secrets, the best move goes by what a seat knows and not by the state, so there "
            "is no map. Use table() or why(state, seen)."
        )

    def _headline(self) -> str:
        answers = self._situations(self._source.start).answers
        if not (answers.may_be_irrational and isinstance(self.value, float)):
            return super()._headline()
        told = showing.headline(self._source, self._aim, self.value, self.error)
        return f"{told}. Rounds repeat, so the true value may be irrational"
