"""No label of a diagram lies on another label, on a state, or off the picture."""

from itertools import combinations, pairwise, product

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tableodds import InputError
from tableodds.display.layout import lay_out, state_size

NAMES = st.text("aWi 1雨", max_size=30) | st.sampled_from(["0", "rain", "(1, 2, 3)"])
LABELS = st.sampled_from(["", "1", "1/2", "11/36", "≈0.33", "123/1000"])
ROOMS = st.sampled_from([400 + 230j, 270 + 230j, 330 + 330j, 560 + 380j])
SQUARE = (0j, 1 + 0j, 1 + 1j, 1j)


@st.composite
def graphs(draw):
    names = draw(st.lists(NAMES, min_size=1, max_size=12))
    ends = st.integers(0, len(names) - 1)
    path = dict.fromkeys(pairwise(range(len(names))), "1/2") if draw(st.booleans()) else {}
    more = draw(st.dictionaries(st.tuples(ends, ends), LABELS, max_size=30))
    note = draw(st.sampled_from(["", "42%"]))
    return [state_size(name, note) for name in names], path | more


def sides(box):
    low, high = box.at - box.half, box.at + box.half
    return low.real, low.imag, high.real, high.imag


def check(layout):
    boxes = [sides(box) for box in [*layout.states, *layout.labels.values()]]
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    for left, top, right, bottom in boxes:
        assert 0 <= left < right <= layout.size.real
        assert 0 <= top < bottom <= layout.size.imag


@seed(12)
@settings(max_examples=200, deadline=None)
@given(graphs(), ROOMS)
def test_nothing_overlaps_and_the_room_keeps_its_shape(graph, room):
    sizes, labels = graph
    layout = lay_out(sizes, labels, room)
    check(layout)
    assert layout.size / abs(layout.size) == pytest.approx(room / abs(room))
    assert list(layout.curves) == list(labels)
    if len(labels) <= 12:  # leaving labels out would be an easy way to pass
        assert set(layout.labels) == {pair for pair, label in labels.items() if label}


@pytest.mark.parametrize("count", range(2, 7))
def test_a_path_lies_on_a_line_in_its_own_order_with_no_shrinking(count):
    order = [*range(1, count, 2), *range(0, count, 2)]
    pairs = [*pairwise(order), *pairwise(order[::-1]), *zip(order, order, strict=True)]
    layout = lay_out([state_size("1")] * count, dict.fromkeys(pairs, "1/3"), 400 + 230j)
    check(layout)
    assert (layout.size, len(layout.labels)) == (400 + 230j, len(pairs))
    assert len({box.at.imag for box in layout.states}) == 1
    assert sorted(range(count), key=lambda n: layout.states[n].at.real) in (order, order[::-1])


def test_four_states_keep_the_places_that_they_are_given():
    sizes = [state_size(name) for name in ("Party", "Winter", "Contest", "Concert")]
    layout = lay_out(sizes, dict.fromkeys(product(range(4), repeat=2), ""), 270 + 230j, SQUARE)
    a, b, c, d = (box.at for box in layout.states)
    assert layout.size == 270 + 230j
    assert a.imag == b.imag < c.imag == d.imag
    assert a.real == d.real < b.real == c.real


@pytest.mark.parametrize("places", [(0j, 0j, 1j), (0j, 1j), (0j, 1e-9j, 1j)])
def test_places_that_cannot_be_drawn_are_refused(places):
    with pytest.raises(InputError, match="place"):
        lay_out([state_size("a")] * 3, {}, 400 + 230j, places)
