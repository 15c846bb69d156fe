"""Bravado: each tip, on and off, in a position built for it."""

import pytest

from tapete.games.bravado.series import PACK
from tapete.games.bravado.stacks import append
from tests.games.bravado.stacking import after, stacked

both = pytest.mark.parametrize("player", ["novice", "expert"])


@both
def test_chicken_small_piles(player):
    short, long = after(stacked("7c 8c", "", ""), "flip flip"), after(stacked("2c 3c", "4c", "7c"), "flip " * 4)
    on, contrary = f"{player}:chicken_small_piles=true", f"{player}:chicken_small_piles=contrary"
    assert [short.suggest(on), long.suggest(on), short.suggest(contrary)] == ["chicken", "flip", "flip"]
    assert short.suggest("novice:chicken_small_piles=false") == "flip"


@both
def test_press_the_run(player):
    at_14 = after(stacked("5c 6c", "6s 8s 4s", ""), "flip flip chicken flip flip")
    on = f"{player}:press_the_run=true"
    assert [at_14.suggest(strategy) for strategy in (on, f"{on}:stop_at=14", f"{player}:press_the_run=contrary")] == [
        "flip",
        "stop",
        "stop",
    ]
    assert after(at_14, "flip").suggest(on) == "stop"


@pytest.mark.parametrize(
    ("player", "top", "moves"), [("novice", "Ts", ["chicken", "flip"]), ("expert", "8s", ["flip", "chicken"])]
)
def test_memory_pays(player, top, moves):
    """At 13 a novice flips blind and an expert starts a run; a known bust, or a known 21, turns each."""
    table = after(stacked("2c 3c", "4c", "4s"), "flip " * 4)
    state = table._match.state
    state.dealt_left[0] = 0
    for name in (top, "2h", "3h", "4h", "2d"):
        for queue in (state.picked_up[0], state.remembered[0]):
            append(queue, PACK.card(name), 1)
    assert [table.suggest(f"{player}:memory_pays={value}") for value in ("true", "false")] == moves


@both
def test_no_rule_of_thumb_holds_back_the_last_card(player):
    table = after(stacked("7c 8c", "", ""), "flip flip")
    table._match.state.dealt_left[1] = 1
    assert table.suggest(f"{player}:chicken_small_piles=true") == "flip"
