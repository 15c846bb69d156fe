"""Hearts: each tip, on and off, in a position built for it. Seat 0 is to move."""

import pytest

from tapete.games.common.tricks import play_to
from tapete.games.hearts import GAME
from tapete.games.hearts.players import moon
from tapete.games.hearts.rules import ALL_CARDS, CLUBS, DIAMONDS, SPADES, playable
from tapete.games.hearts.view import PACK, View
from tapete.jit.records import new
from tests.support.positions import chosen

FIRST_TRICK = "2c 3c 4c 5c"
HIGH_TRICK = "Tc Jc Qc Kc"


def position(hand, trick="", taken=None, passing=False, rules=None):
    """`taken` is the cards that each seat has won; `trick`, those played by the seats just before this one."""
    view = new(View)
    view.seats = view.sides = view.playing = 4
    view.rules, view.in_play, view.tricks, view.hand = GAME.read_rules(rules).record(), ALL_CARDS, 13, PACK.set_of(hand)
    view.pass_step, view.picks_left = 1, 12 * passing
    for seat, cards in ({} if passing else taken or {1: FIRST_TRICK}).items():
        view.taken[seat], view.tricks_won[seat] = PACK.set_of(cards), len(cards.split()) // 4
    for seat, card in enumerate(trick.split(), start=4 - len(trick.split())):
        play_to(view.trick, seat, PACK.card(card), 0)
        view.played[seat] = PACK.set_of(card)
    view.tricks_done, view.gone = sum(view.tricks_won), sum(view.taken) + view.trick.cards
    return view


def plays(strategy, view):
    return chosen(GAME, strategy, view, [PACK.card(name) for name in PACK.names(playable(view, view.hand))])


def passes(strategy, hand, rules=None):
    view = position(hand, passing=True, rules=rules)
    for _ in range(3):
        card = PACK.set_of(plays(strategy, view))
        view.hand, view.given = view.hand - card, view.given + card
    return set(PACK.names(view.given))


both = pytest.mark.parametrize("player", ["novice", "expert"])


@both
def test_pass_bare_queen(player):
    bare, guarded = "Kc Ac Kd Ad 2h 3h 4h 5h 6h 9h 2s 3s Qs", "Kc Ac Kd Ad 2h 3h 4h 5h 9h 2s 3s 4s Qs"
    assert "Qs" in passes(f"{player}:pass_bare_queen=true", bare)
    assert "Qs" not in passes(f"{player}:pass_bare_queen=false", bare)
    assert "Qs" not in passes(f"{player}:pass_bare_queen=true", guarded)
    assert "Qs" in passes(f"{player}:pass_bare_queen=true:queen_guards=3", guarded)
    low = "2c 3c 4c 2d 3d 4d 2h 3h 4h 5h 6h 2s Qs"
    assert "Qs" in passes(f"{player}:pass_bare_queen=false", low)
    assert "Qs" not in passes(f"{player}:pass_bare_queen=contrary", low)


@both
def test_pass_high_hearts(player):
    hand = "Kc Ac Kd Ad 2h 3h 4h 5h 6h Qh 2s 3s 4s"
    assert "Qh" in passes(f"{player}:pass_high_hearts=true", hand)
    assert "Qh" not in passes(f"{player}:pass_high_hearts=false", hand)
    low = "2c 3c 4c 5c 2d 3d 4d 5d 2h 7h Kh 2s 3s"
    assert "Kh" in passes(f"{player}:pass_high_hearts=false", low)
    assert "Kh" not in passes(f"{player}:pass_high_hearts=contrary", low)


@both
def test_pass_short_suit(player):
    hand = "2c 3c Td Qd Kd Ad 7h 9h Jh 2s 3s 4s 5s"
    assert {"2c", "3c"} <= passes(f"{player}:pass_short_suit=true", hand)
    assert not {"2c", "3c"} & passes(f"{player}:pass_short_suit=false", hand)


@both
def test_a_short_suit_may_wait_for_more_dangerous_cards(player):
    player += ":shoot_moon=false:pass_short_suit=true:pass_suit_last=true"
    assert not {"2c", "3c"} & passes(player, "2c 3c Td Qd Kd Ad 7h 9h Jh 2s 3s 4s 5s")
    assert {"2c", "3c"} <= passes(player, "2c 3c 8d 9d Td Ad 7h 9h Jh 2s 3s 4s 5s")


@both
def test_no_tip_on_passing_crowds_out_a_bare_high_spade(player):
    player += ":shoot_moon=false"
    assert "As" in passes(f"{player}:pass_high_hearts=true", "2c 3c 4c 5c 2d 3d 4d 5d 2h Qh Kh Ah As")
    assert "As" in passes(f"{player}:pass_short_suit=true", "2c 3c 4c 2d 3d 4d 5d 6d 2h 3h 4h 5h As")


@both
def test_lead_low_spades(player):
    player += ":attack_long_spades=false"
    view = position("2d 3d 4d 5d 6d 2h 3h 4h 5h 6h 8s 9s")
    view.lacks[2] = SPADES
    assert plays(f"{player}:lead_low_spades=true", view)[1] == "s"
    assert plays(f"{player}:lead_low_spades=false", view)[1] == "d"
    view = position("Qd Kd Ad 2h 3h 4h 5h 6h 7h 8h 2s 9s")
    view.lacks[2] = DIAMONDS
    assert plays(f"{player}:lead_low_spades=false", view)[1] == "s"
    assert plays(f"{player}:lead_low_spades=contrary", view)[1] == "d"


@both
def test_attack_long_spades_even_with_the_ace(player):
    view = position("2d 3d 2h 3h 4h 5h 6h 7s 8s 9s Ts As")
    assert plays(f"{player}:attack_long_spades=true", view) in ("7s", "Ts")
    assert plays(f"{player}:attack_long_spades=false", view)[1] == "d"
    view = position("Jd Qd Kd Ad 2h 3h 4h 2s 3s 4s 5s As")
    view.lacks[2] = DIAMONDS
    assert plays(f"{player}:attack_long_spades=false", view)[1] == "s"
    assert plays(f"{player}:attack_long_spades=contrary", view)[1] == "d"


@both
def test_keep_low_exits(player):
    hand = "3d 9d Td Jd 2h 3h 4h 5h 6h 2s 3s 4s"
    view = position(hand, "8d")
    assert plays(f"{player}:keep_low_exits=true", view) != "3d"
    assert plays("novice:keep_low_exits=false", view) == "3d"
    view.lacks[1] = DIAMONDS
    assert plays(f"{player}:keep_low_exits=true", view) == "3d"
    assert plays(f"{player}:keep_low_exits=true", position(hand, "8d Qs")) == "3d"
    assert plays(f"{player}:keep_low_exits=false", position(hand, "Ad")) == "Jd"
    assert plays(f"{player}:keep_low_exits=contrary", position(hand, "Ad")) == "3d"


@both
def test_make_void(player):
    lead = position("Kc 2d 3d 4d 5d 2h 3h 4h 5h 6h 7h As")
    assert plays(f"{player}:make_void=true", lead) == "Kc"
    assert plays("novice:make_void=false", lead)[1] == "d"
    discard = position("2c Qd Kd Ad", "2s", {1: HIGH_TRICK})
    assert plays(f"{player}:make_void=true:shoot_moon=false", discard) == "2c"
    assert plays(f"{player}:make_void=false:shoot_moon=false", discard) == "Ad"


@both
def test_a_void_is_not_made_at_any_price(player):
    player += ":make_void=true:shoot_moon=false"
    into_a_void = position("Kc 2d 3d 4d 5d 2h 3h 4h 5h 6h 7h As")
    into_a_void.lacks[2] = CLUBS
    assert plays(player, into_a_void)[1] == "d"
    assert plays("novice:make_void=true", position("Ac 2d 3d 4d 5d 2h 3h 4h 5h 6h 7h As"))[1] == "d"
    assert plays(player, position("6c 7c As", "2d")) == "As"


@both
def test_count_spades(player):
    void, last = position("Ac 8h 9h Ah 2s 3s Ks", "2d"), position("8h 9h 2s Ks", "3s 9s 5d")
    for view in (void, last):
        assert plays(f"{player}:count_spades=true", view) == "Ks"
    assert plays(f"{player}:count_spades=false", void) != "Ks"
    assert plays(f"{player}:count_spades=true", position("Ac 8h 9h Ah 2s 3s 4s Ks", "2d")) != "Ks"
    assert plays(f"{player}:count_spades=true", position("8h 9h 2s Ks", "3s 9s Qs")) == "2s"
    assert plays("novice:count_spades=true", position("8h 9h 2s Ks", "3s 9s 5h")) == "2s"


@both
def test_lose_late(player):
    view = position("2d Td Jd 8h 9h 6s 7s", "9d")
    assert plays(f"{player}:lose_late=true", view) != "2d"
    assert plays("novice:lose_late=false", view) == "2d"
    view = position("2d 5d 8d 8h 9h 6s 7s", "9d")
    assert plays(f"{player}:lose_late=true", view) == "8d"
    assert plays(f"{player}:lose_late=contrary", view) == "2d"


@both
def test_a_low_card_is_not_saved_at_the_price_of_the_queen(player):
    assert plays(f"{player}:lose_late=true", position("9d Td 8h 9h 2s As", "9s")) == "2s"


def test_saving_a_low_card_does_not_stop_an_expert_from_winning_a_clean_trick():
    view = position("2c 5d Ad 8h 9h 6s 7s", "9d 3d 4d", {1: HIGH_TRICK})
    assert plays("expert:lose_late=true", view) == plays("expert:lose_late=false", view) == "Ad"


def defences(player, view, alarm=4):
    return [plays(f"{player}:shoot_moon=false:moon_alarm={alarm}:stop_moon={on}", view) for on in ("true", "false")]


@both
def test_stop_moon_takes_a_trick_only_from_a_rival_who_keeps_winning(player):
    hand, trick = "7h Ah 2d 3d 2s", "Kh 6h 8h"
    running, unlucky = {1: f"{FIRST_TRICK} 2h 3h 4h 5h"}, {1: "6c 7c 8c Qs", 2: FIRST_TRICK}
    assert defences(player, position(hand, trick, running)) == ["Ah", "7h"]
    assert defences(player, position(hand, trick, running), alarm=5) == ["7h", "7h"]
    assert defences(player, position(hand, trick, unlucky)) == ["7h", "7h"]


@both
def test_stop_moon_keeps_the_cards_that_could_win_a_later_trick(player):
    with_the_queen = {1: "6c 7c 8c Qs", 2: FIRST_TRICK}
    assert defences(player, position("Kh Ah 2d 3d", "As 2s 3s", with_the_queen)) == ["Kh", "Ah"]
    running = {1: f"{FIRST_TRICK} {HIGH_TRICK} 6c 7c 2h Qs"}
    assert defences(player, position("9h 2d Ad", "As 2s 3s", running))[0] == "2d"


@both
def test_chase_jack(player):
    omnibus, hand = {"omnibus": True}, "2c 3c 4c 5c Qd Kd Ad 2h 7h 9h 2s 3s 4s"
    assert not {"Qd", "Kd", "Ad"} & passes(f"{player}:chase_jack=true", hand, omnibus)
    assert "Ad" in passes(f"{player}:chase_jack=false", hand, omnibus)
    view = position("2d Ad 8h 9h", "Jd 3d 5h", rules=omnibus)
    assert plays(f"{player}:chase_jack=true", view) == "Ad"


def test_the_expert_takes_the_jack_even_with_a_hand_for_the_moon():
    view = position("Kc Ac 2d 3d Ad Jh Qh Kh Ah Qs Ks As", "4d Jd 5d", rules={"omnibus": True})
    assert moon.is_on(view)
    assert plays("expert", view) == "Ad"


def test_the_expert_goes_for_the_moon_only_with_no_losing_heart():
    strong, weak = "2c Kc Ac Kd Ad Th Jh Qh Kh Ah Qs Ks As", "2c Kc Ac Kd Ad 2h 5h 7h 9h Ah Qs Ks As"
    assert "2c" in passes("expert", strong)
    assert "Qs" in passes("expert", weak) & passes("expert:shoot_moon=false", strong)
