"""From standings to ranks and win shares, the same way in every game."""

from tapete.engine.contract import CANNOT_WIN, CAPPED, FINISHED, GOES_ON, Sheet
from tapete.jit import Array, kernel

# The engine's own caps, behind any that a game sets, so that every match ends.
MOVE_CAP = 1_000_000
DEAL_CAP = 100_000


@kernel
def match_status(sheet: Sheet, settled: int, stop_after: int) -> int:
    """The game's own verdict after a deal, overruled by `stop_after` and the deal cap."""
    played = sheet.deal + 1
    ended_in_mid_deal = settled == CAPPED and sheet.cut_short
    if played == stop_after and not ended_in_mid_deal:
        return FINISHED
    return CAPPED if settled == GOES_ON and played == DEAL_CAP else settled


@kernel
def place_of(standings: Array[int], sides: int, side: int) -> int:
    """1 plus the number of sides ahead."""
    rank = 1
    for other in range(sides):
        if standings[other] > standings[side]:
            rank += 1
    return rank


@kernel
def win_share(standings: Array[int], sides: int, side: int) -> float:
    """1 for a sole winner, 1/t for each of t tied winners, else 0."""
    if standings[side] == CANNOT_WIN or place_of(standings, sides, side) > 1:
        return 0.0
    tied = 0
    for other in range(sides):
        if standings[other] == standings[side]:
            tied += 1
    return 1 / tied
