"""A design's exact answer and its trials, in words, tables and a chart."""

from fractions import Fraction
from typing import Any

from markupsafe import Markup

from tableodds.designs.design import Design
from tableodds.designs.odds import Odds
from tableodds.designs.sample_space import signed
from tableodds.designs.situations import best_play
from tableodds.designs.trials import MOST_STEPS, Trials
from tableodds.display.bars import Series, bar_chart
from tableodds.display.markup import folded, table, tag
from tableodds.display.numbers import either, is_short, percent_text, short_text
from tableodds.words import say

MOST_ROWS, MOST_BARS = 14, 30


def rounded(tokens: Fraction | float) -> str:
    """Return tokens to two decimal places, or to more if that would hide them.

    >>> rounded(Fraction(-1, 3)), rounded(Fraction(1, 8)), rounded(2), rounded(Fraction(1, 700))
    ('−0.33', '+0.13', '+2', '+0.0014')
    """
    size = abs(float(tokens))
    nearest = (
        int(100 * abs(Fraction(tokens)) + Fraction(1, 2)) / 100
    )  # a half goes up, as at school
    text = f"{nearest:,.2f}".rstrip("0").rstrip(".") if size >= 0.01 or not size else f"{size:.2g}"
    return f"{'−' if tokens < 0 else '+' if tokens else ''}{text}"


def tokens_text(tokens: Fraction) -> str:
    if (100 * tokens).denominator == 1:
        return rounded(tokens)
    return (
        f"{signed(tokens)} ≈ {rounded(tokens)}"
        if tokens.denominator <= 1000
        else f"≈ {rounded(tokens)}"
    )


def size_text(tokens: Fraction) -> str:
    return tokens_text(abs(tokens)).replace("+", "")


def chance_text(chance: Fraction) -> str:
    is_plain = chance.denominator > 1 and is_short(chance)
    return f"{chance} ({percent_text(chance)})" if is_plain else percent_text(chance)


def verdict(odds: Odds) -> str:
    design, mean = odds.design, odds.means[0]
    if not (any(odds.chances) or design.has("pay")):
        return "Nobody can ever win this game. Check what its “If” asks for."
    if design.players > 1 and len(set(odds.means if design.has_tokens else odds.chances)) > 1:
        standings = odds.means if design.has_tokens else odds.chances
        best = [n + 1 for n, each in enumerate(standings) if each == max(standings)]
        return say(
            "It is not fair between the players. It favours Player {listed}.", either(best, "and")
        )
    if not design.has_tokens:
        if design.players > 1:
            return "It is fair: every player has the same chance."
        return "Give it a price and a prize, to see whether it is fair."
    if mean == 0:
        return "It is fair: in the long run, nobody gains."
    size = "1 token" if abs(mean) == 1 else say("{number} tokens", rounded(abs(mean))[1:])
    size = size if (100 * mean).denominator == 1 else say("about {size}", size)
    if mean < 0:
        return say("It favours the stall. On average, a player loses {size} a play.", size)
    return say("It favours the player, who on average gains {size} a play.", size)


def figures(odds: Odds) -> Markup:
    design, columns = odds.design, dict[str, list[str]]()
    if design.has("win", "most"):
        columns["Chance of winning"] = [*map(chance_text, odds.chances)]
    if design.has_tokens:
        columns["Expected value, in tokens"] = [*map(tokens_text, odds.means)]
    if design.players > 1:
        names = [say("Player {number}", seat + 1) for seat in range(design.players)]
        return table(["", *columns], zip(names, *columns.values(), strict=True))
    tiles = (tag("p", tag("small", name), tag("b", text)) for name, (text,) in columns.items())
    return tag("div", *tiles, class_="to-figures")


def _rows_of_gains(odds: Odds) -> list[tuple[str, Fraction, Fraction]]:
    """Return each gain, its chance and their product. The rarest of very many are one row."""
    gains = {gain: chance for gain, chance in odds.gains.items() if type(gain) is int}
    kept = sorted(sorted(gains, key=lambda gain: -gains[gain])[:MOST_ROWS])
    rows = [(signed(gain), gains[gain], gain * gains[gain]) for gain in kept]
    if rest := 1 - sum(chance for _, chance, _ in rows):
        rows.append(("all the others", Fraction(rest), odds.means[0] - sum(p for *_, p in rows)))
    return rows


def working(odds: Odds) -> Markup:
    """Return the sum that gives the expected value."""
    if not odds.design.has_tokens:
        rest = 1 - sum(odds.chances, Fraction())
        names = [say("Player {number} wins", n + 1) for n in range(odds.design.players)]
        names = [*names, "Nobody wins"] if names[1:] else ["A win", "No win"]
        chances = zip(names, [*odds.chances, rest], strict=True)
        return table(["Result", "Chance"], ([name, chance_text(c)] for name, c in chances))
    if not odds.gains:
        return tag("p", "A player can end with too many different gains to list.")
    rows = [[gain, short_text(chance), signed(part)] for gain, chance, part in _rows_of_gains(odds)]
    total = [tag("b", "Expected value"), "1", tag("b", signed(odds.means[0]))]
    who = "Player 1" if odds.design.players > 1 else "a player"
    about = say(
        "Multiply what {who} can gain, after the price, by its chance. Then add them up.", who
    )
    return tag("p", about) + table(["Gain", "Chance", "Gain × chance"], [*rows, total])


def stopped_counters(odds: Odds) -> list[str]:
    """A top that nobody meant changes the odds, so this goes beside the verdict."""
    return [
        say(
            "{name} can reach its top of {most}, or −{most}, and stops there.",
            piece.name,
            piece.most,
        )
        for piece in odds.design.pieces
        if piece.id in odds.runner.stopped
    ]


def best_play_note(odds: Odds) -> str:
    if odds.at_random is None:
        return ""
    who = "Player 1" if odds.design.players > 1 else "A player"
    if odds.design.has_tokens:
        guessing = say(
            "{who} who chooses at random can expect {tokens_text}.",
            who,
            tokens_text(odds.at_random),
        )
    else:
        guessing = say(
            "{who} who chooses at random wins with chance {chance}.",
            who,
            chance_text(odds.at_random),
        )
    return say("All this is for best play. {guessing}", guessing)


def best_play_table(odds: Odds) -> Markup:
    rows, more = best_play(odds)
    if not rows:
        return Markup()
    return table(["When", "Best choice"], rows) + (
        tag("p", say("And {more} more.", more)) if more else ""
    )


def _axis(
    design: Design, trials: Trials, odds: Odds | None
) -> tuple[list[str], list[Any], list[Any]]:
    """Return the labels, and for each the plays and the exact chance."""
    if not design.has_tokens:
        seats = [*range(design.players), None]
        names = [say("Player {number}", n + 1) for n in range(design.players)] + ["nobody"]
        exact = [*odds.chances, 1 - sum(odds.chances)] if odds else []
        return names if names[2:] else ["win", "no win"], [trials.winners[n] for n in seats], exact
    likely = [gain for gain, chance in (odds.gains if odds else {}).items() if chance > 0.001]
    every = sorted({*trials.gains, *(gain for gain in likely if type(gain) is int)})
    gains, others = every[:MOST_BARS], every[MOST_BARS:]
    plays = [trials.gains[gain] for gain in gains]
    exact = [odds.gains.get(gain, 0) for gain in gains] if odds and odds.gains else []
    if not others:
        return [*map(signed, gains)], plays, exact
    more = [sum(trials.gains[gain] for gain in others)]
    return [*map(signed, gains), "more"], plays + more, exact and [*exact, 1 - sum(exact)]


def trials_html(design: Design, trials: Trials, odds: Odds | None) -> Markup:
    plays, lines = trials.plays, list[str]()
    if trials.cut_off:
        lines.append(
            say(
                "Plays of over {most_steps} throws and choices are stopped, and not counted.",
                f"{MOST_STEPS:,}",
            )
        )
    if not plays:
        return tag("p", *lines)
    who = "Player 1" if design.players > 1 else "the player"
    if design.has("win", "most"):
        wins = trials.winners[0]
        lines.append(
            say(
                "In {plays} plays, {who} won {wins}, or {fraction}.",
                f"{plays:,}",
                who,
                f"{wins:,}",
                percent_text(Fraction(wins, plays)),
            )
        )
    if design.has_tokens:
        total = sum(gain * count for gain, count in trials.gains.items())
        each = rounded(Fraction(total, plays))
        lines.append(
            say(
                "Over {plays} plays, {who} gained {total} tokens: {each} a play.",
                f"{plays:,}",
                who,
                rounded(total),
                each,
            )
        )
    labels, counts, exact = _axis(design, trials, odds)
    bars = Series(say("{plays} plays", f"{plays:,}"), [count / plays for count in counts])
    dots = Series("exact", [*map(float, exact)]) if exact else None
    chart = bar_chart(labels, bars, dots, axis="tokens gained" if design.has_tokens else "who won")
    numbers = folded("The numbers", table(["Result", "Plays"], zip(labels, counts, strict=True)))
    return Markup().join(tag("p", line) for line in lines) + chart + numbers
