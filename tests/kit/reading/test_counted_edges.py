"""Edges with whole weights take a short cut, which must agree with the full reading."""

from fractions import Fraction

import pytest

from tableodds import Chain, InputError


def test_whole_weights_give_the_same_chain_as_fractions():
    edges = [("a", "c", 2), ["b", "a", 1], ("a", "b", 4), ("c", "c", 3), ("a", "c", 2)]
    quick = Chain.from_edges(edges, normalise=True)
    read = Chain.from_edges([(a, b, Fraction(w)) for a, b, w in edges], normalise=True)
    assert (quick, quick.states) == (read, read.states)


@pytest.mark.parametrize(
    ("edge", "message"),
    [
        (("a", "b", 1), "no way out"),
        (("a", "a", -1), "negative"),
        (("a", "a", True), "not a number"),
        (("a", [], 1), "cannot be a state"),
        (("a", "a"), "Edge 2"),
        (("a", "a", 1, 1), "Edge 2"),
    ],
)
def test_a_bad_edge_among_whole_weights_is_still_named(edge, message):
    with pytest.raises(InputError, match=message):
        Chain.from_edges([("a", "a", 1), edge], normalise=True)
