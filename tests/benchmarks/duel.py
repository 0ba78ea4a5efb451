"""Measure the card game's bounds, win bar, review and rival, by processor time on one core."""

from itertools import count, islice
from statistics import median
from time import process_time

from tableodds import play_out, stone_age
from tableodds.probability.estimate import with_interval
from tableodds.stone_age import GOODS, Game, Rules
from tableodds.stone_age.duel.bounds import Race, can_bound, range_text
from tableodds.stone_age.duel.sampling import finished, sampled, who_wins
from tableodds.stone_age.duel.start import start_of
from tableodds_widgets.boards.goods_circle.winning import proven_bars

SECONDS, GAP, ROOM = 10, 0.01, 25_000_000


def from_the_deal(shared):
    huts, began = [GOODS[:3], GOODS[3 - shared : 6 - shared]], process_time()
    race, in_time = Race(start_of(Rules(), huts), ROOM), None
    for _ in race.slices(GAP):
        if process_time() - began <= SECONDS:
            in_time = race.bounds()
    for when, bounds in (SECONDS, in_time), (process_time() - began, race.bounds()):
        low, high = bounds.low[0], bounds.high[0]
        print(
            f"{shared} shared, {when:.1f} s: {range_text(low, high)}, "
            f"a gap of {float(high - low) * 100:.1f}, {bounds.states:,} states"
        )


def on_the_board(huts_to_win, games):
    exact, times, longest, reviews = [], [], 0, []
    for seed in range(games):
        game = play_out(Game(Rules(huts_to_win=huts_to_win), seed), "memory", seed=seed)
        for view in filter(can_bound, (moment.view() for moment in game.replay()[:-1])):
            began = last = process_time()
            for bar in proven_bars(view):
                kind, longest, last = (
                    bar["kind"],
                    max(longest, process_time() - last),
                    process_time(),
                )
            exact.append(kind == "exact")
            times.append(last - began)
        began = process_time()
        stone_age.luck_and_skill(game)
        reviews.append(process_time() - began)
    print(
        f"To {huts_to_win}: {sum(exact)} of {len(exact)} bars exact; median {median(times):.3f} s, "
        f"at most {max(times):.2f} s; longest step {longest * 1000:.0f} ms; "
        f"review {median(reviews):.1f} s"
    )


def estimates(circle, games, are_equal=False):
    """Hold the bar's estimate against best play, wherever a race to one hut has a close bound.

    The seeds are not those on which the allowance was chosen.
    """
    rules, errors, plainly, covered = Rules(circle=circle, huts_to_win=1), [], 0, 0
    deals = (Game(rules, seed) for seed in count(5000))
    deals = (
        each for each in deals if not are_equal or len({*map(frozenset, each.view().huts)}) == 1
    )
    for number, deal in enumerate(islice(deals, games)):
        for moment in play_out(deal, "memory", seed=number).replay()[:-1][:14]:
            view = moment.view()
            if (to_take := sum(3 - len(hand) for hand in view.hands)) < 4:
                break
            if to_take > 4 and circle > 6 and not are_equal:  # its bounds would stay wide
                continue
            bounds = stone_age.win_bounds(
                view, gap=0.02, states=2_500_000 if are_equal else 400_000
            )
            shares = finished(who_wins(view)), finished(sampled(view, 10_000, 0))
            for low, high, wide, plain in zip(bounds.low, bounds.high, *shares, strict=True):
                if high - low <= 0.03:
                    errors.append(abs(wide.value - (truth := (low + high) / 2)))
                    plainly, covered = plainly + (truth in plain), covered + (truth in wide)
    print(
        f"Circle of {circle}{', equal huts' * are_equal}: {len(errors)} chances, off by "
        f"{median(errors) * 100:.1f} points at the median and {max(errors) * 100:.0f} at most; "
        f"sampling covers {plainly / len(errors):.0%}, and the bar {covered / len(errors):.0%}"
    )


def opponent(name, other, games):
    began, shares = process_time(), []
    for seat in 0, 1:
        seats = [name, other][:: 1 - 2 * seat]
        run = stone_age.simulate(Rules(), seats, games, seed=100 + seat, progress=False)
        shares.append(with_interval(run.share(seat)))
    rate = 2 * games / (process_time() - began)
    print(f"{name} against {other}: first {shares[0]}, second {shares[1]}; {rate:,.0f} games/s")


def main():
    for shared in 3, 2, 1:
        from_the_deal(shared)
    for case in (3, 30), (4, 30), (5, 20), (6, 20), (7, 10, True), (9, 14, True), (9, 80):
        estimates(*case)
    on_the_board(3, games=30)
    on_the_board(1, games=5)
    opponent("rival", "memory", 10_000)
    opponent("rival", "best", 2000)
    opponent("memory", "memory", 10_000)


if __name__ == "__main__":
    main()
