"""Cinquecento: each tip, on and off, in a position built for it."""

import pytest

from tests.games.cinquecento.stacking import CARDS, dealt, play, skip_to

both = pytest.mark.parametrize("player", ["novice", "expert"])


@both
def test_ambush(player):
    table = dealt(["3c", "7e", "Ac", "2b Ke Ne"])
    assert [table.suggest(f"{player}:ambush={on}") for on in ("true", "false")] == ["pass", "declare e"]
    assert play(table, "pass, 3c, pass, 7e").suggest(f"{player}:ambush=true") == "pass"
    assert play(table, "pass, Ac").suggest(f"{player}:ambush=true") == "declare e"


@both
def test_an_ambush_gives_up_at_the_last_poll_and_keeps_its_cards_until_then(player):
    table, moments = dealt(["Ke Ne", "", "", ""], "Ko Kc Kb No"), []
    while not table._match.state.declared:
        moments.append((table._match.state.tricks_done + 1, table._match.state.trick.n))
        table.play(table.suggest(f"{player}:ambush=true") if table.seat == 0 else min(table.legal(), key=CARDS.index))
    assert moments[-1] == (5, 3)


@both
def test_feint(player):
    table = dealt(["Ko No", "Ke Ne", "", ""], preset="marianna", declare_when="trick_start")
    assert [table.suggest(f"{player}:feint={on}") for on in ("true", "false")] == ["pass", "declare o"]
    assert play(table.copy(), "pass, declare e").suggest(f"{player}:feint=true") == "declare o"
    assert skip_to(table, 5).suggest(f"{player}:feint=true").startswith("declare")


@both
def test_join_halves(player):
    table = dealt(["No Ao 3o", "", "Ko", ""], cover=True)
    assert table.suggest(f"{player}:join_halves=true") == table.suggest(f"{player}:join_halves=false") == "ask o"
    assert table.suggest(f"{player}:join_halves=contrary") in table.hand(0)
    table.play("ask o")
    assert [table.suggest(f"{player}:join_halves={advice}") for advice in ("true", "contrary")] == ["yes", "no"]


def test_the_expert_refuses_a_cover_when_it_can_declare():
    table = play(dealt(["No", "", "Ko Ke Ne", ""], cover=True, declare_when="own_turn"), "ask o")
    assert [table.suggest(f"expert:join_halves={advice}") for advice in ("true", "false")] == ["yes", "no"]


@both
def test_keep_half(player):
    table = play(dealt(["Ac", "2c", "4c", "Ne Ao 3o Ab 3b"]), "Ac, 2c, 4c")
    assert table.suggest(f"{player}:keep_half=true") == "Ne"
    table = play(dealt(["Ac", "Nb", "4c", "Ne Kb Ao 3o Ab"]), "Ac, Nb, 4c")
    assert [table.suggest(f"{player}:keep_half={advice}") for advice in ("true", "contrary")] == ["Kb", "Ne"]


@both
def test_cash_aces(player):
    table = dealt(["Ac 2e Je 3b Jo", "", "", ""])
    assert [table.suggest(f"{player}:cash_aces={advice}") for advice in ("true", "contrary")] == ["Ac", "2e"]


@both
def test_an_ambush_does_not_throw_away_its_future_trumps(player):
    table = play(dealt(["Ac", "2c", "4c", "Ke Ne 2e Jb Jo"]), "pass, Ac, pass, 2c, pass, 4c, pass")
    assert table.suggest(f"{player}:ambush=true") in ("Jb", "Jo")
    assert table.suggest(f"{player}:ambush=false") == "2e"
