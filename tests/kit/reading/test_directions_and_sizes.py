"""Which way a list of edges goes, and states that swell."""

import pytest

from tableodds import Chain, TooLargeError


def read(tmp_path, heading):
    (path := tmp_path / "edges.csv").write_text(f"{heading}\na,b,1\nb,c,1\nc,a,1")
    return Chain.read(path)


@pytest.mark.parametrize(
    "heading", ["new_state,old_state,p", "dst,src,p", "dst,src,w", "newState,state,p"]
)
def test_headings_that_put_the_later_state_first(tmp_path, heading):
    chain = read(tmp_path, heading)
    assert chain.wait(start="b", until=["a"]).mean == 1
    assert "assumed" not in str(chain.report)


@pytest.mark.parametrize("heading", ["x,y,p", ""])
def test_an_assumed_direction_is_reported(tmp_path, heading):
    chain = read(tmp_path, heading)
    assert chain.wait(start="a", until=["b"]).mean == 1
    assert "direction was assumed from the columns' order" in str(chain.report)


@pytest.mark.parametrize("copies", [2, 50])
@pytest.mark.parametrize("calm", [0, 130])
def test_a_state_made_of_copies_of_itself_is_refused(calm, copies):
    def step(state):
        return {state + 1 if isinstance(state, int) and state < calm else (state,) * copies: 1}

    with pytest.raises(TooLargeError, match="2,000,000 parts"):
        Chain.from_rule(0 if calm else (), step)
