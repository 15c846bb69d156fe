"""Duck Soup: each tip, on and off, in a position built for it; and the expert's reading of quacks and endgames."""

import polars as pl
import pytest

from tapete.conformance.trial import logs, positions
from tapete.engine.players.labels import read_player
from tapete.games.duck_soup import GAME
from tapete.games.duck_soup.survey import SURVEY
from tests.games.duck_soup.stacking import after, dealt, play
from tests.games.hearts_duel.minimax import best_moves
from tests.support.positions import chosen

both = pytest.mark.parametrize("player", ["novice", "expert"])


def answering(lead, hand):
    return play(dealt(lead, hand), lead)


@both
def test_save_high_cards(player):
    table = answering("2c", "Kc 3d 4d 5d 6d 7d 3h 4h 5h 6h 3s 4s 5s")
    assert table.suggest(f"{player}:lose_in_suit=false:save_high_cards=true") != "Kc"
    assert table.suggest(f"{player}:lose_in_suit=false:save_high_cards=false") == "Kc"


@both
def test_its_contrary_loses_with_any_rank(player):
    match = answering("2c", "Kd Ad 3d 4d 5d 6d 7d 3h 4h 5h 6h 3s 4s")._match
    strategy = f"{player}:save_high_cards=contrary"
    assert len({chosen(GAME, strategy, match.view(), match.legal(), 1000 * stream) for stream in range(200)}) == 13


@both
def test_lose_in_suit(player):
    table = answering("2c", "3c 3d 8d 9d Td Jd 3h 8h 9h Th 8s 9s Ts")
    assert table.suggest(f"{player}:lose_in_suit=true") == "3c"
    assert table.suggest(f"{player}:lose_in_suit=contrary") != "3c"
    assert table.suggest("novice:lose_in_suit=false") != "3c"


@both
def test_lose_in_suit_follows_the_third_card_of_a_quack(player):
    table = play(dealt("7c 7d", "7h 2d 8c 9c Tc Jc 8h 9h Th Jh 8s 9s Ts"), "7c 7h 7d")
    assert table.suggest(f"{player}:lose_in_suit=true") == "2d"


@both
def test_lead_from_pairs(player):
    table = dealt("Ac 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Kd Kh", "")
    assert table.suggest(f"{player}:lead_from_pairs=true") in ("Kd", "Kh")
    assert table.suggest(f"{player}:lead_from_pairs=false").endswith("c")


def test_the_expert_leads_no_pair_into_the_other_two():
    table = after(23, "7c 7d As", "7h 7s 2s")
    assert table.suggest("expert:lead_from_pairs=true") == "As"
    assert table.suggest("novice:lead_from_pairs=true") in ("7c", "7d")


def test_every_deal_is_still_going_in_every_trick():
    """Four cards to one lead are two tricks, and the survey's clock must skip neither."""
    moves = logs(GAME, 20, seats="novice").with_columns(clock=SURVEY.clock)
    assert set(moves.group_by("match", "deal").agg(pl.col("clock").n_unique())["clock"]) == {26}


def knowing_the_third_card(hand, **rules):
    """Seat 0 takes the upcard 7d, and leads 7c."""
    return play(dealt("7c 9s", f"2d {hand}", "7d", **rules), "9s 2d 7c")


def test_the_expert_quacks_into_a_known_third_card_only_with_the_fourth():
    assert knowing_the_third_card("7h").suggest("expert") != "7h"
    assert knowing_the_third_card("7h").suggest("novice") == "7h"
    assert knowing_the_third_card("7h 7s").suggest("expert") in ("7h", "7s")


def test_the_expert_keeps_silent_before_a_known_third_card():
    table = play(after(23, "7c 7d 2s", "7h 2h 2d", silent_quack=True), "7c")
    assert table.suggest("expert:endgame=0") == "silent 7h"


def test_the_expert_does_not_quack_back_into_a_known_fourth_card():
    table = play(dealt("7c 7d 9s 2c", "7h 2s 8c", "7s"), "9s 2s 8c 2c 7c 7h")
    assert (table.suggest("expert"), table.suggest("novice")) == ("duck", "7d")


@pytest.mark.compiled
def test_the_expert_plays_the_last_tricks_perfectly():
    expert, tested = read_player(GAME, "expert:lose_in_suit=false:save_high_cards=false"), 0
    for number in range(25):
        for match in positions(GAME, {}, "random", number, deals=1):
            if len(GAME.text.hand(match.state, match.state.seat)) <= 3:
                best = best_moves(match)
                assert match.choose(expert) in best
                tested += len(best) < len(match.legal())
    assert tested >= 10
