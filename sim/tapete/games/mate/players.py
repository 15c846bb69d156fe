"""Mate: a beginner, a club player who reads a few moves ahead, and one who reads to the end."""

from tapete.engine.contract import Moves, on_offer
from tapete.engine.game import Strategy
from tapete.engine.kernel import kernel
from tapete.engine.rng import Rng, draw
from tapete.engine.sets import above, lowest, prefer, rest
from tapete.games.mate.holdings import less_card
from tapete.games.mate.minimax import BEYOND, Judgement, new_judgement, new_memo, no_memo, solved, worth_of
from tapete.games.mate.options import Knobs
from tapete.games.mate.rules import NO_CARD, PASS, View, choices, mate_points
from tapete.games.mate.threats import best_mate, keeping, ranks_held, suits_held

_NO_MOVE = -2


@kernel
def _with_a_mate_on(view: View, moves: Moves, knobs: Knobs) -> int:
    """The tip, for both players: mate now, or make for a higher mate that cannot be stopped. Else _NO_MOVE."""
    now = view.now
    mate = NO_CARD if now.offers or now.led != NO_CARD else best_mate(now)
    if mate == NO_CARD:
        return _NO_MOVE
    if not knobs.delay_the_mate:
        return mate
    judgement = new_judgement()  # with no worth but a mate's
    judgement.horizon = now.number + knobs.sight
    return _better_than(view, moves, mate, mate_points(view.rules, now, mate), judgement)


@kernel
def _better_than(view: View, moves: Moves, best: int, most: int, judgement: Judgement) -> int:
    memo = no_memo()
    for i in range(moves.n):
        worth = worth_of(view.rules, view.now, moves.at[i], most, judgement, memo)
        if worth > most:
            best, most = moves.at[i], worth
    return best


@kernel
def _most_spare(hand: int, cards: int, rng: Rng) -> int:
    """The card whose loss leaves most suits and ranks; any one of equals."""
    best, most, equals = NO_CARD, -1, 0
    while cards:
        left = less_card(hand, lowest(cards))
        spread = suits_held(left) + ranks_held(left)
        equals = 1 if spread > most else equals + 1 if spread == most else equals
        if spread >= most and draw(rng, equals) == 0:
            best, most = lowest(cards), spread
        cards = rest(cards)
    return best


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    now, move = view.now, _with_a_mate_on(view, moves, knobs)
    if move != _NO_MOVE:
        return move
    if now.offers:
        return PASS
    winning = keeping(view.rules, now, now.turn) if now.led == NO_CARD else above(now.led)
    return _most_spare(now.hands[now.turn], prefer(on_offer(moves, choices(view.rules, now)), winning), rng)


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    move = _with_a_mate_on(view, moves, knobs)
    if move != _NO_MOVE:
        return move
    judgement = new_judgement()
    judgement.horizon, judgement.lead, judgement.top = view.now.number + knobs.sight, knobs.lead_worth, knobs.top_worth
    judgement.rank = knobs.rank_worth
    return _better_than(view, moves, moves.at[0], -BEYOND, judgement)


def play_perfectly(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    return solved(view.rules, view.now, moves.at, moves.n, new_memo())[0]


NOVICE = Strategy(
    "novice", "Mates as soon as it can, takes and keeps the lead, spares its last cards of a kind.", play_novice
)
EXPERT = Strategy(
    "expert",
    "Reads a few moves ahead, and then counts the lead, the cards that keep it, and the ranks held.",
    play_expert,
    {"delay_the_mate": True},
)
PERFECT = Strategy(
    "perfect", "Reads every hand to its end, for the most points less the other's.", play_perfectly, has_knobs=False
)
