"""A match as the record of a card game."""

from collections.abc import Iterator, Sequence
from typing import Any

from tapete.engine.contract import FINISHED, Step
from tapete.engine.game import AnyGame
from tapete.engine.match import Match
from tapete.engine.play import Setup
from tapete.jit.records import clone


def record(game: AnyGame, setup: Setup, number: int) -> str:
    """Plays the match a move at a time and tells it, with every card face up."""
    match = setup.match(game, number)
    lines = list(_heading(game, setup, number))
    while not match.over:
        match.start_deal()
        dealt, steps = clone(match.state), list(_play_deal(match, setup))
        lines += ["", f"Deal {dealt.deal}", *(f"  {line}" for line in game.text.narrate(dealt, steps))]
        match.end_deal()
        lines += [f"  Scores {_by_seat(match.deal_scores[-1])}", f"  Totals {_by_seat(match.totals())}"]
    return "\n".join([*lines, "", _result(match)])


def _heading(game: AnyGame, setup: Setup, number: int) -> Iterator[str]:
    yield f"{game.name}, match {number} of seed {setup.seed}"
    rules = ", ".join(setup.options.as_text()) or "the defaults"
    yield f"Rules: {rules}; {'lowest' if game.lowest_wins else 'highest'} total wins"
    yield f"Seats: {', '.join(f'{seat} {player.label}' for seat, player in enumerate(setup.players))}"


def _play_deal(match: Match, setup: Setup) -> Iterator[Step[Any]]:
    before = clone(match.state)
    while not match.deal_over:
        move = match.choose(setup.players[before.seat])
        match.apply(move)
        step = Step(before, move, clone(match.state))
        yield step
        before = step.after


def _by_seat(numbers: Sequence[int | None]) -> str:
    return "".join(f"{'-' if number is None else number:>5}" for number in numbers)


def _result(match: Match) -> str:
    winners = [str(seat) for seat, (_, win) in enumerate(match.results()) if win]
    if len(winners) > 1:
        outcome = f"seats {', '.join(winners[:-1])} and {winners[-1]} "
        outcome += "win" if match.results()[int(winners[0])][1] == 1 else "share the win"
    elif match.state.seats == 1:
        outcome = "won" if winners else "lost"
    else:
        outcome = f"seat {winners[0]} wins" if winners else "nobody wins"
    deals = len(match.deal_scores)
    ending = "Result" if match.status == FINISHED else "Unfinished, stopped by a cap"
    return (
        f"{ending} after {deals} deal{'s' if deals > 1 else ''}: {outcome}; totals {' '.join(map(str, match.totals()))}"
    )
