"""How cards and events move points. All of this is house rules."""

from collections.abc import Sequence

from tableodds.lambs.play.rules import Event, Rules
from tableodds.lambs.play.view import Arrival, Cards, trait_total


def effect_points(
    rules: Rules, seat: int, line: Cards, gained: Cards, scores: Sequence[int]
) -> tuple[int, ...]:
    """Return the change in each score when a seat gains some cards, from the first place on."""
    after = list(scores)
    rivals = [(seat + offset) % rules.players for offset in range(1, rules.players)]
    for place, card in enumerate(map(rules.card, gained)):
        bank = rules.points - sum(after)
        if card.effect == "points":
            after[seat] += min(card.amount, bank)
        elif card.effect == "team":
            after[seat] += min(card.amount * (line + gained[:place]).count(card.name), bank)
        elif card.effect == "steal":
            victim = max(rivals, key=after.__getitem__)  # in a tie, the nearest to the left
            taken = min(card.amount, after[victim])
            after[victim] -= taken
            after[seat] += taken
    return tuple(new - old for new, old in zip(after, scores, strict=True))


def _results(event: Event, totals: Sequence[int], lines: Sequence[Cards]) -> list[int]:
    """Return how many times each seat gains the stakes, or -1 for a loser."""
    if event.rule == "most":
        return [1 if n == max(totals) else -1 if n == min(totals) else 0 for n in totals]
    if event.rule == "enough":
        return [
            1 if n >= event.per * len(line) else -1 for n, line in zip(totals, lines, strict=True)
        ]
    return [n // event.per if n >= event.per else -1 for n in totals]


def arrive(
    rules: Rules,
    event: Event,
    stakes: int,
    lines: Sequence[Cards],
    scores: Sequence[int],
    holder: int | None,
    start: int,
) -> Arrival:
    """Return what an event does. ``holder`` has its sheep pawn, and ``start`` is paid first."""
    seats = range(rules.players)
    totals = [trait_total(rules, lines[s], event.name) + event.edge * (s == holder) for s in seats]
    results = _results(event, totals, lines)
    points = [-min(stakes, scores[s]) if results[s] < 0 and event.pays else 0 for s in seats]
    for seat in [*seats[start:], *seats[:start]]:
        if results[seat] > 0:
            points[seat] = min(stakes * results[seat], rules.points - sum(scores) - sum(points))
    at_risk = [[c for c in line if rules.card(c).effect != "loyal"] for line in lines]
    lost = [tuple(at_risk[s][: event.cards_lost]) if results[s] < 0 else () for s in seats]
    return Arrival(event.name, stakes, tuple(totals), tuple(points), tuple(lost))
