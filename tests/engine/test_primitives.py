"""Sets, counts, random draws and cards, against obvious references."""

import itertools
from collections import Counter
from typing import Annotated

import numba
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tapete.engine import cards, sets
from tapete.engine.packs import FRENCH
from tapete.engine.rng import Rng, deal_key, draw, key_for_cards, shuffle
from tapete.games.common import counts
from tapete.games.common.hidden import Guess, scatter
from tapete.jit import Array, copier, maker
from tapete.jit.intrinsics import mix
from tapete.jit.kernels import SETTINGS
from tapete.jit.records import new
from tests.support.commands import python

seeded = settings(derandomize=True, deadline=None, database=None)
jit = numba.njit(**SETTINGS)
instructions = jit(lambda x: (sets.count(x), sets.lowest(x), sets.highest(x), mix(x)))


@seeded
@given(st.sets(st.integers(0, 62)))
def test_instructions_match_their_python_bodies(members):
    x = sum(1 << member for member in members)
    expected = (len(members), min(members, default=64), max(members, default=-1), mix(x))
    assert instructions(x) == instructions.py_func(np.int64(x)) == expected
    assert sets.members(x) == sorted(members)


@pytest.mark.parametrize("processor", [{}, {"NUMBA_CPU_NAME": "generic"}])
def test_each_member_of_a_set_is_found_by_its_place_on_any_processor(processor):
    script = """
        import random, numba
        from tapete.engine.sets import member, members
        compiled = numba.njit(lambda items, place: member(items, place))
        for items in (1, 1 << 62, 2**63 - 1, *(random.Random(seed).getrandbits(63) for seed in range(50))):
            for find in (member, compiled):
                assert [find(items, place) for place in range(items.bit_count())] == members(items)
        print("same")
    """
    assert python(script, **processor) == "same"


def test_mix_is_splitmix64():
    assert [mix(1), mix(2)] == [0xE220A8397B1DCDAF >> 2, 0x6E789E6AA1B965F4 >> 2]


holdings = st.lists(st.integers(0, 7), min_size=13, max_size=13)


@seeded
@given(holdings, holdings, st.integers(1, 7))
def test_counts_behave_like_lists(a, b, k):
    def packed(held):
        return sum(n * counts.one(rank) for rank, n in enumerate(held))

    assert counts.size(packed(a)) == sum(a)
    assert counts.contains(packed(a), packed(b)) == all(x >= y for x, y in zip(a, b, strict=True))
    assert counts.less(packed(a), packed(b)) == packed([max(0, x - y) for x, y in zip(a, b, strict=True)])
    assert counts.ranks_with(packed(a), k) == packed([x >= k for x in a])
    assert counts.streak(counts.ranks_with(packed(a), k), 2) == len(list(itertools.takewhile(lambda x: x >= k, a[2:])))


def chi_square(tally, cells):
    expected = sum(tally.values()) / cells
    assert len(tally) == cells
    return sum((seen - expected) ** 2 / expected for seen in tally.values())


def test_shuffles_of_consecutive_matches_are_uniform():
    rng, orders = new(Rng), Counter()
    for match in range(12_000):
        order = [0, 1, 2, 3]
        key_for_cards(rng, deal_key(0, match, 0))
        shuffle(order, 4, rng)
        orders[tuple(order)] += 1
    assert chi_square(orders, 24) < 57  # 23 degrees of freedom, p = 0.0001


def test_a_draw_is_unbiased_where_scaling_alone_would_not_be():
    rng = new(Rng)
    assert chi_square(Counter(draw(rng, 3 << 29) % 3 for _ in range(6000)), 3) < 18.4  # 2 degrees, p = 0.0001


def test_scatter_reaches_every_layout_that_fits_and_no_other():
    guess, rng, layouts = new(Guess), new(Rng), set()
    guess.needs[:3], guess.lacks[:3] = [2, 1, 1], [0b0001, 0b0011, 0]
    for _ in range(60):
        scatter(guess, 0b1111, rng)
        layouts.add(tuple(guess.cards[:3]))
    assert layouts == {(0b0110, 0b1000, 0b0001), (0b1010, 0b0100, 0b0001)}


class Shown:
    n: int
    flag: bool


class Whole(Shown):
    secret: bool
    at: Annotated[Array[int], 3]


copy_shown, new_whole = copier(Shown), maker(Whole)


@pytest.mark.parametrize("compile", [jit, lambda function: function], ids=["compiled", "plain"])
def test_a_copier_copies_the_base_fields_only_into_a_zeroed_record(compile):
    def through_the_stack(source):
        target = new_whole()
        copy_shown(source, target)
        return target.n, target.flag, target.secret, target.at[2]

    source = new(Whole)
    source.n, source.flag, source.secret, source.at[2] = 7, True, True, 9
    assert compile(through_the_stack)(source) == (7, True, False, 0)


@pytest.mark.parametrize("word", ["Th", "th", "TH", "10h", "T♥", "10♡", "T♥️"])
def test_a_card_reads_as_people_write_it(word):
    assert FRENCH.name(FRENCH.read(word)) == "Th"


@pytest.mark.parametrize("word", ["", "T", "1h", "Tx", "Thh", "pass"])
def test_other_words_are_no_card(word):
    assert FRENCH.read(word) is None


def test_top_and_bottom_cards_go_by_rank():
    hand = FRENCH.set_of("Kc 3d Kh 3s 9s")
    assert (FRENCH.name(cards.top_card(hand)), FRENCH.name(cards.bottom_card(hand))) == ("Kh", "3d")
