"""Find the worst edge of each model of the events, against games that it was not tuned on.

    python start.py run python tests/benchmarks/round_model.py

The two fitted numbers in ``round_graph`` were chosen on other seeds and other changes.
It exits with 1 if that model misses by 5 points under our own rules.
"""

import sys

from tableodds import lambs
from tableodds.display.markup import text_table

GAMES, SEED, TARGET = 10_000, 77, 5
CHANGES = [
    ("table.hand", 4),
    ("table.hand", 7),
    ("table.places", 5),
    ("table.pilgrim_steps", 2),
    ("table.chips", 5),
    ("table.chips", 7),
    ("table.next_start", "last out"),
    ("events.Sabbat.steps", 6),
    ("events.Starvation.steps", 3),
    ("events.Raid.steps", 8),
    ("events.Raid.edge", 10),
    ("cards.Clown.colour", "Worship"),
    ("cards.Hunter.effect", "hasten 2"),
    ("cards.Missionary.copies", 12),
    ("cards.Grave Robber.traits", {"Faith": 9, "Food": 9, "Festival": 9, "Strength": 9}),
]


def worst_gaps(rules, strategy):
    play = lambs.arrival_graph(rules, strategy, GAMES, SEED)
    return [
        100 * max(abs(w - model[a][b]["weight"]) for a, b, w in play.edges(data="weight"))
        for model in (lambs.sequence_graph(rules), lambs.round_graph(rules))
    ]


def row(name, tables, strategy="sensible"):
    print(f"{name}…", file=sys.stderr)
    gaps = [worst_gaps(rules, strategy) for rules in tables]
    return [name, *(f"{rounds:.1f} ({simple:.0f})" for simple, rounds in gaps)], gaps


def main():
    ours = [lambs.Rules(players=players) for players in (2, 3, 4)]
    first, gaps = row("our rules", ours)
    lines = [first, row("our rules, at random", ours, "random")[0]]
    for key, value in CHANGES:
        lines.append(row(f"{key} = {value}"[:40], [r.with_value(key, value) for r in ours])[0])
    print(text_table(["Points off: rounds (sequence)", "2 players", "3", "4"], lines))
    return any(rounds >= TARGET for _, rounds in gaps)


if __name__ == "__main__":
    sys.exit(main())
