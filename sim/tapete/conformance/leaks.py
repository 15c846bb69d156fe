"""The checks that a view gives nothing away: swap two cards that a seat has not seen, and its view must not change.

`Trial.hidden_from(match, moves, seat)` gives the places in the deck of such cards, after these moves of the first deal.
"""

import itertools
import random
from collections.abc import Sequence

from tapete.conformance.trial import LAST_TURN, NonconformityError, NotTriedError, Trial, positions, require
from tapete.declare.game import PluginGame
from tapete.declare.rules import observes_any_seat
from tapete.engine.match import Match
from tapete.engine.players.labels import read_player
from tapete.jit.records import contents


def views_show_no_hidden_card(trial: Trial) -> int:
    """Returns how many views it compared."""
    return _try_swaps(trial, of_the_mover=True)


def other_seats_views_show_no_hidden_card(trial: Trial) -> int:
    try:
        return _try_swaps(trial, of_the_mover=False)
    except NonconformityError as fault:
        if isinstance(trial.game, PluginGame) and not observes_any_seat(trial.game.given):
            raise NotTriedError(f"define observe(state, seat, view); with the seat set to another, {fault}") from None
        raise


def _try_swaps(trial: Trial, of_the_mover: bool) -> int:
    if trial.hidden_from is None:
        raise NotTriedError("define hidden_from(state, seat)")
    rng, compared = random.Random(0), 0
    for number, rules in enumerate(trial.rule_sets(mixes=4)):
        strategy, made = ("random", "expert")[number % 2], list[int]()
        player = read_player(trial.game, strategy)
        for match in itertools.islice(positions(trial.game, rules, strategy, number, deals=1), LAST_TURN):
            mover = int(match.state.seat)
            seat = mover if of_the_mover else (mover + rng.randrange(1, max(match.state.seats, 2))) % match.state.seats
            if seat != mover:
                _require_secrecy(trial, match, seat)
            due = not made or rng.randrange(trial.swap_every) == 0
            if due and (seat == mover or not trial.asks_in_secret(match.state)):
                hidden = trial.hidden_from(match, made, seat)
                pairs = [rng.sample(hidden, 2) for _ in range(3)] if len(hidden) > 1 else []
                compared += sum(_compare(trial, match, made, seat, places) for places in pairs)
            made.append(match.choose(player))
    if not compared:
        raise NotTriedError("hidden_from never gave two cards that could be swapped")
    return compared


def _compare(trial: Trial, match: Match, moves: Sequence[int], seat: int, places: Sequence[int]) -> bool:
    """False if the moves, or whose turn it is, rule out the deck with these places swapped."""
    deck, twin = list(match.decks[0]), Match(match.game, match.options, match.seed, match.number)
    first, second = (deck[place] for place in places)
    deck[places[0]], deck[places[1]] = second, first
    twin.start_deal(deck)
    for move in moves:
        made = {first: second, second: first}.get(move, move) if trial.moves_in_secret(twin.state) else move
        if twin.deal_over or made not in twin.legal():
            return False
        twin.apply(made)
    if twin.deal_over or twin.state.seat != match.state.seat:
        return False
    names = " and ".join(map(trial.game.text.PACK.name, (first, second)))
    require(contents(twin.view(seat)) == contents(match.view(seat)), f"seat {seat}'s view tells apart {names}", match)
    return True


def _require_secrecy(trial: Trial, match: Match, seat: int) -> None:
    """A seat cannot tell a secret question from the pass that may follow it, nor one secret move from another."""
    if not (trial.asks_in_secret(match.state) or trial.moves_in_secret(match.state)):
        return
    first, last = match.copy(), match.copy()
    last.apply(match.legal()[-1])
    if trial.moves_in_secret(match.state):
        first.apply(match.legal()[0])
        comparable = trial.moves_in_secret(last.state)  # after the last of them, they may all be shown
    else:
        comparable = not (trial.asks_in_secret(last.state) and last.state.seat == seat)
    require(not comparable or contents(first.view(seat)) == contents(last.view(seat)), "a view shows a secret", match)
