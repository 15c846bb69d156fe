"""Hearts Duel: each tip, on and off, in a position built for it; and the expert's endgame. Seat 0 is to move."""

import pytest

from tapete.conformance.trial import positions
from tapete.engine.players.labels import read_player
from tapete.games.common.penalties import HEARTS
from tapete.games.common.tricks import play_to
from tapete.games.hearts_duel import GAME
from tapete.games.hearts_duel.rules import playable
from tapete.games.hearts_duel.view import ALL_CARDS, PACK, View, known_dead
from tapete.jit.records import new
from tests.games.hearts_duel.minimax import best_moves
from tests.support.positions import chosen


def position(hand, out, led="", taken=("", ""), rules=None):
    """`out` is the rival's hand and the dead cards. Hearts are broken."""
    view = new(View)
    view.seats = view.sides = 2
    view.rules, view.hand, view.broken = GAME.read_rules(rules).record(), PACK.set_of(hand), True
    view.gone, view.tricks_done = ALL_CARDS - view.hand - PACK.set_of(out), 13 - len(hand.split())
    view.taken[:] = [PACK.set_of(cards) for cards in taken]
    assert len(out.split()) + len(led.split()) == len(hand.split()) + 2
    if led:
        play_to(view.trick, 1, PACK.card(led), HEARTS)
    return view


def plays(strategy, view):
    return chosen(GAME, strategy, view, [PACK.card(name) for name in PACK.names(playable(view, view.hand))])


@pytest.fixture(params=["novice", "expert:endgame=0"])
def player(request):
    return request.param


def test_spade_ace_danger(player):
    view = position("2s As 4d", "4s 6s Qs 6d", led="8s")
    assert plays(f"{player}:spade_ace_danger=true", view) == "As"
    assert plays("novice:spade_ace_danger=false", view) == "2s"
    assert plays(f"{player}:spade_ace_danger=true", position("2s As 4d", "4s 6s 8s 6d", led="Qs")) == "2s"
    assert plays(f"{player}:spade_ace_danger=true", position("2s As Ad", "4s Qs 2d 6d", led="8c")) == "As"
    lead = position("As Ah", "Qs 2s 2h 4h")
    assert plays(f"{player}:spade_ace_danger=true", lead) == "Ah"
    assert plays("novice:spade_ace_danger=false", lead) == "As"


def test_enough_small_spades_guard_the_ace():
    view = position("2s 4s As", "6s Ts Qs 6d", led="8s")
    assert [plays(f"novice:spade_ace_danger=true:ace_guards={n}", view) for n in (1, 2)] == ["4s", "As"]


def test_low_spades_may_wait_until_the_rival_is_short():
    view = position("2c 8s Ts", "4c 6c 2s 4s Qs")
    assert [plays(f"novice:lead_low_spades=true:rival_spades={n}", view) for n in (1, 2)] == ["2c", "8s"]


def test_the_expert_keeps_the_ace_of_spades_without_that_tip():
    view = position("2s As 4d", "4s 6s Qs 6d", led="8s")
    assert plays("expert:endgame=0:spade_ace_danger=false:on_lead=50:last_exit=0", view) == "2s"


def test_lead_low_spades(player):
    view = position("2c 8s Ts", "4c 6c 2s 4s Qs")
    assert plays(f"{player}:lead_low_spades=true", view) in ("8s", "Ts")
    assert plays(f"{player}:lead_low_spades=contrary", view) == "2c"
    assert plays("novice:lead_low_spades=false", view) == "2c"


def test_dump_queen_early(player):
    view = position("Qs Ad 2h", "2s 4s 2d 4h", led="8c")
    assert plays(f"{player}:dump_queen_early=true", view) == "Qs"
    assert plays(f"{player}:dump_queen_early=contrary", view) != "Qs"


def test_avoid_ruff(player):
    view = position("2d Ah", "4d 2h 4h", led="8c")
    assert plays(f"{player}:avoid_ruff=true", view) == "2d"
    assert plays(f"{player}:avoid_ruff=contrary", view) == "Ah"


def test_a_player_who_likes_to_win_tricks_still_avoids_the_queen(player):
    player += ":dump_queen_early=false:avoid_ruff=contrary:duck=contrary"
    assert plays(player, position("2d Ah", "4d 2h 4h", led="Qs")) == "2d"
    assert plays(player, position("Qs Ah", "4d 2h 4h", led="8c")) == "Qs"
    assert plays(player, position("2s As", "4d 2h 4h", led="Qs")) == "2s"
    assert plays(player, position("2s Qs 2d", "4d 6d 2h 4h", led="8s")) == "2s"


def test_duck(player):
    view = position("2c 6c Ac", "4c Tc 2d 4d", led="8c")
    assert plays(f"{player}:duck=true", view) == "6c"
    assert plays(f"{player}:duck=contrary", view) == "Ac"
    assert plays("novice:duck=contrary:duck_from=12", view) == "6c"
    assert plays("novice:duck=contrary:duck_points=1", view) == "6c"
    assert plays(f"{player}:duck=contrary:duck_points=1", position("2h Ah", "4h 2d 4d", led="8h")) == "Ah"


def test_ruff_low(player):
    view = position("2h 8h Ah", "4h Th 2d 4d", led="8c")
    assert plays(f"{player}:ruff_low=true", view) == "2h"
    assert plays(f"{player}:ruff_low=contrary", view) == plays(f"{player}:ruff_low=false", view) == "Ah"


@pytest.mark.parametrize(("led", "high"), [("8c", "Ah"), ("Qh", "Th"), ("2h", "Ah")])
def test_keep_low_hearts(player, led, high):
    view = position("4h Th Ah", "6h 8h 2d 4d", led=led)
    assert plays(f"{player}:keep_low_hearts=true", view) == high
    assert plays(f"{player}:keep_low_hearts=contrary", view) == "4h"


def test_count_points():
    top_heart = position("6h Td", "2h 4h Qd Ad")
    assert plays("novice:count_points=true", top_heart) == "Td"
    assert plays("novice:count_points=false", top_heart) == "6h"
    queen_gone = position("As 8d", "2s 4s 2d Td")
    assert plays("expert:endgame=0:shoot_moon=false:count_points=true", queen_gone) == "As"
    assert plays("expert:endgame=0:shoot_moon=false:count_points=false", queen_gone) != "As"


def test_shoot_moon(player):
    hand, out = "2c 2h Th Qh Ah", "4c 6c 8c 4h 6h 8h 2d"
    assert plays(f"{player}:shoot_moon=true:moon_hearts=4", position(hand, out)) == "Ah"
    assert plays(f"{player}:shoot_moon=true:moon_hearts=5", position(hand, out)) != "Ah"
    assert plays(f"{player}:shoot_moon=true:moon_hearts=4", position(hand, out, taken=("", "Qs"))) != "Ah"


@pytest.mark.parametrize(("moon_rule", "shoots"), [("all_eight", False), ("in_play", True)])
def test_a_dead_heart_ends_the_try_only_when_the_moon_needs_all_eight(moon_rule, shoots):
    view = position("2d 2h Th Qh Ah", "4h 2s 4s 6s 8s 4d", led="8c", rules={"moon_rule": moon_rule})
    view.lacks[1] = HEARTS
    assert plays("novice:count_points=true:shoot_moon=true", view) == ("2h" if shoots else "2d")


def test_spade_ace_for_moon(player):
    view = position("2s As 2h Th Qh Ah", "Qs 4s 4h 6h 8h 2d 4d", led="8s")
    assert plays(f"{player}:shoot_moon=true:moon_hearts=4:spade_ace_for_moon=true", view) == "2s"
    assert plays(f"{player}:shoot_moon=true:moon_hearts=4:spade_ace_for_moon=false", view) == "As"


def test_stop_moon(player):
    view = position("2h Qh 2d", "Ah 4d 6d Qs", led="Th", taken=("", "4h 6h 8h"))
    assert plays(f"{player}:stop_moon=true", view) == "Qh"
    assert plays(f"{player}:stop_moon=true:moon_alarm=4:duck=true", view) == "2h"
    assert plays(f"{player}:stop_moon=false:duck=true", view) == "2h"
    view = position("2h 2d", "Ah 4d 6d", led="Qs", taken=("", "4h 6h 8h"))
    assert plays(f"{player}:stop_moon=true", view) == "2d"
    with_the_top_heart = position("2h Ah 2d", "Qh 4d 6d Qs", led="Th", taken=("", "4h 6h 8h"))
    assert plays(f"{player}:stop_moon=true:duck=true", with_the_top_heart) == "2h"


@pytest.mark.parametrize("rules", [{}, {"break_rule": "heart_played", "moon_rule": "in_play"}])
@pytest.mark.compiled
def test_the_expert_plays_the_last_tricks_perfectly_once_it_knows_the_dead_cards(rules):
    expert, tested = read_player(GAME, "expert:dump_queen_early=false:avoid_ruff=false:shoot_moon=false"), 0
    for number in range(100):
        for match in positions(GAME, rules, "random", number):
            state = match.state
            if state.tricks_done >= 9 and known_dead(state, state.seat, state.hands[state.seat]) == state.dead:
                best = best_moves(match)
                assert match.choose(expert) in best
                tested += len(best) < len(match.legal())
    assert tested >= 10
