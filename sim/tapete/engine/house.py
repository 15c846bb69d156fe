"""House rules in play. A position has the addresses of those in force, so views and imagined deals carry them too."""

from tapete.engine.contract import Moves, Sheet
from tapete.engine.sets import has
from tapete.jit import kernel
from tapete.jit.pointers import call


@kernel
def has_house_rules(table: Sheet) -> bool:
    return table.house_rules.ban != 0 or table.house_rules.scoring != 0


@kernel
def strike_banned(state: Sheet, moves: Moves) -> None:
    """Call it after the game's `legal`."""
    if state.house_rules.ban:
        call(state.house_rules.ban, state, moves)


@kernel
def rescored(state: Sheet, seat: int, score: int) -> int:
    """The game's `score`, after any scoring rule."""
    if state.house_rules.scoring and not has(state.absent, seat):
        return call(state.house_rules.scoring, state, seat, score + 0)
    return score
