"""Two house rules for Hearts: `tapete variants hearts --vary ten_doubles=true --plugin examples/house_rules.py`."""

import tapete
from tapete import kit
from tapete.kit import hearts


@tapete.scoring_rule("hearts", "The 10 of clubs doubles what its taker scores.")
def ten_doubles(table, seat, score):
    return 2 * score if kit.has(table.taken[seat], hearts.card("Tc")) else score


@tapete.ban("hearts", "Nobody may lead the king of spades.")
def no_king_lead(view, move):
    return not view.picks_left and hearts.is_leading(view) and move == hearts.card("Ks")
