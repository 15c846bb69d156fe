"""Brisca: each tip, on and off, in a position built for it; the solver against brute force; the expert's strength."""

import polars as pl
import pytest

from tapete import Table
from tapete.conformance.trial import logs
from tapete.games.brisca import GAME
from tests.games.brisca.stacking import dealt, late, play

both = pytest.mark.parametrize("player", ["novice", "expert"])


@both
def test_take_up_card(player):
    table = play(dealt(["Kc 7o", "2c"], "Ao"), "Kc 2c")
    assert [table.suggest(f"{player}:take_up_card={on}") for on in ("true", "false")] == ["exchange", "pass"]


@both
def test_save_trump(player):
    table = play(dealt(["Nc", "4o 5e 6o"], "Jo"), "Nc")
    assert [table.suggest(f"{player}:save_trump={advice}") for advice in ("true", "contrary")] == ["5e", "4o"]
    assert table.suggest(f"{player}:save_trump=false") == "4o"
    assert play(dealt(["Ac", "4o 5e 6o"], "Jo"), "Ac").suggest(f"{player}:save_trump=true") == "4o"


@both
def test_lead_low(player):
    table = dealt(["Ac Ke 4o", ""], "Jo")
    assert [table.suggest(f"{player}:lead_low={advice}") for advice in ("true", "contrary")] == ["Ke", "Ac"]


@both
def test_duck_last(player):
    table = play(late(["Jc 4e 5e", "Kc 2b 6o"], "5c Ao"), "Jc")
    assert table.suggest(f"{player}:duck_last=true") == "2b"
    assert table.suggest(f"{player}:duck_last=contrary") == "Kc"
    assert table.suggest(f"{player}:duck_last=false") == {"novice": "Kc", "expert": "2b"}[player]


@both
def test_a_brisca_is_added_for_a_partner_who_signals_the_ace_of_trumps(player):
    table = play(dealt(["Ac", "3e 2b 4b", "", "Ao 5b 6b"], "Jo"), "Ac")
    assert table.suggest(f"{player}:heed_signals=true") == "3e"
    assert table.suggest(f"{player}:heed_signals=false") in ("2b", "4b")


@both
def test_an_ace_is_led_to_rivals_who_are_seen_to_have_no_trump(player):
    table = dealt(["Ac 2e 4e", "2b 4b 5b", "2c 4c 5c", "6b 7b Jb"], "Jo", signals="public")
    assert table.suggest(f"{player}:read_rivals=true") == "Ac"
    assert table.suggest(f"{player}:read_rivals=false") != "Ac"


def games_with_best_play(table):
    """Seat 0's games less seat 1's."""
    if table.over:
        return table.deal_scores[0][0] - table.deal_scores[0][1]
    return (min if table.seat else max)(games_with_best_play(play(table.copy(), move)) for move in table.legal())


@pytest.mark.parametrize("rules", [{}, {"tie_by_cards": True, "rout": "score"}])
@pytest.mark.compiled
def test_the_expert_plays_the_last_three_tricks_perfectly(rules):
    mattered = 0
    for match in range(60):
        table = Table("briscola", rules, match=match, stop_after=1)
        for _ in range(34 + match % 2):
            table.play(table.suggest("novice"))
        results = {move: games_with_best_play(play(table.copy(), move)) for move in table.legal()}
        assert results[table.suggest("expert")] == (min if table.seat else max)(results.values())
        mattered += len(set(results.values())) > 1
    assert mattered > 0


@pytest.mark.compiled
def test_the_expert_wins_most_deals_of_briscola_against_random():
    seatings = ("expert,random", "random,expert")
    deals = pl.concat(
        logs(GAME, 2000, "deals", preset="briscola", seats=seats).filter(seat=seat)
        for seat, seats in enumerate(seatings)
    )
    assert deals.filter(pl.col("result") != 0.5)["result"].mean() > 0.88
