from hypothesis import given
from hypothesis import strategies as st

from parlour.core.mahjong.ai.network import UNIT, Layers, Network, Terms

WIDTH = 3
WEIGHT = st.integers(-8 * UNIT, 8 * UNIT)


def rows(size):
    return st.lists(WEIGHT, min_size=size, max_size=size)


@given(
    st.fixed_dictionaries({name: rows(WIDTH + 2) for name in "abc"}),
    st.lists(rows(WIDTH), min_size=2, max_size=2),
    st.lists(st.sampled_from("abz"), max_size=40),
    st.dictionaries(st.sampled_from("bcz"), WEIGHT),
)
def test_packed_sums_give_what_plain_arithmetic_does(weights, hidden, facts, amounts):
    given = [(name, UNIT) for name in facts] + list(amounts.items())
    sums = [
        sum(amount * weights[name][lane] for name, amount in given if name in weights)
        for lane in range(WIDTH + 2)
    ]
    expected = [
        (
            UNIT * direct
            + sum(max(each, 0) * weight for each, weight in zip(sums, own, strict=False))
        )
        / UNIT**3
        for direct, own in zip(sums[WIDTH:], hidden, strict=True)
    ]
    terms = Terms(facts, {name: amount / UNIT for name, amount in amounts.items()})
    assert Network(Layers(weights, hidden))(terms) == expected
